"""The greedy bot: take the last HP when you can, and otherwise shed misses."""

from functools import partial
from random import Random

from cardcrawl.core.moves import Move
from cardcrawl.core.state import View
from cardcrawl.kit import Card

from ..rules import skills
from ..rules.cards import NUMBERS
from ..rules.moves import move
from ..rules.situation import Situation, situation_of


def greedy(view: View, rng: Random) -> Move:
    """`batch.py` plays by the same habits, and a test holds the two together."""
    at, seat, moves = situation_of(view), view.seat, view.moves()
    match at.phase:
        case "turn":
            if skills.may_lay_weapon(at, seat) and sum(m.verb == "lay" for m in moves) > 1:
                return moves[-1]  # the strongest club, with another left to play
            return move("play", min(at.hands[seat], key=partial(reluctance, at, seat)))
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
