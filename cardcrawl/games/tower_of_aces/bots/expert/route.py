"""The expert's way through a tower: of all that it can do, the cheapest."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from cardcrawl.core.moves import Move
from cardcrawl.kit.french import ACE, KING

from ...rules import moves
from ...rules.floors import EXITS, FACE_DOWN, ROWS, Room
from ..guesses import BETTER_QUIETLY
from .prices import EXIT, VALUES, Prices, census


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


def explore(prices: Prices) -> Move:
    return min(_Route(prices).options(), key=lambda option: option[0])[1]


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
            elif card == FACE_DOWN:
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
