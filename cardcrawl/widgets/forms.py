"""The two panels that take input: a new game, and saving and loading."""

import re
from collections.abc import Callable
from html import escape

import ipywidgets as w

from cardcrawl.core import saves
from cardcrawl.core.errors import CardcrawlError, quoted
from cardcrawl.core.game import Game
from cardcrawl.core.loading import load_source, load_text
from cardcrawl.core.luck import MANUAL, Seed
from cardcrawl.games import catalogue
from cardcrawl.widgets import markup, parts
from cardcrawl.widgets.option_fields import OptionFields
from cardcrawl.widgets.uploads import upload_button


class _Form:
    """Hands a game to the table, or shows why there is none and leaves the old one alone."""

    def __init__(self, game: Game, on_game: Callable[[Game], None], guard: parts.Guard) -> None:
        self._game = game
        self._on_game = on_game
        self._guard = guard
        self._notice = parts.html("cc-notice")

    def _offer(self, make: Callable[[], Game]) -> None:
        def attempt() -> None:
            try:
                game = make()
            except CardcrawlError as error:
                self._notice.value = markup.tag("span", str(error), "cc-said")
            else:
                self._notice.value = ""
                self._on_game(game)

        self._guard(attempt)


class NewGameForm(_Form):
    """Options, a seed, and the choice to use real cards and dice."""

    def __init__(self, game: Game, on_game: Callable[[Game], None], guard: parts.Guard) -> None:
        super().__init__(game, on_game, guard)
        self._options = OptionFields(game)
        self._seed = w.Text(description="Seed", placeholder="blank for a surprise")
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
        start = parts.button("Start", lambda: self._offer(self._new_game), "cc-main cc-once")
        fields = *self._options.widgets, self._seed, self._manual
        self.widget = parts.box("cc-column cc-form", *fields, about, start, self._notice)

    def _new_game(self) -> Game:
        return Game(self._options.rules(), self._chosen_seed(), self._options.seats())

    def _chosen_seed(self) -> Seed | None:
        text = self._seed.value.strip()
        if self._manual.value:
            return MANUAL
        if text and not re.fullmatch("[0-9]{1,30}", text):
            raise CardcrawlError(f"The seed must be a whole number, such as 7, not {quoted(text)}.")
        return int(text) if text else None


class SaveForm(_Form):
    """Download, upload, copy and paste."""

    def __init__(self, game: Game, on_game: Callable[[Game], None], guard: parts.Guard) -> None:
        super().__init__(game, on_game, guard)
        self._games = catalogue([type(game.rules)])
        self._keep = parts.html("")
        upload = parts.html("")
        button = upload_button("save", "Upload a save", saves.MAX_BYTES)
        upload.value = f"<h4>Open a game</h4>{button}"
        self._pasted = w.Textarea(placeholder="Or paste a code here", rows=2)
        load = parts.button("Load the code", self._load_pasted, "cc-once")
        children = self._keep, upload, self._pasted, load, self._notice
        self.widget = parts.box("cc-column cc-form", *children)

    def refresh(self) -> None:
        try:
            file, code = saves.to_json(self._game._as_save()), self._game.code()
        except CardcrawlError as error:
            self._keep.value = markup.tag("span", str(error), "cc-said")
            return
        name = escape(f"{self._game.rules.name}-{self._game.seed}.json")
        self._keep.value = (
            '<h4>Keep this game</h4><div class="cc-row"><a class="cc-button" role="button" '
            f'download="{name}" href="{markup.data_url(file, "application/json")}">'
            'Download a save</a><button class="cc-button cc-copy">Copy the code</button></div>'
            f'<textarea class="cc-code" rows="2" readonly aria-label="Code">{code}</textarea>'
        )

    def load_upload(self, content: bytes) -> None:
        self._offer(lambda: load_source(content, self._games))

    def _load_pasted(self) -> None:
        # Never `load`: what is typed into a web page must not name a file on the server.
        self._offer(lambda: load_text(self._pasted.value, self._games))
