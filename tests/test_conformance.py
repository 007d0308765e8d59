"""What must hold for every game: `cc.check`, and what our own games promise besides."""

import copy
import pickle
import random
from dataclasses import dataclass
from functools import cache
from xml.etree import ElementTree

import pytest

import cardcrawl as cc
from cardcrawl.core.catalogue import BUILT_IN
from tests.toy_games import HighCard, Nim, Reroll, Wrapper

GAMES = [
    cc.DungeonDealer(players=3, levels=1),
    cc.DungeonDealer(levels=1, skills=True),
    cc.LonelyDungeon(),
    cc.LonelyDungeon(die=6),
    cc.LonelyDungeon(die=20, life=60),
    cc.TowerOfAces(extra_life=15),
    cc.TesselateCrypt(decks=["Tidewrit Scholars", "Cinder Company"], life=1),
    Reroll(),
    Nim(),
    HighCard(),
]
SEEDS = range(8)


@pytest.fixture(params=GAMES, ids=lambda rules: repr(rules)[:60])
def rules(request):
    return request.param


def played_at_random(rules, seed, most=5000):
    game, rng = cc.Game(rules, seed=seed), random.Random(seed)
    for _ in range(most):
        if game.state.is_over:
            break
        game.play(rng.choice(game.moves()))
    return game


@cache
def games_of(rules):
    return [played_at_random(rules, seed) for seed in SEEDS]


def states_of(rules):
    return [s for game in games_of(rules) for s in [game.start, *(r.after for r in game.history)]]


def load(text, rules):
    return cc.load(text, games=[type(rules)])


def test_every_built_in_game_has_joined():
    assert set(BUILT_IN) <= {rules.name for rules in GAMES}


def test_every_law_holds(rules):
    report = cc.check(rules, games=2)
    assert report.is_whole or rules.name in BUILT_IN
    gaps = [note for note in report.notes if "shortcuts were tested" not in note]
    assert not gaps or rules.name not in BUILT_IN


@pytest.mark.parametrize(
    "puzzle",
    [
        cc.LonelyDungeon().position(life=6, table="5e 5b 3c 4o", hand="3o", deck="10c"),
        cc.LonelyDungeon(die=2).position(life=4, table="J 3e 2c 11o", deck="2o"),
        cc.DungeonDealer(players=2).position(monster="8C", hands=["10C 3S", "9H"], open_hands=True),
    ],
)
def test_every_law_holds_at_every_state_of_an_endgame(puzzle):
    assert cc.check(puzzle, games=2).is_whole


def test_states_views_and_steps_pickle(rules):
    for state in states_of(rules)[::3]:
        for value in state, state.view(0), tuple(state.steps()):
            twin = pickle.loads(pickle.dumps(value))
            assert twin == value and hash(twin) == hash(value)


def test_case_and_spacing_do_not_matter(rules):
    for state in states_of(rules)[::3]:
        for step in state.steps():
            assert state.check(f" {step.upper()} ") == step


def test_a_wrapper_that_changes_nothing_gets_the_same_game(rules):
    @dataclass(frozen=True)
    class Wrapped(cc.Rules):
        players = rules.players

        def start(self):
            return Wrapper(self, rules.start())

    for game in games_of(rules)[:3]:
        twin = cc.Game(Wrapped(), game.seed)
        for before, step, _ in game.history:
            if before.to_act != cc.CHANCE:
                twin.play(step)
        assert [it.step for it in twin.history] == [it.step for it in game.history]
        assert load(twin.code(), twin.rules).history == twin.history


def test_saves_and_codes_replay(rules, tmp_path):
    for seed in SEEDS:
        for game in played_at_random(rules, seed, most=seed), games_of(rules)[seed]:
            game.save(tmp_path / "game.json")
            for source in tmp_path / "game.json", game.code():
                twin = load(source, rules)
                assert (twin.history, twin.seed, twin.rules) == (game.history, seed, rules)


def test_a_built_in_game_saves_from_any_state(rules):
    for state in states_of(rules)[::5] if rules.name in BUILT_IN else [rules.start()]:
        game = cc.Game(state, seed=cc.MANUAL)
        assert load(game.code(), rules).state == state


def test_undo_never_rerolls(rules):
    for finished in games_of(rules):
        game = copy.copy(finished)
        while game.can_undo:
            game.undo()
        assert game.state == cc.Game(rules, seed=game.seed).state
        for before, step, _ in finished.history:
            if before.to_act != cc.CHANCE:
                for detour in game.moves()[:3]:
                    game.play(detour)
                    game.undo()
                game.play(step)
                game.undo()
                game.redo()
        assert game.history == finished.history


def test_a_state_holds_nothing_but_the_steps_so_far(rules):
    """No shuffled order and no generator: a game with no seed reaches the same states."""
    for seeded in games_of(rules):
        manual = cc.Game(rules, seed=cc.MANUAL)
        for record in seeded.history:
            manual.play(str(record.step))
            assert manual.state == record.after


def test_bots_finish_games_and_repeat_themselves(rules):
    for name in {"random", "greedy"} & set(rules.bots):
        first, second = (cc.Game(rules, seed=1, seats=[name] * rules.players) for _ in "12")
        assert first.state.is_over
        assert first.history == second.history == load(first.code(), rules).history


def test_the_log_is_sentences(rules):
    for game in games_of(rules):
        assert all(line.endswith((".", "!")) for line in game.log())


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_state_shows_as_a_picture(name):
    for state in states_of(next(rules for rules in GAMES if rules.name == name))[::9]:
        assert ElementTree.fromstring(state._repr_svg_()).tag.endswith("svg")
