"""How the time to read a study, and to style a note, grows with ten times the text.

python -m tests.benchmarks.study
"""

import time
from collections.abc import Callable
from contextlib import suppress

from brandeln_nb import Study
from brandeln_nb.i18n import Translator
from brandeln_nb.study.markup import spans
from tests.benchmarks.engine import processor
from tests.study.trees import grown

SEED = '[Seed "study"]\n'
# Each makes a text of about n times 100 signs.
TEXTS: dict[str, Callable[[int], str]] = {
    "moves and notes": lambda n: grown(n, "Draw trumps with [%card JH] first.").text,
    "notes on one move": lambda n: SEED + "{a}\n" * 25 * n,
    "escapes": lambda n: SEED + "{" + "\\} " * 20 * n + "}",
    "tags": lambda n: SEED + "".join(f'[T{i:06} "a"]\n' for i in range(5 * n)),
    "open braces": lambda n: SEED + "{" * 100 * n,
    "open tag": lambda n: "[Title “" + "” " * 20 * n,
}
NOTES = {"stars": "*a **b ", "backticks": "`a\n", "commands": "[%card JH] [%suit "}


def read(text: str) -> None:
    with suppress(ValueError):
        Study.from_text(text)


def seconds(work: Callable[[str], object], text: str) -> float:
    """The best of five, in CPU time."""
    spent = []
    for _ in range(5):
        start = time.process_time()
        work(text)
        spent.append(time.process_time() - start)
    return min(spent)


def compare(name: str, work: Callable[[str], object], small: str, large: str) -> None:
    short, long = seconds(work, small), seconds(work, large)
    print(
        f"{name:26} {len(small):7,} signs {short * 1000:6.1f} ms   "
        f"{len(large) / len(small):4.1f} times the text takes {long / short:4.1f} times as long"
    )


def main() -> None:
    print(processor())
    for name, make in TEXTS.items():
        compare(f"Reading {name}", read, make(990), make(9900))
    for name, piece in NOTES.items():
        compare(f"Styling {name}", lambda n: spans(n, Translator()), piece * 3000, piece * 30_000)


if __name__ == "__main__":
    main()
