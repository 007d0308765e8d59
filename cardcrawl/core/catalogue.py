"""The games that can be asked for by name: built in, installed, or passed by the caller."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, Final, NamedTuple

from cardcrawl.core.errors import CardcrawlError, quoted, unknown
from cardcrawl.core.rules import Rules
from cardcrawl.core.state import State

ENTRY_POINTS: Final = "cardcrawl.games"
BUILT_IN: Final[dict[str, type[Rules]]] = {}
"""`cardcrawl.games` fills this in."""


class _Installed(NamedTuple):
    games: dict[str, type[Rules]]
    entries: dict[str, type[Rules]]  # by the names of their entry points, which may differ
    problems: list[str]


class Catalogue(Mapping[str, type[Rules]]):
    """Rules classes by name. Installed games are imported only if the others do not suffice."""

    def __init__(self, own: Iterable[type[Rules]] = ()) -> None:
        kinds = list(own) if isinstance(own, Iterable) else None
        if kinds is None or not all(map(_is_game, kinds)):
            raise CardcrawlError(f"games must be a list of Rules classes, not {quoted(own)}.")
        self._known = BUILT_IN | {kind.name: kind for kind in kinds}

    def __getitem__(self, name: str) -> type[Rules]:
        return self._known.get(name) or self._installed.games[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._known | self._installed.games)

    def __len__(self) -> int:
        return len([*iter(self)])

    @property
    def problems(self) -> list[str]:
        """A sentence for each installed game that is broken, and so is left out."""
        return self._installed.problems

    def named(self, name: str) -> Rules:
        """A game with its default options. Its title or its entry point will do for its name."""
        kind = self._known.get(key := _key(name)) or self._installed.entries.get(key)
        if kind is None:
            raise self.lacks(name)
        return kind()

    def lacks(self, name: str) -> CardcrawlError:
        return CardcrawlError(" ".join([str(unknown("game", name, self)), *self.problems]))

    @cached_property
    def _installed(self) -> _Installed:
        from importlib.metadata import entry_points  # slow to import

        found = _Installed({}, {}, [])
        for entry in sorted(entry_points(group=ENTRY_POINTS), key=lambda it: (it.name, it.value)):
            try:
                kind = _playable(entry.load())
                if (BUILT_IN | found.games).setdefault(kind.name, kind) is not kind:
                    raise CardcrawlError(f"Another game is called {quoted(kind.name)}.")
            except (Exception, SystemExit) as error:
                found.problems.append(
                    f"The installed game {quoted(entry.name)} ({entry.value}) is left out. "
                    f"{type(error).__name__}: {str(error)[:300]}"
                )
            else:
                found.games[kind.name] = found.entries[_key(kind.name)] = kind
                for other_name in entry.name, kind.title:
                    found.entries.setdefault(_key(other_name), kind)
        return found


def _key(name: str) -> str:
    return "-".join(name[:80].lower().replace("_", " ").split()).removeprefix("the-")


def _is_game(kind: object) -> bool:
    return isinstance(kind, type) and issubclass(kind, Rules)


def _playable(kind: Any) -> type[Rules]:
    if not _is_game(kind):
        raise CardcrawlError(f"{quoted(kind)} is not a subclass of cardcrawl.Rules.")
    if not isinstance(kind().start(), State):
        raise CardcrawlError("Its start() gives no state.")
    game: type[Rules] = kind
    return game
