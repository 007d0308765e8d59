"""The shipped cards, the checks on other people's, and saves."""

import copy
import json
import random

import pytest

import cardcrawl as cc
from cardcrawl import magic
from cardcrawl.games.tesselate_crypt.rules.cards import HORDES, LOOT, STARTERS, shipped
from cardcrawl.magic.cards.abilities import COLOURS, KEYWORDS, TYPES
from cardcrawl.magic.text import reader
from cardcrawl.magic.text.sentences import every_effect
from tests.games.tesselate_crypt.positions import BONES, KEY, MOAN, OX, deck
from tests.magic.duel import LAND, spell

STARTER_CARDS = {card for name in STARTERS for card in shipped(name)}
ALL_CARDS = {card for name in STARTERS | HORDES | LOOT for card in shipped(name)}
HOARD = shipped("Crypt Hoard").cards


def test_five_decks_of_sixty_one_per_colour():
    for name, colour in zip(STARTERS, COLOURS.values(), strict=True):
        cards = shipped(name)
        assert len(cards) == 60 and {c for card in cards for c in card.face.colours} == {colour}
        assert all(count <= 4 or card.is_land for card, count in cards.counts)


def test_two_hordes_of_a_hundred_at_sixty_forty():
    for name in HORDES:
        assert [len(shipped(name)), sum("token" in it.traits for it in shipped(name))] == [100, 60]


def test_every_card_is_automatic_and_all_types_and_keywords_appear():
    assert not [card for card in ALL_CARDS if card.manual_text]
    assert {trait for card in STARTER_CARDS for trait in card.traits} >= {
        *TYPES,
        "aura",
        "equipment",
    }
    assert all(any(word in card.text.lower() for card in ALL_CARDS) for word in KEYWORDS)


def test_the_starters_use_all_six_conversions():
    scripts = [card.script for card in STARTER_CARDS]
    modes = [m for it in scripts for a in (it.spell, *it.activated, *it.triggered) for m in a.modes]
    aimed = {
        (e.verb, e.to) for m in modes for e in every_effect(m.effects) if e.who.kind == "target"
    }
    simple = {(verb, "hand") for verb in ("draw", "discard", "mill", "discard hand")}
    assert aimed >= {*simple, ("search", "graveyard"), ("search", "exile")}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"decks": ["Lantern Warden"]}, "Did you mean 'Lantern Wardens'"),
        ({"decks": "Lantern Wardens"}, "must be a list"),
        ({"decks": ["Cinder Company"] * 5}, "from 1 to 4"),
        ({"decks": ["Cinder Company"], "players": 2}, "each of 2 players, but has 1"),
        ({"decks": [deck("Thin", [LAND] * 6)]}, "Thin has 6 cards"),
        ({"decks": [shipped("Restless Dead")]}, "Only a Horde may hold tokens"),
        ({"horde": 3}, "Unknown horde"),
        ({"horde": shipped("Cinder Company")}, "about 60% creature tokens.*0 in 60"),
        ({"horde": deck("All", [BONES] * 9)}, "9 in 9"),
        ({"horde": deck("Junk", [spell("", kind="Token Artifact"), MOAN])}, "tokens are creatures"),
        ({"loot": deck("L", [it for it in HOARD if it.name != KEY])}, r"to be the Key \(it has 0"),
        ({"loot": deck("L", [*HOARD, spell("", "{R}")])}, r"2 × red instant or sorcery \(it has 3"),
        ({"loot": deck("L", [*HOARD[1:], OX])}, "Ox cannot be loot"),
        ({"loot": deck("L", [*HOARD[1:], spell("", "{R}{G}")])}, "at most one colour"),
        ({"life": 0}, "life must be"),
        ({"deck": []}, "Did you mean 'decks'"),
    ],
)
def test_bad_options_name_the_cause(options, cause):
    with pytest.raises(cc.CardcrawlError, match=cause):
        cc.TesselateCrypt(**options)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"hand": ["Wickbearer Paige"]}, "Did you mean 'Wickbearer Page'"),
        ({"hand": ["5 Wickbearer Page"]}, "has only 3"),
        ({"hand": "Wickbearer Page"}, "a list of names"),
        ({"hand": [[], []]}, "2 lists, but players is 1"),
        ({"rooms": {"gate": "AS"}}, "a face card at the gate"),
        ({"rooms": {"gate": "7C"}}, "A room is a Jack"),
        ({"rooms": {"gate": "JC", "z9": "JD"}}, "Unknown space"),
        ({"here": "b2"}, "b2 is face down"),
        ({"loot": [KEY]}, "needs a beaten room"),
        ({"clock": 3}, "clock must be"),
        ({"hnad": []}, "Did you mean 'hand'"),
    ],
)
def test_bad_positions_name_the_cause(position, cause):
    with pytest.raises(cc.CardcrawlError, match=cause):
        cc.TesselateCrypt().position(**position)


def test_a_save_needs_no_card_file_and_no_reader(monkeypatch):
    mine = deck("Mine", [*[LAND] * 5, *[spell("You gain 7 life.\nHum a tune.")] * 5])
    game = cc.Game(cc.TesselateCrypt(decks=[mine, "Gravemoss Pact"]), 1, ["greedy"] * 2)
    code = game.code()
    monkeypatch.setattr(reader, "split_lines", None)
    monkeypatch.setattr("cardcrawl.games.tesselate_crypt.rules.cards.shipped", None)
    twin = cc.load(code)
    assert twin.history == game.history
    assert twin.rules.decks[0]["Trick"].manual_text == ("Hum a tune.",)


def test_a_damaged_position_is_refused_or_still_playable():
    rules, rng = cc.TesselateCrypt(players=2), random.Random(0)
    history = cc.Game(rules, 2, ["greedy"] * 2).history
    refused = 0
    for _ in range(300):
        data = json.loads(json.dumps(rng.choice(history).before.snapshot()))
        holder, key = data, rng.choice([*data])
        while isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.85:
            holder = holder[key]
            key = rng.choice([*holder] if isinstance(holder, dict) else range(len(holder)))
        holder[key] = copy.copy(rng.choice([None, -1, 3, 999, "x", [], {}, True, "Resolve"]))
        try:
            state = rules.restore(data)
        except cc.BadSave:
            refused += 1
        else:
            assert str(state) and all(state.after(step) for step in state.steps())
    assert 150 < refused < 300


def test_a_cost_without_braces_is_not_read_as_part_of_the_name():
    with pytest.raises(cc.CardcrawlError, match="needs braces"):
        magic.make_deck("Deck\n\n20 Foo 1R\nCreature — Elf 1/1")


def test_a_position_cannot_have_an_instant_in_play():
    with pytest.raises(cc.CardcrawlError, match="no permanent"):
        cc.TesselateCrypt().position(battlefield=["Close the Shutters"])
