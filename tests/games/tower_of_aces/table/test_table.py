import pytest

import cardcrawl as cc
from cardcrawl.art.emblems import STAR
from cardcrawl.art.scene import Explain, Play, Select, Stage
from cardcrawl.games.tower_of_aces.rules.floors import NAMED
from cardcrawl.games.tower_of_aces.words.captions import preview
from tests.games.tower_of_aces.helpers import RULES, all_but, at, facing, play, words

CROWD = play(facing("8S", items="7S 3S 10D 9D 6D QH 2C 4H"), "enter a1, draw AH, draw 2D")
STATES = [
    CROWD,
    play(CROWD, "attack 8S, roll 1"),
    play(CROWD, "attack 8S, roll 1, end, roll 1, roll 1, roll 1"),
    at(cleared="a5 b5 c5", items="JS", rooms={"d5": "AD", "a6": "9S"}),
    at(cleared="a5", rooms={"b5": "5S"}).apply("enter b5"),
    play(at(cleared="b7", items="4H 9D 6D"), "charge a7, roll 4"),
    at(items=all_but("2D 3D 4D 5D", 22)),
]


def drawn(state, **stage):
    return RULES.scene(state.view(0), Stage(live=True, **stage))


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize("state", STATES)
def test_every_legal_move_can_be_clicked_and_has_a_button(state, narrow):
    seen, picks, played = set(), [frozenset()], set()
    while picks:
        scene = drawn(state, narrow=narrow, picked=picks.pop())
        for spot in scene.spots:
            x, y, w, h = spot.area
            assert x >= 0 and y >= 0 and x + w <= scene.width and y + h <= scene.height
            assert scene.spot_at(*spot.area.centre).action == spot.action
            if isinstance(spot.action, Play) and spot.label:
                played.add(spot.action.step)
            if isinstance(spot.action, Select) and spot.action.picked not in seen:
                seen.add(spot.action.picked)
                picks.append(spot.action.picked)
            assert not isinstance(spot.action, Explain) or spot.action.reason.endswith(".")
        keys = [spot.key for spot in scene.spots if spot.key]
        assert len(set(keys)) == len(keys) and not set(keys) & set("urh")
    assert played == set(state.moves())


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize("state", STATES)
def test_every_hint_is_marked_without_turning_a_page(state, narrow):
    def stars(**stage):
        return repr(drawn(state, narrow=narrow, **stage).layers).count(repr(STAR.shapes))

    assert all(stars(hint=move) > stars() for move in state.moves())


def test_a_phone_offers_the_room_that_you_have_just_peeked_into():
    game = cc.Game(at(), cc.MANUAL)
    for step in "peek d1", "reveal 4S", "roll 1":
        game.play(step)
    scene = drawn(game.state, narrow=True, recent=[it.seen_by(0) for it in game.history])
    offered = {it.action.step for it in scene.spots if isinstance(it.action, Play)}
    assert offered == {"charge d1", "enter d1"}


def test_nothing_is_counted_down_to_0():
    state = play(facing("KH", life=999, items="2H"), "enter a1, draw 2D")
    for _ in range(6):
        state = play(state, "roll 1, take, attack KH, roll 1")
        assert "No attack left." in words(drawn(state).shapes())
        state = state.apply("end")
    assert "Dies once this turn's damage has landed." in words(drawn(state).shapes())
    bees = facing("3S", start_roll=1, roll=1)
    assert preview(bees, bees.check("charge a1")).brief == "fight all 3"


def test_the_table_says_what_you_have_and_what_things_do():
    shown = words(drawn(STATES[2]).shapes())
    for text in "LP 100 − DP 0", "Ace-King of hearts", "102 LP", "gain 4 LP":
        assert text in shown
    assert "17 damage is about to land" in shown


def test_a_picked_room_is_told_in_full():
    scene = drawn(facing("9S"), picked=frozenset([NAMED["a1"]]))
    assert "dies only to 9 in one turn" in words(scene.shapes()) and "a1" in scene.prompt
