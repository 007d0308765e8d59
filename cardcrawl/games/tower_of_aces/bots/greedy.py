"""The greedy bot: a few rules of thumb, with no counting of cards."""

from random import Random
from typing import Final

from cardcrawl.core.moves import Move
from cardcrawl.core.state import View
from cardcrawl.kit.french import ACE, JACK, KING, QUEEN

from ..rules import moves
from ..rules.cards import Bag, sorted_out, worth
from ..rules.floors import EXITS, FACE_DOWN, Room
from ..rules.moves.items import purchases
from ..rules.rooms import FIGHTERS
from ..rules.state import TowerState, state_of
from .guesses import BETTER_QUIETLY, damage_ahead, harshness

# In points of damage: about what each rank of room costs, unless the charge slays its enemy.
_COSTS: Final = {2: 2, 3: 2, 4: -4, 6: 3, 7: -4, 8: 7, 9: 0, JACK: 0, QUEEN: 7, KING: 40, ACE: 60}
_PEEK, _DESCENT, _FALL, _ESCAPE = -2, 1, 4, 8


def greedy(view: View, rng: Random) -> Move:
    """Peek at everything, take the cheapest room, keep Jacks for Aces and flee from disaster."""
    state = state_of(view)
    bag = sorted_out(state.items)
    if not state.is_disarmed and (move := at_once(state)):
        return move
    match state.phase:
        case "explore":
            options = [_way_in(state, bag, room) for room in state.reach]
            options += [(_ESCAPE, moves.USE[queen]) for queen in bag.queens]
            return min(options, key=lambda option: option[0])[1]
        case "turn":
            return _fight(state, bag)
        case "hit":
            return _brace(state, bag)
    return state.moves()[0]


def at_once(state: TowerState) -> Move | None:
    """A heart, or else the cheapest purchase: neither gains much by waiting."""
    bag = sorted_out(state.items)
    if bag.hearts:
        return moves.USE[bag.hearts[0]]
    return min(purchases(bag.diamonds), key=lambda it: worth(it.args), default=None)


def _way_in(state: TowerState, bag: Bag, room: Room) -> tuple[float, Move]:
    card = state.rooms[room]
    if bag.jacks and card.rank == ACE:
        return -_COSTS[ACE], moves.JACK[room]
    if room in EXITS:
        return _DESCENT, moves.CHARGE[room]
    if card == FACE_DOWN:
        return _PEEK, moves.PEEK[room]
    step = _DESCENT * (state.here is not None and room.row > state.here.row)
    if card.rank in BETTER_QUIETLY:
        return step + _COSTS[card.rank], moves.ENTER[room]
    if kind := FIGHTERS.get(card):
        life = kind.life(state.rules)
        if card.rank != 2 and (state.charge or 0) >= life:
            return step, moves.CHARGE[room]
        scale = life / (kind.usual_life * kind.heads) * harshness(state.rules, kind)
        return step + scale * _COSTS[card.rank], moves.CHARGE[room]
    if card.rank in (5, 10):
        return step + _FALL + state.rules.ask("trap_damage", card.rank), moves.CHARGE[room]
    return step + _COSTS[card.rank], moves.CHARGE[room]


def _fight(state: TowerState, bag: Bag) -> Move:
    weakest = min(state.enemies, key=lambda it: it.life + it.shield)
    if state.attacks_left:
        return moves.ATTACK[weakest.card]
    if bag.clubs and not state.club_turns:
        return moves.USE[bag.clubs[0]]
    if weakest.life + weakest.shield <= worth(bag.spades):
        return moves.throw(bag.spades[0], weakest.card)
    return moves.END


def _brace(state: TowerState, bag: Bag) -> Move:
    if bag.queens and state.incoming + damage_ahead(state) > min(_ESCAPE, state.spare):
        return moves.USE[bag.queens[0]]
    if bag.diamonds and state.incoming > state.spare:
        return moves.USE[bag.diamonds[0]]
    return moves.TAKE
