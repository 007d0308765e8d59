"""What rooms, enemies and items do, in a few words."""

from typing import Final, NamedTuple

from cardcrawl.core.moves import Move
from cardcrawl.core.wording import counted
from cardcrawl.games.tower_of_aces.fights import toughness
from cardcrawl.games.tower_of_aces.floors import EXITS, FACE_DOWN, ROWS
from cardcrawl.games.tower_of_aces.items import KING_BONUS
from cardcrawl.games.tower_of_aces.rooms import (
    KINGS,
    Enemy,
    Fortune,
    Jackt,
    King,
    Threebees,
    Toopher,
)
from cardcrawl.games.tower_of_aces.state import TowerState
from cardcrawl.kit import Card
from cardcrawl.kit.french import ACE, CLUBS, DIAMONDS, HEARTS, JACK, KING, QUEEN, SPADES

KIND_NAMES: Final = {
    2: "2 Toopher",
    3: "3 Threebees",
    4: "4 Fortune",
    5: "5 Trap",
    6: "6 Sixpenze",
    7: "7 Lucky",
    8: "8 Sleight",
    9: "9 Ninemare",
    10: "10 Trap",
    JACK: "J Jack't",
    QUEEN: "Q Q'weenie",
    KING: "K King",
    ACE: "A Ace-King",
}
ABOUT: Final = {
    2: "2 LP, and bites for 2 a turn. If you charge, it bites before your charge lands.",
    3: "Three bees of 3 LP. Every full 3 damage in one turn kills one. Each living bee deals 1.",
    4: "A chest with an item in it. A charge above 4 smashes it.",
    5: "Take 5 damage, then fall into the room below as a charge of 0.",
    6: "6 LP, and deals a roll. Peek at him and he drags you in, and strikes first.",
    7: "The 7 itself becomes your item, however you come in.",
    8: "8 LP. On his first turn he calls a backup, and after that he deals a roll.",
    9: "He sleeps if you enter quietly. Awake, he deals 9, and dies only to 9 in one turn.",
    10: "Take 10 damage, then fall into the room below as a charge of 0.",
    JACK: "Enter quietly, or charge with 10 or more. Otherwise he steals your two highest items.",
    QUEEN: "20 LP. Each turn she draws an item or a backup, and then flees to a nearby room.",
    KING: "30 LP. He draws a card for his base damage, and deals a roll plus that base.",
    ACE: "A King with 50 LP who holds the Ace. Slay him, or take the Ace with a Jack.",
}
_POWERS: Final = {
    2: "Bites for 2 a turn.",
    3: "Each living bee deals 1. Every full 3 damage in one turn kills a bee; the rest heals.",
    6: "Deals a roll.",
    9: "Deals 9 a turn. Dies only to 9 damage within one turn.",
    QUEEN: "Draws an item or a backup, then flees.",
}
_QUIETLY: Final = {
    4: "open it: an item",
    7: "pick it up",
    9: "he sleeps on",
    JACK: "slip past him",
    2: "it bites first",
    3: "they sting first",
    QUEEN: "she acts first",
}


class Effect(NamedTuple):
    """`is_grave` marks what could well end the game."""

    brief: str
    is_grave: bool = False


def effect(state: TowerState, move: Move) -> Effect:
    """What a `charge`, `peek`, `enter`, `jack` or `fall` would do."""
    room = move.args[0]
    card = state.rooms[room]
    if move.verb == "peek":
        return Effect("look from here")
    if move.verb == "jack":
        taken = "its card" if card == FACE_DOWN else "the Ace!" if card.rank == ACE else "the card"
        return Effect(f"take {taken}")
    if room in EXITS:
        return Effect("leave the tower")
    if card == FACE_DOWN:
        return Effect("burst in blind" if move.verb == "charge" else "land unseen")
    if card.rank in (5, 10) and room in ROWS[-1]:
        return Effect(f"take {card.rank}", card.rank > state.spare)
    if move.verb == "enter" and card.rank not in (5, 10):
        return Effect(_QUIETLY.get(card.rank, "he acts first"), card in KINGS)
    return charging(state, card, state.charge or 0)


def charging(state: TowerState, card: Card, charge: int) -> Effect:
    left = toughness(state, card) - charge
    match card.rank:
        case 2:
            return Effect(
                f"take 2, {'fight' if left > 0 else 'slay it'}", state.spare < Toopher.bite
            )
        case 3:
            bees = charge // Threebees.bee
            slain = f"slay {bees} of 3, fight" if bees else "fight all 3"
            return Effect("slay all 3" if left <= 0 else slain)
        case 4:
            return Effect("smash the chest" if charge > Fortune.strength else _QUIETLY[4])
        case 5 | 10:
            return Effect(f"take {card.rank} and fall", card.rank > state.spare)
        case 7:
            return Effect(_QUIETLY[7])
        case 9 if left > 0:
            return Effect("wake him, fight", True)
        case _ if card.rank == JACK:
            return Effect("bowl him over" if charge >= Jackt.nerve else "he robs you")
        case _ if card in KINGS:
            return Effect("fight a King", True)
    slain = "slay her" if card.rank == QUEEN else "slay him"
    return Effect(f"fight: {left} LP left" if left > 0 else slain)


def about(state: TowerState, card: Card) -> str:
    """A face-up room in full."""
    for enemy in state.fled:
        if enemy.card == card:
            shield = f" and a shield of {enemy.shield}" if enemy.shield else ""
            return f"She fled here with {enemy.life} LP{shield}. {_POWERS[QUEEN]}"
    if card.rank == 7:
        return f"{ABOUT[7]} It gives: {item_effect(card)}."
    if card not in KINGS:
        return ABOUT[card.rank]
    king = KINGS[card]
    prize = " Slay him, or take his Ace with a Jack." * (card.rank == ACE)
    return f"{king.life} LP. {powers(Enemy(card, king.life))}{prize}"


def powers(enemy: Enemy) -> str:
    if enemy.is_grunt:
        return f"Deals {enemy.card.rank} a turn."
    if enemy.card.rank == 8:
        return "Deals a roll." if enemy.turns else "Calls a backup, and after that deals a roll."
    if enemy.card not in KINGS:
        return _POWERS[enemy.card.rank]
    king = KINGS[enemy.card]
    base = str(enemy.base) if enemy.base else "a drawn base"
    times = ("", "", ", twice", ", 3 times", ", 4 times")[king.attacks + (enemy.club_turns > 0)]
    left = King.lifespan - enemy.turns
    sentences = [
        (True, f"Deals a roll + {base}{f' + {king.fury}' * bool(king.fury)}{times}."),
        (king.feeds, "Gains his rolls as LP."),
        (king.parries, f"Your attacks lose {enemy.base or 'that base'}."),
        (king.disarms, "Blocks your items, and each 1 he rolls costs you one."),
        (king.draws, "Draws an item each turn."),
        (king.ages and left, f"Dies after {counted(left, 'more turn')}."),
        (king.ages and not left, "Dies once this turn's damage has landed."),
    ]
    return " ".join(sentence for applies, sentence in sentences if applies)


def item_effect(card: Card) -> str:
    n = card.rank
    courts = {
        ACE: "one of the four",
        KING: f"+{KING_BONUS} base attack",
        QUEEN: "escape the tower",
        JACK: "take a room's card",
    }
    numbers = {
        SPADES: f"deal {n} in a fight",
        HEARTS: f"gain {n} LP",
        DIAMONDS: f"block {n}, or spend",
        CLUBS: f"2 attacks, {n} turns",
    }
    return courts.get(n) or numbers[card.suit]
