"""The progress file, which several notebooks share.

It is a JSON list of changes, one on each line. A press adds a line, and the other notebooks read
only the lines that are new to them. So a press costs the same however much is stored.
"""

import os
import re
import sys
import time
from contextlib import AbstractContextManager, nullcontext, suppress
from itertools import count
from pathlib import Path

from brandeln_nb.progress import formats
from brandeln_nb.progress.folder import FILE_NAME, Folder
from brandeln_nb.progress.roster import Roster, new_id

# The file is written anew once its later lines outweigh the first by so many bytes.
MOST_GROWTH = 200_000
RETRY_PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6)  # In seconds.

_HEADER = re.compile(re.escape(formats.file_header("ID")).replace("ID", r"\w+").encode() + b"\n")
_END = b"]}"


class ProgressFile:
    def __init__(self, folder: Path) -> None:
        self.roster = Roster()  # As it was last read or written.
        self._folder = Folder(folder)
        self._last_header = b""  # Of the file that was read, or all of a file without a header.
        self._read_to = 0  # The end of the last whole line; 0 if it is not one change a line.
        self._rewrite_at = 0  # The offset up to which lines may be added.

    @property
    def path(self) -> Path:
        return self._folder.path / FILE_NAME

    def read(self) -> Roster:
        """Returns the very same roster if nothing has changed. It never writes."""
        try:
            with self.path.open("rb") as file:
                header = file.readline(100)
                if not _HEADER.fullmatch(header):
                    self._read_whole(header + file.read())
                    return self.roster
                if header == self._last_header:
                    file.seek(self._read_to)
                    # Anything else here means that an older copy was put in the file's place.
                    if (new := file.read()).startswith((_END, b",")):
                        self._read_lines(new, self.roster, self._read_to)
                        return self.roster
                file.seek(len(header))
                first = file.readline()
                roster = formats.with_changes(Roster(), b"[" + first + b"]")
                self._rewrite_at = 2 * len(first) + MOST_GROWTH
                self._read_lines(file.read(), roster, len(header) + len(first))
                self._last_header = header
        except FileNotFoundError:
            self._read_whole(None)
        return self.roster

    def write(self, roster: Roster) -> None:
        """Adds a line, or writes the file anew. Call it under the lock, after `read`."""
        # Old lines would still hold the work of a learner who has been cleared.
        if self._read_to < self._rewrite_at and roster.removed == self.roster.removed:
            line = f",{formats.write_change(self.roster, roster)}\n".encode()
            with self.path.open("r+b") as file:
                file.seek(self._read_to)
                file.write(line + _END)
            self._read_to += len(line)
        else:
            data = formats.whole_file(roster, new_id()).encode()
            write_whole(self.path, data)
            self._last_header, self._read_to = data[: data.index(b"\n") + 1], len(data) - len(_END)
            self._rewrite_at = 2 * len(data) + MOST_GROWTH
        self.roster = roster

    def lock(self) -> AbstractContextManager[object]:
        if sys.platform == "emscripten":  # The browser's file system has no locks.
            return nullcontext()
        from filelock import FileLock

        self.path.parent.stat()  # The lock would create a lost folder anew.
        return FileLock(self.path.with_name(f".{FILE_NAME}.lock"), timeout=5)

    def _read_lines(self, data: bytes, roster: Roster, offset: int) -> None:
        """A line with no end is still being written, or was cut off by a crash or a full disk."""
        lines, _, rest = data.rstrip().rpartition(b"\n")
        if lines:
            roster = formats.with_changes(roster, b"[" + lines.removeprefix(b",") + b"]")
        self.roster, self._read_to = roster, offset + len(lines) + bool(lines)
        if rest != _END:
            self._rewrite_at = 0

    def _read_whole(self, data: bytes | None) -> None:
        """For no file at all, for an earlier version, and for one that an editor has laid out."""
        start = b"" if data is None else b"file " + data
        if start != self._last_header:
            self.roster = Roster() if data is None else formats.read_roster(data)
        self._last_header, self._read_to, self._rewrite_at = start, 0, 0


def write_whole(path: Path, data: bytes) -> None:
    """Writes all of a file or nothing, by way of a hidden draft."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(data)
        for pause in RETRY_PAUSES:
            # Windows refuses while another process, such as a virus scanner, has the file open.
            with suppress(PermissionError):
                return os.replace(draft, path)
            time.sleep(pause)
        return os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def set_aside(file: Path, why: str) -> str:
    """Renames the file, and returns its new name."""
    names = (file.with_suffix(f".{why}-{n}.json") for n in count(1))
    return file.rename(next(name for name in names if not name.exists())).name
