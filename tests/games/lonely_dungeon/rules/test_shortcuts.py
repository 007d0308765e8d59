from fractions import Fraction
from random import Random

import pytest

import cardcrawl as cc
from cardcrawl.games.lonely_dungeon.rules import shortcuts
from cardcrawl.games.lonely_dungeon.rules.shortcuts.life_rows import LifeRows
from cardcrawl.search.exact import BUDGET, Solver
from tests.search.plain_solver import plain_solver, random_position, random_shop

DUNGEON = cc.LonelyDungeon()


def agrees_along_a_random_game(state, rng):
    goal = rng.choice(["win", "score"])
    plain, solver = plain_solver(goal), Solver(state.rules, goal)
    while not state.is_over:
        assert solver.values(state) == (plain(state),), state
        if state.to_act == 0:
            assert max(plain(state.after(m)) for m in state.sensible_moves()) == plain(state)
        state = state.after(rng.choice(state.steps()))


@pytest.mark.parametrize("seed", range(30))
def test_shortcuts_agree_with_the_plain_definition(seed):
    rng = Random(seed)
    agrees_along_a_random_game(random_position(rng, 6, shop=seed % 2 == 0), rng)


@pytest.mark.parametrize("seed", range(6))
def test_shortcuts_agree_when_there_is_a_crystal_ball(seed):
    rng = Random(seed)
    agrees_along_a_random_game(random_position(rng, 6, joker=True), rng)


@pytest.mark.parametrize("seed", range(16))
def test_merged_hands_lose_no_way_of_paying(seed):
    state = random_shop(Random(seed), potions=5 + seed % 2)
    assert cc.solve(state, "score") == plain_solver("score")(state)


@pytest.mark.parametrize("seed", range(12))
def test_keys_and_sensible_moves_are_sound_without_the_endgame_solver(seed, monkeypatch):
    monkeypatch.setattr(shortcuts.endgame, "MAX_CARDS", 0)
    rng = Random(100 + seed)
    agrees_along_a_random_game(random_position(rng, 6, shop=seed % 2 == 0), rng)


def test_alike_positions_share_a_key():
    def key(table="7e 3c 2o", hand="4o"):
        return DUNGEON.position(table=table, hand=hand).key()

    assert key() == key(table="2o 7b 3c") == key(hand="1o 9o")
    assert key() not in (key(table="8e 3c 2o"), key(hand="1o"))
    assert key(table="10e") != key(table="10c")


def test_a_dearer_payment_is_not_sensible_but_a_different_one_is():
    state = DUNGEON.position(table="5c 12e 9o", hand="2o 3o 5o 8o")
    kept = {"fight 12e", "take 9o", "buy 5c with 5o", "buy 5c with 2o 3o"}
    assert set(state.sensible_moves()) == kept


def test_ten_bosses_match_the_sum_of_their_dice():
    # Without potions or cups the order cannot matter: a win is a total of rolls above a bound.
    state = cc.LonelyDungeon(die=6, life=999).position(
        life=65, deck="12e 12b 12o 11e 11b 11o 10e 10b 10o 9e"
    )
    totals = {0: 1}
    for _ in range(10):
        totals = {t: sum(totals.get(t - r, 0) for r in range(1, 7)) for t in range(61)}
    wins = sum(count for total, count in totals.items() if 108 - total < 65)
    assert cc.solve(state, "win") == Fraction(wins, 6**10)


def test_the_hardest_known_ten_cards_leave_room_in_the_budget():
    state = DUNGEON.position(deck="12o 11o 2c 3c 4c 5c 6c 7c 8c 9c", hand="1o 2o 3o 4o 5o 6o 7o")
    solver = Solver(DUNGEON, "score")
    assert 48 < solver.values(state)[0] <= 50
    assert solver.spent < BUDGET / 2


@pytest.mark.parametrize("seed", range(20))
def test_rows_of_life_act_as_lists_do(seed):
    rng = Random(seed)
    count, amount = rng.randint(1, 15), rng.randint(1, 12)
    lanes = LifeRows(count, largest=15)
    first, second = ([rng.choice([0, 15, rng.randrange(16)]) for _ in range(count)] for _ in "ab")

    def packed(numbers):
        return sum(number << lane * lanes.width for lane, number in enumerate(numbers))

    assert lanes.best(packed(first), packed(second)) == packed(map(max, first, second))
    healed = [first[min(lane + amount, count - 1)] for lane in range(count)]
    assert lanes.healed(packed(first), amount) == packed(healed)
    assert [lanes.at(packed(first), life) for life in range(1, count + 2)] == [*first, first[-1]]
