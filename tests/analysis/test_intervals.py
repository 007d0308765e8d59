import polars as pl
import pytest
from scipy import stats

from cardcrawl.analysis import intervals


@pytest.mark.parametrize(("hits", "trials"), [(0, 1), (0, 500), (3, 10), (120, 1000), (9, 9)])
def test_a_proportion_has_wilsons_interval(hits, trials):
    expected = stats.binomtest(hits, trials).proportion_ci(method="wilson")
    assert intervals.proportion(hits, trials)[:3] == pytest.approx((hits / trials, *expected))


@pytest.mark.parametrize("count", [2, 3, 6, 7, 30, 5000])
def test_a_mean_has_students_interval(count):
    samples = [n * n % 17 for n in range(count)]
    expected = stats.ttest_1samp(samples, 0).confidence_interval()
    assert intervals.mean(pl.Series(samples))[1:3] == pytest.approx(expected, abs=2e-3)


def test_one_sample_has_no_interval():
    assert intervals.mean(pl.Series([4])).text() == "4.0 (no interval)"


@pytest.mark.parametrize(("up", "down"), [(0, 0), (0.02, 0), (0.05, 0.01), (0.2, 0.3)])
def test_a_paired_difference_covers_the_truth_even_when_wins_are_rare(up, down):
    pairs, cases = 60, [(g, lost) for g in range(61) for lost in range(61 - g)]
    covering = [
        (gained, lost, pairs - gained - lost)
        for gained, lost in cases
        if (gap := intervals.paired_proportions(gained, lost, pairs)).low < up - down < gap.high
    ]
    assert stats.multinomial.pmf(covering, pairs, [up, down, 1 - up - down]).sum() > 0.94


def test_a_narrow_interval_gets_the_decimals_to_show_it():
    assert intervals.Value(0.12034, 0.1197, 0.12098).text(percent=True) == (
        "12.03% (11.97% to 12.10%)"
    )
