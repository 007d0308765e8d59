"""The command, and what it does to a folder. Its servers are in browser/test_app.py."""

import asyncio
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

import cardcrawl as cc
from cardcrawl import cli
from cardcrawl.cli import kernels, notebooks, servers

ROOT = Path(__file__).parents[2]
SHIPPED = sorted(path.name for path in (ROOT / "notebooks").glob("*.ipynb"))
FIXTURES = sorted((ROOT / "tests" / "fixtures" / "notebooks").iterdir())
PLAY = Path("cardcrawl-notebooks/notebooks/play.ipynb")


@pytest.fixture(autouse=True)
def launches(monkeypatch, tmp_path):
    seen = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(servers, "run_lab", lambda *arguments: seen.append(arguments))
    return seen


@pytest.fixture
def release(monkeypatch, tmp_path):
    """The play notebook of a package that ships no other, for a test to change."""
    monkeypatch.setattr(notebooks, "_SHIPPED", tmp_path / "package")
    (tmp_path / "package" / "notebooks").mkdir(parents=True)
    return Path(shutil.copy(ROOT / notebooks.PLAY, tmp_path / "package" / "notebooks"))


def change(path, how):
    book = nbformat.read(path, as_version=4)
    how(book)
    nbformat.write(book, path)


def texts(path):
    return [cell.source for cell in nbformat.read(path, as_version=4).cells]


def correct(book):
    book.cells[-1].source += " Corrected."


def run_and_save(book):
    book.metadata.language_info.version = "3.11.7"
    book.cells[0].update(execution_count=1, metadata={"scrolled": True})
    book.cells[0].outputs = [nbformat.v4.new_output("stream", text="a table")]
    book.cells.append(nbformat.v4.new_code_cell())


@pytest.mark.parametrize(("flag", "text"), [("--version", cc.__version__), ("--help", "--dir")])
def test_help_and_version(flag, text):
    command = [sys.executable, "-m", "cardcrawl", flag]
    assert text in subprocess.check_output(command, text=True, cwd=ROOT)


def test_notebooks_are_copied_once_and_other_flags_go_on(launches, capsys):
    cli.main(["--port=8890"])
    assert sorted(path.name for path in PLAY.parent.iterdir()) == SHIPPED
    assert Path("cardcrawl-notebooks/tutorials/00-tour.ipynb").is_file()
    assert launches == [(Path("cardcrawl-notebooks").resolve(), ["--port=8890"])]
    nbformat.validate(nbformat.read(PLAY, as_version=4))
    assert "Copied" in capsys.readouterr().out
    cli.main([])
    assert len(capsys.readouterr().out.splitlines()) == 1


def test_a_folder_that_has_the_play_notebook_is_used_as_it_is(launches, release):
    notebooks.update(Path())
    cli.main([])
    assert launches[0][0] == Path.cwd() and not Path("cardcrawl-notebooks").exists()


def test_a_folder_that_cannot_be_used_is_named(launches, capsys):
    Path("file").touch()
    with pytest.raises(SystemExit):
        cli.main(["--dir", "file"])
    assert "cannot put the notebooks in file" in capsys.readouterr().err and not launches


def test_a_notebook_that_was_only_run_keeps_its_outputs_until_there_is_a_new_version(release):
    cli.main([])
    for _ in range(2):
        change(PLAY, run_and_save)
        as_run = PLAY.read_bytes()
        cli.main([])
        assert PLAY.read_bytes() == as_run
        change(release, correct)
        cli.main([])
        assert texts(PLAY) == texts(release)


def test_a_new_version_that_differs_only_in_its_outputs_arrives(release):
    cli.main([])
    change(release, run_and_save)
    cli.main([])
    assert "a table" in PLAY.read_text("utf-8")


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
def test_copies_made_by_earlier_releases_are_replaced(fixture, release, capsys):
    PLAY.parent.mkdir(parents=True)
    shutil.copy(fixture, PLAY)
    change(PLAY, run_and_save)
    change(release, correct)
    cli.main([])
    assert texts(PLAY) == texts(release) and "up to date: 1" in capsys.readouterr().out


def in_json(how):
    def edit(path):
        book = json.loads(path.read_bytes())
        how(book)
        path.write_text(json.dumps(book))

    return edit


def link(path):
    path.symlink_to(path.rename("elsewhere.ipynb").resolve())


EDITS = {
    "a word": in_json(lambda book: book["cells"][0]["source"].append(" # mine")),
    "a cell": in_json(lambda book: book["cells"].append(nbformat.v4.new_markdown_cell("Mine"))),
    "a cut": in_json(lambda book: book["cells"].pop()),
    "the order": in_json(lambda book: book["cells"].reverse()),
    "raw": in_json(lambda book: book["cells"][0].update(cell_type="raw")),
    "a picture": in_json(lambda book: book["cells"][1].update(attachments={"a.png": {}})),
    "no cells": in_json(lambda book: book.update(cells=None)),
    "a later stamp": in_json(lambda book: book["metadata"]["cardcrawl"].update(version=2)),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:300]),
    "not text": lambda path: path.write_bytes(b"\x80mine"),
    "a list": lambda path: path.write_text("[]"),
    "a link": link,
}


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_an_edited_or_damaged_notebook_is_kept_and_named(edit, release, capsys):
    cli.main([])
    edit(PLAY)
    mine = PLAY.read_bytes()
    change(release, correct)
    cli.main([])
    said = capsys.readouterr().out
    assert PLAY.read_bytes() == mine and "notebooks/play.ipynb" in said and "rename yours" in said
    PLAY.rename(PLAY.with_name("mine.ipynb"))
    cli.main([])
    assert texts(PLAY) == texts(release)


def test_a_notebook_that_cannot_be_replaced_does_not_stop_the_command(release, monkeypatch, capsys):
    def refuse(*_):
        raise PermissionError

    cli.main([])
    change(release, correct)
    monkeypatch.setattr(os, "replace", refuse)
    cli.main([])
    assert "could not be written: notebooks/play.ipynb" in capsys.readouterr().out
    assert list(PLAY.parent.iterdir()) == [PLAY]


def test_nothing_is_replaced_in_a_checkout():
    for folder in "cardcrawl", "notebooks":
        Path(folder).mkdir()
    for name in "cardcrawl/__init__.py", "pyproject.toml":
        Path(name).touch()
    shutil.copy(FIXTURES[0], notebooks.PLAY)
    cli.main([])
    assert Path(notebooks.PLAY).read_bytes() == FIXTURES[0].read_bytes()


def test_a_kernel_is_swept_only_if_it_is_voilas_and_has_long_had_no_page():
    async def sweeps(count):
        for _ in range(count):
            await sweeper.sweep(manager)
        return set(manager.list_kernel_ids())

    async def check():
        lab = await manager.start_kernel()
        app = await manager.start_kernel(env={**os.environ, "VOILA_REQUEST_URL": "/"})
        try:
            assert await sweeps(kernels.SWEEPS - 1) == {lab, app}
            manager.notify_connect(app)
            assert await sweeps(kernels.SWEEPS) == {lab, app}
            manager.notify_disconnect(app)
            assert await sweeps(kernels.SWEEPS - 1) == {lab, app}
            assert await sweeps(1) == {lab}
        finally:
            await manager.shutdown_all(now=True)

    manager, sweeper = AsyncMappingKernelManager(), kernels.KernelSweeper()
    asyncio.run(check())
