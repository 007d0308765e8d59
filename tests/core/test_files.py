"""The one reader and the one writer of users' files."""

import gzip
import os

import pytest

import cardcrawl as cc
from cardcrawl.core import files

TEXTS = ["", "Zoë", "4 Café’s Moth\r\n2 Lamp — Lit\r\n", "1 Plain Moth\n" * 9000 + "1 Déjà Moth"]
TEXTS += ["×2", "½", "Æther™\nZoë\n4 Plains"]


def read(source, max_bytes=10**6):
    return files.read_text(source, max_bytes, "Too much.").text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", TEXTS, ids=len)
def test_text_is_read_as_it_was_saved(text, encoding, tmp_path):
    data = text.encode(encoding)
    (path := tmp_path / "list").write_bytes(data)
    assert [read(it) for it in (data, memoryview(gzip.compress(data)), path)] == [text] * 3


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"4 M\x81th", "not text"),
        ("Moth".encode("utf-16")[:-1], "damaged"),
        (b"PK\x03\x04", "a workbook"),
        (gzip.compress(b"Moth", mtime=0)[:-6], "cut short"),
    ],
)
def test_what_is_not_text_is_named(data, cause):
    with pytest.raises(cc.CardcrawlError, match=cause):
        read(data)


def test_the_limit_is_on_the_unpacked_bytes():
    assert read(gzip.compress(b"a" * 99), 99) == "a" * 99
    with pytest.raises(cc.TooLarge, match="Too much"):
        read(gzip.compress(b"a" * 100), 99)


def test_an_interrupted_write_leaves_the_old_file_and_no_draft(tmp_path):
    (path := tmp_path / "run").write_text("old")
    with pytest.raises(KeyboardInterrupt), files.replacing(path) as draft:
        draft.write(b"new")
        raise KeyboardInterrupt
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_a_write_follows_a_link_and_keeps_the_mode(tmp_path):
    (path := tmp_path / "run").touch(0o600)
    (link := tmp_path / "link").symlink_to(path)
    files.write(link, b"new")
    assert (link.is_symlink(), path.read_text(), path.stat().st_mode & 0o777) == (
        True,
        "new",
        0o600,
    )
