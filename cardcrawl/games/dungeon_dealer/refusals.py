"""Why a move is illegal, said without giving away any other seat's cards."""

from typing import Final

from cardcrawl.core.moves import Move
from cardcrawl.games.dungeon_dealer import skills
from cardcrawl.games.dungeon_dealer.situation import BY_CHANCE, Situation
from cardcrawl.kit import Card
from cardcrawl.kit.french import CLUBS

_EXPECTED: Final = {
    "reveal": ("reveal", "The monster must be turned up first, as in 'reveal 8C'."),
    "deal": ("deal", "A card must be dealt first, as in 'deal 8C'."),
    "draw": ("draw", "A card must be drawn first, as in 'draw 8C'."),
    "turn": ("play lay", "On their turn a hero must play a card, and cannot pass."),
    "save": ("save", "The Dealer must first save or pass."),
    "arm": ("lay", "The Dealer must first lay a Natural Weapon or pass."),
    "backstab": ("backstab", "The Thief must first backstab or pass."),
    "drain": ("discard", "The drained hero must first discard a card."),
    "heal": ("heal", "The Cleric must first name a hero to draw, as in 'heal 1'."),
    "keep": ("", "The Warrior must first keep or drop the weapon that is laid."),
}


def why_not(at: Situation, step: Move) -> str:
    kind, seat = at.pending[0]
    verbs, reminder = _EXPECTED[kind]
    if step.verb not in verbs.split():
        return reminder
    if kind == "heal":
        return f"Seat {step.args[0]} is not a hero in this battle."
    card = step.args[0]
    if kind in BY_CHANCE:
        return f"The {card.name} is not among the cards that can come now."
    if card not in at.hands[seat]:
        return f"The {card.name} is not in the hand of {at.rules.seat_name(seat)}."
    if step.verb == "lay":
        return _why_not_lay(at, seat, card)
    if kind == "save":
        return _why_not_save(at, card)
    return (
        f"A backstab must be of the hit's suit and beat the monster. The {card.name} will not do."
    )


def _why_not_lay(at: Situation, seat: int, card: Card) -> str:
    if not at.rules.skills:
        return "Weapons are only laid in a game with skills=True."
    if card.suit != CLUBS:
        return f"A weapon is a club, not the {card.name}."
    if at.against_trap:
        return "No weapon can be laid against a trap."
    return (
        "A Warrior has one weapon at a time." if at.weapons[seat] else "Only Warriors lay weapons."
    )


def _why_not_save(at: Situation, card: Card) -> str:
    seat, attack, _, _ = at.attack
    if at.rules.skills and card.suit != attack.suit:
        return f"With skills, the {attack.name} can only be saved by {attack.suit}."
    changed = skills.weapon(at, seat, attack) or skills.disarm(at, seat, attack)
    counts = f", which counts as {changed}" if changed else ""
    return f"The {card.name} does not beat or tie the {attack.name}{counts}."
