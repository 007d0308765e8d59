"""Building states from outside: puzzles, and the start positions of saves."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING, Any, Final

from cardcrawl.core.cards import Card, Pile
from cardcrawl.core.errors import CardcrawlError, quoted, whole_number
from cardcrawl.games.lonely_dungeon.cards import BOSSES, COINS, DECK, MONSTERS
from cardcrawl.games.lonely_dungeon.notation import read_cards
from cardcrawl.games.lonely_dungeon.phases import Claim, Ending, Fight, Gaze, Phase, Refill, Turn
from cardcrawl.games.lonely_dungeon.state import (
    EMPTY_TABLE,
    GAZE_SIZE,
    TABLE_SIZE,
    DungeonState,
    refilled,
)

if TYPE_CHECKING:
    from cardcrawl.games.lonely_dungeon.rules import LonelyDungeon

Cards = str | Iterable[Card | str]
_MAX_TEXT: Final = 2000


def position(rules: LonelyDungeon, life: object, places: Mapping[str, Cards]) -> DungeonState:
    life = whole_number("life", life, 1, rules.life)
    table = _cards("table", places["table"])
    if len(table) > TABLE_SIZE:
        raise CardcrawlError(f"The table holds at most {TABLE_SIZE} cards, not {len(table)}.")
    slots = table + EMPTY_TABLE[len(table) :]
    state = DungeonState(rules, life, slots, _hand(places), _deck(places), Turn())
    _check_cards(state)
    if not state.monsters_left:
        raise CardcrawlError("The position has no monster, so the game would already be won.")
    return _settled(state)


def restore(rules: LonelyDungeon, snapshot: Mapping[str, Any]) -> DungeonState:
    match snapshot:
        case {"life": life, "slots": [*slots], "phase": phase, "hand": _, "deck": _} if (
            len(slots) == TABLE_SIZE and "top" in snapshot and "bottom" in snapshot
        ):
            state = DungeonState(
                rules,
                whole_number("life", life, 0, rules.life),
                tuple(_card(text) if text else None for text in slots),
                _hand(snapshot),
                _deck(snapshot),
                _phase(phase),
            )
            _check_cards(state)
            if _could_happen(state):
                return state
    raise CardcrawlError("Its start position is not one that the rules can reach.")


def _phase(data: object) -> Phase:
    match data:
        case ["turn"]:
            return Turn()
        case ["refill"]:
            return Refill()
        case ["fight", monster]:
            return Fight(_card(monster))
        case ["claim", coin]:
            return Claim(_card(coin))
        case ["gaze", cards, to_reveal, on_top]:
            counts = (whole_number("A gaze's count", n, 0, GAZE_SIZE) for n in (to_reveal, on_top))
            return Gaze(_cards("the crystal ball", cards), *counts)
        case ["victory" | "death" | "trapped" as ending]:
            return Ending(ending)
    raise CardcrawlError(f"{quoted(data)} is not a phase of the game.")


def _could_happen(state: DungeonState) -> bool:
    if state.phase is Ending.DEATH:
        return state.life == 0 and not state.hand
    if state.phase is Ending.VICTORY:
        return state.life > 0 and state.scores[0] == len(DECK)
    if not state.life or state.monsters_left < 1:
        return False
    between_turns = _settled(state) == replace(state, phase=Turn())
    match state.phase:
        case Fight(monster):
            return between_turns and monster in MONSTERS and monster in state.table
        case Claim(coin):
            is_boss = coin in BOSSES and coin.suit == COINS
            return between_turns and is_boss and coin in state.table
        case Gaze(cards, to_reveal, on_top):
            if to_reveal and (state.deck.known_next or to_reveal > len(state.deck)):
                return False
            return 0 < len(cards) + to_reveal <= GAZE_SIZE and on_top <= len(state.deck.top)
    return _settled(state) == state


def _settled(state: DungeonState) -> DungeonState:
    return refilled(state.rules, state.life, state.slots, state.hand, state.deck)


def _check_cards(state: DungeonState) -> None:
    named = Counter([*state.table, *state.hand, *state.vision, *state.deck])
    for card in named - Counter(DECK):
        raise CardcrawlError(
            f"The {card.name} is named {named[card]} times, but the deck has {DECK.count(card)}."
        )
    for card in state.hand:
        if card.suit != COINS:
            raise CardcrawlError(f"The hand holds only coins, not the {card.name}.")


def _hand(places: Mapping[str, Any]) -> tuple[Card, ...]:
    return tuple(sorted(_cards("hand", places["hand"])))


def _deck(places: Mapping[str, Any]) -> Pile:
    top, middle, bottom = (_cards(place, places[place]) for place in ("top", "deck", "bottom"))
    return Pile(top, tuple(sorted(middle)), bottom)


def _card(text: object) -> Card:
    cards = _cards("the start position", text)
    if len(cards) != 1:
        raise CardcrawlError(f"{quoted(text)} is not one card.")
    return cards[0]


def _cards(place: str, given: object) -> tuple[Card, ...]:
    if isinstance(given, Card):
        given = given.text
    if not isinstance(given, Iterable):
        raise CardcrawlError(f"{place} takes cards, such as '12e 3c', not {quoted(given)}.")
    text = given if isinstance(given, str) else " ".join(map(str, islice(given, _MAX_TEXT)))
    if len(text) > _MAX_TEXT:
        raise CardcrawlError(f"{place} is longer than the limit of {_MAX_TEXT:,} characters.")
    try:
        return read_cards(text)
    except CardcrawlError as error:
        raise CardcrawlError(f"In {place}: {error}") from None
