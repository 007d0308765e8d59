"""What must hold for every game. A game joins with one line in GAMES."""

import copy
import json
import pickle
import random
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from typing import NamedTuple
from xml.etree import ElementTree

import pytest

import cardcrawl as cc
from cardcrawl.art.scene import Illustrated, Play, Stage
from cardcrawl.games import GAMES as BUILT_IN
from cardcrawl.games.tesselate_crypt.rules.state import board_of
from tests.tower_of_aces.helpers import tower_cards
from tests.toy_games import HighCard, Nim, Reroll


class Entry(NamedTuple):
    rules: cc.Rules
    cards: Callable | None = None
    """Every card of a state, wherever it lies."""


def dungeon_cards(state):
    return [*state.table, *state.hand, *state.vision, *state.deck, *state.score_pile]


def dealer_cards(state):
    laid = filter(None, [state.monster, state.natural_weapon, *state.weapons])
    held = (card for hand in state.hands for card in hand)
    return [*laid, *held, *state.deck, *state.dungeon_discard, *(p.card for p in state.played)]


def crypt_cards(state):
    board = board_of(state)
    zones = ["top", "library", "bottom", "hand", "graveyard", "exile", "command", "seen"]
    held = (card for player in board.players for zone in zones for card in getattr(player, zone))
    in_play = (it.card for it in board.permanents.values() if not it.made)
    return [*held, *in_play, *(use.card for use in board.stack if use.is_spell), *board.hoard]


GAMES = [
    Entry(cc.DungeonDealer(players=3, levels=1), dealer_cards),
    Entry(cc.DungeonDealer(levels=1, skills=True), dealer_cards),
    Entry(cc.LonelyDungeon(), dungeon_cards),
    Entry(cc.LonelyDungeon(die=6), dungeon_cards),
    Entry(cc.LonelyDungeon(die=20, life=60), dungeon_cards),
    Entry(cc.TowerOfAces(extra_life=15), tower_cards),
    Entry(cc.TesselateCrypt(decks=["Tidewrit Scholars", "Cinder Company"], life=1), crypt_cards),
    Entry(Reroll()),
    Entry(Nim()),
    Entry(HighCard()),
]
SEEDS = range(8)


@pytest.fixture(params=GAMES, ids=lambda entry: repr(entry.rules))
def entry(request):
    return request.param


@pytest.fixture
def rules(entry):
    return entry.rules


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
    assert set(BUILT_IN) <= {entry.rules.name for entry in GAMES}


def test_games_end_without_repeating_a_state(rules):
    for game in games_of(rules):
        assert game.state.is_over
        assert len({record.after for record in game.history}) == len(game.history)
        assert len(game.state.scores) == rules.players
        assert set(game.state.winners) <= set(range(rules.players))


def test_exactly_one_party_acts(rules):
    for state in states_of(rules):
        assert bool(state.chances()) == (state.to_act == cc.CHANCE)
        assert bool(state.moves()) == (state.to_act in range(rules.players))
        assert state.is_over or not state.winners


def test_odds_are_fractions_that_add_up_to_one(rules):
    for state in states_of(rules):
        if odds := [probability for _, probability in state.chances()]:
            assert sum(odds) == 1
            assert all(type(p) is Fraction and p > 0 for p in odds)


def test_luck_picks_outcomes_in_proportion_to_their_odds(rules):
    rng = random.Random(0)
    for state in states_of(rules):
        if state.to_act == cc.CHANCE:
            for luck in 0, 2**53 - 1, rng.getrandbits(53):
                assert state.outcome(luck) == cc.State.outcome(state, luck)


def test_cards_are_conserved(entry):
    cards = entry.cards or (lambda state: ())
    whole = Counter(cards(entry.rules.start()))
    assert all(Counter(cards(state)) == whole for state in states_of(entry.rules))


def test_states_views_and_steps_hash_and_pickle(rules):
    for state in states_of(rules):
        for value in state, state.view(0), tuple(state.steps()):
            twin = pickle.loads(pickle.dumps(value))
            assert twin == value and hash(twin) == hash(value)


def test_states_are_frozen(rules):
    with pytest.raises(AttributeError):
        rules.start().rules = None


def test_every_text_reads_back(rules):
    for state in states_of(rules):
        texts = [str(step) for step in state.steps()]
        assert len(set(texts)) == len(texts)
        for step, text in zip(state.steps(), texts, strict=True):
            assert state.check(f" {text.upper()} ") == step
            assert state.apply(text) == state.after(step)


def test_any_other_step_is_refused_with_a_reason(rules):
    states, rng = states_of(rules), random.Random(0)
    vocabulary = sorted({step for state in states for step in state.steps()} | {"", "nonsense"})
    for state in states:
        for step in set(rng.sample(vocabulary, min(12, len(vocabulary)))) - set(state.steps()):
            with pytest.raises(cc.IllegalMove, match=r"\w+ \w+"):
                state.apply(step)


def test_saves_and_codes_replay(rules, tmp_path):
    for seed in SEEDS:
        for game in played_at_random(rules, seed, most=seed), games_of(rules)[seed]:
            game.save(tmp_path / "game.json")
            for source in tmp_path / "game.json", game.code():
                twin = load(source, rules)
                assert (twin.history, twin.seed, twin.rules) == (game.history, seed, rules)


def test_a_built_in_game_saves_from_any_state(rules):
    for state in states_of(rules) if rules.name in BUILT_IN else [rules.start()]:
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


def test_views_leak_nothing(rules):
    """States that a seat cannot tell apart look the same to it in every way."""
    rng, narrator = random.Random(0), rules.narrator
    for state in states_of(rules)[::3]:
        for seat in range(rules.players):
            view = state.view(seat)
            twin = view.sample(rng).view(seat)
            assert twin == view
            assert list(view.moves()) == list(state.moves() if state.to_act == seat else [])
            for shown in str, narrator.prompt, narrator.unseen, rules.picture:
                assert shown(twin) == shown(view)


def test_bots_finish_games_and_repeat_themselves(rules):
    for name in {"random", "greedy"} & set(rules.bots):
        first, second = (cc.Game(rules, seed=1, seats=[name] * rules.players) for _ in "12")
        assert first.state.is_over
        assert first.history == second.history == load(first.code(), rules).history


def test_every_step_has_a_label_and_the_log_is_sentences(rules):
    for game in games_of(rules):
        assert all(line.endswith((".", "!")) for line in game.log())
        for before, step, _ in game.history:
            assert rules.narrator.label(before.view(0), step)


@pytest.mark.parametrize("narrow", [False, True])
def test_scenes_offer_only_legal_steps_within_the_table(rules, narrow):
    for state in states_of(rules)[::2]:
        if not isinstance(rules, Illustrated):
            assert state._repr_svg_() is None
            continue
        scene = rules.scene(state.view(0), Stage(live=True, narrow=narrow))
        assert scene.prompt
        for spot in scene.spots:
            x, y, w, h = spot.area
            assert 0 <= x < x + w <= scene.width and 0 <= y < y + h <= scene.height
            assert scene.spot_at(*spot.area.centre).action == spot.action
            assert not isinstance(spot.action, Play) or spot.action.step in state.steps()
        assert ElementTree.fromstring(state._repr_svg_()).tag.endswith("svg")


def test_options_are_plain_data(rules):
    assert type(rules)(**json.loads(json.dumps(rules.options))) == rules
