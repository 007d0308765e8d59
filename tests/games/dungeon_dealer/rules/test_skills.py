"""Each row of the skills table. Seat 4 deals."""

import pytest

import cardcrawl as cc
from tests.games.dungeon_dealer.rules.test_rules import after

RULES = cc.DungeonDealer(players=5, skills=True)
WARRIOR, WIZARD, THIEF, CLERIC, DEALER = range(5)


def battle(monster, *, warrior="", wizard="", thief="", cleric="", dealer="", weapon="", **more):
    hands = [warrior, wizard, thief, cleric, dealer]
    return RULES.position(monster=monster, hands=hands, weapons=[weapon, "", "", "", ""], **more)


def test_a_saving_card_must_be_of_the_attacks_suit():
    state = battle("9H", warrior="5C", dealer="4C 5S KC KH").apply("play 5C")
    assert state.moves() == ("save KC", "pass")


def test_weapon_is_laid_before_playing_and_only_one_at_a_time():
    state = battle("9H", warrior="3C 4C 2D").apply("lay 3C")
    assert (state.to_act, state.moves()) == (WARRIOR, ("play 2D", "play 4C"))


def test_weapon_ends_the_turn_if_it_empties_the_hand():
    assert battle("9H", warrior="3C", wizard="2S").apply("lay 3C").to_act == WIZARD


def test_weapon_adds_to_the_monsters_suit():
    state = battle("9H", warrior="5H 6H KS", weapon="3C")
    assert [state.would_hit(card) for card in ("5H", "6H", "KS")] == [False, True, False]


def test_weapon_never_turns_a_hit_into_a_miss():
    assert battle("KH", warrior="AH", weapon="2C").apply("play AH").hp == 10


def test_weapon_counts_for_saves_as_a_plain_number():
    state = battle("9H", warrior="8C 9C", weapon="3C", dealer="AC 10C JC")
    assert state.apply("play 8C").moves() == ("save JC", "pass")
    assert state.apply("play 9C").moves() == ("pass",)


def test_weapon_is_kept_out_of_the_deck_or_given_up_after_each_battle_as_a_hero():
    state = battle("AH", warrior="2C", weapon="9C", level=1).apply("play 2C")
    assert state.moves() == ("keep 9C", "drop 9C")
    assert "reveal 9C" not in state.apply("keep 9C").steps()
    assert "reveal 9C" in state.apply("drop 9C").steps()
    dealing = RULES.position(
        monster="AH", dealer=0, hands=["", "2D", "", "", ""], weapons=["9C", "", "", "", ""]
    )
    assert dealing.apply("play 2D").phase == "reveal"


def test_weapon_is_neither_laid_nor_used_against_a_trap():
    assert battle("9S", warrior="3C").moves() == ("play 3C",)
    assert battle("9S", warrior="5S", weapon="KC").apply("play 5S").victor == DEALER


def test_spells_draw_a_card_when_a_diamond_stands():
    state = battle("9H", wizard="2D KH", dealer="5D").apply("play 2D")
    assert len(after(state, "pass", "draw 7S").hands[WIZARD]) == 2
    assert state.apply("save 5D").phase == "turn"
    assert battle("9H", wizard="2D KH").apply("play KH").phase == "turn"


def test_backstab_follows_a_hit_with_a_card_of_its_suit_that_beats_the_monster():
    state = battle("9H", warrior="2C", wizard="3S", thief="7C 8C KH").apply("play 2C")
    assert (state.to_act, state.moves()) == (THIEF, ("backstab 8C", "pass"))
    stabbed = state.apply("backstab 8C")
    assert (stabbed.hp, stabbed.to_act) == (7, WIZARD)


def test_backstab_can_be_saved_or_take_the_last_hp():
    state = after(battle("9H", hp=2, warrior="KC", thief="5C", dealer="6C"), "play KC", "pass")
    assert after(state, "backstab 5C", "save 6C").hp == 1
    assert after(state, "backstab 5C", "pass").victor == THIEF


def test_backstab_asks_each_thief_from_the_hitters_next_seat_and_starts_no_other():
    rules = cc.DungeonDealer(4, ["Thief", "Warrior", "Thief", "Cleric"], skills=True)
    state = rules.position(monster="9H", to_act=1, hands=["KC 2D", "2C", "QC 3D", ""])
    asked = [state := state.apply(step) for step in ("play 2C", "backstab QC", "backstab KC")]
    assert [(s.phase, s.to_act) for s in asked] == [("backstab", 2), ("backstab", 0), ("turn", 2)]


def test_backstab_follows_no_miss_no_saved_hit_and_no_spade_at_a_trap():
    assert battle("9H", warrior="2D", thief="KD").apply("play 2D").phase == "turn"
    saved = after(battle("9H", warrior="2C", thief="KC", dealer="3C"), "play 2C", "save 3C")
    assert saved.phase == battle("9S", warrior="2S", thief="KS").apply("play 2S").phase == "turn"


def test_backstab_is_stopped_by_a_natural_weapon():
    state = battle("5C", warrior="2C", thief="6C", natural_weapon="3C")
    assert after(state, "play 2C", "backstab 6C").hp == 4


def test_disarm_doubles_a_thiefs_spade_for_the_save_the_sum_and_the_xp():
    assert battle("9S", thief="4S", dealer="7S 8S").apply("play 4S").moves() == ("save 8S", "pass")
    assert battle("10S", thief="5S").apply("play 5S").victor == THIEF
    assert after(battle("KS", wizard="7S", thief="4S"), "play 7S", "play 4S").victor == THIEF


def test_turn_undead_defeats_it_outright_on_the_first_turn_unless_saved():
    assert after(battle("JH", cleric="AH"), "play AH").victor == CLERIC
    assert (
        after(battle("8H", cleric="9H", dealer="KH"), "play 9H", "heal 0", "draw 2D", "save KH").hp
        == 8
    )


def test_turn_undead_needs_the_first_turn_undead_and_a_heart_that_beats_it():
    assert after(battle("JH", cleric="AH 2S"), "play 2S", "play AH").hp == 10
    assert battle("JD", cleric="AH").apply("play AH").hp == 10
    assert battle("8H", cleric="7H").apply("play 7H").hp == 7


def test_heal_lets_a_named_hero_draw_before_the_save():
    state = battle("5D", cleric="6H 5H", dealer="KH")
    assert state.apply("play 6H").moves() == ("heal 0", "heal 1", "heal 2", "heal 3")
    healed = after(state, "play 6H", "heal 1", "draw 9C")
    assert (str(healed.hands[WIZARD][0]), healed.phase) == ("9C", "save")
    assert state.apply("play 5H").phase == "save"


def test_heal_does_nothing_against_a_trap():
    assert battle("2S", cleric="KH").apply("play KH").victor == DEALER


def opening(monster, *cards):
    """Two players: seat 0 deals, and gets the second card."""
    state = cc.DungeonDealer(players=2, skills=True).start().apply(f"reveal {monster}")
    return after(state, *(f"deal {card}" for card in cards))


def test_natural_weapon_is_offered_before_the_first_turn_and_can_no_longer_save():
    state = opening("5C", "KC", "AC", "2H", "3H", "4H", "5H")
    assert state.moves() == ("lay AC", "pass")
    assert after(state, "lay AC", "play KC").hp == 4
    assert opening("5C", "KC", "AD", "2H", "3H", "4H", "5H").moves() == ("pass",)
    assert opening("5D", "KC", "AC", "2H", "3H", "4H", "5H").phase == "turn"


def test_natural_weapon_stops_a_club_below_hp_plus_its_value_and_is_turned_up():
    state = battle("5C", wizard="7C 8C 2D", natural_weapon="3C")
    assert [state.apply(f"play {card}").hp for card in ("7C", "8C")] == [5, 4]
    assert str(state.apply("play 7C").view(0).natural_weapon) == "3C"
    assert str(state.apply("play 2D").view(0).natural_weapon) == "?"


def test_natural_weapon_does_not_stop_a_warrior():
    state = battle("5C", warrior="2C", natural_weapon="KC").apply("play 2C")
    assert (state.hp, state.natural_weapon_is_up) == (4, False)


def test_drain_makes_the_attacker_discard_when_a_heart_saves_undead():
    state = after(battle("9H", warrior="10H 2D 3S", dealer="KH"), "play 10H", "save KH")
    assert (state.to_act, state.moves()) == (WARRIOR, ("discard 2D", "discard 3S"))
    assert after(battle("9H", warrior="2C 2D", dealer="KC"), "play 2C", "save KC").phase == "turn"
    assert after(battle("9H", warrior="10H", dealer="KH"), "play 10H", "save KH").is_over


def test_barrier_lets_any_diamond_save_what_is_not_a_diamond():
    state = battle("5D", warrior="KC KD", dealer="2D")
    assert state.apply("play KC").moves() == ("save 2D", "pass")
    assert state.apply("play KD").moves() == ("pass",)
    assert battle("5H", warrior="KC", dealer="2D").apply("play KC").moves() == ("pass",)


@pytest.mark.parametrize(
    ("monster", "steps", "victor"),
    [
        ("9S", "play 4S, pass, play 5S, pass", WIZARD),
        ("10S", "play 4S, pass, play 5S, pass", DEALER),
        ("9S", "play 4S, pass, play 5S, save 6S", DEALER),
        ("2S", "play KC, play KD", DEALER),
        ("2S", "play JS, pass, play KS, pass", WARRIOR),
    ],
)
def test_trap_gives_each_hero_one_card_and_goes_to_the_highest_spade(monster, steps, victor):
    state = battle(monster, warrior="4S JS KC", wizard="5S KS KD", dealer="6S")
    assert after(state, *steps.split(", ")).victor == victor


def test_nothing_is_drawn_when_no_card_is_undealt():
    state = battle("5D", wizard="2D", cleric="KH 3S").changed(deck=())
    state = after(state, "play 2D", "play KH")
    assert (state.phase, state.hp, sum(map(len, state.hands))) == ("turn", 3, 1)
