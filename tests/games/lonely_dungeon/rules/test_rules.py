"""Each rule by its name. Expected values are worked out from the rule book."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardcrawl as cc
from cardcrawl.core.cards import spaced

position = cc.LonelyDungeon().position
FIFTY = Counter([f"{rank}{suit}" for rank in range(1, 13) for suit in "eboc"] + ["J", "J"])


def after(state, *steps):
    for step in steps:
        state = state.apply(step)
    return state


def buys(state):
    return {move for move in state.moves() if move.verb == "buy"}


def test_the_deck_is_the_spanish_fifty_with_thirty_monsters():
    start = cc.LonelyDungeon().start()
    assert Counter(start.deck) == FIFTY
    assert (start.life, start.monsters_left, start.scores) == (20, 30, (0,))


def test_four_cards_are_dealt_and_a_joker_is_twice_as_likely():
    start = cc.LonelyDungeon().start()
    odds = dict(start.chances())
    assert (odds["draw J"], odds["draw 7e"]) == (Fraction(2, 50), Fraction(1, 50))
    dealt = after(start, "draw 7e", "draw J", "draw 1o", "draw J")
    assert (spaced(dealt.table), len(dealt.deck), dealt.to_act) == ("7e J 1o J", 46, 0)
    assert dealt.moves() == ("fight 7e", "take 1o", "discard 1o", "gaze")


def test_the_table_is_refilled_in_the_place_that_was_emptied():
    state = after(position(table="1e 2o 3e 4e", deck="5e 6e"), "take 2o", "draw 6e")
    assert spaced(state.table) == "1e 6e 3e 4e"


def test_play_goes_on_with_fewer_cards_when_the_deck_is_empty():
    state = after(position(table="1e 2o 3e"), "take 2o")
    assert state.moves() == ("fight 1e", "fight 3e")


@pytest.mark.parametrize(("roll", "life"), [(1, 14), (5, 18), (7, 20), (8, 20)])
def test_a_fight_costs_rank_minus_roll_never_below_zero(roll, life):
    state = after(position(table="7e 1b"), "fight 7e", f"roll {roll}")
    assert (state.life, spaced(state.table), state.scores) == (life, "1b", (49,))


@pytest.mark.parametrize("die", [2, 6, 8, 20])
def test_the_die_is_fair_in_normal_and_hard_mode(die):
    state = cc.LonelyDungeon(die=die).position(table="7e").apply("fight 7e")
    assert dict(state.chances()) == {f"roll {n}": Fraction(1, die) for n in range(1, die + 1)}


def test_every_ten_eleven_and_twelve_is_a_boss():
    state = position(table="10o 11c 12b 9c", hand="12o")
    assert state.moves() == ("fight 10o", "fight 11c", "fight 12b", "buy 9c with 12o")


def test_a_cup_boss_heals_its_rank_for_free_up_to_the_cap():
    assert after(position(life=9, table="11c 1e"), "fight 11c", "roll 3").life == 9 - 8 + 11
    assert after(position(life=19, table="11c 1e"), "fight 11c", "roll 8").life == 20


def test_a_cup_boss_strikes_before_it_heals():
    assert after(position(life=8, table="11c 1e"), "fight 11c", "roll 3").ending == "death"


def test_a_coin_boss_is_taken_or_discarded_before_the_refill():
    state = after(position(table="10o 1e 2e 3e", deck="4e"), "fight 10o", "roll 4")
    assert (state.life, state.moves()) == (14, ("take 10o", "discard 10o"))
    taken, discarded = state.apply("take 10o"), state.apply("discard 10o")
    assert (spaced(taken.hand), taken.scores, taken.to_act) == ("10o", (45,), cc.CHANCE)
    assert (discarded.hand, discarded.scores) == ((), (46,))


def test_a_beaten_coin_boss_is_no_longer_a_monster():
    state = after(position(table="10o 1e"), "fight 10o", "roll 4")
    assert state.monsters_left == state.apply("take 10o").monsters_left == 1


def test_a_coin_goes_to_the_hand_or_the_score_pile():
    state = position(table="5o 1e", hand="1o 2o 3o 4o 6o 7o 8o 9o")
    assert len(state.apply("take 5o").hand) == 9
    assert state.apply("discard 5o").scores == (state.scores[0] + 1,)


def test_one_coin_buys_several_potions_with_no_change():
    state = position(life=10, table="2c 3c 1e", hand="6o 1o").apply("buy 2c 3c with 6o")
    assert (state.life, spaced(state.hand), state.scores) == (15, "1o", (48,))


def test_several_coins_buy_one_potion():
    state = position(life=10, table="9c 1e", hand="4o 5o").apply("buy 9c with 4o 5o")
    assert (state.life, state.hand) == (19, ())


def test_never_several_for_several():
    assert buys(position(table="4c 5c 1e", hand="3o 6o")) == {"buy 4c with 6o", "buy 5c with 6o"}


def test_coins_come_from_the_hand():
    assert not buys(position(table="2c 9o 1e"))


def test_a_payment_has_no_spare_coin():
    assert buys(position(table="5c 1e", hand="1o 2o 4o 7o")) == {
        "buy 5c with 7o",
        "buy 5c with 1o 4o",
        "buy 5c with 2o 4o",
    }


def test_healing_stops_at_the_cap_and_buying_at_full_life_is_allowed():
    assert position(table="9c 1e", hand="9o").apply("buy 9c with 9o").life == 20
    frail = cc.LonelyDungeon(life=12).position(life=10, table="9c 1e", hand="9o")
    assert frail.apply("buy 9c with 9o").life == 12


@given(st.sets(st.integers(1, 9), min_size=1, max_size=3), st.sets(st.integers(1, 12)))
def test_purchases_match_the_rule_read_word_for_word(potions, coins):
    def subsets(ranks):
        return [s for n in range(1, len(ranks) + 1) for s in combinations(sorted(ranks), n)]

    def text(ranks, suit):
        return " ".join(f"{rank}{suit}" for rank in ranks)

    expected = {
        f"buy {text(bought, 'c')} with {text(paid, 'o')}"
        for bought in subsets(potions)
        for paid in subsets(coins)
        if 1 in (len(bought), len(paid))
        and sum(paid) >= sum(bought)
        and all(sum(paid) - coin < sum(bought) for coin in paid)
    }
    assert buys(position(table=f"1e {text(potions, 'c')}", hand=text(coins, "o"))) == expected


def test_a_gaze_scores_the_joker_and_shows_five_cards_before_the_refill():
    state = position(table="J 1e 2e 3e", deck="1b 2b 3b 4b 5b 6b 7b")
    gazing = after(state, "gaze", "draw 7b", "draw 1b", "draw 3b", "draw 2b", "draw 6b")
    assert (spaced(gazing.vision), spaced(gazing.table)) == ("7b 1b 3b 2b 6b", "1e 2e 3e")
    assert gazing.scores == (state.scores[0] + 1,)
    assert len(gazing.moves()) == 10


def test_the_first_on_top_is_drawn_first_and_the_last_on_the_bottom_is_drawn_last():
    state = position(table="J 1e 2e 3e", top="1b 2b 3b 4b 5b 6b", deck="7b 8b", bottom="9b")
    placed = after(state, "gaze", "top 4b", "bottom 1b", "top 2b", "bottom 5b", "top 3b")
    assert spaced(placed.table) == "4b 1e 2e 3e"
    assert (spaced(placed.deck.top), spaced(placed.deck.bottom)) == ("2b 3b 6b", "9b 1b 5b")


def test_a_gaze_at_a_short_deck_shows_what_there_is():
    state = position(table="J 1e 2e 3e", top="1b", deck="2b", bottom="3b")
    assert spaced(after(state, "gaze", "draw 2b").vision) == "1b 2b 3b"
    assert position(table="J 1e").apply("gaze").moves() == ("fight 1e",)


def test_cards_put_on_the_bottom_come_after_all_the_unseen_ones():
    state = position(table="1o 2o 3o 1e", deck="2e", bottom="3e 4e")
    assert state.apply("take 1o").chances() == (("draw 2e", 1),)
    assert spaced(after(state, "take 1o", "draw 2e", "take 2o").table) == "2e 3e 3o 1e"


def test_death_scores_the_killer_and_the_hand():
    state = after(position(life=4, table="12e 1b", hand="1o 2o", deck="3b 4b 5b"), "draw 3b")
    dead = after(state, "draw 4b", "fight 12e", "roll 8")
    assert (dead.ending, dead.life, dead.scores, dead.winners) == ("death", 0, (46,), ())
    assert (dead.is_over, dead.to_act, dead.moves(), dead.chances()) == (True, None, (), ())


def test_trapped_among_potions_that_cannot_be_paid_for():
    state = position(table="6c 7c 8c 2o", hand="3o", top="9c", deck="1e").apply("take 2o")
    assert (state.ending, state.scores, state.winners) == ("trapped", (45,), ())


def test_not_trapped_if_the_coins_together_buy_a_potion():
    state = position(table="6c 7c 8c 9c", hand="2o 4o", deck="1e")
    assert state.moves() == ("buy 6c with 2o 4o",)


def test_victory_comes_at_once_and_scores_fifty():
    won = after(position(table="1e 9c 8c 7c", hand="1o", deck="2o J"), "fight 1e", "roll 1")
    assert (won.ending, won.scores, won.winners) == ("victory", (50,), (0,))


def test_a_last_coin_boss_asks_nothing_more():
    assert after(position(table="10o 1c"), "fight 10o", "roll 1").ending == "victory"


def test_dying_to_the_last_monster_is_no_victory():
    assert after(position(life=1, table="12e"), "fight 12e", "roll 8").winners == ()


def test_the_rule_books_position_is_won_1809_times_in_4096():
    def value(state, memo={}):  # noqa: B006
        if state not in memo:
            if state.is_over:
                memo[state] = Fraction(len(state.winners))
            elif state.to_act == cc.CHANCE:
                memo[state] = sum(p * value(state.after(step)) for step, p in state.chances())
            else:
                memo[state] = max(value(state.after(move)) for move in state.moves())
        return memo[state]

    puzzle = position(life=5, table="12e 3c 4o 2b", hand="1o", deck="9e 10c")
    assert value(puzzle) == Fraction(1809, 4096)


@given(st.integers(0, 2**63 - 1))
def test_a_seed_fixes_the_cards_and_the_rolls_whatever_is_played(seed):
    def luck_of(bot, verb):
        game = cc.Game(cc.LonelyDungeon(life=200), seed, [bot])
        return [record.step for record in game.history if record.step.verb == verb]

    for verb in "draw", "roll":
        one, other = luck_of("random", verb), luck_of("greedy", verb)
        shared = min(len(one), len(other))
        assert one[:shared] == other[:shared]


@given(st.integers(0, 10**6))
def test_a_card_only_ever_moves_toward_the_score_pile(seed):
    for before, step, state in cc.Game(cc.LonelyDungeon(die=12), seed, ["random"]).history:
        scored = Counter(state.score_pile) - Counter(before.score_pile)
        assert not Counter(before.score_pile) - Counter(state.score_pile)
        assert Counter(state.all_cards()) == FIFTY
        expected = {"buy": len(step.args) - 1, "discard": 1, "gaze": 1}.get(step.verb, 0)
        assert state.is_over or step.verb == "roll" or scored.total() == expected


@pytest.mark.parametrize(
    ("life", "steps"),
    [
        (1, ["fight 12e", "roll 1"]),
        (20, ["fight 12e", "roll 1"]),
        (20, ["take 2o"]),
        (20, ["discard 2o"]),
    ],
    ids=["death", "victory", "trapped", "trapped with the coin scored"],
)
def test_no_ending_loses_a_card(life, steps):
    table, deck = ("12e 6c 7c 8c", "2o") if len(steps) == 2 else ("2o 6c 7c 8c", "12e")
    end = after(position(life=life, table=table, hand="1o", top="9c", deck=deck), *steps)
    assert end.is_over and Counter(end.all_cards()) == FIFTY


def test_a_card_that_vanishes_is_missed_and_not_scored(monkeypatch):
    gazing = position(table="J 1e 2e 3e", top="1b 2b").apply("gaze")
    monkeypatch.setattr(cc.kit.Pile, "put_at_bottom", lambda pile, card: pile)
    robbed = gazing.apply("bottom 2b")
    assert FIFTY - Counter(robbed.all_cards()) == {"2b": 1}
    assert robbed.scores == gazing.scores


def test_cards_answer_to_their_text():
    puzzle = position(life=5, table="12e 3c 4o 2b", hand="1o", deck="9e 10c")
    for seen in puzzle, puzzle.view(0):
        assert "12e" in seen.table and "9e" in seen.deck and "J" in seen.score_pile
        assert seen.hand == ("1o",) and "12b" not in seen.table
        assert seen.odds.next_draw().probability("9e") == Fraction(1, 2)
        assert seen.odds.next_draw().probability("12e") == 0
