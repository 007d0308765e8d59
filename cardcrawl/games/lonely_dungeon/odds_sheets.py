"""The exact odds, laid out for the table's odds panel."""

from fractions import Fraction

from cardcrawl.core.wording import decimal, percent
from cardcrawl.games.lonely_dungeon.cards import KINDS, MONSTERS
from cardcrawl.games.lonely_dungeon.odds import Odds
from cardcrawl.games.lonely_dungeon.phases import Claim
from cardcrawl.games.lonely_dungeon.state import DungeonState
from cardcrawl.kit import Sheet


def odds_sheets(state: DungeonState) -> list[Sheet]:
    if state.is_over:
        return []
    odds, sheets = Odds(state), []
    if monsters := [c for c in state.table if c in MONSTERS and state.phase != Claim(c)]:
        rows = [(c.name, decimal(odds.damage(c).mean()), percent(odds.death(c))) for c in monsters]
        sheets.append(Sheet("Fights", columns=("Monster", "Mean damage", "Kills you"), rows=rows))
    if state.deck and not state.vision:
        draw = odds.next_draw()
        chances = {
            kind: sum((draw.probability(card) for card in cards), Fraction(0))
            for kind, cards in KINDS.items()
        }
        shares = [
            (kind, str(chance), percent(chance)) for kind, chance in chances.items() if chance
        ]
        sheets.append(Sheet("The next card", columns=("Kind", "Chance", ""), rows=shares))
    ahead = (
        f"The monsters left deal {decimal(odds.damage_left().mean())} damage on average. "
        f"Even with every cup drunk to the last drop, the chance to live through it is "
        f"{percent(odds.ceiling())}: no strategy wins more often."
    )
    return [*sheets, Sheet("The road ahead", ahead)]
