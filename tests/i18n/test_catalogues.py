import re
import shutil
import subprocess
import sys
import tomllib
from importlib.resources import files
from string import Formatter

import pytest

from brandeln_nb import Game, Lesson, Table
from brandeln_nb.exercises.exercise import KINDS
from brandeln_nb.exercises.shipped import shipped, shipped_names
from brandeln_nb.hosting import EXTENSION
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.translator import LANGUAGES, PACKS, catalogue
from brandeln_nb.rules.board import MOVES
from brandeln_nb.rules.describe import describe
from brandeln_nb.rules.refusal import refusal
from tests.screens.presses import every_scene
from tests.support import ALL_RULES, ROOT, play_randomly

WORDS = files("brandeln_nb.i18n")
# What a sentence must not hold: words of the other language, and names from the other pack.
FOREIGN = {
    "en": r"\b(und|oder|nicht|der|du|Stiche?)\b|[äöüß]",
    "de": r"(?i)\b(the|and|or|you|your|is|of|to|tricks?|trumps?|North|East|South)\b",
}
FRENCH_NAMES = (
    r"[JQ][♣♠♥♦]|\b([JQ] (7|10)|Kreuz|Pik|Karo|Bube|Dame)\b"
    r"|(?i:\b(clubs|spades?|diamonds?|jacks?|queens?)\b)"
)
GERMAN_NAMES = r"[UO][♣♠♥♦]|\b(Eichel|Laub|Schellen|Ober|Daus|acorns?|bells?)\b"

each_language = pytest.mark.parametrize("language", LANGUAGES)
each_translation = pytest.mark.parametrize("language", LANGUAGES[1:])
each_pack = pytest.mark.parametrize("pack", PACKS)


def messages(language):
    sections = catalogue(language).items()
    return {f"{name}.{key}": text for name, section in sections for key, text in section.items()}


def fields(message):
    return [(name, spec) for _, name, spec, _ in Formatter().parse(message) if name is not None]


def facts(message):
    return {name for name, _ in fields(message)} - {"A", "J", "Q"}


def assert_spoken_in(language, pack, sentences):
    wrong = (
        FOREIGN.get(language, r"[{}]"),
        FRENCH_NAMES if pack == "german" else GERMAN_NAMES,
        r"[{}]|None",
    )
    sentences = set(filter(None, sentences))
    assert len(sentences) > 20
    assert [s for s in sentences if any(re.search(pattern, s) for pattern in wrong)] == []


@each_translation
def test_no_message_lacks_its_translation_in_the_file_of_the_same_name(language):
    """A language may add sections of its own, such as the German [dative]."""

    def keys(language):
        return {
            f"{file.name}: {name}.{key}"
            for file in (WORDS / language).iterdir()
            for name, section in tomllib.loads(file.read_text("utf-8")).items()
            for key in section
            if name in catalogue("en")
        }

    assert sorted(keys("en") - keys(language)) == []
    assert sorted(keys(language) - keys("en")) == []


@each_translation
def test_a_translation_uses_the_same_facts(language):
    english, own = messages("en"), messages(language)
    assert [key for key in english if facts(english[key]) != facts(own[key])] == []


@each_language
def test_the_extension_was_built_with_the_present_words_of_every_language(language):
    bundle = (EXTENSION / "lessons.js").read_text("utf-8")
    bundle = re.sub(r"\\x(\w\w)|\\u(\w{4})", lambda code: chr(int(code[1] or code[2], 16)), bundle)
    assert f"i18n/{language}/extension.toml" in bundle
    assert [t for t in catalogue(language)["extension"].values() if t not in bundle] == []


NEW_LANGUAGE = """
from brandeln_nb import Table
from brandeln_nb.exercises.contents import notebook_of
from brandeln_nb.i18n import Translator

say = Translator(language="xx").say
print(say("quiz.solved"), say("quiz.choice"), say("quiz.exercise", n=1, total=2), sep="|")
print(Translator().word("language", "xx"), *(notebook_of(n, "xx") for n in ("auction", "payouts")))
Table(language="xx", pack="german")
print(Translator(language="xx").choose({"de": "Deutsch", "en": "English"}))
"""


def test_a_new_folder_is_a_language_and_whatever_it_lacks_is_english(tmp_path):
    skipped = shutil.ignore_patterns("node_modules")
    package = shutil.copytree(ROOT / "brandeln_nb", tmp_path / "brandeln_nb", ignore=skipped)
    (package / "i18n/xx").mkdir()
    (package / "i18n/xx/language.toml").write_text(
        '[language]\nname = "Francais"\n[notebook]\nauction = "xx/04-encheres.ipynb"\n'
        '[quiz]\nsolved = "fait"\nexercise = "exercice {misspelled}"'
    )
    said = subprocess.check_output([sys.executable, "-c", NEW_LANGUAGE], cwd=tmp_path, text=True)
    assert said.splitlines() == [
        "Fait|Press one answer.|Exercise 1 of 2",
        "Francais xx/04-encheres.ipynb 06-payouts.ipynb",
        "English",
    ]


@each_language
def test_every_field_is_of_a_known_kind(language):
    kinds = {"", "move", "name", "and", "or", "signed", "figures", "said", *catalogue(language)}
    used = {spec for text in messages(language).values() for _, spec in fields(text)}
    assert {spec for spec in used if spec.count("|") != 1} <= kinds


@each_language
def test_a_section_of_the_german_pack_has_the_keys_of_the_one_it_replaces(language):
    sections = catalogue(language)
    replaced = [name for name in sections if f"{name}-german" in sections]
    assert {"suit", "rank", "index"} <= set(replaced)
    assert all(sections[name].keys() == sections[f"{name}-german"].keys() for name in replaced)


@each_language
def test_no_message_spells_out_a_name_that_depends_on_the_pack(language):
    sections = catalogue(language)
    assert [
        key
        for key, text in messages(language).items()
        if f"{key.split('.')[0]}-german" not in sections
        and not key.startswith("fault.")  # These say what to type, which suits any pack.
        and re.search(FRENCH_NAMES, re.sub(r"{.*?}", "", text))
    ] == []


@pytest.mark.parametrize(
    ("language", "pack", "name", "short"),
    [
        ("en", "french", "queen of clubs", "Q♣"),
        ("en", "german", "Ober of acorns", "O♣"),
        ("de", "four-colour", "Kreuz-Dame", "Q♣"),
        ("de", "german", "Eichel-Ober", "O♣"),
    ],
)
def test_a_card_is_named_by_language_and_pack(language, pack, name, short):
    translator = Translator(None, language, pack)
    assert (translator.card_name("QC"), translator.card("QC")) == (name, short)


def test_german_verbs_and_cases_follow_the_seat_spoken_to():
    said = [Translator(you, "de").say("why.hold", who="S", declarer="W") for you in ("S", "W")]
    assert said == [
        "Du darfst passen, höher bieten oder auch halten, denn du sitzt vor West.",
        "Süd darf passen, höher bieten oder auch halten, denn Süd sitzt vor dir.",
    ]


@each_language
@each_pack
def test_whole_games_are_told_in_the_language_and_pack(language, pack):
    said = []
    for seed, rules in enumerate(ALL_RULES * 2):
        game = play_randomly(Game.deal(seed, rules=rules), seed)
        for scene in every_scene(Table(game, language=language, pack=pack)):
            said += [scene["story"], scene["prompt"], *scene["reading"]]
    assert_spoken_in(language, pack, said)


@each_language
@each_pack
def test_refusals_and_positions_are_put_in_the_language_and_pack(language, pack):
    said, translator = [], Translator("S", language, pack)
    for seed in range(120):
        game = play_randomly(Game.deal(seed, rules=ALL_RULES[seed % 4]), seed, moves=seed % 40)
        board, hand = game.board, game.hands[game.to_move or "S"]
        refused = [move for move in MOVES.values() if move not in game.legal_moves]
        said += [refusal(board, hand, move).sentence(translator) for move in refused]
        said.append(describe(board, game.hands, translator))
    assert_spoken_in(language, pack, said)


@each_language
@each_pack
def test_exercises_of_every_kind_are_put_in_the_language_and_pack(language, pack):
    translator = Translator("S", language, pack)
    questions = [e.question for name in shipped_names() for e in shipped(name).exercises.values()]
    assert len({type(question) for question in questions}) == len(KINDS)
    reasons = []
    for question in questions:
        right = question.solution
        answers = [right, right[::-1], right[:1], getattr(question, "options", ())]
        reasons += [question.ask(), *question.hints()]
        reasons += [question.mark(answer).why for answer in answers if question.fits(answer)]
    assert_spoken_in(language, pack, [reason.sentence(translator) for reason in reasons])


def test_the_guided_deal_has_all_its_notes_in_german():
    scenes = every_scene(Lesson("start-here", language="de").table("guided-deal"))
    notes = {scene["note"] for scene in scenes} - {""}
    assert len(notes) == 10
    assert not [note for note in notes if re.search(FOREIGN["de"], note)]


def test_a_users_own_text_is_never_capitalised():
    said = Translator().say("fault.file", file="week 1. my class.csv", detail="gone")
    assert said == "Cannot read week 1. my class.csv: gone."
    assert Translator().say("inbox.line", file="class.csv", n=2) == "class.csv, line 2"
