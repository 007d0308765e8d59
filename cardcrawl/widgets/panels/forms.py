"""The two panels that take input: a new game, and saving and loading."""

import time
from collections.abc import Callable
from typing import Final

import ipywidgets as w

from cardcrawl.core import saves
from cardcrawl.core.catalogue import Catalogue
from cardcrawl.core.errors import CardcrawlError
from cardcrawl.core.game import Game
from cardcrawl.core.loading import load_source, load_text
from cardcrawl.core.luck import MANUAL
from cardcrawl.core.wording import counted
from cardcrawl.store.games import GameListing, listings
from cardcrawl.store.store import Store
from cardcrawl.widgets import markup, parts
from cardcrawl.widgets.keeping.keeper import Gift
from cardcrawl.widgets.panels.option_fields import OptionFields
from cardcrawl.widgets.panels.own_cards_form import OWN_CARDS, takes_decks
from cardcrawl.widgets.request import dealt
from cardcrawl.widgets.uploads import upload_button

_LISTED: Final = 8
_AGES: Final = (("day", 86_400), ("hour", 3_600), ("minute", 60))


class _Form:
    """Hands a game to the table, or shows why there is none and leaves the old one alone."""

    def __init__(self, game: Game, on_game: parts.OnGame, guard: parts.Guard) -> None:
        self._game = game
        self._on_game = on_game
        self._guard = guard
        self._notice = parts.html("cc-notice")

    def _offer(self, make: Callable[[], Game], seed_was_asked: bool = False) -> None:
        def attempt() -> None:
            try:
                game = make()
            except CardcrawlError as error:
                self._notice.value = markup.tag("span", str(error), "cc-said")
            else:
                self._notice.value = ""
                self._on_game(game, seed_was_asked)

        self._guard(attempt)


class NewGameForm(_Form):
    """Options, a seed, and the choice to use real cards and dice."""

    def __init__(self, game: Game, on_game: parts.OnGame, guard: parts.Guard) -> None:
        super().__init__(game, on_game, guard)
        self._options = OptionFields(game)
        self._seed = w.Text(description="Seed", placeholder="a number or a word, or blank")
        self._manual = w.Checkbox(
            game.seed == MANUAL, description="I have real cards and dice", indent=False
        )
        about = parts.html("cc-small")
        about.value = markup.paragraphs(
            [
                "Everyone with the same seed gets the same deal and dice. "
                "With real cards and dice, you enter what they show."
            ]
        )
        start = parts.button("Start", self._start, "cc-main cc-once cc-enter")
        own_cards = parts.html("cc-cramped")
        if takes_decks(game.rules):  # a phone's heading has no room for it
            own_cards.value = markup.button(OWN_CARDS, input="open", value=OWN_CARDS)
        fields = *self._options.widgets, self._seed, self._manual
        self.widget = parts.box(
            "cc-column cc-form cc-fields", own_cards, *fields, about, start, self._notice
        )

    def _start(self) -> None:
        self._offer(self._new_game, seed_was_asked=bool(self._seed.value.strip()))

    def _new_game(self) -> Game:
        return dealt(self._options.rules(), self._chosen_seed(), self._options.seats())

    def _chosen_seed(self) -> str | None:
        return MANUAL if self._manual.value else self._seed.value.strip() or None


class SaveForm(_Form):
    """Download, upload, copy and paste, and the games that are kept."""

    def __init__(self, game: Game, on_game: parts.OnGame, guard: parts.Guard) -> None:
        super().__init__(game, on_game, guard)
        self._games = Catalogue([type(game.rules)])
        self._keep, self._kept = parts.html(""), parts.html("")
        self.lists_all = False
        upload = parts.html("")
        button = upload_button("save", "Upload a save", saves.MAX_BYTES)
        upload.value = f"<h4>Open a game</h4>{button}"
        self._pasted = w.Textarea(placeholder="Or paste a code here", rows=2)
        load = parts.button("Load the code", self._load_pasted, "cc-once")
        children = self._keep, upload, self._pasted, load, self._notice, self._kept
        self.widget = parts.box("cc-column cc-form", *children)

    def refresh(self, store: Store) -> None:
        has_secrets = self._game._has_secrets and not self._game.state.is_over
        warning = "The file and the code hold every hand, so whoever opens them can see all."
        played = [it for it in listings(store) if it.moves]
        warnings = [warning] * has_secrets
        if played and not (self._game.can_undo or self._game.state.is_over):
            warnings.append("This game has no move yet. Those that you played are listed below.")
        self._keep.value = (
            "<h4>Take this game away</h4>"
            + markup.paragraphs(warnings, "cc-said")
            + markup.group(
                "cc-row",
                markup.button("Download a save", ask="download", value=""),
                markup.button("Copy the code", ask="copy", value=""),
            )
        )
        rows = [_row(it) for it in played[: None if self.lists_all else _LISTED + 1]]
        if not self.lists_all and len(rows) > _LISTED:
            rows[-1] = markup.button("Show all", input="list")
        self._kept.value = "<h4>Your games</h4>" + "".join(rows) if rows else ""

    def load_upload(self, content: bytes) -> None:
        self._offer(lambda: load_source(content, self._games))

    def _load_pasted(self) -> None:
        # Never `load`: what is typed into a web page must not name a file on the server.
        self._offer(lambda: load_text(self._pasted.value, self._games))


def gift(game: Game, as_file: bool) -> Gift:
    if not as_file:
        return Gift(game.code())
    seed = "" if game._has_secrets and not game.state.is_over else f"-{game.seed}"
    return Gift(saves.to_json(game._as_save()), f"{game.rules.name}{seed}.json")


def _row(game: GameListing) -> str:
    seconds = time.time() - game.time / 1000
    ages = (f"{counted(int(seconds // n), unit)} ago" for unit, n in _AGES if seconds >= n)
    facts = [
        "finished" if game.over else "unfinished",
        counted(game.moves, "move"),
        *[f"seed {game.seed}"] * (game.seed != MANUAL and not game.secret and not game.puzzle),
        *["a puzzle"] * game.puzzle,
        next(ages, "just now"),
    ]
    return markup.group(
        "cc-row cc-kept",
        markup.group("", markup.tag("b", game.title), markup.tag("div", ", ".join(facts))),
        markup.button("Open", "cc-once", input="reopen", value=game.record.name),
        markup.button("Code", "", "Copy this game's code", ask="copy", value=game.record.name),
    )
