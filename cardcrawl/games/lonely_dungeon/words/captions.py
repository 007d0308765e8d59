"""What each card is called, and what it would do now."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from cardcrawl.core.wording import counted, listed, percent
from cardcrawl.kit import Card, Event
from cardcrawl.kit.spanish import CLUBS, COINS, CUPS, JOKER, SWORDS

from ..rules.cards import GAZE_SIZE, MONEY, MONSTERS, worth
from ..rules.phases import CoinClaim, Fight
from ..rules.state import DungeonState, state_of

# A name for every three ranks.
_NAMES: Final = {
    SWORDS: ("Bat", "Ghost", "Skeleton", "Warlord"),
    CLUBS: ("Slime", "Goblin", "Troll", "Minotaur"),
    COINS: ("Coins", "Coins", "Coins", "Mimic"),
    CUPS: ("Potion", "Potion", "Potion", "Witch"),
}


class Caption(NamedTuple):
    """Three short lines for the foot of a card."""

    action: str
    effect: str
    note: str
    deadly: bool = False


def title(card: Card) -> str:
    return "Crystal ball" if card == JOKER else _NAMES[card.suit][(card.rank - 1) // 3]


def called(card: Card) -> str:
    """A card in a sentence: `the Troll (8 of clubs)`, `the 5 of coins`."""
    if card in MONSTERS:
        return f"the {title(card)} ({card.name})"
    return "a crystal ball" if card == JOKER else f"the {card.name}"


def caption(state: DungeonState, card: Card) -> Caption:
    if card in MONEY or state.phase == CoinClaim(card):
        return Caption("Take", f"worth {card.rank}", "pays for potions")
    if card in MONSTERS:
        return _fight(state, card)
    if card == JOKER:
        seen = min(GAZE_SIZE, len(state.deck))
        if not seen:
            return Caption("Gaze", "scores this card", "the deck is empty")
        return Caption("Gaze", f"see {counted(seen, 'card')}", "and set their order")
    price = state.rules.prices[card]
    short = price - worth(state.hand)
    note = f"you need {short} more" if short > 0 else "you can pay"
    return Caption(f"Buy for {price}", healing(state, [card]), note)


def healing(state: DungeonState, potions: Iterable[Card]) -> str:
    amount = state.rules.total_healing(potions)
    healed = state.gain(amount)
    if healed == amount:
        return f"heal {amount}"
    return f"heal only {healed}" if healed else "heal 0: life is full"


def life_lost(roll: Event) -> int:
    """What a roll cost, before a cup boss heals. Below 0, the roll itself healed."""
    before = state_of(roll.before)
    assert isinstance(before.phase, Fight)
    if before._is_variant:  # only the result can tell what its `after` did
        return before.life - state_of(roll.after).life
    return -before.gain(-before.rules.damages[before.phase.monster][roll.step.args[0] - 1])


def _fight(state: DungeonState, monster: Card) -> Caption:
    if state._is_variant:
        return Caption("Fight", "roll the die", "odds unknown")
    damages, risk = state.rules.damages[monster], state.deadliness(monster)
    reward = f", heal {state.rules.heals[monster]}" if monster.suit == CUPS else ""
    return Caption(
        f"Fight, loot {monster.rank}" if monster.suit == COINS else f"Fight{reward}",
        _change(-state.gain(-min(damages)), -state.gain(-max(damages))),
        f"{percent(risk)} deadly" if risk else "cannot kill you",
        bool(risk),
    )


def _change(least: int, most: int) -> str:
    if least < 0 < most:
        return f"+{-least} to −{most} life"
    verb, low, high = ("heal", -most, -least) if least < 0 else ("lose", least, most)
    return f"{verb} {low} to {high}" if low < high else f"{verb} {high or 'nothing'}"


def names(cards: Iterable[Card]) -> str:
    return listed(card.name for card in cards)
