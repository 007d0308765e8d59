"""What rooms, enemies and items do, in a few words."""

from typing import Final, NamedTuple

from cardcrawl.core.moves import Move
from cardcrawl.core.wording import counted
from cardcrawl.kit import Card
from cardcrawl.kit.french import ACE, CARDS, CLUBS, DIAMONDS, HEARTS, JACK, KING, QUEEN, SPADES

from ..rules.cards import DISARMER, KING_BONUS, PARRIERS, Enemy, is_number, name_of
from ..rules.floors import EXITS, FACE_DOWN, ROWS
from ..rules.options import TowerRules
from ..rules.rooms import FIGHTERS, KINGS, Fighter, Fortune, Jackt, King, fighter, toughness
from ..rules.state import TowerState

KIND_NAMES: Final = {
    card: f"{card.text[:-1]} {name_of(card).split()[0]}"
    for card in (CARDS[rank, SPADES] for rank in (*range(2, KING + 1), ACE))
}
"""A card of each rank, with the name of its row in the rule book."""
_ABOUT: Final = {
    2: "{life} LP, and bites for {deals} a turn. If you charge, it bites before your charge lands.",
    3: "Three bees of {bee} LP. Every full {bee} damage in one turn kills one. "
    "Each living bee deals {deals}.",
    4: "A chest with an item in it. A charge above 4 smashes it.",
    6: "{life} LP, and deals {deals}. Peek at him and he drags you in, and strikes first.",
    7: "The 7 itself becomes your item, however you come in.",
    8: "{life} LP. On his first turn he calls a backup, and after that he deals {deals}.",
    9: "He sleeps if you enter quietly. Awake, he deals {deals}, and dies only to {life} in one "
    "turn.",
    JACK: "Enter quietly, or charge with 10 or more. Otherwise he steals your two highest items.",
    QUEEN: "{life} LP. Each turn she draws an item or a backup, and then flees to a nearby room.",
    KING: "{life} LP. He draws a card for his base damage, and deals {deals}.",
    ACE: "A King with {life} LP who holds the Ace. Slay him, or take the Ace with a Jack.",
}
_POWERS: Final = {
    2: "Bites for {deals} a turn.",
    3: "Each living bee deals {deals}. Every full {bee} damage in one turn kills a bee; "
    "the rest heals.",
    6: "Deals {deals}.",
    8: "Calls a backup, and after that deals {deals}.",
    9: "Deals {deals} a turn. Dies only to {life} damage within one turn.",
    QUEEN: "Draws an item or a backup, then flees.",
}
_TRAPS: Final = (5, 10)
_QUIETLY: Final = {
    4: "open it: an item",
    7: "pick it up",
    9: "he sleeps on",
    JACK: "slip past him",
    2: "it bites first",
    3: "they sting first",
    QUEEN: "she acts first",
}


class Preview(NamedTuple):
    """`is_grave` marks what could well end the game."""

    brief: str
    is_grave: bool = False


def preview(state: TowerState, move: Move) -> Preview:
    """What a `charge`, `peek`, `enter`, `jack` or `fall` would do."""
    room = move.args[0]
    card = state.rooms[room]
    if move.verb == "peek":
        return Preview("look from here")
    if move.verb == "jack":
        taken = "its card" if card == FACE_DOWN else "the Ace!" if card.rank == ACE else "the card"
        return Preview(f"take {taken}")
    if room in EXITS:
        return Preview("leave the tower")
    if card == FACE_DOWN:
        return Preview("burst in blind" if move.verb == "charge" else "land unseen")
    if card.rank in _TRAPS:
        return _trap(state, card, " and fall" * (room not in ROWS[-1]))
    if move.verb == "enter":
        return Preview(_QUIETLY.get(card.rank, "he acts first"), card in KINGS)
    return charging(state, card, state.charge or 0)


def _trap(state: TowerState, card: Card, sequel: str) -> Preview:
    damage = state.rules.ask("trap_damage", card.rank)
    return Preview(f"take {damage}{sequel}", damage > state.spare)


def charging(state: TowerState, card: Card, charge: int) -> Preview:
    life = toughness(state, card)
    left = life - charge
    match card.rank:
        case 2:
            bite = FIGHTERS[card].damage(state.rules)
            return Preview(f"take {bite}, {'fight' if left > 0 else 'slay it'}", bite > state.spare)
        case 3:
            bees = 3 * charge // life
            slain = f"slay {bees} of 3, fight" if bees else "fight all 3"
            return Preview("slay all 3" if left <= 0 else slain)
        case 4:
            return Preview("smash the chest" if charge > Fortune.strength else _QUIETLY[4])
        case 5 | 10:
            return _trap(state, card, " and fall")
        case 7:
            return Preview(_QUIETLY[7])
        case 9 if left > 0:
            return Preview("wake him, fight", True)
        case _ if card.rank == JACK:
            return Preview("bowl him over" if charge >= Jackt.nerve else "he robs you")
        case _ if card in KINGS and (left > 0 or card in PARRIERS):
            return Preview("fight a King", True)
    slain = "slay her" if card.rank == QUEEN else "slay him"
    return Preview(f"fight: {left} LP left" if left > 0 else slain)


def about_kind(rules: TowerRules, card: Card) -> str:
    """Its row in the rule book."""
    if card.rank in _TRAPS:
        damage = rules.ask("trap_damage", card.rank)
        return f"Take {damage} damage, then fall into the room below as a charge of 0."
    text = _ABOUT[card.rank]
    return _filled(text, rules, FIGHTERS[card]) if card in FIGHTERS else text


def about(state: TowerState, card: Card) -> str:
    """A face-up room in full."""
    rules = state.rules
    for enemy in state.fled:
        if enemy.card == card:
            shield = f" and a shield of {enemy.shield}" if enemy.shield else ""
            return f"She fled here with {enemy.life} LP{shield}. {_POWERS[QUEEN]}"
    if card.rank == 7:
        return f"{_ABOUT[7]} It gives: {item_effect(rules, card)}."
    if card not in KINGS:
        return about_kind(rules, card)
    prize = " Slay him, or take his Ace with a Jack." * (card.rank == ACE)
    return f"{KINGS[card].life(rules)} LP. {powers(rules, Enemy(card, 0))}{prize}"


def powers(rules: TowerRules, enemy: Enemy) -> str:
    card, kind = enemy.card, fighter(enemy)
    if enemy.is_grunt:
        return f"Deals {kind.damage(rules)} a turn."
    if not isinstance(kind, King):
        return _filled("Deals {deals}." if enemy.turns else _POWERS[card.rank], rules, kind)
    usual = f"a roll + {enemy.base or 'a drawn base'}{f' + {kind.fury}' * bool(kind.fury)}"
    times = ("", "", ", twice", ", 3 times", ", 4 times")[kind.attacks + (enemy.club_turns > 0)]
    left = King.lifespan - enemy.turns
    sentences = [
        (True, f"Deals {_deals(rules, kind, usual, enemy.base)}{times}."),
        (kind.feeds, "Gains his rolls as LP."),
        (card in PARRIERS, f"Your attacks lose {enemy.base or 'that base'}."),
        (card == DISARMER, "Blocks your items, and each 1 he rolls costs you one."),
        (kind.draws, "Draws an item each turn."),
        (kind.ages and left, f"Dies after {counted(left, 'more turn')}."),
        (kind.ages and not left, "Dies once this turn's damage has landed."),
    ]
    return " ".join(sentence for applies, sentence in sentences if applies)


def _filled(text: str, rules: TowerRules, kind: Fighter) -> str:
    life, usual = kind.life(rules), "a roll" + " plus that base" * isinstance(kind, King)
    return text.format(life=life, bee=life // 3, deals=_deals(rules, kind, usual))


def _deals(rules: TowerRules, kind: Fighter, usual: str, base: int = 0) -> str:
    """What an attack deals: the `usual` words for a roll while they are true, or else figures."""
    is_undrawn = isinstance(kind, King) and not base
    bases = range(ACE, KING + 1) if is_undrawn else [base]
    plain = [blow + it for blow in kind.usual_blows for it in bases]
    blows = [rules.ask("enemy_damage", kind.name, it) for it in plain]
    if blows == plain and len(blows) != 1:
        return usual
    return spread(blows) + " with a drawn base" * is_undrawn


def spread(amounts: list[int]) -> str:
    low, high = min(amounts), max(amounts)
    return f"{low} to {high}" if low < high else str(low)


def item_effect(rules: TowerRules, card: Card) -> str:
    n = card.rank
    if card.suit == HEARTS and is_number(card):
        return f"gain {rules.ask('healing', n)} LP"
    courts = {
        ACE: "one of the four",
        KING: f"+{KING_BONUS} base attack",
        QUEEN: "escape the tower",
        JACK: "take a room's card",
    }
    numbers = {
        SPADES: f"deal {n} in a fight",
        DIAMONDS: f"block {n}, or spend",
        CLUBS: f"2 attacks, {n} turns",
    }
    return courts.get(n) or numbers[card.suit]
