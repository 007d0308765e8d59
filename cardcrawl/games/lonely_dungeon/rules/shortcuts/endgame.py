"""Exact values with few cards left and no joker, for every amount of life at once.

A set of cards is an int with a bit for each. A value is a row of `LifeRows`, and counts
equally likely futures: it is the true value times die ** monsters * (unseen cards)!.
That makes chance a plain sum, and leaves one fraction to reduce at the end.
"""

import weakref
from fractions import Fraction
from math import factorial
from typing import Final

from cardcrawl.core.state import Goal
from cardcrawl.core.work import Work
from cardcrawl.kit.spanish import CARDS, CLUBS, COINS, CUPS, SWORDS

from ..cards import DECK, MONSTERS, POTIONS, TABLE_SIZE
from ..options import DungeonRules
from ..situation import Situation
from .buying_power import BuyingPower, BuyingPowers, baskets, rank_set
from .life_rows import LifeRows

MAX_CARDS: Final = 14
_FEW_LIVES: Final = 24
_NARROW: Final = 11  # with so low a cap no win is sure, so there are more rows, but small ones
_BITS_PER_STEP: Final = 2500  # wider rows count as more work, which bounds the memory

# Cups take the low bits, so that the potions in a set of cards are a set of ranks as they stand.
_SUIT_SHIFT: Final = {CUPS: 0, COINS: 13, SWORDS: 26, CLUBS: 39}
_BIT: Final = {card: 1 << card.rank + _SUIT_SHIFT[card.suit] for card in CARDS.values()}
_MONSTERS: Final = sum(_BIT[card] for card in MONSTERS)
_POTIONS: Final = sum(_BIT[card] for card in POTIONS)
_COIN: Final = {bit: 1 << card.rank for card, bit in _BIT.items() if card.suit == COINS}
_HEALS: Final = {bit: card.rank for card, bit in _BIT.items() if card.suit == CUPS}
_UNSEEN: Final = 0

Queue = tuple[int, ...]
"""The deck in drawing order: a card's bit where its place is known, and else `_UNSEEN`."""


def value(state: Situation, goal: Goal, work: Work) -> Fraction:
    """The value of a state between turns, with at most `MAX_CARDS` cards and no joker."""
    deck = state.deck
    cards = (*state.table, *deck)
    # Life beyond all the damage still to come is as good as any more, so it needs no place.
    safe = 1 + sum(max(state.rules.damages[card]) for card in cards if card in MONSTERS)
    lives = min(state.rules.life, max(_FEW_LIVES, safe + -safe % 8))  # rounded, to share tables
    if (goal, lives) not in work.tables:
        work.tables[goal, lives] = _Endgame(state.rules, lives, goal, work)
    endgame: _Endgame = work.tables[goal, lives]

    live = sum(_BIT[card] for card in cards)
    table = sum(_BIT[card] for card in state.table)
    top, bottom = ([_BIT[card] for card in end] for end in (deck.top, deck.bottom))
    queue = (*top, *[_UNSEEN] * len(deck.middle), *bottom)
    monsters = MONSTERS.intersection(cards)
    too_late = monsters if len(monsters) == 1 else ()  # the last monster's coin buys nothing
    coins = rank_set(card for card in cards if card.suit == COINS and card not in too_late)
    power = endgame.powers.of(rank_set(state.hand), live & _POTIONS, coins)
    row = endgame.row(table, live, queue, power)
    return Fraction(endgame.rows.at(row, state.life), endgame.futures(live, queue))


class _Endgame:
    """The rows found so far. `live` is the cards on the table and in the deck."""

    def __init__(self, rules: DungeonRules, lives: int, goal: Goal, work: Work) -> None:
        largest = len(DECK) * rules.die**MAX_CARDS * factorial(MAX_CARDS)
        self.rows = rows = LifeRows(lives, largest)
        self._die, self._for_score = rules.die, goal == "score"
        self._work = work = weakref.proxy(work)  # it owns this object; a cycle would hold memory
        self.powers = BuyingPowers(lambda steps: work.spend(steps))
        self._cost = 0.75 if lives <= _NARROW else 1 + rows.bits // _BITS_PER_STEP
        self._found: dict[tuple[int, int, Queue, BuyingPower], int] = {}
        self._fights: dict[int, tuple[int, int]] = {}
        deaths = [rows.up_to(amount) for amount in range(max(MONSTERS).rank)]
        for monster, amounts in rules.damages.items():
            self._fights[_BIT[monster]] = rows.wounds(amounts), sum(deaths[a] for a in amounts)

    def futures(self, live: int, queue: Queue) -> int:
        rolls: int = self._die ** (live & _MONSTERS).bit_count()
        return rolls * factorial(queue.count(_UNSEEN))

    def row(self, table: int, live: int, queue: Queue, power: BuyingPower) -> int:
        key = table, live, queue, power
        row = self._found.get(key)
        if row is None:
            self._work.spend(self._cost)
            must_draw = queue and table.bit_count() < TABLE_SIZE
            row = self._found[key] = self._draw(*key) if must_draw else self._turn(*key)
        return row

    def _draw(self, table: int, live: int, queue: Queue, power: BuyingPower) -> int:
        cards, rest, total = queue[0] or live ^ table ^ sum(queue), queue[1:], 0
        while cards:
            card = cards & -cards
            cards ^= card
            total += self.row(table | card, live, rest, power)
        return total

    def _turn(self, table: int, live: int, queue: Queue, power: BuyingPower) -> int:
        rows = self.rows
        best = None
        cards = table & ~_POTIONS
        while cards:
            card = cards & -cards
            cards ^= card
            richer = power.taking.get(_COIN[card], power) if card in _COIN else power
            if card & _MONSTERS:
                row = self._fight(card, table ^ card, live ^ card, queue, richer)
            else:
                row = self.row(table ^ card, live ^ card, queue, richer)
            best = row if best is None else rows.best(best, row)
        for_sale = baskets(table & _POTIONS)
        perfect = self._victory(live, queue) if for_sale else 0
        for bought, price in for_sale:
            for left in power.buying.get(bought, ()):
                if best == perfect:  # a sure win at any life cannot be bettered
                    return perfect
                row = rows.healed(self.row(table ^ bought, live ^ bought, queue, left), price)
                best = row if best is None else rows.best(best, row)
        return self._loss(live, queue) * rows.ones if best is None else best

    def _fight(self, monster: int, table: int, live: int, queue: Queue, power: BuyingPower) -> int:
        """The sum over the die's faces, given the cards and the coins that winning leaves."""
        rows = self.rows
        if live & _MONSTERS:
            alive = self.row(table, live, queue, power)
            if monster in _HEALS:
                alive = rows.healed(alive, _HEALS[monster])
        else:
            alive = self._victory(live, queue)
        wounds, deaths = self._fights[monster]
        return (alive * wounds & rows.all) + deaths * self._loss(live, queue)

    def _victory(self, live: int, queue: Queue) -> int:
        return (len(DECK) if self._for_score else 1) * self.futures(live, queue) * self.rows.ones

    def _loss(self, live: int, queue: Queue) -> int:
        return (len(DECK) - live.bit_count()) * self.futures(live, queue) if self._for_score else 0
