"""Typed moves, options and positions: what is accepted, and what each refusal says."""

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import cardcrawl as cc

position = cc.LonelyDungeon().position
SHOP = position(life=9, table="12e 3c 4c 5o", hand="1o 2o 4o 7o", deck="9e J")


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("  FIGHT   12E ", "fight 12e"),
        ("fight the 12 of swords", "fight 12e"),
        ("Take five of Coins", "take 5o"),
        ("take 5 de oros", "take 5o"),
        ("buy 4c, 3c with 7o", "buy 3c 4c with 7o"),
        ("buy 3 of cups with 2 of coins and ace of coins", "buy 3c with 1o 2o"),
    ],
)
def test_typed_moves_may_use_capitals_words_and_any_order(typed, move):
    assert SHOP.apply(typed) == SHOP.apply(move)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("fight 7c", "The 7 of cups is not on the table"),
        ("fight 3c", "cannot fight the 3 of cups: it is a potion"),
        ("take 12e", "it is a monster"),
        ("gaze", "no crystal ball"),
        ("top 9e", "only while you gaze"),
        ("roll 3", "nothing to roll"),
        ("buy 4c with 2o", "price of the 4 of cups is 4, and you offer only 2"),
        ("buy 3c with 5o", "5 of coins is not in it"),
        ("buy 3c with 1o 4o", "1 of coins is spare"),
        ("buy 3c 4c with 4o 7o", "not several for several"),
        ("buy 4c with 2o 2o", "named twice"),
        ("buy 12e with 7o", "cannot buy the 12 of swords"),
    ],
)
def test_an_illegal_move_says_why(move, reason):
    with pytest.raises(cc.IllegalMove, match=reason) as refusal:
        SHOP.apply(move)
    assert not isinstance(refusal.value, cc.UnreadableMove)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("", "The move is empty"),
        ("dance", "A move starts with"),
        ("fight", "takes one card"),
        ("fight 13e", "'13e' is not a card"),
        ("fight 7h", "'7h' is not a card"),
        ("buy 3c", "Name the potions and the coins"),
        ("roll x", "takes the number"),
        (7, "A move is text"),
        (None, "A move is text"),
        pytest.param("fight " + "9" * 10_000, "at most 500", id="long"),
    ],
)
def test_an_unreadable_move_is_told_from_an_illegal_one(move, reason):
    with pytest.raises(cc.UnreadableMove, match=reason):
        SHOP.apply(move)


def test_an_impossible_outcome_says_why():
    with pytest.raises(cc.IllegalMove, match="A d8 shows 1 to 8, not 9"):
        SHOP.apply("fight 12e").apply("roll 9")
    with pytest.raises(cc.IllegalMove, match="1 of clubs is not among the unseen cards"):
        SHOP.apply("take 5o").apply("draw 1b")


WORDS = "fight buy take gaze top roll draw with of the and J 3c 12e 5o 7o 0 99 cups , ² ٣".split()  # noqa: SIM905
SUITS = {"e": "swords", "c": "cups", "o": "coins"}


@st.composite
def retyped_moves(draw):
    """A legal move, and one of the ways in which a person may type it."""
    move, words = draw(st.sampled_from(SHOP.moves())), []
    for word in move.split():
        ways = [word, word.upper()]
        if word[0].isdigit():
            ways.append(f"the {word[:-1]} of {SUITS[word[-1]]}")
        words.append(draw(st.sampled_from(ways)))
    return move, draw(st.sampled_from([" ", "  ", "\t"])).join(words)


@given(retyped_moves())
def test_a_legal_move_is_played_however_it_is_typed(pair):
    move, text = pair
    assert SHOP.check(text) == move


@given(st.one_of(st.text(), st.lists(st.sampled_from(WORDS), max_size=6).map(" ".join)))
@example("take 5o ,")
def test_any_text_is_played_or_refused_cleanly(text):
    try:
        move = SHOP.check(text)
    except cc.IllegalMove as refusal:
        assert len(str(refusal)) > 15
    else:
        assert move in SHOP.moves() and move.verb == text.lower().split()[0]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"die": 1}, "die must be a whole number from 2 to 20, not 1"),
        ({"die": 21}, "from 2 to 20"),
        ({"die": "8"}, "not '8'"),
        ({"die": 8.5}, "not 8.5"),
        ({"life": 0}, "life must be"),
        ({"life": True}, "not True"),
        ({"life": 10**9999}, "a huge number"),
        ({"dice": 6}, "Unknown option 'dice'. Did you mean 'die'"),
    ],
    ids=range(8),
)
def test_a_bad_option_is_named(options, reason):
    with pytest.raises(cc.CardcrawlError, match=reason):
        cc.LonelyDungeon(**options)


def test_numpy_integers_are_fine():
    game = cc.Game(cc.LonelyDungeon(die=np.int64(6)), seed=np.int64(3))
    assert cc.load(game.code()).rules == cc.LonelyDungeon(die=6)


@pytest.mark.parametrize(
    ("keywords", "reason"),
    [
        ({"table": "1e 1e"}, "1 of swords is named 2 times"),
        ({"table": "1e J J", "deck": "J"}, "joker is named 3 times"),
        ({"table": "1e 2e 3e 4e 5e"}, "at most 4 cards"),
        ({"table": "1e", "hand": "3c"}, "only coins, not the 3 of cups"),
        ({"table": "1e", "life": 21}, "from 1 to 20"),
        ({"table": "1e", "life": 0}, "from 1 to 20"),
        ({"table": "1o 2c"}, "no monster"),
        ({"table": "1e", "deck": "14b"}, "In deck: '14b' is not a card"),
        ({"table": 5}, "In table: Cards are written"),
        ({"table": "1e " * 1000}, "limit of 2,000"),
        ({"tabel": "1e"}, "Did you mean 'table'"),
    ],
)
def test_an_impossible_position_is_named(keywords, reason):
    with pytest.raises(cc.CardcrawlError, match=reason):
        position(**keywords)


def test_a_position_takes_the_cards_of_another_state():
    assert position(life=9, table=SHOP.table, hand=SHOP.hand, deck=["J", "9e"]) == SHOP
