"""The reader and the engine against real sets, which are not ours to ship."""

from functools import cache
from random import Random

import pytest

import cardcrawl as cc
from benchmarks.magic_coverage import measured
from cardcrawl import magic
from tests.games.tesselate_crypt.positions import BONES, LAND, deck
from tests.magic.rehearsal import Rehearsal
from tests.magic.wordless import wordless

CORE_SETS = ["mtgjson_M10.json", "mtgjson_M19.json", "mtgjson_M20.json"]


@cache
def cards_of(path):
    return dict(magic.read_cards(path))


def automatic(folder, file):
    cards = cards_of(folder / "cards" / file).values()
    return [card for card in cards if not card.manual_text and "token" not in card.traits]


def test_most_cards_and_nearly_all_commons_are_automatic(real_magic):
    every, commons = measured([real_magic / "cards" / file for file in CORE_SETS])
    assert every.automatic / every.cards >= 0.78 and commons.automatic / commons.cards >= 0.97


@pytest.mark.parametrize("file", [*CORE_SETS, "mtgjson_MID.json", "mtgjson_deck_2026.json"])
def test_every_automatic_card_is_cast_and_uses_each_of_its_abilities(real_magic, file):
    cards = automatic(real_magic, file)
    assert len(cards) > 20
    for card in cards:
        script = card.script
        assert Rehearsal(card).run() > len(script.activated) + len(set(script.triggered)) - 1, card


def test_old_and_new_wordings_of_a_set_give_equal_effects(real_magic):
    old = cards_of(real_magic / "cards" / "mtgjson_MID.json")
    new = cards_of(real_magic / "cards" / "scryfall_MID_2025.jsonl")
    shared = [name for name in old if name in new and "token" not in old[name].traits]
    assert len(shared) > 260 and sum(old[it].text != new[it].text for it in shared) > 100
    assert [it for it in shared if wordless(old[it].script) != wordless(new[it].script)] == []


@pytest.mark.parametrize("seed", range(12))
def test_bots_finish_games_with_real_decks_against_a_real_horde(real_magic, seed):
    rng, players = Random(seed), 1 + seed % 3
    pool = [*{c.name: c for file in CORE_SETS for c in automatic(real_magic, file)}.values()]
    decks = [deck("Mine", [*rng.sample(pool, 36), *[LAND] * 24]) for _ in range(players)]
    horde = deck("Theirs", [*rng.sample(pool, 20), *[BONES] * 30])
    rules = cc.TesselateCrypt(decks=decks, horde=horde)
    game = cc.Game(rules, seed, [["greedy", "random"][seed % 2]] * players)
    assert game.state.is_over and cc.load(game.code()).history == game.history
    for record in rng.sample(game.history, 15):
        assert rules.restore(record.before.snapshot()) == record.before
