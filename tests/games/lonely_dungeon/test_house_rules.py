"""Each rule method, overridden, is followed everywhere. The values are worked out by hand."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

import numpy as np
import pytest

import cardcrawl as cc
from cardcrawl.art.scene import Explain
from cardcrawl.kit import Event
from tests.games.lonely_dungeon.helpers import scene_of, words
from tests.search.plain_solver import plain_solver


class Lucky(cc.LonelyDungeon):
    def damage(self, card, roll):
        return -2 if roll == 8 else super().damage(card, roll)


class Strong(cc.LonelyDungeon):
    def healing(self, card):
        return 2 * card.rank


class Cheap(cc.LonelyDungeon):
    def price(self, card):
        return (card.rank + 1) // 2


HOUSES = [Lucky, Strong, Cheap]


def played(state, *steps):
    game = cc.Game(state, seed=cc.MANUAL)
    for step in steps:
        game.play(step)
    return game


def shown(state, **stage):
    return set(words(scene_of(state, **stage).shapes()))


def greedy(state):
    return state.rules.bots["greedy"](state.view(0), Random(0))


@pytest.mark.parametrize(
    ("life", "roll", "left", "told", "on_the_die"),
    [
        (5, 8, 7, "heal 2", {"against 9", "Healed 2"}),
        (19, 8, 20, "heal 1", {"Healed 1"}),
        (20, 8, 20, "lose nothing", {"against 9", "Unhurt"}),
        (5, 7, 3, "lose 2", {"9 − 7 = 2", "Lost 2 life"}),
    ],
)
def test_damage_below_zero_heals_up_to_the_cap(life, roll, left, told, on_the_die):
    game = played(Lucky().position(life=life, table="9e 10b"), "fight 9e", f"roll {roll}")
    before, step, after = game.history[-1]
    assert game.log()[-1] == f"You roll {roll} and {told}: life {left}."
    assert on_the_die <= shown(after, recent=(Event(before.view(0), step, after.view(0)),))


def test_a_cup_boss_heals_after_a_roll_that_heals():
    game = played(Lucky().position(life=10, table="10c 1e"), "fight 10c", "roll 8")
    assert game.log()[-1] == "You roll 8 and heal 2, then heal 8: life 20."


def test_odds_follow_damage():
    usual = cc.LonelyDungeon().position(life=1, table="9e 10b").odds
    assert (usual.death("9e"), usual.damage_left().mean(), usual.ceiling()) == (1, 10, 0)
    odds = Lucky().position(life=1, table="9e 10b").odds
    assert dict(odds.damage("9e").items()) == dict.fromkeys([-2, 2, 3, 4, 5, 6, 7, 8], 1)
    assert odds.death("9e") == Fraction(7, 8)
    assert odds.damage_left().mean() == Fraction(33 + 40, 8)
    assert odds.ceiling() == Fraction(2, 64)  # two 8s, or a 7 against the 9 and then an 8


def test_solve_and_trees_follow_damage():
    # Against the 9, rolls of 5 to 7 leave too little for any but an 8; an 8 leaves 7 life,
    # which lives through five rolls against the 10.
    puzzle = Lucky().position(life=5, table="9e 10b")
    assert cc.solve(puzzle, "win") == Fraction(3 + 5, 64)
    assert cc.tree(puzzle, goal="win").frame["value"][0] == (3 + 5) / 64


@pytest.mark.parametrize(
    ("rule", "life", "effect"),
    [
        (lambda roll: 7 - roll, 5, "+1 to −6 life"),
        (lambda roll: 7 - roll, 20, "lose 0 to 6"),
        (lambda roll: roll, 20, "lose 1 to 8"),
        (lambda roll: 3, 20, "lose 3"),
        (lambda roll: -roll, 15, "heal 1 to 5"),
        (lambda roll: -2, 15, "heal 2"),
        (lambda roll: -2, 20, "lose nothing"),
    ],
)
def test_captions_and_labels_follow_damage(rule, life, effect):
    class House(cc.LonelyDungeon):
        def damage(self, card, roll):
            return rule(roll)

    state = House().position(life=life, table="9e")
    assert effect in shown(state) and "minus roll" not in shown(state)
    assert f": {effect}" in state.rules.narrator.label(state.view(0), state.moves()[0])


def test_greedy_fights_the_monster_that_the_house_makes_weakest():
    class UpsideDown(cc.LonelyDungeon):
        def damage(self, card, roll):
            return max(0, 13 - card.rank - roll)

    assert greedy(cc.LonelyDungeon().position(table="5e 2b 12e")) == "fight 2b"
    assert greedy(UpsideDown().position(table="5e 2b 12e")) == "fight 12e"


def test_potions_and_cup_bosses_follow_healing():
    state = Strong().position(life=5, table="3c 10c 1e", hand="3o")
    assert {"heal 6", "Buy for 3", "Fight, heal 20"} <= shown(state)
    assert played(state, "buy 3c with 3o").log()[-1].endswith("heal 6: life 11.")
    assert played(state, "fight 10c", "roll 6").state.life == 20


def test_odds_solve_and_greedy_follow_healing():
    state = Strong().position(life=1, table="3c 12e", hand="3o")  # 7 life needs a 6, 7 or 8
    assert state.odds.ceiling() == cc.solve(state, "win") == Fraction(3, 8)
    for rules, move in (cc.LonelyDungeon(), "buy 3c with 3o"), (Strong(), "fight 1e"):
        assert greedy(rules.position(life=16, table="3c 1e", hand="3o")) == move


def test_moves_and_refusals_follow_price():
    cards = {"life": 1, "table": "4c 5c 12e", "hand": "1o 2o 5o"}
    assert "buy 4c with 2o" not in cc.LonelyDungeon().position(**cards).moves()
    state = Cheap().position(**cards)
    assert {move for move in state.moves() if move.verb == "buy"} == {
        *("buy 4c with 2o", "buy 4c with 5o", "buy 5c with 5o"),
        *("buy 4c 5c with 5o", "buy 5c with 1o 2o"),
    }
    assert state.apply("buy 4c 5c with 5o").life == 10
    with pytest.raises(cc.IllegalMove, match="5 of cups is 3, and you offer only 2"):
        state.apply("buy 5c with 2o")


def test_the_table_and_solve_follow_price():
    state = Cheap().position(life=1, table="9c 7c 12e", hand="4o")
    assert {"Buy for 5", "you need 1 more", "Buy for 4", "you can pay"} <= shown(state)
    assert "Price 4 · you offer 4" in shown(state, picked=frozenset(["7c", "4o"]))
    spot = next(spot for spot in scene_of(state).spots if spot.key == "1")
    assert spot.action == Explain("That potion costs 5, and your coins add up to 4.")
    assert cc.solve(state, "win") == Fraction(4, 8)  # 8 life needs a 5 or more


def test_being_trapped_and_a_snapshots_check_follow_price():
    cards = {"table": "6c 7c 8c 9c", "hand": "3o", "deck": "1e"}
    assert cc.LonelyDungeon().position(**cards).ending == "trapped"
    state = Cheap().position(**cards)
    assert state.moves() == ("buy 6c with 3o",)
    assert Cheap().restore(state.snapshot()) == state
    with pytest.raises(cc.CardcrawlError, match="not one that the rules can reach"):
        cc.LonelyDungeon().restore(state.snapshot())


@pytest.mark.parametrize("house", HOUSES)
def test_solve_is_the_plain_definition_and_within_the_ceiling(house):
    for life in 1, 6, 19:
        state = house().position(life=life, table="12e 5c 4o 11b", hand="1o", deck="10c")
        assert cc.solve(state, "win") == plain_solver("win")(state) <= state.odds.ceiling()


@pytest.mark.parametrize("house", HOUSES)
def test_a_seed_keeps_its_luck_and_a_save_its_rules(house):
    usual, game = (cc.Game(rules(), 3, ["greedy"]) for rules in (cc.LonelyDungeon, house))
    for verb in "draw", "roll":
        one, other = ([r.step for r in it.history if r.step.verb == verb] for it in (usual, game))
        assert one[: len(other)] == other[: len(one)] != []
    assert cc.load(game.code(), games=[house]).history == game.history
    actions = set(house().encoding().actions)
    assert all(actions.issuperset(record.before.moves()) for record in game.history)


@pytest.mark.filterwarnings("ignore:The experts were trained")
@pytest.mark.parametrize("house", HOUSES)
def test_the_kernel_and_networks_step_aside_and_the_expert_still_plays(house):
    rules = house()
    assert rules.estimator("win") is None and rules.kernel([rules.bots["greedy"]]) is None
    for seed, score in cc.simulate(rules, "greedy", games=5).select("seed", "score").rows():
        assert cc.Game(rules, seed, ["greedy"]).state.scores == (score,)
    state = rules.position(life=2, table="12e 9c", hand="9o")
    assert cc.Game(state, 0, ["expert"]).history[0].step == "buy 9c with 9o"


def test_a_house_rule_may_have_an_option_and_use_numpy():
    @dataclass(frozen=True)
    class Armoured(cc.LonelyDungeon):
        armour: int = 1

        def damage(self, card, roll):
            return np.maximum(0, card.rank - roll - self.armour)

    for armour, life in (1, 13), (3, 15):
        state = Armoured(armour=armour).position(table="9e 1b").apply("fight 9e").apply("roll 1")
        assert state.life == life and type(state.life) is int


@pytest.mark.parametrize(
    ("method", "answer"),
    [("damage", None), ("damage", 1.5), ("damage", True), ("healing", -1), ("price", 0)],
)
def test_a_rule_that_returns_nonsense_is_named(method, answer):
    house = type("House", (cc.LonelyDungeon,), {method: lambda *_: answer})
    with pytest.raises(cc.CardcrawlError, match=rf"{method}\(1\w.*whole number.*not {answer}"):
        played(
            house().position(table="3c 9e 1b", hand="3o"), "buy 3c with 3o", "fight 9e", "roll 1"
        )
