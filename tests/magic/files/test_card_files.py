"""Decks in the format of the starter decks."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import cardcrawl as cc
from cardcrawl.magic import make_deck

KINDS = st.sampled_from(["Instant", "Land", "Creature — Ox 1/1", "Planeswalker 3\nIt hums."])
CARDS = st.lists(st.tuples(st.integers(1, 60), KINDS), min_size=1, max_size=5)
SCRAPS = st.sampled_from(["", "Name", "4 Ox {G}", "0 Ox", "Instant", "#"]) | st.text(max_size=9)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(CARDS, st.lists(st.tuples(st.integers(0, 20), SCRAPS), max_size=3))
@example([(4, "Land")], [(4, "It hums.")])
@example([(4, "Land")], [(3, "")])
def test_a_file_with_stray_lines_keeps_its_cards_or_gives_a_clear_error(cards, strays):
    paragraphs = (f"{count} Moth {n} {{U}}\n{kind}" for n, (count, kind) in enumerate(cards))
    lines = "\n\n".join(["Moths", *paragraphs]).split("\n")
    for at, stray in strays:
        lines.insert(at, stray)
    try:
        deck = make_deck("\n".join(lines))
    except cc.CardcrawlError as error:
        assert strays and str(error).endswith(".")
    else:
        counts = {card.name: count for card, count in deck.counts}
        for n, (count, _) in enumerate(cards):
            # A stray card above one takes its lines as text.
            assert counts.get(f"Moth {n}") == count or (strays and "Ox" in counts)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "needs its name"),
        ("D\n\nOx\nInstant", "Line 3: A card starts as in"),
        ("D\n\n1 Ox {Z}\nInstant", "Line 3: The cost of Ox"),
        ("D\n\n1 Ox\nCreture 1/1", "'creture' in the type line of Ox"),
        ("D\n\n1 Ox\nCreature", "needs a size"),
        ("D\n\n1 Ox\nInstant 2/2", "has no size"),
        ("D\n\n1 Ox\nInstant\n\n1 ox\nSorcery", "two cards named ox"),
        ("D\n\n999999999 Ox\nInstant", "1 to 500 cards"),
        ("x" * 200_001, "at most 200,000"),
        (None, "is text"),
    ],
)
def test_a_bad_deck_file_names_the_cause(text, cause):
    with pytest.raises(cc.CardcrawlError, match=cause):
        make_deck(text)
