"""Unpacks folders, ZIP files and mailboxes into submissions, without writing to disk."""

import glob
import io
import json
import mimetypes
import quopri
import re
import zipfile
from codecs import BOM_UTF8
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from os import PathLike
from pathlib import Path, PurePath

from brandeln_nb.classroom.report import mails, tables, word
from brandeln_nb.classroom.report.chats import read_chat
from brandeln_nb.classroom.report.documents import (
    LARGEST,
    Document,
    Submission,
    decode_text,
    shortened,
    too_large,
    unix_newlines,
    unreadable,
    without_markup,
)
from brandeln_nb.exercises.files import read_file
from brandeln_nb.i18n.errors import input_error

LARGEST_PACKED = 50_000_000  # ZIP files and mails may be larger, because they hold pictures.
MOST_BYTES = 100_000_000  # This and MOST_FILES limit a whole folder, ZIP file or mailbox.
MOST_FILES = 10_000
DEEPEST = 8  # This limits how deeply folders, ZIP files and attachments are nested.

_SYSTEM_FILES = re.compile(r"__MACOSX|\.DS_Store|\._.*|Thumbs\.db|desktop\.ini|\.ipynb_checkpoints")
_ENCODED = r"(?im)^Content-Transfer-Encoding: *"


class TooMuch(ValueError):
    """Stops reading the whole source, whereas any other error skips only one file in it."""


def paths(typed: str | PathLike[str]) -> list[Path]:
    """Expands wildcards, since the shells of Windows do not."""
    path = Path(typed)
    if path.expanduser().exists():
        return [path]
    return sorted(map(Path, glob.glob(str(path.expanduser())))) or [path]


def unpack(name: str, source: str | bytes | Path) -> list[Submission]:
    """Returns the submissions in pasted text, a file's bytes, or a file or folder on disk."""
    if isinstance(source, str):
        return _read_text(name, "", source)
    unpacker = _Unpacker(name)
    unpacker.open(name, source, 0)
    return unpacker.submissions


class _Unpacker:
    def __init__(self, name: str) -> None:
        self.submissions: list[Submission] = []
        self._name, self._files, self._bytes = name, 0, 0

    def open(self, name: str, source: bytes | Path, depth: int) -> None:
        if isinstance(source, Path) and source.expanduser().is_dir():
            self._folder(name, source.expanduser(), depth)
            return
        data = read_file(source, LARGEST_PACKED) if isinstance(source, Path) else source
        if len(data) > LARGEST_PACKED:
            raise too_large(name, LARGEST_PACKED)
        suffix, without_bom = PurePath(name).suffix.lower(), data.removeprefix(BOM_UTF8)
        if data.startswith((b"PK\3\4", b"PK\5\6")):
            self._zip(name, data, depth)
        elif mails.is_mailbox(without_bom) or (
            suffix == ".mbox" and without_bom.startswith(b"From ")
        ):
            for n, mail in enumerate(mails.mails_in(without_bom), 1):
                self._count(0)
                self._mail(name, n, mail, depth)
        elif suffix in (".eml", ".mbox"):
            self._mail(name, None, without_bom, depth)
        else:
            self.submissions += _read_text(name, suffix, decode_text(name, data))

    def _count(self, size: int) -> None:
        self._files, self._bytes = self._files + 1, self._bytes + size
        if self._files > MOST_FILES or self._bytes > MOST_BYTES:
            facts = {"file": self._name, "n": MOST_FILES, "megabytes": MOST_BYTES // 10**6}
            raise input_error("inbox.too_much", TooMuch, **facts)

    def _member(self, name: str, size: int, read: Callable[[], bytes | Path], depth: int) -> None:
        """Reads one file of many. An error in it is recorded, so that the others still count."""
        is_picture = (mimetypes.guess_type(PurePath(name).name)[0] or "").startswith("image/")
        self._count(0 if is_picture or size > LARGEST_PACKED else size)
        try:
            if is_picture:
                self.submissions.append(Submission(name, has_pictures=True))
            elif size > LARGEST_PACKED:
                raise too_large(name, LARGEST_PACKED)
            elif depth >= DEEPEST:
                raise input_error("inbox.too_deep", file=name, n=DEEPEST)
            else:
                self.open(name, read(), depth + 1)
        except TooMuch:
            raise
        except ValueError as error:
            self.submissions.append(Submission(name, error=error))

    def _folder(self, name: str, folder: Path, depth: int) -> None:
        try:
            members = sorted(
                path for path in folder.iterdir() if not _SYSTEM_FILES.fullmatch(path.name)
            )
            sizes = [path.stat().st_size if path.is_file() else 0 for path in members]
        except OSError as error:
            raise input_error("fault.file", file=name, detail=error.strerror) from None
        for path, size in zip(members, sizes, strict=True):
            inner = str(PurePath(name, shortened(path.name, 200)))
            self._member(inner, size, partial(_file_or_folder, inner, path), depth)
        if not members:
            self.submissions.append(Submission(name))

    def _zip(self, name: str, data: bytes, depth: int) -> None:
        try:
            archive = zipfile.ZipFile(io.BytesIO(data))
        except (zipfile.BadZipFile, NotImplementedError, ValueError):
            raise unreadable(name) from None
        if parts := [
            each for each in archive.infolist() if word.TEXT_PART.fullmatch(each.filename)
        ]:
            self._word_document(name, archive, parts)
            return
        if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):  # An office document.
            if len(data) > LARGEST:
                raise too_large(name)
            self.submissions.append(Submission(name, tables.workbook_documents(name, data)))
            return
        members = [
            member
            for member in archive.infolist()
            if not any(map(_SYSTEM_FILES.fullmatch, member.filename.split("/")))
        ]
        # Moodle gives each pupil a folder, so an empty one is a pupil who sent nothing.
        filled = {member.filename.rstrip("/").rpartition("/")[0] + "/" for member in members}
        for member in (member for member in members if member.filename not in filled):
            inner = f"{name}/{shortened(member.filename, 200)}"
            self._member(inner, member.file_size, partial(_inflate, inner, archive, member), depth)
        if not members:
            self.submissions.append(Submission(name))

    def _word_document(
        self, name: str, archive: zipfile.ZipFile, parts: list[zipfile.ZipInfo]
    ) -> None:
        if (size := sum(part.file_size for part in parts)) > tables.LARGEST_UNPACKED:
            raise too_large(name, tables.LARGEST_UNPACKED)
        self._count(size)
        parts.sort(key=lambda part: "document" not in part.filename)  # Lines count from the body.
        try:
            text = "\n".join(word.read_text(_inflate(name, archive, part)) for part in parts)
        except (SyntaxError, LookupError):  # The XML is broken, or names an unknown encoding.
            raise unreadable(name) from None
        if len(text) > LARGEST:
            raise too_large(name)
        has_pictures = any("media/" in member for member in archive.namelist())
        self.submissions.append(Submission(name, [Document(name, text)], has_pictures))

    def _mail(self, file: str, n: int | None, data: bytes, depth: int) -> None:
        submission, attached = mails.read_mail(file, n, data)
        self.submissions.append(submission)
        for name, content in attached:
            self._member(name, len(content), partial(bytes, content), depth)


def _file_or_folder(name: str, path: Path) -> Path:
    if not (path.is_file() or path.is_dir()):  # Reading a pipe would never end.
        raise unreadable(name)
    return path


def _inflate(name: str, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    # With other compression methods, zipfile may unpack more bytes than it is asked for.
    if member.flag_bits & 1 or member.compress_type > zipfile.ZIP_DEFLATED:
        raise input_error("inbox.locked", file=name)
    try:
        with archive.open(member) as file:
            return file.read(member.file_size)
    except Exception:  # A broken member raises anything from EOFError to zlib.error.
        raise unreadable(name) from None


def _read_text(name: str, suffix: str, text: str) -> list[Submission]:
    if len(text) > LARGEST:
        raise too_large(name)
    text = unix_newlines(text)
    if suffix in (".csv", ".tsv"):
        return [Submission(name, [Document(name, text, tables.row_ends(text))])]
    if suffix in (".html", ".htm"):
        return [Submission(name, [Document(name, without_markup(name, text))])]
    if suffix == ".json" or (not suffix and re.match(r'\s*(\[\s*)?{\s*"', text)):
        with suppress(ValueError, RecursionError):  # Incomplete JSON is searched as text.
            return read_chat(name, json.loads(text))
    if re.search(_ENCODED + "quoted-printable", text):
        # Decode line by line to keep the line numbers. The search skips the "=" of a soft break.
        decoded = (quopri.decodestring(line.encode(errors="replace")) for line in text.split("\n"))
        text = "\n".join(line.decode(errors="replace").replace("\n", " ") for line in decoded)
    submissions = [Submission(name, [Document(name, text)])]
    if re.search(_ENCODED + "base64", text):
        submissions.append(Submission(name, error=input_error("inbox.encoded", file=name)))
    return submissions
