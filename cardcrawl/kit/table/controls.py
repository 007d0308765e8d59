"""Which click makes which step: cards are picked until they name one, and the rest are buttons."""

from collections.abc import Sequence
from typing import Final

from cardcrawl.art import palette as colour
from cardcrawl.art.cells import grid, paged
from cardcrawl.art.parts import button, hint_mark, well
from cardcrawl.art.pickers import card_picker, dice_picker
from cardcrawl.art.scene import Action, Area, Explain, HotSpot, Play, Scene, Select, Stage
from cardcrawl.core.cards import Card
from cardcrawl.core.moves import Move
from cardcrawl.core.state import View
from cardcrawl.kit import french, spanish
from cardcrawl.kit.table.faces import chip, fitted, tile
from cardcrawl.kit.table.parts import CardFace

_BUTTON: Final = 50
_PICKER: Final = 134
_MOST_SIDES: Final = 15


class Choices:
    """The steps on offer, by the cards on the table that each one names."""

    def __init__(self, view: View, stage: Stage, shown: set[Card]) -> None:
        self.view, self.stage, self.shown = view, stage, shown
        self.picked = frozenset(shown & stage.picked)
        self.steps: dict[frozenset[Card], list[Move]] = {}
        for move in view.moves():
            self.steps.setdefault(self.named(move), []).append(move)
        if stage.outcomes:
            self.steps[frozenset()] = [*stage.outcomes]
        self.usable = frozenset[Card]().union(*self.steps)
        self.wanted = frozenset[Card]().union(*(it for it in self.steps if self.picked <= it))
        is_brief = all(len(step) < 13 for steps in self.steps.values() for step in steps)
        self.columns = (2 + is_brief) if stage.narrow else (3 + 3 * is_brief)

    def named(self, move: Move | None) -> frozenset[Card]:
        return frozenset(self.shown & {*move.split()[1:]} if move else ())

    def label(self, step: Move) -> str:
        return str(self.view.rules.narrator.label(self.view, step))

    def click(self, look: CardFace) -> tuple[str, Action]:
        card, pages = look.card, self.stage.picked - self.picked
        if card in self.picked:
            return f"Put back {card.name}", Select(self.stage.picked - {card})
        if card not in self.usable:
            about = " ".join(f"{it.rstrip('.')}." for it in (look.title, look.caption) if it)
            reason = f"{about} No move uses the {card.name} now.".lstrip()
            return card.name, Explain(look.refusal or reason)
        chosen = self.picked | {card} if card in self.wanted else frozenset([card])
        reach = [step for cards, steps in self.steps.items() if chosen <= cards for step in steps]
        if card in self.wanted and len(reach) == 1 and chosen in self.steps:
            return self.label(reach[0]), Play(reach[0])
        return f"Pick {card.name}", Select(pages | chosen)

    @property
    def tray_height(self) -> int:
        """The same whatever is picked, so that no card moves from under a finger."""
        if self._deck() or self._is_a_die():
            return _PICKER
        most = max((len(steps) + bool(cards) for cards, steps in self.steps.items()), default=1)
        return min(-(-most // self.columns), 2) * _BUTTON

    def draw_tray(self, scene: Scene, tray: Area) -> None:
        outcomes = {step.args[0]: step for step in self.stage.outcomes if len(step.args) == 1}

        def enter(shown: Card | int) -> tuple[str, Action]:
            step = outcomes.get(shown)
            return (self.label(step), Play(step)) if step else ("", Explain("That cannot come."))

        if deck := self._deck():
            suits = dict.fromkeys(card.suit for card in deck)
            rows = [[card for card in deck if card.suit == suit] for suit in suits]
            card_picker(scene, tray, self.stage, rows, (chip, tile), enter)
        elif self._is_a_die():
            dice_picker(scene, tray, self.stage.narrow, [*map(enter, outcomes)])
        else:
            self._buttons(scene, tray)

    def _buttons(self, scene: Scene, tray: Area) -> None:
        steps, hint, lines = self.steps.get(self.picked, []), self.stage.hint, tray.h // _BUTTON
        count = len(steps) + bool(self.picked)
        cells = grid(tray, min(self.columns, max(count + 1, 3 - self.stage.narrow)), int(lines), 6)
        has_cards = bool(self.wanted - self.picked)
        if has_cards and self.stage.live and count < len(cells):
            spare = next(cell for cell in cells[count:] if cell.y == cells[-1].y)
            spare = spare._replace(w=tray.x + tray.w - spare.x)
            advice = f"{'Or click' if steps else 'Click'} {'another' if self.picked else 'a'} card."
            scene.add(well(spare), fitted(advice, spare.grown(-4), 15, colour.MUTED))
        if self.picked:
            cancel = Select(self.stage.picked - self.picked)
            button(scene, HotSpot(cells.pop(0), "Cancel", cancel, "c"), "Cancel")
        for step, cell in paged(scene, self.stage, steps, cells, "moves", {hint}, "moves"):
            spot = HotSpot(cell, self.label(step), Play(step), next_key(scene))
            button(scene, spot, "", "plain" if has_cards else "main")
            scene.add(
                fitted(spot.label, cell.grown(-4), 17, colour.PAPER if has_cards else colour.INK)
            )
            if step == hint:
                scene.add(hint_mark(cell))

    def _deck(self) -> Sequence[Card]:
        """The deck to point into, if each outcome is another of its cards."""
        outcomes = self.stage.outcomes
        cards = {
            it.args[0] for it in outcomes if len(it.args) == 1 and isinstance(it.args[0], Card)
        }
        decks = french.DECK, spanish.DECK, (*spanish.DECK, spanish.JOKER)
        fitting = (deck for deck in decks if cards <= {*deck})
        return next(fitting, ()) if len(outcomes) == len(cards) > self.columns else ()

    def _is_a_die(self) -> bool:
        faces = [f"roll {n + 1}" for n in range(len(self.stage.outcomes))]
        return 1 < len(faces) <= _MOST_SIDES and [*self.stage.outcomes] == faces


def next_key(scene: Scene) -> str:
    taken = sum(spot.key.isdigit() for spot in scene.spots)
    return str(taken + 1) if taken < 9 else ""
