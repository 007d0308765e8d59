"""Lands, mana, timing and the other costs."""

from itertools import permutations

from hypothesis import given, settings
from hypothesis import strategies as st

from cardcrawl.magic import make_card
from cardcrawl.magic.board.mana import Unit, can_pay
from cardcrawl.magic.cards.abilities import Mana
from cardcrawl.magic.rules.turns import Cleanup, untap
from tests.magic.duel import LAND, Duel, cast, creature, spell

RED = make_card("Red", "", "Land", "{T}: Add {R}.")
BLUE = make_card("Blue", "", "Basic Land — Island", "({T}: Add {U}.)")
BOTH = make_card("Both", "", "Land", "Both enters the battlefield tapped.\n{T}: Add {U} or {R}.")
ELF = creature("1/1", "{T}: Add {G}.", "Elf")


def gain(cost, name="Trick"):
    return spell("You gain 1 life.", cost, name=name)


def untapped(duel):
    return [it.card.name for it in duel.board.controlled(0) if not it.tapped]


def test_one_land_a_turn_in_a_main_phase():
    duel = Duel(hand=[RED, BOTH], lands=0)
    assert duel.offers(is_main=False) == []
    assert duel.do("play Both").offers() == [] and duel.find("Both").tapped
    untap(duel.board, [0])
    assert duel.offers() == ["play Red"]


def test_colours_must_match():
    hand = [gain("{R}{R}", "A"), gain("{1}{U}", "B"), gain("{G/R}{U}", "C"), gain("{3}", "D")]
    assert Duel([RED, BLUE], hand=hand, lands=0).offers() == ["cast B", "cast C"]


def test_paying_keeps_back_what_the_hand_needs_and_spares_creatures():
    duel = Duel([ELF, RED, BLUE, BLUE], hand=[gain("{2}"), gain("{R}", "Next")], lands=0)
    assert untapped(duel.do("cast Trick")) == ["Elf", "Red"]


def test_a_flexible_land_pays_the_pip_that_only_it_can():
    assert untapped(Duel([RED], hand=[gain("{R}{U}")], lands=1).do("cast Trick")) == []


@settings(max_examples=150, derandomize=True, deadline=None)
@given(*[st.lists(st.sampled_from(["R", "U", "G", "RU", "UG"]), max_size=n) for n in (3, 5)])
def test_paying_agrees_with_trying_every_order(pips, sources):
    orders = permutations(sources, len(pips))
    possible = any(all(set(a) & set(b) for a, b in zip(pips, it, strict=True)) for it in orders)
    assert can_pay([Unit(it, 1) for it in sources], Mana(0, tuple(pips))) == possible


def test_spare_mana_stays_in_the_pool_until_the_phase_ends():
    ring = spell("{T}: Add {C}{C}.", kind="Artifact", name="Ring")
    duel = Duel([ring], hand=[gain("{1}"), gain("{1}", "Next")], lands=0).do("cast Trick")
    assert duel.offers() == ["cast Next"]
    assert duel.run(Cleanup()).offers() == []
    assert cast("Add {B}{B}{B}.", lands=1).me.pool == ("B", "B", "B")


def test_summoning_sickness_stops_tapping_unless_it_has_haste():
    pinger = "{T}: You gain 1 life."
    slow, quick = creature("1/1", pinger, "Slow"), creature("1/1", f"Haste\n{pinger}", "Quick")
    duel = Duel(hand=[slow, quick, ELF, gain("{G}")], lands=3)
    assert duel.do("cast Slow").do("cast Quick").do("cast Elf").offers() == ["activate Quick #5 1"]


def test_only_instants_and_flash_outside_a_main_phase():
    hand = [gain("{1}"), spell("Draw a card.", kind="Sorcery", name="Slow"), creature("1/1")]
    hand.append(creature("1/1", "Flash", "Cat"))
    assert Duel(hand=hand).offers(is_main=False) == ["cast Cat", "cast Trick"]


def test_x_is_chosen_from_what_can_be_paid():
    duel = Duel(hand=[spell("You gain X life.", "{X}{R}")], lands=4).do("cast Trick")
    assert duel.board.options == ["x 0", "x 1", "x 2", "x 3"]
    assert duel.answer("x 2").me.life == 22 and len(untapped(duel)) == 1
    hydra = creature("0/0", "Ox enters with X +1/+1 counters on it.", cost="{X}")
    assert Duel(hand=[hydra]).do("cast Ox", "x 4").size("Ox") == (4, 4)


def test_life_discards_and_sacrifices_are_paid():
    text = (
        "{1}, Pay 3 life, Discard a card, Sacrifice another creature: Each opponent loses 5 life."
    )
    altar = creature("1/1", text, "Altar")
    assert Duel([altar], hand=[LAND]).offers(is_main=False) == []
    assert Duel([altar, ELF]).offers() == []
    duel = Duel([altar, ELF], hand=[LAND]).do("activate Altar #1 1")
    assert duel.lives == (17, 15) and duel.me.graveyard == (ELF, LAND)


def test_a_spell_cannot_be_its_own_discard():
    text = "As an additional cost to cast this spell, discard a card.\nDraw two cards."
    assert Duel(hand=[spell(text)]).offers() == []
    assert len(cast(text, hand=[ELF]).me.hand) == 2


def test_an_ability_is_used_at_most_twenty_times_a_turn_or_once_if_it_says_so():
    duel = Duel([creature("1/1", "{0}: You gain 1 life.")])
    while duel.offers():
        duel.do("activate Ox #1 1")
    assert duel.me.life == 40 and duel.run(Cleanup()).offers()
    once = creature("1/1", "{0}: You gain 1 life. Activate only once each turn.")
    assert Duel([once]).do("activate Ox #1 1").offers() == []


def test_a_spell_whose_target_has_gone_does_nothing():
    spark = creature("1/1", "Whenever you cast a spell, destroy target Rat.", "Spark")
    rat = creature("1/1", name="Rat", kind="Rat")
    assert cast("Tap target Rat. You gain 5 life.", mine=[spark], theirs=[rat]).me.life == 20
