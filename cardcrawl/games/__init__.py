"""The built-in games, listed by name."""

import os
import warnings
from collections.abc import Iterable, Mapping
from typing import Final

from cardcrawl.core.errors import CardcrawlError, quoted
from cardcrawl.core.game import Game
from cardcrawl.core.loading import Seats, absent_bots_notice, load_source
from cardcrawl.core.rules import BUILT_IN, Rules
from cardcrawl.games.dungeon_dealer.rules import DungeonDealer
from cardcrawl.games.lonely_dungeon.rules import LonelyDungeon
from cardcrawl.games.tesselate_crypt import TesselateCrypt
from cardcrawl.games.tower_of_aces.rules import TowerOfAces

_SHELF: Final[list[type[Rules]]] = [
    LonelyDungeon,
    DungeonDealer,
    TowerOfAces,
    TesselateCrypt,
]
GAMES: Final[Mapping[str, type[Rules]]] = {kind.name: kind for kind in _SHELF}
BUILT_IN.update(GAMES)


def catalogue(extra: Iterable[type[Rules]] = ()) -> dict[str, type[Rules]]:
    """The built-in games and a user's own, by name."""
    kinds = list(extra) if isinstance(extra, Iterable) else None
    if kinds is None or not all(isinstance(k, type) and issubclass(k, Rules) for k in kinds):
        raise CardcrawlError(f"games must be a list of Rules classes, not {quoted(extra)}.")
    return {**GAMES, **{kind.name: kind for kind in kinds}}


def load(
    source: str | bytes | os.PathLike[str],
    *,
    games: Iterable[type[Rules]] = (),
    seats: Seats = None,
) -> Game:
    """Open a saved game from a file's path, a code, or the content of a save.

    >>> game = Game(LonelyDungeon(), seed=7)
    >>> load(game.code()).state == game.state
    True

    `games` lists rules classes of your own that the save may name. `seats` says who plays
    on, in place of those who sat there; it is how a bot of your own takes its seat again.
    """
    game = load_source(source, catalogue(games), seats)
    if notice := absent_bots_notice(game):
        warnings.warn(notice, stacklevel=2)
    return game
