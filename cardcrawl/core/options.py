"""A game's options: declared once, for checking, saving and the new-game panel."""

import dataclasses
import inspect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Final

from cardcrawl.core.errors import CardcrawlError, quoted, unknown, whole_number

MAX_NAME_LENGTH: Final = 20


@dataclass(frozen=True)
class Range:
    """A whole number, with notes on some of its values."""

    label: str
    low: int
    high: int
    notes: Mapping[int, str]

    def checked(self, name: str, value: object, players: int) -> int:
        return whole_number(name, value, self.low, self.high)


@dataclass(frozen=True)
class Switch:
    """On or off.

    The new-game panel shows and ticks one `for_parties` when a lone player gets company. It shows
    one `for_old_games` only if the game on the table has it on.
    """

    label: str
    for_parties: bool = False
    for_old_games: bool = False

    def checked(self, name: str, value: object, players: int) -> bool:
        if not isinstance(value, bool):
            raise CardcrawlError(f"{name} must be True or False, not {quoted(value)}.")
        return value


@dataclass(frozen=True)
class Choice:
    """One of a few names."""

    label: str
    choices: Sequence[str]

    def checked(self, name: str, value: object, players: int) -> str:
        return _named(self.label, value, self.choices)


@dataclass(frozen=True)
class PerSeat:
    """For each seat, one of `choices`, which are dealt round by default; or else a short text."""

    label: str
    choices: Sequence[str]

    def default(self, seat: int) -> str:
        return self.choices[seat % len(self.choices)] if self.choices else ""

    def checked(self, name: str, value: object, players: int) -> tuple[str, ...]:
        if value is None or (isinstance(value, list | tuple) and not value):
            return tuple(map(self.default, range(players)))
        if not isinstance(value, list | tuple) or not all(isinstance(v, str) for v in value):
            raise CardcrawlError(f"{name} must be a list of texts, not {quoted(value)}.")
        if len(value) != players:
            raise CardcrawlError(
                f"{name} needs an entry for each of {players} players, but has {len(value)}."
            )
        return tuple(self._entry(text.strip()) for text in value)

    def _entry(self, text: str) -> str:
        if self.choices:
            return _named(self.label, text, self.choices)
        if len(text) > MAX_NAME_LENGTH or not text.isprintable():
            raise CardcrawlError(
                f"A {self.label.lower()} is one line of at most {MAX_NAME_LENGTH} printable "
                f"characters, not {quoted(text)}."
            )
        return text


Option = Range | Switch | Choice | PerSeat


def number(
    default: int, label: str, low: int, high: int, notes: Mapping[int, str] | None = None
) -> Any:
    """Declare a whole-number option, as a field of a rules dataclass.

    >>> import cardcrawl as cc
    >>> @dataclass(frozen=True)
    ... class Quest(cc.LonelyDungeon):
    ...     doors: int = number(3, "Doors", 1, 9)
    >>> Quest(doors=5).doors
    5
    """
    return _field(default, Range(label, low, high, notes or {}))


def switch(default: bool, label: str) -> Any:
    """Declare an option that is on or off.

    >>> import cardcrawl as cc
    >>> @dataclass(frozen=True)
    ... class Quest(cc.LonelyDungeon):
    ...     dark: bool = switch(False, "Play in the dark")
    >>> Quest().dark
    False
    """
    return _field(default, Switch(label))


def choice(label: str, choices: Sequence[str]) -> Any:
    """Declare an option that is one of these names, by default the first.

    >>> import cardcrawl as cc
    >>> @dataclass(frozen=True)
    ... class Quest(cc.LonelyDungeon):
    ...     hero: str = choice("Hero", ["Monk", "Thief"])
    >>> Quest(hero="thief").hero
    'Thief'
    """
    return _field(choices[0], Choice(label, choices))


def per_seat(label: str, choices: Sequence[str] = ()) -> Any:
    """Declare an option with an entry for each seat. It must come after `players`.

    >>> import cardcrawl as cc
    >>> @dataclass(frozen=True)
    ... class Quest(cc.LonelyDungeon):
    ...     heroes: tuple[str, ...] = per_seat("Hero", ["Monk", "Thief"])
    >>> Quest().heroes
    ('Monk',)
    """
    return _field((), PerSeat(label, choices))


def declared(rules: Any) -> dict[str, Option | None]:
    """Each option of a rules class or object, with its kind if it was declared with one."""
    if not dataclasses.is_dataclass(rules):
        return {}
    return _declared(rules if isinstance(rules, type) else type(rules))


@lru_cache(maxsize=256)
def _declared(rules: Any) -> dict[str, Option | None]:
    options: dict[str, Option | None] = {f.name: None for f in dataclasses.fields(rules) if f.init}
    for kind in rules.__mro__:
        for name, field in vars(kind).get("__dataclass_fields__", {}).items():
            if name in options:  # one that is given another default keeps its kind
                options[name] = options[name] or field.metadata.get("option")
    return options


def refuse_idle_options(kind: type) -> None:
    """Options take effect only in a dataclass, and would otherwise be ignored in silence."""
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    defaults = {it.name: it.default for it in fields}
    for name in dir(kind):
        value = inspect.getattr_static(kind, name)
        is_slot = inspect.ismemberdescriptor(value)
        is_other = defaults.get(name, value) not in (value, dataclasses.MISSING) and not is_slot
        if is_other or isinstance(value, dataclasses.Field):
            raise CardcrawlError(
                f"{kind.__name__}.{name} would have no effect. Put @dataclass(frozen=True) above "
                f"the class, and give the option a type, as in {name}: int = ..."
            )


def _field(default: object, option: Option) -> Any:
    return dataclasses.field(default=default, metadata={"option": option})


def _named(label: str, given: object, names: Sequence[str]) -> str:
    for name in names:
        if isinstance(given, str) and name.lower() == given.strip().lower():
            return name
    raise unknown(label.lower(), given, names)
