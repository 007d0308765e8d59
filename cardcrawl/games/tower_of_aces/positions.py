"""Puzzles: states that are built from keywords."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import TYPE_CHECKING, Any, Final

from cardcrawl.core.errors import CardcrawlError, quoted, whole_number
from cardcrawl.games.tower_of_aces.agenda import EXPLORE, READY
from cardcrawl.games.tower_of_aces.deck import Deck
from cardcrawl.games.tower_of_aces.floors import (
    EMPTY,
    ENTRANCES,
    EXITS,
    FACE_DOWN,
    ROOMS,
    ROWS,
    UNEXPLORED,
    Room,
    Rooms,
    beside,
)
from cardcrawl.games.tower_of_aces.items import ALL_ACES, highest_first, sorted_out
from cardcrawl.games.tower_of_aces.notation import read_room
from cardcrawl.games.tower_of_aces.state import TowerState
from cardcrawl.games.tower_of_aces.steps import STARTING_LIFE
from cardcrawl.kit import Card
from cardcrawl.kit.french import DECK, PLACES

if TYPE_CHECKING:
    from cardcrawl.games.tower_of_aces.rules import TowerOfAces

Named = str | Iterable[Card | str]
MAX_NUMBER: Final = 1_000_000
_MAX_TEXT: Final = 2000


def position(rules: TowerOfAces, given: Mapping[str, Any]) -> TowerState:
    start_roll = whole_number("start_roll", given["start_roll"], 1, 6)
    life, roll = given["life"], given["roll"]
    life = STARTING_LIFE + start_roll + rules.extra_life if life is None else life
    life = whole_number("life", life, 1, MAX_NUMBER)
    items, discards, known, bottom = (
        PLACES.cards(place, given[place]) for place in ("items", "discards", "deck", "bottom")
    )
    rooms, here = _tower(given["rooms"], given["cleared"])
    named = [*items, *discards, *known, *bottom, *(card for card in rooms if card.rank)]
    check_unique(named)
    unseen, face_down = tuple(c for c in DECK if c not in named), rooms.count(FACE_DOWN)
    if len(unseen) < face_down:
        raise CardcrawlError(
            f"Only {len(unseen)} cards are left unnamed for the {face_down} face-down rooms."
        )
    if len(sorted_out(items).aces) == ALL_ACES:
        raise CardcrawlError("With all four Aces the game would already be won.")
    return TowerState(
        rules,
        (READY if roll is None else EXPLORE,),
        start_roll,
        life,
        whole_number("damage", given["damage"], 0, life),
        highest_first(items),
        Deck(unseen, len(unseen) - face_down, tuple(sorted(known)), bottom),
        tuple(sorted(discards)),
        tower=1,
        rooms=rooms,
        here=here,
        roll=0 if roll is None else whole_number("roll", roll, 1, 6),
        club_turns=whole_number("club_turns", given["club_turns"], 0, MAX_NUMBER),
    )


def _tower(face_up: object, cleared: object) -> tuple[Rooms, Room | None]:
    if not isinstance(face_up, Mapping | None):
        raise CardcrawlError(f"rooms is written as in {{'a1': 'KS'}}, not {quoted(face_up)}.")
    if isinstance(cleared, str):
        cleared = cleared[:_MAX_TEXT].replace(",", " ").split()
    if not isinstance(cleared, Iterable):
        raise CardcrawlError(f"cleared is written as in 'a1 a2', not {quoted(cleared)}.")
    path = [read_room(name) for name in islice(cleared, len(ROOMS) + 1)]
    laid = [
        (read_room(name), PLACES.card(f"room {name}", it)) for name, it in (face_up or {}).items()
    ]
    rooms = list(UNEXPLORED)
    for room, card in [*laid, *((room, EMPTY) for room in path)]:
        if rooms[room] != FACE_DOWN:
            raise CardcrawlError(f"Room {room} is named twice.")
        rooms[room] = card
    here = path[-1] if path else None
    check_path(tuple(rooms), here)
    return tuple(rooms), here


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


def check_unique(cards: Iterable[Card]) -> None:
    for card, count in Counter(cards).items():
        if count > 1:
            raise CardcrawlError(f"The {card.name} is named {count} times.")
