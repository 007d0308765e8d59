"""Zones as users see them."""

import pickle

import pytest

import cardcrawl as cc
from cardcrawl.magic.board.zones import ByName, Permanent
from tests.magic.duel import LAND, creature

CALF, OX = creature("1/1"), creature("4/4")


def test_a_hand_answers_to_names_and_keeps_namesakes_apart():
    hand = ByName([LAND, CALF, OX])
    assert "Ox" in hand and " prism  FIELD" in hand and "O" not in hand and 7 not in hand
    assert (hand.count("Ox"), hand.index("Ox"), hand.index("Ox", 2)) == (2, 1, 2)
    assert (hand.count(OX), hand.index(OX)) == (1, 2) and CALF not in ByName([OX])
    with pytest.raises(cc.CardcrawlError, match="no 'Elk'"):
        hand.index("Elk")


def test_a_battlefield_answers_to_names_numbers_and_cards():
    first, second = Permanent(7, OX, 0), Permanent(8, OX, 0)
    field = ByName([first, second])
    counts = [field.count(it) for it in ("Ox", "Ox #8", "Ox #9", OX, CALF, first)]
    assert counts == [2, 1, 0, 2, 0, 1]


def test_it_is_still_the_tuple():
    hand = ByName([LAND, OX])
    assert {(LAND, OX): "found"}[hand] == "found" and repr(hand) == "(Prism Field, Ox)"
    assert "Ox" in pickle.loads(pickle.dumps(hand))
