"""What each card is called, and what it would do now."""

from __future__ import annotations

from fractions import Fraction
from typing import Final, NamedTuple

from cardcrawl.core.wording import counted, percent
from cardcrawl.games.lonely_dungeon.cards import MONEY, MONSTERS, damage, worth
from cardcrawl.games.lonely_dungeon.phases import Claim
from cardcrawl.games.lonely_dungeon.state import GAZE_SIZE, DungeonState
from cardcrawl.kit import Card
from cardcrawl.kit.spanish import CLUBS, COINS, CUPS, JOKER, SWORDS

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
    if card in MONEY or state.phase == Claim(card):
        return Caption("Take", f"worth {card.rank}", "pays for potions")
    if card in MONSTERS:
        return _fight(state, card)
    if card == JOKER:
        seen = min(GAZE_SIZE, len(state.deck))
        if not seen:
            return Caption("Gaze", "scores this card", "the deck is empty")
        return Caption("Gaze", f"see {counted(seen, 'card')}", "and set their order")
    short = card.rank - worth(state.hand)
    note = f"you need {short} more" if short > 0 else "you can pay"
    return Caption(f"Buy for {card.rank}", healing(state, card.rank), note)


def healing(state: DungeonState, amount: int) -> str:
    healed = min(amount, state.rules.life - state.life)
    if healed == amount:
        return f"heal {amount}"
    return f"heal only {healed}" if healed else "heal 0: life is full"


def deadliness(state: DungeonState, monster: Card) -> Fraction:
    faces = range(1, state.rules.die + 1)
    return Fraction(sum(damage(monster, roll) >= state.life for roll in faces), len(faces))


def _fight(state: DungeonState, monster: Card) -> Caption:
    least, most = damage(monster, state.rules.die), damage(monster, 1)
    reward = {CUPS: f", heal {monster.rank}", COINS: f", loot {monster.rank}"}.get(monster.suit, "")
    risk = deadliness(state, monster)
    return Caption(
        f"Fight{reward}",
        f"lose {least} to {most}" if most else "lose nothing",
        f"{percent(risk)} deadly" if risk else "cannot kill you",
        bool(risk),
    )
