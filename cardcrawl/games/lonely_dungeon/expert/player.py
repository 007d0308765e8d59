"""The expert's choice: the move after which its network likes the game best."""

from cardcrawl.core.moves import Move
from cardcrawl.core.state import Goal, State
from cardcrawl.games.lonely_dungeon.cards import DECK, damage, worth
from cardcrawl.games.lonely_dungeon.expert.ceiling import LIFE
from cardcrawl.games.lonely_dungeon.expert.network import Network, network
from cardcrawl.games.lonely_dungeon.moves import basket, card_move, rolls
from cardcrawl.games.lonely_dungeon.phases import Claim, Fight
from cardcrawl.games.lonely_dungeon.state import DungeonState
from cardcrawl.kit.spanish import CUPS


def best_move(state: DungeonState, goal: Goal) -> Move:
    """Among equals, the earlier legal move. With no way left to win, it plays for the score."""
    moves = [move for move in state.moves() if not _is_wasteful(state, move)]
    if len(moves) == 1:
        return moves[0]
    net = network(state.rules.die, goal)
    values = [value(net, state.after(move)) for move in moves]
    if goal == "win" and not any(values):
        return best_move(state, "score")
    return moves[values.index(max(values))]


def estimate(goal: Goal, state: State) -> tuple[float]:
    assert isinstance(state, DungeonState)
    return (value(network(state.rules.die, goal), state),)


def value(net: Network, state: DungeonState) -> float:
    """The chance to win, or the mean final score, from any state."""
    if isinstance(state.phase, Fight):
        return _fight_value(net, state, state.phase)
    return net.by_life(_claimed(state))(state.life)


def _fight_value(net: Network, state: DungeonState, fight: Fight) -> float:
    die, monster = state.rules.die, fight.monster
    # Every roll that is survived leaves the same cards, so the network runs once.
    rested = DungeonState(state.rules, LIFE, state.slots, state.hand, state.deck, fight)
    if_alive = net.by_life(_claimed(rested.after(rolls(die)[-1][0])))
    if_dead = 0 if net.goal == "win" else len(DECK) + 1 - len(state.table) - len(state.deck)
    healing = monster.rank if monster.suit == CUPS else 0
    total = 0.0
    for roll in range(1, die + 1):
        life = state.life - damage(monster, roll)
        total += if_alive(min(LIFE, life + healing)) if life > 0 else if_dead
    return total / die


def _claimed(state: DungeonState) -> DungeonState:
    if isinstance(state.phase, Claim):
        return state.after(card_move("take", state.phase.coin))
    return state


def _is_wasteful(state: DungeonState, move: Move) -> bool:
    """Whether a move discards a coin, or spends one where a smaller one would do."""
    if move.verb != "buy":
        return move.verb == "discard"
    potions, coins = basket(move)
    smallest, overpaid = coins[0].rank, worth(coins) - worth(potions)
    return any(smallest - overpaid <= coin.rank < smallest for coin in state.hand)
