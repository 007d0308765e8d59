import re

import pytest

import cardcrawl as cc
from tests.toy_games import HighCard, Nim

PUZZLE = cc.LonelyDungeon().position(life=5, table="12e 3c 4o 2b", hand="1o", deck="9e 10c")


def branches(explorer):
    found = re.findall(r'data-node="(\d+)"[^>]*aria-label="([^",]*)', explorer._parts["tree"])
    return {label: int(number) for number, label in found}


def click(explorer, label):
    explorer._handle_custom_msg({"node": branches(explorer)[label]}, [])


def test_a_click_opens_a_branch_and_shows_its_table_and_another_closes_it():
    explorer = cc.explore(PUZZLE, goal="win")
    assert set(branches(explorer)) == {"Start", *PUZZLE.moves()}
    click(explorer, "take 4o")
    click(explorer, "draw 9e")
    assert explorer.state == PUZZLE.apply("take 4o").apply("draw 9e")
    assert "Table: 12e 3c 9e 2b" in explorer._parts["table"]
    assert "Start → take 4o → draw 9e: 1809/4096" in explorer._parts["path"]
    click(explorer, "draw 9e")
    assert "fight 9e" not in branches(explorer)


def test_a_tree_that_grows_too_large_says_so(monkeypatch):
    explorer = cc.explore(PUZZLE)
    monkeypatch.setattr("cardcrawl.analysis.trees.layout.MAX_LEAVES", 4)
    click(explorer, "take 4o")
    assert "Close another branch" in explorer._parts["path"] and len(branches(explorer)) == 5


def test_a_game_without_a_picture_shows_text_and_hidden_hands_are_refused():
    assert "<pre" in cc.explore(Nim())._parts["table"]
    with pytest.raises(cc.CardcrawlError, match="hidden hands"):
        cc.explore(cc.Game(HighCard(), seed=0))
