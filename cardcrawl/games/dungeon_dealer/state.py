"""A state of Dungeon Dealer, and a seat's view of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from random import Random
from typing import Any

from cardcrawl.core.errors import CardcrawlError, whole_number
from cardcrawl.core.luck import LUCK_BITS
from cardcrawl.core.moves import Move
from cardcrawl.core.state import CHANCE, OpenView, State, View
from cardcrawl.games.dungeon_dealer import battle, notation, refusals, skills, snapshots
from cardcrawl.games.dungeon_dealer.cards import HIDDEN
from cardcrawl.games.dungeon_dealer.moves import PASS, legal_moves, move
from cardcrawl.games.dungeon_dealer.odds import Odds
from cardcrawl.games.dungeon_dealer.situation import Situation, situation_of
from cardcrawl.kit import Card
from cardcrawl.kit.french import CLUBS, DECK, read_cards


class _Asked(Situation):
    """What a bot may ask of a state or a view."""

    def would_hit(self, card: Card | str, seat: int | None = None) -> bool:
        """Whether this card would be a hit from that seat, by default the one to act.

        A face-down Natural Weapon is left out of account.
        """
        cards = read_cards(card)
        if len(cards) != 1 or not self.monster:
            raise CardcrawlError("would_hit takes one card, and needs a monster on the table.")
        asked = self.to_act if seat is None else seat
        hero = whole_number("The seat", asked, 0, self.rules.players - 1)
        return (skills.lands if self.natural_weapon_is_up else skills.hits)(self, hero, cards[0])


@dataclass(frozen=True, repr=False)
class DealerState(_Asked, State):
    """A moment of the game, with every hand known. It prints as the seat to act sees it."""

    def moves(self) -> Sequence[Move]:
        return legal_moves(self)

    @property
    def is_over(self) -> bool:
        return not self.pending

    @property
    def is_formality(self) -> bool:
        return self.moves() == (PASS,)

    @property
    def source(self) -> str:
        """Each battle has its own luck, so a seed's later deals survive an extra draw."""
        return f"battle {self.battle + (self.phase == 'reveal')}"

    def chances(self) -> Sequence[tuple[Move, Fraction]]:
        if self.to_act != CHANCE:
            return ()
        cards = self._drawable()
        return tuple(map(_odds(self.pending[0].kind, len(cards)).__getitem__, cards))

    def outcome(self, luck: int) -> Move:
        cards = self._drawable()
        return move(self.pending[0].kind, cards[luck * len(cards) >> LUCK_BITS])

    def _drawable(self) -> tuple[Card, ...]:
        return battle.shuffled(self) if self.phase == "reveal" else self.deck

    def after(self, step: Move) -> DealerState:
        return battle.after(self, step)

    def view(self, seat: int) -> View:
        seat = self._checked_seat(seat)
        if self.open_hands:
            return OpenView(self, seat)
        is_secret = self.natural_weapon and not self.natural_weapon_is_up and seat != self.dealer
        view = object.__new__(DealerView)
        vars(view).update(
            vars(self),
            seat=seat,
            hands=tuple([h if s == seat else (HIDDEN,) * len(h) for s, h in enumerate(self.hands)]),
            deck=(HIDDEN,) * len(self.deck),
            natural_weapon=HIDDEN if is_secret else self.natural_weapon,
        )
        return view

    @property
    def odds(self) -> Odds:
        """The exact odds, as the seat to act sees them."""
        view = self.view(max(0, self.to_act or 0))
        return Odds(situation_of(view), view.seat)

    def read(self, text: str) -> Move:
        return notation.read_step(text)

    def why_not(self, step: Move) -> str:
        return refusals.why_not(self, step)

    def snapshot(self) -> dict[str, Any]:
        return snapshots.snapshot(self)

    def __repr__(self) -> str:
        return notation.describe(situation_of(self.view(max(0, self.to_act or 0))))


@dataclass(frozen=True, repr=False)
class DealerView(_Asked, View):
    """A state's attributes, with `?` for each card that `seat` cannot see."""

    seat: int = 0

    @property
    def hand(self) -> tuple[Card, ...]:
        return self.hands[self.seat]

    @property
    def odds(self) -> Odds:
        """The exact odds, as this seat sees them."""
        return Odds(self, self.seat)

    def moves(self) -> Sequence[Move]:
        return legal_moves(self) if self.to_act == self.seat else ()

    def sample(self, rng: Random) -> DealerState:
        """The unseen cards dealt at random. What a player chose to do is not taken as a clue."""
        unseen, natural_weapon = list(self.unseen), self.natural_weapon
        if natural_weapon == HIDDEN:
            natural_weapon = rng.choice([card for card in unseen if card.suit == CLUBS])
            unseen.remove(natural_weapon)
        rng.shuffle(unseen)
        hands = tuple(
            hand if seat == self.seat else tuple(sorted([unseen.pop() for _ in hand]))
            for seat, hand in enumerate(self.hands)
        )
        state = object.__new__(DealerState)
        vars(state).update(
            vars(self), hands=hands, deck=tuple(sorted(unseen)), natural_weapon=natural_weapon
        )
        del vars(state)["seat"]
        return state

    def __repr__(self) -> str:
        return notation.describe(self)


@cache
def _odds(kind: str, cards: int) -> dict[Card, tuple[Move, Fraction]]:
    return {card: (move(kind, card), Fraction(1, cards)) for card in DECK}
