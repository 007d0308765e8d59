"""The decks, Hordes and loot that come with the game, and the checks on anyone else's."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import resources
from typing import Final

from cardcrawl.core.errors import CardcrawlError, quoted
from cardcrawl.core.options import Choice, PerSeat
from cardcrawl.core.wording import listed
from cardcrawl.magic.cards.abilities import COLOURS
from cardcrawl.magic.cards.deck import Deck, deck_from_data
from cardcrawl.magic.files.card_files import make_deck

STARTERS: Final = {
    "Lantern Wardens": "wardens",
    "Tidewrit Scholars": "scholars",
    "Gravemoss Pact": "pact",
    "Cinder Company": "company",
    "Rootdeep Wilds": "wilds",
}
HORDES: Final = {"Restless Dead": "restless", "Underking's Legion": "legion"}
LOOT: Final = {"Crypt Hoard": "loot"}
LEAST_CARDS: Final = 7
TOKEN_PERCENT: Final = range(40, 81)


@cache
def shipped(name: str) -> Deck:
    file = resources.files(__package__) / "decks" / f"{(STARTERS | HORDES | LOOT)[name]}.txt"
    return make_deck(file.read_text("utf-8"))


@dataclass(frozen=True)
class DeckChoice(Choice):
    """A shipped list by its name, a `Deck`, or the data that a save holds of one."""

    def checked(self, name: str, value: object, players: int) -> Deck:  # type: ignore[override]
        if isinstance(value, Deck):
            return value
        if isinstance(value, Mapping):
            return deck_from_data(value)
        return shipped(super().checked(name, value, players))


@dataclass(frozen=True)
class DeckPerSeat(PerSeat):
    def checked(self, name: str, value: object, players: int) -> tuple[Deck, ...]:  # type: ignore[override]
        if value is None or value in ((), []):
            value = [self.default(seat) for seat in range(players)]
        if not isinstance(value, list | tuple):
            raise CardcrawlError(
                f"{name} must be a list with a deck for each player, not {quoted(value)}."
            )
        check_one_each(name, value, players)
        each = DeckChoice(self.label, self.choices)
        return tuple(each.checked(name, deck, players) for deck in value)


def check_one_each(name: str, entries: Sequence[object], players: int) -> None:
    if (n := len(entries)) != players:
        raise CardcrawlError(f"{name} needs an entry for each of {players} players, but has {n}.")


def ignored(decks: Sequence[Deck]) -> str:
    """How much of each list bots cannot play as written; empty if all of it is automatic."""
    counts = {deck: sum(deck.report.manual.values()) for deck in decks}
    shares = [
        f"{n} of the {len(deck)} cards of {deck} ({n / len(deck):.0%})"
        for deck, n in counts.items()
        if n
    ]
    return f"Bots ignore the manual text on {listed(shares)}." if shares else ""


def check_deck(deck: Deck, loot: Deck) -> None:
    if (size := len(deck) - len(deck.commanders)) < LEAST_CARDS:
        raise CardcrawlError(f"{deck} has {size} cards, too few for a hand of {LEAST_CARDS}.")
    for card in map(deck.__getitem__, deck.commanders):
        if deck.cards.count(card) > 1 or card in loot:
            raise CardcrawlError(
                f"{card} is a commander of {deck}, so there can be no other copy of it in that "
                "deck or in the loot."
            )
    if tokens := [card for card in deck if "token" in card.traits]:
        raise CardcrawlError(f"{deck} holds the token {tokens[0]}. Only a Horde may hold tokens.")


def check_horde(horde: Deck) -> None:
    tokens = [card for card in horde if "token" in card.traits]
    if others := [card for card in tokens if not card.is_creature]:
        raise CardcrawlError(f"A Horde's tokens are creatures, and {others[0]} is not.")
    if round(100 * len(tokens) / len(horde)) not in TOKEN_PERCENT:
        raise CardcrawlError(
            f"A Horde is about 60% creature tokens ({TOKEN_PERCENT[0]} to {TOKEN_PERCENT[-1]}% "
            f"will do), but {horde} has {len(tokens)} in {len(horde)} cards."
        )


def check_loot(loot: Deck) -> None:
    kinds: Counter[str] = Counter()
    for card in loot:
        if "artifact" in card.traits and "token" not in card.traits:
            kinds["artifact, to be the Key"] += 1
        elif card.is_permanent or len(card.face.colours) > 1:
            raise CardcrawlError(
                f"{card} cannot be loot: it must be an instant or sorcery of at most one colour, "
                "or the Key, an artifact."
            )
        else:
            kinds[f"{(*card.face.colours, 'colourless')[0]} instant or sorcery"] += 1
    wanted = {f"{colour} instant or sorcery": 2 for colour in COLOURS.values()}
    wanted |= {"colourless instant or sorcery": 1, "artifact, to be the Key": 1}
    faults = [
        f"{n} × {kind} (it has {kinds[kind]})" for kind, n in wanted.items() if kinds[kind] != n
    ]
    if faults:
        raise CardcrawlError(f"As loot, {loot} needs {'; '.join(faults)}.")
