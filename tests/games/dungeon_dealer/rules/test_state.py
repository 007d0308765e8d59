"""States that are subclassed or wrapped, and the cards that they hold."""

import random
from dataclasses import dataclass

import pytest

import cardcrawl as cc
from cardcrawl.kit import Outcome
from cardcrawl.kit.french import DECK

PLAIN = cc.DungeonDealer(2, levels=1, skills=True)
PUZZLE = {"monster": "9H", "hp": 2, "hands": ["2C 3D", ""]}


class Wearing(type(PLAIN.start())):
    """A miss takes 1 HP too, but never the last."""

    def after(self, step):
        later = super().after(step)
        is_miss = step.verb == "play" and later.attack.result == "miss"
        return later.changed(hp=later.hp - 1) if is_miss and later.hp > 1 else later


class Wear(cc.DungeonDealer):
    def start(self):
        return Wearing(**vars(super().start()))


def test_an_override_of_after_lasts_through_play_samples_and_saves():
    game = cc.Game(Wear(2, levels=1), 1, ["expert", "greedy"])
    states = [record.after for record in game.history]
    samples = [state.view(0).sample(random.Random(0)) for state in states]
    loaded = cc.load(cc.Game(states[8], 0).code(), games=[Wear]).state
    assert {type(state) for state in (*states, *samples, loaded)} == {Wearing}


def test_solve_and_advice_follow_a_subclass_of_the_state():
    assert cc.solve(cc.DungeonDealer(2).position(**PUZZLE, open_hands=True), "score") == 0
    assert cc.solve(Wear(2).position(**PUZZLE, open_hands=True), "score") == 9
    under_plain_rules = Wearing(**vars(cc.DungeonDealer(2).position(**PUZZLE)))
    advice = cc.advise(under_plain_rules, "score", effort=0.1)
    assert advice.select("move", "value").rows() == [("play 3D", 9), ("play 2C", 0)]


@pytest.mark.parametrize("open_hands", [False, True])
def test_a_subclass_of_the_state_gives_no_odds(open_hands):
    state = Wear(2).position(**PUZZLE, open_hands=open_hands)
    for asked in state, state.view(0):
        with pytest.raises(cc.CardcrawlError, match=r"method of the rules.*solve"):
            asked.odds.stands("2C")
    assert [(it.title, it.rows) for it in state.rules.narrator.odds(state.view(0))] == [
        ("No exact odds", ())
    ]


def test_start_may_be_a_position():
    class Boss(cc.DungeonDealer):
        def start(self):
            return self.position(**PUZZLE)

    assert Boss(2).start().hp == 2 and Boss(2).position(**PUZZLE | {"hp": 5}).hp == 5


@dataclass(frozen=True)
class Wrapper(cc.State):
    inner: cc.State
    rules = PLAIN
    to_act = property(lambda self: self.inner.to_act)
    scores = property(lambda self: self.inner.scores)
    winners = property(lambda self: self.inner.winners)

    def moves(self):
        return self.inner.moves()

    def chances(self):
        return self.inner.chances()

    def after(self, step):
        return Wrapper(self.inner.after(step))


@pytest.mark.parametrize("seed", range(3))
def test_a_wrapped_state_plays_the_same_game(seed):
    plain, wrapped = (cc.Game(it, seed, ["random"] * 2) for it in (PLAIN, Wrapper(PLAIN.start())))
    assert [record.step for record in wrapped.history] == [record.step for record in plain.history]
    for before, step, _ in plain.history:
        if before.to_act == cc.CHANCE:
            assert {(type(it), it.source) for it in (step, *before.steps())} == {
                (Outcome, before.source)
            }


def test_all_cards_are_those_that_the_state_stores():
    state = PLAIN.position(
        monster="9C",
        hands=["2C 3D", "4S"],
        weapons=["5C", ""],
        natural_weapon="6C",
        dungeon_discard="7H",
    ).apply("play 3D")
    assert sorted(state.all_cards()) == list(DECK)
    assert set(DECK) - set(state.changed(played=()).all_cards()) == {"3D"}


def test_cards_answer_to_their_text():
    state = PLAIN.position(monster="9H", hands=["2C 3D", "4S"]).apply("play 3D")
    view = state.view(0)
    assert (state.monster, view.hand, state.played[0].card) == ("9H", ("2C",), "3D")
    assert "4S" in view.unseen and "4S" not in state.unseen
