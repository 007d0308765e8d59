"""The panel in which decisions are made. Each part draws down from `top`, and gives its bottom."""

from typing import Final

from cardcrawl.art import palette as colour
from cardcrawl.art.dice import die, tumble
from cardcrawl.art.french import SMALL_BACK, chip
from cardcrawl.art.furniture import button
from cardcrawl.art.pickers import NARROW_CARDS_HEIGHT, card_picker, dice_picker
from cardcrawl.art.scene import Area, Explain, HotSpot, Pick, Pose, Sprite
from cardcrawl.art.shapes import SERIF, Group, Text, group
from cardcrawl.core.french import ACE, CARDS, RANKS, SUITS
from cardcrawl.core.moves import Move
from cardcrawl.core.wording import counted
from cardcrawl.games.tower_of_aces import moves
from cardcrawl.games.tower_of_aces.captions import Effect, about, effect
from cardcrawl.games.tower_of_aces.floors import EXITS, FACE_DOWN, Room
from cardcrawl.games.tower_of_aces.narration import wanted
from cardcrawl.games.tower_of_aces.rooms import OCCUPANTS
from cardcrawl.games.tower_of_aces.table import things
from cardcrawl.games.tower_of_aces.table.arena import enemy_rows, fight_heading, hit, last_word
from cardcrawl.games.tower_of_aces.table.desk import Desk, columns
from cardcrawl.games.tower_of_aces.table.faces import portrait, room_back
from cardcrawl.games.tower_of_aces.table.tower import open_rooms

_HEADING: Final = 52
_SUITS: Final = [[CARDS[rank, suit] for rank in RANKS] for suit in SUITS]
_UNKNOWN: Final = (
    "A charge hits first, but could spring a trap or wake a King. A peek is safe from all but "
    "Sixpenze, and rolls a new charge."
)
_EXIT: Final = "Move in and the tower ends: its card does nothing, and you gain a roll of LP."


def panel(desk: Desk) -> float:
    state, area = desk.state, desk.place.panel.grown(-8)
    top = area._replace(y=area.y + _HEADING)
    if desk.stage.outcomes:
        _heading(desk, area, wanted(state), "Click what it showed.", _awaited(desk))
        bottom = _picker(desk, top)
        return enemy_rows(desk, top._replace(y=bottom + 8)) if state.enemies else bottom
    if state.phase == "explore":
        sum_shown = f"your roll of {state.roll} + base attack {state.attack}"
        _heading(desk, area, f"Your charge is {state.charge}", sum_shown, _die(state.roll))
        picked = desk.picked(*state.reach)
        return _close_up(desk, top, picked) if isinstance(picked, Room) else _room_rows(desk, top)
    if state.phase == "fall":
        _heading(desk, area, "You are falling", "You land as a charge of 0.", things.TRAPDOOR)
        return _room_rows(desk, top)
    if state.phase == "rest":
        title = f"Tower {state.tower} is behind you"
        _heading(desk, area, title, f"Its roll has been added: {state.life} LP.", things.DOOR)
        return _rest(desk, top)
    if state.enemies or state.incoming:
        _heading(desk, area, *fight_heading(state), things.BLOW)
        bottom = enemy_rows(desk, top)
        return (hit if state.incoming else last_word)(desk, top._replace(y=bottom))
    if not state.is_over:
        _heading(desk, area, f"{wanted(state)}…", "", _awaited(desk))
    return top.y


def _awaited(desk: Desk) -> Group:
    return _die(None) if desk.state.source == "die" else SMALL_BACK


def _die(face: int | None) -> Group:
    """A die as large as the other emblems."""
    return group(die(6, face).at(0, 0, 1.48))


def _heading(desk: Desk, area: Area, title: str, note: str, emblem: Group) -> None:
    """The emblem gives way to the die, if one has just been rolled."""
    stage, pose = desk.stage, Pose(area.x + 24, area.y + 22, 0.62)
    if stage.recent and stage.recent[-1].step.verb == "roll" and not stage.outcomes:
        face = desk.state.roll or stage.recent[-1].step.args[0]
        thrown = Pose(pose.x + 14, pose.y - 30, 0.8, -300)
        desk.scene.add(Sprite(stage.serial, die(6, face), pose, thrown, faces=tumble(6, face)))
    else:
        desk.scene.add(emblem.at(pose.x, pose.y, 0.42))
    x, room = area.x + 56, area.w - 56
    desk.scene.add(
        Text(title, x, area.y + 13, 21, colour.GOLD, "start", True, SERIF).within(room),
        Text(note, x, area.y + 34, 14, colour.MUTED, "start").within(room),
    )


def _ways_in(desk: Desk, room: Room) -> list[Move]:
    return [move for move in desk.state.moves() if move.args == (room,)]


def _buttons(desk: Desk, area: Area, room: Room, keys: list[str]) -> None:
    """Gold for taking an Ace, which is never wrong."""
    ways = _ways_in(desk, room)
    for cell, move in zip(columns(area, len(ways)), ways, strict=True):
        is_prize = move.verb == "jack" and desk.state.rooms[room].rank == ACE
        key = keys.pop(0) if keys else ""
        desk.choice(cell, move, move.verb.capitalize(), effect(desk.state, move), key, is_prize)


def _picture(desk: Desk, room: Room) -> Group:
    card = desk.state.rooms[room]
    if room in EXITS and card.rank != ACE:
        return things.DOOR
    return room_back("", 100, 100, False) if card == FACE_DOWN else portrait(card)


def _room_rows(desk: Desk, top: Area) -> float:
    rooms, keys, y = open_rooms(desk.state), list("123456789"), top.y
    h = 42 if len(rooms) > 4 or desk.place.narrow else 50
    for room in rooms:
        margin = h + 28
        desk.scene.add(
            Text(str(room), top.x + 10, y + h / 2, 15, colour.PAPER, bold=True),
            _picture(desk, room).at(top.x + 23 + h / 2, y + h / 2, h / 100),
        )
        if desk.state.rooms[room] == FACE_DOWN and room not in EXITS:
            desk.scene.add(Text("?", top.x + 23 + h / 2, y + h / 2, 20, colour.GOLD, bold=True))
        look = Explain(_told(desk, room))
        desk.scene.spots.append(HotSpot(Area(top.x, y, margin - 4, h), "", look))
        _buttons(desk, Area(top.x + margin, y, top.w - margin, h), room, keys)
        y += h + 6
    return y - 6


def _told(desk: Desk, room: Room) -> str:
    card = desk.state.rooms[room]
    if room in EXITS:
        return _EXIT + " A Jack still takes the card." * (card.rank == ACE)
    return _UNKNOWN if card == FACE_DOWN else about(desk.state, card)


def _close_up(desk: Desk, top: Area, room: Room) -> float:
    """One room, with all that it does."""
    scene, card, size = desk.scene, desk.state.rooms[room], 72 if desk.place.narrow else 112
    name = "Exit" if room in EXITS else "Face down" if card == FACE_DOWN else OCCUPANTS[card].name
    x, room_left = top.x + size + 12, top.w - size - 12
    scene.add(
        _picture(desk, room).at(top.x + size / 2, top.y + size / 2, size / 100),
        Text(f"{room}: {name}", x, top.y + 11, 19, colour.WHITE, "start", True).within(room_left),
    )
    y = max(top.y + size, desk.paragraph(_told(desk, room), x, top.y + 26, room_left, 14.5)) + 10
    _buttons(desk, Area(top.x, y, top.w, 56), room, [m[0] for m in _ways_in(desk, room)])
    back = HotSpot(Area(top.x, y + 64, top.w, 34), "Show every room", Pick(frozenset()), "Escape")
    button(scene, back, "Show every room that you reach")
    return y + 98


def _rest(desk: Desk, top: Area) -> float:
    state = desk.state
    desk.scene.add(things.TURRET.at(top.x + 44, top.y + 52, 0.9))
    text = (
        f"{counted(4 - len(state.aces), 'Ace')} to go. The next tower is dealt from every card "
        "that you do not hold. You may use hearts and buy items first."
    )
    y = max(top.y + 104, desk.paragraph(text, top.x + 96, top.y + 14, top.w - 100, 15)) + 10
    onward, camp = columns(Area(top.x, y, top.w, 56), 2)
    desk.choice(onward, moves.CONTINUE, "Continue", Effect("keep your items"), "c", main=True)
    desk.choice(camp, moves.CAMP, "Camp", Effect("harder: keep only Aces"))
    return y + 56


def _picker(desk: Desk, top: Area) -> float:
    if desk.state.source == "die":
        tray = top._replace(h=80)
        dice_picker(desk.scene, tray, False, [desk.control(roll) for roll, _ in moves.ROLLS])
    else:
        tray = top._replace(h=NARROW_CARDS_HEIGHT)
        steps = moves.DRAW if desk.state.source == "deck" else moves.REVEAL
        card_picker(desk.scene, tray, True, _SUITS, chip, lambda card: desk.control(steps[card]))
    return tray.y + tray.h
