"""Finding a class's codes in pasted text, a spreadsheet's column or a file."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Final, Generic, NamedTuple, TypeVar

from cardcrawl.core.errors import CardcrawlError, quoted
from cardcrawl.core.files import read_text

MAX_CHARACTERS: Final = 5_000_000
MAX_LINES: Final = 5000
_MAX_WRAPS: Final = 100
_MAX_LABEL: Final = 80
_CODE: Final = re.compile(r"card(?:course|crawl)-[a-z0-9]*", re.IGNORECASE)
_CONTINUATION: Final = re.compile(r"""[>\s]*([a-z2-7]+)["'\s]*""", re.IGNORECASE)
_HEADING: Final = re.compile(r"\b(codes?|names?|progress)\b|^sep=", re.IGNORECASE)
_TIME_STAMP: Final = re.compile(r"\d+[-/.]\d+[-/.]\d+(?:[ T]\d+:[\d:]+(?: [AP]M)?(?: GMT\S*)?)?")
T = TypeVar("T")


class CodeLine(NamedTuple, Generic[T]):
    """A line, the text beside its code, and either what the code holds or why it cannot be read."""

    line: int
    label: str
    found: T | None
    problem: str | None


def entries(source: object, read: Callable[[str], T]) -> list[CodeLine[T]]:
    """An entry for each code, and for each other line but blank ones and headings above them."""
    lines = _text(source).splitlines()
    if len(lines) > MAX_LINES:
        raise CardcrawlError(f"A class has at most {MAX_LINES:,} lines, not {len(lines):,}.")
    found = list(_entries(lines, read))
    if not any(map(_CODE.search, lines)):
        raise CardcrawlError(f"There is no code in {quoted(source)}, and no such file.")
    return found


def _entries(lines: list[str], read: Callable[[str], T]) -> Iterator[CodeLine[T]]:
    at, is_past_headings = 0, False
    while at < len(lines):
        line, at = lines[at], at + 1
        number, codes = at, _CODE.findall(line)
        *before, rest = map(_label, _CODE.split(line))
        if rest and not codes and (is_past_headings or not _HEADING.search(line)):
            yield CodeLine(number, rest, None, "There is no code on this line.")
        for code, label in zip(codes, before, strict=True):
            label = label or rest * (len(codes) == 1)
            is_past_headings = True
            found, problem, wraps = _unwrapped(code, lines[at : at + _MAX_WRAPS], read)
            at += wraps
            yield CodeLine(number, label, found, problem)


def _label(text: str) -> str:
    """The text beside a code, less separators and a form's time stamp."""
    words = re.sub(r'[\t,;"`]', " ", _TIME_STAMP.sub("", text[:1000])).split()
    return "".join(filter(str.isprintable, " ".join(words))).lstrip("> ").rstrip(": ")[:_MAX_LABEL]


def _unwrapped(
    code: str, following: list[str], read: Callable[[str], T]
) -> tuple[T | None, str | None, int]:
    """Mail breaks long lines, so a code that fails is tried again with the lines after it."""
    problem = None
    for wraps, line in enumerate([*following, ""]):
        try:
            return read(code), None, wraps
        except CardcrawlError as error:
            problem = problem or str(error)
        if not (more := _CONTINUATION.fullmatch(line)):
            break
        code += more[1]
    return None, problem, 0


def _text(source: object) -> str:
    if isinstance(source, str) and os.path.exists(os.path.expanduser(source[:5000])):
        source = Path(source)
    if isinstance(source, os.PathLike):
        too_large = f"A file of codes has at most {MAX_CHARACTERS:,} bytes."
        return read_text(source, MAX_CHARACTERS, too_large).text
    if isinstance(source, str):
        text = source
    elif isinstance(source, Iterable) and not isinstance(source, bytes):
        rows = source.iter_rows() if hasattr(source, "iter_rows") else source
        text = "\n".join(map(_row_text, islice(rows, MAX_LINES + 1)))
    else:
        raise CardcrawlError(
            f"Give the codes as text, a list or a file's path, not {quoted(source)}."
        )
    if len(text) > MAX_CHARACTERS:
        raise CardcrawlError(f"A class's codes take at most {MAX_CHARACTERS:,} characters.")
    return text


def _row_text(row: object) -> str:
    cells = row if isinstance(row, tuple | list) else [row]
    return "\t".join(str(cell) for cell in cells if cell is not None)
