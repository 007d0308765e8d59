"""Answers given under a restored name, which at a shared computer may be the next student's."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, Final, NamedTuple

from cardcrawl.core.errors import CardcrawlError
from cardcrawl.course import progress
from cardcrawl.course.progress import StudentWork

_FIELD: Final = "strays"


class Visit(NamedTuple):
    """The work as it was restored, and what one kernel then did, on its own."""

    before: StudentWork
    done: StudentWork

    def undone(self, work: StudentWork) -> StudentWork:
        """The work without this visit. Whatever else it has gained stays."""
        before, done = self
        answers = dict(work.answers)
        for key, given in done.answers.items():
            earlier = before.answers.get(key, ())
            since = [it for it in answers.pop(key, ()) if it not in (*earlier, *given)]
            if earlier or since:
                answers[key] = [*earlier, *since]
        return replace(work, answers=answers, peeked=work.peeked - (done.peeked - before.peeked))


def written(visits: Sequence[Visit]) -> dict[str, Any]:
    """Their part of a record's body."""
    return {_FIELD: [[part.code() for part in it] for it in visits]} if visits else {}


def read(body: Mapping[str, Any]) -> Iterator[Visit]:
    pairs = body.get(_FIELD)
    for pair in pairs if isinstance(pairs, list) else ():
        match pair:
            case [str(before), str(done)]:
                with suppress(CardcrawlError):
                    yield Visit(progress.read(before), progress.read(done))
