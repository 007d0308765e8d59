"""The box in which an exercise is answered."""

from collections.abc import Callable
from typing import Any, Final

import ipywidgets as w

from cardcrawl.course import looks
from cardcrawl.course.exercise import Exercise, Feedback
from cardcrawl.store.store import current_store
from cardcrawl.widgets.cell_outputs import Live
from cardcrawl.widgets.keeping.keeper import Keeper

_COLOURS: Final = {"correct": looks.GOOD, "wrong": looks.BAD}


class AnswerBox(Live, w.VBox):  # type: ignore[misc]
    """A question, a field, and buttons to check, to get a hint and to see the solution.

    `check` and `on_solution` let a lesson keep what was done.
    """

    def __init__(
        self,
        exercise: Exercise,
        title: str = "Exercise.",
        check: Callable[[object], Feedback] | None = None,
        on_solution: Callable[[], object] = lambda: None,
    ) -> None:
        self._exercise, self._check, self._on_solution = (
            exercise,
            check or exercise.check,
            on_solution,
        )
        self._feedback, self._help = w.HTML(), w.HTML()
        if exercise.choices:
            self._field = w.RadioButtons(
                options=exercise.choices, value=None, layout={"width": "100%"}
            )
        else:
            self._field = looks.field(description="Answer")
        self._field.observe(lambda _: self._show(None), "value")
        self._hint, self._solution = looks.button("Hint"), looks.button("Solution")
        self._hint.on_click(lambda _: self._next_hint())
        self._solution.on_click(lambda _: self._show_solution())
        submit = looks.ask("Check", "check", "cc-main cc-enter")
        controls = looks.row(self._field, submit, self._hint, self._solution)
        question = w.HTML(looks.words(exercise.question, title))
        keeper = Keeper(current_store(), {"check": self._submit}, is_shown=check is not None)
        rows = [question, controls, self._feedback, self._help, keeper]
        super().__init__(rows, layout=looks.frame())
        self.add_class("cc-exercise").add_class("cc-keeps")
        self.hide_help()

    def fill(self, answer: str, feedback: Feedback) -> None:
        """Show an answer that was given elsewhere."""
        choices = {choice.lower(): choice for choice in self._exercise.choices}
        self._field.value = choices.get(answer.lower()) if choices else answer
        self._show(None if feedback.verdict == "unanswered" else feedback)

    def is_unchecked(self) -> bool:
        return bool(self._field.value) and not self._feedback.value

    def hide_help(self) -> None:
        self._hints_shown, self._help.value, self._solution.disabled = 0, "", False
        self._hint.description, self._hint.disabled = "Hint", not self._exercise.hints

    def _submit(self, typed: str) -> None:
        """`typed` is the field's text or the choice's number, which may be ahead of the widget."""
        if not self._exercise.choices:
            self._field.value = typed
        elif typed:
            self._field.index = int(typed)
        self._show(self._check(self._field.value))

    def _show(self, feedback: Feedback | None) -> None:
        colour = (
            looks.NEUTRAL if feedback is None else _COLOURS.get(feedback.verdict, looks.NEUTRAL)
        )
        self._feedback.value = "" if feedback is None else looks.note(repr(feedback), colour)

    def _next_hint(self) -> None:
        hints = self._exercise.hints
        self._help.value += looks.note(hints[self._hints_shown], lead="Hint.")
        self._hints_shown += 1
        self._hint.disabled = self._hints_shown == len(hints)
        self._hint.description = "Another hint" if not self._hint.disabled else "Hint"

    def _show_solution(self) -> None:
        self._on_solution()
        self._help.value += looks.note(worked(self._exercise), lead="Solution.")
        self._solution.disabled = True

    def __repr__(self) -> str:
        return self._exercise.question

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return {**super()._repr_mimebundle_(**options), "text/plain": repr(self)}


def worked(exercise: Exercise) -> str:
    return f"{exercise.solution} The answer: {exercise.answer_text}.".strip()
