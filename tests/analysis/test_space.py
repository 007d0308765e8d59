"""Spaces, against figures worked out by hand and by SciPy."""

import itertools
import random
from fractions import Fraction as F

import icepool
import numpy as np
import pytest
from scipy import stats

import cardcrawl as cc
from cardcrawl import course, kit
from cardcrawl.analysis.space import Space

DICE = cc.space(itertools.product(range(1, 7), repeat=2))


def sampled(results):
    return cc.space(results, simulated=True)


@pytest.mark.parametrize("two_dice", [DICE.of(sum), cc.space(2 @ icepool.d6)])
def test_chance_mean_and_variance_of_two_dice(two_dice):
    assert two_dice.chance(7) == two_dice[7] == F(1, 6) and two_dice[13] == 0
    assert two_dice.chance({2, 12}) == F(1, 18) and two_dice.chance(range(10, 99)) == F(1, 6)
    assert (two_dice.mean(), two_dice.variance()) == (7, F(35, 6))
    assert [*two_dice] == [*range(2, 13)] and sum(two_dice.values()) == 1


def test_given_is_bayes_rule():
    tests = cc.space({("ill", "+"): 9, ("ill", "-"): 1, ("well", "+"): 99, ("well", "-"): 891})
    assert tests.given(lambda it: it[1] == "+").of(lambda it: it[0])["ill"] == F(1, 12)


def test_a_joint_distribution_has_named_parts():
    joint = DICE.of(max, low=min)
    assert joint[6, 1] == F(2, 36) and joint.chance((3, 3)) == F(1, 36)
    assert joint.of("max")[6] == F(11, 36) and joint.mean("low") == F(91, 36)


def test_cards_have_attributes_and_answer_to_their_text():
    deck = cc.space(kit.french.DECK)
    assert deck.chance("AS") == F(1, 52) and deck.of("suit").chance("hearts") == F(1, 4)
    assert deck.mean("rank") == 7


def test_weights_are_exact_whatever_their_type():
    assert dict(cc.space({"a": 0.1, "b": F(1, 5), "c": np.float32(0.7), "d": 0})) == {
        "a": F(1, 10),
        "b": F(1, 5),
        "c": F(7, 10),
    }
    assert cc.space("aab")["a"] == F(2, 3) and cc.space(np.arange(4)).mean() == F(3, 2)


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: cc.space([]), "needs an outcome"),
        (lambda: cc.space(6), "takes outcomes"),
        (lambda: cc.space({"a": -1}), "weight of 'a'"),
        (lambda: cc.space({"a": float("nan")}), "weight of 'a'"),
        (lambda: cc.space({"a": "1"}), "weight of 'a'"),
        (lambda: cc.space(itertools.count()), "at most 1,000,000"),
        (lambda: cc.space([{}]), "cannot be an outcome"),
        (lambda: DICE.given(lambda it: sum(it) > 12), "never holds"),
        (lambda: sampled([1, 2]).given(3), "held in none of the 2 games"),
        (lambda: DICE.mean(), "needs numbers"),
        (lambda: DICE.of(), "needs the name"),
        (lambda: DICE.of(3), "name or a function"),
        (lambda: DICE.of("count"), "is a method"),
        (lambda: DICE.chance(3 < 4), "just True"),
        (lambda: cc.space(kit.french.DECK).of("rnak"), "Did you mean 'rank'"),
        (lambda: DICE.of(max, min).chance("max"), "not True or False"),
    ],
)
def test_bad_questions_name_their_cause(ask, cause):
    with pytest.raises(cc.CardcrawlError, match=cause):
        ask()


def test_simulated_answers_carry_intervals_and_are_no_fractions():
    rolls = [n * n % 7 for n in range(50)]
    found = sampled(rolls)
    share = found.chance(0)
    assert share[1:3] == pytest.approx(stats.binomtest(8, 50).proportion_ci(method="wilson"))
    interval = stats.ttest_1samp(rolls, 0).confidence_interval()
    assert found.mean()[1:3] == pytest.approx(interval, rel=1e-4)
    assert found.variance().value == pytest.approx(np.var(rolls, ddof=1))
    assert share != F(8, 50) and repr(share) == "16.0% (8.3% to 28.5%)"
    assert found.given({0, 1}).games == 8 + 14 and "50 simulated games" in repr(found)


def test_a_column_of_simulated_games_is_never_called_exact():
    scores = cc.simulate("lonely-dungeon", lambda view, rng: view.moves()[0], 9)["score"]
    assert cc.space(scores).games == 9 and [*cc.space(scores)] == sorted(set(scores))
    ends = cc.futures(cc.LonelyDungeon().position(life=1, table="5e"), "random").of("ending")
    assert "death    1/2 (50%)" in repr(ends)


def test_simulated_intervals_cover_the_truth_about_95_times_in_100():
    rng, truth = random.Random(0), DICE.of(max)
    questions = [lambda it: it.chance(6), Space.mean, Space.variance]
    trials = [
        sampled(max(rng.randint(1, 6), rng.randint(1, 6)) for _ in range(200)) for _ in range(1000)
    ]
    for ask in questions:  # three standard errors of 1,000 trials are 2.1 points
        assert 925 <= sum(ask(it).low <= ask(truth) <= ask(it).high for it in trials) <= 975


def test_it_shows_as_a_short_table_in_which_text_stays_text():
    assert "<script>" not in cc.space(["<script>", "b"])._repr_html_()
    lines = repr(cc.space(range(100))).splitlines()
    assert len(lines) == 26 and lines[-1].split() == ["76", "others", "19/25", "(76%)"]
    assert DICE.of(max).frame.row(5) == (6, pytest.approx(11 / 36))
    assert sampled("ab").frame.columns == ["outcome", "probability", "low", "high"]


def test_charts_take_it():
    chart = cc.plot({"exact": DICE.of(max), "rolled": sampled([1, 6, 6])})
    assert "161/36" in chart.title.subtitle[0] and "3 games" in chart.title.subtitle[1]
    assert chart.title.text.startswith("Max:")
    assert "95%" in course.bars(sampled("aab"), "Letters").title.subtitle
