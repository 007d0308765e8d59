"""Libraries, hands, graveyards and exile, and who controls what."""

import pytest

from cardcrawl.magic.rules.turns import Cleanup, begin_phase
from tests.magic.duel import LAND, Duel, cast, creature, spell

OX, RAT = creature("2/3"), creature("1/1", name="Rat", kind="Rat", cost="{B}")
SMITE = spell("Destroy target enchantment.", name="Smite")
THREE = "Look at the top three cards of your library"
ONE = "Look at the top card of your library."


def zones(player):
    places = "hand", "top", "library", "bottom", "graveyard", "exile", "seen"
    held = {
        it: [card.name for card in getattr(player, it) if card.name != "Trick"] for it in places
    }
    return {place: " ".join(names).replace("Prism ", "") for place, names in held.items() if names}


@pytest.mark.parametrize(
    ("text", "answers", "after"),
    [
        (f"{THREE}, then put them back in any order. Draw a card.",
         ["reveal Ox", "reveal Rat", "top Rat", "top Prism Field"],
         {"hand": "Ox", "top": "Field Rat"}),
        (f"{THREE}. Put one of them into your hand and the rest into your graveyard.",
         ["reveal Ox", "reveal Rat", "take Rat"], {"hand": "Rat", "graveyard": "Ox Field"}),
        (f"{THREE}. You may reveal a land card from among them and put it into your hand. "
         "Put the rest on the bottom of your library in a random order.",
         ["reveal Ox", "reveal Rat", "take Prism Field", "bottom Rat"],
         {"hand": "Field", "bottom": "Rat Ox"}),
        (f"{THREE}. Put all creature cards revealed this way into your hand and the rest on the "
         "bottom of your library in any order.",
         ["reveal Ox", "reveal Rat"], {"hand": "Ox Rat", "bottom": "Field"}),
        (f"{ONE} If it's a land card, you may reveal it and put it into your hand.",
         ["reveal Ox"], {"top": "Ox", "library": "Field Rat"}),
        (f"{ONE} If it's a Rat card, put it into your hand. Otherwise, put it into your graveyard.",
         ["reveal Ox"], {"graveyard": "Ox", "library": "Field Rat"}),
        ("Surveil 1. Draw a card.", ["reveal Ox", "done"], {"hand": "Ox", "library": "Field Rat"}),
        ("Surveil 2.", ["reveal Ox", "reveal Rat", "bury Ox", "done"],
         {"top": "Rat", "library": "Field", "graveyard": "Ox"}),
        ("Search your library for a card, then shuffle and put that card on top.",
         ["find Rat"], {"top": "Rat", "library": "Ox Field"}),
        ("Search your library for any number of cards named Rat, reveal them, put them into your "
         "hand, then shuffle.", ["find Rat"], {"hand": "Rat", "library": "Ox Field"}),
        ("Search your library for up to two creature cards, reveal those cards, put one onto the "
         "battlefield tapped and the other into your hand, then shuffle.",
         ["find Rat", "find Ox"], {"hand": "Ox", "library": "Field"}),
        ("Scry 1. You may shuffle.",
         ["reveal Ox", "top Ox", "accept"], {"library": "Ox Field Rat"}),
    ],
)  # fmt: skip
def test_looking_and_searching(text, answers, after):
    assert zones(cast(text, *answers, library=[OX, RAT, LAND]).me) == after


@pytest.mark.parametrize(
    ("text", "answers", "after"),
    [
        ("Return up to two target creature cards from your graveyard to your hand.",
         ["return Ox", "done"], {"hand": "Ox Field", "graveyard": "Rat"}),
        ("Put target Rat card from your graveyard on top of your library.",
         [], {"hand": "Field", "top": "Rat", "graveyard": "Ox"}),
        ("Exile target player's graveyard.",
         ["target player 1"], {"hand": "Field", "exile": "Ox Rat"}),
        ("Put a card from your hand on top of your library.",
         [], {"top": "Field", "graveyard": "Ox Rat"}),
        ("You may put a land card from your hand onto the battlefield.",
         ["take Prism Field"], {"graveyard": "Ox Rat"}),
        ("Search your library and/or graveyard for a card named Rat, reveal it, and put it "
         "into your "
         "hand. If you search your library this way, shuffle.",
         ["choose graveyard"], {"hand": "Field Rat", "graveyard": "Ox"}),
    ],
)  # fmt: skip
def test_graveyards_and_hands(text, answers, after):
    assert zones(cast(text, *answers, hand=[LAND], graveyard=[OX, RAT], library=[]).me) == after


def test_who_chooses_a_discard():
    chosen = "Target opponent reveals their hand. You choose a nonland card from it. "
    for text, chooser, options in [
        (f"{chosen}That player discards that card.", 0, {"discard Ox", "discard Rat"}),
        ("Target opponent discards a card at random.", -1, {"discard Ox",
         "discard Rat", "discard Prism Field"}),
        ("Each opponent exiles a card from their hand.",
         1, {"exile Ox", "exile Rat", "exile Prism Field"}),
    ]:  # fmt: skip
        duel = Duel(hand=[spell(text)])
        duel.board.put(1, "hand", OX, RAT)
        assert set(duel.do("cast Trick").board.options) == options
        assert duel.board.to_act == chooser
        assert duel.answer(min(options)).foe.hand == (LAND, LAND, LAND, RAT)


def test_a_graveyard_target_is_needed_even_when_more_follows():
    text = "Exile target creature card from a graveyard. You gain 2 life."
    assert Duel(hand=[spell(text)], graveyard=[LAND]).offers() == []
    herald = creature("1/1", f"When this creature enters, {text.lower()}")
    assert Duel(hand=[herald]).do("cast Ox").me.life == 20
    assert Duel(hand=[herald], graveyard=[RAT]).do("cast Ox").me.life == 22


def test_a_card_raised_from_a_foes_graveyard_goes_back_to_it():
    text = "Put target creature card from a graveyard onto the battlefield under your control."
    duel = Duel(hand=[spell(text), spell("Destroy target Rat.", name="Zap")], graveyard=[RAT])
    duel.board.put(1, "graveyard", RAT)
    assert duel.do("cast Trick", "choose Player 2").find("Rat").seat == 0
    assert duel.foe.graveyard == () and duel.do("cast Zap").foe.graveyard == (RAT,)


def test_an_aura_that_is_not_cast_chooses_what_to_enchant():
    text = "Enchant creature\nEnchanted creature gets +1/+1."
    glow = spell(text, kind="Enchantment — Aura", name="Glow")
    back = "Return target Aura card from your graveyard to the battlefield."
    assert cast(back, "target Rat #2", mine=[OX, RAT], graveyard=[glow]).size("Rat") == (2, 2)
    assert glow in cast(back, graveyard=[glow]).me.graveyard


def test_an_aura_whose_enchant_line_is_manual_stays_in_play():
    duel = Duel()
    duel.board.put(0, "hand", spell("Enchant player", kind="Enchantment — Aura"))
    assert duel.do("cast Trick").find("Trick")


@pytest.mark.parametrize(
    ("text", "after"),
    [
        ("Put target creature on top of its owner's library.", "top"),
        ("Put target creature on the bottom of its owner's library.", "bottom"),
        ("Shuffle target creature into its owner's library.", "library"),
    ],
)
def test_a_creature_goes_to_its_owners_library(text, after):
    assert RAT in getattr(cast(text, theirs=[RAT]).foe, after)


def test_control_for_the_turn_ends_with_it_and_needs_haste():
    duel = cast("Gain control of target creature until end of turn.", theirs=[RAT])
    assert duel.find("Rat").seat == 0 and duel.board.is_sick(duel.find("Rat"))
    assert duel.run(Cleanup()).find("Rat").seat == 1
    assert (
        cast("Gain control of target creature.", theirs=[RAT]).run(Cleanup()).find("Rat").seat == 0
    )


def test_control_by_an_aura_ends_with_the_aura():
    text = "Enchant creature\nYou control enchanted creature."
    duel = Duel(theirs=[RAT], hand=[spell(text, kind="Enchantment — Aura"), SMITE])
    assert duel.do("cast Trick").run(Cleanup()).find("Rat").seat == 0
    assert duel.do("cast Smite").find("Rat").seat == 1


def test_a_prisoner_returns_when_its_prison_goes():
    text = "When Trick enters, exile target creature until Trick leaves the battlefield."
    duel = Duel(theirs=[RAT], hand=[spell(text, kind="Enchantment"), SMITE])
    assert duel.do("cast Trick").foe.exile == (RAT,) and not duel.find("Rat")
    assert duel.do("cast Smite").find("Rat").seat == 1 and duel.foe.exile == ()


def test_a_creature_that_flickers_enters_afresh_now_or_later():
    herald = creature("1/1", "When this creature enters, you gain 2 life.")
    back = "that card to the battlefield under its owner's control"
    assert cast(f"Exile target creature, then return {back}.", mine=[herald]).me.life == 22
    later = f"Exile target creature. Return {back} at the beginning of the next end step."
    duel = cast(later, mine=[herald])
    assert not duel.find("Ox")
    begin_phase(duel.board, [0], "end")
    assert duel.answer().me.life == 22 and duel.me.exile == () and len(duel.me.graveyard) == 1


def test_made_tokens_can_be_named_and_sacrificed_later():
    text = "Create two 1/1 red Imp creature tokens. They gain haste. "
    duel = cast(f"{text}Sacrifice them at the beginning of the next end step.", mine=[OX])
    assert [duel.board.has(it, "haste") for it in duel.board.creatures(0)] == [False, True, True]
    begin_phase(duel.board, [0], "end")
    assert duel.answer().board.creatures(0) == [duel.find("Ox")]


@pytest.mark.parametrize(
    ("text", "after", "size"),
    [
        ("When Ox dies, return it to its owner's hand.", {"hand": "Ox"}, None),
        ("When Ox dies, exile it.", {"exile": "Ox"}, None),
        ("When Ox dies, shuffle it into its owner's library.", {"library": "Ox"}, None),
        ("Undying", {}, (2, 2)),
    ],
)
def test_the_card_that_died_moves_on(text, after, size):
    duel = cast("Destroy target creature.", mine=[creature("1/1", text)], library=[])
    assert (zones(duel.me), duel.size("Ox")) == (after, size)


def test_undying_works_once():
    duel = cast(
        "Destroy target creature.",
        mine=[creature("1/1", "Undying")],
        hand=[spell("Destroy target Ox.", name="Zap")],
    )
    assert not duel.do("cast Zap").find("Ox")


def test_a_permanent_may_be_picked_without_being_a_target():
    shy = creature("1/1", "Shroud", "Shy")
    text = "Return a creature you control to its owner's hand."
    assert cast(text, "pick Shy #2", mine=[OX, shy]).me.hand == (shy,)
