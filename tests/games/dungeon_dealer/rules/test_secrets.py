"""No seat learns what it cannot see, and what it has seen is never forgotten."""

import random
import re
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
from polars.testing import assert_frame_equal

import cardcrawl as cc
from cardcrawl.art.scene import Stage
from cardcrawl.kit.french import DECK

RULES = cc.DungeonDealer(levels=2, skills=True)
GAMES = [cc.Game(RULES, seed, ["random"] * 4) for seed in range(6)]
NAMES = re.compile("|".join(rf"\b{card.name}" for card in DECK))


def witnessed(game, seat):
    """After each step: the cards of this battle that the seat saw, and where each is now."""
    seen = set()
    for before, step, state in game.history:
        if step.verb == "reveal":
            seen = {*state.dungeon_discard, *filter(None, state.weapons)}
        is_private = before.phase in ("deal", "draw", "arm")
        if step.verb != "heal" and (not is_private or before.pending[0].seat == seat):
            seen.update(step.args)
        if state.natural_weapon_is_up:
            seen.add(state.natural_weapon)
        yield state, set(seen)


def places(state):
    found = {card: ("hand", seat) for seat, hand in enumerate(state.hands) for card in hand}
    return found | dict.fromkeys(state.deck, "deck") | {state.natural_weapon: "laid"}


def test_a_sample_fits_all_that_the_seat_has_seen_and_nothing_more():
    rng = random.Random(0)
    for seat, game in enumerate(GAMES[:4]):
        for state, seen in witnessed(game, seat):
            view = state.view(seat)
            world, truth = view.sample(rng), places(state)
            assert set(view.unseen) == set(DECK) - seen
            assert all(places(world).get(card) == truth.get(card) for card in seen)
            assert list(map(len, world.hands)) == list(map(len, state.hands))
            assert not world.natural_weapon or world.natural_weapon.suit == "clubs"


def test_a_view_has_a_question_mark_for_each_secret():
    hands = ["2C", "3C 4D", "", "5H"]
    state = RULES.position(monster="9C", hands=hands, natural_weapon="KC")
    hero, dealer = state.view(0), state.view(3)
    assert (hero.hands, hero.natural_weapon) == ((("2C",), ("?", "?"), (), ("?",)), "?")
    assert (dealer.hands, dealer.natural_weapon) == ((("?",), ("?", "?"), (), ("5H",)), "KC")
    assert hero.deck == dealer.deck == ("?",) * 46
    assert state.hidden_from(0) == [(1, "3C"), (1, "4D"), (3, "5H"), ("Natural Weapon", "KC")]
    assert state.hidden_from(3) == [(0, "2C"), (1, "3C"), (1, "4D")]
    assert not RULES.position(monster="9C", hands=hands, open_hands=True).hidden_from(0)


def test_check_names_a_view_that_is_the_whole_state(monkeypatch):
    monkeypatch.setattr(type(RULES.start()), "view", cc.State.view)
    with pytest.raises(cc.CardcrawlError, match="can tell"):
        cc.check(cc.DungeonDealer(2, levels=1), games=1)


def test_samples_are_a_fair_deal_of_the_unseen_cards():
    view = RULES.position(monster="9H", hands=["2C", "3C 4C", "", "5C"]).view(0)
    rng = random.Random(0)
    counts = Counter(card for _ in range(5000) for card in view.sample(rng).hands[1])
    assert len(counts) == 50 and 150 < min(counts.values()) < max(counts.values()) < 250


def test_the_log_names_only_cards_that_the_seat_has_seen():
    for game in GAMES:
        for seat in range(4):
            for record, (_, seen) in zip(game.history, witnessed(game, seat), strict=True):
                named = NAMES.findall(RULES.narrator.tell(record.seen_by(seat)))
                assert set(named) <= {card.name for card in seen}


def test_states_that_differ_in_secrets_give_equal_scenes_text_odds_advice_and_bots():
    rng = random.Random(0)
    decisions = [
        r.before for game in GAMES for r in game.history if r.before.moves() and all(r.before.hands)
    ]
    for state in rng.sample(decisions, 12):
        seat = state.to_act
        twin = state.view(seat).sample(rng)
        assert twin != state and repr(twin) == repr(state)
        assert twin._repr_svg_() == state._repr_svg_()
        assert_frame_equal(cc.advise(twin, effort=0.1), cc.advise(state, effort=0.1))
        one, other = twin.view(seat), state.view(seat)
        assert RULES.scene(one, Stage(live=True)) == RULES.scene(other, Stage(live=True))
        assert RULES.narrator.odds(one) == RULES.narrator.odds(other)
        for bot in RULES.bots.values():
            assert bot(one, random.Random(1)) == bot(other, random.Random(1))


def test_a_refusal_does_not_say_where_a_card_is():
    state = RULES.position(monster="9H", hands=["2C", "3C", "", ""])
    for rank in 3, 4:
        with pytest.raises(
            cc.IllegalMove, match=rf"^The {rank} of clubs is not in the hand of \w+\.$"
        ):
            state.apply(f"play {rank}C")


def test_solve_and_tree_refuse_hidden_hands_and_take_open_ones():
    given = {"monster": "9H", "hp": 2, "hands": ["KC 2S", "KD", "", ""]}
    for ask in cc.solve, cc.tree:
        with pytest.raises(cc.CardcrawlError, match="hidden hands"):
            ask(cc.DungeonDealer().position(**given))
    state = cc.DungeonDealer().position(**given, open_hands=True)
    assert cc.advise(state, "score").select("move", "value").rows() == [
        ("play 2S", 9),
        ("play KC", 0),
    ]


def test_exact_odds_match_a_count_of_every_deal():
    rules = cc.DungeonDealer(players=3, classes=["Wizard", "Cleric", "Thief"], skills=True)
    gone = [card for card in DECK if card.rank in (2, 3, 4, 5, 9, 10, 12)]
    state = rules.position(
        monster="6C",
        hp=2,
        hands=["8C", "7S 8S", "7H 8H"],
        natural_weapon="KC",
        dungeon_discard=gone,
    )
    view, stands, holds = state.view(0), [], []
    for club in (card for card in view.unseen if card.suit == "clubs"):
        for pair in combinations(set(view.unseen) - {club}, 2):
            needed = 2 + min(club.rank, 11)
            saved = any(c.suit == "clubs" and c.rank >= 8 for c in pair)
            stands.append(needed <= 8 and not saved)
            clubs = [min(c.rank, 11) for c in pair if c.suit == "clubs"]
            holds.append(any(c.suit == "hearts" for c in pair) or max(clubs, default=0) >= needed)
    assert view.odds.stands(view.hand[0]) == Fraction(sum(stands), len(stands)) > 0
    assert view.odds.holds_a_hit(1) == Fraction(sum(holds), len(holds))
