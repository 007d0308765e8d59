"""What the expert thinks that rooms and items are worth, in points of damage.

The numbers were tuned together, by an evolution strategy on simulated games.
"""

from collections import Counter
from functools import lru_cache
from typing import Final, NamedTuple

from cardcrawl.kit import Card
from cardcrawl.kit.french import ACE, DECK, DIAMONDS, HEARTS, JACK, KING, QUEEN, SPADES

from ...rules.cards import Cards, sorted_out, worth
from ...rules.floors import EXITS, FACE_DOWN, Room, below
from ...rules.rooms import toughness
from ...rules.state import TowerState
from ..guesses import MEAN_ROLL

EXIT: Final = 0.75
_COURTS: Final = {ACE: 29.56, JACK: 21.14, QUEEN: 6.57, KING: 17.44}
_PER_PIP: Final = {HEARTS: 1, SPADES: 0.35, DIAMONDS: 0.82}
_CLUB: Final = 2.44
VALUES: Final = {
    card: _COURTS.get(card.rank) or card.rank * _PER_PIP.get(card.suit, 0) or _CLUB for card in DECK
}

_FEAR: Final = 12.6  # makes damage dearer as LP runs out
_DEATH, _DEATH_WITH_A_QUEEN = 16.58, 2.89
_CHEST, _SEVEN = 0.76, 4.48
_ROBBERY, _BLIND_FALL = 8.69, 8.78
_SPADE_PIP, _WITH_CLUBS = 0.57, 0.84
_CLUB_ATTACK: Final = 4
_STRONG_ENOUGH: Final = 1315  # LP to spare times the mean attack, to take on an Ace
# An enemy that outlives the charge: mean damage as a + b / attack, and damage at worst.
_FIGHTS: Final = {
    6: (4.15, 0, 6),
    8: (6.02, 6.66, 10),
    9: (7.9, 0, 18),
    QUEEN: (6.75, 6.89, 10),
}
_BEE, _KING = 2.68, 40.01


class Census(NamedTuple):
    """From counting the unseen cards: what a chest is worth, and what a face-down room offers."""

    chest: float
    finds: float
    ace: float
    sixpenze: float


@lru_cache(maxsize=64)
def census(unseen: Cards) -> Census:
    ranks, count = Counter([card.rank for card in unseen]), max(1, len(unseen))
    chest = _CHEST * sum([VALUES[card] for card in unseen]) / count
    finds = (ranks[4] * chest + ranks[7] * _SEVEN) / count
    return Census(chest, finds, ranks[ACE] / count, ranks[6] / count)


def least_enough(cards: Cards, needed: int) -> Card:
    """The lowest card that is enough, or else the highest."""
    return next((card for card in reversed(cards) if card.rank >= needed), cards[0])


class Prices:
    """Costs in one state. A gain is a negative cost."""

    def __init__(self, state: TowerState) -> None:
        self.state, self.bag = state, sorted_out(state.items)
        self.worry = _FEAR / (state.spare + 2)
        self.pain = 1 + self.worry
        self.cushion = state.spare + worth(self.bag.diamonds)

    def danger(self, mean: float, worst: int) -> float:
        if worst <= self.cushion:
            return mean * self.pain
        death = _DEATH_WITH_A_QUEEN if self.bag.queens else _DEATH
        return mean * self.pain + death * (worst - self.cushion + 1) / (worst + 1)

    def landing(self, room: Room) -> float:
        if room in EXITS:
            return EXIT
        return (
            _BLIND_FALL * self.pain if self.state.rooms[room] == FACE_DOWN else self.room(room, 0)
        )

    def room(self, room: Room, charge: int) -> float:
        """A face-up room, entered in the better way; or after a fall, with a charge of 0."""
        card = self.state.rooms[room]
        match card.rank:
            case 2:
                return self.danger(2, 2) if charge else self.danger(4, 4)
            case 4:
                return -census(self.state.deck.unseen).chest
            case 5 | 10:
                fall = min(map(self.landing, below(room)), default=0)
                return self.danger(card.rank, card.rank) + fall
            case 7:
                return -VALUES[card]
            case 9 if charge:
                return 0
            case _ if card.rank == JACK:
                return 0 if charge else _ROBBERY
        return self._fight(card, charge)

    def _fight(self, card: Card, charge: int) -> float:
        state, spades = self.state, self.bag.spades
        if (left := toughness(state, card) - charge) <= 0:
            return 0
        has_clubs = bool(state.club_turns or self.bag.clubs)
        attack = state.attack + _CLUB_ATTACK * has_clubs
        if card.rank == ACE and charge:
            strength = state.spare * (state.attack + MEAN_ROLL) / (1 + (card.suit == HEARTS))
            if strength > _STRONG_ENOUGH:
                return -2 * VALUES[card]
        if card.rank in (KING, ACE):
            return self.danger(_KING * (1 + (card.rank == ACE)) * 10 / (attack + MEAN_ROLL), 40)
        if card.rank == 3:
            bees = 3 - charge // 3
            cost = self.danger(bees * (1 + _BEE / attack), 2 * bees)
        else:
            fixed, weakness, worst = _FIGHTS[card.rank]
            cost = self.danger(fixed + weakness / attack, worst)
        if charge and has_clubs:
            cost *= _WITH_CLUBS
        if left <= worth(spades):
            return min(cost, _SPADE_PIP * max(left, least_enough(spades, left).rank))
        return cost
