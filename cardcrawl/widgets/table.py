"""The table: one shell for every game."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any, Final

import ipywidgets as w

from cardcrawl.art.scene import Command, Explain, HotSpot, Pick, Play, Scene
from cardcrawl.core.errors import CardcrawlError, quoted
from cardcrawl.core.game import Game
from cardcrawl.core.luck import MANUAL
from cardcrawl.widgets import cell_outputs, markup, parts
from cardcrawl.widgets.bridge import Bridge
from cardcrawl.widgets.coach import Coach
from cardcrawl.widgets.own_cards_form import takes_decks
from cardcrawl.widgets.panels import OWN_CARDS, Panels
from cardcrawl.widgets.review_panel import ReviewPanel
from cardcrawl.widgets.sitting import Sitting
from cardcrawl.widgets.surface import Surface, running_loop

# A loop of moves in a cell would otherwise pass Jupyter's limit on messages a second.
_QUIET_SECONDS: Final = 0.1


class Table(w.Box):  # type: ignore[misc]
    """A game to play by mouse, touch or keyboard. `cc.play` makes one.

    `game` is live: moves made on it show here, and assigning another game swaps it in.
    `coach = False` hides the hints, the odds and the review.
    """

    children: tuple[Any, ...]

    def __init__(self, game: Game, coach: bool = True) -> None:
        super().__init__(_dom_classes=["cc-table"])
        self._lock = threading.RLock()
        self._handling = self._redraw_is_due = False
        self._drawn_at = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._is_in_a_page = False
        self._sitting = _sat_down(game)
        self._scene = Scene(0, 0)
        self._coach = Coach(game.rules.default_goal, partial(self._handle, self._rehint))
        self._coach.is_on = coach
        known = set(vars(self))
        self._build()
        self._built = vars(self).keys() - known
        self._unwatch: Callable[[], None] = _nothing
        self._draw()  # first, so that a game which cannot be drawn is left unwatched
        self._unwatch = game.watch(self._game_changed)

    def _build(self) -> None:
        handle = self._handle

        def click(x: float, y: float) -> None:
            handle(partial(self._click, x, y))

        self._bridge = Bridge()
        self._bridge.listen(
            lambda key: handle(partial(self._press, key)),
            click,
            lambda *upload: self._panels.receive(*upload),
            self._appeared,
        )
        self._bridge.observe(lambda _: handle(_nothing), "narrow")
        self._surface = Surface(click)  # for a click that comes before the bridge has loaded
        self._panels = Panels(self._sitting, self._coach, self._start, self._rule, handle)
        self._review = ReviewPanel(
            lambda step: handle(partial(self._retry, step)),
            lambda seat: handle(partial(self._show_review, seat)),
        )
        self._heading = parts.html("cc-heading")
        self._prompt = parts.html("cc-prompt")
        self._board_text = parts.html("cc-board-text")
        self._status = parts.html("cc-status")
        self._moves = parts.ButtonRow("cc-moves", lambda at: handle(partial(self._choose, at)))
        self._shortcuts = {"u": self._undo, "r": self._redo, "h": self._hint}
        tools: list[tuple[str, Callable[[], None], str]] = [
            ("New game", partial(self._open, "New"), "Choose options and a seed"),
            (OWN_CARDS, partial(self._open, OWN_CARDS), "Bring a deck, a Horde or loot"),
            ("Undo", self._undo, "Take back your last move (U)"),
            ("Redo", self._redo, "Play it again (R)"),
            ("Hint", self._hint, "Ask the coach (H)"),
        ]
        self._tools = {
            label: parts.button(label, partial(handle, action), tooltip=tooltip)
            for label, action, tooltip in tools
        }
        header = parts.box("cc-row", self._heading, *self._tools.values())
        board = self._prompt, self._surface.canvas, self._board_text, self._review.widget
        main = parts.box("cc-column cc-play", header, *board, self._status, self._moves.widget)
        self.children = (parts.box("cc-body", main, self._panels.widget), self._bridge)

    @property
    def game(self) -> Game:
        return self._sitting.game

    @game.setter
    def game(self, game: Game) -> None:
        if not isinstance(game, Game):
            raise CardcrawlError(f"table.game must be a Game, not {quoted(game)}.")
        with self._lock:
            self._check_open()
            self._seat(game)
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
            self._redraw_is_due = self._is_in_a_page = False
            self._keep_pace()
            self._unwatch()
            self._surface.close()
            super().close()
            del self._repr_mimebundle_  # set to None by ipywidgets, but a closed table can reopen
            parts.close_all(*self.children, self.layout)
            # IPython's `Out` keeps a table that a cell showed, so it must keep little else.
            self.children, self._scene = (), Scene(0, 0)
            for name in self._built:
                delattr(self, name)

    def _check_open(self) -> None:
        if self.comm is None:
            raise CardcrawlError("This table is closed. cc.play(table.game) opens another.")

    def __repr__(self) -> str:
        return self._sitting.text() if self._sitting.awaited else repr(self.game)

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        """The widget, with a picture and the whole text for pages that have no kernel."""
        if self.comm is None:
            return Table(self.game, self.coach)._repr_mimebundle_(**kwargs)
        cell_outputs.showing(self)
        bundle = {**super()._repr_mimebundle_(**kwargs), "text/plain": repr(self)}
        svg = None if self._sitting.awaited else self.game._repr_svg_()
        return {**bundle, "image/svg+xml": svg} if svg else bundle

    def _handle(self, action: Callable[[], None]) -> None:
        """Do what the person asked and draw the result. An error is shown, never lost."""
        with self._lock:
            self._handling = True
            game, steps = self.game, len(self._sitting.history)
            try:
                self._draw_if_due()
                self._sitting.say("")
                action()
                has_moved = game is not self.game or len(self._sitting.history) > steps
                self._draw(animate=has_moved and not self._bridge.calm)
            except Exception as error:
                self._report(error)
            finally:
                self._handling = False

    def _report(self, error: Exception) -> None:
        text = str(error)
        if not isinstance(error, CardcrawlError):
            logging.getLogger("cardcrawl").error("A table's action failed", exc_info=error)
            text = f"Something went wrong: {type(error).__name__}: {error}"
        self._status.value = markup.tag("span", text, "cc-said")

    def _game_changed(self) -> None:
        with self._lock:
            self._forget()
            if self._handling or (self._redraw_is_due and self._is_quiet_time()):
                return
            loop = running_loop()
            if loop and self._is_quiet_time():
                self._redraw_is_due = True
                loop.call_later(_QUIET_SECONDS, self._draw_if_due)
            else:
                self._draw()

    def _draw_if_due(self) -> None:
        with self._lock:
            if self._redraw_is_due:
                self._draw()

    def _is_quiet_time(self) -> bool:
        return time.monotonic() - self._drawn_at < _QUIET_SECONDS

    def _appeared(self) -> None:
        with self._lock:
            self._is_in_a_page = True
            self._keep_pace()

    def _keep_pace(self) -> None:
        """Show the next step of a replay after a pause, but not before anyone can see it."""
        if self._timer:
            self._timer.cancel()
        if self._sitting.pause and self._is_in_a_page and (loop := running_loop()):
            self._timer = loop.call_later(self._sitting.pause, self._handle, self._sitting.advance)

    def _forget(self) -> None:
        self._sitting.forget()
        self._review.hide()

    def _draw(self, animate: bool = False) -> None:
        game, sitting, view = self.game, self._sitting, self._sitting.view
        self._redraw_is_due, self._drawn_at = False, time.monotonic()
        offered = {"review": self.coach, "referee": game.rules.need_referee}
        commands = frozenset(["again", "deck", *filter(offered.get, offered)])
        self._scene = scene = sitting.scene(self._bridge.narrow, commands)
        if scene.layers:
            self._surface.show(scene, animate, self._bridge.dense)  # first: the eye waits for it
        parts.show(self._surface.canvas, bool(scene.layers))
        parts.show(self._board_text, not scene.layers)
        parts.set_class(self, "cc-narrow", self._bridge.narrow)
        self._board_text.value = "" if scene.layers else markup.tag("pre", sitting.text())
        luck = "real cards and dice" if game.seed == MANUAL else f"seed {game.seed}"
        self._heading.value = markup.tag("span", game.rules.title, "cc-title") + markup.tag(
            "span", luck, "cc-small"
        )
        self._prompt.value = markup.tag("span", scene.prompt)
        said = "cc-said" if sitting.notice else ""
        self._status.value = markup.tag("span", sitting.notice or sitting.news(), said)
        self._moves.show([_with_key(spot) for spot in self._offered()])
        self._tools["Undo"].disabled = not game.can_undo
        self._tools["Redo"].disabled = not game.can_redo
        self._tools["Hint"].disabled = bool(sitting.pause or sitting.awaited) or not view.moves()
        parts.show(self._tools["Hint"], self.coach)
        parts.show(self._tools[OWN_CARDS], takes_decks(game.rules))
        self._panels.refresh()
        self._bridge.describe(scene, sitting.text(), sitting.position)
        self._keep_pace()

    def _offered(self) -> list[HotSpot]:
        return [s for s in self._scene.spots if s.label and not isinstance(s.action, Explain)]

    def _choose(self, at: int) -> None:
        is_stale = self._bridge.click_is_stale()
        self._activate_if_meant(self._offered()[at], is_stale)

    def _click(self, x: float, y: float) -> None:
        self._sitting.focus = None
        is_stale = self._bridge.click_is_stale()
        if spot := self._scene.spot_at(x, y):
            self._activate_if_meant(spot, is_stale or self._surface.is_crossed(x, y))

    def _activate_if_meant(self, spot: HotSpot, is_in_doubt: bool) -> None:
        if is_in_doubt and spot.action != Command("skip"):
            self._sitting.say("The table had just changed, so that click was not played.")
        else:
            self._activate(spot)

    def _press(self, key: str) -> None:
        keyed = (spot for spot in self._scene.spots if spot.key.lower() == key.lower())
        if spot := next(keyed, None):
            self._activate(spot)
        elif key.lower() in self._shortcuts:
            self._shortcuts[key.lower()]()
        elif key == "Escape":
            self._sitting.focus, self._sitting.picked = None, frozenset()
        elif key in ("Enter", " ") and (self._sitting.pause or self._sitting.awaited):
            self._activate(self._scene.spots[0])
        elif key in ("Enter", " ") and self._sitting.has_just_caught_up:
            self._sitting.say("The replay had just ended, so that key was not played.")
        elif key in ("Enter", " ") and (spot := self._sitting.focused(self._scene)):
            self._activate(spot)
        elif key in ("Enter", " ") or key.startswith("Arrow"):
            self._sitting.move_focus(self._scene, key)
        else:
            self._sitting.say(f"The {key.upper()} key does nothing now. The keys are under Rules.")

    def _activate(self, spot: HotSpot) -> None:
        match spot.action:
            case Play(step):
                self._play(step)
            case Command("skip"):
                self._sitting.skip()
            case Command("ready"):
                self._sitting.lift_curtain()
            case Pick(picked):
                self._sitting.picked = picked
            case Explain(reason):
                self._sitting.say(reason, spot.area)
            case Command("deck" | "referee" as panel):
                self._open(panel.capitalize())
            case Command("again"):
                game = self.game
                self._seat(Game(game.start, MANUAL if game.seed == MANUAL else None, game.seats))
            case Command("review"):
                self._show_review(self._sitting.seat)

    def _play(self, step: str) -> None:
        played = len(self.game.history)
        self.game.play(step)
        if self.game.state.is_over:  # or one Enter too many would press Play again
            self._sitting.focus = None
        if running_loop():
            self._sitting.replay(played)

    def _rule(self, ruling: str) -> None:
        if self._sitting.pause:  # the panel was filled in for a moment that has passed
            self._sitting.skip()
            raise CardcrawlError("The game had moved on. Check the ruling, and make it again.")
        self._play(ruling)

    def _show_review(self, seat: int) -> None:
        self._prompt.value = markup.tag("span", "Reviewing the game. This takes a few seconds…")
        try:
            self._review.show(self.game, seat, self._coach.goal, self._bridge.narrow)
        finally:
            self._prompt.value = markup.tag("span", self._scene.prompt)
        self._bridge.reveal("cc-review")

    def _open(self, tab: str) -> None:
        self._panels.open(tab)
        self._bridge.reveal("cc-side")

    def _start(self, game: Game) -> None:
        self._seat(game)
        self._bridge.reveal("cc-play")

    def _seat(self, game: Game) -> None:
        self._unwatch()
        if game.rules.name != self.game.rules.name:
            self._coach.goal = game.rules.default_goal
        self._sitting = _sat_down(game)
        self._unwatch = game.watch(self._game_changed)
        self._panels.seat(self._sitting)
        self._review.hide()

    def _undo(self) -> None:
        self.game.undo()

    def _redo(self) -> None:
        self.game.redo()

    def _hint(self) -> None:
        self._sitting.skip()
        if name := self._sitting.awaited:
            raise CardcrawlError(f"There is no hint until {name} has the screen.")
        self._sitting.hint, sentence = self._coach.hint(self._sitting.view)
        self._sitting.say(sentence)
        self._panels.open("Odds")

    def _rehint(self) -> None:
        if self._sitting.hint:
            self._hint()

    def _retry(self, step: int) -> None:
        """Go back to just before a reviewed move. Redo still leads to the old ending."""
        while len(self.game.history) > step and self.game.can_undo:
            self.game.undo()
        if self._sitting.seat == self.game.state.to_act:
            self._hint()
        self._bridge.reveal("cc-play")


def _sat_down(game: Game) -> Sitting:
    """If nobody has moved yet, whatever the bots did first is replayed."""
    sitting = Sitting(game)
    if running_loop() and not game.can_undo:
        sitting.replay(0)
    return sitting


def _nothing() -> None:
    """For when there is nothing to do, or the table only needs drawing again."""


def _with_key(spot: HotSpot) -> str:
    return f"[{spot.key.upper()}] {spot.label}" if len(spot.key) == 1 else spot.label
