"""A picture table that offers no step gets the text table's buttons."""

import pytest

import cardcrawl as cc
from cardcrawl.art.parts import wall
from cardcrawl.art.scene import Area, HotSpot, Illustrated, Play, Scene, Select
from cardcrawl.widgets.presenter import Presenter
from tests import test_boards_fit as fit
from tests.toy_games import Reroll
from tests.widgets.driver import Driver

PLACE = Area(10, 10, 50, 50)
ROLLS = ["[1] roll 1", "[2] roll 2"]


def seated(spots):
    class Drawn(Reroll, Illustrated):
        def scene(self, view, stage):
            return Scene(300, 200, "Go on.", [wall(300, 200)], spots(stage))

    return Driver(Drawn(faces=2), seed=cc.MANUAL)


def test_a_bare_picture_is_played_by_buttons_and_keys_but_not_by_stray_clicks():
    ui = seated(lambda stage: [])
    assert ui.moves == ROLLS
    ui.click(0, 0)
    ui.keys("ArrowRight", "ArrowRight", "Enter")
    assert ui.moves == ["[1] keep", "[2] reroll"]
    ui.press("keep")
    assert [it.step for it in ui.table.game.history] == ["roll 2", "keep"]


@pytest.mark.parametrize(
    "action",
    [lambda stage: Play(cc.Move("keep")), lambda stage: Select(stage.picked | {len(stage.picked)})],
    ids=["an illegal move", "picks without end"],
)
def test_spots_that_lead_to_no_step_do_not_count(action):
    assert seated(lambda stage: [HotSpot(PLACE, "Own", action(stage))]).moves == ["Own", *ROLLS]


def test_a_step_behind_a_pick_needs_no_buttons():
    def spots(stage):
        action = Play(stage.outcomes[0]) if stage.picked else Select(frozenset("x"))
        return [HotSpot(PLACE, "Own", action)]

    assert seated(spots).moves == ["Own"]


@fit.each_start
def test_the_built_in_tables_need_no_such_buttons(name, number):
    for state, _ in fit.moments(name, number):
        presenter = Presenter(cc.Game(state, cc.MANUAL))
        assert [it for it in presenter.scene(True, fit.COMMANDS).spots if it.area.y < 0] == []
