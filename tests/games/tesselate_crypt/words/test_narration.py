"""Prompts, labels and the side panels."""

from tests.games.tesselate_crypt.positions import OX, crypt
from tests.games.tesselate_crypt.table.scenes import samples
from tests.magic.duel import LAND


def test_every_moment_can_be_described():
    for state, _ in samples():
        narrator, view = state.rules.narrator, state.view(0)
        assert narrator.unseen(view) and bool(narrator.odds(view)) != state.is_over
        assert narrator.prompt(view).endswith((".", "?"))
        assert all(narrator.label(view, step)[0] != " " for step in state.steps())


def test_each_offer_is_labelled_with_the_chance_that_it_would_give():
    state = crypt([OX, LAND]).apply("challenge BOD")
    narrator, view = state.rules.narrator, state.view(0)
    assert narrator.prompt(view) == (
        "Cite cards for +1 or pitch them for a die, then roll. Your chance is 36%."
    )
    labels = {narrator.label(view, step) for step in state.steps()}
    assert labels > {"Cite Ox: 45%", "Cite all: 55%", "Pitch Ox: 78%", "Roll the dice"}
