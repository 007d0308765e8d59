"""`futures`, against a plain recursive walk and against sums done by hand."""

import itertools
import random
from collections import Counter
from fractions import Fraction as F

import numpy as np
import pytest

import cardcrawl as cc
from tests.toy_games import HighCard, Nim, Reroll

DUNGEON = cc.LonelyDungeon()
PUZZLE = DUNGEON.position(life=20, table="5e 12b 9e", deck="2c 10b")


def plain_walk(state, bot, moves):
    """Each state's chance, by every path apart."""
    if state.is_over or (not moves and state.to_act != cc.CHANCE):
        return {state: F(1)}
    if state.to_act == cc.CHANCE:
        branches = state.chances()
    elif bot == "random":
        branches = [(move, F(1, len(state.moves()))) for move in state.moves()]
    else:
        branches = [(state.rules.bot(bot)(state.view(state.to_act), None), 1)]
    found = Counter()
    for step, odds in branches:
        left = moves - (state.to_act != cc.CHANCE)
        for end, chance in plain_walk(state.apply(step), bot, left).items():
            found[end] += odds * chance
    return dict(found)


@pytest.mark.parametrize("bot", ["random", "greedy"])
@pytest.mark.parametrize(
    "rules",
    [DUNGEON, cc.DungeonDealer(players=3, levels=1), cc.TowerOfAces(), cc.TesselateCrypt(life=3)],
    ids=lambda rules: rules.name,
)
def test_it_agrees_with_a_plain_walk_in_every_game(rules, bot):
    compared, rng = [], random.Random(0)
    for seed in range(6):
        game = cc.Game(rules, seed, ["greedy"] * rules.players)
        decisions = [it.before for it in game.history if it.before.moves()]
        for state, moves in zip(
            rng.sample(decisions, min(2, len(decisions))), [1, 2], strict=False
        ):
            try:
                ahead = cc.futures(state, bot, moves=moves, budget=3000)
            except cc.TooLarge:
                continue
            assert dict(ahead.of("state")) == plain_walk(state, bot, moves)
            compared.append(len(ahead))
    assert len(compared) >= 3 and (max(compared) > 1 or bot == "greedy")


def test_to_the_end_it_gives_what_best_play_is_worth():
    def best(view, rng):
        return "keep" if view.face >= (5 if view.rolls_left == 2 else 4) else "reroll"

    ends = cc.futures(Reroll(), best)
    assert ends.mean("score") == F(14, 3) and ends.chance("is_over") == 1
    assert ends.chance("won") == F(1, 6) + F(2, 3) * (F(1, 6) + F(1, 2) * F(1, 6))


def test_remembered_steps_tell_which_monster_it_was():
    fights = cc.futures(PUZZLE, "random", moves=1, remember=lambda step: step.verb == "fight")
    culprits = fights.given(lambda s: s.life == 16).of("remembered")
    assert len(fights.of("remembered")) > 3 and culprits[("fight 5e",)] > 0
    lone = DUNGEON.position(table="5e 12b 2b")
    fights = cc.futures(lone, "random", moves=1, remember=lambda step: step.verb == "fight")
    # No damage: four rolls of the 5, seven of the 2, and none of the 12.
    assert dict(fights.given(lambda s: s.life == 20).of("remembered")) == {
        ("fight 5e",): F(4, 11),
        ("fight 2b",): F(7, 11),
    }


def test_until_stops_at_the_first_state_that_fits():
    ahead = cc.futures(Nim(9), "random", until=lambda s: s.start.stones - s.stones >= 3)
    assert dict(ahead.of("stones")) == {5: F(3, 8), 6: F(5, 8)}


def stays_on_a_high_card(view, rng):
    card = view.hands[view.seat]
    return "stay" if card >= 4 else rng.choice(["stay", "fold", "fold"])


def test_from_a_view_a_rivals_move_is_evidence():
    view = HighCard().start().apply("deal 1").apply("deal 2").view(1)
    ahead = cc.futures(view, stays_on_a_high_card, moves=1)
    stayed = ahead.given(lambda s: s.calls == ("stay",)).of(lambda s: s.start.hands[0])
    assert dict(stayed) == {1: F(1, 8), 3: F(1, 8), 4: F(3, 8), 5: F(3, 8)}
    guess = cc.futures(view, stays_on_a_high_card, moves=1, games=4000).chance("is_over")
    assert ahead.chance("is_over") == F(1, 3) and abs(guess.value - 1 / 3) < 0.04


def test_a_game_with_secrets_is_seen_from_the_persons_seat():
    game = cc.Game(HighCard(), seed=1, seats=["human", "random"])
    assert len(cc.futures(game, "random", moves=0).of(lambda s: s.hands[1])) == 4


def test_she_passed_so_she_holds_no_card_that_saves():
    state = cc.DungeonDealer(players=2).position(monster="5H", hp=1, hands=["QC", "2S"])
    ahead = cc.futures(state.apply("play QC").view(0), "greedy", moves=1, remember=bool)
    passed = ahead.given(lambda s: s.remembered[0] == "pass")
    # Of the 50 unseen cards, 3 Queens, 4 Kings and 4 Aces save.
    assert ahead.chance(lambda s: s.remembered[0] == "pass") == F(39, 50)
    assert passed.chance(lambda s: "QH" in s.start.hands[1]) == 0
    assert passed.chance(lambda s: "2S" in s.start.hands[1]) == F(1, 39)


def test_simulated_futures_are_the_games_of_simulate_on_any_workers():
    frame = cc.simulate(DUNGEON, "greedy", 40, seed=3)
    for workers in 1, 2:
        ends = cc.futures(DUNGEON, "greedy", games=40, seed=3, workers=workers)
        assert ends.of("score")._weights == Counter(frame["score"])


def test_simulated_intervals_cover_the_exact_answer():
    ask = lambda space: space.mean("life")  # noqa: E731
    truth = ask(cc.futures(PUZZLE, "random", moves=1))
    found = [ask(cc.futures(PUZZLE, "random", moves=1, games=60, seed=n)) for n in range(300)]
    assert 272 <= sum(it.low <= truth <= it.high for it in found) <= 297


def test_a_look_into_the_crystal_ball_is_refused_with_the_way_out():
    deck = [card for card in DUNGEON.start().deck if card not in ("J", "1c", "2c", "3c")]
    with pytest.raises(cc.TooLarge, match="Pass games="):
        cc.futures(
            DUNGEON.position(table="J 1c 2c 3c", deck=deck), "greedy", moves=1, budget=50_000
        )


def test_too_many_hidden_hands_are_refused_at_once():
    view = cc.Game(cc.DungeonDealer(), 1).state.view(1)
    with pytest.raises(cc.TooLarge, match=r"hidden cards may lie in too many ways. Pass games="):
        cc.futures(view, "greedy", moves=1)


TURNS = itertools.cycle([0, -1])
OWN, NUMPY = random.Random(0), np.random.default_rng(0)


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (lambda view, rng: view.moves()[rng.random() < 0.5], "cannot be listed"),
        (lambda view, rng: rng.choices(view.moves())[0], "cannot be listed"),
        (lambda view, rng: view.moves()[random.random() < 0], "the random module"),
        (lambda view, rng: view.moves()[int(np.random.rand() < 0)], "NumPy's"),
        (lambda view, rng: view.moves()[OWN.random() < 0], "the random module"),
        (lambda view, rng: view.moves()[int(NUMPY.random() < 0)], "NumPy's"),
        (lambda view, rng: view.moves()[next(TURNS)], "different moves"),
        (lambda view, rng: "take 9", "broke the rules"),
    ],
)
def test_a_bot_that_cannot_be_followed_is_refused(bot, cause):
    with pytest.raises(cc.CardcrawlError, match=cause):
        cc.futures(Nim(40), bot)


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: cc.futures(PUZZLE, "greedy", moves=1).of("lief"), "Did you mean 'life'"),
        (lambda: cc.futures(PUZZLE, "greedy", moves=1).chance(9), "9 is not an outcome"),
        (lambda: cc.futures(PUZZLE, "greedy", moves=1).of("remembered"), "Pass remember="),
        (lambda: cc.futures(PUZZLE, "greedy", moves=-1), "moves must be"),
        (lambda: cc.futures(PUZZLE, "greedy", until=5), "until must be a function"),
        (lambda: cc.futures(PUZZLE, "greedy", games=0), "games must be"),
        (lambda: cc.futures(PUZZLE, "gredy"), "Did you mean 'greedy'"),
    ],
)
def test_bad_questions_name_their_cause(ask, cause):
    with pytest.raises(cc.CardcrawlError, match=cause):
        ask()


def test_the_dealers_worlds_are_those_that_its_view_samples():
    rules = cc.DungeonDealer(players=3, skills=True)
    state = rules.position(monster="5C", hands=["QC 2H", "3S", "2S"], natural_weapon="9C")
    view = state.view(0)
    worlds = dict(view.worlds())
    # A club for the Natural Weapon, and then a card for each of the others.
    assert len(worlds) == 11 * 48 * 47 and set(worlds.values()) == {F(1, len(worlds))}
    assert state in worlds and all(view.sample(random.Random(n)) in worlds for n in range(50))
