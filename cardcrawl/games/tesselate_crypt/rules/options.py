"""Tesselate Crypt's options and main rules."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Final

from cardcrawl.core.options import Range, Switch
from cardcrawl.core.rules import Rules
from cardcrawl.kit import Card as Room
from cardcrawl.kit import french, number, switch
from cardcrawl.magic.cards.card import Card
from cardcrawl.magic.cards.deck import Deck, deck_to_data

from . import cards
from .rooms import ACE

_PLAYERS: Final = Range("Players", 1, 4, {})
_DECKS: Final = cards.DeckPerSeat("Deck", (*cards.STARTERS,))
_HORDE: Final = cards.DeckChoice("Horde", (*cards.HORDES,))
_LOOT: Final = cards.DeckChoice("Loot", (*cards.LOOT,))
_SCALE: Final = Switch("House rule: the Horde grows with the party", for_parties=True)
_OLD: Final = Switch("Old rulings, as in early saves", for_old_games=True)


@dataclass(frozen=True, kw_only=True)
class CryptRules(Rules):
    """The options and the main rules. A subclass that overrides a rule makes a house rule."""

    players: int = field(default=None, metadata={"option": _PLAYERS})  # type: ignore[assignment]
    decks: Sequence[Any] = field(default=(), metadata={"option": _DECKS})
    horde: Any = field(default="Restless Dead", metadata={"option": _HORDE})
    loot: Any = field(default="Crypt Hoard", metadata={"option": _LOOT})
    life: int = number(20, "Life", 1, 999)
    reminders: bool = switch(True, "Stop for manual text")
    scale_horde: bool = field(default=False, metadata={"option": _SCALE})
    old_rulings: bool = field(default=False, metadata={"option": _OLD})

    def challenge_target(self, room: Room, floor: int) -> int:
        """The least total that beats a room. The first floor is 1."""
        base = 16 if room == ACE else 18 if room.suit in (french.SPADES, french.HEARTS) else 13
        return base + floor - 1

    def citing_bonus(self, cited: int) -> int:
        """What is added to a challenge's roll for so many cited cards."""
        return cited

    def challenge_dice(self, pitched: int) -> int:
        """How many d10 a challenge rolls, with so many cards pitched."""
        return 2 + pitched

    def spawn_size(self, players: int, floor: int) -> int:
        """A spawn reveals cards until so many are no tokens. `players` counts the living."""
        return 1 + players // 2 if self.scale_horde else 1

    def time_counters(self, floor: int) -> int:
        """What the clock is wound to. It loses one each round, and the last brings a spawn."""
        return 2

    def __post_init__(self) -> None:
        if self.players is None:
            count = len(self.decks) if isinstance(self.decks, list | tuple) else 0
            object.__setattr__(self, "players", count or 1)
        super().__post_init__()
        for deck in self.decks:
            cards.check_deck(deck, self.loot)
        cards.check_horde(self.horde)
        cards.check_loot(self.loot)

    @property
    def options(self) -> dict[str, Any]:
        """Every card is written out with its script, so a save needs no card file."""
        decks = {"horde": deck_to_data(self.horde), "loot": deck_to_data(self.loot)}
        return {**super().options, "decks": [*map(deck_to_data, self.decks)], **decks}

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """Each different card of the decks, the Horde and the loot."""
        decks: list[Deck] = [*self.decks, self.horde, self.loot]
        return tuple(dict.fromkeys(card for deck in decks for card, _ in deck.counts))

    @cached_property
    def _minds_time(self) -> bool:
        return any(card.minds_time for card in self.cards)

    @classmethod
    def migrated(cls, options: dict[str, Any], version: int) -> dict[str, Any]:
        """Version 1 never stopped for manual text."""
        if version == 1:
            options = {**options, "reminders": False}
        return {**options, "old_rulings": True} if version < 3 else options

    @cached_property
    def need_referee(self) -> str:
        return cards.ignored([*self.decks, self.horde, self.loot])

    def seat_name(self, seat: int) -> str:
        return f"Player {seat + 1}"
