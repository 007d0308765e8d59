"""What each click, key and button does. All of them come through `Controls.take`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final

from cardcrawl.art.scene import Command, Explain, HotSpot, Pick, Play, Scene
from cardcrawl.core.errors import CardcrawlError
from cardcrawl.widgets.bridge import Bridge, Input, Layout
from cardcrawl.widgets.coach import Coach
from cardcrawl.widgets.pacing import running_loop
from cardcrawl.widgets.panels import Panels
from cardcrawl.widgets.review_panel import ReviewPanel
from cardcrawl.widgets.screen import Screen, offered
from cardcrawl.widgets.sitting import Sitting

_SHORTCUTS: Final = {"u": "undo", "r": "redo", "h": "hint"}
_ARROWS: Final = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown")
_NEED_AIM: Final = ("click", "key", "spot", "rule", "retry")


@dataclass
class Controls:
    """`changes` holds the tools that put another game on the table, which the table sees to."""

    sitting: Sitting
    bridge: Bridge
    screen: Screen
    panels: Panels
    review: ReviewPanel
    coach: Coach
    changes: dict[str, Callable[[str], None]] = field(default_factory=dict)

    def take(self, given: Input) -> None:
        """Whatever depends on the position is refused if that has gone."""
        kind, value, layout, aimed = given
        scene = self.screen.scenes.get(layout)
        spot = self._spot(given, scene) if scene else None
        if kind == "key" and not spot and value.lower() in _SHORTCUTS:
            kind = _SHORTCUTS[value.lower()]
        is_harmless = value in (*_ARROWS, "Escape") or (spot and spot.action == Command("skip"))
        is_crossed = kind == "click" and self.screen.is_crossed(layout, *value)
        is_lost = kind == "spot" and not spot
        is_stale = aimed != self.bridge.moment or is_crossed or is_lost
        if kind not in _NEED_AIM:
            self._use(kind, value, layout)
        elif not scene or (is_stale and not is_harmless):
            what = "key" if kind == "key" else "click"
            self.sitting.say(f"The table had just changed, so that {what} was not played.")
            self.screen.send_again()
        elif spot:
            self._activate(spot, layout)
        elif kind == "key":
            self._steer(value, scene)
        elif kind != "click":
            self._use(kind, value, layout)

    def _spot(self, given: Input, scene: Scene) -> HotSpot | None:
        sitting, value = self.sitting, given.value
        if given.kind == "click":
            sitting.focus = None
            return scene.spot_at(*value)
        if given.kind == "spot":  # picking cards renumbers the buttons, and labels may repeat
            at, _, label = value.partition(" ")
            alike = {str(n): it for n, it in enumerate(offered(scene)) if it.label == label}
            return alike.get(at) or next(iter(alike.values()), None)
        if given.kind != "key":
            return None
        if value in ("Enter", " "):
            return scene.spots[0] if sitting.pause or sitting.awaited else sitting.focused(scene)
        return next((it for it in scene.spots if it.key.lower() == value.lower()), None)

    def _steer(self, key: str, scene: Scene) -> None:
        if key == "Escape":
            self.sitting.focus, self.sitting.picked = None, frozenset()
        elif key in ("Enter", " ", *_ARROWS):
            self.sitting.move_focus(scene, key)
        else:
            self.sitting.say(f"The {key.upper()} key does nothing now. The keys are under Rules.")

    def _activate(self, spot: HotSpot, layout: Layout) -> None:
        match spot.action:
            case Play(step):
                self._play(step)
            case Pick(picked):
                self.sitting.picked = picked
            case Explain(reason):
                self.sitting.say(reason, spot.area)
            case Command("skip"):
                self.sitting.skip()
            case Command("ready"):
                self.sitting.lift_curtain()
            case Command("deck" | "referee" as panel):
                self._use("open", panel.capitalize(), layout)
            case Command(tool):
                self._use(tool, str(self.sitting.seat), layout)

    def _use(self, tool: str, value: str, layout: Layout) -> None:
        match tool:
            case "undo":
                self.sitting.game.undo()
            case "redo":
                self.sitting.game.redo()
            case "hint":
                self.hint()
            case "open":
                self.panels.open(value)
                self.bridge.reveal("cc-side")
            case "log":
                self.sitting.wants_whole_log = True
            case "list":
                self.panels.list_all_games()
            case "rule":
                self.panels.rule(self._rule)
            case "review":
                self._review(int(value), layout)
            case "retry":
                self._retry(int(value))
            case _:
                self.changes[tool](value)

    def hint(self) -> None:
        sitting = self.sitting
        sitting.skip()
        if name := sitting.awaited:
            raise CardcrawlError(f"There is no hint until {name} has the screen.")
        sitting.hint, sentence = self.coach.hint(sitting.view)
        sitting.say(sentence)
        self.panels.open("Odds")

    def _play(self, step: str) -> None:
        game = self.sitting.game
        played = len(game.history)
        game.play(step)
        if game.state.is_over:  # or one Enter too many would press Play again
            self.sitting.focus = None
        if running_loop():
            self.sitting.replay(played)

    def _rule(self, ruling: str) -> None:
        if self.sitting.pause:  # the panel was filled in for a moment that has passed
            self.sitting.skip()
            raise CardcrawlError("The game had moved on. Check the ruling, and make it again.")
        self._play(ruling)

    def _review(self, seat: int, layout: Layout) -> None:
        if not self.sitting.game.state.is_over:  # a review shows a seat's cards
            raise CardcrawlError("The review comes at the end of the game.")
        self.screen.prompt("Reviewing the game. This takes a few seconds…")
        self.review.show(self.sitting.game, seat, self.coach.goal, layout == "narrow")
        self.bridge.reveal("cc-review")

    def _retry(self, step: int) -> None:
        """Go back to just before a reviewed move. Redo still leads to the old ending."""
        game = self.sitting.game
        game._undo_to(step)
        if self.sitting.seat == game.state.to_act and not self.sitting.awaited:
            self.hint()
        self.bridge.reveal("cc-stage")
