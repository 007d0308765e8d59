"""Every item, and when each can be used."""

from itertools import combinations

import pytest

import cardcrawl as cc
from cardcrawl.core.cards import spaced
from tests.games.tower_of_aces.helpers import at, facing, has_left, is_cleared, items, lives, play


def test_highest_goes_by_rank_and_then_suit():
    assert items(at(items="AS 2S 10C JD 10H QC 10S KD 10D")) == "KD QC JD 10S 10H 10D 10C 2S AS"


def test_king_adds_2_to_base_attack():
    assert at(items="KS KH").attack == 7


def test_queen_ends_the_tower_and_drops_damage():
    state = play(facing("10S", items="QH"), "enter a1, use QH")
    assert state.damage == 0 and has_left(state) and spaced(state.discards) == "QH"


@pytest.mark.parametrize("steps", ["use QH", "charge a1, draw 2C, use QH"])
def test_queen_works_while_exploring_and_in_a_fight(steps):
    assert has_left(play(facing("KS", items="QH"), steps))


def test_jack_takes_a_face_up_card():
    state = facing("KS", items="JH").apply("jack a1")
    assert (items(state), str(state.here)) == ("KS", "a1") and is_cleared(state)


def test_jack_takes_a_face_down_card():
    state = play(at(items="JH"), "jack d1, reveal 10H")
    assert (items(state), state.damage) == ("10H", 0)


def test_jack_on_an_ace_ends_the_tower():
    assert has_left(facing("AS", items="JH").apply("jack a1"))


@pytest.mark.parametrize("card", ["AS", "KS"])
def test_jack_on_an_exit_takes_its_card_and_ends_the_tower_once(card):
    state = play(at(cleared="b7", items="JH"), f"jack a7, reveal {card}, roll 3")
    assert (items(state), state.phase, state.life) == (card, "rest", 103)


def test_spades_hit_before_or_after_the_attack():
    state = play(facing("KC", items="7S 3S"), "enter a1, draw 2C, roll 1, roll 1")
    state = play(state, "use 7S on KC, attack, roll 1, use 3S")
    assert lives(state) == {"KC": 30 - 7 - 4 - 3}


def test_the_turn_ends_by_itself_unless_you_can_use_an_item():
    assert facing("6S", items="JS KS 4D", start_roll=1).apply("charge a1").source == "die"
    assert facing("6S", items="2C").apply("charge a1").moves() == ("end", "use 2C")


def test_clubs_give_two_attacks_for_n_turns_and_one_at_once():
    state = play(facing("KH", items="2C"), "charge a1, draw AS, use 2C")
    state = play(state, "attack, roll 1, roll 1")
    state = play(state, "attack, roll 1, attack, roll 1, roll 1")
    state = play(state, "attack, roll 1, roll 1")
    assert (lives(state), state.damage) == ({"KH": 100 - 5 - 4 * 4}, 3 * 7)


def test_clubs_count_only_turns_in_fights_a_charge_among_them():
    state = at(rooms={"a1": "7S", "a2": "6S"}, club_turns=3)
    state = play(state, "enter a1, roll 6")
    assert state.club_turns == 3
    assert state.apply("charge a2").club_turns == 2


def test_clubs_add_up_and_end_with_the_tower():
    state = play(facing("KH", items="2C 5C QS"), "charge a1, draw AS, use 2C, use 5C")
    assert (state.club_turns, state.attacks_left) == (7, 1)
    assert state.apply("use QS").club_turns == 0


def test_diamonds_cut_one_hit_and_several_may():
    state = play(facing("10S", items="3D 4D"), "enter a1, use 3D")
    assert (state.incoming, state.damage) == (7, 0)
    assert (state.apply("take").damage, state.apply("use 4D").damage) == (7, 3)


def test_diamonds_beyond_the_damage_are_lost():
    state = play(facing("2S", items="9D"), "charge a1, use 9D")
    assert (state.damage, items(state)) == (0, "") and is_cleared(state)


def test_an_enemy_turn_is_added_up_before_it_lands():
    state = play(facing("KC", items="2D"), "enter a1, draw 3C, roll 1, roll 2")
    assert (state.phase, state.incoming, state.damage) == ("hit", 9, 0)


def test_diamonds_buy_with_15_or_more_and_none_spare():
    ranks = range(10, 1, -1)
    expected = {
        "buy " + " ".join(f"{n}D" for n in paid)
        for count in range(1, 10)
        for paid in combinations(ranks, count)
        if sum(paid) >= 15 > sum(paid) - min(paid)
    }
    moves = at(items=[f"{n}D" for n in ranks]).moves()
    assert {move for move in moves if move.verb == "buy"} == expected


def test_a_purchase_draws_all_three_before_an_ace_ends_the_tower():
    state = play(facing("10S", items="9D 6D"), "enter a1, buy 9D 6D, draw AS, draw AH, draw 2C")
    assert (items(state), state.damage) == ("2C AS AH", 0) and has_left(state)
    assert state.apply("roll 1").phase == "rest"


def test_hearts_add_life_even_as_a_deadly_hit_lands():
    state = play(facing("10S", items="6H", life=4), "enter a1, use 6H")
    assert (state.life, state.damage, state.is_over) == (10, 10, False)


@pytest.mark.parametrize("item", ["AS", "KS", "JS", "5S", "5C", "5D"])
def test_other_items_cannot_be_used_while_exploring(item):
    with pytest.raises(cc.IllegalMove):
        at(items=item).apply(f"use {item}")
