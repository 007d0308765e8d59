"""What must hold in long games, which reach empty decks, crowds and the limit of 22 items."""

import json
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

import cardcrawl as cc
from cardcrawl.core.history import Event
from cardcrawl.games.tower_of_aces.rules.floors import EXITS, FACE_DOWN
from cardcrawl.kit.french import DECK
from tests.games.tower_of_aces.helpers import all_but, play, walk

RULES = cc.TowerOfAces(extra_life=9999)
PINS = json.loads((Path(__file__).parents[3] / "fixtures" / "tower-of-aces.json").read_text())


def hoarder(state, rng):
    """Keeps its items, lingers on each floor, and hits the strongest enemy, so crowds grow."""

    def keenness(move):
        if move.verb in ("use", "buy", "camp", "jack"):
            return -rng.random() + 0.03
        if move.verb == "attack":
            return next(it.life for it in state.enemies if it.card == move.args[0])
        stays = move.args and state.here is not None and move.args[0].row == state.here.row
        return rng.random() + bool(stays and move.args[0] not in EXITS)

    return max(state.moves(), key=keenness)


@cache
def steps():
    laden = RULES.position(start_roll=1, items=all_but("2S 2H 2D 2C 3S 3H 3D 3C 4S 4H 4D 4C", 21))
    games = [walk(RULES.start(), seed, most=1000) for seed in range(6)]
    games += [walk(laden, seed, hoarder, most=1000) for seed in range(8)]
    crowded = RULES.position(start_roll=1, roll=1, rooms={"a1": "8S"})
    crowded = play(crowded, "enter a1, draw QS, attack QS, roll 1, roll 1, draw QH")
    crowded = play(crowded, "attack QH, roll 1, roll 1, draw AD")
    games += [walk(crowded, seed, hoarder, most=200) for seed in range(3)]
    return [step for game in games for step in game]


def test_the_games_reach_the_corners_of_the_rules():
    states = [before for before, _, _ in steps()]
    assert any(not it.deck.size and not it.discards for it in states)
    assert any(len(it.enemies) >= 3 for it in states)
    assert any(
        len(old.items) > 22 == len(new.items) and it == "continue" for old, it, new in steps()
    )
    assert any(it.fled for it in states) and any(it.is_disarmed for it in states)


def test_no_card_is_lost_and_no_game_is_stuck():
    whole = Counter(DECK)
    for before, _, after in steps():
        assert Counter(after.all_cards()) == whole
        assert len(after.deck.unseen) == after.deck.share + after.rooms.count(FACE_DOWN)
        assert after.deck.share >= 0 and (after.is_over or after.steps())
        assert after.life >= before.life and after.damage >= before.damage
        assert set(before.aces) <= set(after.aces)


def test_every_state_is_restored_from_its_snapshot():
    for _, _, state in steps()[::11]:
        assert RULES.restore(json.loads(json.dumps(state.snapshot()))) == state


def test_luck_picks_from_a_partly_known_deck_as_its_odds_say():
    draws = [it for _, _, it in steps() if it.source == "deck" and it.deck.known]
    for number, state in enumerate(draws[:200]):
        assert sum(chance for _, chance in state.chances()) == 1
        for luck in 0, 2**53 - 1, number * 2**53 // 200:
            assert state.outcome(luck) == cc.State.outcome(state, luck)


def test_every_step_can_be_told():
    for before, step, after in steps():
        told = RULES.narrator.tell(Event(before.view(0), step, after.view(0)))
        assert "{" not in told and (not told or (told[0].isupper() and told[-1] in ".!"))


@pytest.mark.parametrize("pin", PINS, ids=lambda pin: str(pin["seed"]))
def test_pinned_seeds_play_out_as_they_always_have(pin):
    steps, game = pin["steps"].split(", "), cc.Game(cc.TowerOfAces(), pin["seed"])
    while not game.state.is_over:
        game.play(steps[len(game.history)])
    assert [record.step for record in game.history] == steps
    assert (game.state.phase, game.state.scores[0]) == (pin["ending"], pin["score"])
