"""The Odds tab."""

from tests.games.tower_of_aces.helpers import RULES, at, facing


def test_the_panel():
    state = at(life=18, rooms={"a1": "9S", "d1": "2S"}, cleared="")
    charges, room, draw = RULES.narrator.odds(state.view(0))
    # Two tries at a 6; a win costs 9 or 18 in the ratio 6 to 5.
    assert charges.rows == [("Ninemare, a1", "≈30.6%", "≈13.1"), ("Toopher, d1", "100%", "2")]
    assert ("9 Ninemare", "3/50", "6%", "wake him, fight") in room.rows
    assert "2/25 (8%)" in draw.text


def test_the_panel_shows_a_range_when_the_draws_are_too_many():
    fight = RULES.narrator.odds(facing("QS").apply("enter a1").view(0))[0]
    assert " to " in fight.rows[0][1] and "range" in fight.text
