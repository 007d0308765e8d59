"""The expert's way through a tower: of all that it can do, the cheapest."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from cardcrawl.core.french import ACE, KING, RANKS
from cardcrawl.core.moves import Move
from cardcrawl.games.tower_of_aces import moves
from cardcrawl.games.tower_of_aces.expert.prices import EXIT, VALUES, Prices, census
from cardcrawl.games.tower_of_aces.floors import EXITS, FACE_DOWN, ROWS, Room
from cardcrawl.games.tower_of_aces.outlook import BETTER_QUIETLY


class _Weights(NamedTuple):
    """A cost as a sum. `hunt` is the chance of an Ace for your Jack, in thirteenths; `need` is
    what the cheapest known way down would cost; `wall` counts for a room by the outer wall."""

    fixed: float
    hunt: float
    finds: float
    need: float
    wall: float


_PEEK_BESIDE: Final = _Weights(-1.65, -2.2, -0.89, -0.14, 0)
_PEEK_BELOW: Final = _Weights(0.94, -2.2, -0.89, -0.09, -0.02)
_STEP_ASIDE: Final = _Weights(-0.14, -0.69, 0.13, 0.02, 0.36)
_ASIDE_WORRY, _ASIDE_LAST_FLOOR = -0.17, 0.22
_SIXPENZE, _MOST_NEED = 1.12, 4.51
_DOWN, _PER_ROOM_LEFT, _DOWN_BY_WALL = 0.79, 0.17, 0.08
_DOWN_TO: Final = {5: (0.01, 0, 0), 6: (0, 0.01, 0.89)}  # by columns from the wall
_JACK, _JACK_PER_ACE, _SECOND_JACK, _KING_WHEN_WEAK = 17.57, 1.05, -0.51, 6.77
_ESCAPE, _ESCAPE_PER_FLOOR, _ESCAPE_WORRY = 10.19, 0.15, -0.22
_EXIT_WORRY: Final = 0.16
_AT_ONCE: Final = -1000


def explore(prices: Prices) -> Move:
    return min(_Route(prices).options(), key=lambda option: option[0])[1]


class _Route:
    def __init__(self, prices: Prices) -> None:
        state = prices.state
        self._prices, self._state, self._jacks = prices, state, len(prices.bag.jacks)
        self._row = 0 if state.here is None else state.here.row
        self._reach, self._census = state.reach, census(state.deck.unseen)
        known = (it for it in self._reach if state.rooms[it] != FACE_DOWN and it not in EXITS)
        self._costs = {room: prices.room(room, state.charge or 0) for room in known}
        ways_down = (max(0, cost) for room, cost in self._costs.items() if room.row > self._row)
        self._need = min([_MOST_NEED, *ways_down])

    def options(self) -> Iterator[tuple[float, Move]]:
        prices = self._prices
        for room in self._reach:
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
                yield step + self._costs[room], way[room]
                if self._jacks:
                    gain = VALUES[card] + (card.rank == KING) * _KING_WHEN_WEAK / self._state.attack
                    yield step + self._jack() - gain, moves.JACK[room]
        if queens := prices.bag.queens:
            escape = _ESCAPE + _ESCAPE_PER_FLOOR * self._row + _ESCAPE_WORRY * prices.worry
            yield escape, moves.USE[queens[-1]]

    def _step(self, room: Room) -> float:
        """What it costs to be in the room, whatever it holds."""
        if room.row == self._row:
            last_floor = _ASIDE_LAST_FLOOR * (room in ROWS[-1])
            return self._weighed(_STEP_ASIDE, room) + _ASIDE_WORRY * self._prices.worry + last_floor
        left_behind = sum([self._state.rooms[it] == FACE_DOWN for it in ROWS[self._row]])
        place = _DOWN_TO.get(room.row, (_DOWN_BY_WALL, 0))[_from_wall(room)]
        return _DOWN + _PER_ROOM_LEFT * left_behind + place

    def _weighed(self, weights: _Weights, room: Room) -> float:
        return (
            weights.fixed
            + weights.hunt * bool(self._jacks) * self._census.ace * len(RANKS)
            + weights.finds * self._census.finds
            + weights.need * self._need
            + weights.wall * (not _from_wall(room))
        )

    def _jack(self) -> float:
        return _JACK + _JACK_PER_ACE * len(self._state.aces) + _SECOND_JACK * (self._jacks > 1)


def _from_wall(room: Room) -> int:
    return min(room.column, len(ROWS[room.row]) - 1 - room.column)
