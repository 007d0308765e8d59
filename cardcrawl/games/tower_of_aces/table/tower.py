"""The tower itself: its walls, its thirty rooms, and you."""

from functools import cache
from typing import Final

from cardcrawl.art import palette as colour
from cardcrawl.art.emblems import TICK, TORCH
from cardcrawl.art.scene import Action, Area, Explain, HotSpot, Pose, Select, Sprite
from cardcrawl.art.shapes import SERIF, Box, Circle, Group, Path, Text, group, symmetric

from ..rules.cards import name_of
from ..rules.floors import EMPTY, EXITS, FACE_DOWN, ROOMS, ROWS, Room, below, beside
from ..rules.moves import CHARGE, FALL
from ..rules.state import TowerState
from ..words.captions import about
from .controls import TowerTable
from .faces import DIM, portrait, room_back, room_face
from .layout import Layout
from .portraits import HERO

_MASONRY: Final = "#4c4a63"
_MARKER: Final = group(Circle(0, 2, 62, "#5cc3f533", colour.BLUE, 5), HERO.at(0, 2, 0.88))


def open_rooms(state: TowerState) -> tuple[Room, ...]:
    """The rooms that the present decision is between."""
    if state.phase == "fall" and state.here is not None:
        return below(state.here)
    return state.reach if state.phase == "explore" else ()


def chosen_room(table: TowerTable) -> Room | None:
    """The room that the panel shows by itself.

    A narrow panel holds only one. Until you pick, that is the hint's or the one just peeked into.
    """
    state, stage = table.state, table.stage
    if state.phase != "explore":
        return None
    wishes = [*stage.picked]
    if table.place.narrow:
        wishes += stage.hint.args if stage.hint else ()
        wishes += [room for event in stage.recent[:1] for room in event.step.args]
        wishes += state.reach
    return next((it for it in wishes if isinstance(it, Room) and it in state.reach), None)


def tower(table: TowerTable) -> None:
    state, place = table.state, table.place
    x, y = place.roof
    table.scene.add(
        _walls(place),
        Text(f"Tower {max(1, state.tower)}", x, y - 9, 16, colour.GOLD, bold=True, font=SERIF),
    )
    choices = open_rooms(state)
    for room in ROOMS:
        _room(table, room, room in choices)
    _occupants(table)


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


def _room(table: TowerTable, room: Room, is_open: bool) -> None:
    state, scene, cell = table.state, table.scene, table.place.room(room)
    area = cell.grown(-2 if table.place.narrow else -3)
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
        is_chosen = room == chosen_room(table)
        scene.add(
            Box(*area, 7, "", colour.GREEN if is_chosen else colour.GOLD, 3 + 1.5 * is_chosen)
        )
    elif is_passed or card == FACE_DOWN:
        scene.add(Box(*area, 6, "#15141db8" if is_passed else DIM))
    scene.spots.append(HotSpot(cell, *_control(table, room, is_open)))


def _control(table: TowerTable, room: Room, is_open: bool) -> tuple[str, Action]:
    state = table.state
    card = state.rooms[room]
    if is_open and state.phase == "fall":
        return "", table.control(FALL[room])[1]
    if is_open:
        if room == chosen_room(table):
            return "", Select(frozenset([room] if table.place.narrow else []))
        return f"Look at {room}" if card.rank or table.place.narrow else "", Select(
            frozenset([room])
        )
    if card.rank:
        return "", Explain(f"{name_of(card)}. {about(state, card)}")
    if room == state.here:
        return "", Explain("You are here.")
    return "", table.control(CHARGE[room])[1]


def _occupants(table: TowerTable) -> None:
    """You, the enemy whom you face, and the latest backup in the room that you came from."""
    state, place, here = table.state, table.place, table.state.here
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
            table.scene.add(portrait(first.card, first.is_grunt).at(x + area.w / 4 - 1, y, size))
        if len(state.enemies) > 1 and (behind := _came_from(table, here)):
            last = state.enemies[-1]
            table.scene.add(portrait(last.card, last.is_grunt).at(*behind.centre, size * 1.3))
    table.scene.add(Sprite(("you", state.tower), _MARKER, pose))


def _came_from(table: TowerTable, here: Room) -> Area | None:
    above = [room for room in ROWS[here.row - 1] if here in below(room)]
    cleared = (room for room in (*beside(here), *above) if table.state.rooms[room] == EMPTY)
    return next(map(table.place.room, cleared), None)
