"""Why a step is illegal. Cards are spelled out, since `c` means clubs in other games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardcrawl.core.moves import Move
from cardcrawl.core.wording import listed
from cardcrawl.games.lonely_dungeon.cards import MONEY, MONSTERS, POTIONS, worth
from cardcrawl.games.lonely_dungeon.moves import basket
from cardcrawl.games.lonely_dungeon.phases import Claim, Fight, Gaze, Refill
from cardcrawl.kit import Card
from cardcrawl.kit.spanish import JOKER

if TYPE_CHECKING:
    from cardcrawl.games.lonely_dungeon.state import DungeonState


def why_not(state: DungeonState, step: Move) -> str:
    match state.phase:
        case Fight(monster):
            die = state.rules.die
            if step.verb == "roll":
                return f"A d{die} shows 1 to {die}, not {step.args[0]}."
            return f"The fight with the {monster.name} needs its roll first, such as 'roll 1'."
        case Refill() | Gaze(to_reveal=1 | 2 | 3 | 4 | 5):
            if step.verb == "draw":
                return f"The {step.args[0].name} is not among the unseen cards of the deck."
            return f"A card must be drawn first, such as '{state.steps()[0]}'."
        case Claim(coin):
            return f"First take or discard the {coin.name}, which you have just beaten."
        case Gaze(cards):
            if step.verb in ("top", "bottom"):
                return f"The {step.args[0].name} is not in the crystal ball: it has {_the(cards)}."
            return f"First put {_the(cards)} on the top or the bottom of the deck."
    return _why_not_on_a_turn(state, step)


def _why_not_on_a_turn(state: DungeonState, step: Move) -> str:
    match step.verb:
        case "roll" | "draw":
            return f"There is nothing to {step.verb} now: it is your move."
        case "top" | "bottom":
            return "Cards are placed only while you gaze into the crystal ball."
        case "gaze":
            return "There is no crystal ball (joker) on the table."
        case "buy":
            return _why_not_buy(state, *basket(step))
    card = step.args[0]
    if card not in state.table:
        return _not_on_the_table(state, card)
    return f"You cannot {step.verb} the {card.name}: {_what_it_is(card)}."


def _why_not_buy(state: DungeonState, potions: tuple[Card, ...], coins: tuple[Card, ...]) -> str:
    for card in potions + coins:
        if (potions + coins).count(card) > 1:
            return f"The {card.name} is named twice."
    for potion in potions:
        if potion not in state.table:
            return _not_on_the_table(state, potion)
        if potion not in POTIONS:
            return f"You cannot buy the {potion.name}: {_what_it_is(potion)}."
    for coin in coins:
        if coin not in state.hand:
            return f"You pay with coins from your hand, and the {coin.name} is not in it."
    if len(potions) > 1 and len(coins) > 1:
        return (
            "One coin may buy several potions, or several coins one, but not several for several."
        )
    price, paid = worth(potions), worth(coins)
    if paid < price:
        return f"The price of {_the(potions)} is {price}, and you offer only {paid}."
    return f"The {coins[0].name} is spare: the price of {price} is covered without it."


def _not_on_the_table(state: DungeonState, card: Card) -> str:
    return f"The {card.name} is not on the table, which has {_the(state.table)}."


def _what_it_is(card: Card) -> str:
    if card in MONSTERS:
        return "it is a monster, to fight"
    if card in MONEY:
        return "it is money, to take or discard"
    return "it is a crystal ball, to gaze into" if card == JOKER else "it is a potion, to buy"


def _the(cards: tuple[Card, ...]) -> str:
    return listed(f"the {card.name}" for card in cards)
