"""Each pattern of rules text, read and then carried out."""

import pytest

from cardcrawl.magic import make_card
from cardcrawl.magic.rules.turns import Cleanup, begin_phase, untap
from tests.magic.duel import LAND, Duel, cast, creature, spell

OX, RAT = creature("2/3"), creature("1/1", name="Rat", kind="Rat", cost="{B}")


@pytest.mark.parametrize(
    ("text", "answers", "lives"),
    [
        ("Trick deals 3 damage to any target.", ["target player 2"], (20, 17)),
        ("This spell deals 2 damage to each player.", [], (18, 18)),
        ("Trick deals 4 damage to target opponent and 1 damage to you.", [], (19, 16)),
        (
            "Trick deals damage to each opponent equal to the number of lands you control.",
            [],
            (20, 15),
        ),
        ("You gain 2 life for each creature you control.", [], (24, 20)),
        ("Target opponent loses 2 life and you gain 2 life.", [], (22, 18)),
        ("If you control a Rat, you gain 5 life.", [], (25, 20)),
        ("If you control three or more creatures, you gain 5 life.", [], (20, 20)),
        ("You may pay {2}. If you do, you gain 3 life.", ["accept"], (23, 20)),
        ("You may pay {2}. If you do, you gain 3 life.", ["decline"], (20, 20)),
        ("You may pay {5}. If you do, you gain 3 life.", [], (20, 20)),
        ("You may discard a card. If you do, you gain 3 life.", [], (20, 20)),
        ("Choose one —\n• You gain 1 life.\n• Each opponent loses 6 life.", ["mode 2"], (20, 14)),
    ],
)
def test_life_and_damage(text, answers, lives):
    assert cast(text, *answers, mine=[OX, RAT]).lives == lives


@pytest.mark.parametrize(
    ("text", "answers", "ox", "rat"),
    [
        ("Target creature gets +2/+1 until end of turn.", ["target Ox #1"], (4, 4), (1, 1)),
        ("All creatures get -1/-1 until end of turn.", [], (1, 2), None),
        ("Put two +1/+1 counters on target creature you control.", [], (4, 5), (1, 1)),
        ("Put a -1/-1 counter on each creature.", [], (1, 2), None),
        ("Destroy target nonblack creature.", [], None, (1, 1)),
        ("Destroy all creatures with power 1 or less.", [], (2, 3), None),
        ("Exile target black or green creature.", [], (2, 3), None),
        ("Target creature you control fights target creature you don't control.", [], (2, 3), None),
        ("Trick deals 1 damage to each creature.", [], (2, 3), None),
        ("Each opponent sacrifices a creature.", [], (2, 3), None),
        ("Untap target Ox. It gets +1/+0 until end of turn.", [], (3, 3), (1, 1)),
        (
            "Up to two target creatures get +1/+1 until end of turn.",
            ["target Ox #1", "done"],
            (3, 4),
            (1, 1),
        ),
        ("Target Ox deals damage equal to its power to another target creature.", [], (2, 3), None),
    ],
)
def test_changes_to_creatures(text, answers, ox, rat):
    duel = cast(text, *answers, mine=[OX], theirs=[RAT])
    assert (duel.size("Ox"), duel.size("Rat")) == (ox, rat)


@pytest.mark.parametrize(
    ("text", "hand", "library", "graveyard"),
    [
        ("Target opponent draws two cards.", 5, 7, 0),
        ("Target opponent discards two cards.", 1, 9, 2),
        ("Each opponent discards their hand, then draws a card.", 1, 8, 3),
        ("Target opponent mills four cards.", 3, 5, 4),
        ("Target opponent puts the top two cards of their library into their graveyard.", 3, 7, 2),
        ("Return target creature to its owner's hand.", 4, 9, 0),
    ],
)
def test_cards_change_zones(text, hand, library, graveyard):
    foe = cast(text, theirs=[RAT]).foe
    assert (len(foe.hand), len(foe.library), len(foe.graveyard)) == (hand, library, graveyard)


def test_scry_orders_the_top_and_bottom_and_a_search_shuffles_them_away():
    search = spell(
        "Search your library for a Rat card, reveal it, put it into your hand, then shuffle.",
        name="Seek",
    )
    answers = "reveal Ox", "reveal Rat", "bottom Rat", "top Ox"
    duel = cast("Scry 2.", *answers, library=[OX, RAT, LAND], hand=[search])
    assert (duel.me.top, duel.me.library, duel.me.bottom) == ((OX,), (LAND,), (RAT,))
    duel.do("cast Seek", "find Rat")
    assert (duel.me.hand, duel.me.top, duel.me.library) == ((RAT,), (), (OX, LAND))


def test_a_card_returns_from_the_graveyard_only_if_there_is_one():
    text = "Return target creature card from your graveyard to the battlefield tapped."
    assert Duel(hand=[spell(text)], graveyard=[LAND]).offers() == []
    assert cast(text, graveyard=[OX, LAND]).find("Ox").tapped


def test_a_made_token_vanishes_when_it_leaves():
    duel = cast(
        "Create two 1/2 white Bird creature tokens with flying.",
        hand=[spell("Destroy target Bird.", name="Zap")],
    )
    assert duel.size("Bird") == (1, 2) and duel.board.has(duel.find("Bird"), "flying")
    duel.do("cast Zap")
    assert len(duel.board.creatures(0)) == 1
    assert [card.name for card in duel.me.graveyard] == ["Trick", "Zap"]


def test_changes_and_damage_end_with_the_turn_but_counters_stay():
    text = (
        "Target creature gets +2/+2 and gains flying until end of turn. Put a +1/+1 counter on it."
    )
    duel = cast(f"{text} Trick deals 5 damage to it.", mine=[OX])
    assert duel.size("Ox") == (5, 6)
    duel.run(Cleanup())
    assert duel.size("Ox") == (3, 4) and not duel.board.has(duel.find("Ox"), "flying")


def test_a_frozen_creature_misses_one_untap():
    text = "Tap target creature. It doesn't untap during its controller's next untap step."
    duel = cast(text, theirs=[RAT])
    untap(duel.board, [1])
    assert duel.find("Rat").tapped
    untap(duel.board, [1])
    assert not duel.find("Rat").tapped


def test_hexproof_stops_only_an_opponents_targets():
    shy = creature("1/1", "Hexproof", "Shy")
    assert Duel(hand=[spell("Destroy target creature.")], theirs=[shy]).offers() == []
    assert not cast("Destroy target creature.", mine=[shy]).find("Shy")
    assert not cast("Destroy all creatures.", theirs=[shy]).find("Shy")


def test_indestructible_survives_all_but_exile_and_no_toughness():
    rock = [creature("1/1", "Indestructible", "Rock")]
    assert cast("Destroy target creature.", theirs=rock).find("Rock")
    assert cast("Trick deals 9 damage to target creature.", theirs=rock).find("Rock")
    assert cast("Exile target creature.", theirs=rock).foe.exile == tuple(rock)
    assert not cast("Target creature gets -0/-1 until end of turn.", theirs=rock).find("Rock")


def test_an_anthem_lasts_while_its_source_does_and_deaths_cascade():
    lord = creature("1/1", "Other Rats you control get +1/+1 and have haste.", "Lord", kind="Rat")
    duel = Duel([lord, RAT, OX], hand=[spell("Trick deals 1 damage to each Rat.")])
    assert [duel.size(name) for name in ("Lord", "Rat", "Ox")] == [(1, 1), (2, 2), (2, 3)]
    assert duel.do("cast Trick").board.creatures(0) == [duel.find("Ox")]


def test_conditional_and_counting_statics():
    keen = creature(
        "1/1", "As long as you control an Ox, this creature gets +2/+0.", "Keen", kind="Elf"
    )
    vast = creature(
        "*/*",
        "Vast's power and toughness are each equal to the number of lands you control.",
        "Vast",
        kind="Elf",
    )
    duel = Duel([keen, vast], hand=[OX])
    assert (duel.size("Keen"), duel.size("Vast")) == ((1, 1), (5, 5))
    assert duel.do("cast Ox").size("Keen") == (3, 1)


def test_an_aura_goes_with_its_creature_and_equipment_stays():
    aura = spell(
        "Enchant creature\nEnchanted creature gets +1/+1.", kind="Enchantment — Aura", name="Glow"
    )
    gear = spell(
        "Equipped creature gets +2/+0.\nEquip {1}", kind="Artifact — Equipment", name="Pike"
    )
    duel = Duel([OX, gear], hand=[aura, spell("Destroy target creature.")])
    assert "activate Pike #2 1" not in duel.offers(is_main=False)
    assert duel.do("cast Glow").do("activate Pike #2 1").size("Ox") == (5, 4)
    duel.do("cast Trick")
    assert aura in duel.me.graveyard and duel.find("Pike").host == 0


def test_a_planeswalker_uses_one_ability_a_turn_and_goes_at_no_loyalty():
    text = "+1: You gain 2 life.\n−3: Draw a card.\n[−4]: You gain 9 life."
    duel = Duel([make_card("Sage", "{3}", "Legendary Planeswalker — Sage", text, "3")])
    assert duel.offers() == ["activate Sage #1 1", "activate Sage #1 2"]
    assert duel.offers(is_main=False) == []
    assert duel.do("activate Sage #1 1").find("Sage").loyalty == 4 and duel.offers() == []
    duel.run(Cleanup()).do("activate Sage #1 3")
    assert duel.lives == (31, 20) and not duel.find("Sage")


def test_the_legend_rule_keeps_the_newer():
    king = make_card("King", "{1}", "Legendary Creature — Noble", "", "1/1")
    duel = Duel([king], hand=[king]).do("cast King")
    assert duel.find("King").fresh and duel.me.graveyard == (king,)


@pytest.mark.parametrize(
    ("trigger", "gained"),
    [
        ("Whenever another creature enters the battlefield under your control", 1),
        ("Whenever a Rat you control enters", 1),
        ("Whenever an artifact enters", 0),
        ("Whenever you cast a black spell", 1),
        ("Whenever you cast a spell", 2),
        ("Whenever an opponent casts a spell", 0),
        ("When this creature dies", 1),
        ("Whenever this creature or another creature dies", 3),
        ("Whenever a creature an opponent controls dies", 1),
        ("Whenever you draw a card", 0),
        ("At the beginning of your upkeep", 1),
        ("At the beginning of your upkeep, if you control a Rat", 0),
        ("At the beginning of your end step", 0),
    ],
)
def test_triggers(trigger, gained):
    """An upkeep passes, a Rat is cast, and then every creature dies at once."""
    watcher = creature("1/1", f"{trigger}, you gain 1 life.", "Watcher")
    duel = Duel([watcher], [OX], [RAT, spell("Destroy all creatures.")])
    begin_phase(duel.board, [0], "upkeep")
    assert duel.answer().do("cast Rat").do("cast Trick").me.life == 20 + gained


def test_a_cast_trigger_resolves_before_its_spell():
    monk = creature("1/1", "Prowess", "Monk")
    assert cast("Trick deals 1 damage to target creature.", mine=[monk]).size("Monk") == (2, 2)


def test_a_loop_of_triggers_stops():
    text = "Whenever another creature enters, create a 1/1 green Elf creature token."
    duel = Duel([creature("1/1", text, "Hive")], hand=[OX]).do("cast Ox")
    assert len(duel.board.creatures(0)) == 202
