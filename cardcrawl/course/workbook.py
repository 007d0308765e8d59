"""A student's answers in the store, and the copy of them in `my-progress.txt`."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial, reduce
from pathlib import Path
from typing import Final

from cardcrawl.core import loading, saves
from cardcrawl.core.errors import CardcrawlError
from cardcrawl.course import progress, visits
from cardcrawl.course.progress import StudentWork, merged
from cardcrawl.course.visits import Visit
from cardcrawl.store.folder import set_aside
from cardcrawl.store.records import StoredRecord, same_name
from cardcrawl.store.store import ANSWERS, BLANK, Store

FILE_NAME: Final = "my-progress.txt"


class Workbook:
    """The work of whoever is working. The file is always taken in before it is written again."""

    def __init__(self, store: Store, folder: Path) -> None:
        self.store, self._file = store, folder / FILE_NAME
        self._read: dict[str, StudentWork | None] = {}
        self._file_text = ""
        self._in_file: StudentWork | None = StudentWork()  # None if it must be left alone
        self._is_busy = False
        self.is_unchecked: dict[str, Callable[[], bool]] = {}
        """For each exercise on show, whether its field holds an answer that was never checked."""
        self._visits: dict[str, Visit] = {}
        store.watch(self._keep_visits, ANSWERS)
        store.watch(self._tend_file, ANSWERS)
        self._waiting: list[Callable[[], object]] = []
        store.watch(self._catch_up, ANSWERS)

    @property
    def work(self) -> StudentWork:
        """As of the last `refresh`."""
        return self._work_of(self.store.owner)

    def refresh(self) -> StudentWork:
        """Take in what other lessons and the file have gained."""
        with self.store.lock:
            self.store.sync()
            self._tend_file()
            return self.work

    def defers(self, action: Callable[[], object]) -> bool:
        """While it is not known who is working, or what they have done, `action` waits for that."""
        if not self.store.is_whole:
            self._waiting.append(action)
        return not self.store.is_whole

    def _catch_up(self) -> None:
        while self._waiting and self.store.is_whole and not self._is_busy:
            self._waiting.pop(0)()

    def update(self, change: Callable[[StudentWork], StudentWork]) -> None:
        """Keep something that the student has just done."""
        with self.store.lock:
            if self.defers(partial(self.update, change)):
                return
            work = self.refresh()
            if self.store.has_restored:
                before, done = self._visits.get(work.name, (work, StudentWork(work.name)))
                self._visits[work.name] = Visit(before, change(done))
            self._change(work.name, lambda it: _identified(change(it)))

    def open(self, lesson: str) -> str:
        """The token that fixes this student's variants in a lesson. It is kept from now on."""

        def opened(work: StudentWork) -> StudentWork:
            identity = work.identity or progress.new_identity()
            return replace(work, identity=identity, opened={lesson: identity, **work.opened})

        with self.store.lock:
            if not self.store.is_whole and (token := self._token_in_file(lesson)):
                return token
            if lesson not in self.work.opened:
                self._change(self.store.owner, opened)
            return self.work.opened[lesson]

    @property
    def former_name(self) -> str | None:
        """A name that may be this same student's, while nobody has said. Every lesson sees it."""
        names = [record.body.get("perhaps") for record, _ in self._records(self.store.owner)]
        return next((it for it in self.store.others() if it in names), None)

    def doubt(self, former_name: str | None) -> None:
        self._put(self.work, former_name, self.strays)

    @property
    def strays(self) -> list[Visit]:
        """What was done under a restored name just before this student took over."""
        return self._strays(self.store.owner)

    def add_strays(self, strays: Sequence[Visit]) -> None:
        """They are kept with this student's work, so every lesson asks, also after a reload."""
        if strays:
            self._put(self.work, self._perhaps(self.store.owner), [*self.strays, *strays])

    def settle_stray(self, is_to_move: bool) -> None:
        if not self.strays:
            return
        visit, *rest = self.strays
        work, name = self.work, visit.done.name
        if is_to_move:
            work = merged(visit.done, work)
            moved = Visit(StudentWork(name), visit.done)  # another tab may have begun after it
            rest = [it._replace(before=moved.undone(it.before)) for it in rest]
        self._put(work, self._perhaps(work.name), rest)
        if is_to_move:
            self._change(name, visit.undone)

    def restore(self, restored: StudentWork) -> None:
        with self.store.lock:
            here = self.refresh().name
            if restored.name and here and not same_name(restored.name, here):
                raise CardcrawlError(
                    f"That code is {restored.name}'s, but the work here is {here}'s. "
                    f"If you are {restored.name}, type that as your name first."
                )
            if restored.name and not here:
                self.store.rename("", restored.name)
            self._change(self.store.owner, partial(merged, restored))

    def _change(self, owner: str, change: Callable[[StudentWork], StudentWork]) -> bool:
        old = self._work_of(owner)
        if is_news := (new := replace(change(old), name=owner)) != old:
            self._put(new, self._perhaps(owner), self._strays(owner))
        return is_news

    def _perhaps(self, owner: str) -> str | None:
        names = (record.body.get("perhaps") for record, _ in self._records(owner))
        return next((it for it in names if isinstance(it, str)), None)

    def _strays(self, owner: str) -> list[Visit]:
        """Those of a name that is gone were renamed, and so the student's own after all."""
        kept = [it for record, _ in self._records(owner) for it in visits.read(record.body)]
        of_others = (it for it in kept if not same_name(it.done.name, owner))
        return [*{it.done.code(): it for it in of_others if self._records(it.done.name)}.values()]

    def _keep_visits(self) -> None:
        names = [name for name in self._visits if not same_name(name, self.store.owner)]
        ended = [self._visits.pop(name) for name in names if self._records(name)]
        self.add_strays([it for it in ended if not it.done.is_blank])

    def _put(self, work: StudentWork, former_name: str | None, strays: Sequence[Visit]) -> None:
        body: dict[str, object] = {"code": replace(work, name="").code(), **visits.written(strays)}
        if former_name is not None:
            body["perhaps"] = former_name
        elif work.is_blank:
            body[BLANK] = True
        self.store.put(ANSWERS, body, [it for it, _ in self._records(work.name)], work.name)

    def _work_of(self, owner: str) -> StudentWork:
        """Lessons that knew nothing of each other leave a record each."""
        with self.store.lock:
            works = [work for _, work in reversed(self._records(owner))]
        return replace(reduce(merged, works) if works else StudentWork(), name=owner)

    def _records(self, owner: str) -> list[tuple[StoredRecord, StudentWork]]:
        found = []
        for record in self.store.records(ANSWERS, owner):
            if record.name not in self._read:
                self._read[record.name] = None
                try:
                    self._read[record.name] = progress.read(str(record.body.get("code")))
                except CardcrawlError as error:
                    self.store.tell(f"A record of answers was set aside. {error}")
            if work := self._read[record.name]:
                found.append((record, work))
        return found

    def _token_in_file(self, lesson: str) -> str | None:
        """The last student's, who is most likely this one, so that the numbers need not change."""
        with suppress(CardcrawlError):
            return progress.read(loading.read_file(self._file)).opened.get(lesson)
        return None

    def _tend_file(self) -> None:
        """Only against the whole store can we tell whether the file has news."""
        if self._is_busy or not self.store.is_whole:
            return
        self._is_busy = True
        try:
            self._read_file()
            self._write_file()
        finally:
            self._is_busy = False

    def _read_file(self) -> None:
        try:
            text = loading.read_file(self._file) if os.path.lexists(self._file) else ""
            if text != self._file_text or self._in_file is None:
                found = progress.read(text) if text.strip() else StudentWork()
                self._file_text, self._in_file = text, found
                self._take_in(found)
        except CardcrawlError as error:
            moved = set_aside(self._file)
            self._file_text, self._in_file = "", StudentWork() if moved else None
            fate = f"was set aside as {moved.name}" if moved else "is left alone"
            self.store.tell(f"{FILE_NAME} cannot be read, and {fate}. {error}")

    def _take_in(self, found: StudentWork) -> None:
        """A file with news in it was put here on purpose, so its student is the one working."""
        store, here = self.store, self.work
        is_new_name = not any(same_name(found.name, it) for it in [here.name, *store.others()])
        is_news = self._change(found.name, partial(merged, found))
        if same_name(found.name, here.name):
            return
        if found.name and is_new_name and here.is_blank and not here.name:
            store.rename("", found.name)
        elif found.name and is_news:
            store.turn_to(found.name)
        elif is_news:
            store.tell(f"The answers in {FILE_NAME} have no name, and are kept under No name.")

    def _write_file(self) -> None:
        work, in_file = self.work, self._in_file
        # Or a folder that a teacher hands out would give a class one identity.
        if work.is_blank and self.store.has_disk:
            work = StudentWork(work.name)
        if in_file is None or work == in_file:
            return
        if self.store.disk_trouble and in_file.answers and not same_name(in_file.name, work.name):
            return  # it may be the only copy of that student's work
        try:
            saves.write_file(self._file, text := work.code() + "\n")
            self._file_text, self._in_file = text, work
        except CardcrawlError as error:
            self.store.tell(f"{FILE_NAME} is not being kept up to date. {error}")


def _identified(work: StudentWork) -> StudentWork:
    return replace(work, identity=work.identity or progress.new_identity())


@cache
def workbook(store: Store, folder: Path) -> Workbook:
    return Workbook(store, folder)
