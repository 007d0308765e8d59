"""Playouts from what one seat can see: the rest of this battle, and the battles to come."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Final

import numpy as np

from cardcrawl.core.moves import Move
from cardcrawl.kit.french import CLUBS, DECK

from ..rules import skills
from ..rules.cards import HIDDEN
from ..rules.options import HAND_SIZE, XP_FOR_A_CARD
from ..rules.situation import Pending, Situation, heroes
from .batch import HABIT, BattleBatch
from .clues import likelihoods
from .masks import BIT, NONE, OF_SUIT, SUIT, VALUE, Array, mask, number

FUTURE_TURNS: Final = 140_000  # games times battles times seats: long games get fewer samples


@lru_cache(maxsize=2)  # a hint asks about both goals
def victors(at: Situation, firsts: Sequence[Move | None], samples: int, seed: int) -> Array:
    """Who takes this battle's XP: a row for each first move, all over the same sampled cards."""
    natural_weapon, unseen = _sampled(at, samples, np.random.default_rng(seed))
    repeats = len(firsts)
    batch = resumed(at, np.tile(natural_weapon, repeats), np.tile(unseen, (repeats, 1)))
    orders = {name: np.repeat(cards, samples) for name, cards in orders_for(at, firsts).items()}
    return batch.play(at.pending, orders).reshape(repeats, samples)


def _sampled(at: Situation, samples: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """A Natural Weapon, and the other unseen cards: each hidden hand in turn, then the deck."""
    unseen = np.array([number(card) for card in at.unseen], np.int8)
    rows = np.arange(samples)[:, None]
    taken = np.zeros((samples, len(unseen)))

    def draw(count: int, weights: Array) -> Array:
        """The first to finish a race of exponential clocks are a weighted draw."""
        times = np.maximum(rng.standard_exponential(taken.shape) / weights, taken)
        first: Array = times.argsort()[:, :count]
        taken[rows, first] = np.inf
        return unseen[first]

    natural_weapon = np.full(samples, number(at.natural_weapon))
    if at.natural_weapon == HIDDEN:
        chosen = rng.choice(np.flatnonzero(SUIT[unseen] == OF_SUIT[CLUBS]), samples)
        natural_weapon, taken[rows[:, 0], chosen] = unseen[chosen], np.inf
    weights = likelihoods(at)[:, unseen]
    hidden = [seat for seat, hand in enumerate(at.hands) if HIDDEN in hand]
    choosiest_first = sorted(hidden, key=lambda seat: weights[seat].sum())
    hands = {seat: draw(len(at.hands[seat]), weights[seat]) for seat in choosiest_first}
    deck = draw(len(at.deck), np.ones(len(unseen)))
    return natural_weapon, np.hstack([*(hands[seat] for seat in hidden), deck])


def resumed(at: Situation, natural_weapon: Array, unseen: Array) -> BattleBatch:
    """The battle as it stands. A row of `unseen` fills the hidden hands, and then is the deck."""
    count = len(unseen)
    hidden = np.cumsum([0, *(hand.count(HIDDEN) for hand in at.hands)])
    deck = np.column_stack([unseen[:, hidden[-1] :], np.full(count, NONE, np.int8)])
    weapons = np.array([np.full(count, number(weapon)) for weapon in at.weapons])
    batch = BattleBatch(at.rules, at.dealer, np.full(count, number(at.monster)), deck, weapons)
    batch.hp[:], batch.natural_weapon = at.hp, natural_weapon
    for seat, hand in enumerate(at.hands):
        batch.hands[seat] = mask(hand) + BIT[unseen[:, hidden[seat] : hidden[seat + 1]]].sum(axis=1)
    for seat, card, manner, result in at.played:
        batch.has_played[seat] |= manner == "play"
        batch.trap_hits[seat] += skills.strength(at, seat, card) * (result == "hit")
        if manner == "play":
            batch.suit_of_hit[:] = OF_SUIT[card.suit]
        if result:
            batch.attacker, batch.is_backstab = seat, manner == "backstab"
            batch.card[:], batch.stands[:] = number(card), result == "pending"
            batch.turns_undead[:] = result == "pending" and skills.turn_undead(at, seat, card)
    return batch


def orders_for(at: Situation, firsts: Sequence[Move | None]) -> dict[str, list[int]]:
    """The moves in the terms of `BattleBatch`: for each kind of choice, a card or a seat."""
    moves = [move for move in firsts if move]
    if not moves or not at.phase:
        return {}
    if at.phase == "heal":
        return {"heal": [move.args[0] for move in moves]}
    cards = [number(move.args[0]) if move.args else NONE for move in moves]
    if at.phase != "turn":
        return {at.phase: cards}
    plays = [move.verb == "play" for move in moves]
    return {
        "lay": np.where(plays, NONE, cards).tolist(),
        "play": np.where(plays, cards, HABIT).tolist(),
    }


@lru_cache(maxsize=64)
def gains(ends: tuple[Situation, ...], samples: int) -> Array:
    """The XP still to come after each of these ends of one battle, as [end, seat, sample].

    All meet the same shuffles. Those are fixed, so that every question shares the work.
    """
    gained = sum(later_battles(ends, samples), np.zeros((len(ends[0].totals), len(ends) * samples)))
    return gained.reshape(-1, len(ends), samples).swapaxes(0, 1).astype(np.int16)


def later_battles(ends: Sequence[Situation], samples: int) -> Iterator[Array]:
    """The XP of each battle to come, as [seat, game]."""
    rules, battle, rng = ends[0].rules, ends[0].battle, np.random.default_rng(0)

    def by_seat(rows: Sequence[Sequence[int]]) -> Array:
        return np.repeat(np.array(rows).T, samples, axis=1)

    progress, extra = by_seat([e.progress for e in ends]), by_seat([e.extra_cards for e in ends])
    weapons = by_seat([[number(weapon) for weapon in end.weapons] for end in ends])
    discarded = np.full(len(ends) * samples, mask([ends[0].monster, *ends[0].dungeon_discard]))
    for fought in range(battle, rules.battles):
        order = np.tile(rng.random((samples, len(DECK))).argsort().astype(np.int8), (len(ends), 1))
        cards = _without(order, discarded | BIT[weapons].sum(axis=0))
        level, dealer = divmod(fought, rules.players)
        monster = cards[:, 0]
        batch = BattleBatch(rules, dealer, monster, cards[:, 1:], weapons)
        due = {hero: HAND_SIZE + extra[hero] for hero in heroes(rules.players, dealer, dealer)}
        batch.deal({**due, dealer: np.full(len(monster), level + 1)})
        victor = batch.play([Pending("arm", dealer), Pending("next", dealer)], {})
        xp = VALUE[monster] * (victor == np.arange(rules.players)[:, None])
        earns_a_card = progress + xp >= XP_FOR_A_CARD
        extra, progress = extra + earns_a_card, (progress + xp) * ~earns_a_card
        discarded = discarded | BIT[monster]
        yield xp


def _without(order: Array, out: Array) -> Array:
    """Each row's cards in their order, less those that are out, and then `NONE`."""
    is_in = BIT[order] & out[:, None] == 0
    cards = np.full((len(order), len(DECK) + 1), NONE, np.int8)
    cards[np.arange(len(DECK) + 1) < is_in.sum(axis=1)[:, None]] = order[is_in]
    return cards
