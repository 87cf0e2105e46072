"""A chat exported as JSON. Each service has its own layout, so every text in it is searched."""

from collections import defaultdict
from collections.abc import Iterator

from brandeln_nb.classroom.report.documents import Document, Parcel, lines, shortened

# The keys under which exports name a message's sender, the most telling first.
_SENDERS = ("user_profile", "sender_name", "sender", "from", "author", "creator", "user")
_NAMES = ("real_name", "displayName", "display_name", "name", "username", "user")


def read_chat(name: str, export: object) -> list[Parcel]:
    """A parcel for each sender, since a pupil may say hello first and send the code later."""
    by_sender: dict[str, list[Document]] = defaultdict(list)
    others: list[str] = []
    for n, (sender, texts) in enumerate(_messages(export, others), 1):
        by_sender[sender].append(Document(f"{name} [{n}: {sender}]", _joined(texts)))
    parcels = [Parcel(f"{name} [{sender}]", theirs) for sender, theirs in by_sender.items()]
    return [*parcels, Parcel(name, [Document(name, _joined(others))], enclosures=bool(parcels))]


def _joined(texts: list[str]) -> str:
    return lines(", ".join(texts))


def _messages(value: object, texts: list[str]) -> Iterator[tuple[str, list[str]]]:
    """What belongs to no message is added to `texts`."""
    if isinstance(value, str):
        texts.append(value)
    elif isinstance(value, list):
        for each in value:
            yield from _messages(each, texts)
    elif isinstance(value, dict):
        sender = _named(value, _SENDERS)
        own: list[str] = [] if sender else texts
        parts = (each for key, each in value.items() if not (sender and key in _SENDERS))
        within = [message for each in parts for message in _messages(each, own)]
        if sender:
            yield sender, own
        yield from within


def _named(value: object, keys: tuple[str, ...]) -> str:
    if isinstance(value, dict):
        return next(filter(None, (_named(value.get(key), _NAMES) for key in keys)), "")
    return shortened(value) if isinstance(value, str) else ""
