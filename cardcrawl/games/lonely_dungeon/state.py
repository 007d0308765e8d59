"""The rules of play: what can be done in a state, and what follows."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING, Any, Final

from cardcrawl.core.luck import LUCK_BITS
from cardcrawl.core.moves import Move
from cardcrawl.core.state import CHANCE, State, open_state
from cardcrawl.games.lonely_dungeon import notation, refusals, shortcuts
from cardcrawl.games.lonely_dungeon.cards import DECK, MONEY, MONSTERS, POTIONS, damage, worth
from cardcrawl.games.lonely_dungeon.moves import GAZE, basket, card_move, draws, purchases, rolls
from cardcrawl.games.lonely_dungeon.phases import Claim, Ending, Fight, Gaze, Phase, Refill, Turn
from cardcrawl.kit import Card, Pile, spaced, without
from cardcrawl.kit.spanish import COINS, CUPS, JOKER

if TYPE_CHECKING:
    from cardcrawl.core.state import Goal
    from cardcrawl.core.work import Work
    from cardcrawl.games.lonely_dungeon.odds import Odds
    from cardcrawl.games.lonely_dungeon.rules import LonelyDungeon

TABLE_SIZE: Final = 4
GAZE_SIZE: Final = 5
Slots = tuple[Card | None, ...]
EMPTY_TABLE: Final[Slots] = (None,) * TABLE_SIZE


@dataclass(frozen=True, slots=True, repr=False)
class DungeonState(State):
    """A moment in The Lonely Dungeon. `slots` is the table with its gaps, so cards stay put."""

    rules: LonelyDungeon
    life: int
    slots: Slots
    hand: tuple[Card, ...]
    deck: Pile
    phase: Phase

    @property
    def table(self) -> tuple[Card, ...]:
        """The face-up cards, left to right."""
        return tuple([card for card in self.slots if card])

    @property
    def vision(self) -> tuple[Card, ...]:
        """The cards in the crystal ball that are still to be placed."""
        return self.phase.cards if isinstance(self.phase, Gaze) else ()

    @property
    def score_pile(self) -> tuple[Card, ...]:
        elsewhere = Counter([*self.table, *self.hand, *self.vision, *self.deck])
        return tuple((Counter(DECK) - elsewhere).elements())

    @property
    def monsters_left(self) -> int:
        beaten = isinstance(self.phase, Claim)  # it lies on the table until it is claimed
        return sum(card in MONSTERS for card in (*self.slots, *self.vision, *self.deck)) - beaten

    @property
    def ending(self) -> Ending | None:
        """`"victory"`, `"death"` or `"trapped"`; None while the game goes on."""
        return self.phase if isinstance(self.phase, Ending) else None

    @property
    def odds(self) -> Odds:
        """The exact odds here: `damage`, `death`, `next_draw`, `damage_left` and `ceiling`."""
        from cardcrawl.games.lonely_dungeon.odds import Odds  # loads icepool

        return Odds(self)

    @property
    def scores(self) -> tuple[int]:
        return (len(DECK) - len(self.table) - len(self.hand) - len(self.vision) - len(self.deck),)

    @property
    def winners(self) -> tuple[int, ...]:
        return (0,) if self.phase is Ending.VICTORY else ()

    @property
    def to_act(self) -> int | None:
        return self.phase.to_act

    def moves(self) -> Sequence[Move]:
        match self.phase:
            case Turn():
                return self._turn_moves()
            case Claim(coin):
                return card_move("take", coin), card_move("discard", coin)
            case Gaze(cards, to_reveal=0):
                distinct = dict.fromkeys(cards)
                return tuple(card_move(end, c) for c in distinct for end in ("top", "bottom"))
        return ()

    def _turn_moves(self) -> tuple[Move, ...]:
        # The order is the random bot's, so the compiled kernel must keep the same one.
        moves: list[Move] = []
        potions = []
        for card in self.slots:
            if card in MONSTERS:
                moves.append(card_move("fight", card))
            elif card in MONEY:
                moves += card_move("take", card), card_move("discard", card)
            elif card in POTIONS:
                potions.append(card)
        if JOKER in self.slots:
            moves.append(GAZE)
        if potions and self.hand:
            moves += purchases(tuple(sorted(potions)), self.hand)
        return tuple(moves)

    @property
    def source(self) -> str:
        return "die" if isinstance(self.phase, Fight) else "deck"

    def chances(self) -> Sequence[tuple[Move, Fraction]]:
        if isinstance(self.phase, Fight):
            return rolls(self.rules.die)
        if self.to_act != CHANCE:
            return ()
        unseen = self.deck.middle
        # The jokers, which sort first, are the only cards with a twin.
        has_twins = unseen[1:2] == (JOKER,)
        return tuple(map(draws(len(unseen), has_twins).__getitem__, unseen[has_twins:]))

    def outcome(self, luck: int) -> Move:
        if isinstance(self.phase, Fight):
            return rolls(self.rules.die)[luck * self.rules.die >> LUCK_BITS][0]
        return card_move("draw", self.deck.middle[luck * len(self.deck.middle) >> LUCK_BITS])

    def after(self, step: Move) -> DungeonState:
        match step.verb:
            case "draw":
                return self._draw(step.args[0])
            case "fight":
                return self._in_phase(Fight(step.args[0]), self.deck)
            case "roll":
                return self._settle_fight(step.args[0])
            case "take":
                return self._score(step.args, self.life, tuple(sorted(self.hand + step.args)))
            case "discard":
                return self._score(step.args, self.life, self.hand)
            case "buy":
                return self._buy(*basket(step))
            case "gaze":
                return self._gaze()
        return self._place(step.verb, step.args[0])

    def _settle_fight(self, roll: int) -> DungeonState:
        assert isinstance(self.phase, Fight)
        monster = self.phase.monster
        life = self.life - damage(monster, roll)
        if life <= 0:
            slots = _vacated(self.slots, monster)
            return DungeonState(self.rules, 0, slots, (), self.deck, Ending.DEATH)
        if monster.suit == CUPS:
            life = min(self.rules.life, life + monster.rank)
        if MONSTERS.isdisjoint(self.deck) and self.monsters_left == 1:
            return DungeonState(self.rules, life, EMPTY_TABLE, (), Pile(), Ending.VICTORY)
        if monster.suit == COINS:
            return DungeonState(self.rules, life, self.slots, self.hand, self.deck, Claim(monster))
        return self._score((monster,), life, self.hand)

    def _buy(self, potions: tuple[Card, ...], coins: tuple[Card, ...]) -> DungeonState:
        life = min(self.rules.life, self.life + worth(potions))
        return self._score(potions, life, tuple(c for c in self.hand if c not in coins))

    def _gaze(self) -> DungeonState:
        slots = _vacated(self.slots, JOKER)
        gazing = DungeonState(self.rules, self.life, slots, self.hand, self.deck, self.phase)
        return gazing._reveal((), min(GAZE_SIZE, len(self.deck)), self.deck)

    def _reveal(self, cards: tuple[Card, ...], to_reveal: int, deck: Pile) -> DungeonState:
        while to_reveal and (card := deck.known_next):
            cards, to_reveal, deck = (*cards, card), to_reveal - 1, deck.draw(card)
        return self._keep_gazing(Gaze(cards, to_reveal), deck)

    def _place(self, end: str, card: Card) -> DungeonState:
        assert isinstance(self.phase, Gaze)
        cards, on_top = without(self.phase.cards, card), self.phase.on_top
        if end == "top":
            return self._keep_gazing(Gaze(cards, 0, on_top + 1), self.deck.put_on_top(card, on_top))
        return self._keep_gazing(Gaze(cards, 0, on_top), self.deck.put_at_bottom(card))

    def _keep_gazing(self, gaze: Gaze, deck: Pile) -> DungeonState:
        if gaze.cards or gaze.to_reveal:
            return self._in_phase(gaze, deck)
        return refilled(self.rules, self.life, self.slots, self.hand, deck)

    def _draw(self, card: Card) -> DungeonState:
        deck = self.deck.draw(card)
        if isinstance(self.phase, Gaze):
            return self._reveal((*self.phase.cards, card), self.phase.to_reveal - 1, deck)
        return refilled(self.rules, self.life, _dealt(self.slots, card), self.hand, deck)

    def _score(self, cards: tuple[Card, ...], life: int, hand: tuple[Card, ...]) -> DungeonState:
        """End the turn, with `cards` gone from the table."""
        slots = self.slots
        for card in cards:
            slots = _vacated(slots, card)
        return refilled(self.rules, life, slots, hand, self.deck)

    def _in_phase(self, phase: Phase, deck: Pile) -> DungeonState:
        return DungeonState(self.rules, self.life, self.slots, self.hand, deck, phase)

    def read(self, text: str) -> Move:
        return notation.read_step(text)

    def why_not(self, step: Move) -> str:
        return refusals.why_not(self, step)

    def key(self) -> Hashable:
        return shortcuts.key(self)

    def sensible_moves(self) -> Sequence[Move]:
        return shortcuts.sensible_moves(self)

    def solved(self, goal: Goal, work: Work) -> tuple[Fraction] | None:
        return shortcuts.solved(self, goal, work)

    def snapshot(self) -> dict[str, Any]:
        return {
            "life": self.life,
            "slots": [card.text if card else "" for card in self.slots],
            "hand": spaced(self.hand),
            "top": spaced(self.deck.top),
            "deck": spaced(self.deck.middle),
            "bottom": spaced(self.deck.bottom),
            "phase": self.phase.snapshot(),
        }

    def __repr__(self) -> str:
        return notation.describe(self)


_TURN: Final = Turn()
_REFILL: Final = Refill()


def refilled(
    rules: LonelyDungeon, life: int, slots: Slots, hand: tuple[Card, ...], deck: Pile
) -> DungeonState:
    """Draw until four cards lie face up or the deck is empty, stopping where chance must act.

    A card whose place is known uses no luck, so a seed's order of cards survives a gaze.
    """
    while None in slots:
        if card := deck.known_next:
            slots, deck = _dealt(slots, card), deck.draw(card)
        elif deck.middle:
            return DungeonState(rules, life, slots, hand, deck, _REFILL)
        else:
            break
    if POTIONS.issuperset(slots) and worth(hand) < min(card.rank for card in slots if card):
        return DungeonState(rules, life, slots, (), deck, Ending.TRAPPED)
    return DungeonState(rules, life, slots, hand, deck, _TURN)


state_of: Final = partial(open_state, DungeonState)


def _vacated(slots: Slots, card: Card) -> Slots:
    at = slots.index(card)
    return (*slots[:at], None, *slots[at + 1 :])


def _dealt(slots: Slots, card: Card) -> Slots:
    at = slots.index(None)
    return (*slots[:at], card, *slots[at + 1 :])
