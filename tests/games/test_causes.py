"""`cause` says what ended a game, and agrees with its log."""

from fractions import Fraction

import pytest

import cardcrawl as cc
from cardcrawl.core.catalogue import BUILT_IN


@pytest.mark.parametrize("name", BUILT_IN)
def test_there_is_a_cause_at_the_end_and_only_then(name):
    game = cc.Game(name, 1, ["random"] * BUILT_IN[name]().players)
    assert game.state.cause and {record.before.cause for record in game.history} == {None}


def test_in_the_tower_it_is_what_the_log_last_tells_of():
    seen = set()
    for seed in range(150):
        game = cc.Game("tower-of-aces", seed, ["random"])
        state, last_words = game.state, " ".join(game.log()[-4:])
        seen.add(state.cause)
        if not state.enemies:
            assert {"trap": "he trap", "Q'weenie": "Q'weenie flees"}[state.cause] in last_words
    assert {"trap", "Q'weenie", "Ninemare"} <= seen


def test_in_dungeon_dealer_a_tie_is_a_shared_win():
    def cause(totals):
        state = cc.DungeonDealer(players=2).position(
            monster="5H", hp=1, hands=["QC", "2S"], totals=totals
        )
        return state.apply("play QC").apply("pass").cause

    assert (cause([0, 5]), cause([0, 4])) == ("shared win", "outright win")


def test_in_the_dungeon_it_is_the_killers_rank():
    ends = cc.futures(cc.LonelyDungeon().position(life=1, table="5e 12b"), "random", moves=1)
    assert dict(ends.of("cause")) == {
        "monster of rank 12": Fraction(1, 2),
        "monster of rank 5": Fraction(1, 4),
        None: Fraction(1, 4),
    }


def test_in_the_crypt_it_is_the_hordes_attack_when_that_ends_the_log():
    games = [cc.Game(cc.TesselateCrypt(life=1), seed, ["random"]) for seed in range(5)]
    beaten = [game for game in games if game.state.cause == "the Horde's attack"]
    assert beaten and all("attack" in " ".join(game.log()[-6:]) for game in beaten)
