"""The start position of a save, checked to be one that the rules can reach."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from cardcrawl.core.errors import CardcrawlError, quoted, whole_number
from cardcrawl.games.lonely_dungeon.cards import BOSSES, DECK, MONSTERS
from cardcrawl.games.lonely_dungeon.phases import Claim, Ending, Fight, Gaze, Phase, Refill, Turn
from cardcrawl.games.lonely_dungeon.positions import PLACES, check_cards, deck_in, hand_in, settled
from cardcrawl.games.lonely_dungeon.state import (
    GAZE_SIZE,
    TABLE_SIZE,
    DungeonState,
)
from cardcrawl.kit import Card
from cardcrawl.kit.spanish import COINS

if TYPE_CHECKING:
    from cardcrawl.games.lonely_dungeon.rules import LonelyDungeon


def restore(rules: LonelyDungeon, snapshot: Mapping[str, Any]) -> DungeonState:
    match snapshot:
        case {"life": life, "slots": [*slots], "phase": phase, "hand": _, "deck": _} if (
            len(slots) == TABLE_SIZE and "top" in snapshot and "bottom" in snapshot
        ):
            state = DungeonState(
                rules,
                whole_number("life", life, 0, rules.life),
                tuple(_card(text) if text else None for text in slots),
                hand_in(snapshot),
                deck_in(snapshot),
                _phase(phase),
            )
            check_cards(state)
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
            return Gaze(PLACES.cards("the crystal ball", cards), *counts)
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
    between_turns = settled(state) == replace(state, phase=Turn())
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
    return settled(state) == state


def _card(text: object) -> Card:
    return PLACES.card("the start position", text)
