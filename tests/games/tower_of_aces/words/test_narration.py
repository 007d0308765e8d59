"""The log and the labels."""

from dataclasses import replace

import pytest

from cardcrawl.games.tower_of_aces.words.captions import preview
from cardcrawl.kit.french import CARDS, DECK
from tests.games.tower_of_aces.helpers import RULES, at, facing, is_cleared, play, told


def test_a_found_card_is_spelled_out():
    looking = at().apply("peek a1")
    assert told(looking, "reveal QS") == "You find Q'weenie (Queen of spades)."
    assert told(looking, "reveal KH") == "You find the King of hearts."


def test_enemies_of_one_name_are_told_apart_in_words():
    state = play(facing("8S"), "enter a1, draw 7C")
    grunt = state.enemies[1]
    state = replace(state, enemies=(grunt, grunt._replace(card=CARDS[7, "hearts"])))
    names = [RULES.narrator.name(state.view(0), move) for move in state.moves()]
    assert names == ["Attack Grunt 7 (7 of clubs)", "Attack Grunt 7 (7 of hearts)"]


@pytest.mark.parametrize("roll", range(1, 7))
def test_what_a_charge_is_said_to_do_is_what_it_does(roll):
    for card in DECK[4::4]:
        state = facing(card, start_roll=4, roll=roll, items="2H" if card.rank < 10 else "")
        said, after = preview(state, state.check("charge a1")).brief, state.apply("charge a1")
        if "LP left" in said:
            assert said == f"fight: {after.enemies[0].life} LP left"
        if said in ("slay him", "slay all 3", "smash the chest", "bowl him over"):
            assert is_cleared(after) and after.discards == (card,)
        else:
            assert card not in after.discards or card.rank == 10
