"""Exact odds, against counting and against the game's own tree."""

from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest
from scipy.stats import nhypergeom

import cardcrawl as cc
from cardcrawl.games.tesselate_crypt.rules.rooms import FACES, SPACES
from tests.games.tesselate_crypt.positions import BONES, KEY, MOAN, crypt, play
from tests.magic.duel import LAND

START = cc.TesselateCrypt().start().odds


def shares(die):
    return {outcome: die.probability(outcome) for outcome in die.outcomes()}


def test_the_rule_books_figures():
    assert [str(START.challenge(n)) for n in (13, 16, 18)] == ["9/25", "3/20", "3/50"]
    assert [str(START.challenge(n, pitched=1)) for n in (13, 16, 18)] == ["39/50", "23/40", "17/40"]


@pytest.mark.parametrize("pitched", range(3))
def test_challenges_against_every_roll(pitched):
    totals = Counter(map(sum, product(range(1, 11), repeat=2 + pitched)))
    for target in range(45):
        wins = sum(n for total, n in totals.items() if total + 2 >= target)
        assert START.challenge(target, cited=2, pitched=pitched) == Fraction(
            wins, 10 ** (2 + pitched)
        )


def test_a_challenge_under_way_counts_what_is_done():
    state = play(crypt([LAND, LAND]), "challenge BOD", "cite Prism Field")
    assert state.odds.challenge() == Fraction(45, 100)
    assert play(state, "done", "roll 5").odds.challenge() == Fraction(4, 10)


def test_a_spawn_is_negative_hypergeometric():
    spawn = START.spawn()
    assert spawn.mean() == Fraction(60, 41)
    for tokens in range(12):
        assert float(spawn.probability(tokens)) == pytest.approx(nhypergeom.pmf(tokens, 100, 60, 1))
    assert shares(crypt(horde_top=[BONES, MOAN]).odds.spawn()) == {1: 1}


def test_the_search_against_every_deal():
    rooms = dict(zip(SPACES[:10], map(str, FACES), strict=False))
    state = crypt(rooms=rooms, beaten=SPACES[1:9])  # three face down, and one open but unbeaten
    deals = list(product(permutations("A.."), permutations("K...")))
    turned = Counter(max(ace.index("A") + 1, key.index("K")) for ace, key in deals)
    assert shares(state.odds.search()) == {
        n: Fraction(ways, len(deals)) for n, ways in turned.items()
    }
    assert START.search().mean() == sum(Fraction(n * (2 * n - 1), 144) for n in range(1, 13))
    assert START.key().mean() == START.ace().mean() == Fraction(13, 2)
    assert shares(crypt(rooms=rooms, beaten=SPACES[1:9], loot=[KEY]).odds.key()) == {0: 1}


def test_solving_a_last_stand_finds_the_best_split_between_two_tries():
    rooms = dict(zip(SPACES, [*map(str, FACES), "AS"], strict=True))
    state = crypt([MOAN], rooms=rooms, beaten=SPACES[:-1], here="c4", library=[])
    cite, pitch = Fraction(21, 100), Fraction(23, 40)
    assert cc.solve(state) == cite + (1 - cite) * pitch


@pytest.mark.parametrize(
    "given", [{"target": -1}, {"target": 13, "cited": "2"}, {"target": 13, "pitched": 101}, {}]
)
def test_bad_arguments(given):
    with pytest.raises(cc.CardcrawlError):
        START.challenge(**given)
