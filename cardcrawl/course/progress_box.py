"""The box from which a student takes their work away, and brings it back."""

from collections.abc import Callable
from typing import Final

import ipywidgets as w

from cardcrawl.core import loading
from cardcrawl.core.errors import CardcrawlError
from cardcrawl.course import looks
from cardcrawl.course.exercises import LESSONS
from cardcrawl.course.progress import FILE_NAME, Store
from cardcrawl.widgets import markup

_BUTTON: Final = (
    'class="jupyter-widgets jupyter-button widget-button" style="width:auto;vertical-align:top"'
)
_COPY: Final = (
    "this.parentNode.querySelector('textarea').select();"
    "this.textContent = document.execCommand('copy') ? 'Copied' : 'Press Ctrl+C'"
)


class ProgressBox(w.VBox):  # type: ignore[misc]
    """Marks so far, the code to copy or download, and a field and an upload to restore one."""

    def __init__(self, store: Store, lesson: int, restore: Callable[[str], None]) -> None:
        self._store, self._lesson = store, lesson
        self._marks, self._code, self._notice = w.HTML(), w.HTML(), w.HTML()
        self._name = w.Text(description="Your name", style={"description_width": "initial"})
        self._name.layout.max_width = "100%"
        self._is_refreshing = False
        self._name.observe(lambda _: self._rename(), "value")
        pasted = w.Text(placeholder="Paste an earlier code", layout={"width": "230px"})
        load, upload = looks.button("Restore"), w.FileUpload(accept=".txt", description="Upload")
        load.on_click(lambda _: self._attempt(lambda: restore(pasted.value), "Restored."))

        def uploaded(_: object) -> None:
            for file in upload.value:
                content = bytes(file["content"])
                self._attempt(lambda: restore(loading.decoded(content)), "Restored.")  # noqa: B023

        upload.observe(uploaded, "value")
        children = [self._marks, self._name, self._code, looks.row(pasted, load, upload)]
        super().__init__([*children, self._notice], layout=looks.frame())
        self.add_class("cc-progress")
        self.refresh()

    def refresh(self) -> None:
        work = self._store.work
        self._is_refreshing, self._name.value, self._is_refreshing = True, work.name, False
        self._show_work()

    def _show_work(self) -> None:
        work, marks = self._store.work, []
        for number, (_, exercises) in enumerate(LESSONS):
            given = [work.answers.get(f"{number}.{n}") for n in range(1, len(exercises) + 1)]
            right = sum(map(bool, (e.check(a) for e, a in zip(exercises, given, strict=True))))
            if any(given) or number == self._lesson:
                marks.append(f"lesson {number}, {right} of {len(exercises)}")
        trouble = looks.note(self._store.trouble, looks.BAD) if self._store.trouble else ""
        self._marks.value = looks.words("; ".join(marks) + ".", "Right so far:") + trouble
        code = work.code()
        self._code.value = (
            '<textarea readonly rows="2" aria-label="Your progress code" style="width:100%;'
            "box-sizing:border-box;display:block;font-size:11px;line-height:1.3;color:inherit;"
            f'background:none">{code}</textarea>'
            f'<button {_BUTTON} onclick="{_COPY}">Copy the code</button>'
            f'<a {_BUTTON} role="button" download="{FILE_NAME}" '
            f'href="{markup.data_url(code, "text/plain")}">Download</a>'
        )

    def _rename(self) -> None:
        if not self._is_refreshing:
            self._attempt(lambda: self._store.update(lambda work: work.named(self._name.value)))
            self._show_work()

    def _attempt(self, action: Callable[[], None], done: str = "") -> None:
        try:
            action()
        except CardcrawlError as error:
            self._notice.value = looks.note(f"✗ {error}", looks.BAD)
        else:
            self._notice.value = looks.note(f"✓ {done}", looks.GOOD) if done else ""

    def __repr__(self) -> str:
        return "Your progress"
