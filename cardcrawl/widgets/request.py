"""What `play` was asked for, and which kept game, if any, answers to it."""

import copy
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from cardcrawl.core.catalogue import BUILT_IN, Catalogue
from cardcrawl.core.errors import CardcrawlError
from cardcrawl.core.game import HUMAN, Game, Start, first_state
from cardcrawl.core.loading import Seats
from cardcrawl.core.rules import Rules
from cardcrawl.core.state import State
from cardcrawl.practice.puzzles import Puzzle, has_puzzles, puzzle_at
from cardcrawl.store.games import GameListing, KeptGame, kept, listings, reopened, replayed
from cardcrawl.store.store import Store
from cardcrawl.widgets.presenter import Presenter

_DEALS: Final = 20


def usual_bot(rules: Rules) -> str:
    return next((n for n in ("expert", "greedy") if n in rules.bots), next(iter(rules.bots)))


def seats_around(state: State, own: int) -> list[str]:
    return [HUMAN if seat == own else usual_bot(state.rules) for seat in range(state.rules.players)]


def dealt(start: Start, seed: int | str | None = None, seats: Seats = None) -> Game:
    """A new game. A random deal that is over before anyone can move is dealt again."""
    state = first_state(start)
    if seats is None:
        seats = seats_around(state, 0)
    for _ in range(_DEALS):
        game = Game(state, seed, seats)
        if seed is not None or not game.state.is_over or HUMAN not in game.seats:
            break
    return game


class Request:
    """A seed, a state or a `Game` is shown as it is. Anything else resumes the latest such game."""

    def __init__(
        self,
        store: Store,
        start: Start | Game | Puzzle | None,
        seed: int | str | None,
        seats: Seats,
    ) -> None:
        self.store = store
        self._ours: dict[str, bool] = {}
        if isinstance(start, Puzzle):
            seats = seats or seats_around(start.state, start.view.seat)
            start = start.state
        self._is_for_any_game = start is None and seats is None
        self._is_by_name = isinstance(start, str) and seats is None
        self._resumes = seed is None and not isinstance(start, Game | State)
        self._has_seed = seed is not None or isinstance(start, Game)
        if not isinstance(start, Game):
            start = dealt(next(iter(BUILT_IN)) if start is None else start, seed, seats)
        elif seed is not None or seats is not None:
            raise CardcrawlError("A Game already has its seed and seats, so play takes neither.")
        self._asked = copy.copy(start)
        self.first = kept(store, start)
        self.first.is_puzzle = start.start != start.rules.start()
        self.first.seed_was_asked |= seed is not None
        self.games = Catalogue([type(start.rules)])

    def afresh(self) -> KeptGame:
        """What was asked for once more, as for the next person at this computer."""
        game = self._asked
        game = copy.copy(game) if self._has_seed else dealt(game.start, None, game.seats)
        made = kept(self.store, game)
        made.is_puzzle, made.seed_was_asked = self.first.is_puzzle, self.first.seed_was_asked
        return made

    def resumed(self) -> KeptGame | None:
        """The game to show in place of a new deal. Only the lobby comes back to an ending."""
        found = self._latest(self._fits) if self._resumes else None
        return self._opened(found) if found and (self._is_for_any_game or not found.over) else None

    def waiting(self, name: str) -> KeptGame | None:
        """The latest game behind a poster."""
        found = self._latest(lambda it: it.name == name and not it.puzzle)
        return self._opened(found) if found else None

    def played_before(self) -> KeptGame | None:
        """The latest game with the start and the seed that were asked for."""
        found = self._latest(self._fits)
        return self._opened(found) if found else None

    def unfinished(self) -> GameListing | None:
        """The game to offer, beside one that is shown as it was asked for."""
        found = None if self._resumes else self._latest(self._fits)
        return found if found and found.moves and not found.over else None

    def reopen(self, listing: GameListing) -> KeptGame:
        """Bots of the user's own take their seats again, if this request brought them."""
        seats = self._asked.seats if listing.setup == self.first.setup else None
        return reopened(self.store, listing, self.games, seats)

    def _fits(self, listing: GameListing) -> bool:
        if self._resumes and self._is_for_any_game:
            return listing.name in self.games and (not listing.puzzle or self._is_ours(listing))
        if self._resumes and self._is_by_name:
            return listing.name == self._asked.rules.name and not listing.puzzle
        has_same_luck = not self._has_seed or listing.seed == self._asked.seed
        return listing.setup == self.first.setup and has_same_luck

    def _is_ours(self, puzzle: GameListing) -> bool:
        """Whether the Puzzles button offers it. Any other position belongs to its cell."""
        if puzzle.setup not in self._ours:
            self._ours[puzzle.setup] = False
            with suppress(CardcrawlError):
                start = has_puzzles(puzzle.name) and replayed(puzzle, self.games).start
                self._ours[puzzle.setup] = bool(start and puzzle_at(start))
        return self._ours[puzzle.setup]

    def _latest(self, fits: Callable[[GameListing], bool]) -> GameListing | None:
        return next(filter(fits, listings(self.store)), None)

    def _opened(self, listing: GameListing) -> KeptGame | None:
        try:
            opened = self.reopen(listing)
            Presenter(opened.game).scene(False, frozenset())  # or no table could open again
            return opened
        except Exception as error:  # the rules may be the user's own, and changed since
            self.store.tell(f"A kept game of {listing.title[:80]} was set aside. {error}")
            return None
