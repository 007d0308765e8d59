"""The bots, and the coach's estimates."""

import subprocess
import sys
from random import Random

import numpy as np
import pytest

import cardcrawl as cc
from cardcrawl.games.tower_of_aces import training
from cardcrawl.games.tower_of_aces.bots.estimates import features, trained
from tests.games.tower_of_aces.helpers import RULES, all_but, at, facing, play, walk

BRACING = play(facing("10S", items="QH", life=6), "enter a1")
PLAIN_CASES = [
    (facing("AS", items="JH"), "jack a1"),
    (at(rooms={"a1": "4S", "d1": "KS"}), "enter a1"),
    (at(rooms={"a1": "9S", "d1": "10S"}, life=12), "enter a1"),
    (at(rooms={"a1": "KC", "d1": "KS"}, items="QH", life=12), "use QH"),
    (BRACING, "use QH"),
    (play(facing("10S", items="8D", life=6), "enter a1"), "use 8D"),
    (play(facing("9S", items="7S", life=6), "charge a1"), "use 7S on 9S"),
]


@pytest.mark.parametrize("bot", ["greedy", "expert"])
@pytest.mark.parametrize(("state", "move"), PLAIN_CASES)
def test_bots_see_the_obvious(bot, state, move):
    assert RULES.bots[bot](state.view(0), Random(0)) == move


@pytest.mark.parametrize(("state", "move"), PLAIN_CASES)
def test_advice_sees_the_obvious(state, move):
    assert cc.advise(state, effort=0.3)["move"][0] == move


@pytest.mark.parametrize("bot", ["greedy", "expert"])
def test_bots_have_a_legal_move_wherever_random_play_leads(bot):
    rules = cc.TowerOfAces(extra_life=300)
    for seed in range(4):
        for state, _, _ in walk(rules.start(), seed):
            if state.to_act == 0:
                assert rules.bots[bot](state.view(0), Random(0)) in state.moves()


@pytest.mark.parametrize("bot", ["greedy", "expert"])
def test_bots_finish_when_only_a_fight_can_win(bot):
    """With 22 items there is no deck, so the last Ace can never be drawn."""
    hoard = ["AS", "AH", "AD", "KS", "KH", "KD", "KC"]
    hoard += [f"{n}{suit}" for n in (2, 3, 4, 5, 6, 8, 9, 10) for suit in "SC"][:15]
    assert cc.Game(at(items=hoard, start_roll=6, life=300), 0, [bot]).state.is_over


def test_the_expert_is_strong():
    """Its rate is far above this bar, which guards against breakage. benchmarks/ measures it."""
    assert cc.simulate(RULES, "expert", games=60, workers=1)["won"].mean() >= 0.27


def test_estimates_rise_with_life_jacks_and_aces():
    def chance(**keywords):
        return RULES.estimator("win")(RULES.position(roll=3, **keywords))[0]

    assert 0 < chance(life=3) < chance(life=13) < chance(life=40) < 1
    assert chance() < chance(items="JS") < chance(items="AS JS") < chance(items="AS AH JS")


def test_features_fit_every_state():
    laden = at(items=all_but("", 22), life=9999)
    sizes = {len(features(state)) for _, _, state in walk(laden, 0, most=1500)}
    assert sizes == {len(trained()[0])}


def test_estimates_are_never_called_exact():
    advice = cc.advise(at(), effort=0.1)
    assert not advice["exact"].any() and advice["low"].is_null().all()


def test_advice_follows_the_expert_so_review_finds_no_fault_with_it():
    game = cc.Game(RULES, 0, ["expert"])
    choices = [record for record in game.history if record.before.to_act == 0]
    for before, move, _ in choices[:20]:
        assert cc.advise(before, effort=0.02)["move"][0] == move
    assert cc.review(game, effort=0.05).mistakes == 0


def test_advice_in_a_last_fight_is_exact():
    state = facing("AC", life=3, items="AS AH AD 10S 9S 8S 7S 6S 4S 2H", club_turns=1)
    state = play(state, "charge a1, draw KH, use 10S, use 9S, use 8S, use 7S, use 6S, use 4S")
    advice = cc.advise(state)
    assert advice["exact"].all() and advice.filter(move="attack AC")["value"][0] == 1


def test_tree_and_review():
    assert set(cc.tree(BRACING, depth=1).frame.filter(parent=0)["label"]) == {"take", "use QH"}
    game = cc.Game(facing("10S", life=9), cc.MANUAL)
    game.play("charge a1")
    review = cc.review(game, effort=0.2)
    assert review.worst["played"][0] == "charge a1" and review.result == 0


def test_returns_mix_later_guesses_and_stop_at_stray_moves():
    """A network of zeros guesses 1/2 everywhere. The game is won, after a stray first move."""
    seen = training.Experience(
        np.zeros((4, 1), np.uint8),
        np.array([3, 3, 3, 4.0]),
        np.array([0, 0.8, 0.8, 0]),
        np.array([False, False, False, True]),
    )
    _, returns = training.lessons([np.zeros((1, 2)), np.zeros(2)], seen)
    assert returns == pytest.approx(np.array([[0.2 * 0.5 + 0.8] * 2, [1, 1]]))


def test_training_writes_weights_of_the_shipped_shape(tmp_path):
    training.main([str(tmp_path), "--rounds", "1", "--games", "1"])
    with np.load(tmp_path / "weights.npz") as file:
        assert [file[name].shape for name in file.files] == [it.shape for it in trained()]


def test_training_refuses_no_rounds(tmp_path, capsys):
    with pytest.raises(SystemExit):
        training.main([str(tmp_path), "--rounds", "0"])
    assert "at least 1" in capsys.readouterr().err


def test_play_loads_no_heavy_library():
    code = (
        "import sys, cardcrawl as cc; cc.Game(cc.TowerOfAces(), 1, ['expert'])._repr_svg_();"
        "sys.exit(bool({'numpy', 'icepool'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_last_ace_that_waits_for_a_jack_is_not_underrated():
    state = RULES.position(life=3, items="AS AH AD JS", rooms={"a1": "AC"}, roll=1)
    values = dict(cc.advise(state, "win").select("move", "value").rows())
    assert (
        values["jack a1"] == 1 and values["peek d1"] >= 43 / 47 - 1e-9
    )  # unless Sixpenze is there
