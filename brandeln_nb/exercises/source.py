"""An exercise file's text: parsing it, and showing the line that an error is about."""

import json
import re
import tomllib
from typing import Any

from brandeln_nb.exercises.nesting import check_keys, too_deep
from brandeln_nb.i18n.errors import facts_of, input_error

LONGEST_QUOTE = 160
_STRAIGHT = str.maketrans("“”„‘’\u00a0", '"""\'\' ')
_SECTION = re.compile(r"(?im)^[ \t]*\[[ \t]*(?:exercise|table|picture)(?=[ \t]*\.)")
_ENTRY = re.compile(r"\s*([\w.-]+)\s*=\s*(.*?)\s*", re.ASCII)


class Source:
    """Of an exercise code there is no text, and then no line is shown."""

    def __init__(self, text: str = "") -> None:
        text = re.sub(r"\r+\n?", "\n", text.lstrip("\ufeff"))
        self._text = _SECTION.sub(lambda heading: heading[0].lower(), text)
        self._lines = self._text.split("\n")

    def parse(self) -> dict[str, Any]:
        faults = []
        # Word processors and phones curl the quotes as one types.
        for text in (self._text, self._text.translate(_STRAIGHT)):
            check_keys(text)
            try:
                return tomllib.loads(text)
            except RecursionError:
                raise too_deep() from None
            except tomllib.TOMLDecodeError as error:
                at = re.search(r"at line (\d+)", str(error))
                faults.append(int(at[1]) - 1 if at else _left_open(text))
        line = max(faults)  # Of the two readings, the one that got further.
        raise self.at(line, _mend(self._lines[line].translate(_STRAIGHT)))

    def line_of(self, error: ValueError, *path: str) -> int | None:
        """That of the key that the error names, or else of the heading `path`. Counted from 0."""
        starts = {n: keys for n, line in enumerate(self._lines) if (keys := _heading(line))}
        within = [n for n, keys in starts.items() if path and keys[: len(path)] == path]
        if path and not within:
            return None
        first, last = (within[0], within[-1]) if within else (0, -1)
        end = next((n for n in starts if n > last), len(self._lines))
        lines = list(enumerate(self._lines))[first:end]
        for word in _blamed(error):
            key, value = rf"^\s*{re.escape(word)}\s*[.=]", rf"=\W*{re.escape(word)}\W*$"
            found = [n for n, line in lines if re.search(key, line, re.IGNORECASE)]
            found += [n for n, keys in starts.items() if keys[: len(path) + 1] == (*path, word)]
            found += [n for n, line in lines if re.search(value, line[:LONGEST_QUOTE])]
            if found:
                return found[0]
        return first if path else None

    def at(self, index: int | None, error: ValueError) -> ValueError:
        if index is None:
            return error
        line = self._lines[index].strip()
        quote = line if len(line) <= LONGEST_QUOTE else line[:LONGEST_QUOTE] + "…"
        return input_error("fault.at_line", n=index + 1, typed=quote, causes=[error])


def _blamed(error: BaseException) -> list[str]:
    """What may be the key or the value at fault, the likeliest first."""
    facts = facts_of(error)
    own = [vars(error).get("key"), *map(facts.get, ("name", "typed", "what"))]
    inner = [word for each in facts.get("causes", ()) for word in _blamed(each)]
    return inner + [str(word) for word in own if isinstance(word, str | int) and word != ""]


def _alone(line: str) -> dict[str, Any] | None:
    """What the line says by itself, if it is sound."""
    try:
        return tomllib.loads(line)
    except (tomllib.TOMLDecodeError, RecursionError):
        return None


def _heading(line: str) -> tuple[str, ...]:
    keys: list[str] = []
    line = line.strip()[: 10 * LONGEST_QUOTE].translate(_STRAIGHT)
    level = _alone(line) if line.startswith("[") else None
    while level and isinstance(level, dict):
        [(key, level)] = level.items()
        keys.append(key)
    return tuple(keys)


def _left_open(text: str) -> int:
    """The parser ran into the end, so the fault is in the last entry that is not sound alone."""
    lines = text.split("\n")
    unsound = [n for n, line in enumerate(lines) if _alone(line) is None]
    entries = [n for n in unsound if _ENTRY.fullmatch(lines[n]) or n == len(lines) - 1]
    return (entries or [len(lines) - 1])[-1]


def _mend(line: str) -> ValueError:
    """What to do about the line at which the parser stopped."""
    if heading := _heading(line):
        return input_error("fault.name_again", name=heading[:2][-1])
    if sound := _alone(line):
        return input_error("fault.key_again", name=next(iter(sound)))
    if re.match(r"\s*\[.*[^-.\w\[\]].*\]", line, re.ASCII):
        return input_error("fault.toml_name")
    if re.match(r"(?i)\s*(\[|(exercise|table|picture)\.[^=]*$)", line):
        return input_error("fault.brackets")
    if not (entry := _ENTRY.fullmatch(line[: 10 * LONGEST_QUOTE])) or not entry[2]:
        return input_error("fault.toml")
    key, value = entry.groups()
    if value.startswith(("[", "{")):
        return input_error("fault.list")
    if value.lower() in ("true", "false"):
        return input_error("fault.write", typed=f"{key} = {value.lower()}")
    quoted = json.dumps(value.removeprefix('"').removesuffix('"'), ensure_ascii=False)
    return input_error("fault.quotes", typed=f"{key} = {quoted}")
