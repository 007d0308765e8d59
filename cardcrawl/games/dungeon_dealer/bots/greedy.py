"""The greedy bot: take the last HP when you can, and otherwise shed misses."""

from functools import partial
from random import Random

from cardcrawl.core.moves import Move
from cardcrawl.core.state import View
from cardcrawl.kit import Card
from cardcrawl.kit.french import CLUBS

from ..rules import skills
from ..rules.cards import NUMBERS
from ..rules.moves import move
from ..rules.situation import Situation, situation_of


def greedy(view: View, rng: Random) -> Move:
    """`batch.py` plays by the same habits, and a test holds the two together."""
    at, seat, moves = situation_of(view), view.seat, view.moves()
    match at.phase:
        case "turn":
            return _turn(at, seat)
        case "arm":
            return moves[max(0, len(moves) - 2)]  # the strongest club, or pass
        case "backstab":
            kills = [m for m in moves[:-1] if skills.damage(at, seat, m.args[0]) >= at.hp]
            return (kills or moves)[-1]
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
    usefulness = _usefulness(at, seat, card)
    if usefulness[0] and (at.against_trap or skills.damage(at, seat, card) >= at.hp):
        return 0, -NUMBERS[card]
    return 1, *usefulness


def _usefulness(at: Situation, seat: int, card: Card) -> tuple[int, ...]:
    """Hits come above misses, and a miss that may yet hit above one that never will."""
    assert at.monster is not None
    return skills.hits(at, seat, card), card.suit == at.monster.suit, NUMBERS[card]
