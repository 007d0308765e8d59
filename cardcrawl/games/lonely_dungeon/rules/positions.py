"""Puzzles: a position from the cards that lie in each place."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from cardcrawl.core.errors import CardcrawlError, whole_number
from cardcrawl.kit import Pile
from cardcrawl.kit.spanish import COINS, PLACES

from .cards import DECK, EMPTY_TABLE, TABLE_SIZE, Slots
from .moves import S, refilled
from .phases import Phase, Turn


def position(start: S, life: object, places: Mapping[str, object]) -> S:
    life = whole_number("life", life, 1, start.rules.life)
    table = PLACES.cards("table", places["table"])
    if len(table) > TABLE_SIZE:
        raise CardcrawlError(f"The table holds at most {TABLE_SIZE} cards, not {len(table)}.")
    state = laid_out(start, life, table + EMPTY_TABLE[len(table) :], places, Turn())
    if not state.monsters_left:
        raise CardcrawlError("The position has no monster, so the game would already be won.")
    return settled(state)


def laid_out(start: S, life: int, slots: Slots, places: Mapping[str, object], phase: Phase) -> S:
    """A state like `start` with these cards, and all the others in the score pile."""
    hand, top, middle, bottom = (
        PLACES.cards(place, places[place]) for place in ("hand", "top", "deck", "bottom")
    )
    deck = Pile(top, tuple(sorted(middle)), bottom)
    state = start.becomes(life, slots, tuple(sorted(hand)), deck, (), phase)
    named = Counter(state.all_cards())
    for card in named - Counter(DECK):
        raise CardcrawlError(
            f"The {card.name} is named {named[card]} times, but the deck has {DECK.count(card)}."
        )
    for card in state.hand:
        if card.suit != COINS:
            raise CardcrawlError(f"The hand holds only coins, not the {card.name}.")
    return replace(state, score_pile=tuple((Counter(DECK) - named).elements()))


def settled(state: S) -> S:
    return refilled(state, state.life, state.slots, state.hand, state.deck, state.score_pile)
