"""A student's work, and the code that holds it."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final

from cardcrawl.core import loading, saves
from cardcrawl.core.errors import BadSave, quoted
from cardcrawl.course.answers import MAX_LENGTH
from cardcrawl.store.records import checked_name

PREFIX: Final = saves.PROGRESS_PREFIX
FORMAT: Final = 1
_MAX_ANSWERS: Final = 500
_KEY: Final = re.compile(r"[0-9]{1,2}\.[0-9]{1,2}")


@dataclass(frozen=True)
class StudentWork:
    """Answers by `lesson.exercise`, and the exercises whose solution came before a right answer."""

    name: str = ""
    answers: Mapping[str, str] = field(default_factory=dict)
    peeked: frozenset[str] = frozenset()

    def code(self) -> str:
        document = [FORMAT, self.name, dict(sorted(self.answers.items())), sorted(self.peeked)]
        return saves.packed(json.dumps(document, separators=(",", ":")), PREFIX)


def read(code: str) -> StudentWork:
    """The work in a code. It comes from outside, so every part is checked."""
    if loading.is_code(code):
        raise BadSave("That is a game's code, which a table loads. A progress code is different.")
    if not loading.is_code(code, PREFIX):
        raise BadSave(f"A progress code starts with {PREFIX!r}, unlike {quoted(code.strip())}.")
    match loading.parsed(loading.unpacked(code, PREFIX)):
        case [int(version), *_] if version > FORMAT:
            raise BadSave("That code is from a newer cardcrawl. Upgrade to read it.")
        case [1, str(name), dict(answers), list(peeked)] if (
            max(len(answers), len(peeked)) <= _MAX_ANSWERS
            and all(isinstance(key, str) and _KEY.fullmatch(key) for key in [*answers, *peeked])
            and all(isinstance(a, str) and a.isprintable() for a in answers.values())
            and all(len(answer) <= MAX_LENGTH for answer in answers.values())
        ):
            return StudentWork(checked_name(name), answers, frozenset(peeked))
    raise BadSave("That code was edited: it does not hold a student's answers.")
