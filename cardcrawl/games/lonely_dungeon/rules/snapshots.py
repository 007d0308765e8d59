"""The start position of a save, checked to be one that the rules can reach."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any, Final

from cardcrawl.core.errors import CardcrawlError, quoted, whole_number
from cardcrawl.kit import spaced
from cardcrawl.kit.spanish import COINS, PLACES

from .cards import BOSSES, DECK, GAZE_SIZE, MONSTERS, TABLE_SIZE
from .moves import S
from .phases import CoinClaim, Ending, Fight, Gaze, Phase, Refill, Turn
from .positions import laid_out, settled
from .situation import Situation

_card: Final = partial(PLACES.card, "the start position")


def snapshot(state: Situation) -> dict[str, Any]:
    return {
        "life": state.life,
        "slots": [card.text if card else "" for card in state.slots],
        "hand": spaced(state.hand),
        "top": spaced(state.deck.top),
        "deck": spaced(state.deck.middle),
        "bottom": spaced(state.deck.bottom),
        "phase": _phase_data(state.phase),
    } | ({"killer": state.killer.text} if state.killer else {})


def restore(start: S, snapshot: Mapping[str, Any]) -> S:
    match snapshot:
        case {"life": life, "slots": [*texts], "phase": phase, "hand": _, "deck": _} if (
            len(texts) == TABLE_SIZE and "top" in snapshot and "bottom" in snapshot
        ):
            life = whole_number("life", life, 0, start.rules.life)
            slots = tuple(_card(text) if text else None for text in texts)
            state = laid_out(start, life, slots, snapshot, _phase(phase))
            if "killer" in snapshot and state.phase is Ending.DEATH:
                state = replace(state, killer=_card(snapshot["killer"]))
            if _could_happen(state):
                return state
    raise CardcrawlError("Its start position is not one that the rules can reach.")


def _phase_data(phase: Phase) -> list[Any]:
    match phase:
        case Fight(monster):
            return ["fight", monster.text]
        case CoinClaim(coin):
            return ["claim", coin.text]
        case Gaze(cards, to_reveal, on_top):
            return ["gaze", spaced(cards), to_reveal, on_top]
    return [{Turn: "turn", Refill: "refill"}.get(type(phase), str(phase))]


def _phase(data: object) -> Phase:
    match data:
        case ["turn"]:
            return Turn()
        case ["refill"]:
            return Refill()
        case ["fight", monster]:
            return Fight(_card(monster))
        case ["claim", coin]:
            return CoinClaim(_card(coin))
        case ["gaze", cards, to_reveal, on_top]:
            counts = (whole_number("A gaze's count", n, 0, GAZE_SIZE) for n in (to_reveal, on_top))
            return Gaze(PLACES.cards("the crystal ball", cards), *counts)
        case ["victory" | "death" | "trapped" as ending]:
            return Ending(ending)
    raise CardcrawlError(f"{quoted(data)} is not a phase of the game.")


def _could_happen(state: Situation) -> bool:
    if state.phase is Ending.DEATH:
        return state.life == 0 and not state.hand and state.killer in (None, *MONSTERS)
    if state.phase is Ending.VICTORY:
        return state.life > 0 and state.scores[0] == len(DECK)
    if not state.life or state.monsters_left < 1:
        return False
    between_turns = settled(state) == replace(state, phase=Turn())
    match state.phase:
        case Fight(monster):
            return between_turns and monster in MONSTERS and monster in state.table
        case CoinClaim(coin):
            is_boss = coin in BOSSES and coin.suit == COINS
            return between_turns and is_boss and coin in state.table
        case Gaze(cards, to_reveal, on_top):
            if to_reveal and (state.deck.known_next or to_reveal > len(state.deck)):
                return False
            return 0 < len(cards) + to_reveal <= GAZE_SIZE and on_top <= len(state.deck.top)
    return settled(state) == state
