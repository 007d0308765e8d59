"""The shape of a tower. A room is named by its column and its floor from the top: `b3`."""

from functools import cache
from typing import Final

from cardcrawl.core.errors import CardcrawlError, quoted
from cardcrawl.kit import Card

WIDTHS: Final = (4, 4, 4, 4, 4, 5, 5)

FACE_DOWN: Final = Card(0, "face-down card", "?")
EMPTY: Final = Card(0, "empty room", ".")
Rooms = tuple[Card, ...]
"""What lies in each room: a face-up card, `FACE_DOWN` or `EMPTY`."""

_PLACES: Final = [(row, column) for row, width in enumerate(WIDTHS) for column in range(width)]


class Room(int):
    """An index into `Rooms` that reads as the room's name. `row` and `column` count from 0."""

    row: int
    column: int

    def __init__(self, index: int) -> None:
        self.row, self.column = _PLACES[index]

    def __repr__(self) -> str:
        return f"{'abcde'[self.column]}{self.row + 1}"

    __str__ = __repr__


ROOMS: Final = tuple(map(Room, range(len(_PLACES))))
NAMED: Final = {str(room): room for room in ROOMS}
ROWS: Final = tuple(tuple(r for r in ROOMS if r.row == row) for row in range(len(WIDTHS)))
ENTRANCES: Final = (ROWS[0][0], ROWS[0][-1])
EXITS: Final = (ROWS[-1][0], ROWS[-1][-1])
UNEXPLORED: Final[Rooms] = (FACE_DOWN,) * len(ROOMS)


@cache
def beside(room: Room) -> tuple[Room, ...]:
    """Its neighbours on the same floor, the left first."""
    return tuple(other for other in ROWS[room.row] if abs(other - room) == 1)


@cache
def below(room: Room) -> tuple[Room, ...]:
    """One room, or two where the tower widens, or none on the last floor."""
    if room in ROWS[-1]:
        return ()
    widening = WIDTHS[room.row + 1] - WIDTHS[room.row]
    return ROWS[room.row + 1][room.column : room.column + 1 + widening]


def reach(rooms: Rooms, here: Room | None) -> tuple[Room, ...]:
    """The uncleared rooms beside or below a cleared room of your floor, and the entrances."""
    if here is None:
        return ENTRANCES
    return _reach(tuple([r for r in ROWS[here.row] if r == here or rooms[r].text == EMPTY.text]))


@cache
def _reach(cleared: tuple[Room, ...]) -> tuple[Room, ...]:
    near = {other for room in cleared for other in beside(room) + below(room)}
    if cleared[0].row == 0:
        near.update(ENTRANCES)
    return tuple(sorted(near.difference(cleared)))


def refuge(rooms: Rooms, room: Room) -> Room:
    """Where Q'weenie flees to. You clear a floor outwards, so one side is always uncleared."""
    if options := below(room):
        return min(options, key=lambda it: abs(it.column - WIDTHS[it.row] // 2))
    return next(it for it in beside(room) if rooms[it] != EMPTY)


def read_room(name: object) -> Room:
    if isinstance(name, Room):
        return name
    if isinstance(name, str) and (room := NAMED.get(name.strip().lower())) is not None:
        return room
    raise CardcrawlError(
        f"{quoted(name)} is not a room. Rooms run from a1 to d5, then from a6 to e7."
    )


def check_path(rooms: Rooms, here: Room | None) -> None:
    """That you could be exploring from `here`. The floors above no longer matter."""
    cleared = {room for room in ROOMS if rooms[room] == EMPTY or room == here}
    if any(here is None or room.row > here.row for room in cleared):
        raise CardcrawlError("You never go up, so you must stand on the lowest cleared floor.")
    if here is None:
        return
    if not cleared.isdisjoint(EXITS):
        raise CardcrawlError("An exit is never cleared: moving into it ends the tower.")
    joined = cleared.intersection(ENTRANCES) if here.row == 0 else {here}
    for _ in ROWS[here.row]:
        joined |= cleared.intersection(other for room in joined for other in beside(room))
    for room in sorted(cleared.intersection(ROWS[here.row]) - joined):
        raise CardcrawlError(f"No way leads along its floor to the cleared room {room}.")
