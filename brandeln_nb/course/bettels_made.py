"""How often Bettel is made with each number of points. This command measures it again:

    python -m brandeln_nb.course.bettels_made

The hands are random, and the learned weights play them out with the cards hidden.
"""

import json
import zlib
from collections import Counter
from functools import cache
from pathlib import Path

from brandeln_nb.coach.bettel_points import points
from brandeln_nb.players.bettel.play import PublicFacts
from brandeln_nb.players.sampling import playout
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.seats import SEATS

DATA = Path(__file__).with_suffix(".json")
DEALS = 25_000  # Each seat begs once in each deal.


@cache
def stored() -> dict[str, list[int]]:
    """Holds the lists "tried" and "made", whose index is the points, and the "fingerprint"."""
    data: dict[str, list[int]] = json.loads(DATA.read_text("utf-8"))
    return data


def share_made(band: range) -> float:
    made, tried = (sum(stored()[name][band.start : band.stop]) for name in ("made", "tried"))
    return made / tried


def measure(deals: int) -> dict[str, list[int]]:
    tried, made = Counter[int](), Counter[int]()
    for n in range(deals):
        hands = Game.deal(f"bettels made/{n}").hands
        for seat in SEATS:
            count = points(hands[seat])
            tried[count] += 1
            made[count] += playout.bettel(PublicFacts(), seat, hands)
    counts = range(max(tried) + 1)
    return {"tried": [tried[n] for n in counts], "made": [made[n] for n in counts]}


def fingerprint() -> list[int]:
    """Checksums a short run. It is saved with the figures, to show when they are stale."""
    return [zlib.crc32(json.dumps(measure(200)).encode())]


if __name__ == "__main__":
    DATA.write_text(json.dumps(measure(DEALS) | {"fingerprint": fingerprint()}) + "\n", "utf-8")
