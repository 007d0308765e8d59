"""Tokens in a list: spelt out in full, or one of the many that share a name."""

import re
from collections.abc import Iterable, Sequence
from typing import Final

from cardcrawl.magic.cards.abilities import COLOURS
from cardcrawl.magic.cards.card import MAX_NAME, Card
from cardcrawl.magic.files.catalogue.building import build
from cardcrawl.magic.files.catalogue.oracle_cards import OracleCard, PrintedFace

_SIZED: Final = (
    r"(?i)([0-9]{1,3})/([0-9]{1,3}) ([^\W\d_][\w ,/'-]*?)(?: tokens?)?(?: with ([^\W\d_].*))?"
)
_TYPES: Final = ("legendary", "snow", "artifact", "enchantment")
_FILLERS: Final = ("and", "creature", "creatures", "colourless", "colorless")


def sized_token(words: str) -> Card | None:
    """The token that words such as `1/1 white Spirit token with flying` describe."""
    words = re.sub(r"^([^\d(]+?) \(?([0-9]{1,3}/[0-9]{1,3})\)?$", r"\2 \1", words)  # size last
    if len(words) > MAX_NAME or not (match := re.fullmatch(_SIZED, words)):
        return None
    power, toughness, middle, abilities = match.groups("")
    said = re.findall(r"[^ ,/]+", middle.lower())
    colours = "".join(letter for letter, colour in COLOURS.items() if colour in said)
    known = (*COLOURS.values(), *_TYPES, *_FILLERS)
    name = " ".join(word.capitalize() for word in said if word not in known) or "Token"
    types = " ".join(word for word in _TYPES if word in said)
    text = abilities[:1].upper() + abilities[1:].replace(", and ", ", ").replace(" and ", ", ")
    face = PrintedFace(name, f"Token {types} Creature — {name}", "", text, power, toughness)
    return build(OracleCard((face._replace(colours=colours),)), name)


def described(card: Card) -> str:
    """A token's size and colours, in the words that `sized_token` reads."""
    size = f"{card.face.power}/{card.face.toughness} " * card.is_creature
    return size + (" and ".join(card.face.colours) or "colourless")


def usual_first(tokens: Sequence[OracleCard], texts: Iterable[str]) -> list[OracleCard]:
    """Tokens of one name: first the one that most cards make, and then the plainest."""
    if len(tokens) < 2:
        return list(tokens)
    name = tokens[0].faces[0].name
    makers = [text for text in texts if f" {name} " in text and "token" in text]

    def oddness(token: OracleCard) -> tuple[object, ...]:
        face = token.faces[0]
        colours = " and ".join(COLOURS[letter] for letter in face.colours) or "colorless"
        phrase = f"{face.power}/{face.toughness} {colours} {name} "
        made = sum(phrase in text for text in makers)
        return len(token.faces), -made, len(face.text), -len(token.sets), face

    return sorted(tokens, key=oddness)
