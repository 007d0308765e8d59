"""The errors that bad input raises, and the checks that several modules share."""

import difflib
import operator
import reprlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import wraps
from typing import ParamSpec, SupportsIndex, TypeVar

_P = ParamSpec("_P")
_R = TypeVar("_R")


class CardcrawlError(ValueError):
    """The `ValueError` for bad input. The message names the cause, and nothing was changed.

    >>> import cardcrawl as cc
    >>> cc.LonelyDungeon(die=1)
    Traceback (most recent call last):
    cardcrawl.core.errors.CardcrawlError: die must be a whole number from 2 to 20, not 1.
    """


class IllegalMove(CardcrawlError):
    """A move or outcome that the rules do not allow in this state.

    >>> import cardcrawl as cc
    >>> cc.Game("lonely-dungeon", seed=7).play("gaze")
    Traceback (most recent call last):
    cardcrawl.core.errors.IllegalMove: There is no crystal ball (joker) on the table.
    """


class UnreadableMove(IllegalMove):
    """Text that is not a move or outcome of this game at all, or is over 500 characters long.

    >>> import cardcrawl as cc
    >>> cc.Game("tower-of-aces", seed=7).play("")
    Traceback (most recent call last):
    cardcrawl.core.errors.UnreadableMove: The move is empty.
    """


class BadSave(CardcrawlError):
    """A save or code that cannot be read or written.

    >>> import cardcrawl as cc
    >>> cc.load(b"")
    Traceback (most recent call last):
    cardcrawl.core.errors.BadSave: The save or code is empty.
    """


class TooLarge(CardcrawlError):
    """A position or request past the stated budget.

    >>> import cardcrawl as cc
    >>> cc.solve("lonely-dungeon", budget=9)  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    cardcrawl.core.errors.TooLarge: This position is too large to solve within the budget...
    """


class _Brief(reprlib.Repr):
    def repr_instance(self, x: object, level: int) -> str:
        """The two ends of a picture in text, such as a game's or a table's, would say nothing."""
        with suppress(Exception):
            if "\n" in repr(x):
                return f"an object of type {type(x).__name__}"
        return super().repr_instance(x, level)


_brief = _Brief()
_brief.maxstring = _brief.maxother = 80


def quoted(value: object) -> str:
    """A repr that is short enough for an error message, whatever the user passed."""
    if isinstance(value, int) and value.bit_length() > 256:
        return "a huge number"
    return _brief.repr(value)


def whole_number(name: str, value: object, low: int, high: int) -> int:
    """`value` as a plain int from `low` to `high`. NumPy integers pass; bools do not."""
    if type(value) is int and low <= value <= high:  # far quicker than the check of a protocol
        return value
    if isinstance(value, SupportsIndex) and not isinstance(value, bool):
        try:
            number = operator.index(value)
        except TypeError:  # arrays claim to be indexes
            pass
        else:
            if low <= number <= high:
                return number
    raise CardcrawlError(
        f"{name} must be a whole number from {low:,} to {high:,}, not {quoted(value)}."
    )


def unknown(kind: str, name: object, known: Iterable[str]) -> CardcrawlError:
    """The error for a name that is not on a list, with the nearest one suggested."""
    names = list(known)
    near = difflib.get_close_matches(name[:80], names, n=1) if isinstance(name, str) else []
    hint = f" Did you mean {near[0]!r}?" if near else ""
    choices = f"Choose from: {', '.join(names)}." if names else "There are none."
    return CardcrawlError(f"Unknown {kind} {quoted(name)}.{hint} {choices}")


def names_unknown_keywords(function: Callable[_P, _R]) -> Callable[_P, _R]:
    """Turns a misspelt keyword into an error that suggests the right one."""
    known = list(function.__kwdefaults__ or ())

    @wraps(function)
    def checked(*args: _P.args, **keywords: _P.kwargs) -> _R:
        for keyword in keywords:
            if keyword not in known:
                raise unknown("keyword", keyword, known)
        return function(*args, **keywords)

    return checked
