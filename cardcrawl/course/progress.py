"""A student's work, as one code and as a file that holds that code."""

import json
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Final

from cardcrawl.core import loading, saves
from cardcrawl.core.errors import BadSave, CardcrawlError, quoted
from cardcrawl.course.answers import MAX_LENGTH

PREFIX: Final = saves.PROGRESS_PREFIX
FILE_NAME: Final = "my-progress.txt"
FORMAT: Final = 1
MAX_NAME_LENGTH: Final = 60
_MAX_ANSWERS: Final = 500
_KEY: Final = re.compile(r"[0-9]{1,2}\.[0-9]{1,2}")


@dataclass(frozen=True)
class Work:
    """Answers by `lesson.exercise`, and the exercises whose solution came before a right answer."""

    name: str = ""
    answers: Mapping[str, str] = field(default_factory=dict)
    peeked: frozenset[str] = frozenset()

    def code(self) -> str:
        document = [FORMAT, self.name, dict(sorted(self.answers.items())), sorted(self.peeked)]
        return saves.packed(json.dumps(document, separators=(",", ":")), PREFIX)

    def named(self, name: str) -> "Work":
        name = " ".join(name.split())
        if len(name) > MAX_NAME_LENGTH or re.search("[\0-\x1f\x7f\ud800-\udfff]", name):
            raise CardcrawlError(f"A name is plain text of at most {MAX_NAME_LENGTH} characters.")
        return replace(self, name=name)


def read(code: str) -> Work:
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
            return Work("", answers, frozenset(peeked)).named(name)
    raise BadSave("That code was edited: it does not hold a student's answers.")


class Store:
    """Keeps the work in a file, which all the lessons in a folder share.

    If the file cannot be read or written it is left alone, the work stays in memory, and
    `trouble` says why.
    """

    def __init__(self, path: Path) -> None:
        self._path, self._work, self.trouble = path, Work(), ""

    @property
    def work(self) -> Work:
        if not self.trouble and os.path.lexists(self._path):
            try:
                self._work = read(loading.read_file(str(self._path)))
            except CardcrawlError as error:
                self._give_up(error)
        return self._work

    def update(self, change: Callable[[Work], Work]) -> None:
        old = self.work
        self._work = change(old)
        if not self.trouble and self._work != old:
            try:
                saves.write_file(self._path, self._work.code() + "\n")
            except CardcrawlError as error:
                self._give_up(error)

    def _give_up(self, error: CardcrawlError) -> None:
        self.trouble = f"{FILE_NAME} cannot be used, so copy your code before you leave. {error}"
