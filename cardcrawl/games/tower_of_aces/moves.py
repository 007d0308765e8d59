"""The moves and outcomes, and which moves are legal."""

from __future__ import annotations

from fractions import Fraction
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Final

from cardcrawl.core.moves import Move
from cardcrawl.games.tower_of_aces.floors import FACE_DOWN, ROOMS, below
from cardcrawl.games.tower_of_aces.items import Cards, payments, sorted_out
from cardcrawl.kit import Card
from cardcrawl.kit.french import DECK

if TYPE_CHECKING:
    from cardcrawl.games.tower_of_aces.state import TowerState

END, TAKE, CONTINUE, CAMP = Move("end"), Move("take"), Move("continue"), Move("camp")
ROLLS: Final = tuple((Move("roll", face), Fraction(1, 6)) for face in range(1, 7))
CHARGE, PEEK, ENTER, JACK, FALL = (
    tuple(Move(verb, room) for room in ROOMS)
    for verb in ("charge", "peek", "enter", "jack", "fall")
)
ATTACK, USE, DRAW, REVEAL = (
    {card: Move(verb, card) for card in DECK} for verb in ("attack", "use", "draw", "reveal")
)


@cache
def throw(spade: Card, enemy: Card) -> Move:
    return Move("use", spade, "on", enemy)


def legal_moves(state: TowerState) -> tuple[Move, ...]:
    bag = sorted_out(state.items)
    moves: list[Move] = []
    match state.agenda[0].kind:
        case "explore":
            for room in state.reach:
                moves += CHARGE[room], PEEK[room] if state.rooms[room] == FACE_DOWN else ENTER[room]
                if bag.jacks:
                    moves.append(JACK[room])
        case "turn":
            moves = [ATTACK[it.card] for it in state.enemies] if state.attacks_left else [END]
            if state.is_disarmed:
                return tuple(moves)
            moves += [throw(spade, it.card) for spade in bag.spades for it in state.enemies]
            moves += [USE[club] for club in bag.clubs]
        case "hit":
            moves = [TAKE, *[USE[diamond] for diamond in bag.diamonds]]
        case "fall":
            assert state.here is not None
            moves = [FALL[room] for room in below(state.here)]
        case "rest":
            return CONTINUE, CAMP, *[USE[heart] for heart in bag.hearts], *purchases(bag.diamonds)
        case _:
            return ()
    return *moves, *any_time(state.items)


@lru_cache(maxsize=4096)
def any_time(items: Cards) -> tuple[Move, ...]:
    """The items that suit every decision inside a tower."""
    bag = sorted_out(items)
    return *[USE[card] for card in bag.hearts + bag.queens], *purchases(bag.diamonds)


@cache
def purchases(diamonds: Cards) -> tuple[Move, ...]:
    return tuple(Move("buy", *paid) for paid in payments(diamonds))
