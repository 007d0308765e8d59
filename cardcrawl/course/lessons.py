"""A lesson: its exercises, joined to the student's saved work."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import ipywidgets as w

from cardcrawl.core.errors import CardcrawlError, whole_number
from cardcrawl.course import progress, styling
from cardcrawl.course.answer_box import AnswerBox
from cardcrawl.course.answers import Feedback, as_text
from cardcrawl.course.exercise import Exercise, worked
from cardcrawl.course.exercises import LESSONS
from cardcrawl.course.progress import StudentWork
from cardcrawl.course.progress_box import ProgressBox
from cardcrawl.course.workbook import Workbook, workbook
from cardcrawl.store.store import ANSWERS, current_store
from cardcrawl.widgets.cell_outputs import Live


class Lesson:
    """What `lesson` returns. Exercises are numbered from 1."""

    def __init__(self, number: int, book: Workbook) -> None:
        self.number, self._book = number, book
        self.title, self.exercises = LESSONS[number]
        book.refresh()

    def exercise(self, number: int, answer: object = None) -> AnswerBox:
        """The exercise's box. An `answer` from Python is checked at once."""
        key, exercise = self._find(number)
        check, solution = partial(self.check, number), partial(self.solution, number)
        box = AnswerBox(exercise.question, exercise.choices, exercise.hints, check, solution, key)
        shown = self._book.work.name, ""

        def follow() -> None:
            """Only news is shown, so that what is being typed stays."""
            nonlocal shown
            work = self._book.work
            was, shown = shown, (work.name, kept := work.answers.get(key, ""))
            if work.name != was[0]:
                box.hide_help()
            if kept != was[1]:
                box.fill(kept, exercise.check(kept))

        feedback = self.check(number, answer)
        follow()
        if feedback.verdict != "unanswered":
            box.fill(_keepable(answer), feedback)
        self._book.store.watch(follow, ANSWERS)
        self._book.is_unchecked[key] = box.is_unchecked
        return box

    def check(self, number: int, answer: object) -> Feedback:
        """Mark an answer, and keep it in place of the last one, unless that was right."""
        key, exercise = self._find(number)
        feedback = exercise.check(answer)

        def answered(work: StudentWork) -> StudentWork:
            was_right = exercise.check(work.answers.get(key))
            if feedback.is_correct or (feedback.verdict == "wrong" and not was_right):
                return replace(work, answers={**work.answers, key: as_text(answer)})
            return work

        self._book.update(answered)
        if feedback.verdict == "wrong" and exercise.check(self._book.work.answers.get(key)):
            return feedback._replace(message=f"{feedback.message} Your right answer still counts.")
        return feedback

    def solution(self, number: int) -> str:
        """The worked solution. Asking before you have the right answer is noted in your code."""
        key, exercise = self._find(number)

        def seen(work: StudentWork) -> StudentWork:
            was_right = exercise.check(work.answers.get(key))
            return work if was_right else replace(work, peeked=work.peeked | {key})

        self._book.update(seen)
        return worked(exercise)

    def progress(self) -> ProgressBox:
        """A box with your name, your marks and your code, and a way to restore one."""
        self._book.refresh()
        return ProgressBox(self._book, self.number)

    def code(self) -> str:
        """Your name and your answers to every lesson, as one word."""
        return self._book.refresh().code()

    def restore(self, code: str) -> None:
        """Add the work in a code to what is here. A right answer is never replaced."""
        if not isinstance(code, str):
            raise CardcrawlError("A progress code is text, so put it in quotation marks.")
        self._book.restore(progress.read(code))

    def _find(self, number: int) -> tuple[str, Exercise]:
        number = whole_number("The exercise", number, 1, len(self.exercises))
        return f"{self.number}.{number}", self.exercises[number - 1]

    def __repr__(self) -> str:
        return f"Lesson {self.number}: {self.title}"


def lesson(number: int) -> Lesson:
    """The exercises of a lesson from 0 to 10. Every answer is kept as it is given.

    >>> lesson(1)
    Lesson 1: Sample spaces and events
    """
    return Lesson(_checked(number), workbook(current_store(), Path.cwd()))


class _Sheet(Live, w.HTML):  # type: ignore[misc]
    def __repr__(self) -> str:
        return "Solutions"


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
            parts.append(styling.words(exercise.question, f"{number}.{n}"))
            parts.append(styling.note(worked(exercise), styling.GOOD))
            for slip, why in exercise.mistakes.items():
                lead = f"✗ {replace(exercise, answer=slip).answer_text}:"
                parts.append(styling.note(why, styling.BAD, lead))
    return _Sheet("".join(parts), layout={"max_width": "760px"})


def _checked(number: int) -> int:
    return whole_number("The lesson", number, 0, len(LESSONS) - 1)


def _keepable(answer: object) -> str:
    try:
        return as_text(answer)
    except CardcrawlError:
        return ""
