"""The greedy bot: take the last HP when you can, and otherwise shed misses."""

from functools import partial
from random import Random

from cardcrawl.core.moves import Move
from cardcrawl.core.state import View
from cardcrawl.games.dungeon_dealer import skills
from cardcrawl.games.dungeon_dealer.cards import NUMBERS
from cardcrawl.games.dungeon_dealer.moves import move
from cardcrawl.games.dungeon_dealer.situation import Situation, situation_of
from cardcrawl.kit import Card
from cardcrawl.kit.french import CLUBS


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
            return move("discard", min(at.hands[seat], key=partial(_usefulness, at, seat)))
        case "heal":
            return move("heal", seat)
    return moves[0]  # the cheapest save, or keep the weapon


def _turn(at: Situation, seat: int) -> Move:
    hand = at.hands[seat]
    clubs = [card for card in hand if card.suit == CLUBS]
    if len(clubs) > 1 and skills.may_lay_weapon(at, seat):
        return move("lay", clubs[-1])
    return move("play", min(hand, key=partial(reluctance, at, seat)))


def reluctance(at: Situation, seat: int, card: Card) -> tuple[int, ...]:
    """Least for the strongest card that could win the battle, and then for the least useful."""
    could_win = at.hp == 1 or at.against_trap or skills.turn_undead(at, seat, card)
    if could_win and skills.hits(at, seat, card):
        return 0, -NUMBERS[card]
    return 1, *_usefulness(at, seat, card)


def _usefulness(at: Situation, seat: int, card: Card) -> tuple[int, ...]:
    """Hits come above misses, and a miss that may yet hit above one that never will."""
    assert at.monster is not None
    return skills.hits(at, seat, card), card.suit == at.monster.suit, NUMBERS[card]
