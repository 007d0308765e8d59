"""A gradebook for a teacher who writes no Python: upload the codes, download the marks."""

from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Final

import ipywidgets as w

from cardcrawl.core.errors import CardcrawlError
from cardcrawl.course import styling
from cardcrawl.course.lessons import Lesson, built_in_lessons
from cardcrawl.course.marking.gradebook import Gradebook
from cardcrawl.course.marking.marks import Lessons, MarkedClass, checked_lessons
from cardcrawl.course.marking.reading.cells import MAX_BYTES, MAX_UNPACKED
from cardcrawl.course.marking.reading.columns import UnclearName
from cardcrawl.course.marking.reading.handed_in import mail_text
from cardcrawl.course.marking.roster import Roster
from cardcrawl.course.marking.students import briefly
from cardcrawl.widgets import markup
from cardcrawl.widgets.cell_outputs import Live
from cardcrawl.widgets.charts import chart_picture
from cardcrawl.widgets.uploads import Uploader, upload_button

_STYLE: Final = (Path(__file__).parent / "box.css").read_text(encoding="utf-8")
_MOST_ROWS: Final = 500
_BEGUN: Final = "begun"


class GradebookBox(Live, w.VBox):  # type: ignore[misc]
    """What `gradebook_box` returns. It keeps the files in memory only."""

    def __init__(self, lessons: Sequence[Lesson]) -> None:
        self._codes: bytes | str = ""
        self._roster: Roster | None = None
        self._is_drawing = self._has_chosen_a_lesson = False
        self._codes_note, self._roster_note, self._result = w.HTML(), w.HTML(), w.HTML()
        self._pasted = w.Textarea(placeholder="Or paste them here", rows=1)
        self._pasted.observe(self._take_pasted, "value")
        own = [(f"{it.name}: {it.title}", [it]) for it in lessons]
        every = [(", ".join(it.name for it in lessons), [*lessons])] * (len(lessons) > 1)
        ours = [(f"{it.name}: {it.title}", [it]) for it in built_in_lessons()]
        begun = [("Every lesson of the course that was begun", _BEGUN)]
        self._lessons = _choice("Lesson", [*every, *own, *begun, *ours])
        self._name = _choice("The names are in")
        self._column = _choice("The marks go in")
        for choice in self._lessons, self._name, self._column:
            choice.observe(self._draw, "value")
        codes = upload_button("codes", "Upload the codes", MAX_UNPACKED)
        roster = upload_button("roster", "Upload the roster", MAX_BYTES)
        rows = [
            _step("What the class sent", "A form's CSV or Excel file, or a zip of their files."),
            styling.row(Uploader(codes, self._take_codes), self._codes_note, self._pasted),
            self._name,
            self._lessons,
            _step("The roster, if you have one", "As Moodle or Canvas exports it."),
            styling.row(Uploader(roster, self._take_roster), self._roster_note),
            self._column,
            self._result,
        ]
        super().__init__([w.HTML(f"<style>{_STYLE}</style>"), *rows], layout=styling.frame())
        self.add_class("cc-keeps").add_class("cc-gradebook")
        self._draw()

    def _take_pasted(self, change: Any) -> None:
        if not self._is_drawing:
            self._take(change["new"], "")

    def _take_codes(self, kind: str, path: Path, name: str) -> None:
        data = path.read_bytes()
        self._take(mail_text(data) if name.lower().endswith(".eml") else data, name)

    def _take(self, codes: bytes | str, name: str) -> None:
        self._is_drawing = True
        self._pasted.value = "" if name else self._pasted.value
        # A line break keeps pasted text from being taken for a file's path.
        self._codes = codes + "\n" if isinstance(codes, str) and codes.strip() else codes
        self._codes_note.value, self._name.options = markup.tag("span", name), []
        self._is_drawing = False
        self._draw()

    def _take_roster(self, kind: str, path: Path, name: str) -> None:
        self._is_drawing = True
        try:
            self._roster = Roster(path)
            self._roster_note.value = markup.tag("span", name)
            options = [
                ("The lesson's own column", ""),
                *((it, it) for it in self._roster.for_marks),
            ]
            self._column.options, self._column.index = options, 0
        except CardcrawlError as error:
            self._roster, self._column.options = None, []
            self._roster_note.value = styling.note(f"✗ {name}: {error}", styling.BAD)
        self._is_drawing = False
        self._draw()

    def _draw(self, change: Any = None) -> None:
        if self._is_drawing:
            return
        self._has_chosen_a_lesson |= bool(change) and change["owner"] is self._lessons
        self._is_drawing = True
        try:
            self._result.value = styling.note("Marking…") * bool(self._codes)
            self._result.value = self._report() if self._codes or self._codes_note.value else ""
        except UnclearName as error:
            both = [(" and ".join(map(_column, error.choices[:2])), error.choices[:2])]
            options = [(_column(it), it) for it in error.choices] + both * (len(error.choices) > 1)
            self._name.options, self._name.index = options, None
            said = f"{str(error).partition(' Say which')[0]} Choose which, above."
            self._result.value = styling.note(said, styling.BAD)
        except CardcrawlError as error:
            self._result.value = styling.note(f"✗ {error}", styling.BAD)
        finally:
            for choice in self._name, self._column:
                choice.layout.display = None if choice.options else "none"
            self._is_drawing = False

    def _report(self) -> str:
        lessons = None if self._lessons.value == _BEGUN else self._lessons.value
        marked = MarkedClass(self._codes, lessons, self._name.value, self._roster)
        if lessons and not marked.is_begun and not self._has_chosen_a_lesson:
            self._lessons.value = _BEGUN
            return self._report()
        book = Gradebook(marked, self._roster, self._column.value or None, None)
        links = [_download("Download the gradebook", "gradebook.xlsx", book._file(True))]
        if self._roster:
            file = book._roster_file(False)
            links.insert(0, _download("Download the roster with marks", "marks.csv", file))
        parts = [markup.tag("h4", "The marks"), markup.paragraphs(book._summary())]
        parts += [markup.group("cc-row", *links), *map(styling.note, briefly(marked.remarks))]
        parts.append(_students(marked))
        if marked.marks:
            parts.append(chart_picture(book.chart, "How each exercise went"))
        return "".join(parts)

    def __repr__(self) -> str:
        return "Gradebook"


def gradebook_box(lessons: Lessons = None) -> GradebookBox:
    """A box that takes a class's codes and a roster, and gives `gradebook`'s files to download.

    It offers `lessons`, and the course's own.

    >>> gradebook_box()
    Gradebook
    """
    return GradebookBox(checked_lessons(lessons))


def _step(title: str, words: str) -> w.HTML:
    return w.HTML(markup.tag("h4", title) + markup.tag("p", words))


def _choice(label: str, options: Sequence[object] = ()) -> w.Dropdown:
    return w.Dropdown(description=label, options=options, style={"description_width": "initial"})


def _column(choice: str | int) -> str:
    return choice if isinstance(choice, str) else f"column {choice}"


def _download(label: str, name: str, data: bytes) -> str:
    """The file is in the link, so it can be had even after a Binder has stopped."""
    address = f"data:application/octet-stream;base64,{b64encode(data).decode()}"
    return f'<a class="cc-button cc-main" download="{name}" href="{address}">{label}</a>'


def _students(marked: MarkedClass) -> str:
    """Those who need a look come first."""
    rows = []
    students = sorted(marked.students, key=lambda it: (not it.problem, not it.note))
    for it in students[:_MOST_ROWS]:
        total = str(sum(marked.totals(it))) if it in marked.marks else ""
        said = markup.tag("b", f"✗ {it.problem} ") if it.problem else ""
        said += markup.tag("span", it.note or "")
        rows.append(f"<tr>{markup.tag('td', it.label)}<td>{total}</td><td>{said}</td></tr>")
    if len(students) > _MOST_ROWS:
        rows.append('<tr><td colspan="3">The gradebook has the rest.</td></tr>')
    head = "<tr><th>Student</th><th>Right</th><th>To look at</th></tr>"
    return f'<div class="cc-students" tabindex="0"><table>{head}{"".join(rows)}</table></div>'
