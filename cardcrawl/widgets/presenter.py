"""A person at a game: what is shown, picked, focused and explained. No widget lives here."""

import math
import re
from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Final

from cardcrawl.art.interludes import curtain, offer_skip
from cardcrawl.art.palette import WHITE
from cardcrawl.art.parts import ring, speech
from cardcrawl.art.scene import Area, Explain, HotSpot, Illustrated, Play, Scene, Select, Stage
from cardcrawl.core.game import HUMAN, Game
from cardcrawl.core.history import Record
from cardcrawl.core.moves import Move
from cardcrawl.core.state import CHANCE, State, View
from cardcrawl.core.wording import run_together

_PICKS_TRIED: Final = 12
_LOG_STEPS: Final = 600
_NEWS_STEPS: Final = 100
_NEWS_LENGTH: Final = 170
_HEADLINE_LENGTH: Final = 110


class Presenter:
    """Turns a game and the choices made so far into a scene.

    Bots answer at once, so what they did is shown afterwards, as a replay of the history.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.focus: tuple[float, float] | None = None
        self.wants_whole_log = False
        self._holder: int | None = None  # who has the screen, among several with secrets
        self._sentences: dict[tuple[int, int], tuple[Record, str]] = {}
        self.forget()

    def forget(self) -> None:
        """Drop whatever belonged to the last position."""
        self.picked: frozenset[Hashable] = frozenset()
        self.hint: Move | None = None
        self._replayed: int | None = None
        self.pause = 0.0
        self.say("")

    def say(self, notice: str, near: Area | None = None) -> None:
        """Show a sentence under the table, and in a bubble if it is about a place."""
        self.notice, self.notice_near = notice, near

    def replay(self, start: int) -> None:
        """Show the first step from `start` on that is worth a `pause`, or else the present."""
        history, narrator = self.game.history, self.game.rules.narrator
        self._replayed, self.pause = None, 0
        if self._has_rivals_for_the_screen and self._holder is None:
            return
        for at in range(start, len(history) - 1):
            if pause := narrator.dwell(history[at].seen_by(self.seat)):
                self._replayed, self.pause = at + 1, pause
                return

    def advance(self) -> None:
        if self._replayed is not None:
            self.replay(self._replayed)

    def skip(self) -> None:
        self._replayed, self.pause = None, 0

    def lift_curtain(self) -> None:
        self._holder = self.game._viewer()

    def drop_curtain(self) -> None:
        """Nobody knows who has the screen now, so whoever acts next must say."""
        if self._holder is not None:
            self._holder = None
            self.forget()

    @property
    def shows_a_secret(self) -> bool:
        """Whether the table shows cards that another person at it must not see."""
        return self._holder is not None

    @property
    def hides_seed(self) -> bool:
        return self.game._has_secrets and not self._state.is_over

    @property
    def history(self) -> Sequence[Record]:
        """The steps that have been shown."""
        return self.game.history[: self._replayed]

    @property
    def position(self) -> Hashable:
        """Changes whenever the places to click may, apart from picking cards."""
        return self, self.game._path, self._replayed, self.awaited

    @property
    def seat(self) -> int:
        """Whose view is shown."""
        return self.game._viewer() if self._holder is None else self._holder

    @property
    def view(self) -> View:
        return self._state.view(self.seat)

    @property
    def _state(self) -> State:
        return self.game.state if self._replayed is None else self.history[-1].after

    @property
    def awaited(self) -> str:
        """Who the curtain is drawn for; empty if it is not drawn."""
        actor = self._state.to_act
        if self.pause or actor in (None, self._holder) or not self._has_rivals_for_the_screen:
            return ""
        return self.game.rules.seat_name(self.game._viewer())

    @property
    def _has_rivals_for_the_screen(self) -> bool:
        return self.game.seats.count(HUMAN) > 1 and self.game._has_secrets

    def text(self) -> str:
        """The table in words."""
        return f"Pass the screen to {name}." if (name := self.awaited) else str(self.view)

    def scene(self, narrow: bool, commands: frozenset[str]) -> Scene:
        if self.awaited:  # the screen changes hands, even if Undo or Redo then turns it back
            self._holder = None
        scene = self._game_scene(narrow, commands)
        if name := self.awaited:
            scene = curtain(scene.width, scene.height, name)
        elif self.pause:
            offer_skip(scene, self._told(len(self.history) - 1)[0])
        if scene.layers and (spot := self.focused(scene)) and not self.pause:
            scene.add(ring(spot.area.grown(2), WHITE))
        if scene.layers and self.notice_near:
            scene.add(speech(self.notice, self.notice_near, scene.width))
        return scene

    def _game_scene(self, narrow: bool, commands: frozenset[str]) -> Scene:
        rules, history, state, seat = self.game.rules, self.history, self._state, self.seat
        if not isinstance(rules, Illustrated):
            return Scene(0, 0, rules.narrator.prompt(self.view), spots=self._plain_spots())
        recent = [record.seen_by(seat) for record in history[self._own_last_move() :]]
        live = not self.pause
        outcomes = state.steps() if live and state.to_act == CHANCE else ()
        stage = Stage(
            live, narrow, self.picked, recent, len(history), self.hint, commands, outcomes
        )
        scene = rules.scene(self.view, stage)
        if live and not self.awaited and not self._offers_a_step(rules, stage, scene):
            taken = {spot.key for spot in scene.spots}
            scene.spots += [
                it._replace(key="") if it.key in taken else it for it in self._plain_spots()
            ]
        return scene

    def _offers_a_step(self, rules: Illustrated, stage: Stage, scene: Scene) -> bool:
        """Whether a legal step is in sight, or a few picks away."""
        steps, tried = set(self._state.steps()), {stage.picked}
        waiting: list[frozenset[Hashable]] = []
        while steps and len(tried) <= _PICKS_TRIED:
            actions = [spot.action for spot in scene.spots]
            if any(isinstance(it, Play) and it.step in steps for it in actions):
                return True
            waiting += sorted((it.picked for it in actions if isinstance(it, Select)), key=len)
            waiting = [it for it in [*waiting, frozenset()] if it not in tried]  # as by Escape
            if not waiting:
                break
            tried.add(picked := waiting.pop())
            scene = rules.scene(self.view, replace(stage, picked=picked))
        return not steps

    def news(self) -> str:
        """The last move and what it led to. Of a long story, its end and its weightiest step."""
        start = max(self._own_last_move(), len(self.history) - _NEWS_STEPS)
        sentences = [] if self.awaited else self._told(start)
        if len(whole := run_together(sentences)) <= _NEWS_LENGTH + _HEADLINE_LENGTH:
            return whole
        starts = [it.end() for it in re.finditer(r"[.!] ", whole)] or [0]
        end = whole[next((at for at in starts if len(whole) - at <= _NEWS_LENGTH), starts[-1]) :]
        dwell = self.game.rules.narrator.dwell
        _, _, headline = max(
            (dwell(record.seen_by(self.seat)), at, sentence)
            for at, (record, sentence) in enumerate(
                zip(self.history[start:], sentences, strict=True)
            )
            if sentence
        )
        if headline in end or len(headline) > _HEADLINE_LENGTH:
            return f"… {end}"
        return f"Earlier: {headline} Just now: {end}"

    @property
    def log_start(self) -> int:
        """Every move sends the log again, so that of a long game in progress starts late."""
        if self.wants_whole_log or self._state.is_over:
            return 0
        return max(0, len(self.history) - _LOG_STEPS)

    def log(self) -> list[str]:
        """A paragraph for each move, newest first."""
        turns: list[list[str]] = []
        start = self.log_start
        for record, sentence in zip(self.history[start:], self._told(start), strict=True):
            if not turns or record.before.to_act != CHANCE:
                turns.append([])
            turns[-1].append(sentence)
        return [t for turn in reversed(turns) if (t := run_together(turn))]

    def focused(self, scene: Scene) -> HotSpot | None:
        """The spot that has the keyboard: the nearest to where it last was."""
        if (focus := self.focus) is None:
            return None
        return min(_stops(scene), key=lambda it: math.dist(it.area.centre, focus), default=None)

    def move_focus(self, scene: Scene, arrow: str) -> None:
        stops, here = _stops(scene), self.focused(scene)
        if here is None:
            there = stops[0] if stops else None
        elif arrow in ("ArrowLeft", "ArrowRight"):
            there = stops[(stops.index(here) + (1 if arrow == "ArrowRight" else -1)) % len(stops)]
        else:
            (x, y), way = here.area.centre, 1 if arrow == "ArrowDown" else -1
            beyond = [stop for stop in stops if (stop.area.centre[1] - y) * way > 8]
            there = min(beyond, key=lambda it: math.dist(it.area.centre, (x, y)), default=here)
        if there:
            self.focus = there.area.centre
            reason = f": {there.action.reason}" if isinstance(there.action, Explain) else "."
            self.say(f"{there.label}{reason}")

    def _plain_spots(self) -> list[HotSpot]:
        """A spot for each step. They lie off the board, and so show only as buttons."""
        view, label = self.view, self.game.rules.narrator.label
        return [
            HotSpot(Area(n, -99, 0, 0), label(view, step), Play(step), str(n) if n < 10 else "")
            for n, step in enumerate(self._state.steps(), 1)
        ]

    def _own_last_move(self) -> int:
        history, seat = self.history, self.seat
        backwards = reversed(range(len(history)))
        return next((at for at in backwards if history[at].before.to_act == seat), 0)

    def _told(self, start: int) -> list[str]:
        """A sentence for each step from `start`. They are kept, as every move redraws the log."""
        seat, narrator = self.seat, self.game.rules.narrator
        sentences = []
        for at, record in enumerate(self.history[start:], start):
            if self._sentences.get((at, seat), [None])[0] is not record:
                self._sentences[at, seat] = record, narrator.tell(record.seen_by(seat))
            sentences.append(self._sentences[at, seat][1])
        return sentences


def _stops(scene: Scene) -> list[HotSpot]:
    return [spot for spot in scene.spots if spot.label]
