"""Files as people save them."""

from pathlib import Path

from charset_normalizer import from_bytes

from brandeln_nb.i18n.errors import input_error

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


def decode(data: bytes) -> str:
    """Text as editors and spreadsheets save it."""
    text = from_bytes(data, cp_isolation=ENCODINGS, threshold=1.0).best()
    if text is None:
        raise input_error("fault.no_text_file")
    return str(text)


def read_file(path: Path, largest: int) -> bytes:
    try:
        with path.expanduser().open("rb") as file:
            data = file.read(largest + 1)
    except OSError as error:
        raise input_error("fault.file", file=path, detail=error.strerror) from None
    if len(data) > largest:
        raise input_error("fault.large_file", file=path, kilobytes=largest // 1000)
    return data
