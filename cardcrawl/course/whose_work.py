"""Whose answers these are, when a name is typed at a computer that several students share.

Another name is another student, until they say otherwise. That loses nothing, and what is still in
doubt becomes a question, which must be answered before a code is handed out.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from cardcrawl.core.errors import CardcrawlError
from cardcrawl.core.wording import listed
from cardcrawl.course.progress import StudentWork
from cardcrawl.course.workbook import Workbook
from cardcrawl.store.records import checked_name, same_name
from cardcrawl.store.store import GAME


class NameQuestion(NamedTuple):
    text: str
    yes: str
    no: str
    settle: Callable[[bool], None]


def take_name(book: Workbook, typed: str) -> None:
    store, name, here = book.store, checked_name(typed), book.refresh()
    if not name:
        return
    is_new = not any(same_name(name, other) for other in store.others())
    has_work = not here.is_blank or bool(store.records(GAME))
    # With no work to lose, a mended name takes along the numbers that are on the screen.
    is_surely_theirs = is_new and (
        not has_work if here.name else here.is_blank or not store.has_restored
    )
    if same_name(name, here.name) or is_surely_theirs:
        store.rename(here.name, name)
        return
    # A name that is typed twice over is still in doubt against the first.
    before = here.name if has_work else book.former_name
    strays = [] if has_work else book.strays
    store.turn_to(name)
    book.add_strays(strays)
    if before is not None and (is_new or not before):
        book.doubt(before)


def question(book: Workbook) -> NameQuestion | None:
    name, old = book.store.owner, book.former_name
    if old:
        text = f"Rename {old} to {name}, or is {name} a new student? {old}'s work is put aside."
        return NameQuestion(
            text, f"I am {old}: rename me", "I am a new student", partial(_join, book)
        )
    if old is not None:
        text = f"There is work here that has no name. Is it {name}'s?"
        return NameQuestion(text, "Yes, it is all mine", "No, put it aside", partial(_join, book))
    for stray in book.strays[:1]:
        keys = listed(sorted({*stray.done.answers, *stray.done.peeked}))
        whose = stray.done.name or "no name"
        text = f"Just before the name changed, work on {keys} was kept under {whose}. Was it yours?"
        return NameQuestion(text, "Yes, move it to me", "No, leave it", book.settle_stray)
    return None


def settled(book: Workbook, where: str = "in the box of progress()") -> StudentWork:
    """The work to hand in. While a question is open, it may lack all of the student's answers."""
    work = book.refresh()
    if question(book):
        raise CardcrawlError(f"First answer the question {where}, so that the code is right.")
    return work


def _join(book: Workbook, is_same: bool) -> None:
    old = book.former_name
    book.doubt(None)
    if is_same and old is not None:
        book.store.rename(old, book.store.owner)
