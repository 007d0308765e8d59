"""The map of the floor, with the party, the clock and the Key."""

from functools import cache, lru_cache, partial
from typing import Final

from cardcrawl.art import palette as colour
from cardcrawl.art.emblems import COIN, TICK
from cardcrawl.art.parts import well
from cardcrawl.art.scene import Area, Explain, HotSpot, Pose, Sprite
from cardcrawl.art.shapes import Box, Circle, Group, Path, Shape, Text, group
from cardcrawl.core.moves import Move
from cardcrawl.core.wording import counted
from cardcrawl.kit import Card as Room
from cardcrawl.kit.french_faces import ink, pip

from ..rules.board import Crypt
from ..rules.moves.rounds import why_not_challenge, why_not_move, why_stuck
from ..rules.notation import demand
from ..rules.rooms import ACE, COLUMNS, PLACES, ROWS, SPACES, stats_of
from .drawing import Drawing
from .lettering import fitted
from .portraits import HOURGLASS, KEY, PAWN

_BEATEN: Final = "#a9a495"


def _cell(area: Area, x: int, y: int) -> Area:
    w, h = area.w / COLUMNS, area.h / (ROWS + 1)
    return Area(area.x + w * x, area.y + h * (y + 1), w, h)


def thumbnail(drawing: Drawing, area: Area) -> None:
    """The map in little, which opens it."""
    board, inner = drawing.board, Area.around(*area.centre, area.w - 10, 55)
    drawing.scene.add(well(area))
    for space in SPACES:
        room, cell = board.room(space), _cell(inner, *PLACES[space])
        fill = _BEATEN if space in board.beaten else colour.PAPER if room else "#8c2f40"
        drawing.scene.add(Box(*cell.grown(-1), 2, colour.GOLD if room == ACE else fill))
    pawn = _cell(inner, *PLACES[board.here]).centre
    drawing.scene.add(Circle(*pawn, 4.5, "#2f6fd0", colour.WHITE, 1.5))
    for x, art, is_lit in (0, HOURGLASS, board.clock), (2, KEY, board.has_key):
        drawing.scene.add(*[art.at(*_cell(inner, x, -1).centre, 0.11)] * bool(is_lit))
    drawing.offer(HotSpot(area, "Show the map", drawing.picking("map", True)))


def floor_map(drawing: Drawing, area: Area) -> None:
    board, scene = drawing.board, drawing.scene
    scene.add(well(area))
    cell = partial(_cell, area.grown(-3))
    deeds = [it for it in drawing.steps if it.verb in ("move", "challenge")]
    stuck = why_stuck(board)
    for space in SPACES:
        _room(drawing, space, cell(*PLACES[space]), deeds, stuck)
    here = cell(*PLACES[board.here])
    scene.add(Sprite("party", PAWN, Pose(here.x + here.w - 10, here.y + 10, 0.2)))
    ticks = f"Spawn in {board.clock}" if board.clock else "No clock"
    if board.clock:
        about = f"The clock: the Horde spawns in {counted(board.clock, 'round')}, whatever you do."
    else:
        when = "at the next upkeep with no Horde creature in play"
        about = f"The clock is wound to {board.time_counters()} {when}."
    _sign(drawing, cell(0, -1), HOURGLASS, ticks, about, bool(board.clock))
    about = "The party has the Key." if board.has_key else "The Key is the loot of some room."
    goal = f"{about} Bring it to the Ace's room to clear the floor."
    _sign(
        drawing, cell(2, -1), KEY, "Key found" if board.has_key else "No Key", goal, board.has_key
    )


def _sign(drawing: Drawing, area: Area, art: Group, text: str, about: str, is_lit: bool) -> None:
    x, top = area.centre[0], area.y + (area.h - 14) / 2
    drawing.scene.add(art.at(x, top, (area.h - 18) / 104))
    if not is_lit:
        drawing.scene.add(Box(*area, 4, "#18172199"))
    fill = colour.GOLD if is_lit else colour.MUTED
    words = Text(text, x, area.y + area.h - 8, 12, fill, bold=True)
    drawing.scene.add(fitted(words, area.w - 2))
    drawing.scene.spots.append(HotSpot(area, "", Explain(about)))


def _room(drawing: Drawing, space: str, cell: Area, deeds: list[Move], stuck: str) -> None:
    board, scene, area = drawing.board, drawing.scene, cell.grown(-2.5)
    room = board.room(space)
    art = back = _back(space, area.w, area.h, space != board.entrance)
    pose = Pose(*area.centre)
    if room:
        name = "Entry" if space == board.entrance else space.upper()
        art = _face(room, name, demand(board, room), space in board.beaten, area.w, area.h)
    key = "room", space, board.floor, room
    scene.add(Sprite(key, art, pose, Pose(*area.centre, 1.2), back=back))
    tries = [it for it in deeds if it.verb == "challenge" and space == board.here]
    moves = [it for it in deeds if it == f"move {space}"] + tries * (len(tries) == 1)
    if moves:
        scene.add(Box(*area.grown(1), 7, "", colour.GOLD, 3))
        scene.spots.append(drawing.spot(cell, moves[0]))
        if moves[0].verb == "move":
            (x, y), (x0, y0) = PLACES[space], PLACES[board.here]
            turn = {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}[x - x0, y - y0]
            at = pose.x - (x - x0) * cell.w / 2, pose.y - (y - y0) * cell.h / 2
            arrow = group(Path("M-3 -6 L4 0 -3 6 Z", colour.GOLD, colour.INK, 1.5))
            scene.add(Sprite(("arrow", space), arrow, Pose(*at, 1, turn)))
    else:
        scene.spots.append(HotSpot(cell, "", Explain(_about(board, space, bool(tries), stuck))))


def _about(board: Crypt, space: str, has_choice: bool, stuck: str) -> str:
    if has_choice:
        return "The Ace tests any one stat: choose it with the buttons."
    room = board.room(space)
    why = why_not_challenge(board) if space == board.here else stuck or why_not_move(board, space)
    if not room or space in board.beaten:
        return why or "The party cannot go there now."
    stat = stats_of(room)[0]
    cards = "" if room == ACE else f" Cite {stat.type} or {stat.colour} cards."
    return f"{room.name}: {demand(board, room)}.{cards} {why}".strip()


@cache
def _back(space: str, w: float, h: float, has_loot: bool) -> Group:
    return group(
        Box(-w / 2, -h / 2, w, h, 6, "#6e2231", colour.INK, 2),
        Box(-w / 2 + 4, -h / 2 + 4, w - 8, h - 8, 3, "", colour.DARK_GOLD, 1.5),
        Text(space.upper(), 0, 0, 15, "#e3b9a0", bold=True),
        *[COIN.at(w / 2 - 9, h / 2 - 9, 0.14)] * has_loot,
    )


@lru_cache(maxsize=128)
def _face(room: Room, name: str, asks: str, is_beaten: bool, w: float, h: float) -> Group:
    paper = _BEATEN if is_beaten else colour.PAPER
    edge = (colour.GOLD, 3) if room == ACE else (colour.INK, 2)
    shapes: list[Shape] = [
        Box(-w / 2, -h / 2, w, h, 6, paper, *edge),
        Text(room.text[0], -w / 2 + 10, -h / 2 + 10, 14, ink(room.suit), bold=True),
        pip(room.suit).at(-w / 2 + 22, -h / 2 + 10, 0.12),
    ]
    y = h / 2 - (h - 18) / 2
    if is_beaten:
        word = "Ace" if room == ACE else name
        shapes += [TICK.at(-w / 2 + 12, y, 0.14), Text(word, 8, y, 12, colour.INK, bold=True)]
    else:
        shapes.append(fitted(Text(asks, 0, y, 14, colour.INK, bold=True), w - 6))
        if name != "Entry":
            shapes.append(COIN.at(-w / 2 + 35, -h / 2 + 10, 0.11))
    return group(*shapes)
