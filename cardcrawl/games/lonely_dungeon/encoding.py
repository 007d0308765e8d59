"""The Lonely Dungeon as numbers. The order of actions and of observations must never change."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from cardcrawl.core.encoding import Encoding, Flags, Observation
from cardcrawl.core.state import View
from cardcrawl.games.lonely_dungeon.cards import DECK, MONSTERS, POTIONS
from cardcrawl.games.lonely_dungeon.moves import GAZE, card_move, purchases, rolls
from cardcrawl.games.lonely_dungeon.phases import Claim, Ending, Fight, Gaze, Refill, Turn
from cardcrawl.games.lonely_dungeon.state import GAZE_SIZE, state_of
from cardcrawl.kit import Card
from cardcrawl.kit.spanish import COINS, JOKER

if TYPE_CHECKING:
    from cardcrawl.games.lonely_dungeon.rules import LonelyDungeon

_DISTINCT: Final = tuple(dict.fromkeys(DECK))
_COINS: Final = tuple(card for card in DECK if card.suit == COINS)
_CARDS: Final = Flags(_DISTINCT)
_PURSE: Final = Flags(_COINS)
_PHASES: Final = Flags([*(kind.__name__ for kind in (Turn, Claim, Gaze, Fight, Refill)), *Ending])
_MOST_KNOWN: Final = GAZE_SIZE * DECK.count(JOKER)


def encoding(rules: LonelyDungeon) -> Encoding:
    return Encoding(
        actions=(
            *[card_move("fight", card) for card in sorted(MONSTERS)],
            *[card_move(verb, coin) for verb in ("take", "discard") for coin in _COINS],
            GAZE,
            *[card_move(end, card) for end in ("top", "bottom") for card in _DISTINCT],
            *purchases(tuple(sorted(POTIONS)), _COINS),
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
        "faced": _CARDS.of([phase.coin if isinstance(phase, Claim) else faced]),
        "table": _shares(state.table),
        "hand": _PURSE.of(state.hand),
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
