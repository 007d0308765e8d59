"""Amounts, conditions, pronouns, joints, statics and triggers, each with its outcome."""

import pytest

from cardcrawl.magic import make_card
from cardcrawl.magic.rules.turns import Cleanup, begin_phase, untap
from tests.magic.duel import LAND, Duel, cast, creature, spell

OX = creature("2/3", cost="{3}{G}{W}")
RAT = creature("1/1", name="Rat", kind="Rat", cost="{B}")
BAT = creature("1/2", "Flying", "Bat", kind="Bat")


@pytest.mark.parametrize(
    ("text", "answers", "lives"),
    [
        ("Exile target Ox. You gain life equal to its toughness.", [], (23, 20)),
        ("Exile target Ox. You gain life equal to its mana value.", [], (25, 20)),
        ("Destroy target Rat. Its controller loses 2 life.", [], (20, 18)),
        ("Trick deals 1 damage to target Rat and 4 damage to that creature's controller.",
         [], (20, 16)),
        ("You gain life equal to the greatest power among creatures you control.", [], (22, 20)),
        ("You gain life equal to twice the number of creatures on the battlefield.", [], (26, 20)),
        ("You gain X life and each opponent loses X life, where X is your life total.",
         [], (40, 0)),
        ("You gain 1 life for each multicolored creature.", [], (21, 20)),
        ("You gain 1 life for each creature named Rat.", [], (21, 20)),
        ("You gain 2 life. If you gained life this turn, each opponent loses 1 life.",
         [], (22, 19)),
        ("If you gained life this turn, each opponent loses 1 life.", [], (20, 20)),
        ("Destroy target Rat. You gain 4 life if a creature died this turn.", [], (24, 20)),
        ("You gain 1 life. If you control an Ox, you gain 4 life instead.", [], (24, 20)),
        ("You gain 1 life.\nMorbid — You gain 4 life instead if a creature died this turn.",
         [], (21, 20)),
        ("Trick deals 1 damage to each player. If it's your turn, it deals 3 damage instead.",
         [], (17, 17)),
        ("If you control no Rats, you gain 1 life. Otherwise, you lose 1 life.", [], (21, 20)),
        ("If you have no cards in hand, you gain 1 life.", [], (21, 20)),
        ("Tap target Ox. If it's green, you gain 1 life. If it's a Rat, you gain 5 life.",
         [], (21, 20)),
        ("You lose 3 life unless you pay {1}.", ["decline"], (17, 20)),
        ("You lose 3 life unless you pay {1}.", ["accept"], (20, 20)),
        ("You lose 3 life unless you discard a card.", [], (17, 20)),
        ("You may pay 2 life. If you do, each opponent loses 5 life.", ["accept"], (18, 15)),
        ("You may sacrifice an Ox. If you don't, you lose 1 life.", ["decline"], (19, 20)),
        ("You may pay {1}. When you do, target player loses 2 life.",
         ["accept", "target player 2"], (20, 18)),
        ("Target opponent loses 1 life. You gain 1 life. That player loses 2 life.", [], (21, 17)),
        ("Choose one or both —\n• You gain 1 life.\n• Target opponent loses 2 life.",
         ["mode 3"], (21, 18)),
        ("Choose two —\n• You gain 1 life.\n• You gain 2 life.\n• You gain 4 life.",
         ["mode 2"], (25, 20)),
    ],
)  # fmt: skip
def test_life(text, answers, lives):
    assert cast(text, *answers, mine=[OX], theirs=[RAT, BAT]).lives == lives


@pytest.mark.parametrize(
    ("text", "answers", "left"),
    [
        ("Trick deals 2 damage to each creature without flying and each player.", [], "Ox Bat"),
        ("Trick deals 3 damage to each creature target opponent controls.", [], "Ox"),
        ("Trick deals 3 damage divided as you choose among one, two, or three targets.",
         ["target Bat #8", "target Rat #7", "target Bat #8"], "Ox"),
        ("Destroy all Rats and Bats.", [], "Ox"),
        ("Destroy target Ox and target Bat.", [], "Rat"),
        ("Destroy target artifact or creature with flying.", [], "Ox Rat"),
        ("Destroy target creature that's black or red.", [], "Ox Bat"),
        ("Destroy each creature with mana value 1.", [], "Ox"),
        ("Trick deals 1 damage to target Ox. Destroy each creature that was dealt damage "
         "this turn.", [], "Rat Bat"),
        ("Target Bat loses flying until end of turn. Destroy all creatures without flying.",
         [], ""),
        ("Target Bat gets -X/-X until end of turn, where X is the number of creatures you "
         "don't control.", [], "Ox Rat"),
        ("Target Rat deals damage to itself equal to its power.", [], "Ox Bat"),
        ("Tap target Rat. Its controller creates a 0/1 white Goat creature token.",
         [], "Ox Rat Bat Goat"),
    ],
)  # fmt: skip
def test_who_is_left(text, answers, left):
    board = cast(text, *answers, mine=[OX], theirs=[RAT, BAT]).board
    creatures = board.creatures(0) + board.creatures(1)
    assert " ".join(it.card.name for it in creatures) == left


def test_counters_are_distributed_and_doubled():
    text = "Distribute three +1/+1 counters among one, two, or three target creatures."
    duel = cast(text, "target Ox #1", "target Rat #2", "target Ox #1", mine=[OX, RAT])
    assert (duel.size("Ox"), duel.size("Rat")) == ((4, 5), (2, 2))
    text = "Put three +1/+1 counters on target Ox. Double the number of +1/+1 counters on it."
    assert cast(text, mine=[OX]).size("Ox") == (8, 9)
    sage = make_card("Sage", "{1}", "Planeswalker — Sage", "", "3")
    assert (
        cast("Put a loyalty counter on each planeswalker.", mine=[sage]).find("Sage").loyalty == 4
    )


def test_a_stun_counter_takes_the_place_of_one_untap():
    duel = cast("Tap target creature and put a stun counter on it.", theirs=[RAT])
    for is_tapped in True, False:
        untap(duel.board, [1])
        assert duel.find("Rat").tapped == is_tapped


def test_a_choice_of_effects():
    duel = cast(
        "Target Ox gains your choice of reach or haste until end of turn.",
        "choose reach",
        mine=[OX],
    )
    assert duel.find("Ox").granted == ("reach",)
    assert cast("Tap or untap target Ox.", "choose tap", mine=[OX]).find("Ox").tapped


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("Elk gets +1/+0 as long as it's your turn.", (2, 1)),
        ("Elk gets +1/+0 as long as it's attacking.", (1, 1)),
        ("As long as Elk is untapped, it gets +0/+2.", (1, 3)),
        ("Elk gets +1/+0 unless an opponent controls a Rat.", (1, 1)),
        ("Elk gets +1/+1 for each card named Rat in your graveyard.", (2, 2)),
        ("Elk's power is equal to the number of creature cards in all graveyards.", (3, 1)),
        ("Elk and other Bats you control get +2/+0.", (3, 1)),
        ("Creatures you control with flying get +1/+1.", (1, 1)),
        ("Creatures you control with flying get +1/+1.\nElks have flying.", (2, 2)),
        ("Elk enters with a +1/+1 counter on it for each other land you control.", (6, 6)),
    ],
)
def test_statics(text, size):
    elk = creature("1/1", text, "Elk", kind="Elk")
    assert Duel(theirs=[RAT], hand=[elk], graveyard=[RAT, OX]).do("cast Elk").size("Elk") == size


def test_equipment_joins_the_token_that_it_makes_and_lends_an_ability():
    text = "When Pike enters, create a 1/1 red Imp creature token, then attach Pike to it.\n"
    text += (
        'Equipped creature gets +2/+0 and has "When this creature dies, you '
        'gain life equal to its power."'
    )
    gear = spell(text, kind="Artifact — Equipment", name="Pike")
    duel = Duel(hand=[gear, spell("Destroy target Imp.")]).do("cast Pike")
    assert duel.size("Imp") == (3, 1) and duel.do("cast Trick").me.life == 23


def test_a_gift_for_the_turn_and_a_token_with_an_ability():
    duel = cast('Until end of turn, target Ox gains "{0}: You gain 1 life."', mine=[OX])
    assert duel.do("activate Ox #1 1").me.life == 21 and duel.run(Cleanup()).offers() == []
    text = (
        'Create a 1/1 red Imp creature token named Spark with "{1}: This token '
        'gets +1/+0 until end of turn."'
    )
    assert cast(text).do("activate Spark #6 1").size("Spark") == (2, 1)


def test_a_source_that_has_gone_is_remembered_as_it_was():
    bomb = creature("1/1", "Sacrifice Ox: It deals damage equal to its power to each opponent.")
    duel = cast("Target Ox gets +3/+0 and gains lifelink until end of turn.", mine=[bomb])
    assert duel.do("activate Ox #1 1").lives == (24, 16) and duel.board.gone == ()


@pytest.mark.parametrize(
    ("line", "gained"),
    [
        ("Whenever Watcher becomes the target of a spell, you gain 1 life.", 1),
        ("Whenever Watcher becomes the target of a spell or ability an opponent controls, "
         "you gain 1 life.", 0),
        ("Whenever you cast a spell that targets Watcher, you gain 1 life.", 1),
        ("Whenever you cast your second spell each turn, you gain 1 life.", 1),
        ("Whenever you cast a spell during an opponent's turn, you gain 1 life.", 0),
        ("Whenever you cast a spell, you gain 1 life. This ability triggers only once each turn.",
         1),
        ("Whenever Watcher is dealt damage, you gain that much life.", 2),
        ("Whenever an opponent is dealt noncombat damage, you gain that much life.", 4),
        ("Whenever an opponent loses life, you gain that much life.", 9),
        ("Whenever an opponent loses life for the first time each turn, you gain 1 life.", 1),
        ("Whenever you draw your second card each turn, you gain 1 life.", 1),
        ("Whenever you discard a card, you gain 1 life.", 2),
        ("Whenever you sacrifice a land, you gain 1 life.", 1),
        ("Whenever a land is put into a graveyard from the battlefield, you gain 1 life.", 1),
        ("When Watcher leaves the battlefield, you gain 1 life.", 1),
        ("At the beginning of each end step, you gain 1 life.", 1),
        ("At the beginning of each player's end step, you gain 1 life.", 2),
        ("At the beginning of each opponent's end step, you gain 1 life.", 1),
        ("At the beginning of your end step, if you didn't cast a spell this turn, you gain "
         "1 life.", 0),
    ],
)  # fmt: skip
def test_triggers(line, gained):
    """Two busy spells, an end step that both players share, and then the watcher is exiled."""
    hand = [
        spell("Trick deals 2 damage to target Ox and 4 damage to each opponent."),
        spell("Draw three cards, then discard two cards. "
              "Each opponent loses 5 life. Sacrifice a land.", name="Stir"),
        ]  # fmt: skip
    duel = Duel([creature("1/5", line, "Watcher")], hand=hand).do("cast Trick").do("cast Stir")
    while duel.board.pending:
        duel.answer(duel.board.options[0])
    begin_phase(duel.board, [0, 1], "end")
    duel.answer().board.remove([duel.find("Watcher")], "exile")
    begin_phase(duel.board, ())
    assert duel.answer().me.life == 20 + gained


def test_that_player_is_the_one_who_set_it_off():
    text = "Enchant creature\nAt the beginning of the upkeep of enchanted creature's controller, "
    curse = spell(f"{text}that player loses 1 life.", kind="Enchantment — Aura")
    duel = Duel(theirs=[RAT], hand=[curse, LAND]).do("cast Trick")
    for seat, lives in (0, (20, 20)), (1, (20, 19)):
        begin_phase(duel.board, [seat], "upkeep")
        assert duel.answer().lives == lives


def test_what_targeting_triggers_happens_first():
    wisp = creature("1/1", "When this creature becomes the target of a spell, sacrifice it.")
    assert cast("Tap target creature. You gain 5 life.", mine=[wisp]).me.life == 20


def test_bloodthirst():
    brute = creature("1/1", "Bloodthirst 2")
    assert cast("Each opponent loses 1 life.", hand=[brute]).do("cast Ox").size("Ox") == (1, 1)
    duel = cast("Trick deals 1 damage to each opponent.", hand=[brute])
    assert duel.do("cast Ox").size("Ox") == (3, 3)
