"""Writes the page that collects scanned hand-ins. It is one file, and needs no Python."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from brandeln_nb.classroom.panels.report import SCANNED
from brandeln_nb.course.addresses import collect_page, live_page
from brandeln_nb.i18n.translator import LANGUAGES, catalogue
from brandeln_nb.progress.codes import HAND_IN_CODE

_FOLDER = Path(__file__).parent


def write(site: Path) -> None:
    loader = FileSystemLoader(_FOLDER / "templates")
    jinja = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    for language in LANGUAGES:
        name, words = collect_page(language), catalogue(language)["collect"]
        html = jinja.get_template("collect.html").render(
            language=language,
            words=words,
            report="../" * name.count("/") + live_page("report", language),
            settings={
                "words": words,
                "key": f"brandeln:{SCANNED}",
                "version": HAND_IN_CODE.version,
                "longest": HAND_IN_CODE.longest,
            },
            script=(_FOLDER / "static/collect.js").read_text("utf-8"),
        )
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_text(html, "utf-8")
