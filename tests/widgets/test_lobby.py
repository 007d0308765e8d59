"""The lobby, and what its four tables have in common."""

from html import unescape
from random import Random
from statistics import median

import pytest

import cardcrawl as cc
from cardcrawl.art.scene import Stage
from cardcrawl.core.catalogue import BUILT_IN
from cardcrawl.widgets import markup


def test_the_lobby_keeps_a_game_that_you_leave(drive):
    lobby = drive(seed=7)
    first = lobby.table.game
    while first.moves():
        first.play(first.moves()[0])
    lobby.press("Play Dungeon Dealer")
    assert lobby.table.game.rules == cc.DungeonDealer()
    lobby.press("Play The Lonely Dungeon")
    assert lobby.table.game is first


def test_a_fifth_game_gets_a_poster_for_nothing(drive, monkeypatch):
    class Fifth(cc.Rules):
        blurb = "Less <than> four."

        def start(self):
            return cc.LonelyDungeon().start()

    monkeypatch.setitem(BUILT_IN, "fifth", Fifth)
    lobby = drive(seed=7)
    assert "Play Fifth" in lobby.buttons and "Less &lt;than&gt; four." in lobby.text
    assert lobby.text.count("<img") == lobby.text.count("--cc-tint: #") == 5


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_poster_tells_the_truth_about_length_and_players(name):
    rules, (low, high) = BUILT_IN[name](), BUILT_IN[name].poster.moves
    games = [cc.Game(rules, seed, ["greedy"] * rules.players) for seed in range(21)]
    assert low <= median(sum(it.before.to_act == 0 for it in g.history) for g in games) <= high
    if rules.poster.audience == "Solo":
        assert rules.players == 1 and "players" not in rules.options
    else:
        fewest, most = map(int, rules.poster.audience.split()[0].split("–"))
        assert [type(rules)(players=n).players for n in (fewest, most)] == [fewest, most]
        for beyond in fewest - 1, most + 1:
            with pytest.raises(cc.CardcrawlError):
                type(rules)(players=beyond)


@pytest.mark.parametrize("name", BUILT_IN)
def test_no_key_has_two_meanings(name):
    rules, rng = BUILT_IN[name](), Random(0)
    history = cc.Game(rules, 24, ["greedy"] * rules.players).history
    turns = [it.before for it in history if it.before.to_act == 0]
    stage = Stage(live=True, commands=frozenset(["again", "review", "referee"]))
    for state in [*rng.sample(turns, min(40, len(turns))), history[-1].after]:
        keys = [spot.key for spot in rules.scene(state.view(0), stage).spots if spot.key]
        assert len(keys) == len(set(keys)) and not set(keys) & set("urhs")


def test_escape_closes_an_open_card(drive):
    table = drive("tesselate-crypt", seed=24)
    table.keys("i")
    assert "[C] Close the card" in table.buttons
    table.keys("Escape")
    assert "[M] Mulligan" in table.buttons


def test_one_enter_too_many_does_not_throw_away_a_finished_game(drive):
    table = drive(cc.LonelyDungeon().position(life=1, table="12e", deck=""), seed=1)
    game = table.table.game
    table.keys("ArrowRight", "Enter", "Enter")
    assert game.state.is_over and table.table.game is game


def test_a_log_entry_sets_its_move_apart_from_what_followed():
    move, sequel = markup.log(["You <fight>. You roll 3. You die."]).split("cc-sequel")
    assert "<fight>" not in move and "You <fight>." in unescape(move)
    assert "You roll 3. You die." in sequel
