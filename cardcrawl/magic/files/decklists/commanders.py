"""Cards whose mana depends on the deck's commanders, which is known before the game."""

import re
from collections.abc import Mapping, Sequence
from typing import Final

from cardcrawl.core.wording import listed
from cardcrawl.magic.cards.abilities import COLOURS
from cardcrawl.magic.cards.card import Card
from cardcrawl.magic.text.reader import read_script

_PHRASE: Final = "one mana of any color in your commander's color identity"


def with_commanders_colours(
    cards: Mapping[Card, Card], commanders: Sequence[Card]
) -> dict[Card, Card]:
    """The same mapping, in which such cards tap for the commanders' colours."""
    printed = " ".join(f"{it.text} {' '.join(it.manual_text)}" for it in commanders)
    symbols = "".join(re.findall(r"\{([^{}]*)\}", re.sub(r"\([^()]*\)", "", printed)))
    colours = [
        f"{{{letter}}}"
        for letter, name in COLOURS.items()
        if letter in symbols or any(name in it.face.colours for it in commanders)
    ]
    return {key: _spelt_out(card, colours) for key, card in cards.items()}


def _spelt_out(card: Card, colours: list[str]) -> Card:
    if not colours or _PHRASE not in card.text or read_script(card.face) != card.script:
        return card
    choice = (
        listed(colours, "or")
        if len(colours) < 3
        else f"{', '.join(colours[:-1])}, or {colours[-1]}"
    )
    plain = card.face._replace(text=card.text.replace(_PHRASE, choice))
    return Card(plain._replace(script=read_script(plain)))
