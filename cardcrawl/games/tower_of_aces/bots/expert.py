"""The expert: it counts cards, prices every option in points of damage, and takes the cheapest.

The numbers were tuned together, by an evolution strategy on simulated games.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from cardcrawl.core.moves import Move
from cardcrawl.kit import Card
from cardcrawl.kit.french import ACE, DECK, DIAMONDS, HEARTS, JACK, KING, QUEEN, SPADES

from ..rules import moves
from ..rules.cards import Cards, sorted_out, worth
from ..rules.floors import EXITS, FACE_DOWN, ROWS, Room, below
from ..rules.rooms import toughness
from ..rules.state import TowerState
from .greedy import BETTER_QUIETLY, MEAN_ROLL, at_once, damage_ahead, threat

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
_FIGHTS: Final = {6: (4.15, 0, 6), 8: (6.02, 6.66, 10), 9: (7.9, 0, 18), QUEEN: (6.75, 6.89, 10)}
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
        return self.room(room, 0) if self.state.rooms[room].rank else _BLIND_FALL * self.pain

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


class _Weights(NamedTuple):
    """A cost: fixed, for the chance of an Ace for your Jack, for finds, and by an outer wall."""

    fixed: float
    hunt: float
    finds: float
    wall: float


_PEEK_BESIDE: Final = _Weights(-2.26, -9.75, -1.44, 0)
_PEEK_BELOW: Final = _Weights(0.91, -9.75, -1.44, 0.71)
_STEP_ASIDE: Final = _Weights(0.08, -4.68, -0.3, 1.06)
_ASIDE_ON_LAST_FLOOR: Final = 0.48
_SIXPENZE: Final = 0.6
# For the room that you go down to, by its columns from the wall.
_DOWN: Final = (1.08, -0.19)
_DOWN_WHERE_WIDE: Final = {5: (-0.22, -0.19, -0.19), 6: (0, 0.06, 1.82)}
_JACK, _JACK_PER_ACE, _SECOND_JACK, _KING_WHEN_WEAK = 18.24, 4.51, -4.18, 4.9
_ESCAPE, _ESCAPE_PER_FLOOR, _ESCAPE_WORRY = 22.71, 0.84, 1.42
_EXIT_WORRY: Final = 0.52
_AT_ONCE: Final = -1000


class _Route:
    def __init__(self, prices: Prices) -> None:
        state = prices.state
        self._prices, self._state, self._jacks = prices, state, len(prices.bag.jacks)
        self._row = 0 if state.here is None else state.here.row
        self._census = census(state.deck.unseen)

    def options(self) -> Iterator[tuple[float, Move]]:
        prices = self._prices
        for room in self._state.reach:
            card = self._state.rooms[room]
            if self._jacks and card.rank == ACE:
                yield 2 * _AT_ONCE, moves.JACK[room]
            elif room in EXITS:
                yield EXIT + _EXIT_WORRY * prices.worry, moves.CHARGE[room]
                if self._jacks and card == FACE_DOWN:
                    yield _AT_ONCE, moves.PEEK[room]
            elif not card.rank:
                risk = _SIXPENZE * self._census.sixpenze * prices.danger(4, 6)
                weights = _PEEK_BELOW if room.row > self._row else _PEEK_BESIDE
                yield risk + self._weighed(weights, room), moves.PEEK[room]
            else:
                step = self._step(room)
                way = moves.ENTER if card.rank in BETTER_QUIETLY else moves.CHARGE
                yield step + prices.room(room, self._state.charge or 0), way[room]
                if self._jacks:
                    gain = VALUES[card] + (card.rank == KING) * _KING_WHEN_WEAK / self._state.attack
                    yield step + self._jack() - gain, moves.JACK[room]
        if queens := prices.bag.queens:
            escape = _ESCAPE + _ESCAPE_PER_FLOOR * self._row + _ESCAPE_WORRY * prices.worry
            yield escape, moves.USE[queens[-1]]

    def _step(self, room: Room) -> float:
        """What it costs to be in the room, whatever it holds."""
        if room.row == self._row:
            return self._weighed(_STEP_ASIDE, room) + _ASIDE_ON_LAST_FLOOR * (room in ROWS[-1])
        return _DOWN_WHERE_WIDE.get(room.row, _DOWN)[_from_wall(room)]

    def _weighed(self, weights: _Weights, room: Room) -> float:
        return (
            weights.fixed
            + weights.hunt * bool(self._jacks) * self._census.ace
            + weights.finds * self._census.finds
            + weights.wall * (not _from_wall(room))
        )

    def _jack(self) -> float:
        return _JACK + _JACK_PER_ACE * len(self._state.aces) + _SECOND_JACK * (self._jacks > 1)


def _from_wall(room: Room) -> int:
    return min(room.column, len(ROWS[room.row]) - 1 - room.column)


_FLEE, _FLEE_PER_FLOOR = 21.22, 0.47
_DIAMOND_PIP, _THROWN_PIP = 1.41, 0.45
_AT_WORST: Final = 1.7  # times an enemy's mean damage


def best_move(state: TowerState) -> Move:
    if state.is_disarmed:
        return _attack(state)
    if move := at_once(state):
        return move
    prices = Prices(state)
    match state.phase:
        case "explore":
            return min(_Route(prices).options(), key=lambda option: option[0])[1]
        case "turn":
            return _attack(state) if state.attacks_left else _follow_up(prices)
        case "hit":
            return _brace(prices)
        case "fall":
            assert state.here is not None
            return moves.FALL[min(below(state.here), key=prices.landing)]
    return moves.CONTINUE


def _attack(state: TowerState) -> Move:
    """The enemy who deals the most for each attack that it will take."""
    rules, force = state.rules, state.attack + MEAN_ROLL
    target = max(state.enemies, key=lambda it: threat(rules, it) / max(it.life + it.shield, force))
    return moves.ATTACK[target.card]


def _follow_up(prices: Prices) -> Move:
    """Items wait until the attack has been seen, which costs nothing."""
    state, bag = prices.state, prices.bag
    if bag.clubs and not state.club_turns:
        return moves.USE[bag.clubs[0]]
    for enemy in state.enemies:
        if (needed := enemy.life + enemy.shield) <= worth(bag.spades):
            spade, deals = least_enough(bag.spades, needed), threat(state.rules, enemy)
            if prices.danger(deals, int(_AT_WORST * deals)) > _THROWN_PIP * max(spade.rank, needed):
                return moves.throw(spade, enemy.card)
    return moves.END


def _brace(prices: Prices) -> Move:
    state, bag, incoming = prices.state, prices.bag, prices.state.incoming
    assert state.here is not None
    if bag.queens:
        cost = (incoming + damage_ahead(state, worth(bag.spades))) * prices.pain
        if incoming > prices.cushion or cost > _FLEE + _FLEE_PER_FLOOR * state.here.row:
            return moves.USE[bag.queens[-1]]
    if bag.diamonds and incoming > state.spare:
        return moves.USE[least_enough(bag.diamonds, incoming - state.spare)]
    gains = {moves.TAKE: 0.0} | {
        moves.USE[it]: min(it.rank, incoming) * prices.pain - it.rank * _DIAMOND_PIP
        for it in bag.diamonds
    }
    return max(gains, key=gains.__getitem__)
