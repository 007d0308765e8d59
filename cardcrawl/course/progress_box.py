"""The box from which a student takes their work away, and brings it back."""

from collections.abc import Callable
from functools import partial

import ipywidgets as w

from cardcrawl.core import loading
from cardcrawl.core.errors import CardcrawlError
from cardcrawl.course import looks, progress
from cardcrawl.course.exercises import LESSONS
from cardcrawl.course.workbook import FILE_NAME, Workbook
from cardcrawl.store.records import checked_name, same_name
from cardcrawl.store.store import ANSWERS, GAME
from cardcrawl.widgets import markup
from cardcrawl.widgets.cell_outputs import Live
from cardcrawl.widgets.keeper import Gift, Keeper


class ProgressBox(Live, w.VBox):  # type: ignore[misc]
    """A name, the marks so far, the code to copy or download, and ways to restore one."""

    def __init__(self, book: Workbook, lesson: int) -> None:
        self._book, self._store, self._lesson = book, book.store, lesson
        self._doubt: tuple[str, str] | None = None
        """Two names, while it is not known whether the second is the same student's."""
        self._marks, self._question, self._notice = w.HTML(), w.HTML(), w.HTML()
        self._name = looks.field(description="Your name", continuous_update=False)
        self._name.observe(lambda _: self._attempt(self._take_name), "value")
        upload = w.FileUpload(accept=".txt", description="Upload", layout={"width": "auto"})
        upload.add_class("cc-button")
        upload.observe(lambda _: self._attempt(partial(self._upload, upload)), "value")
        asks = {
            "copy": lambda _: Gift(self._code()),
            "download": lambda _: Gift(self._code() + "\n", FILE_NAME),
            "restore": lambda code: self._attempt(partial(self._restore, code)),
            "same": self._settle_doubt,
        }
        give = looks.row(
            looks.ask("Copy the code", "copy", "cc-main"), looks.ask("Download", "download")
        )
        pasted = looks.field(placeholder="Paste an earlier code")
        take = looks.row(pasted, looks.ask("Restore", "restore", "cc-enter"), upload)
        rows = self._marks, self._name, give, self._question, take, self._notice
        super().__init__([*rows, Keeper(self._store, asks)], layout=looks.frame())
        self.add_class("cc-progress").add_class("cc-keeps")
        self._store.watch(self._draw, ANSWERS)
        self._draw()

    def _draw(self) -> None:
        work, marks = self._book.work, []
        self._name.value = work.name
        for number, (_, exercises) in enumerate(LESSONS):
            given = [work.answers.get(f"{number}.{n}") for n in range(1, len(exercises) + 1)]
            right = sum(map(bool, (e.check(a) for e, a in zip(exercises, given, strict=True))))
            if any(given) or number == self._lesson:
                marks.append(f"lesson {number}, {right} of {len(exercises)}")
        self._marks.value = looks.words("; ".join(marks) + ".", "Right so far:")
        if self._doubt and self._doubt[1] != work.name:
            self._doubt = None
        self._question.value = _question(*self._doubt) if self._doubt else ""

    def _take_name(self) -> None:
        """Another name is another student, until they say that it is not: that loses nothing."""
        if self._name.value == self._store.owner:
            return
        typed = self._name.value
        try:
            store, name, old = self._store, checked_name(typed), self._book.refresh().name
            is_new = not any(same_name(name, other) for other in store.others())
            if name and (same_name(name, old) or (is_new and not old)):
                store.rename(old, name)
            elif name:
                has_work = store.records(ANSWERS) or store.records(GAME)
                # A name that is typed twice over is still in doubt against the first.
                first = old if has_work else self._doubt[0] if self._doubt else None
                is_in_doubt = first is not None and (is_new or not first)
                self._doubt = (str(first), name) if is_in_doubt else None
                store.turn_to(name)
        finally:
            self._draw()

    def _settle_doubt(self, is_same: str) -> None:
        doubt, self._doubt = self._doubt, None
        if doubt and is_same:
            self._store.rename(*doubt)
        self._draw()

    def _code(self) -> str:
        if self._doubt:
            raise CardcrawlError("First answer the question below, so that the code is right.")
        return self._book.refresh().code()

    def _upload(self, upload: w.FileUpload) -> None:
        for file in upload.value:
            self._restore(loading.decoded(bytes(file["content"])))

    def _restore(self, code: str) -> None:
        self._book.restore(progress.read(code))
        self._notice.value = looks.note("✓ Restored.", looks.GOOD)

    def _attempt(self, action: Callable[[], None]) -> None:
        with self._store.lock:
            self._notice.value = ""
            try:
                action()
            except CardcrawlError as error:
                self._notice.value = looks.note(f"✗ {error}", looks.BAD)

    def __repr__(self) -> str:
        return "Your progress"


def _question(old: str, new: str) -> str:
    if old:
        text = f"Rename {old} to {new}, or is {new} a new student? {old}'s work is put aside."
        yes, no = f"Rename {old}", "A new student"
    else:
        text = f"{new} has worked here before. Is the work that had no name {new}'s too?"
        yes, no = "Yes, add it", "No, put it aside"
    buttons = markup.button(yes, ask="same", value="yes"), markup.button(no, ask="same", value="")
    return looks.note(text, looks.BAD) + markup.group("cc-row", *buttons)
