"""The definition of a state's value, with no shortcut: a second opinion for the real solver."""

from dataclasses import replace
from fractions import Fraction
from functools import cache
from random import Random

import cardcrawl as cc
from cardcrawl.games.lonely_dungeon.rules.cards import DECK, MONSTERS, POTIONS
from cardcrawl.kit.spanish import COINS, JOKER


def plain_solver(goal):
    def value(state):
        # The one liberty taken: the table's cards are put in order.
        slots = (*sorted(state.table), *[None] * state.slots.count(None))
        return defined(replace(state, slots=slots))

    @cache
    def defined(state):
        if state.is_over:
            return Fraction(state.scores[0] if goal == "score" else len(state.winners))
        if state.to_act == cc.CHANCE:
            return sum(p * value(state.after(outcome)) for outcome, p in state.chances())
        return max(value(state.after(move)) for move in state.moves())

    return value


def random_position(rng: Random, size: int, *, joker: bool = False, shop: bool = False):
    """`size` cards, some in known places. With `shop`, mostly potions and money is short."""
    rules = cc.LonelyDungeon(die=rng.choice([2, 3, 4, 6, 8]), life=rng.choice([3, 9, 20, 20, 150]))
    monsters = sorted(MONSTERS)[-14:] if shop else sorted(MONSTERS)
    cards = {rng.choice(monsters)}
    coins = [card for card in DECK if card.suit == COINS]
    pools = [sorted(POTIONS)] * (4 if shop else 1) + [coins, monsters]
    while len(cards) < size - joker:
        cards.add(rng.choice(rng.choice(pools)))
    order = sorted(cards)
    rng.shuffle(order)
    order = [JOKER] * joker + order
    spare = [coin for coin in coins if coin not in cards]
    hand = rng.sample(spare, rng.randint(0, min(5, len(spare))))
    shown = rng.choice([3, 4, 4, 4])
    table, rest = order[:shown], order[shown:]
    top, bottom = (rest.pop() if rest and rng.random() < 0.25 else "" for _ in range(2))
    life = rng.randint(1, min(rules.life, rng.choice([8, 45])))
    return rules.position(life=life, table=table, hand=hand, top=top, deck=rest, bottom=bottom)


def random_shop(rng: Random, potions: int):
    """The only monster lies under many potions, so all depends on how the coins are spent."""
    coins = [card for card in DECK if card.suit == COINS and card not in MONSTERS]
    rng.shuffle(coins)
    cards = rng.sample(sorted(POTIONS), potions) + [coins.pop() for _ in range(rng.randint(0, 1))]
    rng.shuffle(cards)
    hand = rng.sample([*coins, "10o", "11o", "12o"], rng.randint(2, 6))
    return cc.LonelyDungeon(die=2).position(
        life=1, table=cards[:4], hand=hand, deck=cards[4:7], top=cards[7:], bottom="12e"
    )
