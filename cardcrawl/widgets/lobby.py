"""`play`, and the lobby that it opens when no game is named."""

from collections.abc import Sequence

from cardcrawl.art.posters import Poster
from cardcrawl.art.scene import Illustrated
from cardcrawl.core.errors import quoted
from cardcrawl.core.game import Game, Start
from cardcrawl.core.luck import Seed
from cardcrawl.core.rules import Bot, Rules
from cardcrawl.store.games import KeptGame, kept
from cardcrawl.store.store import current_store
from cardcrawl.widgets import markup, parts
from cardcrawl.widgets.request import Request, dealt
from cardcrawl.widgets.table.table import Table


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

    With no game, it is the lobby. Every move is kept, and without a seed, a state or a `Game`
    the table comes back to the game where it was left. Without `seats`, seat 0 is yours and
    bots take the rest. `coach=False` hides the hints, the odds and the review.
    """
    store = current_store()
    with store.lock:
        store.sync()
        return (Lobby if game is None else Table)(Request(store, game, seed, seats), coach)


class Lobby(Table):
    """A table with the games on a shelf. One that you leave waits for you."""

    def _build(self, request: Request) -> None:
        super()._build(request)
        self._posters, problems = {}, [*request.games.problems]
        for name, kind in request.games.items():
            try:
                bill = _bill(kind)
            except Exception as error:  # an installed game's
                problems.append(f"The poster of {quoted(name)} is left out. {quoted(error)}")
            else:
                self._posters[name] = parts.html("cc-poster")
                self._posters[name].value = bill
        self._problems = "".join(markup.tag("div", problem) for problem in problems)
        self._credit = parts.html("cc-small cc-credit")
        self._controls.changes.update(poster=self._choose, games=self._show_shelf)
        shelf = parts.box("cc-lobby", *self._posters.values())
        self.children = (shelf, *self.children, self._credit)

    def _choose(self, name: str) -> None:
        left, chosen = self._kept, self._waiting(name)
        if left.record is None and chosen is not left:  # or this deal would not wait
            left.keep()
        self._turn_to(chosen)

    def _waiting(self, name: str) -> KeptGame:
        if name == self.game.rules.name:
            return self._kept
        return self._request.waiting(name) or kept(self._store, dealt(name))

    def _show_shelf(self, _: str) -> None:
        self._bridge.reveal("cc-lobby")

    def _tools(self) -> list[str]:
        games = markup.button("Games", "cc-cramped", "Choose another game", input="games")
        return [games, *super()._tools()]

    def _draw(self, animate: bool = False) -> None:
        super()._draw(animate)
        self._credit.value = markup.tag("span", self.game.rules.credit) + self._problems
        for name, poster in self._posters.items():
            parts.set_class(poster, "cc-open", name == self.game.rules.name)


def _bill(kind: type[Rules]) -> str:
    """A poster's picture and words, under the button that chooses it."""
    drawn = kind if issubclass(kind, Illustrated) else Illustrated
    poster = drawn.poster or Poster.plain(kind.name)
    return markup.tinted(
        poster.colour,
        markup.picture(poster.picture(drawn.emblem), "")
        + markup.tag("div", kind.title, "cc-title")
        + markup.tag("div", kind.blurb, "cc-blurb")
        + markup.facts(poster.facts),
    ) + markup.button(f"Play {kind.title}", "cc-once", input="poster", value=kind.name)
