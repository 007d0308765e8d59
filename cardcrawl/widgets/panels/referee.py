"""The referee's panel: it fills in a game's forms, and plays the ruling that they spell."""

from collections.abc import Callable
from typing import Final

import ipywidgets as w

from cardcrawl.core.errors import CardcrawlError
from cardcrawl.core.narrator import Blank, Form, RefereeForms
from cardcrawl.widgets import markup, parts

_MOST_BLANKS: Final = 3


class RefereePanel:
    """Its inputs are made once and reused, and keep their values while those still fit."""

    def __init__(self) -> None:
        self._forms: dict[str, Form] = {}
        self._above, self._below = parts.html(""), parts.html("")
        self._action = w.Dropdown(description="Ruling")
        self._action.observe(lambda _: self._show_form(), "value")
        self._menus = [w.Dropdown() for _ in range(_MOST_BLANKS)]
        self._texts = [w.Text() for _ in range(_MOST_BLANKS)]
        self._typed_for: list[Blank | None] = [None] * _MOST_BLANKS
        self._notice = parts.html("cc-notice")
        rule = parts.html("")
        rule.value = markup.button("Carry it out", "cc-main cc-once cc-enter", input="rule")
        inputs = [it for pair in zip(self._menus, self._texts, strict=True) for it in pair]
        self._fields = parts.box(
            "cc-column cc-form cc-fields", self._action, *inputs, rule, self._notice
        )
        self.widget = parts.box("cc-column cc-referee", self._above, self._fields, self._below)

    def show(self, offer: RefereeForms) -> None:
        self._above.value, self._below.value = map(markup.sheets, (offer.above, offer.below))
        parts.show(self._fields, bool(offer.forms))
        if offer.forms:
            self._forms = {form.title: form for form in offer.forms}
            parts.offer(self._action, [(title, title) for title in self._forms])
            self._show_form()

    def _show_form(self) -> None:
        form = self._forms.get(self._action.value)
        for at, (menu, text) in enumerate(zip(self._menus, self._texts, strict=True)):
            blank = form.blanks[at] if form and at < len(form.blanks) else None
            parts.show(menu, bool(blank and blank.choices))
            parts.show(text, bool(blank and not blank.choices))
            if blank and blank.choices:
                menu.description = blank.label
                parts.offer(menu, blank.choices)
            elif blank and blank != self._typed_for[at]:
                self._typed_for[at] = blank
                text.description, text.value = blank.label, blank.default

    def rule(self, play: Callable[[str], None]) -> None:
        form = self._forms[self._action.value]
        inputs = zip(form.blanks, self._menus, self._texts, strict=False)
        values = [(menu if it.choices else text).value.strip() for it, menu, text in inputs]
        try:
            play(form.template.format(*values))
        except CardcrawlError as error:
            self._notice.value = markup.tag("span", str(error), "cc-said")
        else:
            self._notice.value = ""
