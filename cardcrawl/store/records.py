"""The store's unit: a text that never changes, and that says which others it replaces.

A kernel writes a *line* of records, counted from 1. Each record lists the last count of every
line that it was built on. So a copy can only be replaced by work that took it into account,
whatever the clocks say, and two that knew nothing of each other are both kept.
"""

import hashlib
import json
import re
from collections.abc import Mapping
from typing import Any, Final, NamedTuple

from cardcrawl.core import loading
from cardcrawl.core.errors import BadSave, CardcrawlError

FORMAT: Final = 1
MAX_BYTES: Final = 1_000_000
MAX_NAME_LENGTH: Final = 60
_MAX_NUMBER: Final = 2**53


class NewerRecord(BadSave):
    """A record that a later release wrote. It is left where it is, for that release."""


class Version(NamedTuple):
    """A record's place in its line."""

    line: str
    number: int


class StoredRecord(NamedTuple):
    """`name` is a digest of `text`, which holds the other fields. `time` is in milliseconds."""

    name: str
    text: str
    kind: str
    owner: str
    time: int
    version: Version
    seen: Mapping[str, int]
    body: dict[str, Any]

    def builds_on(self, version: Version) -> bool:
        """Whether this is that version, or replaces it."""
        return self.seen.get(version.line, 0) >= version.number


def written(
    kind: str, owner: str, time: int, line: str, seen: Mapping[str, int], body: dict[str, Any]
) -> StoredRecord:
    fields = {"kind": kind, "owner": owner, "time": time, "line": line, "seen": seen, "body": body}
    text = json.dumps({"format": FORMAT, **fields}, separators=(",", ":"))
    if len(text) > MAX_BYTES:
        raise BadSave(f"It is larger than the limit of {MAX_BYTES:,} bytes.")
    return StoredRecord(
        _digest(text), text, kind, owner, time, Version(line, seen[line]), seen, body
    )


def read(name: str, text: str) -> StoredRecord:
    """The record in a file or in the browser. It comes from outside, so every part is checked."""
    match loading.parsed(text) if len(text) <= MAX_BYTES else None:
        case {"format": int(number)} if number > FORMAT:
            raise NewerRecord("The record is from a newer cardcrawl.")
        case {
            "format": 1,
            "kind": str(kind),
            "owner": str(owner),
            "time": int(time),
            "line": str(line),
            "seen": dict(seen),
            "body": dict(body),
        } if (
            name == _digest(text)
            and line in seen
            and all(type(it) is int and 0 < it < _MAX_NUMBER for it in [time, *seen.values()])
        ):
            version = Version(line, seen[line])
            return StoredRecord(name, text, kind, checked_name(owner), time, version, seen, body)
    raise BadSave("The record is damaged.")


def checked_name(name: str) -> str:
    """A person's name, with its spacing made plain. It may be empty."""
    name = " ".join(name.split())
    if len(name) > MAX_NAME_LENGTH or re.search("[\0-\x1f\x7f\ud800-\udfff]", name):
        raise CardcrawlError(f"A name is plain text of at most {MAX_NAME_LENGTH} characters.")
    return name


def same_name(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:20]
