"""Inputs for the options that a game declares, and for who sits in each seat."""

from collections.abc import Sequence
from typing import Any, Final

import ipywidgets as w

from cardcrawl.core.game import HUMAN, Game
from cardcrawl.core.options import Choice, PerSeat, Range, Switch, declared
from cardcrawl.core.rules import Bot, Rules
from cardcrawl.widgets import markup, parts
from cardcrawl.widgets.request import usual_bot

_LONGEST_MENU: Final = 20


class OptionFields:
    """Starts from a game's options and seats. Options that have no input are carried over."""

    def __init__(self, game: Game) -> None:
        self._game = game
        options = declared(game.rules)
        self._fields = {
            name: _field(option, getattr(game.rules, name))
            for name, option in options.items()
            if option and not isinstance(option, PerSeat)
        }
        self._columns = {name: it for name, it in options.items() if isinstance(it, PerSeat)}
        players = options.get("players")
        most = players.high if isinstance(players, Range) else game.rules.players
        self._rows = [self._row(seat) for seat in range(most if most > 1 or self._columns else 0)]
        self.widgets = [*self._fields.values()]
        if self._rows:
            self.widgets += [self._headings(), *self._rows]
        if "players" in self._fields:
            self._fields["players"].observe(self._on_players, "value")
        self._show_rows()

    def rules(self) -> Rules:
        rows = self._rows[: self._players]
        chosen = {name: field.value for name, field in self._fields.items()}
        for column, name in enumerate(self._columns, 1):
            chosen[name] = [row.children[column].value for row in rows]
        return type(self._game.rules)(**{**self._game.rules.options, **chosen})

    def seats(self) -> list[str | Bot]:
        return [row.children[0].value for row in self._rows[: self._players]] or [HUMAN]

    @property
    def _players(self) -> int:
        field = self._fields.get("players")
        return int(field.value) if field else self._game.rules.players

    def _on_players(self, change: Any) -> None:
        self._show_rows()
        for name, option in declared(self._game.rules).items():
            if isinstance(option, Switch) and option.for_parties and 1 in (change.old, change.new):
                self._fields[name].value = change.new > 1

    def _show_rows(self) -> None:
        for seat, row in enumerate(self._rows):
            parts.show(row, seat < self._players)
        for name, option in declared(rules := self._game.rules).items():
            if isinstance(option, Switch) and option.for_parties:
                parts.show(self._fields[name], self._players > 1)
            elif isinstance(option, Switch) and option.for_old_games:
                parts.show(self._fields[name], getattr(rules, name))

    def _headings(self) -> w.Box:
        cells = []
        for label in "Played by", *(column.label for column in self._columns.values()):
            cells.append(parts.html("cc-small"))
            cells[-1].value = markup.tag("span", label)
        return parts.box("cc-row cc-seat", *cells)

    def _row(self, seat: int) -> w.Box:
        rules, seats = self._game.rules, self._game.seats
        sitter = seats[seat] if seat < len(seats) else usual_bot(rules)
        menu: list[tuple[str, str | Bot]] = [(HUMAN, HUMAN), *((f"{n} bot", n) for n in rules.bots)]
        if not isinstance(sitter, str):
            menu.append(("your bot", sitter))
        cells = [w.Dropdown(options=menu, value=sitter, description=f"Seat {seat}")]
        for name, column in self._columns.items():
            value = getattr(rules, name)[seat] if seat < len(seats) else column.default(seat)
            label = f"{column.label} {seat}"
            if column.choices:
                cells.append(_menu(column.choices, value, label))
            else:
                cells.append(w.Text(value, description=label, placeholder="optional"))
        return parts.box("cc-row cc-seat", *cells)


def _menu(choices: Sequence[str], value: object, label: str) -> w.Dropdown:
    """The present value may be an object of the user's own, which is offered under its name."""
    entries: dict[str, object] = {**{name: name for name in choices}, str(value): value}
    return w.Dropdown(options=[*entries.items()], value=value, description=label)


def _field(option: Range | Switch | Choice, value: Any) -> Any:
    if isinstance(option, Switch):
        return w.Checkbox(value, description=option.label, indent=False)
    if isinstance(option, Choice):
        return _menu(option.choices, value, option.label)
    if option.high - option.low > _LONGEST_MENU:
        return w.IntText(value, description=option.label)
    values = range(option.low, option.high + 1)
    menu = [(f"{n} ({option.notes[n]})" if n in option.notes else str(n), n) for n in values]
    return w.Dropdown(options=menu, value=value, description=option.label)
