"""Runs in a student's process: loads the file, and answers each view with a move or an error."""

import io
import json
import os
import random
import sys
import traceback
from importlib.util import module_from_spec, spec_from_file_location
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Literal

from brandeln_nb.i18n import Translator
from brandeln_nb.players.duplicate import Chooser, ChooserFailed, explain
from brandeln_nb.players.levels import seed_for
from brandeln_nb.rules.board import read_move

MOST_PRINTED = 1_000_000  # Characters, for one move.
LONGEST_ERROR = 300
Kind = Literal["done", "error", "halted"]


def serve(pipe: Connection, path: Path, seed: str, translator: Translator) -> None:
    """Loads the student's file and says whether that worked, then answers each view sent."""
    for stream in 1, 2:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    sys.stdout = sys.stderr = output = _CountedOutput(pipe, translator)
    try:
        choose = _load(path, translator)
    except BaseException as error:
        return _answer(pipe, "error", _explain(error, path, translator))
    _answer(pipe, "done", "")
    while True:
        view, output.printed = pipe.recv(), 0
        random.seed(seed_for(seed, view))  # So a player that uses `random` repeats its results.
        try:
            _answer(pipe, "done", read_move(choose(view)))
        except BaseException as error:
            _answer(pipe, "error", _explain(error, path, translator))


class _CountedOutput(io.TextIOBase):
    """Drops what the player prints, and ends a player that prints without end."""

    def __init__(self, pipe: Connection, translator: Translator) -> None:
        self._pipe, self._translator, self.printed = pipe, translator, 0

    def write(self, text: str) -> int:
        self.printed += len(text)
        if self.printed > MOST_PRINTED:
            _answer(self._pipe, "halted", self._translator.say("contest.prints"))
            os._exit(1)
        return len(text)


def _load(path: Path, translator: Translator) -> Chooser:
    os.chdir(path.parent)
    sys.path.append(str(path.parent))  # It comes last, so that a random.py hides no library.
    sys.dont_write_bytecode = True
    spec = spec_from_file_location("student_player", path)
    assert spec
    assert spec.loader
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    choose: Chooser | None = getattr(module, "choose", None)
    if not callable(choose):
        raise ChooserFailed(translator.say("contest.no_choose"))
    return choose


def _explain(error: BaseException, path: Path, translator: Translator) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(path)]
    # The text goes to the teacher's terminal, where control characters would act.
    text = "".join(
        c if c.isprintable() else " " for c in explain(error, translator)[:LONGEST_ERROR]
    )
    return translator.say("contest.in_line", n=lines[-1], error=text) if lines else text


def _answer(pipe: Connection, kind: Kind, text: str) -> None:
    pipe.send_bytes(json.dumps([kind, text]).encode())
