"""Shortcuts serve the rules that they were made for, in any game, and step aside for others."""

import pickle
from dataclasses import dataclass, replace
from fractions import Fraction

import cloudpickle
import pytest

import cardcrawl as cc
from cardcrawl import kit


@dataclass(frozen=True)
class Toss(cc.Rules):
    """Roll once or decline. The score is the prize for the face."""

    sides: int = 4
    default_goal = "score"

    def start(self):
        return TossState(self)

    def prize(self, face):
        return face

    def estimator(self, goal):
        return lambda state: [2.5]

    def kernel(self, players):
        return print


@dataclass(frozen=True, slots=True)
class TossState(cc.State):
    rules: Toss
    to_act: int | None = 0
    score: int = 0

    scores = property(lambda self: (self.score,))
    winners = property(lambda self: ())

    def moves(self):
        return [cc.Move("throw"), cc.Move("decline")] if self.to_act == 0 else []

    def chances(self):
        return kit.rolls(self.rules.sides) if self.to_act == cc.CHANCE else ()

    def outcome(self, luck):
        return self.chances()[luck * self.rules.sides >> 53][0]

    def after(self, step):
        if step.verb == "roll":
            return replace(self, to_act=None, score=self.rules.prize(step.args[0]))
        return replace(self, to_act=cc.CHANCE if step == "throw" else None)

    def key(self):
        return self.to_act, self.score

    def sensible_moves(self):
        return self.moves()[:1]  # no prize is below 0

    def solved(self, goal, work):
        return (Fraction(self.rules.sides + 1, 2),) if self.to_act == cc.CHANCE else None


class Fined(Toss):
    def prize(self, face):
        return -face


class Doubling:
    def prize(self, face):
        return 2 * face


class MixedIn(Doubling, Toss):
    pass


class Grandchild(Fined):
    title = "Fined again"


@dataclass(frozen=True)
class Renamed(Toss):
    sides: int = 6
    nickname: str = ""
    title = "Big Toss"
    bots = {"bold": lambda view, rng: "throw"}  # noqa: RUF012

    def helper(self):
        return 1


def uses_shortcuts(rules):
    state = rules.start()
    return {
        rules.estimator("score") is not None,
        rules.kernel([]) is not None,
        state.key() != state,
        len(state.sensible_moves()) == 1,
        state.apply("throw").solved("score", None) is not None,
    }


@pytest.mark.parametrize(("rules", "value"), [(Toss(), 2.5), (Toss(2), 1.5), (Renamed(), 3.5)])
def test_options_names_bots_and_new_members_change_no_rule(rules, value):
    assert uses_shortcuts(rules) == {True} and not rules.has_house_rules
    assert cc.solve(rules) == value


@pytest.mark.parametrize(("kind", "value"), [(Fined, 0), (Grandchild, 0), (MixedIn, 5)])
@pytest.mark.parametrize("copier", [pickle, cloudpickle])
def test_every_shortcut_steps_aside_for_a_changed_rule(kind, value, copier):
    assert kind().has_house_rules
    for rules in kind(), pickle.loads(copier.dumps(kind())):
        assert uses_shortcuts(rules) == {False}
        assert cc.solve(rules) == value


def test_a_built_in_rule_cannot_be_patched_in_place():
    with pytest.raises(cc.CardcrawlError, match="subclass of LonelyDungeon that overrides start"):
        cc.LonelyDungeon.start = Toss.start
    assert cc.LonelyDungeon().start().life == 20


def test_a_variant_may_bring_a_shortcut_of_its_own():
    class Tuned(Fined):
        def estimator(self, goal):
            return lambda state: [0]

    class Retuned(Tuned):
        def prize(self, face):
            return 1

    assert Tuned().estimator("score")(None) == [0] and Tuned().kernel([]) is None
    assert Retuned().estimator("score") is None


class Loaded(TossState):
    def chances(self):
        return [(cc.Move("roll", 4), Fraction(1))] if self.to_act == cc.CHANCE else ()


def test_a_subclass_of_a_state_inherits_no_shortcut():
    state = Loaded(Toss())
    assert cc.solve(state) == 4 and state.key() == state
    assert set(cc.simulate(state, lambda view, rng: "throw", 5)["score"]) == {4}


def test_the_rules_estimator_is_not_asked_about_a_subclass_of_its_state():
    def guess(kind):
        advice = cc.advise(kind(Toss(10_000)), effort=0.001)
        return advice.filter(move="throw")["value"].item()

    class Unsolved(TossState):
        pass

    assert guess(Unsolved) > 100  # by playouts, and not the estimator's 2.5


def test_rules_in_use_never_change():
    class Mine(cc.LonelyDungeon):
        bonus = 0

    Mine.bonus = 1
    rules = Mine()
    with pytest.raises(AttributeError, match="declare a field"):
        rules.healing = lambda card: 0
    for name in "bonus", "healing":
        with pytest.raises(cc.CardcrawlError, match=f"subclass of Mine that overrides {name}"):
            setattr(Mine, name, lambda self, card: 0)
    assert pickle.loads(cloudpickle.dumps(rules)) == rules


@pytest.mark.parametrize("members", [{"die": 6}, {"bonus": kit.number(1, "Bonus", 0, 5)}])
def test_an_option_that_would_be_ignored_is_refused(members):
    with pytest.raises(cc.CardcrawlError, match=r"would have no effect. Put @dataclass"):
        type("Hard", (cc.LonelyDungeon,), members)()


def test_an_option_with_another_default_keeps_its_range():
    @dataclass(frozen=True)
    class Hard(cc.LonelyDungeon):
        die: int = 6

    assert Hard().die == 6 and not Hard().has_house_rules
    with pytest.raises(cc.CardcrawlError, match="die must be"):
        Hard(die=0)


def test_a_save_tells_when_its_house_rule_has_changed(recwarn):
    def variant(harm):
        return type("LonelyDungeon", (cc.LonelyDungeon,), {"damage": lambda *_: harm})

    game = cc.Game(variant(0)().position(table="12e 6e"), seed=1)
    game.play("fight 12e")
    assert cc.load(game.code(), games=[variant(0)]).state.life == 20 and not recwarn
    for games in [variant(1)], []:
        with pytest.warns(UserWarning, match="saved under other house rules"):
            cc.load(game.code(), games=games)
    with pytest.raises(cc.BadSave, match="would lose the class Loaded"):
        cc.Game(Loaded(Toss())).code()


def test_a_dungeon_with_fewer_cards_keeps_every_law():
    class Short(cc.LonelyDungeon):
        def start(self):
            state = super().start()
            return replace(state, deck=kit.Pile.shuffled(c for c in state.deck if c.rank == 3))

    assert cc.check(Short(die=2), games=2).states > 10
