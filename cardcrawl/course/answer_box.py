"""The box in which an exercise is answered."""

from collections.abc import Callable, Sequence
from typing import Any, Final

import ipywidgets as w

from cardcrawl.course import styling
from cardcrawl.course.answers import Feedback
from cardcrawl.store.store import current_store
from cardcrawl.widgets.cell_outputs import Live
from cardcrawl.widgets.keeping.keeper import Keeper

_COLOURS: Final = {"correct": styling.GOOD, "wrong": styling.BAD}


class AnswerBox(Live, w.VBox):  # type: ignore[misc]
    """A question, a field, and buttons to check, to get a hint and to see the solution.

    The exercises of a lesson have a `key`, and their boxes say where the work is kept.
    """

    def __init__(
        self,
        question: str,
        choices: Sequence[str],
        hints: Sequence[str],
        check: Callable[[object], Feedback],
        solution: Callable[[], str],
        key: str = "",
    ) -> None:
        self._question, self._choices, self._hints = question, choices, hints
        self._check, self._worked = check, solution
        self._feedback, self._help = w.HTML(), w.HTML()
        if choices:
            self._field = w.RadioButtons(options=choices, value=None, layout={"width": "100%"})
        else:
            self._field = styling.field(description="Answer")
        self._field.observe(lambda _: setattr(self._feedback, "value", ""), "value")
        self._hint, self._solution = styling.button("Hint"), styling.button("Solution")
        self._hint.on_click(lambda _: self._next_hint())
        self._solution.on_click(lambda _: self._show_solution())
        submit = styling.ask("Check", "check", "cc-main cc-enter")
        controls = styling.row(self._field, submit, self._hint, self._solution)
        asked = w.HTML(styling.words(question, f"Exercise {key}." if key else "Exercise."))
        keeper = Keeper(current_store(), {"check": self._submit}, is_shown=bool(key))
        rows = [asked, controls, self._feedback, self._help, keeper]
        super().__init__(rows, layout=styling.frame())
        self.add_class("cc-exercise").add_class("cc-keeps")
        self.hide_help()

    def fill(self, answer: str, feedback: Feedback) -> None:
        """Show an answer that was given elsewhere."""
        choices = {choice.lower(): choice for choice in self._choices}
        self._field.value = choices.get(answer.lower()) if choices else answer
        self._feedback.value = ""
        if feedback.verdict != "unanswered":
            self._show(feedback)

    def is_unchecked(self) -> bool:
        return bool(self._field.value) and not self._feedback.value

    def hide_help(self) -> None:
        self._hints_shown, self._help.value, self._solution.disabled = 0, "", False
        self._hint.description, self._hint.disabled = "Hint", not self._hints

    def _submit(self, typed: str) -> None:
        """`typed` is the field's text or the choice's number, which may be ahead of the widget."""
        if not self._choices:
            self._field.value = typed
        elif typed:
            self._field.index = int(typed)
        self._show(self._check(self._field.value))

    def _show(self, feedback: Feedback) -> None:
        colour = _COLOURS.get(feedback.verdict, styling.NEUTRAL)
        self._feedback.value = styling.note(repr(feedback), colour)

    def _next_hint(self) -> None:
        self._help.value += styling.note(self._hints[self._hints_shown], lead="Hint.")
        self._hints_shown += 1
        self._hint.disabled = self._hints_shown == len(self._hints)
        self._hint.description = "Another hint" if not self._hint.disabled else "Hint"

    def _show_solution(self) -> None:
        self._help.value += styling.note(self._worked(), lead="Solution.")
        self._solution.disabled = True

    def __repr__(self) -> str:
        return self._question

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return {**super()._repr_mimebundle_(**options), "text/plain": repr(self)}
