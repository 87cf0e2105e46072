"""The text in whatever a school's systems give out: chats, mails, and exports of forms."""

import csv
import email
import email.policy
import io
import quopri
import re
import warnings
import zipfile
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from html import unescape
from pathlib import PurePath
from typing import NamedTuple

from brandeln_nb.exercises.files import decode
from brandeln_nb.i18n.errors import input_error, is_input_error

LARGEST = 5_000_000  # Bytes in a file, and characters in a workbook's cells.
LARGEST_UNPACKED = 30_000_000
MOST_CELLS = 2_000_000
_QUOTED_PRINTABLE = re.compile(r"^Content-Transfer-Encoding: *quoted-printable", re.I | re.M)
_NEXT_MAIL = re.compile(rb"^From \S+ .*\d{4}\r?\n", re.M)


class Document(NamedTuple):
    name: str
    text: str
    row_ends: Sequence[int] | None = None  # In a table, the last line of each row.

    def place(self, line: int) -> tuple[str, int]:
        if self.row_ends is None:
            return "line", line
        return "row", bisect_left(self.row_ends, line) + 1


def read_documents(name: str, data: bytes) -> list[Document]:
    """A workbook has one for each sheet, and a mail one for each part."""
    if len(data) > LARGEST:
        raise _too_large(name)
    suffix = PurePath(name).suffix.lower()
    if data.startswith(b"PK\3\4"):
        return _workbook(name, data)
    if suffix in (".eml", ".mbox"):
        mails = [mail for mail in _NEXT_MAIL.split(data) if mail]
        names = [name] if len(mails) == 1 else [f"{name} [{n + 1}]" for n in range(len(mails))]
        return [part for each in zip(names, mails, strict=True) for part in _mail(*each)]
    if data.startswith(b"%PDF") or b"\0\0\0" in data:
        raise input_error("inbox.unreadable", file=name)
    text = _lines(decode(data))
    if suffix in (".csv", ".tsv"):
        return [Document(name, text, _row_ends(text))]
    if suffix in (".html", ".htm"):
        text = _without_markup(text)
    if _QUOTED_PRINTABLE.search(text):
        # Line by line, so that their numbers stay. A code survives the "=" of a soft break.
        lines = (quopri.decodestring(line.encode()) for line in text.split("\n"))
        text = "\n".join(line.decode(errors="replace").replace("\n", " ") for line in lines)
    return [Document(name, text)]


def _too_large(name: str) -> ValueError:
    return input_error("inbox.too_large", file=name, megabytes=LARGEST // 10**6)


def _lines(text: str) -> str:
    return re.sub(r"\r+\n?", "\n", text)


def _without_markup(html: str) -> str:
    """Each tag leaves its line breaks, or else a space."""
    return unescape(re.sub(r"<[^<>]*>", lambda tag: "\n" * tag[0].count("\n") or " ", html))


def _row_ends(text: str) -> list[int] | None:
    """Only to number the rows: codes are found in any column, whatever separates them."""
    reader = csv.reader(io.StringIO(re.sub(r"[;\t|]", ",", text)))
    try:
        return [reader.line_num for _ in reader]
    except csv.Error:
        return None


def _mail(name: str, data: bytes) -> Iterator[Document]:
    try:
        parts = list(email.message_from_bytes(data, policy=email.policy.default).walk())
    except RecursionError:
        raise input_error("inbox.unreadable", file=name) from None
    for part in parts:
        content, attached = part.get_payload(decode=True), part.get_filename() or ""
        # Some mail programs label every attachment as mere bytes.
        is_text = part.get_content_maintype() == "text" or attached.lower().endswith(
            (".txt", ".csv")
        )
        if is_text and isinstance(content, bytes):
            text = _lines(decode(content))
            text = _without_markup(text) if part.get_content_subtype() == "html" else text
            yield Document(f"{name} [{attached}]" if attached else name, text)


def _workbook(name: str, data: bytes) -> list[Document]:
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about styles.
            sheets = _sheets(name, data)
    except ImportError:
        raise input_error("inbox.no_xlsx", file=name) from None
    except Exception as error:  # A broken workbook raises anything from KeyError to ParseError.
        if is_input_error(error):
            raise
        raise input_error("inbox.unreadable", file=name) from None
    return [
        Document(
            f"{name} [{title}]" if len(sheets) > 1 else name,
            "\n".join(rows),
            range(1, len(rows) + 1),
        )
        for title, rows in sheets.items()
    ]


def _sheets(name: str, data: bytes) -> dict[str, list[str]]:
    """Each row as one line of text."""
    import openpyxl  # Slow to load, and few need it.

    with zipfile.ZipFile(io.BytesIO(data)) as packed:
        if sum(member.file_size for member in packed.infolist()) > LARGEST_UNPACKED:
            raise _too_large(name)
    sheets: dict[str, list[str]] = {}
    cells = characters = 0
    for sheet in openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=True
    ).worksheets:
        sheet.reset_dimensions()  # Some forms export a wrong size, which would hide rows.
        rows = sheets[sheet.title] = []
        for row in sheet.iter_rows(values_only=True):
            texts = [cell for cell in row if isinstance(cell, str)]
            cells, characters = cells + len(row) + 1, characters + sum(map(len, texts))
            if cells > MOST_CELLS or characters > LARGEST:
                raise _too_large(name)
            # A line break that Excel could not store as it is reads "_x000D_".
            rows.append(re.sub(r"_x000[AD]_|[\r\n]", " ", ", ".join(texts)))
    return sheets
