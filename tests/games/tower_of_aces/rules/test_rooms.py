"""Every room but the Kings, with backups and Q'weenie's items."""

import pytest

from cardcrawl.core.cards import spaced
from tests.games.tower_of_aces.helpers import at, facing, has_left, is_cleared, items, lives, play


def test_toopher_bites_before_a_charge_lands():
    state = facing("2S").apply("charge a1")
    assert state.damage == 2 and is_cleared(state) and spaced(state.discards) == "2S"
    assert facing("2S", life=1).apply("charge a1").phase == "death"


def test_toopher_entered_quietly_bites_once():
    state = facing("2S").apply("enter a1")
    assert (state.damage, state.phase, lives(state)) == (2, "turn", {"2S": 2})


def test_toopher_bites_twice_after_a_fall():
    state = at(rooms={"a1": "5S", "a2": "2S"}).apply("enter a1")
    assert (state.damage, lives(state)) == (5 + 2 + 2, {"2S": 2})


@pytest.mark.parametrize(("start", "roll", "bees"), [(1, 1, 3), (3, 2, 2), (3, 3, 1), (3, 5, 1)])
def test_threebees_lose_a_bee_for_every_full_3(start, roll, bees):
    state = facing("3S", start_roll=start, roll=roll).apply("charge a1")
    assert (lives(state), state.damage) == ({"3S": 3 * bees}, bees)


def test_threebees_damage_carries_within_a_turn():
    assert is_cleared(play(facing("3S", items="4S"), "charge a1, use 4S"))


def test_fortune_gives_an_item_and_goes_under_the_deck():
    for steps in "enter a1, draw 9C", "charge a1, draw 9C":
        state = play(facing("4S", roll=1), steps)
        assert (items(state), spaced(state.deck.bottom)) == ("9C", "4S") and is_cleared(state)


def test_fortune_is_destroyed_by_a_charge_above_4():
    state = facing("4S").apply("charge a1")
    assert (items(state), spaced(state.discards)) == ("", "4S") and is_cleared(state)


def test_fortune_with_an_ace_ends_the_tower():
    assert has_left(play(facing("4S"), "enter a1, draw AD"))


@pytest.mark.parametrize("rank", [5, 10])
@pytest.mark.parametrize("verb", ["charge", "enter"])
def test_traps_hurt_and_drop_you_as_a_charge_of_0(rank, verb):
    state = play(facing(f"{rank}S"), f"{verb} a1, reveal 6S")
    assert (state.damage, str(state.here), lives(state)) == (rank, "a2", {"6S": 6})


def test_traps_on_the_fifth_floor_let_you_pick_the_landing():
    state = at(cleared="a5", rooms={"b5": "5S", "c6": "4S"}).apply("enter b5")
    assert state.moves() == ("fall b6", "fall c6")
    assert items(play(state, "fall c6, draw 2C")) == "2C"


def test_traps_on_the_last_floor_have_no_fall():
    state = at(cleared="b7", rooms={"c7": "10S"}).apply("enter c7")
    assert (state.damage, str(state.here)) == (10, "c7") and is_cleared(state)


def test_traps_are_not_sprung_by_a_peek():
    assert play(at(), "peek a1, reveal 10S").damage == 0


def test_sixpenze_deals_a_roll():
    state = play(facing("6S"), "charge a1, roll 4")
    assert (lives(state), state.damage, state.phase) == ({"6S": 1}, 4, "turn")


def test_sixpenze_takes_the_first_turn_after_a_peek():
    state = play(at(), "peek d1, reveal 6S, roll 5")
    assert (str(state.here), lives(state), state.damage) == ("d1", {"6S": 6}, 5)


@pytest.mark.parametrize("verb", ["charge", "enter"])
def test_lucky_becomes_your_item(verb):
    state = facing("7H").apply(f"{verb} a1")
    assert items(state) == "7H" and is_cleared(state)


def test_sleight_calls_a_backup_and_then_deals_a_roll():
    state = play(facing("8S"), "enter a1, draw 9C")
    assert (lives(state), state.damage) == ({"8S": 8, "9C": 9}, 0)
    state = play(state, "attack 8S, roll 1, roll 6")
    assert (lives(state), state.damage) == ({"8S": 4, "9C": 9}, 6 + 9)


def test_sleight_slain_by_the_charge_calls_nobody():
    assert is_cleared(facing("8S", roll=5).apply("charge a1"))


def test_ninemare_sleeps_through_a_quiet_entry():
    state = facing("9S").apply("enter a1")
    assert state.damage == 0 and is_cleared(state)


def test_ninemare_dies_only_to_9_within_one_turn():
    state = play(facing("9S", roll=5), "charge a1, attack, roll 5")
    assert (lives(state), state.damage) == ({"9S": 9}, 18)
    assert is_cleared(play(state, "attack, roll 6"))


def test_ninemare_is_woken_by_a_fall():
    assert at(rooms={"a1": "5S", "a2": "9S"}).apply("enter a1").damage == 5 + 9


@pytest.mark.parametrize("steps", ["charge a1", "enter a1"])
def test_jackt_is_cleared_by_a_charge_of_10_or_a_quiet_entry(steps):
    state = facing("JS", start_roll=4, roll=6, items="9C").apply(steps)
    assert (items(state), spaced(state.discards)) == ("9C", "JS") and is_cleared(state)


def test_jackt_steals_your_two_highest_items_after_a_weaker_charge():
    state = facing("JS", roll=6, items="AS 10C 10D 10S QC", bottom="4C").apply("charge a1")
    assert items(state) == "10D 10C AS" and is_cleared(state)
    assert (spaced(state.deck.known), state.deck.bottom) == ("4C 10S JS QC", ())


def test_jackt_never_steals_an_ace():
    assert items(facing("JS", items="AS AH").apply("charge a1")) == "AS AH"


def test_qweenie_flees_below_and_keeps_her_life_and_shield():
    state = play(facing("QS"), "charge a1, draw 7D")
    assert is_cleared(state) and str(state.face_up) == "{'a2': QS}"
    assert state.deck.size == 22 - 1 + 1
    queen = play(state, "roll 6, charge a2").enemies[0]
    assert (queen.life, queen.shield) == (20 - 5 - (9 - 7), 0)


@pytest.mark.parametrize(
    ("cleared", "room", "refuge"),
    [
        ("b5", "a5", "b6"),
        ("a5", "b5", "c6"),
        ("d5", "c5", "c6"),
        ("c5", "d5", "d6"),
        ("c6", "c7", "b7"),
        ("b7", "c7", "d7"),
        ("c7", "d7", "e7"),
    ],
)
def test_qweenie_flees_towards_the_middle_or_beside(cleared, room, refuge):
    state = play(at(cleared=cleared, rooms={room: "QS"}), f"enter {room}, draw 2H")
    assert list(state.face_up) == [refuge]


def test_qweenie_displaces_a_card_which_forgets_its_wounds():
    state = play(at(rooms={"a1": "QS", "a2": "KD"}), "charge a1, draw QH")
    assert spaced(state.deck.known) == "KD"
    state = play(state, "attack, roll 1, draw 2H")
    assert (spaced(state.deck.known), str(state.face_up)) == ("QS KD", "{'a2': QH}")
    assert [(str(it.card), it.life) for it in state.fled] == [("QH", 20 - 4 + 2)]


def test_enemy_item_spades_land_even_though_she_flees():
    state = play(facing("QS"), "enter a1, draw 8S")
    assert (state.damage, spaced(state.discards)) == (8, "8S") and is_cleared(state)


def test_enemy_item_hearts():
    assert play(facing("QS"), "enter a1, draw 8H").fled[0].life == 28


def test_enemy_item_diamonds_absorb_spades_too():
    state = play(facing("QS", items="4S"), "enter a1, draw 10D, roll 1, charge a2, use 4S")
    assert state.source == "deck" and state.enemies[0].shield == 2


@pytest.mark.parametrize("rank", range(2, 11))
def test_backup_number_is_a_grunt_who_waits_a_turn_and_fights_on(rank):
    state = play(facing("QS", start_roll=1), f"enter a1, draw {rank}C")
    assert (lives(state), state.damage) == ({f"{rank}C": rank}, 0)
    state = play(state, "attack, roll 1")
    assert (lives(state), state.damage) == (({f"{rank}C": rank - 2}, rank) if rank > 2 else ({}, 0))


def test_backup_jackt_steals_and_leaves():
    state = play(facing("8S", items="KS 4C 3C"), "enter a1, draw JH")
    assert (items(state), lives(state)) == ("3C", {"8S": 8})


def test_backup_king_draws_his_base_on_arrival():
    state = play(facing("8S"), "enter a1, draw KC, draw QD")
    assert (state.enemies[1].base, state.damage, state.phase) == (12, 0, "turn")


def test_backup_ace_is_yours_when_he_dies_and_ends_the_tower():
    state = play(facing("8S", life=999, start_roll=6), "enter a1, draw AC, draw AS")
    state = play(state, ", ".join(["attack AC, roll 6, roll 1, roll 1, roll 1, roll 1"] * 4))
    state = play(state, "attack AC, roll 1")
    assert items(state) == "AC" and has_left(state) and not state.enemies


def test_excess_damage_is_lost():
    state = play(facing("8S"), "enter a1, draw 2C, attack 2C, roll 6, roll 1")
    assert lives(state) == {"8S": 8}
