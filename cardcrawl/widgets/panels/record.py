"""The lobby's page of your finished games."""

import csv
import io
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Final

from cardcrawl.core.catalogue import Catalogue
from cardcrawl.core.rules import Rules
from cardcrawl.core.wording import counted
from cardcrawl.practice.history import Finished, finished, frame, study
from cardcrawl.search.intervals import win_rate
from cardcrawl.store.notes import erase
from cardcrawl.store.store import Store
from cardcrawl.widgets import markup, parts
from cardcrawl.widgets.charts import chart_picture
from cardcrawl.widgets.keeping.keeper import Gift

EXPORT: Final = "record"
_STUDIED: Final = {"open": 3, "more": 20}
_LISTED: Final = 10


class RecordPage:
    """Its buttons send the tool `record`, with one of the values that `use` takes."""

    def __init__(self, store: Store, games: Catalogue) -> None:
        self.widget = parts.html("cc-box cc-record cc-hidden")
        self._store, self._games = store, games
        self._button = ""
        self._shown: object = None

    def use(self, button: str, rules: Rules, narrow: bool) -> None:
        if button == "close":
            self.hide()
            return
        if button == "erase":
            erase(self._store)
        parts.show(self.widget, True)
        waiting = [it for it in self._own(rules) if not it.study][::-1][: _STUDIED.get(button, 0)]
        if waiting:
            bar = parts.progress(self.widget, "Reviewing your games…", len(waiting))
            study(self._store, self._games, waiting, bar)
        self._button, self._shown = button, None
        self.refresh(rules, narrow)

    def refresh(self, rules: Rules, narrow: bool) -> None:
        """While it is open, it follows what is played and erased here and in other tabs."""
        if self._button and self._shown != (now := (self._store.owner, self._own(rules))):
            self._shown = now
            self.widget.value = markup.group("cc-column", *self._page(self._button, rules, narrow))

    def hide(self) -> None:
        self._button = self.widget.value = ""
        parts.show(self.widget, False)

    def export(self) -> Gift:
        table = frame(finished(self._store, self._games))
        text = io.StringIO()  # polars in a browser has no `write_csv`
        rows = ([*map(_field, row)] for row in table.iter_rows())
        csv.writer(text, lineterminator="\n").writerows([table.columns, *rows])
        return Gift(text.getvalue(), "cardcrawl-record.csv")

    def _own(self, rules: Rules) -> list[Finished]:
        return [it for it in finished(self._store, self._games) if it.listing.name == rules.name]

    def _page(self, button: str, rules: Rules, narrow: bool) -> Iterator[str]:
        games, owner = self._own(rules), self._store.owner
        whose = f"{owner}'s" if owner else "Your"
        title = markup.tag("h4", f"{whose} record: {rules.title}")
        yield markup.group("cc-row cc-share", title, _button("Close", "close"))
        if not games:
            yield markup.tag("p", "There is no finished game of this kind yet.")
        else:
            from cardcrawl.practice.chart import record_chart  # Altair is slow to import

            yield markup.table(("", "Won", "Win rate (95% interval)"), _rates(games))
            if chart := record_chart(games, rules.default_goal, 320 if narrow else 720):
                yield chart_picture(chart, "Luck and mistakes, game by game")
        shown = games[::-1][: None if button == "all" else _LISTED]
        yield "".join(map(_row, shown))
        waiting = min(_STUDIED["more"], sum(not it.study for it in games))
        tools = [
            *[_button(f"Show all {len(games)}", "all")] * (len(shown) < len(games)),
            *[_button(f"Review {waiting} more", "more")] * bool(waiting),
            markup.button("Export", "", "Every game, as a CSV file", ask="download", value=EXPORT),
            _button("Erase…", "ask"),
        ]
        if button == "ask":
            warning = "Erase your finished games of every kind, and the puzzles that you solved?"
            yield markup.tag("p", f"{warning} This cannot be undone.", "cc-said")
            tools = [_button("Keep them", "keep"), _button("Erase them all", "erase")]
        yield markup.group("cc-row cc-last", *tools)


def _field(value: object) -> object:
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%d %H:%M:%S}"
    return str(value).lower() if isinstance(value, bool) else value


def _button(label: str, value: str) -> str:
    return markup.button(label, "cc-once", input="record", value=value)


def _rates(games: Sequence[Finished]) -> list[tuple[str, str, str]]:
    unaided = [it.won for it in games if it.listing.undo is it.listing.hint is False]
    experts = [it.study.expert_won for it in games if it.study and it.study.expert_won is not None]
    results = {
        "You": [it.won for it in games],
        "You, with no undo or hint": unaided if len(unaided) < len(games) else [],
        "The expert, on your luck": experts,
    }
    return [
        (
            who,
            f"{sum(won)}\u00a0of\u00a0{len(won)}",
            win_rate(sum(won), len(won)).text(percent=True, decimals=0),
        )
        for who, won in results.items()
        if won
    ]


def _row(game: Finished) -> str:
    listing, studied = game.listing, game.study
    facts = [
        f"{game.when.day} {game.when:%b %Y}",
        counted(listing.moves, "move"),
        *["with an undo"] * bool(listing.undo),
        *["with a hint"] * bool(listing.hint),
        *["loaded from a save"] * (listing.undo is None),
    ]
    if studied and studied.expert_won is not None:
        outcome = "won" if studied.expert_won else "lost"
        facts.append(f"the expert {outcome} with {studied.expert_score}")
    result = markup.tag("b", f"{'Won' if game.won else 'Lost'}, score {game.score}")
    return markup.group(
        "cc-row cc-kept",
        markup.group("", result, markup.tag("div", ", ".join(facts))),
        markup.button("Review", "cc-once", input="revisit", value=listing.record.name),
    )
