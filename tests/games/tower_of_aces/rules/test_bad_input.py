import copy
import json
import random

import pytest

import cardcrawl as cc
from tests.games.tower_of_aces.helpers import RULES, all_but, at, facing, play, walk

FIGHT = play(facing("8S", items="7S 4D QH"), "enter a1, draw 3C")


@pytest.mark.parametrize(
    ("state", "text", "move"),
    [
        (at(), " PEEK  A1 ", "peek a1"),
        (at(items="5D 10D"), "buy 5 of diamonds and 10♦", "buy 10D 5D"),
        (FIGHT, "use 7 of spades on 3 of clubs", "use 7S on 3C"),
        (facing("6S", items="2S").apply("charge a1"), "use 2s", "use 2S on 6S"),
    ],
)
def test_typed_moves(state, text, move):
    assert state.check(text) == move


@pytest.mark.parametrize(
    "text",
    ["", "run", "peek", "peek e1", "peek a8", "use", "use 7S 8S", "roll x", "end now", "buy"],
)
def test_unreadable_moves(text):
    with pytest.raises(cc.UnreadableMove):
        at().apply(text)


@pytest.mark.parametrize(
    ("state", "text", "reason"),
    [
        (at(), "peek b1", "top corner"),
        (at(cleared="a1 a2"), "peek b1", "never go back up"),
        (at(cleared="a1"), "peek a1", "already cleared"),
        (at(cleared="a1"), "peek c3", "not beside or below"),
        (at(), "enter a1", "face down"),
        (facing("2S"), "peek a1", "already face up"),
        (at(), "jack a1", "no Jack"),
        (at(), "use 7H", "do not hold"),
        (at(items="7H QS"), "use 7H on QS", "Only a numbered spade"),
        (at(items="9D 5D"), "buy 9D 5D", "only 14"),
        (at(items="9D 8D 2D"), "buy 9D 8D 2D", "2 of diamonds is spare"),
        (at(items="9D"), "buy 9D 9D", "named twice"),
        (at(items="KD 9D"), "buy KD 9D", "Only numbered diamonds"),
        (FIGHT, "peek a2", "no retreat"),
        (FIGHT, "end", "must attack"),
        (FIGHT, "attack KS", "not in this fight"),
        (FIGHT, "use 7S", "Name the target"),
        (FIGHT, "use 4D", "about to land"),
        (play(facing("AS", items="QH"), "enter a1, draw 2C, roll 2"), "use QH", "no item"),
        (at(deck="KS").apply("peek a1"), "reveal KS", "back into the deck"),
        (at(items="KS").apply("peek a1"), "reveal KS", "already been seen"),
        (at().apply("peek a1"), "draw KS", "as in 'reveal 7H'"),
        (RULES.start(), "roll 7", "1 to 6"),
    ],
)
def test_refusals_give_the_reason(state, text, reason):
    with pytest.raises(cc.IllegalMove, match=reason):
        state.apply(text)


@pytest.mark.parametrize(
    ("keywords", "reason"),
    [
        ({"item": "KS"}, "Did you mean 'items'"),
        ({"start_roll": 7}, "start_roll must be"),
        ({"roll": 0}, "roll must be"),
        ({"life": 5, "damage": 6}, "damage must be"),
        ({"items": "1S"}, "In items"),
        ({"items": 5}, "In items"),
        ({"items": "KS", "discards": "KS"}, "named 2 times"),
        ({"items": "AS AH AD AC"}, "already be won"),
        ({"items": all_but("", 23)}, "29 cards are left"),
        ({"rooms": "KS"}, "rooms is written"),
        ({"rooms": {"z9": "KS"}}, "not a room"),
        ({"rooms": {"a1": "KS KH"}}, "not one card"),
        ({"rooms": {"a1": "KS"}, "cleared": "a1"}, "named twice"),
        ({"cleared": 3}, "cleared is written"),
        ({"cleared": "a2 a1"}, "never go up"),
        ({"cleared": "a3 c3"}, "No way leads"),
        ({"cleared": "b1"}, "No way leads"),
        ({"cleared": "a7"}, "exit is never cleared"),
    ],
)
def test_bad_positions(keywords, reason):
    with pytest.raises(cc.CardcrawlError, match=reason):
        RULES.position(**keywords)


@pytest.mark.parametrize("extra_life", [-1, 10_000, 1.5, True, "3"])
def test_bad_options(extra_life):
    with pytest.raises(cc.CardcrawlError, match="extra_life"):
        cc.TowerOfAces(extra_life)


def test_an_edited_snapshot_is_refused_or_plays_on():
    """Fields, and parts of fields, are swapped between snapshots or replaced by junk."""
    rules, rng = cc.TowerOfAces(extra_life=200), random.Random(0)
    states = [after for seed in range(6) for _, _, after in walk(rules.start(), seed)]
    snapshots = [json.loads(json.dumps(state.snapshot())) for state in states]
    junk = [None, -1, 0, 1, 7, 99, "", "KS", "QS", "a1", ".", "?", "hit", [], [[]], {}, True]
    accepted = 0
    for _ in range(2500):
        at = rng.randrange(len(snapshots))
        data = copy.deepcopy(snapshots[at])
        name = rng.choice([*data, *["agenda", "enemies"] * 6])
        if rng.random() < 0.5:
            data[name] = snapshots[at - rng.randrange(1, 30)][name]
        else:
            holder, key = data, name
            while isinstance(holder[key], list) and holder[key] and rng.random() < 0.9:
                holder, key = holder[key], rng.randrange(len(holder[key]))
            holder[key] = rng.choice(junk)
        try:
            state = rules.restore(data)
        except cc.CardcrawlError:
            continue
        if state != states[at]:
            accepted += 1
            assert str(state) and rules.narrator.prompt(state.view(0))
            for _, _, after in walk(state, 0, most=12):
                assert after.is_over or after.steps()
    assert 50 < accepted < 1200
