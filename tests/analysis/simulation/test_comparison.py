import pytest
from scipy import stats

import cardcrawl as cc
from tests.toy_games import Nim, Reroll


def keeps(view, rng):
    return "keep"


def wants_six(view, rng):
    return "keep" if view.face == 6 else "reroll"


def perfect(view, rng):
    return f"take {view.stones % 3 or 1}"


def timid(view, rng):
    return "take 1"


def test_each_bot_plays_the_games_that_simulate_would():
    result = cc.compare(Reroll(), {"a": keeps, "b": "random"}, games=50, seed=3)
    for name, bot in (("a", keeps), ("b", "random")):
        alone = cc.simulate(Reroll(), bot, games=50, seed=3)
        assert result.games.filter(bot=name).drop("bot").equals(alone.drop("bot"))


def test_the_figures_agree_with_scipy_and_cover_the_exact_values():
    result = cc.compare(Reroll(), [keeps, wants_six], games=1500)
    first, second = result.games.partition_by("bot")
    row, gap = result.frame.row(1, named=True), result.differences.row(0, named=True)
    wilson = stats.binomtest(second["won"].sum(), 1500).proportion_ci(method="wilson")
    paired = stats.ttest_rel(second["score"], first["score"]).confidence_interval()
    assert (row["bot"], gap["bot"], gap["baseline"]) == ("wants_six", "wants_six", "keeps")
    assert (row["win_low"], row["win_high"]) == pytest.approx(wilson)
    assert (gap["score_low"], gap["score_high"]) == pytest.approx(paired)
    assert row["mean_score"] == pytest.approx(second["score"].mean())
    assert gap["win_low"] < 1 - (5 / 6) ** 3 - 1 / 6 < gap["win_high"]


def test_no_wins_at_all_still_leave_room_for_doubt():
    result = cc.compare(Reroll(), [keeps, wants_six], games=100, max_moves=0)
    assert result.frame["win_rate"].to_list() == [0, 0]
    assert result.frame["win_high"].min() > 0.03
    assert result.differences["win_low"][0] < -0.02 and result.differences["win_high"][0] > 0.02
    assert result.frame["truncated"].to_list() == [100, 100] and "Cut off" in repr(result)


def test_with_several_seats_each_bot_meets_the_same_opponents_in_every_seat():
    result = cc.compare(Nim(7), [timid, perfect], games=5)
    assert result.games["seat"].to_list() == [0, 1, 0, 1, 0] * 2
    # Against timid, timid takes the seventh stone only from seat 0; perfect always does.
    assert result.frame["win_rate"].to_list() == [3 / 5, 1]
    assert "against timid" in repr(result)
    harder = cc.compare(Nim(7), [timid, perfect], games=4, opponents=perfect)
    assert harder.frame["win_rate"].to_list() == [0, 1 / 2]


def test_a_rotated_game_replays():
    result = cc.compare(Nim(9), ["random", perfect], games=10, opponents=[timid])
    for row in result.games.filter(bot="random").iter_rows(named=True):
        seats = [timid, "random"] if row["seat"] else ["random", timid]
        assert cc.Game(Nim(9), row["seed"], seats).state.scores[row["seat"]] == row["score"]


def test_it_shows_as_a_chart_with_the_figures_as_text():
    result = cc.compare(Nim(7), [timid, perfect], games=1)
    shown = result._repr_mimebundle_()
    assert "image/png" in shown
    assert "perfect − timid" in shown["text/plain"] and "no interval" in shown["text/plain"]


@pytest.mark.parametrize(
    ("bots", "options", "cause"),
    [
        ("random", {}, "two or more"),
        (["random"], {}, "two or more"),
        (["random", "random"], {}, "listed twice"),
        (["random", keeps], {"opponents": "random"}, "one seat"),
        (dict.fromkeys(range(33), keeps), {}, "at most 32"),
    ],
)
def test_bad_arguments_are_named(bots, options, cause):
    with pytest.raises(cc.CardcrawlError, match=cause):
        cc.compare(Reroll(), bots, **options)
