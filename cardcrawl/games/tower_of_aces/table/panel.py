"""The panel in which decisions are made."""

from typing import Final

from cardcrawl.art import palette as colour
from cardcrawl.art.cells import grid
from cardcrawl.art.dice import die, tumble
from cardcrawl.art.parts import button, paragraph
from cardcrawl.art.pickers import card_picker, dice_picker
from cardcrawl.art.scene import Area, Explain, HotSpot, Pose, Select, Sprite
from cardcrawl.art.shapes import SERIF, Group, Text, group
from cardcrawl.core.moves import Move
from cardcrawl.core.wording import counted
from cardcrawl.kit.french import ACE, CARDS, RANKS, SUITS
from cardcrawl.kit.french_faces import SMALL_BACK, chip, tile

from ..rules import moves
from ..rules.cards import ALL_ACES, PRICE, PURCHASE, name_of
from ..rules.floors import EXITS, FACE_DOWN, Room
from ..words.captions import Preview, about, preview
from ..words.narration import wanted
from . import portraits
from .controls import TowerTable, split
from .faces import portrait, room_back
from .fight import enemies, fight, fight_heading
from .items import SHOP, shop
from .tower import chosen_room, open_rooms

_SUITS: Final = [[CARDS[rank, suit] for rank in RANKS] for suit in SUITS]
_UNKNOWN: Final = (
    "A charge hits first, but could spring a trap or wake a King. A peek is safe from all but "
    "Sixpenze, and rolls a new charge."
)
_EXIT: Final = "Move in and the tower ends: its card does nothing, and you gain a roll of LP."


def panel(table: TowerTable) -> None:
    state, whole = table.state, table.place.panel.grown(-5 if table.place.narrow else -8)
    head, area = split(whole, whole.h - (48 if whole.h > 200 else 28), gap=3)
    if table.stage.outcomes:
        _heading(table, head, wanted(state), "", _awaited(table))
        _picker(table, area)
    elif table.picked(SHOP):
        _heading(table, head, f"Buy {PURCHASE} items", f"for {PRICE} in diamonds", portraits.CHEST)
        shop(table, area)
    elif state.phase == "explore":
        plus = "with" if state.rules.has_house_rules else "+"
        sum_shown = f"roll {state.roll} {plus} base attack {state.attack}"
        _heading(table, head, f"Your charge is {state.charge}", sum_shown, _die(state.roll))
        if (room := chosen_room(table)) is None:
            _room_rows(table, area)
        else:
            _close_up(table, area, room)
    elif state.phase == "fall":
        _heading(table, head, "You are falling", "You land as a charge of 0.", portraits.TRAPDOOR)
        _room_rows(table, area)
    elif state.phase == "rest":
        title = f"Tower {state.tower} is behind you"
        _heading(table, head, title, f"Its roll has been added: {state.life} LP.", portraits.DOOR)
        _rest(table, area)
    elif state.enemies or state.incoming:
        _heading(table, head, *fight_heading(state), portraits.BLOW)
        fight(table, area)
    elif not state.is_over:
        _heading(table, head, f"{wanted(state)}…", "", _awaited(table))


def _awaited(table: TowerTable) -> Group:
    return _die(None) if table.state.source == "die" else SMALL_BACK


def _die(face: int | None) -> Group:
    """A die as large as the other emblems."""
    return group(die(6, face).at(0, 0, 1.48))


def _heading(table: TowerTable, area: Area, title: str, note: str, emblem: Group) -> None:
    """The emblem gives way to the die, if one has just been rolled. A low heading is one line."""
    stage, (_, y) = table.stage, area.centre
    pose = Pose(area.x + area.h / 2 + 2, y, area.h / 72)
    if stage.recent and stage.recent[-1].step.verb == "roll" and not stage.outcomes:
        face = table.state.roll or stage.recent[-1].step.args[0]
        thrown = Pose(pose.x + 14, pose.y - 30, 0.8, -300)
        table.scene.add(Sprite(stage.serial, die(6, face), pose, thrown, faces=tumble(6, face)))
    else:
        table.scene.add(emblem.at(pose.x, pose.y, area.h / 106))
    x, room = area.x + area.h + 8, area.w - area.h - 8
    if area.h < 40:
        first = Text(title, x, y, 17, colour.GOLD, "start", True, SERIF)
        second = Text(note, x + room - 2, y, 13, colour.MUTED, "end")
    else:
        first = Text(title, x, y - 10 * bool(note), 21, colour.GOLD, "start", True, SERIF)
        second = Text(note, x, y + 12, 14, colour.MUTED, "start")
    table.scene.add(first.within(room), second.within(room))


def _ways_in(table: TowerTable, room: Room) -> list[Move]:
    return [move for move in table.state.moves() if move.args == (room,)]


def _buttons(table: TowerTable, area: Area, room: Room, keys: list[str]) -> None:
    """Gold for taking an Ace, which is never wrong."""
    ways = _ways_in(table, room)
    for cell, move in zip(grid(area, len(ways), gap=6), ways, strict=True):
        is_prize = move.verb == "jack" and table.state.rooms[room].rank == ACE
        key = keys.pop(0) if keys else ""
        table.choice(cell, move, move.verb.capitalize(), preview(table.state, move), key, is_prize)


def _picture(table: TowerTable, room: Room) -> Group:
    card = table.state.rooms[room]
    if room in EXITS and card.rank != ACE:
        return portraits.DOOR
    if card == FACE_DOWN:
        return group(room_back("", 100, 100, False), Text("?", 0, 0, 42, colour.GOLD, bold=True))
    return portrait(card)


def _room_rows(table: TowerTable, area: Area) -> None:
    rooms, keys = open_rooms(table.state), list("123456789")
    rows = grid(area._replace(h=min(area.h, 56 * len(rooms))), 1, len(rooms), gap=5)
    for room, (x, y, w, h) in zip(rooms, rows, strict=True):
        margin = h + 28
        table.scene.add(
            Text(str(room), x + 10, y + h / 2, 15, colour.PAPER, bold=True),
            _picture(table, room).at(x + 23 + h / 2, y + h / 2, h / 100),
        )
        told = Explain(_told(table, room))
        table.scene.spots.append(HotSpot(Area(x, y, margin - 4, h), "", told))
        _buttons(table, Area(x + margin, y, w - margin, h), room, keys)


def _told(table: TowerTable, room: Room) -> str:
    card = table.state.rooms[room]
    if room in EXITS:
        return _EXIT + " A Jack still takes the card." * (card.rank == ACE)
    return _UNKNOWN if card == FACE_DOWN else about(table.state, card)


def _close_up(table: TowerTable, area: Area, room: Room) -> None:
    """One room, with all that it does."""
    scene, card, narrow = table.scene, table.state.rooms[room], table.place.narrow
    if not narrow:
        area, foot = split(area, 30)
        back = HotSpot(foot, "Show every room", Select(frozenset()), "Escape")
        button(scene, back, "Show every room that you reach")
    area, foot = split(area, 44 if narrow else 52, gap=3)
    name = "Exit" if room in EXITS else "Face down" if card == FACE_DOWN else name_of(card)
    size, title, words = (62, 15, 13) if narrow else (108, 19, 15)
    x, w = area.x + size + 8, area.w - size - 8
    scene.add(
        _picture(table, room).at(area.x + size / 2, area.centre[1], size / 100),
        Text(f"{room}: {name}", x, area.y + title / 2, title, colour.WHITE, "start", True),
        paragraph(_told(table, room), Area(x, area.y + title + 1, w, area.h - title - 1), words),
    )
    _buttons(table, foot, room, [move[0] for move in _ways_in(table, room)])


def _rest(table: TowerTable, area: Area) -> None:
    area, foot = split(area, 52)
    text = (
        f"{counted(ALL_ACES - len(table.state.aces), 'Ace')} to go. The next tower is dealt from "
        "every card that you do not hold. You may use hearts and buy items first."
    )
    x, y, w, h = area
    table.scene.add(
        portraits.TURRET.at(x + w / 6, y + h / 2, min(h / 115, 1.5)),
        paragraph(text, Area(x + w / 3 + 10, y, w * 2 / 3 - 14, h), 16),
    )
    onward, camp = grid(foot, 2, gap=6)
    table.choice(onward, moves.CONTINUE, "Continue", Preview("keep your items"), "c", main=True)
    table.choice(camp, moves.CAMP, "Camp", Preview("harder: keep only Aces"))


def _picker(table: TowerTable, area: Area) -> None:
    is_die = table.state.source == "die"
    tray = area
    if table.state.enemies:
        area, tray = split(area, 72 if is_die else 124)
        enemies(table, area)
    if is_die:
        dice_picker(table.scene, tray, False, [table.control(roll) for roll, _ in moves.ROLLS])
    else:
        steps = moves.DRAW if table.state.source == "deck" else moves.REVEAL
        card_picker(
            table.scene,
            tray,
            table.stage,
            _SUITS,
            (chip, tile),
            lambda it: table.control(steps[it]),
        )
