"""Puzzles: a position from the cards that lie in each place."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Final

from cardcrawl.core.cards import Places, as_text
from cardcrawl.core.errors import CardcrawlError, whole_number
from cardcrawl.games.lonely_dungeon.cards import DECK
from cardcrawl.games.lonely_dungeon.phases import Turn
from cardcrawl.games.lonely_dungeon.state import (
    EMPTY_TABLE,
    TABLE_SIZE,
    DungeonState,
    refilled,
)
from cardcrawl.kit import Card, Pile
from cardcrawl.kit.spanish import COINS, read_cards

if TYPE_CHECKING:
    from cardcrawl.games.lonely_dungeon.rules import LonelyDungeon

Cards = str | Iterable[Card | str]
PLACES: Final = Places(lambda given: read_cards(as_text(given, "12e 3c")))


def position(rules: LonelyDungeon, life: object, places: Mapping[str, Cards]) -> DungeonState:
    life = whole_number("life", life, 1, rules.life)
    table = PLACES.cards("table", places["table"])
    if len(table) > TABLE_SIZE:
        raise CardcrawlError(f"The table holds at most {TABLE_SIZE} cards, not {len(table)}.")
    slots = table + EMPTY_TABLE[len(table) :]
    state = DungeonState(rules, life, slots, hand_in(places), deck_in(places), Turn())
    check_cards(state)
    if not state.monsters_left:
        raise CardcrawlError("The position has no monster, so the game would already be won.")
    return settled(state)


def settled(state: DungeonState) -> DungeonState:
    return refilled(state.rules, state.life, state.slots, state.hand, state.deck)


def check_cards(state: DungeonState) -> None:
    named = Counter([*state.table, *state.hand, *state.vision, *state.deck])
    for card in named - Counter(DECK):
        raise CardcrawlError(
            f"The {card.name} is named {named[card]} times, but the deck has {DECK.count(card)}."
        )
    for card in state.hand:
        if card.suit != COINS:
            raise CardcrawlError(f"The hand holds only coins, not the {card.name}.")


def hand_in(places: Mapping[str, Any]) -> tuple[Card, ...]:
    return tuple(sorted(PLACES.cards("hand", places["hand"])))


def deck_in(places: Mapping[str, Any]) -> Pile:
    top, middle, bottom = (
        PLACES.cards(place, places[place]) for place in ("top", "deck", "bottom")
    )
    return Pile(top, tuple(sorted(middle)), bottom)
