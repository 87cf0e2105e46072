"""Files as people save them."""

import codecs
import re
from pathlib import Path

from brandeln_nb.i18n.errors import input_error

_STRAY = re.compile("[\udc80-\udcff]")  # A byte that is no UTF-8.


def decode(data: bytes) -> str:
    """Text as editors and spreadsheets save it: UTF-8, UTF-16 or Windows' Western encoding."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    text = data.decode("utf-8-sig", "surrogateescape")
    # Files that were pasted together mix the two, and the majority decides.
    stray = len(_STRAY.findall(text))
    if stray and 2 * stray >= len(text) - len(text.encode("ascii", "ignore")):
        return data.decode("cp1252", "replace")
    return _STRAY.sub(lambda byte: bytes([ord(byte[0]) & 255]).decode("cp1252", "replace"), text)


def read_file(path: Path, largest: int) -> bytes:
    try:
        with path.expanduser().open("rb") as file:
            data = file.read(largest + 1)
    except OSError as error:
        raise input_error("fault.file", file=path, detail=error.strerror) from None
    if len(data) > largest:
        raise input_error("fault.large_file", file=path, kilobytes=largest // 1000)
    return data
