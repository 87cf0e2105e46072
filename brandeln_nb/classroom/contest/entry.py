"""A student's file as a player. It runs in a process of its own, which may fail in any way."""

import json
import multiprocessing
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from brandeln_nb.classroom.contest import student
from brandeln_nb.i18n import Translator
from brandeln_nb.players.duplicate import ChooserFailed
from brandeln_nb.rules.view import View

SECONDS_TO_LOAD = 20
MOST_HALTS = 3  # After this many late moves and crashes, a player is asked no more.

# Neither start method copies the games into the new process. Windows has only the slower one.
_METHOD = "forkserver" if "forkserver" in multiprocessing.get_all_start_methods() else "spawn"
_PROCESSES: Any = multiprocessing.get_context(_METHOD)
_PROCESSES.set_forkserver_preload([student.__name__, "brandeln_nb.cli"])


class Entry:
    """Asks a student's process for moves, and starts that process whenever it is not running."""

    def __init__(self, path: Path, seconds: float, seed: str, translator: Translator) -> None:
        self._path, self._seconds, self._seed, self._translator = path, seconds, seed, translator
        self._running: tuple[BaseProcess, Connection] | None = None
        self._halts = 0
        self._given_up = ""  # This holds the reason, once the player is asked no more.

    def __call__(self, view: View) -> str:
        if not (self._running or self._given_up):
            self._start()
        if self._given_up:
            raise ChooserFailed(self._given_up)
        kind, text = self._ask(view, self._seconds)
        if kind == "done":
            return text
        if kind == "halted":
            self.stop()
            self._halts += 1
            if self._halts == MOST_HALTS:
                self._given_up = self._translator.say("contest.given_up", n=MOST_HALTS)
        raise ChooserFailed(text)

    def stop(self) -> None:
        if self._running:
            (process, pipe), self._running = self._running, None
            process.kill()
            process.join()
            pipe.close()

    def _start(self) -> None:
        pipe, other_end = _PROCESSES.Pipe()
        arguments = other_end, self._path, self._seed, self._translator
        process = _PROCESSES.Process(target=student.serve, args=arguments)
        process.start()
        other_end.close()
        self._running = process, pipe
        kind, cause = self._ask(None, max(SECONDS_TO_LOAD, self._seconds))
        if kind != "done":
            self.stop()
            self._given_up = self._translator.say("contest.unloadable", cause=cause)

    def _ask(self, view: View | None, seconds: float) -> tuple[student.Kind, str]:
        assert self._running
        process, pipe = self._running
        try:
            if view:
                pipe.send(view)
            if not pipe.poll(seconds):
                seconds_text = self._translator.number(f"{seconds:g}")
                return "halted", self._translator.say("contest.late", seconds=seconds_text)
            kind, text = json.loads(pipe.recv_bytes())
        except (EOFError, OSError):
            process.join(1)
            return "halted", self._translator.say("contest.ended", status=str(process.exitcode))
        return kind, text
