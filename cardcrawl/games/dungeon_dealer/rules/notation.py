"""Moves and situations as text."""

import re
from typing import Final

from cardcrawl.core.errors import CardcrawlError
from cardcrawl.core.moves import Move
from cardcrawl.core.state import CHANCE
from cardcrawl.kit import spaced
from cardcrawl.kit.french import read_cards

from .moves import PASS
from .situation import Situation

_CARD_MOVES: Final = ("play", "save", "lay", "backstab", "discard", "keep", "drop")
_OUTCOMES: Final = ("reveal", "deal", "draw")


def read_step(verb: str, rest: str) -> Move:
    """The move or outcome that these words spell, legal or not."""
    if verb in _CARD_MOVES + _OUTCOMES:
        if len(cards := read_cards(rest)) != 1:
            raise CardcrawlError(f"{verb!r} takes one card, as in '{verb} 9C'.")
        return Move(verb, *cards)
    if verb == "heal":
        if not re.fullmatch("[0-9]{1,3}", rest):
            raise CardcrawlError("'heal' takes a seat's number, as in 'heal 2'.")
        return Move(verb, int(rest))
    if (verb, rest) == (PASS, ""):
        return PASS
    raise CardcrawlError(
        f"A move is pass, heal and a seat, or a card after one of: {', '.join(_CARD_MOVES)}. "
        f"An outcome is a card after one of: {', '.join(_OUTCOMES)}."
    )


def describe(at: Situation) -> str:
    """A few lines for a terminal. `>` marks the seat to act."""
    rules = at.rules
    lines = [f"Level {at.level} of {rules.levels}, battle {at.battle} of {rules.battles}"]
    if at.monster:
        armed = f", Natural Weapon {at.natural_weapon}" if at.natural_weapon else ""
        lines.append(f"Monster: {at.monster} ({at.monster_type}), {at.hp} HP{armed}")
    for seat, hand in enumerate(at.hands):
        role = "Dealer" if seat == at.dealer else rules.classes[seat]
        weapon = f", weapon {at.weapons[seat]}" if at.weapons[seat] else ""
        lines.append(
            f"{'>' if seat == at.to_act else ' '} {seat} {rules.seat_name(seat)} ({role}): "
            f"{at.totals[seat]} XP{weapon}, holds {spaced(hand) or 'nothing'}"
        )
    if at.played:
        shown = (f"{played.card} {played.result or played.manner}" for played in at.played)
        lines.append(f"Played: {', '.join(shown)}")
    if at.winners:
        lines.append(f"Game over: won by {' and '.join(map(rules.seat_name, at.winners))}")
    elif at.to_act == CHANCE or at.phase != "turn":
        lines.append(f"Waiting for: {at.phase}")
    return "\n".join(lines)
