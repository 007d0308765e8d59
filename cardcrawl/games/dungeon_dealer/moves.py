"""The legal moves. They depend only on what the acting seat can see."""

from functools import cache
from typing import Final

from cardcrawl.core.moves import Move
from cardcrawl.games.dungeon_dealer import skills
from cardcrawl.games.dungeon_dealer.situation import Situation
from cardcrawl.kit.french import CLUBS

PASS: Final = Move("pass")
move: Final = cache(Move)


def legal_moves(at: Situation) -> tuple[Move, ...]:
    if not at.pending:
        return ()
    kind, seat = at.pending[0]
    hand = at.hands[seat]
    match kind:
        case "turn":
            clubs = [c for c in hand if c.suit == CLUBS] if skills.may_lay_weapon(at, seat) else []
            return (*[move("play", card) for card in hand], *[move("lay", card) for card in clubs])
        case "save":
            return (*[move("save", card) for card in hand if skills.saves(at, card)], PASS)
        case "arm":
            return (*[move("lay", card) for card in hand if card.suit == CLUBS], PASS)
        case "backstab":
            return (*[move("backstab", card) for card in hand if skills.backstab(at, card)], PASS)
        case "drain":
            return tuple(move("discard", card) for card in hand)
        case "heal":
            return tuple(move("heal", hero) for hero in sorted(at.heroes(seat)))
        case "keep":
            return move("keep", at.weapons[seat]), move("drop", at.weapons[seat])
    return ()
