"""`play`, and the lobby that it opens when no game is named."""

from collections.abc import Sequence
from functools import partial

from cardcrawl.art.posters import Poster
from cardcrawl.art.scene import Illustrated
from cardcrawl.core.errors import quoted
from cardcrawl.core.game import Game, Start
from cardcrawl.core.rules import Bot, Rules
from cardcrawl.practice.daily import daily
from cardcrawl.practice.puzzles import Puzzle, has_puzzles
from cardcrawl.store.games import KeptGame, kept
from cardcrawl.store.notes import NOTES
from cardcrawl.store.store import GAME, current_store
from cardcrawl.widgets import markup, parts
from cardcrawl.widgets.keeping.keeper import Gift
from cardcrawl.widgets.panels.record import EXPORT, RecordPage
from cardcrawl.widgets.request import Request, dealt
from cardcrawl.widgets.table.table import Table


def play(
    game: Start | Game | Puzzle | None = None,
    *,
    seed: int | str | None = None,
    seats: Sequence[str | Bot] | None = None,
    coach: bool = True,
) -> Table:
    """A table to show in a notebook, for a game's name, rules, a state, a puzzle or a `Game`.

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
        self._controls.changes.update(
            poster=self._choose,
            games=self._show_shelf,
            daily=self._deal_todays,
            record=self._use_record,
            revisit=self._revisit,
        )
        self._doors, self._record = parts.html("cc-doors"), RecordPage(self._store, request.games)
        shelf = parts.box("cc-lobby", *self._posters.values(), self._doors)
        self.children = (shelf, self._record.widget, *self.children, self._credit)

    def _choose(self, name: str) -> None:
        self._leave_for(self._waiting(name))

    def _deal_todays(self, _: str) -> None:
        """One that was begun or finished comes back as it was left."""
        request = Request(self._store, daily(type(self.game.rules)()), None, None)
        self._leave_for(request.played_before() or request.first)

    def _use_record(self, button: str) -> None:
        self._bridge.reveal("cc-record")
        self._record.use(button, self.game.rules, self._controls.layout == "narrow")
        self._bridge.reveal("cc-record .cc-last" if button == "ask" else "cc-record")

    def _refresh_record(self) -> None:
        self._record.refresh(self.game.rules, self._controls.layout == "narrow")

    def _watch(self) -> None:
        def follow() -> None:
            if not self._handling:  # or a drawing is about to come
                self._refresh_record()

        super()._watch()
        self._unwatch.append(self._store.watch(follow, GAME, NOTES))

    def _revisit(self, name: str) -> None:
        self._reopen(name)
        self._draw()
        if self.coach:
            self._controls.show_review(self._presenter.seat)

    def _seat(self, game: KeptGame) -> None:
        super()._seat(game)
        self._record.hide()

    def _give(self, as_file: bool, name: str) -> Gift:
        return self._record.export() if name == EXPORT else super()._give(as_file, name)

    def _waiting(self, name: str) -> KeptGame:
        if name == self.game.rules.name and not self._kept.is_puzzle:
            return self._kept
        return self._request.waiting(name) or kept(self._store, dealt(name))

    def _show_shelf(self, _: str) -> None:
        self._bridge.reveal("cc-lobby")

    def _tools(self) -> list[str]:
        games = markup.button("Games", "cc-cramped", "Choose another game", input="games")
        return [games, *super()._tools()]

    def _draw(self, animate: bool = False, is_click: bool = False) -> None:
        super()._draw(animate, is_click)
        self._refresh_record()
        self._credit.value = markup.tag("span", self.game.rules.credit) + self._problems
        rules, door = self.game.rules, partial(markup.button, css="cc-once")
        is_solo = getattr(type(rules), "players", 1) in (1, None)  # None: one for each deck
        self._doors.value = markup.group(
            "cc-row",
            door("Today's deal", title="The same for everyone", is_on=is_solo, input="daily"),
            door(
                "Puzzles", title="Find the best move", is_on=has_puzzles(rules.name), input="puzzle"
            ),
            door("Record", title="Your finished games", input="record", value="open"),
        )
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
