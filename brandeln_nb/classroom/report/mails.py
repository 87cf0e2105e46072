"""Reads mails and mailboxes."""

import email
import email.policy
import re
from collections.abc import Iterator
from email.message import EmailMessage
from typing import Any

from brandeln_nb.classroom.report.documents import (
    Document,
    Submission,
    shortened,
    unix_newlines,
    unreadable,
    without_markup,
)
from brandeln_nb.exercises.files import decode

Files = list[tuple[str, bytes]]

_MAILBOX = re.compile(rb"\s*From .*\n(?:[\w-]+:.*\n(?:[ \t].*\n)*+)*?(?i:From|Subject|Date):")
_MAIL_SEPARATOR = re.compile(rb"^\n?From .*\n?", re.MULTILINE)


def is_mailbox(data: bytes) -> bool:
    """Recognises a mailbox by its content, since Thunderbird's files have no suffix."""
    return bool(_MAILBOX.match(data))


def mails_in(data: bytes) -> list[bytes]:
    """Splits a mailbox at its "From " lines. The `mailbox` module reads only from a path."""
    return _MAIL_SEPARATOR.split(data.lstrip())[1:]


def read_mail(file: str, n: int | None, data: bytes) -> tuple[Submission, Files]:
    """Returns the mail's subject and texts under its sender's name, and its other attachments."""
    name = f"{file} [{n}]" if n else file
    try:
        message = email.message_from_bytes(data, policy=email.policy.default)
        if sender := shortened(str(message.get("From", ""))):
            name = f"{file} [{n}: {sender}]" if n else f"{file} [{sender}]"
        return _contents(name, message)
    except Exception:  # A broken mail raises anything from LookupError to RecursionError.
        return Submission(name, error=unreadable(name)), []


def _contents(name: str, message: EmailMessage) -> tuple[Submission, Files]:
    documents, attached, has_pictures = [], [], False
    for n, part in enumerate(_parts(message), 1):
        file, kind = shortened(part.get_filename() or ""), part.get_content_maintype()
        if kind == "image":
            has_pictures = True
        elif part.get_content_type() == "message/rfc822":
            attached.append((f"{name} [{n}].eml", part.get_content().as_bytes()))
        elif kind == "text" and not file:
            part.set_param("charset", part.get_content_charset("utf-8"))
            text = unix_newlines(part.get_content())
            is_html = part.get_content_subtype() == "html"
            documents.append(Document(name, without_markup(name, text) if is_html else text))
        elif "signature" not in part.get_content_subtype():
            content: Any = part.get_payload(decode=True) or b""
            if file.lower().endswith(".txt"):
                documents.append(Document(f"{name} [{file}]", unix_newlines(decode(content))))
            else:
                attached.append((f"{name}/{file or n}", content))
    documents.append(Document(name, str(message.get("Subject", ""))))
    return Submission(name, documents, has_pictures, has_attachments=bool(attached)), attached


def _parts(message: Any) -> Iterator[EmailMessage]:
    """Yields the parts. Unlike `walk`, it keeps a forwarded mail whole, with its own sender."""
    if message.is_multipart() and message.get_content_maintype() == "multipart":
        for part in message.iter_parts():
            yield from _parts(part)
    else:
        yield message
