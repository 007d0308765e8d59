"""What a click on each thing does, and the line that says what can be done now."""

from collections.abc import Hashable
from typing import NamedTuple, Self

from cardcrawl.art.scene import Action, Explain, Play, Select
from cardcrawl.core.moves import Move
from cardcrawl.core.wording import listed
from cardcrawl.kit import Card
from cardcrawl.kit.spanish import JOKER

from ..rules.cards import MONEY, MONSTERS, POTIONS, worth
from ..rules.moves import GAZE, buy, card_move
from ..rules.phases import CoinClaim, Fight, Gaze, Refill, Turn
from ..rules.state import DungeonState
from ..words.captions import called, caption, healing
from ..words.narration import ending_line, label

Control = tuple[str, Action]
"""A label, and what choosing it does."""


class Basket(NamedTuple):
    """The potions and coins picked so far."""

    potions: tuple[Card, ...]
    coins: tuple[Card, ...]

    @classmethod
    def of(cls, state: DungeonState, picked: frozenset[Hashable]) -> Self:
        potions = tuple(sorted(card for card in state.table if card in picked))
        return cls(potions, tuple(coin for coin in state.hand if coin in picked))


def playing(state: DungeonState, step: Move) -> Control:
    action = Play(step) if step in state.steps() else Explain(state.why_not(step))
    return label(state, step), action


def table_card(state: DungeonState, card: Card, picked: frozenset[Hashable]) -> Control:
    if card in MONEY or state.phase == CoinClaim(card):
        return playing(state, card_move("take", card))
    if card in MONSTERS:
        return playing(state, card_move("fight", card))
    if card == JOKER:
        return playing(state, GAZE)
    if not isinstance(state.phase, Turn):
        return card.name, Explain(state.why_not(GAZE))
    price = state.rules.prices[card]
    if price > worth(state.hand):
        means = f"your coins add up to {worth(state.hand)}" if state.hand else "you have no coins"
        return card.name, Explain(f"That potion costs {price}, and {means}.")
    about = f"potion {card.name}: price {price}, {caption(state, card).effect}"
    return _toggle(card, about, picked)


def hand_coin(state: DungeonState, coin: Card, picked: frozenset[Hashable]) -> Control:
    if not isinstance(state.phase, Turn):
        return coin.name, Explain(state.why_not(GAZE))
    if not can_shop(state):
        why = "you cannot afford those on" if POTIONS & {*state.table} else "there is none on"
        return coin.name, Explain(f"Coins buy potions, and {why} the table.")
    return _toggle(coin, f"{coin.name} to pay", picked)


def checkout(state: DungeonState, basket: Basket) -> Control:
    if not basket.potions:
        return "Buy", Explain("First click the potion that you want.")
    if not basket.coins:
        return "Buy", Explain("First click coins in your hand, to pay with.")
    return playing(state, buy(basket.potions, basket.coins))


def can_shop(state: DungeonState) -> bool:
    return any(move.verb == "buy" for move in state.moves())


def prompt(state: DungeonState, basket: Basket) -> str:
    match state.phase:
        case Turn():
            return _shop_prompt(state, basket) if any(basket) else _turn_prompt(state)
        case CoinClaim(coin):
            return f"You beat {called(coin)}. Click it to take it as money, or discard it."
        case Fight(monster):
            return f"Roll your d{state.rules.die} against {called(monster)}, and click the result."
        case Refill() | Gaze() if not state.moves():
            place = "onto the table" if isinstance(state.phase, Refill) else "for the crystal ball"
            return f"Draw a real card {place}, and click it below."
        case Gaze():
            return (
                "Put each card on the top or the bottom of the deck. The first on top comes next."
            )
    return ending_line(state)


def _turn_prompt(state: DungeonState) -> str:
    verbs = {move.verb for move in state.moves()}
    offers = {
        "fight": "a monster to fight it",
        "take": "coins to take them",
        "buy": "a potion to buy it",
        "gaze": "the crystal ball to see ahead",
    }
    return f"Click {listed((text for verb, text in offers.items() if verb in verbs), 'or')}."


def _shop_prompt(state: DungeonState, basket: Basket) -> str:
    price = state.rules.total_price(basket.potions)
    if not basket.potions:
        return f"You offer {worth(basket.coins)}. Now click the potion that you want."
    if not basket.coins:
        if len(basket.potions) > 1:
            return f"The price is {price}. Several potions take a single coin: click one."
        return f"The price is {price}. Now click coins in your hand, to pay."
    _, action = checkout(state, basket)
    if isinstance(action, Explain):
        return action.reason
    change = ", with no change," if worth(basket.coins) > price else ""
    return f"Click Buy to pay {worth(basket.coins)}{change} and {healing(state, basket.potions)}."


def _toggle(card: Card, about: str, picked: frozenset[Hashable]) -> Control:
    return f"Put back {card.name}" if card in picked else f"Pick {about}", Select(picked ^ {card})
