"""Handed-in files, in a folder, a zip file or a list: whose each one is."""

import io
import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import takewhile
from pathlib import Path, PurePosixPath
from typing import Final, NamedTuple
from zipfile import ZipFile

from cardcrawl.core.errors import CardcrawlError
from cardcrawl.course.marking.people import EMAIL, Person, agree, tidy
from cardcrawl.course.marking.reading import cells, mail
from cardcrawl.course.marking.reading.codes import TooManyCodes
from cardcrawl.course.marking.reading.columns import ID
from cardcrawl.course.marking.reading.entries import Entry, Reader

_CLUTTER: Final = re.compile(r"(?i)(^|/)(\.[^./]|~\$|__MACOSX|Thumbs\.db|desktop\.ini)")
_MOODLE: Final = re.compile(r"(?P<name>.*?)_(?P<id>[0-9]+)_assignsubmission_")
_CANVAS: Final = re.compile(
    r"(?P<name>[^\W_0-9A-Z]+)_(?:LATE_)?(?P<id>[0-9]+)_(?:[0-9]+_.|(?:text|link)\.html$)"
)
_NOBODY: Final = re.compile(
    r"(?i)\b(my.progress|your|progress|card(course|crawl)|codes?|answers?|homework|hw|lessons?|week"
    r"|class|group|submi\w+|attachments?|files?|version|assignment|untitled|document|notes|readme"
    r"|question|game|save|copy( of)?|(?-i:final|old|new)|handed.in|(?!^)(txt|zip))( ?[0-9]{1,2})?\b"
    r"|\([0-9]+\)|\b[0-9]{1,2}[a-z]?\b"
)


class HandedIn(NamedTuple):
    """A file, or with no `read` an empty folder."""

    path: PurePosixPath
    read: Callable[[], bytes] | None


def in_zip(opened: ZipFile) -> list[HandedIn]:
    def read(name: str) -> bytes:
        with opened.open(name) as file:
            return cells.content(file)

    found = []
    for member in opened.infolist():
        name = member.filename
        if not member.flag_bits & 0x800:  # macOS writes UTF-8, and does not say so
            name = _as_utf_8(name)
        reader = None if member.is_dir() else partial(read, member.filename)
        found.append(HandedIn(PurePosixPath(name.replace("\\", "/")), reader))
    return sorted(found, key=lambda it: it.path)


def _as_utf_8(name: str) -> str:
    try:
        return name.encode("cp437").decode()
    except UnicodeError:
        return name


def on_disk(paths: Sequence[Path], root: Path | None = None) -> list[HandedIn]:
    found: list[Path] = []

    def sizes() -> Iterator[int]:
        for path in paths:
            if not os.path.exists(path):
                raise CardcrawlError(f"There is no file {str(path)!r}.")
            for it in _walk(path):
                found.append(it)
                yield it.stat().st_size if it.is_file() else 0

    cells.check_sizes(sizes())
    return [
        HandedIn(
            PurePosixPath((it.relative_to(root) if root else it).as_posix()),
            None if it.is_dir() else partial(cells.read, it),
        )
        for it in found
    ]


def _walk(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
    for folder, folders, names in os.walk(path):
        folders[:] = sorted(it for it in folders if not it.startswith("."))
        yield from (Path(folder, it) for it in sorted(names))
        yield Path(folder)


def _unzipped(handed_in: Sequence[HandedIn]) -> Iterator[HandedIn]:
    """A zip file among them is a folder. One that cannot be opened is its owner's problem."""
    sizes: list[int] = []
    for it in handed_in:
        inside = [it]
        if it.read and it.path.suffix.lower() == ".zip":
            with suppress(CardcrawlError), cells.archive(io.BytesIO(it.read())) as opened:
                sizes += [member.file_size for member in opened.infolist()]
                inside = [
                    HandedIn(it.path / path, read and partial(bytes, read()))
                    for path, read in in_zip(opened)
                ]
            cells.check_sizes(sizes)
        yield from inside or [it]


def entries(handed_in: Sequence[HandedIn], reader: Reader) -> list[Entry]:
    """An entry for each file, or for each row of a file that is a class's sheet."""
    handed_in = [*_unzipped(handed_in)]
    shared = _shared([it.path for it in handed_in])
    kept = [it for it in handed_in if not _CLUTTER.search("/".join(it.path.parts[shared:]))]
    filled = {folder for it in kept for folder in it.path.parents}
    kept = [it for it in kept if it.read or (it.path not in filled and it.path.name)]
    found, own = [], []
    for number, (path, read) in enumerate(kept, 1):
        try:
            sheet, codes = _contents(path, read() if read else b"", reader)
            if not codes and _is_sheet(path) and len(path.parent.parts) == shared:
                sheet = sheet or []  # such as the roster
            lack = f"There is no code in {path.name}." if read else "The folder is empty."
        except TooManyCodes:
            raise
        except CardcrawlError as error:
            if _is_sheet(path):
                error.args = (f"{path.name}: {error}",)
                raise
            sheet, codes, lack = None, (), f"{path.name}: {error}"
        if sheet is None:
            entry = Entry(number, Person(), codes, lack, str(path), is_a_file=True)
            own.append((path if read else path / "code", entry))
        elif sheet:
            found += [replace(it, file=f"{path.name}, {it.place}") for it in sheet]
        else:
            reader.remarks.append(f"{path.name} has no code in it, and was left out.")
    for person, (path, entry) in zip(_owners(own), own, strict=True):
        if entry.codes or person != Person():
            found.append(replace(entry, person=person))
        else:
            reader.remarks.append(f"{path.name} has no code and no student's name.")
    return found


def _shared(paths: Sequence[PurePosixPath]) -> int:
    """How many folders, from the top, all of these lie in."""
    levels = zip(*(path.parent.parts for path in paths), strict=False)
    return len([*takewhile(lambda names: len({*names}) == 1, levels)])


def _is_sheet(path: PurePosixPath) -> bool:
    return path.suffix.lower() in (".csv", ".tsv", ".xlsx") and not _service_named(path)


def _contents(
    path: PurePosixPath, data: bytes, reader: Reader
) -> tuple[list[Entry] | None, tuple[str, ...]]:
    """A class's entries, or else one student's codes."""
    is_ones_own, remarks = _service_named(path), len(reader.remarks)
    if path.suffix.lower() == ".eml" and not is_ones_own:
        return reader.text(reader.codes.lift(mail_text(data))), ()
    if cells.is_workbook(io.BytesIO(data)):
        sheet = workbook_entries(data, reader)
        codes = tuple(code for entry in sheet for code in entry.codes)
    else:
        text = reader.codes.lift(_text(data))
        codes = reader.codes.within(text)
        sheet = reader.text(text) if (_is_sheet(path) or codes[1:]) and not is_ones_own else []
    names = [it.person.name or reader.codes.name_in(it.codes[0]) for it in sheet if it.codes]
    is_a_class = not all(agree(max(names, key=len), it) for it in names)
    is_a_form = _is_sheet(path) and any(it.codes and it.person != Person() for it in sheet)
    if not is_ones_own and (is_a_class or is_a_form):
        return sheet, ()
    del reader.remarks[remarks:]
    return None, codes


def _text(data: bytes) -> str:
    """Students also paste their code into Word."""
    if cells.is_zip(file := io.BytesIO(data)):
        with cells.archive(file) as opened:
            if "word/document.xml" in opened.namelist():
                with opened.open("word/document.xml") as page:
                    text = cells.decoded(cells.content(page)).text
                return re.sub("<[^<>]*>", "", text.replace("</w:p>", "\n"))
    return cells.decoded(data).text


def mail_text(data: bytes) -> str:
    headers, parts = mail.parts(data)
    texts = [headers]
    for part in parts:
        with suppress(CardcrawlError):  # such as a logo
            texts.append(_text(part))
    return "\n".join(texts)


def workbook_entries(data: bytes, reader: Reader) -> list[Entry]:
    """From every sheet that has a code."""
    sheets = {}
    for name, rows in cells.workbook(data).items():
        found = reader.rows(rows)
        if any(entry.codes for entry in found):
            sheets[name] = found
        elif rows:
            reader.remarks.append(f"The sheet {name!r} has no code in it, and was left out.")
    return [
        replace(entry, file=f"{name}, {entry.place}" * (len(sheets) > 1))
        for name, found in sheets.items()
        for entry in found
    ]


def _service_named(path: PurePosixPath) -> Person | None:
    """Moodle and Canvas put the student's name and number in the path."""
    uploads = [it for it in path.parts if it.lower().endswith(".zip") or it == path.name]
    found = next(
        filter(None, [*map(_MOODLE.match, path.parts), *map(_CANVAS.match, uploads)]), None
    )
    if not found or _NOBODY.fullmatch(found["name"]):
        return None
    name = tidy(found["name"].replace("_", " "))
    return Person("" if name == "Participant" else name, (found["id"],))


def _owners(own: Sequence[tuple[PurePosixPath, Entry]]) -> Iterator[Person]:
    """A file is its folder's, unless all share that folder or the files in it name others."""
    shared = _shared([path for path, _ in own])
    named: dict[PurePosixPath, set[Person]] = defaultdict(set)
    for path, entry in own:
        if entry.codes:
            named[path.parent] |= {_in_path(path.stem)} - {Person()}
    for path, _ in own:
        near = [] if len(named[path.parent]) > 1 else reversed(path.parent.parts[shared:])
        last_resort = path.parent.name * (len(own) == 1)
        people = map(_in_path, [*near, path.stem, last_resort])
        yield _service_named(path) or next((it for it in people if it != Person()), Person())


def _in_path(part: str) -> Person:
    """Google Forms adds ` - Ada Quill` to a file's name, and Microsoft Forms `_Ada Quill`."""
    emails = EMAIL.findall(part)
    text = _NOBODY.sub(" ", EMAIL.sub(" ", part).replace("_", " "))
    text = text.rpartition(" - ")[2] if re.search(r" - .*\w", text) else text
    ids = [word for word in text.split() if ID.fullmatch(word)]
    name = " ".join(word for word in text.split() if word not in ids).strip(" -.,/")
    return Person(tidy(name), (*ids, *emails))
