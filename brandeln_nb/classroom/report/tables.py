"""The rows of a form's export, as CSV or as a workbook."""

import csv
import io
import re
import warnings
import zipfile

from brandeln_nb.classroom.report.documents import LARGEST, Document, too_large, unreadable
from brandeln_nb.i18n.errors import input_error, is_input_error

LARGEST_UNPACKED = 30_000_000
MOST_CELLS = 2_000_000
NAME_HEADING = re.compile(
    r"((your|full|first|last|given|family|pupil|student|dein|vollständiger) )?"
    r"(sur|fore|vor|nach|familien)?names?",
    re.IGNORECASE,
)
_OTHER_HEADING = re.compile(
    r"code|id|e-?mail|time(stamp)?|date|zeit(stempel)?|datum|sep=", re.IGNORECASE
)


def cells(row: str) -> list[str]:
    commas = re.sub(r"[;\t|]", ",", row[: csv.field_size_limit()].replace("\n", " "))
    return [cell.strip() for cell in next(csv.reader([commas], skipinitialspace=True))]


def is_heading(row: str) -> bool:
    """By its words, since the first row of a table without one is a pupil's."""
    return any(NAME_HEADING.fullmatch(c) or _OTHER_HEADING.fullmatch(c) for c in cells(row))


def row_ends(text: str) -> list[int]:
    """Only to number the rows: codes are found in any column, whatever separates them."""
    reader = csv.reader(io.StringIO(re.sub(r"[;\t|]", ",", text)))
    try:
        return [reader.line_num for _ in reader]
    except csv.Error:  # A cell too long for the csv module.
        return list(range(1, text.count("\n") + 2))


def workbook(name: str, data: bytes) -> list[Document]:
    """A document for each sheet."""
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about styles.
            sheets = _sheets(name, data)
    except ImportError:
        raise input_error("inbox.no_xlsx", file=name) from None
    except Exception as error:  # A broken workbook raises anything from KeyError to ParseError.
        if is_input_error(error):
            raise
        raise unreadable(name) from None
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
            raise too_large(name)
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
                raise too_large(name)
            # A line break that Excel could not store as it is reads "_x000D_".
            rows.append(re.sub(r"_x000[AD]_|[\r\n]", " ", ", ".join(texts)))
    return sheets
