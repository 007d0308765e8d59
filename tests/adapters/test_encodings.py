"""Each card game's numbers are complete, keep its secrets, and stay as they were released."""

import zlib
from itertools import combinations
from random import Random

import numpy as np
import pytest

import cardcrawl as cc
from cardcrawl.adapters.numbering import Numbering
from cardcrawl.kit.french import DECK
from tests.adapters.kit import CARD_GAMES, played

every_game = pytest.mark.parametrize("rules", CARD_GAMES.values(), ids=CARD_GAMES)


def states(rules, about):
    found, seed = [], 0
    while len(found) < about:
        game = played(rules, seed, ("random", "greedy")[seed % 2])
        found += [game.start, *(record.after for record in game.history)]
        seed += 1
    return found


def observed(view):
    numbering = Numbering(view.rules)
    vector = numbering.vector(view)
    return {name: vector[part] for name, part in numbering.parts.items()}


def marks(part):
    return np.flatnonzero(part).tolist()


@every_game
def test_every_step_has_a_number_and_every_view_a_vector(rules):
    numbering = Numbering(rules)
    low, high = numbering.encoding.scores
    for state in states(rules, 1500):
        steps = numbering.outcomes if state.to_act == cc.CHANCE else numbering.actions
        assert [steps.texts[n] for n in steps.numbers(state.steps())] == list(state.steps())
        assert numbering.vector(state.view(rules.players - 1)).shape == (numbering.size,)
        assert all(low <= score <= high for score in state.scores)


def test_the_dungeon_lists_every_purchase_that_the_rules_allow():
    potions, coins = range(1, 10), range(1, 13)
    one_coin = sum(
        sum(basket) <= coin
        for size in range(1, 5)
        for basket in combinations(potions, size)
        for coin in coins
    )
    none_spare = sum(
        sum(purse) >= potion > sum(purse) - min(purse)
        for size in range(2, 6)
        for purse in combinations(coins, size)
        for potion in potions
    )
    actions = cc.LonelyDungeon().encoding().actions
    assert sum(move.verb == "buy" for move in actions) == one_coin + none_spare


def what_matters(state):
    """All that a seat knows, less what the rules never read."""
    if isinstance(state.rules, cc.LonelyDungeon):
        phase = type(state.phase), getattr(state.phase, "on_top", getattr(state.phase, "coin", 0))
        table, vision = tuple(sorted(state.table)), tuple(sorted(state.vision))
        return state.life, table, state.hand, state.deck, vision, phase
    return state.key() if isinstance(state.rules, cc.TowerOfAces) else state.view(state.to_act)


@every_game
def test_decisions_that_differ_are_observed_as_different(rules):
    """Siblings are included, since they differ by the least."""
    numbering, met = Numbering(rules), {}
    for parent in states(rules, 500):
        for state in map(parent.after, parent.steps()[:6]):
            if state.moves():
                vector = numbering.vector(state.view(state.to_act)).tobytes()
                assert met.setdefault(vector, what_matters(state)) == what_matters(state)
    assert len(met) > 200


@pytest.mark.parametrize("name", ["dealer", "dealer, two", "dealer, six"])
def test_states_with_equal_views_give_equal_observations(name):
    rules, rng, twins = CARD_GAMES[name], Random(0), 0
    numbering = Numbering(rules)
    for state in states(rules, 600):
        seat = rng.randrange(rules.players)
        twin = state.view(seat).sample(rng)
        twins += twin != state
        assert (numbering.vector(twin.view(seat)) == numbering.vector(state.view(seat))).all()
    assert twins > 300


def test_a_natural_weapon_is_observed_only_by_its_dealer():
    rules = cc.DungeonDealer(players=2, skills=True)
    low, high = (
        rules.position(monster="8C", hands=["3S", "9H"], natural_weapon=club)
        for club in ("2C", "KC")
    )
    assert [marks(observed(it.view(0))["natural_weapon"]) for it in (low, high)] == [[13], [13]]
    assert [marks(observed(it.view(1))["natural_weapon"]) for it in (low, high)] == [[1], [12]]


def test_the_dealer_lists_seats_from_the_viewers_own():
    rules = cc.DungeonDealer(players=3, levels=1)
    state = rules.position(monster="8C", hp=4, hands=["AC 2C", "KS", "9H"], totals=[11, 22, 0])
    seen = observed(state.view(1))
    assert seen["totals"] == pytest.approx([2 / 3, 0, 1 / 3])
    assert (marks(seen["dealer"]), marks(seen["to_act"])) == ([1], [2])
    assert [str(DECK[n]) for n in marks(seen["hand"])] == ["KS"]
    assert seen["hp"] == pytest.approx([4 / 11])
    assert seen["unseen"].sum() == 50


def test_the_dungeon_shows_the_order_of_known_cards_and_counts_jokers():
    state = cc.LonelyDungeon().position(life=5, table="J 12e 4o 5c", top="1c 1b", deck="J")
    seen = observed(state.view(0))
    assert (seen["life"][0], seen["table"][0], seen["deck"][0]) == (0.25, 0.5, 0.5)
    assert marks(seen["top"]) == [3, 49 + 1]  # J, then the 1 of clubs, coins, cups and swords


def test_the_tower_shows_face_up_rooms_and_enemies():
    state = cc.TowerOfAces().position(life=20, rooms={"d1": "8S"}, roll=2)
    seen = observed(state.view(0))
    assert (marks(seen["room_ranks"]), marks(seen["room_suits"])) == ([3 * 13 + 7], [3 * 4])
    assert (seen["face_down"].sum(), seen["spare"][0]) == (29, 0.5)
    enemies = observed(state.apply("enter d1").view(0))["enemies"].reshape(52, 7)
    assert [str(DECK[n]) for n in marks(enemies[:, 0])] == ["8S"]
    assert enemies[:, 2].sum() == pytest.approx(8 / 28)


@pytest.mark.parametrize(
    ("name", "checksum"),
    [
        ("dungeon", 2397997537),
        ("tower", 3587024759),
        ("dealer", 2670343486),
        ("dealer, six", 1766236014),
    ],
)
def test_numbers_keep_their_meaning_so_that_trained_policies_keep_working(name, checksum):
    numbering = Numbering(CARD_GAMES[name])
    found = zlib.crc32(repr((numbering.actions.texts, numbering.outcomes.texts)).encode())
    for record in played(numbering.rules, 1).history:
        found = zlib.crc32(numbering.vector(record.after.view(0)).astype("<f4").tobytes(), found)
    assert found == checksum
