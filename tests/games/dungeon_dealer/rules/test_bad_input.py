import json
import re

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import cardcrawl as cc

RULES = cc.DungeonDealer(players=2, skills=True)
PUZZLE = {"monster": "9H", "hands": ["2C 5D", "KS"]}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 1}, "players must be a whole number from 2 to 6, not 1"),
        ({"players": 7}, "from 2 to 6"),
        ({"levels": 0}, "levels must be a whole number from 1 to 6"),
        ({"skills": "yes"}, "skills must be True or False"),
        ({"players": 2, "classes": ["Wizzard", "Thief"]}, "Did you mean 'Wizard'?"),
        ({"classes": ["Thief"]}, "an entry for each of 4 players, but has 1"),
        ({"classes": "Thief"}, "classes must be a list"),
        ({"players": 2, "names": ["a" * 21, ""]}, "at most 20"),
        ({"players": 2, "names": ["a\nb", ""]}, "one line"),
        ({"level": 2}, "Did you mean 'levels'?"),
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(cc.CardcrawlError, match=re.escape(cause)):
        cc.DungeonDealer(**options)


def test_the_wrong_number_of_seats():
    with pytest.raises(cc.CardcrawlError, match=r"seats has 3 entries, but .* needs 2"):
        cc.Game(RULES, seats=["human", "greedy", "greedy"])


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"monster": ""}, "needs a monster"),
        ({"monster": "9H 8H"}, "is not one card"),
        ({"monster": "1X"}, "is not a card"),
        ({"hp": 10}, "hp must be a whole number from 1 to 9"),
        ({"hands": ["2C"]}, "hands needs an entry for each of 2 seats"),
        ({"hands": ["9H", ""]}, "The 9 of hearts is named 2 times"),
        ({"hands": ["", "KS"]}, "a hero who holds a card"),
        ({"to_act": 1}, "a hero who holds a card"),
        ({"weapons": ["3D", ""]}, "must be a club"),
        ({"weapons": ["", "3C"]}, "Only a Warrior"),
        ({"natural_weapon": "3C"}, "Only a regular monster"),
        ({"progress": [20, 0]}, "from 0 to 19"),
        ({"hand": "2C"}, "Did you mean 'hands'?"),
    ],
)
def test_impossible_positions(changes, cause):
    with pytest.raises(cc.CardcrawlError, match=re.escape(cause)):
        RULES.position(**PUZZLE | changes)


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ("pass", "must play a card"),
        ("play 3C", "not in the hand of Warrior"),
        ("lay 5D", "A weapon is a club"),
        ("play 2C, save KS", "can only be saved by clubs"),
        ("play 2C, play 5D", "must first save or pass"),
        ("play", "takes one card"),
        ("dance", "Cannot read 'dance'"),
    ],
)
def test_illegal_moves_say_why(steps, cause):
    *fine, last = steps.split(", ")
    state = RULES.position(**PUZZLE)
    for step in fine:
        state = state.apply(step)
    with pytest.raises(cc.IllegalMove, match=cause):
        state.apply(last)


VERBS = st.sampled_from(["play", "PLAY", "lay", "heal", "save", "pass", ""])
CARDS = st.sampled_from(["2c", "2 of ♣", "the 5 of diamonds", "5D", "KS", "²", "1"])


@given(VERBS | st.text(), CARDS | st.text())
@example("play", "2 of ♣")
@example("LAY", "2c")
@example("play", "²")
def test_any_text_is_played_or_refused_cleanly(verb, rest):
    state = RULES.position(**PUZZLE)
    try:
        played = state.apply(f"{verb} {rest}")
    except cc.IllegalMove as error:
        assert str(error).endswith((".", "?")) and f"{verb} {rest}" not in state.moves()
    else:
        assert played.hands == (("5D",) if "2" in verb + rest else ("2C",), ("KS",))


SNAPSHOTS = [r.after.snapshot() for r in cc.Game(RULES, 5, ["random"] * 2).history[::3]]


@given(
    st.sampled_from(SNAPSHOTS),
    st.sampled_from(SNAPSHOTS),
    st.sets(st.sampled_from(list(SNAPSHOTS[0]))),
)
@example(SNAPSHOTS[2], SNAPSHOTS[3], {"totals"})
def test_a_spliced_start_position_is_refused_or_plays_to_the_end(one, other, keys):
    try:
        state = RULES.restore(json.loads(json.dumps(one | {key: other[key] for key in keys})))
    except cc.CardcrawlError:
        return
    game = cc.Game(state, 0, ["greedy", "random"])
    assert game.state.is_over and game._repr_svg_() and all(game.log())
