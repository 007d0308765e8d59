"""The tower itself: its walls, its thirty rooms, and you."""

from functools import cache
from typing import Final

from cardcrawl.art import palette as colour
from cardcrawl.art.emblems import TICK, TORCH
from cardcrawl.art.scene import Action, Area, Explain, HotSpot, Pick, Pose, Sprite
from cardcrawl.art.shapes import SERIF, Box, Circle, Group, Path, Text, group, symmetric
from cardcrawl.games.tower_of_aces.captions import about
from cardcrawl.games.tower_of_aces.floors import (
    EMPTY,
    EXITS,
    FACE_DOWN,
    ROOMS,
    ROWS,
    Room,
    below,
    beside,
)
from cardcrawl.games.tower_of_aces.moves import CHARGE, FALL
from cardcrawl.games.tower_of_aces.rooms import OCCUPANTS
from cardcrawl.games.tower_of_aces.state import TowerState
from cardcrawl.games.tower_of_aces.table.desk import Desk
from cardcrawl.games.tower_of_aces.table.faces import DIM, portrait, room_back, room_face
from cardcrawl.games.tower_of_aces.table.folk import HERO
from cardcrawl.games.tower_of_aces.table.layout import Layout

_MASONRY: Final = "#4c4a63"
_MARKER: Final = group(Circle(0, 2, 62, "#5cc3f533", colour.BLUE, 5), HERO.at(0, 2, 0.88))


def open_rooms(state: TowerState) -> tuple[Room, ...]:
    """The rooms that the present decision is between."""
    if state.phase == "fall" and state.here is not None:
        return below(state.here)
    return state.reach if state.phase == "explore" else ()


def chosen_room(desk: Desk) -> Room | None:
    """The room that the panel shows by itself.

    A narrow panel holds only one. Until you pick, that is the hint's or the one just peeked into.
    """
    state, stage = desk.state, desk.stage
    if state.phase != "explore":
        return None
    wishes = [*stage.picked]
    if desk.place.narrow:
        wishes += stage.hint.args if stage.hint else ()
        wishes += [room for event in stage.recent[:1] for room in event.step.args]
        wishes += state.reach
    return next((it for it in wishes if isinstance(it, Room) and it in state.reach), None)


def tower(desk: Desk) -> None:
    state, place = desk.state, desk.place
    x, y = place.roof
    desk.scene.add(
        _walls(place),
        Text(f"Tower {max(1, state.tower)}", x, y - 9, 16, colour.GOLD, bold=True, font=SERIF),
    )
    choices = open_rooms(state)
    for room in ROOMS:
        _room(desk, room, room in choices)
    _occupants(desk)


@cache
def _walls(place: Layout) -> Group:
    (x, y), (across, down) = place.roof, place.pitch
    shaft, foot, waist, ground = 2 * across + 5, 2.5 * across + 5, 5 * down - 4, 7 * down + 3
    (crest, notch), tooth = (-24, -18) if place.narrow else (-38, -23), (shaft + 6) / 4.5
    battlements = " ".join(
        f"{edge:.1f} {(crest, notch)[n % 2]} {edge:.1f} {(notch, crest)[n % 2]}"
        for n, edge in enumerate(tooth * (m + 0.5) for m in range(4))
    )
    outline = symmetric(
        f"M0 {crest} L{battlements} {shaft + 6} {crest} {shaft + 6} -8 {shaft} 0 "
        f"{shaft} {waist - 22} {foot} {waist} {foot} {ground} 0 {ground}"
    )
    lamps = [
        TORCH.at(side * (shaft + 17), row * down, 0.3 if place.narrow else 0.4)
        for side in (-1, 1)
        for row in ((3.2,) if place.narrow else (1.2, 3.4))
    ]
    return group(Path(outline, _MASONRY, colour.INK, 3), *lamps).at(x, y)


def _room(desk: Desk, room: Room, is_open: bool) -> None:
    state, scene, cell = desk.state, desk.scene, desk.place.room(room)
    area = cell.grown(-2 if desk.place.narrow else -3)
    card, (x, y) = state.rooms[room], area.centre
    back = room_back(str(room), area.w, area.h, room in EXITS)
    if card == EMPTY:
        scene.add(Box(*area, 6, colour.NIGHT, colour.INK, 1.5))
        if room != state.here:
            scene.add(TICK.at(x, y, 0.17))
    elif card == FACE_DOWN:
        scene.add(back.at(x, y))
    else:
        face = room_face(card, area.w, area.h, room in EXITS)
        scene.add(Sprite((state.tower, card), face, Pose(x, y), Pose(x, y, 1.15), back=back))
    is_passed = state.here is not None and room.row < state.here.row
    if is_open:
        is_chosen = room == chosen_room(desk)
        scene.add(
            Box(*area, 7, "", colour.GREEN if is_chosen else colour.GOLD, 3 + 1.5 * is_chosen)
        )
    elif is_passed or card == FACE_DOWN:
        scene.add(Box(*area, 6, "#15141db8" if is_passed else DIM))
    scene.spots.append(HotSpot(cell, *_control(desk, room, is_open)))


def _control(desk: Desk, room: Room, is_open: bool) -> tuple[str, Action]:
    state = desk.state
    card = state.rooms[room]
    if is_open and state.phase == "fall":
        return "", desk.control(FALL[room])[1]
    if is_open:
        if room == chosen_room(desk):
            return "", Pick(frozenset([room] if desk.place.narrow else []))
        return f"Look at {room}" if card.rank or desk.place.narrow else "", Pick(frozenset([room]))
    if card.rank:
        return "", Explain(f"{OCCUPANTS[card].name}. {about(state, card)}")
    if room == state.here:
        return "", Explain("You are here.")
    return "", desk.control(CHARGE[room])[1]


def _occupants(desk: Desk) -> None:
    """You, the enemy whom you face, and the latest backup in the room that you came from."""
    state, place, here = desk.state, desk.place, desk.state.here
    size = place.pitch[1] / (140 if place.narrow else 165)
    if here is None:
        x, y = place.roof
        pose = Pose(x - 1.5 * place.pitch[0], y - 44 * size, size * 0.8)
    else:
        area = place.room(here).grown(-3)
        x, y = area.centre
        is_shared = bool(state.enemies) or state.rooms[here].rank > 0
        pose = Pose(x - area.w / 4, y, size * 0.72) if is_shared else Pose(x, y, size)
        if state.enemies:
            first = state.enemies[0]
            desk.scene.add(portrait(first.card, first.is_grunt).at(x + area.w / 4 - 1, y, size))
        if len(state.enemies) > 1 and (behind := _came_from(desk, here)):
            last = state.enemies[-1]
            desk.scene.add(portrait(last.card, last.is_grunt).at(*behind.centre, size * 1.3))
    desk.scene.add(Sprite(("you", state.tower), _MARKER, pose))


def _came_from(desk: Desk, here: Room) -> Area | None:
    above = [room for room in ROWS[here.row - 1] if here in below(room)]
    cleared = (room for room in (*beside(here), *above) if desk.state.rooms[room] == EMPTY)
    return next(map(desk.place.room, cleared), None)
