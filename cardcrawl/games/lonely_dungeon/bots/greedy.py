"""The greedy bot: a few rules of thumb, with no look-ahead."""

from functools import lru_cache, partial
from random import Random

from cardcrawl.core.moves import Move
from cardcrawl.core.state import View

from ..rules.cards import HEALERS, MONSTERS, worth
from ..rules.moves import basket
from ..rules.state import DungeonState, state_of


def greedy(view: View, rng: Random) -> Move:
    """Take coins, gaze, heal when nothing is wasted, and otherwise fight the weakest monster."""
    state = state_of(view)
    return min(state.moves(), key=partial(_reluctance, state))


def _reluctance(state: DungeonState, move: Move) -> tuple[int, int]:
    """Lower is chosen first; among equals, the earlier legal move."""
    rules = state.rules
    match move.verb:
        case "fight":
            monster = move.args[0]
            worst, total = _threat(rules.damages[monster])
            if worst >= state.life:
                return 7, total
            is_due = monster in HEALERS and rules.life - state.life >= rules.heals[monster] // 2
            return 3 if is_due else 4, total
        case "take":
            return 0, -move.args[0].rank
        case "gaze":
            return 1, 0
        case "buy":
            potions, coins = basket(move)
            healing = rules.total_healing(potions)
            healed = state.gain(healing)
            overpaid = worth(coins) - healed
            return (2, 2 * overpaid - healed) if healed == healing else (6, overpaid)
        case "top":
            card = move.args[0]
            is_welcome = card not in MONSTERS or card in HEALERS or max(rules.damages[card]) < 5
            return (0, card.rank) if is_welcome else (8, 0)
        case "bottom":
            return 1, move.args[0].rank
    return 9, 0


@lru_cache(maxsize=256)
def _threat(damages: tuple[int, ...]) -> tuple[int, int]:
    return max(damages), sum(damages)
