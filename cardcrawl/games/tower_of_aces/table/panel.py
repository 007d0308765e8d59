"""The panel in which decisions are made."""

from typing import Final

from cardcrawl.art import palette as colour
from cardcrawl.art.cells import grid
from cardcrawl.art.dice import die, tumble
from cardcrawl.art.parts import button, paragraph
from cardcrawl.art.pickers import card_picker, dice_picker
from cardcrawl.art.scene import Area, Explain, HotSpot, Pick, Pose, Sprite
from cardcrawl.art.shapes import SERIF, Group, Text, group
from cardcrawl.core.moves import Move
from cardcrawl.core.wording import counted
from cardcrawl.games.tower_of_aces import moves
from cardcrawl.games.tower_of_aces.captions import Effect, about, effect
from cardcrawl.games.tower_of_aces.floors import EXITS, FACE_DOWN, Room
from cardcrawl.games.tower_of_aces.items import ALL_ACES, PRICE, PURCHASE
from cardcrawl.games.tower_of_aces.narration import wanted
from cardcrawl.games.tower_of_aces.rooms import OCCUPANTS
from cardcrawl.games.tower_of_aces.table import things
from cardcrawl.games.tower_of_aces.table.arena import enemies, fight, fight_heading
from cardcrawl.games.tower_of_aces.table.desk import Desk, split
from cardcrawl.games.tower_of_aces.table.faces import portrait, room_back
from cardcrawl.games.tower_of_aces.table.tower import chosen_room, open_rooms
from cardcrawl.games.tower_of_aces.table.tray import SHOP, shop
from cardcrawl.kit.french import ACE, CARDS, RANKS, SUITS
from cardcrawl.kit.french_faces import SMALL_BACK, chip, tile

_SUITS: Final = [[CARDS[rank, suit] for rank in RANKS] for suit in SUITS]
_UNKNOWN: Final = (
    "A charge hits first, but could spring a trap or wake a King. A peek is safe from all but "
    "Sixpenze, and rolls a new charge."
)
_EXIT: Final = "Move in and the tower ends: its card does nothing, and you gain a roll of LP."


def panel(desk: Desk) -> None:
    state, whole = desk.state, desk.place.panel.grown(-5 if desk.place.narrow else -8)
    head, area = split(whole, whole.h - (48 if whole.h > 200 else 28), gap=3)
    if desk.stage.outcomes:
        _heading(desk, head, wanted(state), "", _awaited(desk))
        _picker(desk, area)
    elif desk.picked(SHOP):
        _heading(desk, head, f"Buy {PURCHASE} items", f"for {PRICE} in diamonds", things.CHEST)
        shop(desk, area)
    elif state.phase == "explore":
        sum_shown = f"roll {state.roll} + base attack {state.attack}"
        _heading(desk, head, f"Your charge is {state.charge}", sum_shown, _die(state.roll))
        if (room := chosen_room(desk)) is None:
            _room_rows(desk, area)
        else:
            _close_up(desk, area, room)
    elif state.phase == "fall":
        _heading(desk, head, "You are falling", "You land as a charge of 0.", things.TRAPDOOR)
        _room_rows(desk, area)
    elif state.phase == "rest":
        title = f"Tower {state.tower} is behind you"
        _heading(desk, head, title, f"Its roll has been added: {state.life} LP.", things.DOOR)
        _rest(desk, area)
    elif state.enemies or state.incoming:
        _heading(desk, head, *fight_heading(state), things.BLOW)
        fight(desk, area)
    elif not state.is_over:
        _heading(desk, head, f"{wanted(state)}…", "", _awaited(desk))


def _awaited(desk: Desk) -> Group:
    return _die(None) if desk.state.source == "die" else SMALL_BACK


def _die(face: int | None) -> Group:
    """A die as large as the other emblems."""
    return group(die(6, face).at(0, 0, 1.48))


def _heading(desk: Desk, area: Area, title: str, note: str, emblem: Group) -> None:
    """The emblem gives way to the die, if one has just been rolled. A low heading is one line."""
    stage, (_, y) = desk.stage, area.centre
    pose = Pose(area.x + area.h / 2 + 2, y, area.h / 72)
    if stage.recent and stage.recent[-1].step.verb == "roll" and not stage.outcomes:
        face = desk.state.roll or stage.recent[-1].step.args[0]
        thrown = Pose(pose.x + 14, pose.y - 30, 0.8, -300)
        desk.scene.add(Sprite(stage.serial, die(6, face), pose, thrown, faces=tumble(6, face)))
    else:
        desk.scene.add(emblem.at(pose.x, pose.y, area.h / 106))
    x, room = area.x + area.h + 8, area.w - area.h - 8
    if area.h < 40:
        first = Text(title, x, y, 17, colour.GOLD, "start", True, SERIF)
        second = Text(note, x + room - 2, y, 13, colour.MUTED, "end")
    else:
        first = Text(title, x, y - 10 * bool(note), 21, colour.GOLD, "start", True, SERIF)
        second = Text(note, x, y + 12, 14, colour.MUTED, "start")
    desk.scene.add(first.within(room), second.within(room))


def _ways_in(desk: Desk, room: Room) -> list[Move]:
    return [move for move in desk.state.moves() if move.args == (room,)]


def _buttons(desk: Desk, area: Area, room: Room, keys: list[str]) -> None:
    """Gold for taking an Ace, which is never wrong."""
    ways = _ways_in(desk, room)
    for cell, move in zip(grid(area, len(ways), gap=6), ways, strict=True):
        is_prize = move.verb == "jack" and desk.state.rooms[room].rank == ACE
        key = keys.pop(0) if keys else ""
        desk.choice(cell, move, move.verb.capitalize(), effect(desk.state, move), key, is_prize)


def _picture(desk: Desk, room: Room) -> Group:
    card = desk.state.rooms[room]
    if room in EXITS and card.rank != ACE:
        return things.DOOR
    if card == FACE_DOWN:
        return group(room_back("", 100, 100, False), Text("?", 0, 0, 42, colour.GOLD, bold=True))
    return portrait(card)


def _room_rows(desk: Desk, area: Area) -> None:
    rooms, keys = open_rooms(desk.state), list("123456789")
    rows = grid(area._replace(h=min(area.h, 56 * len(rooms))), 1, len(rooms), gap=5)
    for room, (x, y, w, h) in zip(rooms, rows, strict=True):
        margin = h + 28
        desk.scene.add(
            Text(str(room), x + 10, y + h / 2, 15, colour.PAPER, bold=True),
            _picture(desk, room).at(x + 23 + h / 2, y + h / 2, h / 100),
        )
        desk.scene.spots.append(HotSpot(Area(x, y, margin - 4, h), "", Explain(_told(desk, room))))
        _buttons(desk, Area(x + margin, y, w - margin, h), room, keys)


def _told(desk: Desk, room: Room) -> str:
    card = desk.state.rooms[room]
    if room in EXITS:
        return _EXIT + " A Jack still takes the card." * (card.rank == ACE)
    return _UNKNOWN if card == FACE_DOWN else about(desk.state, card)


def _close_up(desk: Desk, area: Area, room: Room) -> None:
    """One room, with all that it does."""
    scene, card, narrow = desk.scene, desk.state.rooms[room], desk.place.narrow
    if not narrow:
        area, foot = split(area, 30)
        button(
            scene,
            HotSpot(foot, "Show every room", Pick(frozenset()), "Escape"),
            "Show every room that you reach",
        )
    area, foot = split(area, 44 if narrow else 52, gap=3)
    name = "Exit" if room in EXITS else "Face down" if card == FACE_DOWN else OCCUPANTS[card].name
    size, title, words = (62, 15, 13) if narrow else (108, 19, 15)
    x, w = area.x + size + 8, area.w - size - 8
    scene.add(
        _picture(desk, room).at(area.x + size / 2, area.centre[1], size / 100),
        Text(f"{room}: {name}", x, area.y + title / 2, title, colour.WHITE, "start", True),
        paragraph(_told(desk, room), Area(x, area.y + title + 1, w, area.h - title - 1), words),
    )
    _buttons(desk, foot, room, [move[0] for move in _ways_in(desk, room)])


def _rest(desk: Desk, area: Area) -> None:
    area, foot = split(area, 52)
    text = (
        f"{counted(ALL_ACES - len(desk.state.aces), 'Ace')} to go. The next tower is dealt from "
        "every card that you do not hold. You may use hearts and buy items first."
    )
    x, y, w, h = area
    desk.scene.add(
        things.TURRET.at(x + w / 6, y + h / 2, min(h / 115, 1.5)),
        paragraph(text, Area(x + w / 3 + 10, y, w * 2 / 3 - 14, h), 16),
    )
    onward, camp = grid(foot, 2, gap=6)
    desk.choice(onward, moves.CONTINUE, "Continue", Effect("keep your items"), "c", main=True)
    desk.choice(camp, moves.CAMP, "Camp", Effect("harder: keep only Aces"))


def _picker(desk: Desk, area: Area) -> None:
    is_die = desk.state.source == "die"
    tray = area
    if desk.state.enemies:
        area, tray = split(area, 72 if is_die else 124)
        enemies(desk, area)
    if is_die:
        dice_picker(desk.scene, tray, False, [desk.control(roll) for roll, _ in moves.ROLLS])
    else:
        steps = moves.DRAW if desk.state.source == "deck" else moves.REVEAL
        card_picker(
            desk.scene, tray, desk.stage, _SUITS, (chip, tile), lambda it: desk.control(steps[it])
        )
