"""The greedy bot: take the last HP when you can, and otherwise shed misses."""

from random import Random

from cardcrawl.core.cards import Card
from cardcrawl.core.french import CLUBS
from cardcrawl.core.moves import Move
from cardcrawl.core.state import View
from cardcrawl.games.dungeon_dealer import skills
from cardcrawl.games.dungeon_dealer.moves import move
from cardcrawl.games.dungeon_dealer.situation import Situation, situation_of


def greedy(view: View, rng: Random) -> Move:
    """`lanes.py` plays by the same habits, and a test holds the two together."""
    at, seat, moves = situation_of(view), view.seat, view.moves()
    strongest_or_pass = moves[max(0, len(moves) - 2)]
    match at.phase:
        case "turn":
            return _turn(at, seat)
        case "arm":
            return strongest_or_pass
        case "backstab":
            return strongest_or_pass if at.hp == 1 else moves[-1]
        case "drain":
            return move("discard", _least_useful(at, seat))
        case "heal":
            return move("heal", seat)
    return moves[0]  # the cheapest save, or keep the weapon


def _turn(at: Situation, seat: int) -> Move:
    hand = at.hands[seat]
    clubs = [card for card in hand if card.suit == CLUBS]
    if len(clubs) > 1 and skills.may_lay_weapon(at, seat):
        return move("lay", clubs[-1])
    could_win = [
        card
        for card in hand
        if skills.hits(at, seat, card)
        and (at.hp == 1 or at.against_trap or skills.turn_undead(at, seat, card))
    ]
    return move("play", could_win[-1] if could_win else _least_useful(at, seat))


def _least_useful(at: Situation, seat: int) -> Card:
    """The lowest miss, best of all one that could never hit; failing that, the lowest hit."""
    assert at.monster is not None
    suit = at.monster.suit
    return min(at.hands[seat], key=lambda card: (skills.hits(at, seat, card), card.suit == suit))
