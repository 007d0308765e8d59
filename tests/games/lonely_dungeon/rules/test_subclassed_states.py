"""A subclass of the state keeps its class and gets no false odds; a wrapper keeps the luck."""

from dataclasses import dataclass, fields, replace
from fractions import Fraction

import pytest

import cardcrawl as cc
from cardcrawl.kit import Outcome

DungeonState = type(cc.LonelyDungeon().start())


@dataclass(frozen=True, repr=False)
class Healing(DungeonState):
    """A roll of 8 that is survived heals 2."""

    eights: int = 0

    def after(self, step):
        state = super().after(step)
        if step == "roll 8" and not state.is_over:
            return replace(state, life=min(20, state.life + 2), eights=self.eights + 1)
        return state


def healing(state):
    return Healing(*(getattr(state, field.name) for field in fields(state)))


class HealingDungeon(cc.LonelyDungeon):
    def start(self):
        return healing(super().start())


PUZZLE = {"life": 5, "table": "9e 10b"}


@pytest.mark.parametrize(
    "state", [healing(cc.LonelyDungeon().position(**PUZZLE)), HealingDungeon().position(**PUZZLE)]
)
def test_solve_follows_an_override_of_after(state):
    # Against the 9, a 7 leaves 3 life, which needs an 8; an 8 leaves 6, which needs 5 or more.
    assert cc.solve(state, "win") == Fraction(1 + 4, 64)


def test_the_class_and_its_own_fields_last_for_a_whole_game():
    game = cc.Game(HealingDungeon(life=200), 1, ["greedy"])
    assert {type(record.after) for record in game.history} == {Healing}
    assert game.state.eights == [r.step for r in game.history[:-1]].count("roll 8") > 0


def test_a_loaded_position_has_the_class_that_start_gives():
    game = cc.Game(HealingDungeon().position(**PUZZLE), 1)
    assert type(cc.load(game.code(), games=[HealingDungeon]).state) is Healing


def test_start_may_be_a_position():
    class Short(cc.LonelyDungeon):
        def start(self):
            return healing(self.position(**PUZZLE))

    assert Short().start().table == ("9e", "10b")
    assert type(Short().position(table="1e")) is Healing


def test_odds_are_refused_and_the_table_shows_none():
    state = HealingDungeon().position(**PUZZLE)
    with pytest.raises(cc.CardcrawlError, match=r"Healing changes.*damage\(card, roll\).*solve"):
        state.odds.death("9e")
    assert "odds unknown" in state._repr_svg_() and "deadly" not in state._repr_svg_()
    assert [sheet.title for sheet in state.rules.narrator.odds(state.view(0))] == ["No exact odds"]


def test_the_log_tells_what_the_subclass_did():
    game = cc.Game(HealingDungeon().position(**PUZZLE), cc.MANUAL)
    game.play("fight 9e")
    game.play("roll 8")
    assert game.log()[-1] == "You roll 8 and heal 1: life 6."


@dataclass(frozen=True)
class Wrapper(cc.State):
    inner: cc.State
    rules = cc.LonelyDungeon()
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
def test_a_wrapper_gets_the_same_game_from_the_same_seed(seed):
    start = cc.LonelyDungeon(life=99).start()
    plain, wrapped = (cc.Game(it, seed, ["random"]).history for it in (start, Wrapper(start)))
    assert [record.step for record in wrapped] == [record.step for record in plain]
    for state, step, _ in plain:
        if state.to_act == cc.CHANCE:
            for outcome in step, *state.steps():
                assert isinstance(outcome, Outcome) and outcome.source == state.source


def test_the_card_drawn_leaves_a_pile_that_was_not_sorted():
    cards = cc.kit.spanish.read_cards("9e 1b 5c")
    start = replace(cc.LonelyDungeon().start(), deck=cc.kit.Pile(middle=cards))
    for card in cards:
        assert set(start.apply(f"draw {card}").deck) == set(cards) - {card}
