"""`play`, and the lobby that it opens when no game is named."""

from collections.abc import Sequence
from functools import partial

from cardcrawl.core.errors import CardcrawlError, unknown
from cardcrawl.core.game import HUMAN, Game, first_state
from cardcrawl.core.luck import Seed
from cardcrawl.core.rules import Bot, Rules
from cardcrawl.core.state import State
from cardcrawl.games import GAMES
from cardcrawl.widgets import markup, parts
from cardcrawl.widgets.table import Table


def play(
    game: str | Rules | State | Game | None = None,
    *,
    seed: Seed | None = None,
    seats: Sequence[str | Bot] | None = None,
    coach: bool = True,
) -> Table:
    """A table to show in a notebook, for a game's name, rules, a state or a `Game`.

    >>> table = play("lonely-dungeon", seed=7)
    >>> table.game.play(table.game.moves()[0])
    >>> table.close()

    With no game, it is the lobby. Without `seats`, seat 0 is yours and bots take the rest.
    `coach=False` hides the hints, the odds and the review.
    """
    if isinstance(game, Game):
        if seed is not None or seats is not None:
            raise CardcrawlError("A Game already has its seed and seats, so play takes neither.")
        return Table(game, coach)
    if game is None:
        return Lobby(_new_game(next(iter(GAMES)), seed, seats), coach)
    return Table(_new_game(game, seed, seats), coach)


class Lobby(Table):
    """A table with the list of games above it. The first is already dealt."""

    def __init__(self, game: Game, coach: bool) -> None:
        super().__init__(game, coach)
        shelf = parts.box("cc-row cc-lobby", *map(self._poster, GAMES.values()))
        self.children = (shelf, *self.children)

    def _poster(self, kind: type[Rules]) -> object:
        about = parts.html("")
        about.value = (
            markup.tag("div", kind.title, "cc-title")
            + markup.tag("div", kind.blurb)
            + markup.tag("div", kind.credit, "cc-small")
        )
        deal = partial(self._handle, lambda: self._start(_new_game(kind.name, None, None)))
        return parts.box("cc-poster", about, parts.button("Deal", deal, "cc-main cc-once"))


def _new_game(
    start: str | Rules | State, seed: Seed | None, seats: Sequence[str | Bot] | None
) -> Game:
    if isinstance(start, str):
        name = "-".join(start.lower().replace("_", " ").split()).removeprefix("the-")
        if name not in GAMES:
            raise unknown("game", start, GAMES)
        start = GAMES[name]()
    state = first_state(start)
    if seats is None:
        bots = state.rules.bots
        opponent = next((name for name in ("expert", "greedy") if name in bots), next(iter(bots)))
        seats = [HUMAN] + [opponent] * (state.rules.players - 1)
    return Game(state, seed, seats)
