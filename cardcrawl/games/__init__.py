"""The built-in games, listed by name."""

import os
import warnings
from collections.abc import Iterable
from typing import Final

from cardcrawl.core.catalogue import BUILT_IN, Catalogue
from cardcrawl.core.game import Game
from cardcrawl.core.loading import Seats, absent_bots_notice, load_source
from cardcrawl.core.rules import Rules
from cardcrawl.games.dungeon_dealer import DungeonDealer
from cardcrawl.games.lonely_dungeon import LonelyDungeon
from cardcrawl.games.tesselate_crypt import TesselateCrypt
from cardcrawl.games.tower_of_aces import TowerOfAces

_SHELF: Final[list[type[Rules]]] = [LonelyDungeon, DungeonDealer, TowerOfAces, TesselateCrypt]
BUILT_IN.update({kind.name: kind for kind in _SHELF})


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

    `games` lists classes of your own that are not installed. `seats` says who plays
    on, in place of those who sat there; it is how a bot of your own takes its seat again.
    """
    game = load_source(source, Catalogue(games), seats)
    if notice := absent_bots_notice(game):
        warnings.warn(notice, stacklevel=2)
    return game
