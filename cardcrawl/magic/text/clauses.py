"""Single instructions, such as `target player draws two cards`: a pattern for each verb."""

import re
from typing import Final

from cardcrawl.magic.cards.abilities import Effect
from cardcrawl.magic.text import on_cards, on_permanents, on_players
from cardcrawl.magic.text.mentions import MADE, Mentions
from cardcrawl.magic.text.words import Unread

_PATTERNS: Final = [*on_players.reads, *on_cards.reads, *on_permanents.reads]
_LATER: Final = "at the beginning of the next end step"
_CAN_WAIT: Final = ("forfeit", "destroy", "exile", "bounce", "revive")


def clause(text: str, said: Mentions) -> Effect:
    """The first reading that accounts for every word."""
    said.count_reading()
    if match := re.fullmatch(f"(.+) {_LATER}|{_LATER}, (.+)", text):
        return _later(match[1] or match[2], said)
    for pattern, read in _PATTERNS:
        if match := pattern.fullmatch(text):
            trial = said.copy()
            try:
                effect: Effect = read(trial, *match.groups())
            except Unread:
                continue
            said.adopt(trial)
            return effect
    raise Unread


def _later(text: str, said: Mentions) -> Effect:
    trial = said.copy()
    effect = clause(text, trial)
    if (
        effect.verb not in _CAN_WAIT
        or effect.who.kind in ("each", "all")
        or effect.manner == "while here"
    ):
        raise Unread
    trial.forget()
    said.adopt(trial)
    return Effect("later", effect.who, then=(effect._replace(who=MADE),))


def is_price(effect: Effect) -> bool:
    """Whether the engine can tell beforehand that you can do this in full."""
    match effect.verb:
        case "discard" | "sacrifice" | "lose":
            return effect.who.kind == "you"
        case "retrieve":
            return effect.manner != "up to"
        case "counters" | "mark":
            return effect.manner == "price"
        case "forfeit" | "exile" | "bounce":
            return effect.who.kind == "self"
    return effect.verb == "pick"
