"""Opening what a user hands over: a file or an upload, packed or not, in any encoding."""

import gzip
import io
import json
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Final, cast

from cardcrawl.core.errors import CardcrawlError, quoted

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


def decoded(data: bytes) -> tuple[str, str]:
    """The text, and the name of its encoding if that was a guess."""
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding), "UTF-16" * encoding.startswith("utf-16-")
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise CardcrawlError("The file is not text, or is cut short or damaged.") from None
        return data.decode("cp1252", "replace"), "Windows-1252"
