"""Makes a QR code as a path, which the browser draws at any size."""

import re
from functools import lru_cache

from brandeln_nb.i18n.errors import input_error
from brandeln_nb.render.scene import QrCode

# Version 25 has 117 modules a side. On a projected picture 1.2 m high a module is then 1 cm wide,
# and covers three pixels of a tablet's camera preview at 5 m.
LARGEST_VERSION = 25
_MOST_SIGNS = 1853  # Version 25 holds this many capitals and digits.
_MARGIN = 4  # The standard asks for this many white modules on each side.


def qr_code(text: str, title: str, caption: str = "") -> QrCode:
    """Raises a ValueError that says why, if no code can be made that a tablet would read."""
    return QrCode(title, caption, *_size_and_path(text))


@lru_cache(8)
def _size_and_path(text: str) -> tuple[int, str]:
    if len(text) > _MOST_SIGNS:
        raise input_error("link.too_long")
    try:
        import segno  # The site downloads it only when it is needed.
    except ImportError:
        raise input_error("link.no_qr") from None
    # Our codes need only 5.5 bits a sign, if they are a segment apart from the address.
    segments = [part for part in re.split("(?<=#)", text, maxsplit=1) if part]
    try:
        symbol = segno.make_qr(segments)  # type: ignore[arg-type]
    except segno.DataOverflowError:
        raise input_error("link.too_long") from None
    if int(symbol.version) > LARGEST_VERSION:
        raise input_error("link.too_long")
    runs = (
        f"M{run.start() + _MARGIN} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(symbol.matrix, _MARGIN)
        for run in re.finditer(b"\x01+", row)
    )
    return len(symbol.matrix) + 2 * _MARGIN, "".join(runs)
