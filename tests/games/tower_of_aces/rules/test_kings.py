"""The four Kings, and the four who hold an Ace."""

from dataclasses import replace

import pytest

from tests.games.tower_of_aces.helpers import facing, has_left, is_cleared, items, lives, play


@pytest.mark.parametrize(("card", "base"), [("AH", 1), ("7D", 7), ("JC", 11), ("KH", 13)])
def test_a_king_draws_his_base_before_the_charge_lands(card, base):
    state = facing("KS").apply("charge a1")
    assert lives(state) == {"KS": 30}
    state = play(state, f"draw {card}, roll 2")
    assert (state.damage, str(state.discards), items(state)) == (base + 2, f"({card},)", "")


def test_king_of_spades():
    state = play(facing("KS"), "charge a1, draw 4C, roll 6")
    assert (lives(state), state.damage) == ({"KS": 30 - 5 + 6}, 10)


def test_king_of_clubs():
    state = play(facing("KC"), "enter a1, draw 4C, roll 6, roll 1")
    assert (lives(state), state.damage, state.phase) == ({"KC": 30}, 10 + 5, "turn")


def test_king_of_diamonds():
    state = play(facing("KD"), "charge a1, draw 4C, roll 1")
    assert (lives(state), state.damage) == ({"KD": 30 - (5 - 4)}, 5)
    assert lives(play(facing("KD"), "charge a1, draw 9C")) == {"KD": 30}


def test_king_of_diamonds_does_not_cut_spades():
    assert lives(play(facing("KD", items="6S"), "charge a1, draw 9C, use 6S")) == {"KD": 24}


def test_kings_of_diamonds_add_up_whatever_the_target():
    state = play(facing("QS"), "enter a1, draw QH, attack, roll 1, draw KD, draw 2C")
    assert lives(play(state, "attack, roll 6")) == {"KD": 30 - (9 - 2)}
    state = play(facing("8S"), "enter a1, draw QS, attack 8S, roll 1, roll 1, draw KD, draw 2C")
    assert lives(play(state, "attack 8S, roll 1"))["8S"] == 8 - 4 - (4 - 2)
    one = state.enemies[1]
    other = play(facing("AD"), "enter a1, draw 3C").enemies[0]
    both = replace(state, enemies=(one, other))
    assert lives(play(both, "attack KD, roll 6"))["KD"] == 30 - (9 - 2 - 3)


def test_king_of_hearts():
    state = play(facing("KH"), "enter a1, draw 2C, roll 1")
    assert (lives(state), state.damage) == ({"KH": 100}, 1 + 2 + 5)
    for _ in range(5):
        state = play(state, "attack, roll 1, roll 1")
    assert lives(state) == {"KH": 80}
    state = play(state, "attack, roll 1, roll 1")
    assert state.damage == 7 * 8 and is_cleared(state)


def test_king_of_hearts_dies_only_once_his_last_damage_has_landed():
    steps = "enter a1, draw 2C, roll 1" + ", attack, roll 1, roll 1" * 6
    assert play(facing("KH", life=55), steps).phase == "death"


def test_ace_of_spades_blocks_items_but_kings_still_count():
    state = play(facing("AS", items="KH QS 9S 9H 9D 8D 9C"), "charge a1, draw 4C, roll 2")
    assert (lives(state), state.damage) == ({"AS": 50 - 7 + 2}, 6)
    assert state.moves() == ("attack AS",)


def test_ace_of_spades_discards_your_highest_item_on_a_1():
    state = play(facing("AS", items="KH 9S AH"), "enter a1, draw 4C, roll 1")
    assert (items(state), state.attack) == ("9S AH", 3)
    assert items(play(state, "attack, roll 1, roll 1, attack, roll 1, roll 1")) == "AH"


def test_ace_of_clubs():
    state = play(facing("AC"), "enter a1, draw 4C, roll 1, roll 2, roll 3")
    assert (lives(state), state.damage, state.phase) == ({"AC": 50}, 6 + 12, "turn")


def test_ace_of_diamonds_draws_an_item_before_every_attack():
    state = play(facing("AD"), "charge a1, draw 2C, draw 9S, roll 1")
    assert (lives(state), state.damage) == ({"AD": 50 - 3}, 9 + 3)
    assert play(state, "attack, roll 1").source == "deck"


def test_enemy_item_clubs_give_one_more_attack_for_n_turns():
    state = play(facing("AD"), "enter a1, draw AS, draw 2C, roll 1, roll 1")
    state = play(state, "attack, roll 1, draw JS, roll 1, roll 1")
    state = play(state, "attack, roll 1, draw JH, roll 1")
    assert (state.damage, state.phase) == (5 * 2, "turn")


def test_enemy_item_king_adds_2_to_base_damage():
    state = play(facing("AD"), "enter a1, draw 2C, draw KS, roll 1, attack, roll 6")
    assert (state.damage, lives(state)) == (1 + 4, {"AD": 50 - (9 - 4)})


@pytest.mark.parametrize("card", ["JS", "QH", "AC"])
def test_enemy_item_jack_queen_and_ace_do_nothing(card):
    state = play(facing("AD"), f"enter a1, draw 2C, draw {card}, roll 1")
    assert (state.damage, lives(state), items(state)) == (3, {"AD": 50}, "")


def test_ace_of_hearts_has_the_first_powers_of_the_other_kings():
    state = play(facing("AH", items="KS"), "charge a1, draw 3C, roll 1, roll 4")
    assert (lives(state), state.damage) == ({"AH": 100 - (7 - 3) + 5}, 9 + 12)
    assert items(state) == "KS"


def test_ace_of_hearts_leaves_you_the_ace_when_he_dies_of_old_age():
    steps = "enter a1, draw AC, roll 1, roll 1" + ", attack, roll 1, roll 1, roll 1" * 6
    state = play(facing("AH"), steps)
    assert (items(state), state.damage) == ("AH", 14 * 7) and has_left(state)


def test_slaying_the_last_ace_wins():
    state = facing("AC", items="AS AH AD 10S 9S 8S 7S 6S 5S")
    state = play(state, "charge a1, draw 2C, use 10S, use 9S, use 8S, use 7S, use 6S, use 5S")
    assert (state.winners, state.scores) == ((0,), (4,))


def test_enemy_item_diamonds_add_to_the_shield_that_is_left():
    # His base of 9 parries all of your attack, so the first shield stays whole.
    state = play(facing("AD"), "enter a1, draw 9C, draw 7D, roll 1, attack, roll 1, draw 4D")
    assert state.enemies[0].shield == 7 + 4


def test_enemy_item_clubs_add_to_the_turns_that_are_left():
    state = play(facing("AD"), "enter a1, draw AS, draw 3C, roll 1, roll 1")
    assert play(state, "attack, roll 1, draw 4C").enemies[0].club_turns == 3 - 1 + 4 - 1
