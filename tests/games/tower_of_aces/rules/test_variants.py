"""Subclasses of the state, and states that wrap it."""

from dataclasses import dataclass, replace

import pytest

import cardcrawl as cc
from cardcrawl.kit import Outcome
from tests.games.tower_of_aces.helpers import RULES, facing, play, shown, walk


class Blessed(type(RULES.start())):
    """Every 6 gives 1 LP."""

    def after(self, step):
        state = super().after(step)
        return replace(state, life=state.life + (step == "roll 6"))


class Blessing(cc.TowerOfAces):
    def start(self):
        return Blessed(self)


def test_an_override_of_after_lasts():
    state = play(
        facing("9S", Blessing(), start_roll=1), "charge a1, attack, roll 6, attack, roll 6"
    )
    assert type(state) is Blessed and state.life == 102
    assert Blessing().restore(state.snapshot()) == state


def test_its_odds_are_refused_and_the_table_says_so():
    state = facing("9S", Blessing()).apply("charge a1")
    with pytest.raises(cc.CardcrawlError, match=r"rule method.*solve"):
        state.odds.fight()
    assert [sheet.title for sheet in state.rules.narrator.odds(state.view(0))] == ["No odds"]
    assert "Ninemare" in shown(state)


def test_start_may_be_a_position():
    class Puzzle(cc.TowerOfAces):
        def start(self):
            return self.position(life=5)

    assert (Puzzle().start().life, Puzzle().position(life=7).life) == (5, 7)


@dataclass(frozen=True)
class Wrapper(cc.State):
    rules: cc.Rules
    inner: cc.State

    to_act = property(lambda self: self.inner.to_act)
    scores = property(lambda self: self.inner.scores)
    winners = property(lambda self: self.inner.winners)

    def moves(self):
        return self.inner.moves()

    def chances(self):
        return self.inner.chances()

    def after(self, step):
        return Wrapper(self.rules, self.inner.after(step))


class Wrapped(cc.Rules):
    def start(self):
        return Wrapper(self, RULES.start())


@pytest.mark.parametrize("seed", range(3))
def test_a_wrapper_gets_the_same_game(seed):
    plain, wrapped = (cc.Game(rules, seed, ["random"]) for rules in (RULES, Wrapped()))
    assert [it.step for it in wrapped.history] == [it.step for it in plain.history]


def test_every_outcome_names_its_source():
    sources = set()
    for state, step, _ in walk(RULES.start(), 0):
        for outcome in [step, *state.steps()] if state.to_act == cc.CHANCE else []:
            assert isinstance(outcome, Outcome) and outcome.source == state.source
            sources.add(outcome.source)
    assert sources == {"die", "tower", "deck"}
