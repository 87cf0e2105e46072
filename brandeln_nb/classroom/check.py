"""Proves a whole exercise file sound, before pupils meet it."""

from collections.abc import Iterator

from brandeln_nb.rules.board import OVER, PLAY
from brandeln_nb.teaching.entry import unknown
from brandeln_nb.teaching.exercise import TEXTS, prove
from brandeln_nb.teaching.lesson import Lesson
from brandeln_nb.teaching.sheet import Sheet
from brandeln_nb.words import Voice
from brandeln_nb.words.faults import cause, unusable
from brandeln_nb.words.voice import LANGUAGES

# No auction has more calls: each bid can be held three times. Naming trumps is one move.
MOST_BEFORE_PLAY = 6 * 4 + 3 + 1


def check(sheet: Sheet, voice: Voice) -> list[str]:
    """What was proved, a line for each exercise. A ValueError names every fault, one a line."""
    if not sheet.exercises:
        raise unusable("check.empty")
    faults, lines = [], []
    first_with: dict[str, str] = {}
    for n, (name, exercise) in enumerate(sheet.exercises.items(), 1):
        question = exercise.question
        # Answers are kept by position, so two exercises on one position would share theirs.
        if (twin := first_with.setdefault(question.tag, name)) != name:
            faults.append(voice.phrase("check.twins", name=name, twin=twin))
        try:
            prove(question)
        except ValueError as error:
            faults.append(voice.phrase("check.fault", name=name, cause=cause(error, voice)))
        lines.append(
            f"{n}. {name} ({voice.word('topic', question.topic)}): {exercise.asked(voice)}"
        )
    if faults := faults + (_faults_of_displays(sheet, voice) or [*_unseen_texts(sheet, voice)]):
        raise ValueError("\n".join(faults))
    return [voice.say("check.sound", n=len(lines)), *lines]


def _faults_of_displays(sheet: Sheet, voice: Voice) -> list[str]:
    """Tables and pictures are read only when they are shown."""
    lesson, faults = Lesson(sheet.code), []
    for section, show in (
        ("picture", lesson.picture),
        ("table", lambda n: lesson.table(n).close()),
    ):
        for name in sheet.top.get(section, dict[str, object]()):
            try:
                show(name)
            except ValueError as error:
                faults.append(cause(error, voice))
    return faults


def _unseen_texts(sheet: Sheet, voice: Voice) -> Iterator[str]:
    """Texts in a language that we lack, and notes after the last move."""
    texts = [sheet.top.keys.get("title")]
    texts += [each.entry.keys.get(key) for each in sheet.exercises.values() for key in TEXTS]
    for name in sheet.top.get("picture", dict[str, object]()):
        texts += sheet.entry("picture", name).get("captions", list[object]())
    for name in sheet.top.get("table", dict[str, object]()):
        entry = sheet.entry("table", name)
        game, notes = entry.game(), entry.get("notes", dict[str, object]())
        texts += notes.values()
        last = len(game.moves)
        if game.phase is not OVER:
            last += sum(map(len, game.hands.values()))
            last += 0 if game.phase is PLAY else MOST_BEFORE_PLAY - len(game.moves)
        for n in notes:
            if int(n) > last:
                yield voice.say("check.late_note", name=name, n=n, last=last)
    typed = {language for text in texts if isinstance(text, dict) for language in text}
    for language in sorted(typed.difference(LANGUAGES)):
        yield cause(unknown("language", language, LANGUAGES), voice)
