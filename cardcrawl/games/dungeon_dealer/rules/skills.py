"""The main rules as the skills change them, and each skill under its own name.

These ask only for what the acting seat can see, so views and bots may use them too.
"""

from cardcrawl.kit import Card
from cardcrawl.kit.french import CLUBS, DIAMONDS, HEARTS, SPADES

from .cards import CLERIC, MAGICAL, THIEF, UNDEAD, WARRIOR, WIZARD, beats_monster, value
from .options import amount, yes_or_no
from .situation import Played, Situation


def hits(at: Situation, seat: int, card: Card) -> bool:
    """Whether a card played on a turn is a hit, Natural Weapon aside."""
    assert at.monster is not None
    if at.against_trap:
        return card.suit == SPADES
    unaided = at.rules.hits(at.rules.classes[seat], card, at.monster, at.hp)
    return yes_or_no("hits", unaided) or (at.rules.skills and weapon_hits(at, seat, card))


def lands(at: Situation, seat: int, card: Card) -> bool:
    """Whether a card is a hit that no Natural Weapon stops."""
    return hits(at, seat, card) and not natural_weapon(at, seat, card)


def saves(at: Situation, saving_card: Card, attack: Played) -> bool:
    """Whether a Saving Card cancels an attack."""
    if barrier(at, saving_card, attack.card):
        return True
    if changed := at.rules.skills and changed_value(at, attack.seat, attack.card):
        return saving_card.suit == attack.card.suit and value(saving_card) >= changed
    return yes_or_no("saves", at.rules.saves(saving_card, attack.card))


def damage(at: Situation, seat: int, card: Card) -> int:
    """The HP that a hit takes if it stands. It is the last hit if that is all that is left."""
    if at.rules.skills and turn_undead(at, seat, card):
        return at.hp
    return amount("damage", at.rules.damage(at.rules.classes[seat], card))


def beats(at: Situation, card: Card) -> bool:
    """Whether a card beats the monster as it now is, whatever its suit."""
    return at.monster is not None and beats_monster(card, at.monster, at.hp, at.full_hp)


def changed_value(at: Situation, seat: int, card: Card) -> int | None:
    return weapon(at, seat, card) or disarm(at, seat, card)


def strength(at: Situation, seat: int, card: Card) -> int:
    """A card's value, after any skill that changes it."""
    return changed_value(at, seat, card) or value(card)


def trap_total(at: Situation) -> int:
    return sum(strength(at, p.seat, p.card) for p in at.played if p.result == "hit")


def may_lay_weapon(at: Situation, seat: int) -> bool:
    return _is(at, seat, WARRIOR) and not at.weapons[seat] and not at.against_trap


def weapon(at: Situation, seat: int, card: Card) -> int | None:
    """A Warrior's weapon adds its value to clubs and to the monster's suit, except on traps."""
    laid = at.weapons[seat]
    if laid and at.monster and card.suit in (CLUBS, at.monster.suit) and not at.against_trap:
        return value(card) + value(laid)
    return None


def weapon_hits(at: Situation, seat: int, card: Card) -> bool:
    """A card of the monster's suit hits if the weapon brings it up to the HP."""
    total = at.weapons[seat] and weapon(at, seat, card)
    return bool(total and at.monster and card.suit == at.monster.suit and total >= at.hp)


def spells(at: Situation, seat: int, card: Card) -> bool:
    """When a Wizard's diamond stands, the Wizard draws."""
    return _is(at, seat, WIZARD) and card.suit == DIAMONDS


def backstabbers(at: Situation, hitter: int) -> list[int]:
    return [seat for seat in at.heroes(hitter) if seat != hitter and _is(at, seat, THIEF)]


def backstab(at: Situation, card: Card) -> bool:
    """A Thief may follow a hit with a card of its suit that beats the monster."""
    hit = next(played for played in reversed(at.played) if played.manner == "play")
    return card.suit == hit.card.suit and beats(at, card)


def disarm(at: Situation, seat: int, card: Card) -> int | None:
    """A Thief's spade counts double against a trap."""
    counts_double = at.against_trap and _is(at, seat, THIEF) and card.suit == SPADES
    return 2 * value(card) if counts_double else None


def turn_undead(at: Situation, seat: int, card: Card) -> bool:
    """On a Cleric's first turn, a heart that beats an undead monster defeats it outright."""
    if not (_is(at, seat, CLERIC) and at.monster_type == UNDEAD):
        return False
    is_first = all(played.seat != seat or played.card == card for played in at.played)
    return is_first and card.suit == HEARTS and beats(at, card)


def heal(at: Situation, seat: int, card: Card) -> bool:
    """A Cleric's heart above the monster's HP lets a hero draw, except on traps."""
    is_heart = card.suit == HEARTS and _is(at, seat, CLERIC)
    return is_heart and value(card) > at.hp and not at.against_trap


def meets_natural_weapon(at: Situation, seat: int, card: Card) -> bool:
    return bool(at.natural_weapon) and card.suit == CLUBS and not _is(at, seat, WARRIOR)


def natural_weapon(at: Situation, seat: int, card: Card) -> bool:
    """It stops a club, from anyone but a Warrior, that is below HP plus its own value."""
    laid = at.natural_weapon
    return bool(laid and meets_natural_weapon(at, seat, card) and value(card) < at.hp + value(laid))


def drain(at: Situation, saving_card: Card) -> bool:
    """When a heart saves an undead monster, the attacker discards."""
    return at.rules.skills and at.monster_type == UNDEAD and saving_card.suit == HEARTS


def barrier(at: Situation, saving_card: Card, attack: Card) -> bool:
    """Any diamond saves a magical monster from an attack that is not a diamond."""
    is_magical = at.rules.skills and at.monster_type == MAGICAL
    return is_magical and saving_card.suit == DIAMONDS and attack.suit != DIAMONDS


def _is(at: Situation, seat: int, hero_class: str) -> bool:
    return at.rules.skills and at.rules.classes[seat] == hero_class
