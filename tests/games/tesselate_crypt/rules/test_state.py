"""The state under the protocol: subclassed, wrapped, and counted."""

import pickle
from dataclasses import dataclass
from fractions import Fraction

import pytest

import cardcrawl as cc
from cardcrawl import kit
from cardcrawl.games.tesselate_crypt.rules.state import CryptState, board_of
from tests.games.tesselate_crypt.positions import BONES, KEY, OX, crypt, deck, names, play, until
from tests.games.tesselate_crypt.table.scenes import samples, scene_of, texts
from tests.magic.duel import LAND, creature, spell


class Loaded(CryptState):
    """Every die shows 10."""

    def after(self, step):
        return super().after(cc.Move("roll", 10) if step.verb == "roll" else step)


class LoadedCrypt(cc.TesselateCrypt):
    def start(self):
        return Loaded(self, board_of(super().start()))


def test_a_subclass_of_the_state_lasts_through_steps_positions_and_snapshots():
    state = play(crypt([LAND], rules=LoadedCrypt), "challenge BOD", "done", "roll 1", "roll 1")
    assert type(state) is Loaded and "move b1" in until(state.apply("done"), "move").moves()
    assert type(state.rules.restore(state.snapshot())) is Loaded


def test_a_start_may_be_a_position():
    class Puzzle(cc.TesselateCrypt):
        def start(self):
            return self.position(life=3)

    assert Puzzle().start().life == (3,) and Puzzle().position().life == (20,)


def test_a_subclass_of_the_state_is_shown_no_odds():
    def said(state):
        narrator, view = state.rules.narrator, state.view(0)
        labels = [narrator.label(view, step) for step in state.steps()]
        scene = scene_of(state)
        return " ".join([scene.prompt, *labels, *texts(scene.shapes()), str(narrator.odds(view))])

    for steps in [], ["challenge BOD"], ["challenge BOD", "done", "roll 1"]:
        state = play(crypt([LAND], rules=LoadedCrypt), *steps)
        assert "%" in said(play(crypt([LAND]), *steps)) and "%" not in said(state)
        with pytest.raises(cc.CardcrawlError, match=r"rule method.*solve"):
            state.odds.challenge()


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


def test_a_wrapped_state_has_the_same_luck():
    rules = cc.TesselateCrypt(players=2, life=2)
    games = [cc.Game(it, 3, ["random"] * 2) for it in (rules, Wrapper(rules, rules.start()))]
    plain, wrapped = ([it.step for it in game.history] for game in games)
    assert wrapped == plain


def test_every_outcome_names_its_source():
    doom = spell("Destroy target creature.")
    raid = play(crypt([LAND], [OX, OX], horde_top=[doom], beaten=["gate"]), "move b1", "room QH")
    sources = set()
    for state in raid, *(state for state, _ in samples() if state.to_act == cc.CHANCE):
        for outcome in state.outcome(0), *(it for it, _ in state.chances()):
            assert isinstance(outcome, kit.Outcome) and outcome.source == state.source
        sources.add(state.source)
    assert sources >= {"d10", "rooms", "loot", "horde", "library 0", "library 1"}


def test_outcomes_of_one_text_keep_their_own_cards():
    for size in 1, 2:
        ox = creature(f"{size}/{size}")
        state = cc.TesselateCrypt(decks=[deck("Mine", [ox] * 9 + [LAND])]).start().apply("room JC")
        (outcome, odds), _ = state.chances()
        assert (outcome, outcome.args[0].look.power, odds) == ("draw Ox", size, Fraction(9, 10))


def test_every_card_is_somewhere_at_every_moment():
    for state, _ in samples():
        lists = *state.rules.decks, state.rules.horde, state.rules.loot
        assert sorted(names(state.all_cards())) == sorted(names(c for it in lists for c in it))


def test_a_state_survives_pickling():
    state = play(crypt([OX], horde_top=[BONES]), "challenge BOD")
    twin = pickle.loads(pickle.dumps(state))
    assert twin == state and twin.odds.challenge() == Fraction(9, 25)


def test_cards_answer_to_their_names():
    rooms = {"gate": "JC", "b1": "QH"}
    view = crypt([OX], [LAND], [BONES], loot=[KEY], rooms=rooms, beaten=["b1"]).view(0)
    assert "Ox" in view.hands[0] and "Prism Field" not in view.hands[0]
    assert KEY in view.loot[0] and KEY in view.command_zones[0]
    assert "Prism Field #1" in view.battlefields[0] and view.horde.count("Bones") == 1
