"""A lesson: its exercises, joined to the student's saved work."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import ipywidgets as w

from cardcrawl.core.errors import CardcrawlError, whole_number
from cardcrawl.course import looks, progress
from cardcrawl.course.answer_box import AnswerBox, worked
from cardcrawl.course.answers import as_text
from cardcrawl.course.exercise import Exercise, Feedback
from cardcrawl.course.exercises import BY_KEY, LESSONS
from cardcrawl.course.progress import Store, Work
from cardcrawl.course.progress_box import ProgressBox


class Lesson:
    """What `lesson` returns. Exercises are numbered from 1."""

    def __init__(self, number: int, store: Store) -> None:
        self.number, self._store = number, store
        self.title, self.exercises = LESSONS[number]
        self._refreshers: list[Callable[[], None]] = []
        self._panels: list[ProgressBox] = []

    def exercise(self, number: int, answer: object = None) -> AnswerBox:
        """The exercise's box. An `answer` from Python is checked at once."""
        key, exercise = self._find(number)
        box = AnswerBox(
            exercise,
            f"Exercise {key}.",
            partial(self.check, number),
            partial(self.solution, number),
        )

        def refresh() -> None:
            if kept := self._store.work.answers.get(key):
                box.fill(kept, exercise.check(kept))

        feedback = self.check(number, answer)
        refresh()
        if feedback.verdict != "unanswered":
            box.fill(_keepable(answer), feedback)
        self._refreshers.append(refresh)
        return box

    def check(self, number: int, answer: object) -> Feedback:
        """Mark an answer, and keep it in place of the last one, unless that was right."""
        key, exercise = self._find(number)
        feedback = exercise.check(answer)
        was_right = exercise.check(self._store.work.answers.get(key))
        if feedback.is_correct or (feedback.verdict == "wrong" and not was_right):
            self._change(lambda work: replace(work, answers={**work.answers, key: as_text(answer)}))
        return feedback

    def solution(self, number: int) -> str:
        """The worked solution. Asking before you have the right answer is noted in your code."""
        key, exercise = self._find(number)
        if not exercise.check(self._store.work.answers.get(key)):
            self._change(lambda work: replace(work, peeked=work.peeked | {key}))
        return worked(exercise)

    def progress(self) -> ProgressBox:
        """A box with your name, your marks and your code, and a way to restore one."""
        self._panels.append(ProgressBox(self._store, self.number, self.restore))
        return self._panels[-1]

    def code(self) -> str:
        """Your name and your answers to every lesson, as one word."""
        return self._store.work.code()

    def restore(self, code: str) -> None:
        """Add the work in a code to what is here. A right answer is never replaced."""
        if not isinstance(code, str):
            raise CardcrawlError("A progress code is text, so put it in quotation marks.")
        self._change(partial(_merged, progress.read(code)))
        for refresh in self._refreshers:
            refresh()

    def _change(self, change: Callable[[Work], Work]) -> None:
        self._store.update(change)
        for panel in self._panels:
            panel.refresh()

    def _find(self, number: int) -> tuple[str, Exercise]:
        number = whole_number("The exercise", number, 1, len(self.exercises))
        return f"{self.number}.{number}", self.exercises[number - 1]

    def __repr__(self) -> str:
        return f"Lesson {self.number}: {self.title}"


def lesson(number: int) -> Lesson:
    """The exercises of a lesson from 0 to 10. Answers are kept in `my-progress.txt`.

    >>> lesson(1)
    Lesson 1: Sample spaces and events
    """
    return Lesson(_checked(number), _store_in(Path.cwd()))


def solutions(*numbers: int) -> w.HTML:
    """Each question with its solution and its typical mistakes: for these lessons, or for all.

    >>> "Lesson 1" in solutions(1).value
    True
    """
    parts = []
    for number in map(_checked, numbers or range(len(LESSONS))):
        title, exercises = LESSONS[number]
        parts.append(f"<h3>Lesson {number}: {title}</h3>")
        for n, exercise in enumerate(exercises, 1):
            parts.append(looks.words(exercise.question, f"{number}.{n}"))
            parts.append(looks.note(worked(exercise), looks.GOOD))
            parts += _mistakes(exercise)
    return w.HTML("".join(parts), layout={"max_width": "760px"})


def _mistakes(exercise: Exercise) -> Sequence[str]:
    return [
        looks.note(why, looks.BAD, f"✗ {replace(exercise, answer=slip).answer_text}:")
        for slip, why in exercise.mistakes.items()
    ]


def _checked(number: int) -> int:
    return whole_number("The lesson", number, 0, len(LESSONS) - 1)


@cache
def _store_in(folder: Path) -> Store:
    return Store(folder / progress.FILE_NAME)


def _keepable(answer: object) -> str:
    try:
        return as_text(answer)
    except CardcrawlError:
        return ""


def _merged(restored: Work, here: Work) -> Work:
    if restored.name and here.name and restored.name.casefold() != here.name.casefold():
        raise CardcrawlError(
            f"That code is {restored.name}'s, but the work here is {here.name}'s. "
            "To join them anyway, clear the name first."
        )
    answers = {**restored.answers, **here.answers}
    for key, exercise in BY_KEY.items():
        if exercise.check(restored.answers.get(key)) and not exercise.check(answers[key]):
            answers[key] = restored.answers[key]
    return Work(here.name or restored.name, answers, here.peeked | restored.peeked)
