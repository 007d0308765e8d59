"""What a player should know of a deck before the game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING, Final

from cardcrawl.core.wording import listed

if TYPE_CHECKING:
    from cardcrawl.magic.cards.card import Card

# Text takes the page's colour, and lines a translucent grey, so that any theme suits them.
_RULE: Final = "1px solid #8886"
_HEADING: Final = "font-weight:600;margin:12px 0 4px"


@dataclass(frozen=True, repr=False)
class Report:
    """`cards` and `automatic` count copies. `manual` maps every other card to its copies."""

    name: str
    cards: int
    manual: Mapping[Card, int]
    commanders: tuple[str, ...]
    notes: tuple[str, ...]

    @property
    def automatic(self) -> int:
        return self.cards - sum(self.manual.values())

    @property
    def _verdict(self) -> str:
        verb = "card is" if self.cards == 1 else "cards are"
        verdict = f"{self.automatic} of {self.cards} {verb} fully automatic."
        if self.commanders:
            verdict += f" In the command zone: {listed(self.commanders)}."
        return verdict

    def __repr__(self) -> str:
        lines = [f"{self.name}: {self._verdict}"]
        if self.manual:
            lines += ["", "Lines to carry out by hand:"]
        for card, count in self.manual.items():
            lines.append(f"{count:3} {card}")
            lines += [f"      {part}" for line in card.manual_text for part in line.splitlines()]
        if self.notes:
            lines += ["", "Notes:", *(f"  {note}" for note in self.notes)]
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        parts = [
            f"<div><b>{escape(self.name)}</b>: {escape(self._verdict)}</div>",
            f'<div aria-hidden="true" style="height:8px;margin:6px 0;border:{_RULE};'
            'border-radius:5px;overflow:hidden"><div style="height:8px;background:#3a9d5d;'
            f'width:{self.automatic / self.cards:.1%}"></div></div>',
        ]
        if self.manual:
            parts.append(f'<div style="{_HEADING}">Lines to carry out by hand</div>')
            parts += [_row(card, count) for card, count in self.manual.items()]
        if self.notes:
            items = "".join(f"<li>{escape(note)}</li>" for note in self.notes)
            parts.append(f'<div style="{_HEADING}">Notes</div>')
            parts.append(f'<ul style="margin:0;padding-left:20px">{items}</ul>')
        # Without these classes, a line with two dollar signs would be typeset as mathematics.
        return (
            '<div class="cc-report tex2jax_ignore mathjax_ignore" style="max-width:720px;'
            f'line-height:1.45;overflow-wrap:anywhere">{"".join(parts)}</div>'
        )


def _row(card: Card, count: int) -> str:
    """On a narrow screen the lines wrap under the name."""
    lines = "".join(
        f'<div style="white-space:pre-line;margin-bottom:2px">{escape(line)}</div>'
        for line in card.manual_text
    )
    return (
        f'<div style="display:flex;flex-wrap:wrap;gap:0 12px;padding:4px 0;border-top:{_RULE}">'
        f'<div style="flex:0 1 200px">{count} × <b>{escape(card.name)}</b></div>'
        f'<div style="flex:1 1 280px">{lines}</div></div>'
    )
