"""The basic game, rule by rule. Seat 3 deals unless a test says otherwise."""

import json
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

import cardcrawl as cc
from cardcrawl.kit.french import DECK

RULES = cc.DungeonDealer()
PINS = Path(__file__).parents[3] / "fixtures" / "dungeon-dealer-playthroughs.json"
WARRIOR, WIZARD, THIEF, CLERIC = range(4)


def after(state, *steps):
    for step in steps:
        state = state.apply(step)
    return state


def dealt(state):
    """The seats in the order that they are dealt to, and the state after the deal."""
    order = []
    while state.phase == "deal":
        order.append(state.pending[0].seat)
        state = state.after(state.steps()[0])
    return order, state


def test_the_designers_example():
    state = RULES.position(monster="8C", dealer=WIZARD, hands=["", "", "10C 3S 2D", "2H 7C 6C"])
    assert [state.apply(f"play {card}").hp for card in ("10C", "3S", "2D")] == [7, 7, 8]
    state = state.apply("play 10C")
    assert state.to_act == CLERIC
    assert [state.apply(f"play {card}").hp for card in ("2H", "7C", "6C")] == [6, 6, 7]


def test_seat_0_deals_first_and_the_monster_comes_from_the_whole_deck():
    start = RULES.start()
    assert [p for _, p in start.chances()] == [Fraction(1, 52)] * 52
    assert start.apply("reveal 8C").dealer == 0


@pytest.mark.parametrize(
    ("card", "hp", "kind"),
    [("AS", 1, "trap"), ("7H", 7, "undead"), ("JD", 11, "magical"), ("KC", 11, "regular")],
)
def test_a_monsters_hp_is_its_value_and_its_type_is_its_suit(card, hp, kind):
    state = RULES.start().apply(f"reveal {card}")
    assert (state.hp, state.monster_type) == (hp, kind)


def test_cards_are_dealt_one_at_a_time_first_hero_first_and_dealer_last():
    order, state = dealt(RULES.start().apply("reveal 8C"))
    assert order == [1, 2, 3, 0] + [1, 2, 3] * 4
    assert state.to_act == 1


def test_the_dealer_gets_as_many_saving_cards_as_the_level_and_heroes_their_extras():
    last = RULES.position(monster="AS", level=2, hands=["2C", "", "", ""], extra_cards=[2, 0, 1, 0])
    _, state = dealt(after(last, "play 2C", "reveal 8C"))
    assert (state.level, state.dealer) == (3, 0)
    assert [len(hand) for hand in state.hands] == [3, 5, 6, 5]


def test_hands_stay_short_if_the_deck_runs_out():
    gone = [card for card in DECK if card.rank > 2][:41]
    last = RULES.position(monster="AS", dealer=2, hands=["2C", "", "", ""], dungeon_discard=gone)
    _, state = dealt(after(last, "play 2C", "reveal 2H"))
    assert [len(hand) for hand in state.hands] == [3, 2, 2, 2]


def test_heroes_must_play_and_empty_hands_are_skipped():
    state = RULES.position(monster="9H", hands=["2D 3D", "", "4D", ""])
    assert state.moves() == ("play 2D", "play 3D")
    assert [state.apply("play 2D").to_act, after(state, "play 2D", "play 4D").to_act] == [2, 0]


@pytest.mark.parametrize(
    ("monster", "hp", "hitting_ranks"),
    [
        ("8H", 8, "9 10 J Q K"),
        ("8H", 5, "5 6 7 9 10 J Q K"),
        ("8H", 1, "2 3 4 5 6 7 9 10 J Q K"),
        ("QH", 11, "A K"),
        ("QH", 10, "A 10 J K"),
        ("KH", 11, "A"),
        ("JH", 3, "A 3 4 5 6 7 8 9 10 Q K"),
        ("AH", 1, "2 3 4 5 6 7 8 9 10"),
    ],
)
def test_the_class_suit_always_hits_and_the_monsters_suit_must_beat_it(monster, hp, hitting_ranks):
    expected = {f"{rank}H" for rank in hitting_ranks.split()}
    expected |= {str(card) for card in DECK if card.suit == "clubs"}
    for card in set(map(str, DECK)) - {monster}:
        state = RULES.position(monster=monster, hp=hp, hands=[card, "", "", ""])
        assert (state.apply(f"play {card}").hp < hp) == state.would_hit(card) == (card in expected)


def test_a_saving_card_of_any_suit_must_beat_or_tie_the_attack():
    ranks = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
    for attack, save in product(ranks, ranks):
        faces = {attack, save} <= set("AJQK")
        ladder = ["J", "Q", "K", "A"] if faces else ranks
        state = RULES.position(monster="9H", hands=[f"{attack}C", "", "", f"{save}D"])
        can_save = f"save {save}D" in state.apply(f"play {attack}C").moves()
        assert can_save == (ladder.index(save) >= ladder.index(attack)), (attack, save)


def test_a_save_cancels_the_hit_and_is_spent():
    state = RULES.position(monster="9H", hands=["5C 6C", "", "", "5D 2D"]).apply("play 5C")
    saved, passed = state.apply("save 5D"), state.apply("pass")
    assert (saved.hp, len(saved.hands[3]), passed.hp, len(passed.hands[3])) == (9, 1, 8, 2)


def test_the_dealer_is_asked_after_a_hit_only_and_even_if_she_cannot_save():
    state = RULES.position(monster="9H", hands=["KC 3D", "4S", "", "2D"])
    assert state.apply("play 3D").to_act == WIZARD
    assert (state.apply("play KC").to_act, state.apply("play KC").moves()) == (3, ("pass",))


def test_the_last_hit_takes_all_the_xp():
    state = RULES.position(monster="QH", hp=2, hands=["2C", "2D", "2S", ""])
    assert after(state, "play 2C", "play 2D").scores == (0, 11, 0, 0)


def test_the_dealer_takes_the_xp_if_the_heroes_run_out():
    state = RULES.position(monster="7H", hands=["2C", "2D", "", ""])
    assert after(state, "play 2C", "play 2D").scores == (0, 0, 0, 7)


def test_the_monster_goes_to_the_dungeon_discard_and_all_else_is_shuffled():
    state = RULES.position(monster="AH", level=1, hands=["2C", "", "", ""], dungeon_discard="KS")
    state = state.apply("play 2C")
    assert set(DECK) - {step.args[0] for step in state.steps()} == {
        state.monster,
        *state.dungeon_discard,
    }
    assert list(map(str, state.apply("reveal 2C").dungeon_discard)) == ["KS", "AH"]


@pytest.mark.parametrize(("progress", "then", "extra"), [(8, 19, 1), (9, 0, 2), (19, 0, 2)])
def test_20_progress_earns_a_card_and_the_excess_is_lost_from_progress_only(progress, then, extra):
    given = {"totals": [40, 0, 0, 0], "progress": [progress, 0, 0, 0], "extra_cards": [1, 0, 0, 0]}
    state = RULES.position(monster="KH", hp=1, hands=["2C", "", "", ""], **given).apply("play 2C")
    assert (state.totals[0], state.progress[0], state.extra_cards[0]) == (51, then, extra)


def test_the_highest_total_wins_after_the_last_level_and_a_tie_is_shared():
    given = {"monster": "5H", "hp": 1, "hands": ["2C", "", "", ""], "totals": [10, 15, 3, 14]}
    assert RULES.position(**given).apply("play 2C").winners == (0, 1)
    assert RULES.position(**given, level=2).apply("play 2C").winners == ()


@pytest.mark.parametrize(("skills", "share"), [(False, 0.36), (True, 0.44)])
def test_random_heroes_win_the_share_of_battles_that_the_rule_book_found(skills, share):
    games = (cc.Game(cc.DungeonDealer(skills=skills), n, ["random"] * 4) for n in range(100))
    ends = [b for g in games for a, _, b in g.history if a.victor is None and b.victor is not None]
    assert len(ends) == 1200
    assert sum(end.victor != end.dealer for end in ends) / 1200 == pytest.approx(share, abs=0.04)


@pytest.mark.parametrize("pin", json.loads(PINS.read_text()), ids=lambda pin: str(pin["options"]))
def test_pinned_seeds_play_out_as_they_always_have(pin):
    game, steps = cc.Game(cc.DungeonDealer(**pin["options"]), pin["seed"]), pin["steps"].split(", ")
    while not game.state.is_over:
        game.play(steps[len(game.history)])
    assert ([r.step for r in game.history], list(game.state.scores)) == (steps, pin["scores"])
