"""What a state holds, and what can be read off it. `DungeonState` adds the moves."""

from dataclasses import dataclass, fields, replace
from fractions import Fraction
from typing import Self

from cardcrawl.core.state import State
from cardcrawl.kit import Card, Pile

from .cards import MONSTERS, Cards, Slots
from .options import DungeonRules
from .phases import CoinClaim, Ending, Gaze, Phase


@dataclass(frozen=True, slots=True, repr=False)
class Situation(State):
    """`slots` is the table with its gaps, so cards stay put. `hand` and `score_pile` are sorted."""

    rules: DungeonRules
    life: int
    slots: Slots
    hand: Cards
    deck: Pile
    score_pile: Cards
    phase: Phase
    killer: Card | None = None

    def becomes(
        self, life: int, slots: Slots, hand: Cards, deck: Pile, pile: Cards, phase: Phase
    ) -> Self:
        """Another state of this class, which keeps any fields that a subclass has added."""
        if self._is_variant:
            return replace(
                self, life=life, slots=slots, hand=hand, deck=deck, score_pile=pile, phase=phase
            )
        state = object.__new__(type(self))  # twice as quick as a frozen dataclass's `__init__`
        _set_rules(state, self.rules)
        _set_life(state, life)
        _set_slots(state, slots)
        _set_hand(state, hand)
        _set_deck(state, deck)
        _set_pile(state, pile)
        _set_phase(state, phase)
        _set_killer(state, None)
        return state

    @property
    def table(self) -> Cards:
        """The face-up cards, left to right."""
        return tuple(filter(None, self.slots))

    @property
    def vision(self) -> Cards:
        """The cards in the crystal ball that are still to be placed."""
        return self.phase.cards if isinstance(self.phase, Gaze) else ()

    @property
    def monsters_left(self) -> int:
        beaten = isinstance(self.phase, CoinClaim)  # it lies on the table until it is claimed
        return len(MONSTERS.intersection((*self.slots, *self.vision, *self.deck))) - beaten

    @property
    def ending(self) -> Ending | None:
        """`"victory"`, `"death"` or `"trapped"`; None while the game goes on."""
        return self.phase if isinstance(self.phase, Ending) else None

    @property
    def cause(self) -> str | None:
        """As `ending`, but a death is put down to its killer: `"monster of rank 12"`."""
        if self.killer:
            return f"monster of rank {self.killer.rank}"
        return str(self.ending) if self.ending else None

    @property
    def scores(self) -> tuple[int]:
        return (len(self.score_pile),)

    @property
    def winners(self) -> tuple[int, ...]:
        return (0,) if self.phase is Ending.VICTORY else ()

    @property
    def to_act(self) -> int | None:
        return self.phase.to_act

    def all_cards(self) -> Cards:
        return (*self.table, *self.hand, *self.vision, *self.deck, *self.score_pile)

    def gain(self, amount: int) -> int:
        """How much of a change in life takes effect, since healing stops at the cap."""
        return min(amount, self.rules.life - self.life)

    def deadliness(self, monster: Card) -> Fraction:
        kills = sum(damage >= self.life for damage in self.rules.damages[monster])
        return Fraction(kills, self.rules.die)


_set_rules, _set_life, _set_slots, _set_hand, _set_deck, _set_pile, _set_phase, _set_killer = (
    vars(Situation)[it.name].__set__ for it in fields(Situation)
)
