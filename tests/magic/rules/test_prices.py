"""Other ways to pay, other places to play from, and other things to pay with."""

import pytest

from cardcrawl.magic.rules.turns import Cleanup, untap
from tests.magic.duel import LAND, Duel, cast, creature, spell

OX, ELF = creature("2/3"), creature("1/1", name="Elf", kind="Elf", cost="{G}")


def gain(cost, more=""):
    return spell(f"{more}\nYou gain 1 life.", cost)


def law(text):
    return spell(text, kind="Enchantment", name="Law")


@pytest.mark.parametrize(
    ("card", "field", "lands"),
    [
        (gain("{3}{R}", "This spell costs {1} less to cast if you control an Elf."), [OX], 4),
        (gain("{3}{R}", "This spell costs {1} less to cast if you control an Elf."), [ELF], 3),
        (
            gain("{3}{R}", "This spell costs {2} less to cast for each Elf you control."),
            [ELF] * 2,
            1,
        ),
        (gain("{3}{R}", "Affinity for Elves"), [ELF] * 2, 2),
        (gain("{3}{R}"), [law("Instant and sorcery spells you cast cost {1} less to cast.")], 3),
        (gain("{3}{R}"), [law("Creature spells you cast cost {1} less to cast.")], 4),
        (gain("{3}{R}", "Convoke"), [OX, ELF], 2),
        (gain("{G}{G}", "Convoke"), [OX, ELF], 1),
    ],
)
def test_the_fewest_lands_that_pay(card, field, lands):
    assert Duel(field, hand=[card], lands=lands - 1).offers() == []
    duel = Duel(field, hand=[card], lands=lands).do("cast Trick")
    assert duel.me.life == 21 and all(
        it.tapped for it in duel.board.controlled(0) if it.card is LAND
    )


def test_a_discount_also_pays_for_x():
    field = [law("Instant spells you cast cost {2} less to cast.")]
    duel = Duel(field, hand=[spell("You gain X life.", "{X}")], lands=1).do("cast Trick")
    assert duel.board.options[-1] == "x 3"


def test_a_kicker_is_offered_if_it_can_be_paid():
    text = "Kicker {2}\nYou gain 1 life. If this spell was kicked, you gain 5 life instead."
    assert [cast(text, answer).me.life for answer in ("accept", "decline")] == [25, 21]
    assert cast(text, lands=2).me.life == 21
    text = "Kicker {2}\nIf Ox was kicked, it enters with two +1/+1 counters on it.\n"
    ox = creature("1/1", f"{text}When Ox enters, if it was kicked, you gain 3 life.")
    kicked, plain = (Duel(hand=[ox]).do("cast Ox", it) for it in ("accept", "decline"))
    assert (kicked.size("Ox"), kicked.me.life, plain.size("Ox"), plain.me.life) == (
        (3, 3),
        23,
        (1, 1),
        20,
    )


def test_flashback_has_its_own_price_and_ends_in_exile():
    card = gain("{1}", "Flashback {3}")
    assert Duel(graveyard=[card], lands=2).offers() == []
    duel = Duel(graveyard=[card], lands=3).do("cast Trick from graveyard")
    assert (duel.me.life, duel.me.graveyard, duel.me.exile) == (21, (), (card,))
    alone = spell("Return target card from your graveyard to your hand.\nFlashback {1}")
    assert Duel(graveyard=[alone]).offers() == []


def test_cycling_trades_the_card_for_another():
    card = gain("{9}", "Cycling {2}")
    duel = Duel(hand=[card]).do("cycle Trick")
    assert (duel.me.life, duel.me.hand, duel.me.graveyard) == (20, (LAND,), (card,))


def test_an_ability_from_the_graveyard_works_only_there():
    text = "{1}, Exile another card from your graveyard: Return this card from your graveyard to "
    ghoul = creature("1/1", f"{text}the battlefield tapped.")
    assert Duel([ghoul], graveyard=[LAND]).offers() == Duel(graveyard=[ghoul]).offers() == []
    duel = Duel(graveyard=[ghoul, LAND]).do("use Ox from graveyard")
    assert duel.find("Ox").tapped and (duel.me.graveyard, duel.me.exile) == ((), (LAND,))


@pytest.mark.parametrize(
    ("price", "short", "enough", "left"),
    [
        ("Sacrifice two Elves", {"mine": [ELF]}, {"mine": [ELF] * 3}, 2),
        ("{T}, Tap an untapped creature you control", {}, {"mine": [ELF]}, 2),
        ("Return an Elf you control to its owner's hand", {"mine": [OX]}, {"mine": [ELF]}, 1),
        ("Discard a land card", {"hand": [gain("{9}")]}, {"hand": [LAND]}, 1),
        ("Exile an Elf card from your graveyard", {"graveyard": [OX]}, {"graveyard": [ELF]}, 1),
    ],
)
def test_a_cost_in_kind_is_paid_in_full_and_only_once(price, short, enough, left):
    altar = creature("1/1", f"{price}: You gain 3 life.", "Altar")
    poor, rich = (Duel(**{**it, "mine": [altar, *it.get("mine", [])]}) for it in (short, enough))
    assert poor.offers(is_main=False) == []
    assert rich.do("activate Altar #1 1").me.life == 23 and len(rich.board.creatures(0)) == left
    assert rich.offers(is_main=False) == []


@pytest.mark.parametrize("kind", ["+1/+1", "charge"])
def test_counters_run_out(kind):
    text = f"Ox enters with two {kind} counters on it.\nRemove a {kind} counter from Ox: Scry 0."
    duel = Duel([creature("1/1", text)]).do("activate Ox #1 1").do("activate Ox #1 1")
    assert duel.offers() == [] and duel.size("Ox") == (1, 1)


def test_a_cost_may_exile_its_source_or_lend_its_victims_power():
    ghost = creature("1/1", "Exile this creature: You gain 1 life.")
    assert Duel([ghost]).do("activate Ox #1 1").me.exile == (ghost,)
    text = "As an additional cost to cast this spell, sacrifice a creature.\n"
    assert (
        cast(f"{text}You gain life equal to the sacrificed creature's power.", mine=[OX]).me.life
        == 22
    )


def test_an_ability_waits_for_its_condition():
    sage = creature("1/1", "{0}: You gain 1 life. Activate only if you control an Elf.")
    assert Duel([sage]).offers() == [] and Duel([sage, ELF]).offers() == ["activate Ox #1 1"]


def test_treasure_is_spent_last_and_food_and_clues_are_used():
    duel = cast(
        "Create two Treasure tokens.", hand=[spell("You gain 1 life.", "{2}", name="Buy")], lands=2
    )
    assert [it.card.name for it in duel.do("cast Buy").board.controlled(0)][2:] == ["Treasure"]
    assert cast("Create a Food token.").do("activate Food #6 1").me.life == 23
    assert cast("Investigate.").do("activate Clue #6 1").me.hand == (LAND,)


@pytest.mark.parametrize(
    ("text", "answers", "pool"),
    [
        ("Add {G} for each Elf you control.", [], ("G", "G")),
        ("Add two mana of any one color.", ["choose red"], ("R", "R")),
        ("Add two mana in any combination of colors.", [], ("WUBRG", "WUBRG")),
    ],
)
def test_making_mana(text, answers, pool):
    assert cast(text, *answers, mine=[ELF, ELF]).me.pool == pool


def test_granted_abilities_pay_and_act_and_silenced_ones_do_not():
    hive = law(
        'Elves you control have "{T}: Add {R}."\nElves you control have "{0}: You gain 2 life."'
    )
    duel = Duel([hive, ELF, OX], hand=[gain("{R}")], lands=0)
    assert duel.offers() == ["cast Trick", "activate Elf #2 1"]
    assert duel.do("cast Trick").do("activate Elf #2 1").me.life == 23 and duel.find("Elf").tapped
    gag = law("Each Elf can't block, and its activated abilities can't be activated.")
    assert Duel([hive, ELF, gag], hand=[gain("{R}")], lands=0).offers() == []


@pytest.mark.parametrize(
    ("text", "more"),
    [("You may play an additional land on each of your turns.", 1), ("You have hexproof.", 0)],
)
def test_an_additional_land_each_turn(text, more):
    duel = Duel([law(text)], hand=[LAND] * 5, lands=0)
    for turn in 1, 2:
        while duel.offers():
            duel.do("play Prism Field")
        assert len(duel.me.hand) == 5 - turn * (1 + more)
        untap(duel.board, [0])


def test_an_additional_land_this_turn():
    duel = cast("You may play an additional land this turn.", hand=[LAND] * 3)
    assert duel.do("play Prism Field").do("play Prism Field").offers() == []


def test_laws_about_hands_timing_life_and_entering():
    assert (
        len(
            Duel([law("You have no maximum hand size.")], hand=[LAND] * 9)
            .run(Cleanup((0,)))
            .me.hand
        )
        == 9
    )
    quick = law("You may cast spells as though they had flash.")
    assert Duel([quick], hand=[OX]).offers(is_main=False) == ["cast Ox"]
    more = law("If you would gain life, you gain that much life plus 1 instead.")
    assert cast("Each player gains 2 life.", mine=[more]).lives == (23, 22)
    assert cast(
        "Each player gains 2 life.", mine=[law("Your opponents can't gain life.")]
    ).lives == (22, 20)
    slow = [law("Creatures your opponents control enter tapped.")]
    assert Duel(theirs=slow, hand=[OX]).do("cast Ox").find("Ox").tapped
    assert not Duel(slow, hand=[OX]).do("cast Ox").find("Ox").tapped


@pytest.mark.parametrize(("lands", "tapped"), [(1, True), (2, False)])
def test_a_land_that_enters_tapped_unless(lands, tapped):
    ford = spell("Trick enters tapped unless you control two or more other lands.", "", "Land")
    assert Duel(hand=[ford], lands=lands).do("play Trick").find("Trick").tapped == tapped
