"""The Deck and Odds tabs."""

from fractions import Fraction

from cardcrawl.core.wording import counted, decimal, percent
from cardcrawl.kit import Sheet
from cardcrawl.kit.spanish import JOKER, SUIT_LETTERS

from ..rules.cards import KINDS, MONSTERS
from ..rules.phases import CoinClaim
from ..rules.state import DungeonState
from .captions import names


def deck_sheets(state: DungeonState) -> list[Sheet]:
    deck = state.deck
    if not deck:
        return [Sheet("The deck is empty")]
    sheets = [Sheet("On top, in order", names(deck.top))] if deck.top else []
    if deck.middle:
        by_suit = [
            (suit.capitalize(), " ".join(str(c.rank) for c in deck.middle if c.suit == suit) or "–")
            for suit in SUIT_LETTERS
        ]
        counts = {kind: sum(card in cards for card in deck.middle) for kind, cards in KINDS.items()}
        by_kind = [(k, str(n), percent(Fraction(n, len(deck.middle)))) for k, n in counts.items()]
        sheets += [
            Sheet(
                f"{counted(len(deck.middle), 'card')} in no known order",
                columns=("Suit", "Ranks left"),
                rows=[*by_suit, ("Jokers", " ".join("J" * deck.middle.count(JOKER)) or "–")],
            ),
            Sheet("By kind", columns=("Kind", "Cards", "Share"), rows=by_kind),
        ]
    if deck.bottom:
        sheets.append(Sheet("At the bottom, in order", names(deck.bottom)))
    in_deck = sum(card in MONSTERS for card in deck)
    return [
        Sheet("The deck", f"{counted(len(deck), 'card')}, {counted(in_deck, 'monster')}."),
        *sheets,
    ]


def odds_sheets(state: DungeonState) -> list[Sheet]:
    if state.is_over:
        return []
    if state._is_variant:
        return [Sheet("No exact odds", "They cannot follow a subclass of the state.")]
    odds, sheets = state.odds, []
    if monsters := [c for c in state.table if c in MONSTERS and state.phase != CoinClaim(c)]:
        rows = [(c.name, decimal(odds.damage(c).mean()), percent(odds.death(c))) for c in monsters]
        sheets.append(Sheet("Fights", columns=("Monster", "Mean damage", "Kills you"), rows=rows))
    if state.deck and not state.vision:
        draw = odds.next_draw()
        chances = [(kind, sum(map(draw.probability, cards))) for kind, cards in KINDS.items()]
        shares = [(kind, str(chance), percent(chance)) for kind, chance in chances if chance]
        sheets.append(Sheet("The next card", columns=("Kind", "Chance", ""), rows=shares))
    ahead = (
        f"The monsters left deal {decimal(odds.damage_left().mean())} damage on average. "
        f"Even with every cup drunk to the last drop, the chance to live through it is "
        f"{percent(odds.ceiling())}: no strategy wins more often."
    )
    return [*sheets, Sheet("The road ahead", ahead)]
