from dataclasses import dataclass, replace
from fractions import Fraction

import pytest

import cardcrawl as cc
from cardcrawl.search.exact import Solver
from tests.toy_games import HighCard, Nim, NimState, Reroll, RerollState

DUNGEON = cc.LonelyDungeon()
PUZZLE = DUNGEON.position(life=5, table="12e 3c 4o 2b", hand="1o", deck="9e 10c")


def test_the_rule_books_puzzle():
    assert cc.solve(PUZZLE, "win") == Fraction(1809, 4096)
    assert cc.solve(PUZZLE, "score") == Fraction(1583, 32)


def test_the_goal_defaults_to_the_games_own():
    assert cc.solve(PUZZLE) == Fraction(1583, 32)
    assert cc.solve(Nim(4)) == 1


@pytest.mark.parametrize(("rolls", "score"), [(1, "7/2"), (2, "17/4"), (3, "14/3")])
def test_rerolling_a_die_has_its_textbook_value(rolls, score):
    assert cc.solve(Reroll(rolls).start()) == Fraction(score)
    assert cc.solve(Reroll(rolls).start(), "win") == 1 - Fraction(5, 6) ** rolls


def test_a_finished_state_is_worth_its_result():
    end = Reroll(1).start().apply("roll 4")
    assert (cc.solve(end, "score"), cc.solve(end, "win")) == (4, 0)
    assert isinstance(cc.solve(end), Fraction)


def test_a_game_or_an_open_view_stands_for_its_state():
    assert cc.solve(cc.Game(PUZZLE, seed=1)) == cc.solve(PUZZLE.view(0)) == Fraction(1583, 32)


@pytest.mark.parametrize("stones", range(2, 11))
def test_the_value_is_that_of_the_seat_to_act(stones):
    second_to_act = Nim(stones).start().apply("take 1")
    wins = (stones - 1) % 3 != 0
    assert cc.solve(second_to_act) == wins
    assert cc.solve(second_to_act, seat=0) == (not wins)


def test_each_seat_plays_for_its_own_score():
    assert Solver(Nim(7), "score").values(Nim(7).start()) == (4, 3)


@dataclass(frozen=True)
class Gift(NimState):
    """Seat 0 scores nothing, and picks what seat 1 scores."""

    order: tuple[int, ...] = ()

    def moves(self):
        return [cc.Move("give", points) for points in self.order]

    def after(self, step):
        return replace(self, taken=(0, step.args[0]), turn=None)

    to_act = property(lambda self: self.turn)


@pytest.mark.parametrize("order", [(1, 5), (5, 1)])
def test_an_indifferent_seat_gives_the_others_least_whatever_the_order_of_moves(order):
    assert cc.solve(Gift(Nim(), (0, 0), 0, order), "score", seat=1) == 1


def test_a_state_with_nothing_to_do_is_reported():
    with pytest.raises(cc.CardcrawlError, match="nothing can happen"):
        cc.solve(Gift(Nim(), (0, 0), 0))


def test_hidden_hands_are_refused():
    state = cc.Game(HighCard(), seed=1).state
    for given in (HighCard().start(), state, state.view(0)):
        with pytest.raises(cc.CardcrawlError, match="hidden hands"):
            cc.solve(given)


def test_a_game_far_deeper_than_pythons_stack():
    assert cc.solve(Reroll(3000, faces=2), "win") == 1 - Fraction(1, 2) ** 3000


class Endless(RerollState):
    def after(self, step):
        return self


def test_a_tree_without_end_is_refused():
    with pytest.raises(cc.TooLarge, match="same state"):
        cc.solve(Endless(Reroll(), 1, 0, cc.CHANCE))


@pytest.mark.parametrize("state", [DUNGEON.start(), cc.Game(DUNGEON, seed=7).state])
def test_the_opening_is_refused_almost_without_work(state):
    solver = Solver(DUNGEON)
    with pytest.raises(cc.TooLarge, match="500,000 steps"):
        solver.values(state)
    assert solver.spent < 100


def test_the_budget_is_a_sharp_limit():
    solver = Solver(Reroll(20))
    (value,) = solver.values(Reroll(20).start())
    assert cc.solve(Reroll(20), budget=solver.spent) == value
    with pytest.raises(cc.TooLarge):
        cc.solve(Reroll(20), budget=solver.spent - 1)


def test_a_solver_remembers_and_survives_a_refusal():
    solver = Solver(DUNGEON, "win")
    assert solver.attempt(PUZZLE, budget=20) is None
    assert solver.values(PUZZLE) == (Fraction(1809, 4096),)
    spent = solver.spent
    assert solver.values(PUZZLE.apply("take 4o"), budget=1) == (Fraction(1809, 4096),)
    assert solver.spent == spent


def test_a_solver_refuses_other_rules():
    with pytest.raises(cc.CardcrawlError, match="die=6"):
        Solver(cc.LonelyDungeon(die=6)).values(PUZZLE)


@pytest.mark.parametrize(
    ("state", "options", "cause"),
    [
        (PUZZLE, {"goal": "wins"}, "Did you mean 'win'"),
        (PUZZLE, {"goal": 1}, "Unknown goal"),
        (PUZZLE, {"budget": 0}, "budget must be"),
        (PUZZLE, {"seat": 1}, "The seat must be"),
        ("12e 3c", {}, "Unknown game"),
        (12, {}, "Give a state"),
    ],
)
def test_bad_input_names_its_cause(state, options, cause):
    with pytest.raises(cc.CardcrawlError, match=cause):
        cc.solve(state, **options)
