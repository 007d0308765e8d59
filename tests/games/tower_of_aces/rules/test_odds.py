"""The odds, against sums by hand and against plain recursions that share no code with them."""

from fractions import Fraction
from functools import cache
from itertools import product

import pytest

import cardcrawl as cc
from cardcrawl.games.tower_of_aces.rules.moves import chance
from tests.games.tower_of_aces.helpers import all_but, at, facing, play

DIE = range(1, 7)


def king_fight(suit, attack, base):
    """The chance to beat a King, from the start of your turn."""

    @cache
    def win(life, spare, turns):
        total = Fraction(0)
        for roll in DIE:
            left = life - max(0, roll + attack - base * (suit == "D"))
            if left <= 0:
                total += 1
                continue
            throws = list(product(DIE, repeat=2 if suit == "C" else 1))
            for rolls in throws:
                after = spare - sum(r + base + 5 * (suit == "H") for r in rolls)
                if after >= 0:
                    grown = left + sum(rolls) * (suit == "S")
                    is_old = suit == "H" and turns == 6
                    total += Fraction(1 if is_old else win(grown, after, turns + 1), len(throws))
        return total / 6

    return win


@pytest.mark.parametrize(("suit", "life"), [("S", 24), ("C", 30), ("D", 24), ("H", 70)])
def test_a_fight_with_each_king(suit, life):
    state = play(facing(f"K{suit}", start_roll=6, life=life), "charge a1, draw 2C")
    state = play(state, "roll 1, roll 1" if suit == "C" else "roll 1")
    odds = state.odds.fight()
    assert odds.win == king_fight(suit, 6, 2)(state.enemies[0].life, state.spare, 1)
    assert 0 < odds.win < 1 and odds.win + odds.lose == 1


def test_ninemare_by_hand():
    # With base attack 3 only a 6 slays him. You have taken 9, and can take 9 twice more.
    odds = facing("9S", life=27).apply("charge a1").odds.fight()
    assert odds.win == 1 - Fraction(5, 6) ** 3
    assert dict(odds.damage.items()) == {0: 36, 9: 30, 18: 25}


def test_damage_about_to_land_counts_and_items_do_not():
    state = play(facing("6S", life=3, items="9D"), "charge a1, roll 4")
    assert state.odds.fight() == (0, 1, 0, None)


def plain_win(state):
    """The whole tree of the engine, with nothing merged."""
    if state.spare < state.incoming:
        return 0
    if not state.enemies:
        return 1
    if state.to_act == cc.CHANCE:
        return sum(odds * plain_win(state.after(step)) for step, odds in state.chances())
    weakest = min(state.enemies, key=lambda it: it.life + it.shield)
    move = state.moves()[0]
    return plain_win(state.apply(f"attack {weakest.card}" if move.verb == "attack" else move))


@pytest.mark.parametrize("card", ["8S", "QS"])
def test_fights_that_draw_from_the_deck(card):
    deck = "3C 5C 2S JH KH 9H"
    held = all_but(f"{card} {deck}", 16)
    state = facing(card, life=4, start_roll=2, items=held, deck=deck).apply("enter a1")
    odds = state.odds.fight()
    assert (odds.win, odds.unresolved) == (plain_win(state), 0) and 0 < odds.win < 1


def test_a_small_budget_gives_true_bounds():
    state = facing("8S", life=9).apply("enter a1")
    rough, finer = state.odds.fight(budget=300), state.odds.fight(budget=10_000)
    assert rough.win <= finer.win and rough.lose <= finer.lose
    assert rough.unresolved > finer.unresolved and rough.damage is None


def test_a_huge_fight_stops_at_its_budget():
    odds = facing("AD", life=9999).apply("enter a1").odds.fight(budget=2000)
    assert odds.unresolved == 1


def test_a_face_down_room_is_any_unseen_card():
    room = at(items="AS KH", discards="2C", deck="AH", rooms={"a1": "AD"}).odds.room()
    assert len(room) == 47 and [str(card) for card in room if card.rank == 1] == ["AC"]


def test_cards_answer_to_their_text():
    assert at().odds.room().probability("AS") == Fraction(1, 52)
    assert at(deck="AH").odds.next_draw().probability("AH") == Fraction(1, 22)
    view = facing("6S", items="KS AH", discards="2C").apply("enter a1").view(0)
    assert (view.items, view.aces, view.discards) == (("KS", "AH"), ("AH",), ("2C",))
    assert view.enemies[0].card == "6S" and "7D" in view.deck.unseen
    assert facing("9S").face_up == {"a1": "9S"}


def test_a_fight_refuses_odds_that_do_not_add_up(monkeypatch):
    state = facing("9S").apply("charge a1")
    monkeypatch.setattr(chance, "ROLLS", chance.ROLLS[:5])
    with pytest.raises(cc.CardcrawlError, match="add up to 5/6"):
        state.odds.fight()


def test_the_next_draw():
    draw = at(deck="AH").odds.next_draw()
    chances = {str(card): draw.probability(card) for card in draw}
    assert (chances["AH"], chances["AS"]) == (Fraction(1, 22), Fraction(21, 22 * 51))
    assert len(at(discards=all_but("", 22)).odds.next_draw()) == 22


@pytest.mark.parametrize(("roll", "kinds"), [(2, 1), (3, 2), (5, 3), (6, 5)])
def test_kill(roll, kinds):
    assert at(roll=roll).odds.kill("a1") == Fraction(kinds, 13)
    assert facing("8S", roll=roll).odds.kill("a1") == (roll >= 5)


@pytest.mark.parametrize(
    "question",
    [
        lambda: at().odds.fight(),
        lambda: at().odds.kill("z1"),
        lambda: at(roll=None).odds.kill("a1"),
        lambda: at(items=all_but("", 22)).odds.next_draw(),
        lambda: facing("KS").apply("enter a1").odds.fight(budget=0),
    ],
)
def test_questions_with_no_answer(question):
    with pytest.raises(cc.CardcrawlError):
        question()


def test_solve_searches_a_last_fight_and_refuses_a_whole_tower():
    state = facing("AC", life=3, items="AS AH AD 10S 9S 8S 7S 4S", club_turns=1)
    state = play(state, "charge a1, draw KH, use 10S, use 9S, use 8S, use 7S")
    # He has 11 LP left, so the last spade and a second attack need a roll of 4 or more.
    assert cc.solve(state) == Fraction(1, 2)
    assert cc.solve(facing("AC", items="AS AH AD JS")) == 1
    with pytest.raises(cc.TooLarge):
        cc.solve(at())
