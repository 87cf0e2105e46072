"""Reads a chat exported as JSON. Each service has its own layout, so every text is searched."""

from collections import defaultdict
from collections.abc import Iterator

from brandeln_nb.classroom.report.documents import Document, Submission, shortened, unix_newlines

# Exports name a message's sender under these keys. The most readable name comes first.
_SENDER_KEYS = ("user_profile", "sender_name", "sender", "from", "author", "creator", "user")
_NAME_KEYS = ("real_name", "displayName", "display_name", "name", "username", "user")


def read_chat(name: str, export: object) -> list[Submission]:
    """Groups the messages by sender, since a pupil may say hello first and send the code later."""
    by_sender: dict[str, list[Document]] = defaultdict(list)
    others: list[str] = []
    for n, (sender, texts) in enumerate(_messages(export, others), 1):
        by_sender[sender].append(Document(f"{name} [{n}: {sender}]", _joined(texts)))
    submissions = [Submission(f"{name} [{sender}]", theirs) for sender, theirs in by_sender.items()]
    return [
        *submissions,
        Submission(name, [Document(name, _joined(others))], has_attachments=bool(submissions)),
    ]


def _joined(texts: list[str]) -> str:
    return unix_newlines(", ".join(texts))


def _messages(value: object, texts: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Yields each message's sender and texts. Text outside any message is added to `texts`."""
    if isinstance(value, str):
        texts.append(value)
    elif isinstance(value, list):
        for each in value:
            yield from _messages(each, texts)
    elif isinstance(value, dict):
        sender = _name_in(value, _SENDER_KEYS)
        own: list[str] = [] if sender else texts
        parts = (each for key, each in value.items() if not (sender and key in _SENDER_KEYS))
        nested = [message for each in parts for message in _messages(each, own)]
        if sender:
            yield sender, own
        yield from nested


def _name_in(value: object, keys: tuple[str, ...]) -> str:
    if isinstance(value, dict):
        return next(filter(None, (_name_in(value.get(key), _NAME_KEYS) for key in keys)), "")
    return shortened(value) if isinstance(value, str) else ""
