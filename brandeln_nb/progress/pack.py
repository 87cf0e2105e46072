"""The pack that a learner last chose. It holds wherever a cell names none."""

from brandeln_nb.i18n.translator import PACKS
from brandeln_nb.progress.record import Record
from brandeln_nb.progress.store import progress_here

PACK = "setting:pack"


def chosen_pack(record: Record) -> str:
    chosen = record.kept[PACK].value if PACK in record.kept else None
    return chosen if chosen in PACKS else PACKS[0]


def pack_here() -> str:
    return chosen_pack(progress_here().read())
