"""A person at a game: what is picked, focused and explained. No widget lives here."""

import math
from collections.abc import Hashable, Sequence
from typing import Final

from cardcrawl.art.furniture import ring, speech
from cardcrawl.art.palette import WHITE
from cardcrawl.art.scene import Area, Explain, HotSpot, Illustrated, Play, Scene, Stage
from cardcrawl.core.game import HUMAN, Game, Record
from cardcrawl.core.moves import Move
from cardcrawl.core.state import CHANCE, View

_NOWHERE: Final = Area(0, 0, 0, 0)
_LOG_STEPS: Final = 600


class Sitting:
    """Turns a game and the choices made so far into a scene."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.focus: tuple[float, float] | None = None
        self.forget()

    def forget(self) -> None:
        """Drop whatever belonged to the last position."""
        self.picked: frozenset[Hashable] = frozenset()
        self.hint: Move | None = None
        self.say("")

    def say(self, notice: str, near: Area | None = None) -> None:
        """Show a sentence under the table, and in a bubble if it is about a place."""
        self.notice, self._notice_near = notice, near

    @property
    def seat(self) -> int:
        """Whose view is shown: the human to act, or else the first human."""
        humans = [n for n, seat in enumerate(self.game.seats) if seat == HUMAN] or [0]
        actor = self.game.state.to_act
        return actor if actor in humans else humans[0]

    @property
    def view(self) -> View:
        return self.game.state.view(self.seat)

    def scene(self, narrow: bool, commands: frozenset[str]) -> Scene:
        rules, history = self.game.rules, self.game.history
        if not isinstance(rules, Illustrated):
            return self._bare_scene()
        recent = [record.seen_by(self.seat) for record in self._recent(history)]
        stage = Stage(True, narrow, self.picked, recent, len(history), self.hint, commands)
        scene = rules.scene(self.view, stage)
        if spot := self.focused(scene):
            scene.add(ring(spot.area.grown(2), WHITE))
        if self._notice_near:
            scene.add(speech(self.notice, self._notice_near, scene.width))
        return scene

    def news(self) -> str:
        """What the last move led to."""
        return self._told(self._recent(self.game.history))

    def log(self) -> list[str]:
        """A paragraph for each move, newest first."""
        history = self.game.history
        turns: list[list[Record]] = []
        for record in history[-_LOG_STEPS:]:
            if not turns or record.before.to_act != CHANCE:
                turns.append([])
            turns[-1].append(record)
        earlier = ["Earlier moves are in game.log()."] if len(history) > _LOG_STEPS else []
        return [text for turn in reversed(turns) if (text := self._told(turn))] + earlier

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

    def _bare_scene(self) -> Scene:
        """For a game with no picture: a spot for each step, to be shown as a button."""
        view, narrator = self.view, self.game.rules.narrator
        spots = [
            HotSpot(_NOWHERE, narrator.label(view, step), Play(step), str(n) if n < 10 else "")
            for n, step in enumerate(self.game.moves(), 1)
        ]
        return Scene(0, 0, narrator.prompt(view), spots=spots)

    def _recent(self, history: Sequence[Record]) -> Sequence[Record]:
        """The last move that this seat made, and everything since."""
        seat, backwards = self.seat, reversed(range(len(history)))
        return history[next((at for at in backwards if history[at].before.to_act == seat), 0) :]

    def _told(self, records: Sequence[Record]) -> str:
        narrator, seat = self.game.rules.narrator, self.seat
        return " ".join(filter(None, (narrator.tell(record.seen_by(seat)) for record in records)))


def _stops(scene: Scene) -> list[HotSpot]:
    return [spot for spot in scene.spots if spot.label]
