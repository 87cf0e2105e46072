"""Reads the names in a teacher's class list, and records how it read them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from brandeln_nb.classroom.report import name_columns, tables
from brandeln_nb.classroom.report.documents import LARGEST, decode_text, shortened
from brandeln_nb.exercises.exercise_set import errors_in
from brandeln_nb.exercises.files import read_file
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import input_error, key_of

MOST_PUPILS = 1000
MOST_ROWS = 20_000

Rows = dict[int, list[str]]  # The rows that are not empty, by the number that the teacher sees.

_NUMBERING = re.compile(r"^(\d+[.):] ?(?=[^\W\d])|\d+ (?=[^\W\d])|[-–•*] )")
# This matches a mail address, a date, or a class such as "7b".
_NOT_IN_A_NAME = re.compile(r"\S+@\S+|\(?\b\d+[./-]\d+[./-]\d+\)?| \(?\d{1,2}[a-z]\b\)?")
_BETWEEN_NAMES = re.compile(r" (?:and|und) |[;|&+]| / ")
_TITLE_OR_TOTAL = re.compile(
    r"#.*|.*:|sep=.?|(class|klasse|course|kurs|group|gruppe|year|schuljahr|stand)\b.*\d.*"
    r"|.*(class list|roster|(klassen|kurs|namens|schüler|teilnehmer)liste)\b.*"
    r"|(teacher|lehrer(in)?|lehrkraft|klassenleitung|school|schule|class|klasse|course|kurs):.*"
    r"|(total|summe|gesamt|anzahl|exported|printed|generated|erstellt|gedruckt)\b.*"
    r"|(class |overall )?average|(kurs|klassen)?durchschnitt|mittelwert|date|datum|points|punkte"
    r"|\d+ (pupils|students|schüler\S*)|\d{1,2}[a-z]|.*\b20\d\d/(20)?\d\d\)?"
    # Canvas adds these rows to its gradebook.
    r"|points possible|mögliche punkte|manual posting|muted|student,? test|test student",
    re.IGNORECASE,
)


@dataclass
class ClassList:
    names: list[str] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)  # These are headings, or else numbers.
    # For each message in the catalogue's section [class_list], the rows that it is about.
    remarks: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    @property
    def is_certain(self) -> bool:
        return not self.remarks.keys() - {"left_out", "several"}

    def describe(self, translator: Translator) -> Iterator[str]:
        """Says where the names came from, and which rows were left out or unclear."""
        yield translator.phrase(
            "class_list.from_columns" if self.columns else "class_list.from_lines",
            n=len(self.names),
            count=len(self.columns),
            columns=translator.join(self.columns, "and"),
        )
        for key, rows in self.remarks.items():
            shown = ", ".join(rows[:30]) + ", …" * (len(rows) > 30)
            yield translator.phrase(f"class_list.{key}", n=len(rows), rows=shown)


def open_class_list(path: Path) -> ClassList:
    return class_list_in(str(path), read_file(path, LARGEST))


def class_list_in(name: str, data: bytes) -> ClassList:
    try:
        source = (
            tables.read_sheets(name, data) if data[:4] == b"PK\3\4" else decode_text(name, data)
        )
    except ValueError as error:
        if key_of(error) == "inbox.unreadable":
            raise input_error("class_list.unreadable", file=name) from None
        raise
    with errors_in("file", name):
        return read_class_list(source) if isinstance(source, str) else _read_sheets(source)


def read_class_list(text: str) -> ClassList:
    """Reads a name from each line, or the name columns of a table that was exported or pasted."""
    text = "\n".join(text.lstrip("\ufeff").splitlines())
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) > MOST_ROWS:
        raise input_error("class_list.size", most=MOST_PUPILS, n=len(lines))
    if text.count('"') % 2 and (opened := re.search(r'(?m)(^|[\t;|,])"[^"\n]*$', text)):
        raise input_error("class_list.open_quote", n=text.count("\n", 0, opened.end()) + 1)
    return _read_sheets({"": tables.read_csv(text, _separator(lines))})


def _separator(lines: list[str]) -> str:
    """Returns what separates the headings, or else the cells of most lines."""
    for separator in "\t;|,":
        rows = [list(map(_text, row)) for row in tables.read_csv("\n".join(lines[:60]), separator)]
        if (found := name_columns.by_headings(rows)) and len(rows[found[0]]) > 1:
            return separator
    unquoted = [re.sub(r'"[^"]*"', "_", line) for line in lines]
    for separator in ("\t", ";", r"\|", ",(?! )"):  # A comma before a space is "Grün, König".
        if 2 * sum(bool(re.search(separator, line)) for line in unquoted) >= len(lines) > 1:
            return separator.strip("\\")[0]
    return "\v"  # No line has one, so each line is a single cell.


def _text(cell: object) -> str:
    """Returns a cell as one line, or "" if it has no letter or digit. A tab separates names."""
    text = "" if cell is None else shortened(str(cell).replace("\t", " ; "), LARGEST).strip("; ")
    return text if re.search(r"\w", text) else ""


def _read_sheets(sheets: tables.Sheets) -> ClassList:
    if (size := sum(any(row) for rows in sheets.values() for row in rows)) > MOST_ROWS:
        raise input_error("class_list.size", most=MOST_PUPILS, n=size)
    cells = {title: [list(map(_text, row)) for row in rows] for title, rows in sheets.items()}
    filled = {title: rows for title, rows in cells.items() if any(map(any, rows))}
    used = [title for title in filled if name_columns.by_headings(filled[title])] or list(filled)
    result = ClassList()
    for title in filled:
        if title not in used:
            result.remarks["sheets"].append(title)
            continue
        sheet, earlier = _read_table(filled[title]), set(result.names)
        # A workbook often has the same class on several sheets.
        result.names += [name for name in sheet.names if name not in earlier]
        result.columns += [column for column in sheet.columns if column not in result.columns]
        for key, rows in sheet.remarks.items():
            result.remarks[key] += [f"{row} [{title}]" if len(used) > 1 else row for row in rows]
    if not 0 < len(result.names) <= MOST_PUPILS:
        raise input_error("class_list.size", most=MOST_PUPILS, n=len(result.names))
    return result


def _read_table(table: list[list[str]]) -> ClassList:
    result, rows = ClassList(), {n: row for n, row in enumerate(table, 1) if any(row)}
    if found := name_columns.by_headings(table):
        top, columns = found
        headings = table[top]
        result.columns = [shortened(headings[n]) for n in columns]
        pupils = _below_headings(rows, top + 1)
        if any(headings.count(headings[n]) > 1 for n in columns):
            result.remarks["twice"].append(str(top + 1))
        rows = {n: row for n, row in rows.items() if row != headings}
    else:
        headings, pupils = [], _below_title(rows, result)
        columns = name_columns.by_cells(list(pupils.values()))
        if any(any(row[1:]) for row in pupils.values()):
            result.columns = [str(n + 1) for n in columns]
    texts = {}
    for n, row in rows.items():
        own = _name_cells(row, columns, headings)
        label = " ".join(own) or next(filter(None, row))
        if n not in pupils or (found and _TITLE_OR_TOTAL.fullmatch(label)):
            result.remarks["left_out"].append(str(n))
        elif not own:
            result.remarks["no_name"].append(str(n))
        else:
            texts[n] = label
            others = (cell for cell in row[columns[-1] + 1 :] if re.fullmatch(r"\D+ \D+", cell))
            if any(row[len(headings) :]) if found else any(map(name_columns.is_name, others)):
                result.remarks["more_cells" if found else "more_names"].append(str(n))
    _add_names(texts, result)
    return result


def _below_headings(rows: Rows, top: int) -> Rows:
    """Returns the rows up to the title of another table, such as Teams puts below the first."""
    for n, row in rows.items():
        is_new_table = n > top and row != rows[top] and name_columns.is_heading_row(row)
        if is_new_table and not {n - 1, n - 2} <= rows.keys() and name_columns.by_headings([row]):
            end = n - 1 if n - 2 not in rows and not any(rows.get(n - 1, [])[1:]) else n
            return {n: row for n, row in rows.items() if top < n < end}
    return {n: row for n, row in rows.items() if n > top}


def _below_title(rows: Rows, result: ClassList) -> Rows:
    """Returns the pupils' rows of a list without headings."""
    top = min(rows)
    pupils = {
        n: row
        for n, row in rows.items()
        if not (n == top and name_columns.is_heading_row(row))
        and not (_TITLE_OR_TOTAL.fullmatch(" ".join(filter(None, row))))
    }
    gap = next(n for n in range(top, max(rows) + 2) if n not in rows)
    above, below = [n for n in pupils if n < gap], [n for n in pupils if n > gap]
    if len(above) == 1 and len(below) > 1 and below[0] + 1 == below[1]:
        title = " ".join(filter(None, pupils.pop(above[0])))
        if name_columns.is_name(title):
            result.remarks["title"].append(f"{above[0]} ({shortened(title)})")
    return pupils or rows


def _name_cells(row: list[str], columns: list[int], headings: list[str]) -> list[str]:
    cells = [row[n] for n in columns if n < len(row) and row[n]]
    if headings and any(surplus := row[len(headings) :]):  # A comma in a name was not quoted.
        cells = list(filter(name_columns.is_name, row[columns[0] : columns[-1] + len(surplus) + 1]))
    # A column "Name" beside "First name" may hold the whole name.
    return [a for a in cells if not any({*a.split()} < {*re.split("[, ]+", b)} for b in cells)]


def _add_names(texts: dict[int, str], result: ClassList) -> None:
    """Adds the name in each row. A row with several names is split, and gets a remark."""
    is_one_line = len(texts) == 1 and not result.columns
    # In a list of "Surname, First name", a comma between long names is still within one name.
    surname_first = 2 * sum("," in text for text in texts.values()) > len(texts) and any(
        re.match(r"\S+,", _NUMBERING.sub("", text)) for text in texts.values()
    )
    for n, text in texts.items():
        pieces = list(map(_comma_parts, _BETWEEN_NAMES.split(text)))
        named = [parts for parts in pieces if any(map(name_columns.is_name, parts))]
        names = []
        for parts in named or (pieces if is_one_line else [_comma_parts(text)]):
            are_whole = not surname_first and all(" " in part for part in parts)
            is_list = len(parts) > 2 or are_whole or (is_one_line and len(pieces) == 1)
            names += parts if is_list and len(result.columns) < 2 else [", ".join(parts)]
        if len(names) > 1:
            result.remarks["several"].append(str(n))
        result.names += map(shortened, filter(None, names))


def _comma_parts(text: str) -> list[str]:
    """Splits at commas, and keeps the parts that look like names, or all parts if none does."""
    parts = [_NUMBERING.sub("", part.strip(' "')) for part in text.split(",")]
    bare = [" ".join(_NOT_IN_A_NAME.sub("", part[:200]).split()) for part in parts]
    # The first part may be a surname such as Schüler, which later on would be a role.
    names = [p for n, p in enumerate(bare) if name_columns.is_name(p) or (n == 0 and p.isalpha())]
    return names or list(filter(None, parts))
