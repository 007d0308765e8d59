from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import numpy as np
import pytest
from scipy import signal

import cardcrawl as cc
from cardcrawl.games.lonely_dungeon.rules.cards import DECK, MONSTERS

RULES = cc.LonelyDungeon()


def chances(die):
    return {outcome: Fraction(count, die.denominator()) for outcome, count in die.items()}


@pytest.mark.parametrize(
    ("die", "mean", "ceiling"), [(8, 108, 0.156767), (6, Fraction(386, 3), 0.0000390339)]
)
def test_the_rule_books_figures(die, mean, ceiling):
    odds = cc.LonelyDungeon(die=die).start().odds
    assert odds.damage_left().mean() == mean
    assert isinstance(odds.ceiling(), Fraction)
    assert float(odds.ceiling()) == pytest.approx(ceiling, rel=2e-6)


@pytest.mark.parametrize("die", [2, 8, 20])
def test_the_total_damage_agrees_with_scipys_convolution(die):
    expected = np.ones(1)
    for rank in [*range(1, 10)] * 2 + [10, 11, 12] * 4:
        one = np.bincount(np.maximum(0, rank - np.arange(1, die + 1))) / die
        expected = signal.convolve(expected, one, method="direct")
    found = chances(cc.LonelyDungeon(die=die).start().odds.damage_left())
    assert [float(found.get(n, 0)) for n in range(len(expected))] == pytest.approx(expected)


@pytest.mark.parametrize("life", [1, 5, 11, 20])
def test_damage_and_death_are_what_the_engine_does_on_each_roll(life):
    for monster in MONSTERS:
        state = RULES.position(life=life, table=f"{monster} J")
        ends = [state.apply(f"fight {monster}").apply(f"roll {n}") for n in range(1, 9)]
        assert state.odds.death(monster) == Fraction(sum(e.life == 0 for e in ends), 8)
    odds = RULES.position(life=life, table="5e").odds
    assert dict(odds.damage("5 of swords").items()) == {0: 4, 1: 1, 2: 1, 3: 1, 4: 1}


def test_the_damage_left_and_ceiling_of_a_puzzle_by_enumeration():
    odds = RULES.position(life=5, table="12e 3c 4o 2b", hand="1o", deck="9e 10c").odds
    totals = Counter(
        sum(max(0, rank - roll) for rank, roll in zip((12, 2, 9, 10), rolls, strict=True))
        for rolls in product(range(1, 9), repeat=4)
    )
    assert chances(odds.damage_left()) == {n: Fraction(c, 8**4) for n, c in totals.items()}
    assert odds.ceiling() == Fraction(sum(c for n, c in totals.items() if n < 5 + 3 + 10), 8**4)
    assert odds.damage_left(deck_only=True).mean() == Fraction(9, 2) + Fraction(11, 2)


def test_the_next_draw_respects_known_cards():
    def next_draw(**deck):
        odds = RULES.position(table="1e 2e 3e 4e", **deck).odds
        return {str(card): chance for card, chance in chances(odds.next_draw()).items()}

    assert next_draw(deck="J J 7o", bottom="9c") == {"J": Fraction(2, 3), "7o": Fraction(1, 3)}
    assert next_draw(top="5o 6o", deck="J 7o") == {"5o": 1}
    assert next_draw(bottom="9c 8c") == {"9c": 1}
    with pytest.raises(cc.CardcrawlError, match="deck is empty"):
        next_draw()


def test_a_monster_counts_until_it_is_beaten_even_in_the_crystal_ball():
    fighting = RULES.position(table="10o 9e").apply("fight 10o")
    assert fighting.odds.damage_left().mean() == 10
    assert fighting.apply("roll 8").odds.damage_left().mean() == Fraction(9, 2)
    gazing = RULES.position(life=1, table="J 1e 1b 1o", top="9e 2c").apply("gaze").odds
    assert gazing.damage_left().mean() == Fraction(9, 2)
    assert gazing.damage_left(deck_only=True).mean() == 0
    assert gazing.ceiling() == Fraction(2, 8)


def test_the_ceiling_of_a_finished_game_is_its_result():
    fight = RULES.position(life=1, table="5e 9c").apply("fight 5e")
    assert [fight.apply(roll).odds.ceiling() for roll in ("roll 1", "roll 8")] == [0, 1]


def test_best_play_never_beats_the_ceiling():
    rng = Random(0)
    for _ in range(25):
        cards = ["9e", *(c.text for c in rng.sample([c for c in DECK if c.text != "9e"], 4))]
        state = RULES.position(life=rng.randint(1, 12), table=" ".join(cards[:4]), deck=cards[4])
        assert cc.solve(state, "win") <= state.odds.ceiling()


@pytest.mark.parametrize(
    ("card", "cause"),
    [("3c", "3 of cups is not a monster"), ("13e", "not a card"), ("1e 2e", "one"), (7, "one")],
)
def test_what_is_not_one_monster_is_refused(card, cause):
    with pytest.raises(cc.CardcrawlError, match=cause):
        RULES.start().odds.death(card)
