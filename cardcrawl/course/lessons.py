"""A lesson: its exercises, joined to the student's saved work."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property, partial, reduce
from pathlib import Path
from typing import Final

import ipywidgets as w

from cardcrawl.core.errors import CardcrawlError, quoted, whole_number
from cardcrawl.course import progress, sheets, whose_work
from cardcrawl.course.answer_box import AnswerBox, Question
from cardcrawl.course.answers import Feedback, as_text
from cardcrawl.course.exercise import Exercise, explained, posed, worked
from cardcrawl.course.exercises import LESSONS, RETIRED
from cardcrawl.course.marks import Marked, Paper
from cardcrawl.course.progress import Answer, StudentWork
from cardcrawl.course.progress_box import ProgressBox
from cardcrawl.course.variants import Source, Variant, Variants
from cardcrawl.course.workbook import Workbook, workbook
from cardcrawl.store.store import ANSWERS, current_store
from cardcrawl.widgets.cell_outputs import Live

_MAX_EXERCISES: Final = 99
_CHANGED: Final = "This question has changed since you answered it. Please answer it again."
_SWAPPED: Final = (
    "The numbers here have changed to those of your earlier work, which has come back."
)


class Lesson:
    """Exercises that are kept, handed in and marked together. They are numbered from 1.

    Each is an `Exercise`, or a function of `rng` that makes one, which gives each student numbers
    of their own. Students' codes hold the `name`, so keep it once they have begun.

    >>> def reach(rng):
    ...     need = rng.randint(2, 7)
    ...     return Exercise(f"How many faces of a d8 reach {need}?", 9 - need)
    >>> Lesson("week-3", "Dice", [Exercise("How many faces has a d8?", 8), reach])
    Lesson week-3: Dice
    """

    exercises: Sequence[Source]

    def __init__(self, name: str, title: str, exercises: Sequence[Source]) -> None:
        if not isinstance(name, str) or name.isdecimal() or not progress.is_lesson_name(name):
            raise CardcrawlError(
                f"A lesson's name is text such as 'week-3', of at most {progress.MAX_LESSON_NAME} "
                f"characters, not {quoted(name)}. Plain numbers name the course's own lessons."
            )
        if not isinstance(title, str):
            raise CardcrawlError(f"A lesson's title is text, not {quoted(title)}.")
        if not isinstance(exercises, Sequence) or not 0 < len(exercises) <= _MAX_EXERCISES:
            raise CardcrawlError(f"A lesson needs a list of 1 to {_MAX_EXERCISES} exercises.")
        self.name, self.title, self.exercises = name, title, tuple(exercises)
        self._variants = [Variants(f"{name}.{n}", it) for n, it in enumerate(exercises, 1)]
        for each in self._variants:
            each.try_out()

    def exercise(self, number: int, answer: object = None) -> AnswerBox:
        """The exercise's box. An `answer` from Python is checked at once."""
        feedback, variants = self.check(number, answer), self._find(number)
        owner, shown, filled = self._book.work.name, self._own(number), None
        practised, was_whole = shown, self._book.store.is_whole

        def another() -> Question:
            nonlocal practised
            practised = variants.unlike(shown, practised)
            return self._practice(number, practised)

        def follow() -> None:
            """Only news is shown, so that what is being typed stays."""
            nonlocal owner, shown, filled, was_whole
            own, work = self._own(number), self._book.work
            paper, is_same = self._paper(work), own.stamp == shown.stamp
            name = work.name if (is_whole := self._book.store.is_whole) else owner
            if is_same and not was_whole:  # the name is new, but not the student
                owner = name
            if not is_same:
                box.ask(self._question(number, own))
            if not is_same or name != owner:
                box.form.clear()
                box.tell(_SWAPPED * (name == owner))
                filled = None
            owner, shown, kept, was_whole = name, own, paper.kept(number), is_whole
            if kept and kept.variant.stamp == own.stamp and kept.answer != filled:
                filled = kept.answer
                box.form.fill(filled.text, kept.feedback)
            if number in paper.unplaced:
                box.tell(_CHANGED * (not kept))

        text = f"Exercise {variants.key}" if variants.is_varied else shown.exercise.question
        box = AnswerBox(
            self._question(number, shown), text, True, another if variants.is_varied else None
        )
        follow()
        if feedback.verdict != "unanswered":
            box.form.fill(_keepable(answer), feedback)
        self._book.store.watch(follow, ANSWERS)
        self._book.is_unchecked[variants.key] = lambda: box.form.is_unchecked()
        return box

    def check(self, number: int, answer: object) -> Feedback:
        """Mark an answer, and keep it in place of the last one, unless that was right."""
        self._book.refresh()
        own = self._own(number)
        if self._book.defers(partial(self.check, number, answer)):  # the numbers may yet change
            return own.exercise.check(answer)
        return self._check(number, own, answer)

    def solution(self, number: int) -> str:
        """The worked solution. Asking before you have the right answer is noted in your code."""
        self._book.refresh()
        return self._solution(number, self._own(number))

    def progress(self) -> ProgressBox:
        """A box with your name, your marks and your code, and a way to restore one."""
        self._book.refresh()
        return ProgressBox(self._book, self._tally)

    def code(self) -> str:
        """Your name and your answers to every lesson, as one word."""
        self._book.store.check_whole()
        return whose_work.settled(self._book).code()

    def restore(self, code: str) -> None:
        """Add the work in a code to what is here. A right answer is never replaced."""
        if not isinstance(code, str):
            raise CardcrawlError("A progress code is text, so put it in quotation marks.")
        self._book.store.check_whole()
        self._book.restore(progress.read(code))

    def sheet(
        self,
        path: str | os.PathLike[str],
        students: Iterable[object] | None = None,
        key: bool = False,
    ) -> list[Path]:
        """Write HTML to print, with a page for each student, whose id fixes the numbers on it.

        With `key`, the solutions go in a second file, as `week-3-key.html`. Returns the paths.
        """
        return sheets.write(path, repr(self), self._variants, students, key)

    def marked(self, works: Sequence[StudentWork]) -> list[Marked]:
        """A mark for each exercise, from all the work that one student sent, the latest last."""
        paper = self._paper(reduce(progress.merged, works) if works else StudentWork())
        return [paper.marked(number) for number in paper.attempts]

    @cached_property
    def _book(self) -> Workbook:
        """Opened when first needed, so that marking leaves the teacher's own work alone."""
        return workbook(current_store(), Path.cwd())

    def _find(self, number: int) -> Variants:
        return self._variants[whole_number("The exercise", number, 1, len(self._variants)) - 1]

    def _paper(self, work: StudentWork) -> Paper:
        return Paper(self.name, self._variants, work)

    def _own(self, number: int) -> Variant:
        """What this student is asked. A variant that they have answered stays theirs."""
        variants = self._find(number)
        kept = self._paper(self._book.work).kept(number)
        if kept and (kept.feedback or variants.is_varied):
            return kept.variant
        return variants.drawn(self._book.open(self.name) if variants.is_varied else "")

    def _question(self, number: int, variant: Variant) -> Question:
        return posed(variant.exercise, f"Exercise {self._find(number).key}.")._replace(
            check=partial(self._check, number, variant),
            solution=partial(self._solution, number, variant),
        )

    def _practice(self, number: int, variant: Variant) -> Question:
        def check(answer: object) -> Feedback:
            feedback = variant.exercise.check(answer)
            if feedback and not self._paper(self._book.work).is_right(number):
                more = "Now answer your own, above: only that one counts."
                return feedback._replace(message=f"{feedback.message} {more}")
            return feedback

        question = posed(variant.exercise, "For practice, not marked.")
        return question._replace(check=check, label="Practice")

    def _check(self, number: int, variant: Variant, answer: object) -> Feedback:
        feedback, variants = variant.exercise.check(answer), self._find(number)
        if feedback.verdict not in ("correct", "wrong"):
            return feedback
        stamp = "" if variant is variants.released else variant.stamp
        given = Answer(as_text(answer), stamp, variant.seed)
        self._book.update(lambda work: self._paper(work).answered(number, given, variant))
        if not feedback and self._paper(self._book.work).is_right(number):
            return feedback._replace(message=f"{feedback.message} Your right answer still counts.")
        return feedback

    def _solution(self, number: int, variant: Variant) -> str:
        def seen(work: StudentWork) -> StudentWork:
            if self._paper(work).is_right(number):
                return work
            return replace(work, peeked=work.peeked | {self._find(number).key})

        self._book.update(seen)
        return worked(variant.exercise)

    def _tally(self, work: StudentWork) -> str:
        known = {it.name: it for it in (*built_in_lessons(), self)}
        begun, parts = work.lessons, []
        for name, it in known.items():
            if name in begun or it is self:
                right = sum(mark.correct for mark in it.marked([work]))
                parts.append(f"lesson {name}, {right} of {len(it.exercises)}")
        others = ", ".join(name for name in begun if name not in known)
        return "; ".join(parts) + "." + f" Your code also holds {others}." * bool(others)

    def __repr__(self) -> str:
        return f"Lesson {self.name}: {self.title}"


class _BuiltIn(Lesson):
    def __init__(self, number: int) -> None:
        self.number, self.name = number, str(number)
        self.title, self.exercises = LESSONS[number]
        self._variants = []
        for n, it in enumerate(self.exercises, 1):
            released = RETIRED.get(key := f"{number}.{n}", it if isinstance(it, Exercise) else None)
            self._variants.append(Variants(key, it, released))


def lesson(number: int) -> Lesson:
    """The exercises of a lesson from 0 to 10. Every answer is kept as it is given.

    >>> lesson(1)
    Lesson 1: Sample spaces and events
    """
    opened = _BuiltIn(_checked(number))
    opened._book.refresh()
    return opened


@cache
def built_in_lessons() -> Sequence[Lesson]:
    """The course's own lessons, for marking."""
    return tuple(map(_BuiltIn, range(len(LESSONS))))


class _Solutions(Live, w.HTML):  # type: ignore[misc]
    def __repr__(self) -> str:
        return "Solutions"


def solutions(*numbers: int) -> w.HTML:
    """Each question with its solution and its typical mistakes: for these lessons, or for all.

    >>> "Lesson 1" in solutions(1).value
    True
    """
    parts = []
    for number in map(_checked, numbers or range(len(LESSONS))):
        each = built_in_lessons()[number]
        parts.append(f"<h3>{each}</h3>")
        for it in each._variants:
            lead = it.key + ", one of its variants." * it.is_varied
            parts.append(explained(it.drawn("").exercise, lead))
    return _Solutions("".join(parts), layout={"max_width": "760px"})


def _checked(number: int) -> int:
    return whole_number("The lesson", number, 0, len(LESSONS) - 1)


def _keepable(answer: object) -> str:
    with suppress(CardcrawlError):
        return as_text(answer)
    return ""
