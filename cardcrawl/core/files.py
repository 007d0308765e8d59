"""The one reader and the one writer of users' files."""

import gzip
import io
import math
import os
import secrets
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Final, NamedTuple, cast

from cardcrawl.core.errors import CardcrawlError, TooLarge, quoted

Source = str | os.PathLike[str] | bytes | bytearray | memoryview
UPLOADS: Final = (bytes, bytearray, memoryview)

_SIGNATURES: Final = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): (
        "a workbook, a document or a zip archive. Save it as CSV or text, or unpack it"
    ),
    (b"\xfd7zXZ", b"BZh91AY", b"7z\xbc\xaf"): "an archive other than gzip. Unpack it first",
    (b"%PDF",): "a PDF. Copy its text instead",
    (b"{\\rtf",): "rich text. Save it as plain text",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8"): "a picture, not text",
    (b"SQLite format",): "a database, not text",
}


class Decoded(NamedTuple):
    """`encoding` is `utf_8`, `utf_16` or `cp1252`."""

    text: str
    encoding: str


def read_text(source: Source, max_bytes: int, too_large: str) -> Decoded:
    """The text of a file or an upload, gzipped or not. `too_large` is said past `max_bytes`."""
    from charset_normalizer import from_bytes

    with opened(source) as file:
        data = unpacked(file).read(max_bytes + 1)
    if len(data) > max_bytes:
        raise TooLarge(too_large)
    # Left to choose among all encodings, to give up on odd text, or to doubt valid UTF-8 for
    # holding a sign such as ™, it misreads short files.
    readings = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=math.inf)
    best = min(readings, key=lambda it: "utf_8" not in it.could_be_from_charset, default=None)
    if best is None or "\0" in str(best):
        raise CardcrawlError("The file is damaged, or is not text. Save it as UTF-8.")
    return Decoded(str(best), best.encoding)


def path_of(source: str | os.PathLike[str]) -> Path:
    return Path(os.path.expanduser(os.fsdecode(source)))


@contextmanager
def opened(source: Source) -> Iterator[IO[bytes]]:
    """The bytes as they are stored. A failure to read or unpack them is a `CardcrawlError`."""
    try:
        with _open(source) as file:
            yield file
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise CardcrawlError("The gzip file is cut short or damaged. Fetch it again.") from None
    except OSError as error:
        raise CardcrawlError(f"Could not read {quoted(str(source))}: {error.strerror}.") from error


def _open(source: Source) -> IO[bytes]:
    if isinstance(source, UPLOADS):
        return io.BytesIO(source)
    path = path_of(source)
    if not os.path.exists(path):
        raise CardcrawlError(f"There is no file {quoted(str(path))}.")
    if not path.is_file():
        raise CardcrawlError(f"{quoted(str(path))} is a folder or a device, not a file.")
    return path.open("rb")


def unpacked(file: IO[bytes]) -> IO[bytes]:
    """The file's content, through gzip if need be. Kinds that hold no text are refused."""
    if peek(file, 2) == b"\x1f\x8b":
        file = cast(IO[bytes], gzip.GzipFile(fileobj=file, mode="rb"))
    start = peek(file, 16)
    for signatures, kind in _SIGNATURES.items():
        if start.startswith(signatures):
            raise CardcrawlError(f"That file is {kind}.")
    return file


def peek(file: IO[bytes], size: int) -> bytes:
    file.seek(0)
    start = file.read(size)
    file.seek(0)
    return start


def write(path: str | os.PathLike[str], data: bytes, wait: bool = False) -> None:
    with replacing(path, wait) as draft:
        draft.write(data)


@contextmanager
def replacing(path: str | os.PathLike[str], wait: bool = False) -> Iterator[IO[bytes]]:
    """A draft that takes the place of `path` only if all goes well. A failure is an `OSError`.

    With `wait` it also outlasts a power cut, which on a slow disk takes many milliseconds.
    """
    target = Path(os.path.realpath(path_of(path)))
    if target.exists() and not target.is_file():
        raise OSError("it is a folder or a device, not a file")
    draft = target.with_name(f".cardcrawl-{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            yield file
            if wait:
                file.flush()
                os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        os.replace(draft, target)
    finally:
        draft.unlink(missing_ok=True)
