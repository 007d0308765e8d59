"""What follows from a move or an outcome, up to the next decision, die or card."""

from __future__ import annotations

from itertools import filterfalse
from typing import Final

from cardcrawl.core.moves import Move
from cardcrawl.core.wording import counted, listed
from cardcrawl.games.tower_of_aces import fights
from cardcrawl.games.tower_of_aces.agenda import (
    ACTORS,
    DEAL,
    EXPLORE,
    FALL,
    LOOT,
    READY,
    REST,
    SOURCES,
    Task,
)
from cardcrawl.games.tower_of_aces.deck import Deck
from cardcrawl.games.tower_of_aces.draft import Draft
from cardcrawl.games.tower_of_aces.floors import (
    EMPTY,
    EXITS,
    FACE_DOWN,
    ROOMS,
    UNEXPLORED,
    Room,
    below,
)
from cardcrawl.games.tower_of_aces.items import MAX_CARRIED, PURCHASE, Cards, sorted_out
from cardcrawl.games.tower_of_aces.rooms import OCCUPANTS, QWEENIE, SIXPENZE, forget_wounds
from cardcrawl.kit import Card
from cardcrawl.kit.french import ACE, CLUBS, DECK, DIAMONDS, HEARTS, QUEEN

STARTING_LIFE: Final = 10
STARTING_POINTS: Final = 7
"""Shared between base attack and items by the first roll."""

_ALWAYS_WAITS: Final = frozenset(
    kind for kind in ACTORS if kind not in ("turn", "hit") and SOURCES.get(kind) != "deck"
)


def take_step(play: Draft, step: Move) -> Draft:
    task, verb = play.agenda[0], step.verb
    if verb not in ("use", "buy", "attack"):  # after those, the same decision is still open
        play.agenda = play.agenda[1:]
    match verb:
        case "roll":
            _roll(play, task, step.args[0])
        case "reveal":
            _reveal(play, task, step.args[0])
        case "draw":
            _draw(play, task, step.args[0])
        case "use":
            _use(play, step.args[0], step.args[-1])
        case "buy":
            _buy(play, step.args)
        case "attack":
            play.then(Task("swing", step.args[0]))
        case "end":
            fights.end_your_turn(play)
        case "take":
            fights.land_damage(play)
        case "camp":
            play.say("You camp, and leave all but your Aces behind.")
            play.items = sorted_out(play.items).aces
            play.then(DEAL)
        case "continue":
            play.then(DEAL)
        case _:
            _explore(play, verb, step.args[0])
    return settled(play)


def settled(play: Draft) -> Draft:
    """Run the agenda until it waits."""
    while (task := play.agenda[0]).kind not in _ALWAYS_WAITS and not _waits(play, task):
        play.agenda = play.agenda[1:]
        match task.kind:
            case "act":
                enemy = play.enemy(task.card)
                enemy.kind.act(play, enemy)
            case "hit":
                fights.land_damage(play)
            case "turn":
                fights.end_your_turn(play)
            case "round":
                fights.begin_their_turn(play)
            case "age":
                fights.end_their_turn(play)
            case "strike":
                fights.attack(play, play.enemies[0], task.number)
            case "assault":
                fights.assault(play, task.card)
            case "flee":
                QWEENIE.flee(play, play.enemy(task.card))
            case "drop":
                _drop(play)
            case "bury":
                play.deck = play.deck.buried(play.rooms[play.room])
                play.clear_room()
            case "deal":
                _deal(play)
            case _:
                play.say("There is no card left to draw.")
    return play


def _waits(play: Draft, task: Task) -> bool:
    kind = task.kind
    if kind == "turn":
        return fights.turn_goes_on(play)
    if kind == "hit":
        return fights.hit_can_be_answered(play)
    if SOURCES.get(kind) == "deck" and not play.deck.size:
        if not play.discards:
            return False
        play.say("The discards are shuffled into a new deck.")
        play.deck, play.discards = play.deck.shuffled(*play.discards), ()
    return kind in ACTORS


def _roll(play: Draft, task: Task, roll: int) -> None:
    match task.kind:
        case "ready":
            play.roll = roll
            play.say("You roll {}: your next charge is {}.", roll, roll + fights.base_attack(play))
            play.then(EXPLORE)
        case "swing":
            force = roll + fights.base_attack(play)
            play.say("You roll {} for an attack of {}.", roll, force)
            fights.attack(play, play.enemy(task.card), force)
        case "blow":
            enemy = play.enemy(task.card)
            enemy.kind.blow(play, enemy, roll)
        case "recover":
            play.life += roll
            play.say("The tower is behind you. You roll {} and now have {} LP.", roll, play.life)
            play.then(REST)
        case _:
            play.start_roll, play.life = roll, STARTING_LIFE + roll + play.rules.extra_life
            items = STARTING_POINTS - roll
            sentence = "You roll {0}: base attack {0}, {1} LP and {2}."
            play.say(sentence, roll, play.life, counted(items, "item"))
            play.then(*[LOOT] * items, DEAL)


def _draw(play: Draft, task: Task, card: Card) -> None:
    play.deck = play.deck.drawn(card)
    match task.kind:
        case "loot":
            play.say("You draw the {.name}{}", card, "!" if card.rank == ACE else ".")
            play.gain(card)
        case "base":
            fights.draw_base(play, task.card, card)
        case "call":
            fights.backup(play, card)
        case "scheme":
            fights.scheme(play, task.card, card)
        case _:
            fights.enemy_item(play, task.card, card)


def _explore(play: Draft, verb: str, room: Room) -> None:
    charge, play.roll = play.roll + fights.base_attack(play), 0
    match verb:
        case "peek":
            play.say("You peek into {}.", room)
            play.then(Task("peek", number=int(room)))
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
                play.then(Task("pick"))
            else:
                _pocket(play, play.rooms[room])


def _reveal(play: Draft, task: Task, card: Card) -> None:
    room = ROOMS[task.number] if task.kind == "peek" else play.room
    play.deck = play.deck.revealed(card)
    play.lay(room, card)
    if task.kind == "pick":
        _pocket(play, card)
        return
    play.say("You find {.called} ({}).", OCCUPANTS[card], card)
    if task.kind == "burst":
        _move_in(play, room, task.number)
    elif OCCUPANTS[card] is SIXPENZE:
        play.say("He spots you, and drags you in.")
        _move_in(play, room, None)
    else:
        play.then(READY)


def _move_in(play: Draft, room: Room, charge: int | None) -> None:
    play.here, card = room, play.rooms[room]
    if room in EXITS:
        play.say("You are out through the exit.")
        play.end_tower()
    elif card == FACE_DOWN:
        play.then(Task("burst", number=charge or 0))
    else:
        OCCUPANTS[card].meet(play, card, charge)


def _pocket(play: Draft, card: Card) -> None:
    play.say("You pocket the {.name}{}", card, "!" if card.rank == ACE else ".")
    forget_wounds(play, card)
    play.clear_room()
    if play.room in EXITS:
        play.end_tower()
    play.gain(card)


def _drop(play: Draft) -> None:
    play.discard(play.rooms[play.room])
    play.lay(play.room, EMPTY)
    match below(play.room):
        case []:
            play.then(READY)
        case [room]:
            _fall(play, room)
        case _:
            play.then(FALL)


def _fall(play: Draft, room: Room) -> None:
    play.say("You fall into {}.", room)
    _move_in(play, room, 0)


def _use(play: Draft, item: Card, target: Card) -> None:
    n = item.rank
    play.spend(item)
    if n == QUEEN:
        play.say("You escape with the {.name}.", item)
        play.end_tower()
    elif item.suit == HEARTS:
        play.life += n
        play.say("The {.name} raises your LP to {}.", item, play.life)
    elif item.suit == DIAMONDS:
        play.incoming = max(0, play.incoming - n)
        play.say("The {.name} cuts the damage to {}.", item, play.incoming)
    elif item.suit == CLUBS:
        play.club_turns += n
        play.say("With the {.name} you attack twice for {} turns.", item, play.club_turns)
    else:
        play.say("You throw the {.name}.", item)
        fights.wound(play, play.enemy(target), n)


def _buy(play: Draft, diamonds: Cards) -> None:
    play.say("You pay the {} of diamonds.", listed(str(card.rank) for card in diamonds))
    play.items = tuple(item for item in play.items if item not in diamonds)
    play.set_aside(*diamonds)
    play.then(*[LOOT] * PURCHASE)


def _deal(play: Draft) -> None:
    if len(play.items) > MAX_CARRIED:
        aces = sorted_out(play.items).aces
        play.say("You can carry {} items, so you drop the lowest.", MAX_CARRIED)
        play.items = play.items[: MAX_CARRIED - len(aces)] + aces
    unseen = tuple(filterfalse(set(play.items).__contains__, DECK))
    play.deck, play.discards, play.aside = Deck(unseen, len(unseen) - len(ROOMS)), (), ()
    play.rooms, play.here = UNEXPLORED, None
    play.tower += 1
    play.say("Tower {} is dealt.", play.tower)
    play.then(READY)
