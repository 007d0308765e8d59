"""Rules of thumb: peek first, take the cheapest room, keep Jacks for Aces, flee from disaster."""

from random import Random
from typing import Final

from cardcrawl.core.cards import Card
from cardcrawl.core.french import ACE, JACK, KING, QUEEN
from cardcrawl.core.moves import Move
from cardcrawl.core.state import View
from cardcrawl.games.tower_of_aces import moves
from cardcrawl.games.tower_of_aces.floors import EXITS, FACE_DOWN, Room, below
from cardcrawl.games.tower_of_aces.items import Bag, sorted_out, worth
from cardcrawl.games.tower_of_aces.outlook import damage_ahead
from cardcrawl.games.tower_of_aces.rooms import FIGHTERS
from cardcrawl.games.tower_of_aces.state import TowerState, state_of

# Costs are in points of damage.
_PEEK: Final = 0.4
_DESCENT: Final = 0.3
_ESCAPE: Final = 7
_JACK: Final = 12
_QUIET_COSTS: Final = {2: 2, 3: 5, 4: -4, 5: 9, 6: 5, 7: -4, 8: 9, 9: 0, 10: 14, JACK: 0, QUEEN: 9}
_KING_COST: Final = 40


def greedy(view: View, rng: Random) -> Move:
    """Follow rules of thumb, with no search and no counting of cards."""
    return habit(state_of(view))


def habit(state: TowerState) -> Move:
    bag, phase = sorted_out(state.items), state.phase
    if state.is_disarmed:
        return _attack(state)
    if bag.hearts:
        return moves.USE[bag.hearts[0]]
    if purchases := moves.purchases(bag.diamonds):
        return min(purchases, key=lambda purchase: worth(purchase.args))
    if phase == "explore":
        return _explore(state, bag)
    if phase == "turn":
        return _fight(state, bag)
    if phase == "hit":
        return _brace(state, bag)
    if phase == "fall":
        assert state.here is not None
        return moves.FALL[min(below(state.here), key=lambda it: _charged(state.rooms[it], 0))]
    return moves.CONTINUE


def _explore(state: TowerState, bag: Bag) -> Move:
    options = [option for room in state.reach for option in _ways_in(state, bag, room)]
    options += [(_ESCAPE, moves.USE[queen]) for queen in bag.queens[-1:]]
    return min(options, key=lambda option: option[0])[1]


def _ways_in(state: TowerState, bag: Bag, room: Room) -> list[tuple[float, Move]]:
    card = state.rooms[room]
    if bag.jacks and card.rank == ACE:
        return [(-99, moves.JACK[room])]
    if room in EXITS:
        return [(-1, moves.PEEK[room] if bag.jacks and card == FACE_DOWN else moves.CHARGE[room])]
    # With a Jack in hand, it pays to stay on a floor and search it for Aces.
    is_down = state.here is not None and room.row > state.here.row
    step = is_down * (_DESCENT if bag.jacks else -_DESCENT)
    if card == FACE_DOWN:
        return [(-2 if bag.jacks else _PEEK + step, moves.PEEK[room])]
    step += 0 if is_down else 1 - bool(bag.jacks)
    ways = [
        (step + _charged(card, state.roll + state.attack), moves.CHARGE[room]),
        (step + _QUIET_COSTS.get(card.rank, _KING_COST), moves.ENTER[room]),
    ]
    if bag.jacks:
        ways.append((_JACK - 4 * len(bag.jacks) * (card.rank >= QUEEN), moves.JACK[room]))
    return ways


def _charged(card: Card, charge: int) -> float:
    if card == FACE_DOWN:
        return 6
    if card.rank in (KING, ACE):
        return _KING_COST - 1
    if card in FIGHTERS and charge >= FIGHTERS[card].life:
        return 2 * (card.rank == 2)
    costs = {2: 4, 3: 1.3 * (3 - charge // 3), 4: 0, 6: 3.5, 8: 7, 9: 20, JACK: 8}
    return costs.get(card.rank, _QUIET_COSTS[card.rank] - 0.1)


def _fight(state: TowerState, bag: Bag) -> Move:
    if state.attacks_left:
        return _attack(state)
    for enemy in state.enemies:
        if (needed := enemy.life + enemy.shield) <= worth(bag.spades):
            enough = [spade for spade in bag.spades if spade.rank >= needed]
            return moves.throw(enough[-1] if enough else bag.spades[0], enemy.card)
    if bag.clubs and not state.club_turns:
        return moves.USE[bag.clubs[0]]
    return moves.END


def _attack(state: TowerState) -> Move:
    return moves.ATTACK[min(state.enemies, key=lambda it: it.life + it.shield).card]


def _brace(state: TowerState, bag: Bag) -> Move:
    if bag.queens and state.incoming + damage_ahead(state) > min(_ESCAPE, state.spare):
        return moves.USE[bag.queens[-1]]
    if bag.diamonds and state.incoming > state.spare:
        enough = [it for it in bag.diamonds if state.incoming - it.rank <= state.spare]
        return moves.USE[enough[-1] if enough else bag.diamonds[0]]
    return moves.TAKE
