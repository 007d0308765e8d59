"""Set-up, moving through a tower, the deck, and the ends of towers and games."""

from fractions import Fraction

import pytest

import cardcrawl as cc
from cardcrawl.core.cards import spaced
from tests.games.tower_of_aces.helpers import RULES, all_but, at, facing, has_left, items, play


def reach(state):
    return " ".join(map(str, state.reach))


@pytest.mark.parametrize("roll", range(1, 7))
def test_set_up(roll):
    state = RULES.start().apply(f"roll {roll}")
    for rank in range(2, 9 - roll):
        assert state.tower == 0
        state = state.apply(f"draw {rank}C")
    assert (state.attack, state.life, state.damage, state.tower) == (roll, 10 + roll, 0, 1)
    assert state.deck.size == 52 - 30 - (7 - roll)


def test_extra_life():
    assert cc.TowerOfAces(extra_life=25).start().apply("roll 2").life == 37


def test_aces_drawn_at_set_up_count_and_give_no_roll():
    state = play(RULES.start(), "roll 5, draw AS, draw AH, roll 1")
    assert (state.scores, state.life, state.phase) == ((2,), 15, "explore")


def test_four_aces_at_set_up_win_at_once():
    state = play(RULES.start(), "roll 1, draw AS, draw AH, draw AD, draw AC")
    assert (state.winners, state.scores, state.phase) == ((0,), (4,), "victory")


@pytest.mark.parametrize(
    ("cleared", "expected"),
    [
        ("", "a1 d1"),
        ("a1", "b1 d1 a2"),
        ("a1 d1", "b1 c1 a2 d2"),
        ("a1 a2", "b2 a3"),
        ("a1 a2 b2 c2", "d2 a3 b3 c3"),
        ("b5", "a5 c5 b6 c6"),
        ("d5", "c5 d6 e6"),
        ("e6", "d6 e7"),
        ("b7 c7", "a7 d7"),
    ],
)
def test_reach(cleared, expected):
    assert reach(at(cleared=cleared)) == expected


def test_charge_is_the_roll_plus_base_attack_when_you_charge():
    state = facing("8S", items="10D 5D", roll=3)
    assert state.charge == 6
    state = play(state, "buy 10D 5D, draw KH, draw 2C, draw 3C")
    assert (state.charge, state.phase) == (8, "explore")
    assert not state.apply("charge a1").enemies


def test_using_an_item_does_not_roll_again():
    assert at(items="5H", roll=6).apply("use 5H").charge == 9


def test_peek_turns_a_room_up_and_rolls_again():
    state = play(at(), "peek d1, reveal KS, roll 6")
    assert (state.here, str(state.face_up), state.charge) == (None, "{'d1': KS}", 9)
    assert state.moves() == ("charge a1", "peek a1", "charge d1", "enter d1")


@pytest.mark.parametrize("steps", ["charge a7", "peek a7, reveal KS, roll 1, enter a7"])
def test_an_exit_ends_the_tower_and_its_card_does_nothing(steps):
    state = play(at(cleared="b7"), steps)
    assert has_left(state) and state.damage == 0 and not state.enemies


def test_falling_into_an_exit():
    state = at(cleared="d6", rooms={"e6": "5S", "e7": "10S"}).apply("enter e6")
    assert has_left(state) and state.damage == 5


def test_peeking_at_sixpenze_in_an_exit_leaves_the_tower():
    assert has_left(play(at(cleared="b7"), "peek a7, reveal 6S"))


def test_the_end_of_a_tower_adds_a_roll_to_life():
    state = play(at(cleared="b7", items="4H 9D 6D QS 3S JC"), "charge a7, roll 4")
    assert state.life == 104
    assert state.moves() == ("continue", "camp", "use 4H", "buy 9D 6D")


def test_an_ace_bought_between_towers_gives_no_roll():
    state = play(at(cleared="b7", items="9D 6D"), "charge a7, roll 4, buy 9D 6D")
    state = play(state, "draw AS, draw 2C, draw 3C")
    assert (state.phase, state.life, state.scores) == ("rest", 104, (1,))


def test_continue_deals_every_card_that_you_do_not_hold():
    state = at(cleared="b7", items="KS AH", discards="2C 3C", rooms={"c7": "9S"}, bottom="4S")
    state = play(state, "charge a7, roll 4, continue, roll 1")
    assert (state.tower, state.deck.size, len(state.deck.unseen)) == (2, 20, 50)
    assert (state.discards, state.face_up, reach(state)) == ((), {}, "a1 d1")


def test_camp_discards_every_item_but_aces():
    state = play(at(cleared="b7", items="KS AH 9D"), "charge a7, roll 4, camp, roll 1")
    assert (items(state), state.tower, state.deck.size) == ("AH", 2, 21)


def test_you_carry_at_most_22_items():
    numbers = " ".join(f"{n}{suit}" for n in range(2, 8) for suit in "SHDC")
    state = at(cleared="a1 b1 c1 b7", items=f"AC {numbers}")
    state = play(state, "charge a7, roll 1, continue")
    assert items(state).endswith("3D 3C 2S AC") and len(state.items) == 22
    assert state.deck.size == 0


def test_you_lose_only_when_damage_exceeds_life():
    assert not facing("5S", life=5).apply("enter a1").is_over
    dead = facing("5S", life=4, items="AS").apply("enter a1")
    assert (dead.phase, dead.winners, dead.scores) == ("death", (), (1,))


def test_an_empty_deck_is_refilled_from_the_discards():
    discards = all_but("4S", 22)
    state = facing("4S", discards=discards).apply("enter a1")
    assert dict(state.chances()) == {f"draw {card}": Fraction(1, 22) for card in discards}


def test_with_no_deck_and_no_discards_a_kings_base_is_0():
    state = facing("KC", items=all_but("KC", 22)).apply("charge a1")
    assert (state.phase, state.enemies[0].base) == ("turn", 0)


def test_diamonds_spent_on_buying_are_set_aside():
    state = at(items=["10D", "5D", *all_but("10D 5D", 20)]).apply("buy 10D 5D")
    assert (state.phase, len(state.items), spaced(state.aside)) == ("explore", 20, "5D 10D")


def test_a_card_shuffled_back_can_only_be_in_the_deck():
    robbed = play(facing("JS", items="KH"), "charge a1, roll 1")
    assert "reveal KH" not in robbed.apply("peek a2").steps()
    draw = dict(play(robbed, "peek a2, reveal 4S, roll 1, enter a2").chances())
    # The deck is 21 unseen cards and the two; 49 cards are unseen.
    assert draw["draw KH"] == draw["draw JS"] == Fraction(1, 23)
    assert draw["draw AS"] == Fraction(21, 23) / 49


def test_a_card_at_the_bottom_comes_last():
    state = facing("4S", discards=all_but("4S 9H 8H", 20), bottom="9H 8H").apply("enter a1")
    assert state.chances() == [("draw 9H", 1)]
