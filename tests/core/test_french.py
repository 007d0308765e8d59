import pytest

import cardcrawl as cc
from cardcrawl.kit.french import DECK, read_cards


def test_every_card_reads_back_from_its_text_and_its_name():
    assert len(set(DECK)) == 52
    for card in DECK:
        assert read_cards(str(card)) == read_cards(card.name) == read_cards(card) == (card,)


def test_typed_cards_may_use_signs_commas_and_either_case():
    assert [str(card) for card in read_cards("a♠, 10h and the queen of club")] == [
        "AS",
        "10H",
        "QC",
    ]


@pytest.mark.parametrize("text", ["1S", "11H", "7e", "AS7H", 7, "AS " * 1000])
def test_what_is_no_card_is_refused(text):
    with pytest.raises(cc.CardcrawlError, match=r"(?i)card"):
        read_cards(text)
