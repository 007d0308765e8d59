"""The expert's move in any state, and its conduct in fights."""

from typing import Final

from cardcrawl.core.moves import Move

from ...rules import moves
from ...rules.cards import worth
from ...rules.floors import below
from ...rules.state import TowerState
from ..greedy import at_once
from ..guesses import MEAN_ROLL, damage_ahead, threat
from .prices import Prices, least_enough
from .route import explore

_FLEE, _FLEE_PER_FLOOR = 21.22, 0.47
_DIAMOND_PIP, _SPADE_PIP = 1.41, 0.45
_AT_WORST: Final = 1.7  # times an enemy's mean damage


def best_move(state: TowerState) -> Move:
    if state.is_disarmed:
        return _attack(state)
    if move := at_once(state):
        return move
    prices = Prices(state)
    match state.phase:
        case "explore":
            return explore(prices)
        case "turn":
            return _attack(state) if state.attacks_left else _follow_up(prices)
        case "hit":
            return _brace(prices)
        case "fall":
            assert state.here is not None
            return moves.FALL[min(below(state.here), key=prices.landing)]
    return moves.CONTINUE


def _attack(state: TowerState) -> Move:
    """The enemy who deals the most for each attack that it will take."""
    rules, force = state.rules, state.attack + MEAN_ROLL
    target = max(state.enemies, key=lambda it: threat(rules, it) / max(it.life + it.shield, force))
    return moves.ATTACK[target.card]


def _follow_up(prices: Prices) -> Move:
    """Items wait until the attack has been seen, which costs nothing."""
    state, bag = prices.state, prices.bag
    if bag.clubs and not state.club_turns:
        return moves.USE[bag.clubs[0]]
    for enemy in state.enemies:
        if (needed := enemy.life + enemy.shield) <= worth(bag.spades):
            spade, deals = least_enough(bag.spades, needed), threat(state.rules, enemy)
            if prices.danger(deals, int(_AT_WORST * deals)) > _SPADE_PIP * max(spade.rank, needed):
                return moves.throw(spade, enemy.card)
    return moves.END


def _brace(prices: Prices) -> Move:
    state, bag, incoming = prices.state, prices.bag, prices.state.incoming
    assert state.here is not None
    if bag.queens:
        cost = (incoming + damage_ahead(state, worth(bag.spades))) * prices.pain
        if incoming > prices.cushion or cost > _FLEE + _FLEE_PER_FLOOR * state.here.row:
            return moves.USE[bag.queens[-1]]
    if bag.diamonds and incoming > state.spare:
        return moves.USE[least_enough(bag.diamonds, incoming - state.spare)]
    gains = {moves.TAKE: 0.0} | {
        moves.USE[it]: min(it.rank, incoming) * prices.pain - it.rank * _DIAMOND_PIP
        for it in bag.diamonds
    }
    return max(gains, key=gains.__getitem__)
