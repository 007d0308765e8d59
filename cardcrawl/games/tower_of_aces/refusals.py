"""Why a step is not allowed."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from cardcrawl.core.moves import Move
from cardcrawl.games.tower_of_aces.floors import EMPTY, Room, below
from cardcrawl.games.tower_of_aces.items import PRICE, Cards, is_number, sorted_out, worth
from cardcrawl.kit.french import ACE, DIAMONDS, JACK, KING, QUEEN

if TYPE_CHECKING:
    from cardcrawl.games.tower_of_aces.state import TowerState

_DUE: Final = {
    "explore": "You are exploring: choose a room.",
    "turn": "You are in a fight, and there is no retreat but a Queen.",
    "hit": "Damage is about to land: use an item, or take it.",
    "fall": "You are falling: choose the room to land in.",
    "rest": "You are between towers: continue or camp.",
}
_OUTCOMES: Final = {
    "die": ("roll", "The die must be rolled first, as in 'roll 4'."),
    "tower": ("reveal", "The room's card must be turned up first, as in 'reveal 7H'."),
    "deck": ("draw", "A card must be drawn first, as in 'draw 7H'."),
}
_PHASES: Final = {
    **dict.fromkeys(["charge", "peek", "enter", "jack"], "explore"),
    **dict.fromkeys(["attack", "end"], "turn"),
    "fall": "fall",
}
_DISARMED: Final = "You can use no item while the Ace-King of spades lives."


def why_not(state: TowerState, step: Move) -> str:
    if state.source:
        verb, reminder = _OUTCOMES[state.source]
        return _impossible(state, step) if step.verb == verb else reminder
    if step.verb == "use":
        return _item(state, step)
    if step.verb == "buy":
        return _purchase(state, step.args)
    if _PHASES.get(step.verb) != state.phase:
        return _DUE[state.phase]
    if step.verb == "end":
        return "You must attack before you end your turn."
    if step.verb == "attack":
        if not state.attacks_left:
            return "You have no attack left: use an item, or end your turn."
        return f"The {step.args[0].name} is not in this fight."
    return _room(state, step.verb, step.args[0])


def _impossible(state: TowerState, step: Move) -> str:
    if step.verb == "roll":
        return "The die shows 1 to 6."
    card, deck = step.args[0], state.deck
    if step.verb == "reveal" and card in deck.known + deck.bottom:
        return f"The {card.name} went back into the deck, so it cannot be in a room."
    if card in deck.bottom:
        return f"The {card.name} is at the bottom of the deck, under other cards."
    if card in deck.unseen:
        return f"The {card.name} must be in the tower: every card of the deck is known."
    return f"The {card.name} has already been seen elsewhere."


def _room(state: TowerState, verb: str, room: Room) -> str:
    here = state.here
    if verb == "fall":
        assert here is not None
        return f"From {here} you fall into {' or '.join(map(str, below(here)))}."
    if here is not None and room.row < here.row:
        return "You can never go back up."
    if state.rooms[room] == EMPTY:
        return f"Room {room} is already cleared."
    if room not in state.reach:
        if here is None:
            return "You enter the tower by a top corner: a1 or d1."
        return f"Room {room} is not beside or below a cleared room of your floor."
    if verb == "jack":
        return "You hold no Jack."
    if verb == "peek":
        return f"Room {room} is already face up: charge it or enter it."
    return f"Room {room} is face down. Peek first, and then you can enter quietly."


def _item(state: TowerState, step: Move) -> str:
    item = step.args[0]
    if item not in state.items:
        return f"You do not hold the {item.name}."
    if item.rank == ACE:
        return "An Ace is never used or lost. Hold all four to win."
    if item.rank == KING:
        return "A King adds 2 to your base attack for as long as you hold it."
    if state.is_disarmed:
        return _DISARMED
    if item.rank == JACK:
        return "A Jack takes the card of a room that you reach. Choose the room, while exploring."
    if len(step.args) > 1 and item not in sorted_out(state.items).spades:
        return "Only a numbered spade has a target."
    if item.rank == QUEEN:
        return "A Queen ends a tower, and you are not in one."
    if item.suit == DIAMONDS:
        return f"A diamond cuts damage as it is about to land. {PRICE} in diamonds buy 3 items."
    if state.phase != "turn":
        return f"Numbered {item.suit} are used on your turn in a fight."
    if len(step.args) == 1:
        return f"Name the target, as in 'use {item} on {state.enemies[0].card}'."
    return f"The {step.args[-1].name} is not in this fight."


def _purchase(state: TowerState, paid: Cards) -> str:
    for card in paid:
        if card.suit != DIAMONDS or not is_number(card):
            return f"Only numbered diamonds buy items, not the {card.name}."
        if card not in state.items:
            return f"You do not hold the {card.name}."
        if paid.count(card) > 1:
            return f"The {card.name} is named twice."
    if state.is_disarmed:
        return _DISARMED
    if worth(paid) < PRICE:
        return f"Three items cost {PRICE}, and these diamonds total only {worth(paid)}."
    return f"The {paid[-1].name} is spare: the others already total {PRICE} or more."
