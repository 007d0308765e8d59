"""Any string gives a card or a clear error, and whatever is read can be played."""

import json
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardcrawl as cc
from cardcrawl.magic import make_card
from cardcrawl.magic.cards.card import card_from_data
from cardcrawl.magic.text import clauses
from cardcrawl.magic.text.mentions import MOST_READINGS
from tests.magic.duel import creature, spell
from tests.magic.rehearsal import Rehearsal

WORDS = """When Whenever this creature enters dies , . target each you control may if draw
a two X card cards gets +1/+1 until end of turn and or then deals 3 damage to any it
destroy {T} {2} : \n • " ( ) named unless instead where is its power protection from has
Choose one — flying for with sacrifice another spell player graveyard Odd « ‹ ~ \\ \\1"""

CAUSES = [
    "When this creature enters, ", "When this creature dies, ", "Whenever this creature attacks, ",
    "Whenever another creature you control dies, ", "Whenever this creature blocks a creature, ",
    "Whenever you gain life, ", "At the beginning of each player's upkeep, ", "{1}: ",
    "{T}, Sacrifice this creature: ", "Sacrifice another creature: ", "Discard a land card: ",
    "Tap two untapped creatures you control: ", "{2}, Exile this card from your graveyard: ",
]  # fmt: skip
THINGS = [
    "it", "this creature", "that creature", "target creature", "up to two target creatures",
    "each creature you control", "target tapped Elf", "target nonland permanent",
]  # fmt: skip
PLAYERS = ["you", "target player", "each opponent", "that player", "its controller"]
DEEDS = [
    "destroy T", "exile T", "regenerate T", "sacrifice T", "tap or untap T", "draw a card",
    "return T to its owner's hand", "put T on top of its owner's library", "surveil 2",
    "gain control of T until end of turn", "T gets +1/+1 and gains shroud until end of turn",
    "put a charge counter on T", "this creature deals 2 damage to T", "T fights target creature",
    "P loses 1 life", "P discards a card at random", "P creates a Food token",
    "P gains life equal to its power", "exile T until this creature leaves the battlefield",
    "prevent the next 2 damage that would be dealt to T this turn", "add two mana of any one color",
    "return T to the battlefield under its owner's control", "create a 1/1 red Imp creature token",
    "put target creature card from a graveyard onto the battlefield under your control",
    "destroy T at the beginning of the next end step",
]  # fmt: skip
SHAPES = [
    "A.", "A, then B.", "A. B.", "you may A.", "you may pay {1}. When you do, A.",
    "if you control an Elf, A. Otherwise, B.", "A unless you pay {1}.",
]  # fmt: skip


@st.composite
def deeds(draw):
    thing, player = draw(st.sampled_from(THINGS)), draw(st.sampled_from(PLAYERS))
    words = draw(st.sampled_from(DEEDS)).split()
    return " ".join({"T": thing, "P": player}.get(word, word) for word in words)


@settings(max_examples=400)
@given(
    st.text(max_size=60) | st.lists(st.sampled_from(WORDS.split(" ")), max_size=16).map(" ".join),
    st.sampled_from(["Instant", "Artifact"]),
    st.sampled_from(["Odd", "Odd", "Odd"]) | st.text(max_size=5),
)
def test_any_text_gives_a_card_that_survives_a_save_or_a_clear_error(text, kind, name):
    try:
        card = make_card(name, "{1}", kind, text.replace(" .", ".").replace(" ,", ","))
    except cc.CardcrawlError as error:
        assert "name" in str(error)
    else:
        assert card_from_data(json.loads(card.json)) is card is pickle.loads(pickle.dumps(card))


@settings(max_examples=400)
@given(st.sampled_from(CAUSES), st.sampled_from(SHAPES), deeds(), deeds())
def test_any_line_composed_of_known_parts_is_manual_or_can_be_played(cause, shape, first, second):
    text = cause + shape.replace("B", second).replace("A", first)
    card = creature("2/2", text, "Odd")
    assert card_from_data(json.loads(card.json)) is card
    assert card.manual_text == (text,) or Rehearsal(card).run() >= 2


@pytest.mark.parametrize(
    "line",
    [
        "draw a card and " * 8 + "yodel.",
        "Destroy " + "target Elf and " * 8 + "yodel.",
        "Destroy it" + " and it" * 65 + ".",
        "a deals damage equal to b to " * 17 + ".",
        "If you may if " * 35 + ".",
        "Destroy " + "its controller's " * 28 + "controller.",
        "Draw a card" + " at the beginning of the next end step" * 12 + ".",
    ],
)
def test_a_line_built_to_be_slow_is_given_up_after_a_fixed_number_of_readings(line, monkeypatch):
    tries = []

    class Counted(list):
        def __iter__(self):
            tries.append(1)
            return super().__iter__()

    monkeypatch.setattr(clauses, "_PATTERNS", Counted(clauses._PATTERNS))
    assert spell(line).manual_text == (" ".join(line.split()),)
    assert len(tries) <= MOST_READINGS
