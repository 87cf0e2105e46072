"""The link and the QR code by which a class opens one of the site's pages."""

from brandeln_nb.course.addresses import live_page
from brandeln_nb.i18n.errors import error_message
from brandeln_nb.render.qr import qr_code
from brandeln_nb.render.scene import Output
from brandeln_nb.rules.codes import bare
from brandeln_nb.rules.game import Game
from brandeln_nb.screens.screen import Screen


def join_link(
    panel: Screen, notebook: str, language: str, title: str, code: str = ""
) -> Output | None:
    """Makes a page's link and QR code, on the site only. No server sees the code after "#"."""
    if not panel.site:
        return None
    label = panel.translator.say("link.join")
    link = panel.site + live_page(notebook, language) + (code and f"#{code}")
    try:
        # An address that is too long to type would only take room from the QR code.
        qr = qr_code(link, title, caption=link if len(code) < 60 else "")
    except ValueError as error:
        return Output(f"{error_message(error, panel.translator)} {label}", link, shared=link)
    return Output(label, link, shared=link, qr=qr)


def exercises_link(panel: Screen, language: str, title: str, code: str) -> Output | None:
    """Links to the teacher's exercises. The code loses its dashes, to be a sixth shorter."""
    return join_link(panel, "from-your-teacher", language, title, bare(code))


def deal_link(panel: Screen, game: Game) -> Output | None:
    """The Play page opens this deal from its start, with the pupil as South."""
    translator = panel.translator
    title = translator.say("link.deal")
    return join_link(panel, "play", translator.language, title, game.at(0).code)
