"""Protection, shroud, ward, prevention and regeneration."""

import pytest

from cardcrawl.magic.rules.turns import Cleanup
from tests.magic.duel import Duel, cast, creature, spell

OX = creature("2/3")
ZAP = spell("Zap deals 3 damage to target creature.", "{R}", name="Zap")
QUAKE = spell("Quake deals 3 damage to each creature and each player.", "{R}", name="Quake")


@pytest.mark.parametrize(
    ("text", "by_me", "by_a_foe", "survives_a_quake"),
    [
        ("Protection from red", False, False, True),
        ("Protection from blue and from red", False, False, True),
        ("Protection from green", True, True, False),
        ("Protection from instants", False, False, True),
        ("Shroud", False, False, False),
        ("Hexproof from red", True, False, False),
        ("Prevent all damage that would be dealt to this creature.", True, True, True),
        ("Prevent all noncombat damage that would be dealt to this creature.", True, True, True),
        ("Prevent all combat damage that would be dealt to this creature.", True, True, False),
    ],
)
def test_what_keeps_off_a_red_instant(text, by_me, by_a_foe, survives_a_quake):
    elk = [creature("1/1", text, "Elk")]
    assert bool(Duel(elk, hand=[ZAP]).offers()) == by_me
    assert bool(Duel(theirs=elk, hand=[ZAP]).offers()) == by_a_foe
    assert bool(Duel(elk, hand=[QUAKE]).do("cast Quake").find("Elk")) == survives_a_quake


def test_protection_from_a_chosen_colour_shakes_off_an_aura_of_it():
    text = "Enchant creature\nEnchanted creature gets -1/-1."
    curse = spell(text, "{B}", "Enchantment — Aura", "Curse")
    ward = spell(
        "Target creature gains protection from the color of your choice until end of turn."
    )
    for colour, size in ("black", (2, 3)), ("red", (1, 2)):
        duel = Duel([OX], hand=[curse, ward]).do("cast Curse").do("cast Trick", f"choose {colour}")
        assert duel.size("Ox") == size


@pytest.mark.parametrize(
    ("ward", "lands", "answers", "survives", "life"),
    [
        ("Ward {2}", 3, ["accept"], False, 20),
        ("Ward {2}", 3, ["decline"], True, 20),
        ("Ward {2}", 2, [], True, 20),
        ("Ward—Pay 2 life.", 1, ["accept"], False, 18),
    ],
)
def test_ward_counters_a_foes_spell_unless_paid(ward, lands, answers, survives, life):
    duel = Duel(theirs=[creature("1/1", ward)], hand=[ZAP], lands=lands).do("cast Zap", *answers)
    assert (bool(duel.find("Ox")), duel.me.life, duel.me.graveyard) == (survives, life, (ZAP,))
    assert not Duel([creature("1/1", ward)], hand=[ZAP]).do("cast Zap").find("Ox")


def test_a_player_with_hexproof_is_no_target_for_an_opponent():
    veil = spell("You have hexproof.", kind="Enchantment", name="Veil")
    assert cast("Target player gains 1 life.", theirs=[veil]).lives == (21, 20)


def test_a_shield_wears_out_and_ends_with_the_turn():
    text = "Prevent the next 4 damage that would be dealt to any target this turn."
    duel = cast(text, "target player 1", hand=[QUAKE, QUAKE])
    assert duel.do("cast Quake").lives == (20, 17) and duel.do("cast Quake").lives == (18, 14)
    assert cast(text, "target player 1", hand=[QUAKE]).run(Cleanup()).do("cast Quake").me.life == 17


def test_a_shield_for_a_group_covers_latecomers_and_nobody_else():
    text = "Prevent all damage that would be dealt to you and creatures you control this turn."
    duel = cast(text, hand=[OX, QUAKE], theirs=[creature("1/1", name="Rat")])
    duel.do("cast Ox").do("cast Quake")
    assert duel.lives == (20, 17) and duel.find("Ox").damage == 0 and not duel.find("Rat")


def test_prevented_damage_gains_no_life():
    leech = creature("1/1", "Lifelink\n{T}: Leech deals 2 damage to each Elk.", "Leech")
    elk = creature("1/1", "Protection from Oxen", "Elk", kind="Elk")
    assert Duel([leech], [elk]).do("activate Leech #1 1").me.life == 20


@pytest.mark.parametrize(
    ("text", "survives"),
    [
        ("Destroy target creature.", True),
        ("Trick deals 9 damage to target creature.", True),
        ("Destroy target creature. It can't be regenerated.", False),
        ("Destroy target creature. Destroy all creatures.", False),
        ("Target creature gets -1/-1 until end of turn.", False),
        ("Sacrifice a creature.", False),
    ],
)
def test_a_regeneration_shield_stops_one_destruction(text, survives):
    troll = creature("1/1", "{1}: Regenerate this creature.", "Troll")
    it = Duel([troll], hand=[spell(text)]).do("activate Troll #1 1").do("cast Trick").find("Troll")
    assert (it and (it.tapped, it.damage)) == ((True, 0) if survives else None)


def test_a_regeneration_shield_ends_with_the_turn():
    duel = cast("Regenerate target creature.", mine=[OX], hand=[ZAP])
    assert not duel.run(Cleanup()).do("cast Zap").find("Ox")


@pytest.mark.parametrize("which", ["that creature", "a creature dealt damage this way"])
def test_exiled_instead_of_dying(which):
    text = (
        f"Trick deals 3 damage to target creature. If {which} would die this "
        "turn, exile it instead."
    )
    duel = cast(text, theirs=[creature("2/3", "When Ox dies, you gain 5 life.")])
    assert (len(duel.foe.exile), duel.foe.graveyard, duel.foe.life) == (1, (), 20)
