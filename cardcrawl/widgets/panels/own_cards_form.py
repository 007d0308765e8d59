"""Bringing your own lists to a game whose options take Magic decks."""

import warnings
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, Final

import ipywidgets as w

from cardcrawl.core.errors import CardcrawlError
from cardcrawl.core.game import HUMAN, Game
from cardcrawl.core.luck import MANUAL
from cardcrawl.core.options import Choice, PerSeat, Range, declared
from cardcrawl.core.rules import Rules
from cardcrawl.magic import Cards, Deck, download_cards, read_cards, read_deck
from cardcrawl.magic.files.catalogue import streaming
from cardcrawl.magic.files.catalogue.download import downloaded_cards
from cardcrawl.magic.files.decklists import reading
from cardcrawl.magic.files.decklists.decklist import as_deck_name
from cardcrawl.widgets import markup, parts
from cardcrawl.widgets.request import dealt
from cardcrawl.widgets.uploads import upload_button

Slot = tuple[str, int | None]
"""An option that takes a deck, and the seat if it takes one for each."""

OWN_CARDS: Final = "Your cards"
_EXAMPLE: Final = "4 Card Name\n20 Forest\n\nLists from Arena, MTGO, Moxfield and others work too."


def takes_decks(rules: Rules) -> bool:
    return any(_slots(rules))


class OwnCardsForm:
    """It outlives a game, so that card data is loaded once and a list can be mended and retried."""

    def __init__(self, game: Game, on_game: parts.OnGame, guard: parts.Guard) -> None:
        self.game, self._on_game, self._guard = game, on_game, guard
        self._decks: dict[Slot, Deck] = {}
        self._file: tuple[bytes, str] | None = None
        self._taken = ""
        self._cards: list[Cards] = [*filter(None, [downloaded_cards()])]
        self._slot = w.Dropdown(options=[*_slots(game.rules)], description="Use as")
        self._slot.observe(lambda _: self._attempt(self._turn_to_slot), "value")
        self._pasted = w.Textarea(placeholder=_EXAMPLE, rows=5)
        self._data, self._chosen, self._report = (parts.html("") for _ in range(3))
        self._notice = parts.html("cc-notice")
        self._play = parts.button("Play", lambda: self._attempt(self._start), "cc-main cc-once")
        read = parts.button("Read the list", lambda: self._attempt(self._read_pasted))
        download = parts.button("Download from Scryfall", lambda: self._attempt(self._download))
        self.widget = parts.box(
            "cc-column cc-form",
            _html(markup.tag("h4", "Bring your own cards")),
            self._slot,
            self._pasted,
            _row(read, upload_button("list", "Upload a list", reading.MAX_BYTES)),
            self._data,
            _row(download, upload_button("cards", "Upload card data", streaming.MAX_BYTES)),
            self._notice,
            self._chosen,
            self._play,
            self._report,
        )
        self._show_data()
        self._show_chosen()

    def receive_list(self, file: Path, name: str) -> None:
        self._file = file.read_bytes(), Path(name).stem
        self._pasted.value = ""
        self._attempt(self._read)

    def receive_cards(self, file: Path) -> None:
        self._attempt(lambda: self._use(read_cards(file)))

    def _attempt(self, action: Callable[[], None]) -> None:
        def attempt() -> None:
            self._say("")
            try:
                action()
            except CardcrawlError as error:
                self._say(str(error))
            self._show_data()
            self._show_chosen()

        self._guard(attempt)

    def _say(self, text: str) -> None:
        self._notice.value = markup.tag("span", text, "cc-said cc-lines") if text else ""

    def _turn_to_slot(self) -> None:
        """A list that was refused may suit this slot. One that was taken makes way."""
        if self._file:
            self._read_pasted()
        elif self._pasted.value == self._taken:
            self._pasted.value = ""

    def _download(self) -> None:
        self._data.value = markup.tag("p", "Downloading about 25 MB from Scryfall…", "cc-said")
        with warnings.catch_warnings(record=True) as heard:
            warnings.simplefilter("always", UserWarning)
            cards = download_cards()
        self._say(" ".join(str(it.message) for it in heard if it.category is UserWarning))
        self._use(cards)

    def _use(self, cards: Cards) -> None:
        """The newest data is asked first. A list that was waiting for it is read again."""
        self._cards = [cards, *self._cards[:3]]
        if self._file:
            self._read_pasted()

    def _read_pasted(self) -> None:
        if self._pasted.value.strip():
            # Bytes, never text: what is typed into a web page must not name a file on the server.
            self._file = self._pasted.value.encode(errors="replace"), ""
        self._read()

    def _read(self) -> None:
        if self._file is None:
            raise CardcrawlError("Paste a list above, or upload one.")
        content, name = self._file
        names = read_deck(content)
        try:
            deck = names.resolve(*self._cards, *_shipped(self.game.rules))
        except CardcrawlError as error:
            cure = "Download or upload card data, and the list is read again.\n\n"
            is_lacking = not self._cards and "unknown card" in str(error)
            raise CardcrawlError(f"{cure * is_lacking}{error}") from None
        if deck.name == "My deck":
            usual = f"My {self._slot.label.split()[-1].lower()}"
            deck = replace(deck, name=as_deck_name(name) or usual)
        _rules_with(self.game.rules, {**self._decks, self._slot.value: deck})
        self._decks[self._slot.value], self._file = deck, None
        self._taken = self._pasted.value

    def _start(self) -> None:
        rules, old = _rules_with(self.game.rules, self._decks), self.game
        seats = [*old.seats, *[HUMAN] * rules.players][: rules.players]
        self._on_game(dealt(rules, MANUAL if old.seed == MANUAL else None, seats), False)

    def _show_data(self) -> None:
        known = sum(map(len, self._cards))
        text = (
            f"Card data: {known:,} cards."
            if known
            else "Real cards need card data, from Scryfall or MTGJSON. Basic lands, tokens such as "
            "'55 2/2 black Zombie token' and this game's own cards need none."
        )
        self._data.value = markup.tag("p", text, "cc-small")

    def _show_chosen(self) -> None:
        labels = {slot: label for label, slot in self._slot.options}
        lines = (f"✓ {labels[slot]}: {it}, {len(it)} cards" for slot, it in self._decks.items())
        self._chosen.value = markup.paragraphs(lines)
        deck = self._decks.get(self._slot.value)
        self._report.value = deck.report._repr_html_() if deck else ""
        parts.show(self._play, bool(self._decks))


def _html(value: str) -> w.HTML:
    made = parts.html("")
    made.value = value
    return made


def _row(button: w.Button, upload: str) -> w.Box:
    return parts.box("cc-row", button, _html(upload))


def _deck_options(rules: Rules) -> Iterator[tuple[str, Choice | PerSeat]]:
    for name, option in declared(rules).items():
        value = getattr(rules, name)
        if isinstance(option, Choice | PerSeat) and isinstance(
            value[0] if isinstance(option, PerSeat) else value, Deck
        ):
            yield name, option


def _slots(rules: Rules) -> Iterator[tuple[str, Slot]]:
    players = declared(rules).get("players")
    for name, option in _deck_options(rules):
        if isinstance(option, Choice):
            yield option.label, (name, None)
            continue
        for seat in range(players.high if isinstance(players, Range) else rules.players):
            yield f"{rules.seat_name(seat)}'s {option.label.lower()}", (name, seat)


def _shipped(rules: Rules) -> Iterator[Any]:
    for name, option in _deck_options(rules):
        for choice in option.choices:
            if isinstance(option, PerSeat):
                yield from option.checked(name, [choice], 1)
            else:
                yield option.checked(name, choice, 1)


def _rules_with(rules: Rules, decks: dict[Slot, Deck]) -> Rules:
    """The party grows to take in the last seat that has a list."""
    options = {name: getattr(rules, name) for name in declared(rules)}
    players = max([rules.players, *(seat + 1 for _, seat in decks if seat is not None)])
    if players > rules.players:
        options["players"] = players
    for name, option in _deck_options(rules):
        if isinstance(option, Choice):
            options[name] = decks.get((name, None), options[name])
            continue
        usual = [*options[name], *map(option.default, range(rules.players, players))]
        options[name] = [decks.get((name, seat), it) for seat, it in enumerate(usual)]
    return type(rules)(**options)
