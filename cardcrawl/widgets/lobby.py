"""`play`, and the lobby that it opens when no game is named."""

from collections.abc import Sequence
from functools import partial

import ipywidgets as w

from cardcrawl.art.posters import Poster
from cardcrawl.art.scene import Illustrated
from cardcrawl.core.errors import CardcrawlError
from cardcrawl.core.game import HUMAN, Game, Start, first_state
from cardcrawl.core.luck import Seed
from cardcrawl.core.rules import Bot, Rules
from cardcrawl.games import GAMES
from cardcrawl.widgets import markup, parts
from cardcrawl.widgets.option_fields import usual_bot
from cardcrawl.widgets.table import Table


def play(
    game: Start | Game | None = None,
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
    """A table with the games on a shelf above it. One that you leave waits for you."""

    def __init__(self, game: Game, coach: bool) -> None:
        self._left: dict[str, Game] = {}
        self._posters = {name: self._poster(kind) for name, kind in GAMES.items()}
        self._credit = parts.html("cc-small")
        super().__init__(game, coach)
        shelf = parts.box("cc-lobby", *self._posters.values())
        self.children = (shelf, *self.children, self._credit)

    def _poster(self, kind: type[Rules]) -> w.Box:
        about = parts.html("")
        about.value = _bill(kind)
        choose = partial(self._handle, partial(self._turn_to, kind.name))
        return parts.box("cc-poster", about, parts.button(f"Play {kind.title}", choose, "cc-once"))

    def _turn_to(self, name: str) -> None:
        self._left[self.game.rules.name] = self.game
        self._start(self._left.get(name) or _new_game(name))

    def _draw(self, animate: bool = False) -> None:
        super()._draw(animate)
        self._credit.value = markup.tag("span", self.game.rules.credit)
        for name, poster in self._posters.items():
            parts.set_class(poster, "cc-open", name == self.game.rules.name)


def _bill(kind: type[Rules]) -> str:
    """A poster's picture and words."""
    drawn = kind if issubclass(kind, Illustrated) else Illustrated
    poster = drawn.poster or Poster.plain(kind.name)
    return markup.tinted(
        poster.colour,
        markup.picture(poster.picture(drawn.emblem), "")
        + markup.tag("div", kind.title, "cc-title")
        + markup.tag("div", kind.blurb, "cc-blurb")
        + markup.facts(poster.facts),
    )


def _new_game(
    start: Start, seed: Seed | None = None, seats: Sequence[str | Bot] | None = None
) -> Game:
    state = first_state(start)
    if seats is None:
        seats = [HUMAN] + [usual_bot(state.rules)] * (state.rules.players - 1)
    return Game(state, seed, seats)
