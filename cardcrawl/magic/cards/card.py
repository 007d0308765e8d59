"""Cards and decks."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from operator import attrgetter
from typing import Any, Final, NamedTuple
from weakref import WeakValueDictionary

from cardcrawl.core import codec
from cardcrawl.core.errors import CardcrawlError, quoted, unknown
from cardcrawl.magic.cards.abilities import PERMANENT_TYPES, TYPES, Mana, Script, Token
from cardcrawl.magic.cards.names import folded
from cardcrawl.magic.cards.report import Report

MAX_NAME: Final = 150
MAX_DECK: Final = 500


class Face(NamedTuple):
    """What is printed on a card, and the script that was read from it."""

    name: str
    types: tuple[str, ...]
    subtypes: tuple[str, ...] = ()
    colours: tuple[str, ...] = ()
    cost: Mana | None = None
    power: int = 0
    toughness: int = 0
    loyalty: int = 0
    text: str = ""
    script: Script = Script()


class Look(NamedTuple):
    """A permanent's size and traits, once every effect on it is counted."""

    power: int
    toughness: int
    traits: frozenset[str]


class Card:
    """A Magic card. `manual_text` holds the lines of its text that the engine cannot run.

    Equal faces make the very same object, so cards compare and hash at no cost.

    >>> from cardcrawl import magic
    >>> moth = magic.make_card("Moth", "{1}{U}", "Creature — Insect", "Flying", "1/1")
    >>> moth.mana_value, moth.manual_text
    (2, ())
    """

    _known: Final[WeakValueDictionary[Face, Card]] = WeakValueDictionary()

    face: Face
    name: str
    script: Script
    traits: frozenset[str]
    look: Look
    events: frozenset[str]
    is_creature: bool
    is_land: bool
    is_permanent: bool
    mana_value: int

    def __new__(cls, face: Face) -> Card:
        if card := cls._known.get(face):
            return card
        _check(face)
        card = super().__new__(cls)
        colours = face.colours or ("colourless",)
        traits = frozenset((*face.types, *face.subtypes, *colours, *face.script.keywords))
        vars(card).update(
            face=face,
            name=face.name,
            script=face.script,
            traits=traits,
            look=Look(face.power, face.toughness, traits),
            events=frozenset(it.trigger.event for it in face.script.triggered if it.trigger),
            is_creature="creature" in traits,
            is_land="land" in traits,
            is_permanent=not traits.isdisjoint(PERMANENT_TYPES),
            mana_value=face.cost.value if face.cost else 0,
        )
        return cls._known.setdefault(face, card)

    @property
    def text(self) -> str:
        return self.face.text

    @property
    def manual_text(self) -> tuple[str, ...]:
        return self.script.manual_text

    @property
    def type_line(self) -> str:
        kinds = filter(None, (self.face.types, self.face.subtypes))
        return " — ".join(" ".join(words).title() for words in kinds)

    @cached_property
    def json(self) -> str:
        """The whole card as text, with its script."""
        return json.dumps(codec.encode(self.face, {}))

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A card cannot be changed.")

    def __reduce__(self) -> tuple[Any, ...]:
        return _from_json, (self.json,)

    def __repr__(self) -> str:
        return self.name


def _check(face: Face) -> None:
    name = face.name
    if not 0 < len(name) <= MAX_NAME or not name.isprintable() or name != " ".join(name.split()):
        raise CardcrawlError(
            f"A card's name is one line of 1 to {MAX_NAME} characters, not {quoted(name)}."
        )
    if not set(face.types) & set(TYPES):
        raise CardcrawlError(f"{name} needs one of these types: {', '.join(TYPES)}.")
    script = face.script
    if not all(it.modes for it in (script.spell, *script.activated, *script.triggered)):
        raise CardcrawlError(f"{name} has an ability with no instructions.")


@lru_cache(maxsize=2048)
def _from_json(text: str) -> Card:
    return Card(codec.decode(Face, json.loads(text), {}))


def card_from_data(data: object) -> Card:
    """The card that a save holds. Its text is not read again."""
    try:
        return _from_json(json.dumps(data))
    except (TypeError, RecursionError):
        raise CardcrawlError(f"{quoted(data)} is not a card.") from None


@cache
def token_card(token: Token) -> Card:
    return Card(
        Face(
            token.name or " ".join(token.subtypes).title() or "Token",
            ("token", *token.types),
            token.subtypes,
            token.colours,
            power=token.power,
            toughness=token.toughness,
            text=token.text or ", ".join(token.keywords).capitalize(),
            script=token.script or Script(keywords=token.keywords),
        )
    )


by_name: Final = attrgetter("name")
"""The order of every zone whose order does not matter."""


@dataclass(frozen=True, repr=False)
class Deck:
    """A named list of cards, each with its count. `deck["Name"]` is a card of it.

    `commanders` names those of its cards of which a copy starts in the command zone.
    `notes` says what was assumed in reading its list, and plays no part in equality.

    >>> from cardcrawl import magic
    >>> deck = Deck("Stubs", ((magic.make_card("Stub", "", "Land", "{T}: Add {R}."), 9),))
    >>> len(deck), deck.report
    (9, Stubs: 9 of 9 cards are fully automatic.)
    """

    name: str
    counts: tuple[tuple[Card, int], ...]
    about: str = ""
    commanders: tuple[str, ...] = ()
    notes: tuple[str, ...] = field(default=(), compare=False)

    def __post_init__(self) -> None:
        seen = set()
        for card, count in self.counts:
            if count < 1:
                raise CardcrawlError(f"{self.name} cannot hold {count} of {card}.")
            if card.name.lower() in seen:
                raise CardcrawlError(f"{self.name} lists two cards named {card}.")
            seen.add(card.name.lower())
        if not 0 < sum(count for _, count in self.counts) <= MAX_DECK:
            raise CardcrawlError(f"A deck has 1 to {MAX_DECK} cards, and {self.name} does not.")
        if len({self[name] for name in self.commanders}) != len(self.commanders):
            raise CardcrawlError(f"{self.name} names the same commander twice.")

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """Every copy, by name."""
        return tuple(sorted((c for c, count in self.counts for _ in range(count)), key=by_name))

    @property
    def report(self) -> Report:
        """How many of the cards are fully automatic, and each line that is not.

        >>> from cardcrawl import magic
        >>> deck = magic.make_deck("Moths\\n\\n4 Moth {U}\\nCreature — Insect 1/1\\nMoth hums.")
        >>> deck.report
        Moths: 0 of 4 cards are fully automatic.
        <BLANKLINE>
        Lines to carry out by hand:
          4 Moth
              Moth hums.
        """
        manual = {card: count for card, count in self.counts if card.manual_text}
        return Report(self.name, len(self), manual, self.commanders, self.notes)

    def __len__(self) -> int:
        return len(self.cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __getitem__(self, name: str) -> Card:
        if isinstance(name, str):
            for spelling in str.lower, folded, _front:
                wanted = spelling(name.strip())
                for card, _ in self.counts:
                    if spelling(card.name) == wanted:
                        return card
        raise unknown("card", name, (card.name for card, _ in self.counts))

    def __reduce__(self) -> tuple[Any, ...]:
        return Deck, (self.name, self.counts, self.about, self.commanders, self.notes)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return repr(self.name)


def _front(name: str) -> str:
    return folded(name).partition("/")[0]


def deck_to_data(deck: Deck) -> dict[str, Any]:
    return codec.encode_fields(deck, {Card: lambda card: json.loads(card.json)})


def deck_from_data(data: object) -> Deck:
    deck: Deck = codec.decode_fields(Deck, data, {Card: card_from_data})
    return deck
