"""The table: one shell for every game. It joins a game in the store to what shows it."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import ipywidgets as w

from cardcrawl.core.errors import CardcrawlError, quoted
from cardcrawl.core.game import Game
from cardcrawl.core.loading import absent_bots_notice
from cardcrawl.core.luck import MANUAL
from cardcrawl.core.wording import counted
from cardcrawl.store.games import KeptGame, kept, listing_named
from cardcrawl.store.records import same_name
from cardcrawl.widgets import cell_outputs, parts
from cardcrawl.widgets.keeping.keeper import Gift, Keeper
from cardcrawl.widgets.pacing import Later, Throttle, running_loop
from cardcrawl.widgets.panels.coach import Coach
from cardcrawl.widgets.panels.forms import gift
from cardcrawl.widgets.panels.occasion import SHARE, PuzzleOccasion, next_puzzle, occasion
from cardcrawl.widgets.panels.review import ReviewPanel
from cardcrawl.widgets.panels.tabs import Panels
from cardcrawl.widgets.presenter import Presenter
from cardcrawl.widgets.request import Request, dealt
from cardcrawl.widgets.table.bridge import Bridge, Input
from cardcrawl.widgets.table.controls import Controls
from cardcrawl.widgets.table.screen import Screen
from cardcrawl.widgets.table.surface import FIRST_FRAME_SECONDS
from cardcrawl.widgets.table.toolbar import buttons


class Table(cell_outputs.Live, w.Box):  # type: ignore[misc]
    """A game to play by mouse, touch or keyboard. `cc.play` makes one.

    `game` is live: moves made on it show here, and assigning another game swaps it in.
    `coach = False` hides the hints, the odds and the review.
    """

    children: tuple[Any, ...]

    def __init__(self, request: Request, coach: bool = True) -> None:
        super().__init__(_dom_classes=["cc-table", "cc-keeps"])
        self._store, self._lock = request.store, request.store.lock
        self._handling = self._is_in_a_page = self._is_touched = False
        self._redraw = Throttle(self._draw)
        self._replay = Later(lambda: self._draw_after(self._presenter.advance))
        self._words = Later(self._write_late)
        self._owner = self._store.owner
        self._kept = request.resumed() or request.first
        self._presenter = _sat_down(self.game)
        self._coach = Coach(self.game.rules.default_goal, partial(self._handle, self._rehint))
        self._coach.is_on = coach
        self._meet_occasion()
        self._unwatch: list[Callable[[], None]] = []
        known = set(vars(self))
        self._build(request)
        self._built = vars(self).keys() - known
        self._greet()
        self._draw()  # first, so that a game which cannot be drawn is left unwatched
        self._watch()

    def _build(self, request: Request) -> None:
        self._request, self._bridge, self._review = request, Bridge(), ReviewPanel()
        gifts = {it: partial(self._give, it == "download") for it in ("copy", "download")}
        self._keeper = Keeper(self._store, gifts)
        self._screen = Screen(self._bridge, self._review.widget, self._keeper)
        self._panels = Panels(self._presenter, self._store, self._coach, self._begin, self._handle)
        self._controls = Controls(
            self._presenter,
            self._bridge,
            self._screen,
            self._panels,
            self._review,
            self._coach,
            lambda: self._kept.note_a_hint(),
        )
        self._controls.changes.update(
            again=self._play_again, reopen=self._reopen, puzzle=self._next_puzzle
        )
        self._bridge.listen(self._take, self._panels.receive, self._viewed)
        body = parts.box("cc-body", self._screen.widget, self._panels.widget)
        self.children = body, self._bridge

    @property
    def game(self) -> Game:
        return self._kept.game

    @game.setter
    def game(self, game: Game) -> None:
        if not isinstance(game, Game):
            raise CardcrawlError(f"table.game must be a Game, not {quoted(game)}.")
        with self._lock:
            self._check_open()
            self._is_touched = True
            self._seat(kept(self._store, game))
            self._draw()

    @property
    def coach(self) -> bool:
        return self._coach.is_on

    @coach.setter
    def coach(self, is_on: bool) -> None:
        with self._lock:
            self._check_open()
            self._coach.is_on = bool(is_on)
            self._forget()
            self._draw()

    def close(self) -> None:
        """Remove the table and free its widgets. Showing it again opens another on its game."""
        if getattr(self, "comm", None) and self.children:
            self._is_in_a_page = False
            self._redraw.done()
            self._replay.drop()
            self._words.drop()
            self._stop_watching()
            self._screen.close()
            super().close()
            for name in "_repr_mimebundle_", "_ipython_display_":
                self.__dict__.pop(name, None)  # set to None by ipywidgets, but a table can reopen
            parts.close_all(*self.children, self.layout)
            # IPython's `Out` keeps a table that a cell showed, so it must keep little else.
            self.children = ()
            for name in self._built:
                delattr(self, name)

    def _check_open(self) -> None:
        if self.comm is None:
            raise CardcrawlError("This table is closed. cc.play(table.game) opens another.")

    def _opened(self) -> "Table":
        return self if self.comm else Table(Request(self._store, self.game, None, None), self.coach)

    def __repr__(self) -> str:
        """A saved notebook holds this, so it shows no hand that is hidden from anyone here."""
        passer_by = Presenter(self.game)
        if passer_by.hides_seed:
            return f"{self.game.rules.title}\n{passer_by.text()}"
        return repr(self.game)

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        """The widget, with a picture and the whole text for pages that have no kernel."""
        if self.comm is None:
            return self._opened()._repr_mimebundle_(**kwargs)
        cell_outputs.showing(self)
        bundle: dict[str, Any] = super()._repr_mimebundle_(**kwargs)
        svg = None if Presenter(self.game).awaited else self.game._repr_svg_()
        return {**bundle, "image/svg+xml": svg} if svg else bundle

    def _take(self, given: Input) -> None:
        def take() -> None:
            if self.game._path is seen:
                self._controls.take(given)
            else:
                self._presenter.say("The game had moved on in another tab, so that was not played.")

        with self._lock:
            seen = self.game._path
            if is_click := given.kind == "click":
                self._keeper.pong()
            self._handle(take, is_click)

    def _handle(self, action: Callable[[], None], is_click: bool = False) -> None:
        """Do what the person asked and draw the result. An error is shown, never lost."""
        with self._lock:
            self._words.hurry()
            self._kept.keep_if_changed()  # Ctrl-C may have come between a move and its keeping
            self._store.sync()
            self._kept.catch_up()
            self._is_touched = True
            self._presenter.say("")
            self._draw_after(action, is_click)

    def _draw_after(self, action: Callable[[], None], is_click: bool = False) -> None:
        self._words.hurry()
        with self._showing_errors():
            game, steps = self.game, len(self._presenter.history)
            if self._presenter.position != self._bridge.position:  # a cell moved the game
                self._forget()
                self._draw()
            action()
            has_moved = game is not self.game or len(self._presenter.history) > steps
            self._draw(has_moved and not self._bridge.calm, is_click)

    @contextmanager
    def _showing_errors(self) -> Iterator[None]:
        with self._lock:
            self._handling = True
            try:
                yield
            except Exception as error:
                text = str(error)
                if not isinstance(error, CardcrawlError):
                    logging.getLogger("cardcrawl").error("A table's action failed", exc_info=error)
                    text = f"Something went wrong: {type(error).__name__}: {error}"
                self._screen.prompt()
                self._screen.say(text)
            finally:
                self._handling = False

    def _viewed(self, is_new: bool) -> None:
        def welcome() -> None:
            if is_new:
                self._is_in_a_page = True
                self._presenter.drop_curtain()
                cell_outputs.appeared(self)

        self._draw_after(welcome)

    def _watch(self) -> None:
        self._stop_watching()
        self._unwatch = [self.game.watch(self._game_changed), self._store.watch(self._follow)]

    def _stop_watching(self) -> None:
        while self._unwatch:
            self._unwatch.pop()()

    def _game_changed(self) -> None:
        with self._lock:
            self._forget()
            if not self._handling:
                self._is_touched = True
                self._words.drop()
                self._redraw.ask()

    def _follow(self) -> None:
        """The store has news: a move in another tab, a browser's games, or another person."""
        if self._handling:
            return
        self._draw_after(self._follow_store)

    def _follow_store(self) -> None:
        """The game is chosen again for another person, and while it is only a guess.

        It is a guess until someone acts, if it is a new deal or the browser is yet to be heard.
        """
        self._kept.catch_up()
        record, owner = self._kept.record, self._store.owner
        is_anothers = record is not None and not same_name(record.owner, owner)
        if is_anothers or (record is None and owner != self._owner):
            self._is_touched = False
            self._bridge.reveal("cc-stage")
        self._owner = owner
        if self._is_touched or (record and self._keeper.has_met_a_page and not is_anothers):
            return
        found = self._request.resumed() or (self._request.afresh() if is_anothers else self._kept)
        if found is not self._kept:
            self._seat(found)
        elif record:
            return
        self._greet()

    def _greet(self) -> None:
        """Say what was restored, or what could be."""
        whose = f"{self._owner}'s" if self._owner else "your"
        self._offer = None if self._kept.record else self._request.unfinished()
        if notice := absent_bots_notice(self.game):
            self._presenter.say(notice)
        elif self._offer:
            moves = counted(self._offer.moves, "move")
            self._presenter.say(f"Continue goes back to {whose} unfinished game, after {moves}.")
        elif isinstance(self._occasion, PuzzleOccasion) and not self.game.history:
            self._presenter.say(self._occasion.puzzle.question)
        elif self._kept.record and self._kept is not self._request.first:
            self._presenter.say(f"This is {whose} game, as it was left.")

    def _keep_pace(self) -> None:
        """Show the next step of a replay after a pause, but not before anyone can see it."""
        self._replay.drop()
        if (pause := self._presenter.pause) and self._is_in_a_page and (loop := running_loop()):
            self._replay.start(loop, pause)

    def _forget(self) -> None:
        self._presenter.forget()
        self._review.hide()

    def _draw(self, animate: bool = False, is_click: bool = False) -> None:
        """After a click the eye waits for the board, so the words let it be painted first."""
        with self._lock:
            self._redraw.done()
            self._words.drop()
            offered = {"review": self.coach, "referee": self.game.rules.need_referee}
            commands = frozenset(["again", "deck", *filter(offered.get, offered)])
            self._show_verdict()
            self._screen.paint(self._presenter, commands, animate)
            parts.set_class(self, "cc-guarded", self._presenter.shows_a_secret)
            if is_click and not self._presenter.awaited and (loop := running_loop()):
                self._words.start(loop, FIRST_FRAME_SECONDS)
            else:
                self._write()
            self._keep_pace()

    def _write_late(self) -> None:
        with self._showing_errors():
            if self.children:  # another thread may have closed the table
                self._write()

    def _write(self) -> None:
        self._screen.write(self._presenter)
        self._keeper.show(self._kept.trouble)
        caption, is_kept = self._occasion.caption, self._keeper.is_keeping
        self._screen.head(self._presenter, self._owner, caption, is_kept, self._tools())
        self._panels.refresh()

    def _show_verdict(self) -> None:
        """A new one is also said, and brought into sight."""
        presenter, aside = self._presenter, self._screen.aside
        is_due = isinstance(self._occasion, PuzzleOccasion) or not presenter.pause
        sentence, html = self._occasion.verdict() if is_due else ("", "")
        if html and not aside.value:
            presenter.say(sentence)
            self._bridge.reveal("cc-aside")
        aside.value = html
        parts.show(aside, bool(html))

    def _meet_occasion(self) -> None:
        self._occasion = occasion(self._kept)
        if isinstance(self._occasion, PuzzleOccasion):
            self._coach.goal = self._occasion.puzzle.goal

    def _next_puzzle(self, _: str) -> None:
        now = self._occasion
        after = now.puzzle.number if isinstance(now, PuzzleOccasion) else 0
        puzzle = next_puzzle(self._store, self.game.rules.name, after)
        self._leave_for(Request(self._store, puzzle, None, None).first)
        self._presenter.say(puzzle.question)

    def _tools(self) -> list[str]:
        return buttons(self._presenter, None if self._kept.record else self._offer, self.coach)

    def _begin(self, game: Game, seed_was_asked: bool) -> None:
        new = kept(self._store, game)
        new.seed_was_asked = seed_was_asked
        new.is_puzzle = self._kept.is_puzzle and game.start == self.game.start
        self._turn_to(new)
        self._presenter.say(absent_bots_notice(game))

    def _play_again(self, _: str) -> None:
        game, asked = self.game, self._kept.seed_was_asked
        seed = game.seed if asked or game.seed == MANUAL else None
        self._begin(dealt(game.start, seed, game.seats), asked)
        if asked and seed != MANUAL:
            self._presenter.say("The same seed again. The game that you finished is under Save.")

    def _reopen(self, name: str) -> None:
        self._turn_to(self._request.reopen(listing_named(self._store, name)))
        self._presenter.say(absent_bots_notice(self.game))

    def _leave_for(self, chosen: KeptGame) -> None:
        if self._kept.record is None and chosen is not self._kept:  # or this deal would not wait
            self._kept.keep()
        self._turn_to(chosen)

    def _turn_to(self, game: KeptGame) -> None:
        """A game that a person chose is the one that a reload comes back to."""
        self._seat(game)
        game.keep(is_chosen=True)
        self._bridge.reveal("cc-stage")

    def _seat(self, game: KeptGame) -> None:
        was_puzzle = isinstance(self._occasion, PuzzleOccasion)
        if game.game.rules.name != self.game.rules.name or was_puzzle:
            self._coach.goal = game.game.rules.default_goal
        self._kept, self._offer, self._screen.aside.value = game, None, ""
        self._meet_occasion()
        self._presenter = self._controls.presenter = _sat_down(game.game)
        self._watch()
        self._panels.seat(self._presenter)
        self._review.hide()

    def _give(self, as_file: bool, name: str) -> Gift:
        """The code or the save of the game on the table, or of the kept one that is named."""
        self._kept.catch_up()
        if name == SHARE:
            return Gift(self._occasion.shared())
        game = self._request.reopen(listing_named(self._store, name)).game if name else self.game
        return gift(game, as_file)

    def _rehint(self) -> None:
        if self._presenter.hint:
            self._controls.hint()


def _sat_down(game: Game) -> Presenter:
    """If nobody has moved yet, whatever the bots did first is replayed."""
    presenter = Presenter(game)
    if running_loop() and not game.can_undo:
        presenter.replay(0)
    return presenter
