"""Reads the rows of a CSV file or a workbook."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Mapping, Sequence

from brandeln_nb.classroom.report.documents import LARGEST, Document, too_large, unreadable
from brandeln_nb.classroom.report.name_columns import is_heading_row
from brandeln_nb.i18n.errors import input_error, is_input_error

LARGEST_UNPACKED = 30_000_000
MOST_CELLS = 2_000_000
_LINE_BREAK = re.compile(r"_x000[AD]_|[\r\n]")  # Excel stores some line breaks as "_x000D_".

Sheets = Mapping[str, Sequence[Sequence[object]]]  # The rows of each sheet, by its title.


def read_csv(text: str, separator: str) -> list[list[str]]:
    file = io.StringIO(text, newline=None)
    reader = csv.reader(file, delimiter=separator, skipinitialspace=True)
    try:
        return list(reader)
    except csv.Error:
        raise input_error("class_list.long_cell", n=reader.line_num) from None


def is_heading(row: str) -> bool:
    return is_heading_row(re.split(r"[,;\t|]", row[:10_000]))


def row_ends(text: str) -> list[int]:
    """Returns each row's last line. It only numbers the rows, so any separator will do."""
    reader = csv.reader(io.StringIO(re.sub(r"[;\t|]", ",", text)))
    try:
        return [reader.line_num for _ in reader]
    except csv.Error:  # A cell is too long for the csv module.
        return list(range(1, text.count("\n") + 2))


def workbook_documents(name: str, data: bytes) -> list[Document]:
    """Returns a document for each sheet, with the texts of each row on one line."""
    sheets = read_sheets(name, data)
    return [
        Document(
            f"{name} [{title}]" if len(sheets) > 1 else name,
            "\n".join(", ".join(cell for cell in row if isinstance(cell, str)) for row in rows),
            range(1, len(rows) + 1),
        )
        for title, rows in sheets.items()
    ]


def read_sheets(name: str, data: bytes) -> Sheets:
    try:
        with warnings.catch_warnings(action="ignore"):  # openpyxl warns about styles.
            return _load_sheets(name, data)
    except ImportError:
        raise input_error("inbox.no_xlsx", file=name) from None
    except Exception as error:  # A broken workbook raises anything from KeyError to ParseError.
        if is_input_error(error):
            raise
        raise unreadable(name) from None


def _load_sheets(name: str, data: bytes) -> Sheets:
    import openpyxl  # It is slow to load, and few reports need it.

    with zipfile.ZipFile(io.BytesIO(data)) as packed:
        if sum(member.file_size for member in packed.infolist()) > LARGEST_UNPACKED:
            raise too_large(name)
    sheets: dict[str, list[list[object]]] = {}
    cells = characters = 0
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # Some forms export a wrong size, which would hide rows.
        rows = sheets[sheet.title] = []
        for row in sheet.iter_rows(values_only=True):
            cells += len(row) + 1
            characters += sum(len(cell) for cell in row if isinstance(cell, str))
            if cells > MOST_CELLS or characters > LARGEST:
                raise too_large(name)
            rows.append([_LINE_BREAK.sub(" ", c) if isinstance(c, str) else c for c in row])
    return sheets
