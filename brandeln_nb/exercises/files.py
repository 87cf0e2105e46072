"""Reads files of a limited size, and decodes their text."""

from math import inf
from pathlib import Path

from charset_normalizer import from_bytes

from brandeln_nb.i18n.errors import input_error


def decode(data: bytes) -> str:
    """Decodes text in any of the encodings that editors and spreadsheets save."""
    # Without a byte-order mark or a NUL byte, a short Windows-1252 file could pass for UTF-16.
    unmarked = ["utf_16_le", "utf_16_be"] if b"\0" in data else []
    readings = from_bytes(
        data, cp_isolation=["utf_8", "utf_16", *unmarked, "cp1252"], threshold=inf
    )
    if not readings:
        raise input_error("fault.no_text_file")
    # A code looks like no language, so the library's best guess may miss valid UTF-8.
    return str(max(readings, key=lambda each: each.encoding == "utf_8" and b"\0" not in data))


def read_file(path: Path, largest: int) -> bytes:
    try:
        with path.expanduser().open("rb") as file:
            data = file.read(largest + 1)
    except OSError as error:
        raise input_error("fault.file", file=path, detail=error.strerror) from None
    if len(data) > largest:
        raise input_error("fault.large_file", file=path, kilobytes=largest // 1000)
    return data
