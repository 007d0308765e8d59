import subprocess
import sys
from pathlib import Path

import pytest

import cardcrawl as cc
from cardcrawl import cli

SHIPPED = sorted(path.name for path in (Path(__file__).parents[1] / "notebooks").glob("*.ipynb"))


@pytest.fixture
def launches(monkeypatch, tmp_path):
    seen = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(cli, "_run", lambda command, folder: seen.append((command, folder)))
    return seen


@pytest.mark.parametrize(("flag", "text"), [("--version", cc.__version__), ("--help", "--dir")])
def test_help_and_version(flag, text):
    assert text in subprocess.check_output([sys.executable, "-m", "cardcrawl", flag], text=True)


def test_notebooks_are_copied_and_a_users_edits_are_kept(launches):
    cli.main([])
    folder = Path("cardcrawl-notebooks/notebooks")
    assert sorted(path.name for path in folder.iterdir()) == SHIPPED
    assert (folder.parent / "tutorials" / "00-tour.ipynb").is_file()
    (folder / "play.ipynb").write_text("mine")
    cli.main(["--port=8890"])
    assert (folder / "play.ipynb").read_text() == "mine"
    command, where = launches[-1]
    assert where == folder.parent and command[-1] == "--port=8890"
    assert "--LabApp.default_url=/lab/tree/notebooks/play.ipynb" in command


def test_a_folder_that_has_the_play_notebook_is_used_as_it_is(launches):
    cli.copy_notebooks(Path())
    cli.main([])
    assert launches[0][1] == Path() and not Path("cardcrawl-notebooks").exists()


def test_a_folder_that_cannot_be_used_is_named(launches, capsys):
    Path("file").touch()
    with pytest.raises(SystemExit):
        cli.main(["--dir", "file"])
    assert "cannot put the notebooks in file" in capsys.readouterr().err and not launches
