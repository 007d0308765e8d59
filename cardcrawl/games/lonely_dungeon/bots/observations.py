"""The Lonely Dungeon as numbers. The order of actions and of observations must never change."""

from collections.abc import Sequence
from typing import Final

from cardcrawl.core.encoding import Encoding, Flags, Observation
from cardcrawl.core.state import View
from cardcrawl.kit import Card, rolls
from cardcrawl.kit.spanish import COINS, JOKER

from ..rules.cards import DECK, GAZE_SIZE, MONSTERS
from ..rules.moves import GAZE, card_move, purchases
from ..rules.options import DungeonRules
from ..rules.phases import CoinClaim, Ending, Fight, Gaze, Refill, Turn
from ..rules.state import state_of

_DISTINCT: Final = tuple(dict.fromkeys(DECK))
_COINS: Final = tuple(card for card in DECK if card.suit == COINS)
_CARDS: Final = Flags(_DISTINCT)
_HAND: Final = Flags(_COINS)
_PHASES: Final = Flags(
    [*(kind.__name__ for kind in (Turn, CoinClaim, Gaze, Fight, Refill)), *Ending]
)
_MOST_KNOWN: Final = GAZE_SIZE * DECK.count(JOKER)


def encoding(rules: DungeonRules) -> Encoding:
    return Encoding(
        actions=(
            *[card_move("fight", card) for card in sorted(MONSTERS)],
            *[card_move(verb, coin) for verb in ("take", "discard") for coin in _COINS],
            GAZE,
            *[card_move(end, card) for end in ("top", "bottom") for card in _DISTINCT],
            *purchases(tuple(rules.prices.items()), _COINS),
        ),
        outcomes=(
            *[card_move("draw", card) for card in _DISTINCT],
            *[roll for roll, _ in rolls(rules.die)],
        ),
        scores=(0, len(DECK)),
        observe=observe,
    )


def observe(view: View) -> Observation:
    state = state_of(view)
    phase, deck = state.phase, state.deck
    faced = phase.monster if isinstance(phase, Fight) else None
    return {
        "life": [state.life / state.rules.life],
        "score": [state.scores[0] / len(DECK)],
        "monsters_left": [state.monsters_left / len(MONSTERS)],
        "phase": _PHASES.of([state.ending or type(phase).__name__]),
        "faced": _CARDS.of([phase.coin if isinstance(phase, CoinClaim) else faced]),
        "table": _shares(state.table),
        "hand": _HAND.of(state.hand),
        "deck": _shares(deck.middle),
        "top": _CARDS.each(deck.top, _MOST_KNOWN),
        "bottom": _CARDS.each(deck.bottom, _MOST_KNOWN),
        "vision": _shares(state.vision),
        "put_on_top": [phase.on_top / GAZE_SIZE if isinstance(phase, Gaze) else 0],
    }


def _shares(cards: Sequence[Card]) -> list[float]:
    """The share of each card's copies that is here, for there are two jokers."""
    shares = _CARDS.of(cards)
    shares[_DISTINCT.index(JOKER)] = cards.count(JOKER) / DECK.count(JOKER)
    return shares
