"""Parses an exercise file's text, and finds the line that an error is about."""

import json
import re
import tomllib
from typing import Any

from brandeln_nb.i18n.errors import facts_of, input_error

LONGEST_QUOTE = 160
DEEPEST = 20  # An exercise file needs five levels.
_KEY_PART = r"""(?:[\w-]++|"(?:\\.|[^"\\\n])*+"|'[^'\n]*+')"""
_LONG_KEY = re.compile(rf"(?:\.[ \t]*+{_KEY_PART}[ \t]*+){{{DEEPEST}}}")
_PLAIN_QUOTES = str.maketrans("“”„‘’\u00a0", '"""\'\' ')
_SECTION = re.compile(r"(?im)^[ \t]*\[[ \t]*(?:exercise|table|picture)(?=[ \t]*\.)")
_ENTRY = re.compile(r"\s*([\w.-]+)\s*=\s*(.*?)\s*", re.ASCII)


class Source:
    """The text of an exercise file. An exercise code has none, so its errors quote no line."""

    def __init__(self, text: str = "") -> None:
        text = re.sub(r"\r+\n?", "\n", text.lstrip("\ufeff"))
        self._text = _SECTION.sub(lambda heading: heading[0].lower(), text)
        self._lines = self._text.split("\n")

    def parse(self) -> dict[str, Any]:
        faults = []
        # Word processors and phones curl the quotes as one types.
        for text in (self._text, self._text.translate(_PLAIN_QUOTES)):
            # The parser's memory grows with the square of a dotted key's length.
            if key := _LONG_KEY.search(text):
                n = text.count("\n", 0, key.start()) + 1
                raise input_error("fault.long_key", n=n, most=DEEPEST)
            try:
                return tomllib.loads(text)
            except RecursionError:
                raise too_deep() from None
            except tomllib.TOMLDecodeError as error:
                at = re.search(r"at line (\d+)", str(error))
                faults.append(int(at[1]) - 1 if at else _unclosed_line(text))
        line = max(faults)  # Report the attempt that got further.
        raise self.quoting(line, _syntax_advice(self._lines[line].translate(_PLAIN_QUOTES)))

    def line_of(self, error: ValueError, *path: str) -> int | None:
        """Finds the line of the key that the error names, or else of the heading `path`, from 0."""
        starts = {n: keys for n, line in enumerate(self._lines) if (keys := _heading_keys(line))}
        within = [n for n, keys in starts.items() if path and keys[: len(path)] == path]
        if path and not within:
            return None
        first, last = (within[0], within[-1]) if within else (0, -1)
        end = next((n for n in starts if n > last), len(self._lines))
        lines = list(enumerate(self._lines))[first:end]
        for word in _suspect_words(error):
            key, value = rf"^\s*{re.escape(word)}\s*[.=]", rf"=\W*{re.escape(word)}\W*$"
            found = [n for n, line in lines if re.search(key, line, re.IGNORECASE)]
            found += [n for n, keys in starts.items() if keys[: len(path) + 1] == (*path, word)]
            found += [n for n, line in lines if re.search(value, line[:LONGEST_QUOTE])]
            if found:
                return found[0]
        return first if path else None

    def quoting(self, index: int | None, error: ValueError) -> ValueError:
        """Adds the number and the text of a line to an error."""
        if index is None:
            return error
        line = self._lines[index].strip()
        quote = line if len(line) <= LONGEST_QUOTE else line[:LONGEST_QUOTE] + "…"
        return input_error("fault.at_line", n=index + 1, typed=quote, causes=[error])


def too_deep() -> ValueError:
    return input_error("fault.deep", most=DEEPEST)


def check_depth(value: object) -> None:
    """Refuses values nested so deeply that reading or showing them would exhaust Python."""
    level = [value]
    for _ in range(DEEPEST + 1):
        nests = (each for each in level if isinstance(each, dict | list))
        level = [v for each in nests for v in (each.values() if isinstance(each, dict) else each)]
    if level:
        raise too_deep()


def _suspect_words(error: BaseException) -> list[str]:
    """Lists the words that may be the faulty key or value, with the likeliest first."""
    facts = facts_of(error)
    own = [vars(error).get("key"), *map(facts.get, ("name", "typed", "what"))]
    inner = [word for each in facts.get("causes", ()) for word in _suspect_words(each)]
    return inner + [str(word) for word in own if isinstance(word, str | int) and word != ""]


def _parse_line(line: str) -> dict[str, Any] | None:
    """Parses one line by itself, and returns None if it is not valid TOML."""
    try:
        return tomllib.loads(line)
    except (tomllib.TOMLDecodeError, RecursionError):
        return None


def _heading_keys(line: str) -> tuple[str, ...]:
    keys: list[str] = []
    line = line.strip()[: 10 * LONGEST_QUOTE].translate(_PLAIN_QUOTES)
    level = _parse_line(line) if line.startswith("[") else None
    while level and isinstance(level, dict):
        [(key, level)] = level.items()
        keys.append(key)
    return tuple(keys)


def _unclosed_line(text: str) -> int:
    """Finds the last entry that is invalid by itself, for an error at the end of the text."""
    lines = text.split("\n")
    invalid = [n for n, line in enumerate(lines) if _parse_line(line) is None]
    entries = [n for n in invalid if _ENTRY.fullmatch(lines[n]) or n == len(lines) - 1]
    return (entries or [len(lines) - 1])[-1]


def _syntax_advice(line: str) -> ValueError:
    """Returns an error that says how to correct the line at which the parser stopped."""
    if heading := _heading_keys(line):
        return input_error("fault.name_again", name=heading[:2][-1])
    if valid := _parse_line(line):
        return input_error("fault.key_again", name=next(iter(valid)))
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
