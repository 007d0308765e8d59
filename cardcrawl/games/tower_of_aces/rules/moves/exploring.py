"""The ways into a room: charge, peek, enter, jack and fall."""

from cardcrawl.core.moves import Move
from cardcrawl.kit import Card
from cardcrawl.kit.french import ACE

from ..agenda import READY, Task, task_of
from ..cards import called, sorted_out
from ..floors import EMPTY, EXITS, FACE_DOWN, ROOMS, Room, below
from ..next_state import NextState
from ..rooms import KINGS, OCCUPANTS, Sixpenze
from ..situation import Situation
from . import CHARGE, ENTER, FALL, JACK, PEEK


def ways_in(state: Situation) -> list[Move]:
    moves: list[Move] = []
    jacks = sorted_out(state.items).jacks
    for room in state.reach:
        moves += CHARGE[room], ENTER[room] if state.rooms[room].rank else PEEK[room]
        if jacks:
            moves.append(JACK[room])
    return moves


def landings(state: Situation) -> list[Move]:
    assert state.here is not None
    return [FALL[room] for room in below(state.here)]


def why_not(state: Situation, verb: str, room: Room) -> str:
    here = state.here
    if verb == "fall":
        assert here is not None
        return f"From {here} you fall into {' or '.join(map(str, below(here)))}."
    if here is not None and room.row < here.row:
        return "You can never go back up."
    if state.rooms[room] == EMPTY:
        return f"Room {room} is already cleared."
    if room not in state.reach:
        if here is None:
            return "You enter the tower by a top corner: a1 or d1."
        return f"Room {room} is not beside or below a cleared room of your floor."
    if verb == "jack":
        return "You hold no Jack."
    if verb == "peek":
        return f"Room {room} is already face up: charge it or enter it."
    return f"Room {room} is face down. Peek first, and then you can enter quietly."


def explore(play: NextState, verb: str, room: Room) -> None:
    charge, play.roll = play.charge if verb == "charge" else None, 0
    match verb:
        case "peek":
            play.say("You peek into {}.", room)
            play.then(task_of("peek", number=int(room)))
        case "charge":
            play.say("You charge into {} with {}.", room, charge)
            _move_in(play, room, charge)
        case "enter":
            play.say("You step quietly into {}.", room)
            _move_in(play, room, None)
        case "fall":
            _fall(play, room)
        case _:
            jack = sorted_out(play.items).jacks[-1]
            play.say("You use the {.name} on {}.", jack, room)
            play.spend(jack)
            play.here = room
            if play.rooms[room] == FACE_DOWN:
                play.then(task_of("pick"))
            else:
                _pocket(play, play.rooms[room])


def reveal(play: NextState, task: Task, card: Card) -> None:
    room = ROOMS[task.number] if task.kind == "peek" else play.room
    play.deck = play.deck.revealed(card)
    play.lay(room, card)
    if task.kind == "pick":
        _pocket(play, card)
        return
    play.say("You find {}." if card in KINGS else "You find {} ({.name}).", called(card), card)
    if task.kind == "burst":
        _move_in(play, room, task.number)
    elif isinstance(OCCUPANTS[card], Sixpenze):
        play.say("He spots you, and drags you in.")
        _move_in(play, room, None)
    else:
        play.then(READY)


def _move_in(play: NextState, room: Room, charge: int | None) -> None:
    play.here, card = room, play.rooms[room]
    if room in EXITS:
        play.say("You are out through the exit.")
        play.end_tower()
    elif not card.rank:  # face down
        play.then(task_of("burst", number=charge or 0))
    else:
        OCCUPANTS[card].meet(play, charge)


def _pocket(play: NextState, card: Card) -> None:
    play.say("You pocket the {.name}{}", card, "!" if card.rank == ACE else ".")
    play.forget_wounds(card)
    play.clear_room()
    if play.room in EXITS:
        play.end_tower()
    play.gain(card)


def drop(play: NextState) -> None:
    play.discard(play.rooms[play.room])
    play.lay(play.room, EMPTY)
    match below(play.room):
        case []:
            play.then(READY)
        case [room]:
            _fall(play, room)
        case _:
            play.then(task_of("fall"))


def _fall(play: NextState, room: Room) -> None:
    play.say("You fall into {}.", room)
    _move_in(play, room, 0)
