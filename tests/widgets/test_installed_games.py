"""Games that other packages declare under the `cardcrawl.games` entry point."""

import sys

import pytest

import cardcrawl as cc
from cardcrawl import adapters

GAME = """
from dataclasses import dataclass
import cardcrawl as cc
from tests.adapters.kit import CodedReroll

@dataclass(frozen=True)
class DeepDice(CodedReroll):
    title = "The Dice <b>Below</b>"

class Impostor(DeepDice):
    name = "lonely-dungeon"

class Stillborn(DeepDice):
    def start(self):
        raise KeyError("no deck")

class Fragile(DeepDice):
    def picture(self, view):
        return None

    @property
    def narrator(self):
        return FailsLate()

class FailsLate(cc.kit.Narrator):
    def prompt(self, view):
        return f"{1 // (view.rolls_left - 1)}"
"""
ENTRIES = """
[cardcrawl.games]
dice = fifth_game:DeepDice
fragile = fifth_game:Fragile
impostor = fifth_game:Impostor
missing = no_such_package:Game
not-a-game = fifth_game:dataclass
quitter = quits_on_import:Game
stillborn = fifth_game:Stillborn
"""
BROKEN = {
    "impostor": "Another game is called 'lonely-dungeon'",
    "missing": "No module named 'no_such_package'",
    "not-a-game": "is not a subclass of cardcrawl.Rules",
    "quitter": "SystemExit",
    "stillborn": "KeyError: 'no deck'",
}


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    about = tmp_path / "fifth_game-1.0.dist-info"
    about.mkdir()
    (about / "METADATA").write_text("Metadata-Version: 2.1\nName: fifth-game\nVersion: 1.0\n")
    (about / "entry_points.txt").write_text(ENTRIES)
    (tmp_path / "fifth_game.py").write_text(GAME)
    (tmp_path / "quits_on_import.py").write_text("raise SystemExit(1)")
    monkeypatch.syspath_prepend(tmp_path)
    yield
    sys.modules.pop("fifth_game", None)


@pytest.mark.parametrize("name", ["dice", "deep-dice", "Deep Dice", "The Dice <b>Below</b>"])
def test_it_plays_and_loads_by_name(name):
    game = cc.Game(name, seed=1)
    game.play("reroll")
    assert game.rules.name == "deep-dice"
    assert cc.load(game.code()).history == game.history


def test_it_simulates_and_adapts_by_name():
    assert len(cc.simulate("dice", "random", 3)) == 3
    assert adapters.gymnasium_env("dice").actions == adapters.pettingzoo_env("dice").actions
    assert adapters.openspiel_game("dice").rules.name == "deep-dice"


def test_the_built_in_games_import_no_installed_one():
    game = cc.load(cc.Game("lonely-dungeon", seed=1).code())
    assert type(game.rules) is cc.LonelyDungeon and "fifth_game" not in sys.modules


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_one_is_reported_by_name(name):
    with pytest.raises(cc.CardcrawlError, match=rf"game '{name}' [^']* is left out") as caught:
        cc.Game(name)
    assert BROKEN[name] in str(caught.value)


def test_the_lobby_shows_the_sound_ones_and_reports_the_rest(drive):
    lobby = drive()
    assert all(cause in lobby.words for cause in BROKEN.values())
    assert "<b>Below" not in lobby.text
    lobby.press("Play The Dice")
    lobby.table.game.play("reroll")
    assert drive().table.game.history == lobby.table.game.history


def test_one_that_breaks_in_play_does_not_shut_the_lobby(drive):
    lobby = drive()
    lobby.press("Play Fragile")
    with pytest.raises(ZeroDivisionError):
        lobby.table.game.play("reroll")
    again = drive()
    assert again.table.game.rules == cc.LonelyDungeon()
    assert "A kept game of Fragile was set aside" in again.words
