"""The greedy bot: a few rules of thumb, with no look-ahead."""

from random import Random

from cardcrawl.core.moves import Move
from cardcrawl.core.state import View
from cardcrawl.games.lonely_dungeon.cards import MONEY, POTIONS, worth
from cardcrawl.games.lonely_dungeon.moves import basket
from cardcrawl.games.lonely_dungeon.state import DungeonState, state_of
from cardcrawl.kit import Card
from cardcrawl.kit.spanish import CUPS, JOKER


def greedy(view: View, rng: Random) -> Move:
    """Take coins, gaze, heal when nothing is wasted, and otherwise fight the weakest monster."""
    state = state_of(view)
    return min(state.moves(), key=lambda move: _reluctance(state, move))


def _reluctance(state: DungeonState, move: Move) -> tuple[int, int]:
    """Lower is chosen first; among equals, the earlier legal move."""
    wounds = state.rules.life - state.life
    match move.verb:
        case "take":
            return 0, -move.args[0].rank
        case "gaze":
            return 1, 0
        case "buy":
            potions, coins = basket(move)
            healed = min(wounds, worth(potions))
            overpaid = worth(coins) - healed
            return (2, 2 * overpaid - healed) if healed == worth(potions) else (6, overpaid)
        case "fight":
            monster = move.args[0]
            if monster.rank > state.life:  # a roll of 1 would kill
                return 7, monster.rank
            return 3 if monster.suit == CUPS and wounds >= monster.rank // 2 else 4, monster.rank
        case "top":
            return (0, move.args[0].rank) if _is_welcome(move.args[0]) else (8, 0)
        case "bottom":
            return 1, move.args[0].rank
    return 9, 0


def _is_welcome(card: Card) -> bool:
    return card in MONEY or card in POTIONS or card == JOKER or card.suit == CUPS or card.rank <= 5
