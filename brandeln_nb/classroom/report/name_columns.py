"""Finds the columns of a table that hold the pupils' names, by their headings or their cells."""

import re
from collections.abc import Sequence

# Headings are compared in lower case and by their letters alone, so "last_name" is "lastname".
_PUPIL = (
    "(?:pupil|student|learner|participant|member|child|kind|sus|lernende[rn]?|mitglied(?:er)?"
    "|(?:sch(?:ü|ue?)ler|teilnehmer)(?:in|innen)?|teilnehmende)s?"
)
_FIRST = "(?:first|given|fore|christian|vor|ruf)name[ns]?|pr[ée]nom"
_LAST = "(?:last|family|sur|long|nach|familien|zu|lang)name[ns]?"
_NAME = "name[ns]?|nom"
_PART = f"(?:{_FIRST}|{_LAST}|{_NAME}|first|last|vor)"
_FULL = f"(?:full|display|sortable|anzeige|vollst[äa]ndiger|voller)name|{_PART}(?:and|und)?{_PART}"
_HEADING = re.compile(
    f"(?:{_PUPIL}|your|dein|ihr)?(?:legal|preferred)?"
    f"(?:(?P<first>{_FIRST}|first)|(?P<last>{_LAST}|last)|(?P<name>{_NAME})|(?P<full>{_FULL}))"
    f"(?:(?:of|ofthe|des|der)?{_PUPIL}(?:es)?)?|(?P<pupil>{_PUPIL}(?:(?:und)?{_PUPIL})?)"
)
# The best choice comes first. Beside a first name, a German list calls the surname "Name".
_CHOICES = (["first", "last"], ["full"], ["first", "name"], ["last", "name"], ["name"], ["pupil"])
_OTHER_HEADING = re.compile(
    "code|id|nr|email(address|adresse)?|time(stamp)?|date|zeit(stempel)?|(geburts)?datum|sep"
    "|class|klasse|username|benutzername"
)
_NO_NAME = re.compile(
    rf"{_PUPIL}|teacher|lehrer(in)?|owner|[mwfd]|(fe)?male|männlich|weiblich|divers"
    r"|mrs?\.?|ms\.?|herr|frau|[js]r\.?|ii+",
    re.IGNORECASE,
)


def _letters(cell: str) -> str:
    return re.sub(r"\(.*\)|[\W_]", "", cell[:100].lower())


def _kind(cell: str) -> str | None:
    match = _HEADING.fullmatch(_letters(cell))
    return match.lastgroup if match else None


def is_heading_row(row: Sequence[str]) -> bool:
    """Tells headings by their words, since a table may also begin with a pupil's row."""
    return any(
        _kind(c) not in (None, "pupil") or _OTHER_HEADING.fullmatch(_letters(c)) for c in row
    )


def by_headings(rows: Sequence[Sequence[str]]) -> tuple[int, list[int]] | None:
    """Returns the index of the row of headings and the name columns, if the table has headings."""
    candidates = []
    for n, row in enumerate(rows[:30]):
        kinds = [_kind(cell) for cell in row]
        if "longname" in map(_letters, row):  # WebUntis calls the login "name".
            kinds = [None if kind == "name" else kind for kind in kinds]
        for rank, choice in enumerate((*_CHOICES, ["last"], ["first"])):
            if set(choice) <= set(kinds):
                columns = sorted(map(kinds.index, choice))
                if not _is_pupil_row(rows, n, columns):
                    candidates.append((rank, -_filled(row), n, columns))
    return min(candidates)[2:] if candidates else None


def _is_pupil_row(rows: Sequence[Sequence[str]], n: int, columns: list[int]) -> bool:
    """Tells whether a seeming heading, such as "Student" or "Last", is a role or a surname."""
    row, column = rows[n], columns[0]
    if len(columns) > 1 or "name" in _letters(row[column]):
        return False
    below = (each[column] for each in rows[n + 1 : n + 30] if each != row and column < len(each))
    follows_pupil = n > 0 and _filled(rows[n - 1]) >= _filled(row) > 1
    return follows_pupil or "pupil" in map(_kind, below)


def _filled(row: Sequence[str]) -> int:
    return sum(map(bool, row))


def is_name(cell: str) -> bool:
    """Accepts "Pupil 01", but no class, date, id, mail address, role or gender."""
    return bool(re.fullmatch(r"[^\W\d_][^\d@]*( \d+)?", cell)) and not _NO_NAME.fullmatch(cell)


def by_cells(rows: Sequence[Sequence[str]]) -> list[int]:
    """Without headings, takes the first column of names, and the next if it holds half a name."""
    columns = {}
    for n in range(min(max(map(len, rows)), 50)):
        cells = [row[n] for row in rows if n < len(row) and row[n]]
        is_constant = len(cells) > 2 and len(set(cells)) == 1
        if 2 * sum(map(is_name, cells)) > len(cells) and not is_constant:
            columns[n] = cells
    first = min(columns, default=0)
    whole_names = sum(" " in cell for cell in columns.get(first, ()))
    has_halves = first + 1 in columns and 2 * whole_names <= len(columns[first])
    return [first, first + 1] if has_halves else [first]
