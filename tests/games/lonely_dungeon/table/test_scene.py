"""What the table says and offers, without a browser."""

import pytest

import cardcrawl as cc
from cardcrawl.art.scene import Explain, Play, Select
from tests.games.lonely_dungeon.helpers import scene_of, words

RULES = cc.LonelyDungeon()
position = RULES.position


def clickable_steps(state, narrow):
    """Every step that some series of clicks plays."""
    steps, seen, waiting = set(), set(), [frozenset()]
    while waiting:
        for spot in scene_of(state, picked=waiting.pop(), narrow=narrow).spots:
            if isinstance(spot.action, Play):
                steps.add(spot.action.step)
            elif isinstance(spot.action, Select) and spot.action.picked not in seen:
                seen.add(spot.action.picked)
                waiting.append(spot.action.picked)
    return steps


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize(
    "state",
    [
        RULES.start(),
        position(table="2c 3c 5o J", hand="1o 2o 6o", deck="1e"),
        position(table="10o 1e").apply("fight 10o"),
        position(table="10o 1e").apply("fight 10o").apply("roll 1"),
        position(table="J 1e 2e 3e", top="J 1b 2b 3b 4b").apply("gaze"),
    ],
    ids=["deal", "shop", "roll", "claim", "gaze"],
)
def test_every_legal_step_can_be_clicked(state, narrow):
    assert clickable_steps(state, narrow) == set(state.steps())


def test_a_monster_says_what_it_would_do():
    # A 12 deals 11 or 10 on a roll of 1 or 2, which kills at life 10.
    shown = set(words(scene_of(position(life=10, table="12e 1b")).shapes()))
    assert {"lose 4 to 11", "25% deadly", "lose nothing", "cannot kill you"} <= shown


def test_a_rounded_chance_is_marked():
    state = cc.LonelyDungeon(die=6).position(life=11, table="12e")
    assert "≈16.7% deadly" in state._repr_svg_()


def test_the_price_is_shown_while_picking():
    state = position(life=18, table="2c 3c 1e", hand="6o")
    scene = scene_of(state, picked=frozenset([*state.table[:2], *state.hand]))
    assert "Price 5 · you offer 6" in words(scene.shapes())
    assert scene.prompt == "Click Buy to pay 6, with no change, and heal only 2."


def test_a_potion_out_of_reach_says_why():
    spot = next(s for s in scene_of(position(table="9c 1e", hand="4o")).spots if s.key == "1")
    assert spot.action == Explain("That potion costs 9, and your coins add up to 4.")


@pytest.mark.parametrize(
    ("state", "title", "score"),
    [
        (
            position(life=1, table="12e 1b").apply("fight 12e").apply("roll 1"),
            "You have fallen",
            49,
        ),
        (position(table="6c 7c 8c 9c", deck="1e"), "Trapped", 45),
        (position(table="1e 1c").apply("fight 1e").apply("roll 1"), "Victory!", 50),
    ],
    ids=["death", "trapped", "victory"],
)
def test_each_ending_shows_the_score(state, title, score):
    assert {title, f"Score {score} of 50"} <= set(words(scene_of(state).shapes()))
