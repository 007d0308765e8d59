"""What a card would do, and what the player can do now, in a few words."""

from typing import Final, NamedTuple

from cardcrawl.core.moves import Move
from cardcrawl.core.state import View
from cardcrawl.core.wording import listed
from cardcrawl.kit import Card
from cardcrawl.kit.french import ACE, CLUBS, DIAMONDS, HEARTS, SPADES

from ..rules import skills
from ..rules.cards import CLASS_SUITS, HIDDEN, is_face, value
from ..rules.moves import PASS, legal_moves
from ..rules.options import is_house_rule
from ..rules.situation import Situation, situation_of

_MONSTERS: Final = {
    CLUBS: ("Goblin", "Troll", "Minotaur"),
    DIAMONDS: ("Wisp", "Watcher", "Witch"),
    SPADES: ("Spike Pit", "Pendulum", "Mimic"),
    HEARTS: ("Ghost", "Skeleton", "Wight"),
}
_OTHER_EFFECTS: Final = {
    "save": ("Save", "cancel the hit"),
    "lay": ("Lay", "make it a weapon"),
    "discard": ("Discard", ""),
}
_PROMPTS: Final = {
    "save": "You deal, so you score if the monster lives. Cancel the hit, or pass.",
    "arm": "You deal. Lay a club face down to stop weak clubs, or pass and keep it to save.",
    "backstab": "Backstab: follow that hit at once with a card of its suit, or pass.",
    "drain": "You are drained. Click a card to discard it.",
    "heal": "Heal: click the hero who is to draw a card. It may be you.",
    "keep": "Keep your weapon for later battles, or let it go back to the deck.",
}
_WANTED = {"save": "can save this hit", "arm": "is a club to lay", "backstab": "can backstab"}
_BY_A_HOUSE_RULE: Final = "house rule", "by a house rule"


class HandCaption(NamedTuple):
    """A word to put under a card, a phrase for its button, and the reason in a word or two."""

    word: str
    effect: str
    why: str = ""


def who(at: Situation, viewer: int, seat: int) -> str:
    return "You" if seat == viewer else at.rules.seat_name(seat)


def whom(at: Situation, viewer: int, seat: int) -> str:
    return "you" if seat == viewer else at.rules.seat_name(seat)


def monster_size(card: Card) -> int:
    """Each suit has three monsters: for Ace to 5, for 6 to 10, and for the faces."""
    return (card.rank > 5) + is_face(card)


def monster_name(card: Card | None) -> str:
    return _MONSTERS[card.suit][monster_size(card)] if card else ""


def caption(at: Situation, seat: int, move: Move) -> HandCaption:
    """For a move that spends a card."""
    if move.verb in _OTHER_EFFECTS:
        return HandCaption(*_OTHER_EFFECTS[move.verb])
    card = move.args[0]
    why, in_full = reason(at, seat, move)
    if move.verb == "play" and not skills.hits(at, seat, card):
        return HandCaption("Miss", f"a miss ({in_full})", why)
    if at.against_trap:
        strength = skills.strength(at, seat, card)
        return HandCaption(f"Adds {strength}", f"adds {strength} against the trap", why)
    is_unsure = at.natural_weapon == HIDDEN and skills.meets_natural_weapon(at, seat, card)
    if skills.natural_weapon(at, seat, card) or (is_unsure and value(card) <= at.hp):
        return HandCaption("Stopped", f"stopped by the Natural Weapon ({too_weak(at)})", "too low")
    word, effect = "Hit", "a hit"
    if (damage := skills.damage(at, seat, card)) >= at.hp:
        word, effect = "Last hit", "the last hit"
    elif damage != 1:
        word, effect = f"Hit for {damage}", f"a hit for {damage} HP"
    mark, doubt = ("?", ", unless the Natural Weapon stops it") if is_unsure else ("", "")
    return HandCaption(word + mark, f"{effect} ({in_full}){doubt}", why)


def reason(at: Situation, seat: int, move: Move) -> tuple[str, str]:
    """Why an attack would hit or miss, Natural Weapon aside: briefly, and in full."""
    assert at.monster is not None
    card, hero, suit = move.args[0], at.rules.classes[seat], at.monster.suit
    own = CLASS_SUITS[hero]
    if at.against_trap:
        if skills.disarm(at, seat, card):
            return "doubled", "a Thief's spade counts double"
        if card.suit == suit:
            return "a spade", "spades count against a trap"
        return "no spade", "only spades count against a trap"
    total = skills.weapon(at, seat, card)
    by_weapon = "weapon", f"{total} with the weapon, at least its {at.hp} HP"
    if move.verb == "play":
        if is_house_rule(at.rules, "hits"):
            return by_weapon if skills.weapon_hits(at, seat, card) else _BY_A_HOUSE_RULE
        if skills.turn_undead(at, seat, card):
            return "turns it", "Turn Undead"
        if card.suit == own:
            return "your suit", f"the {hero}'s own suit"
        if card.suit != suit:
            return "off suit", f"not a {own[:-1]}" + f" or a {suit[:-1]}" * (own != suit)
    if skills.beats(at, card):
        return "beats it", _rank_rule(at, card, True)
    if skills.weapon_hits(at, seat, card):
        return by_weapon
    if total:
        return "too low", f"{total} with the weapon, below its {at.hp} HP"
    return "loses" if is_face(card) else "too low", _rank_rule(at, card, False)


def _rank_rule(at: Situation, card: Card, wins: bool) -> str:
    """The line of `beats_monster` that decides."""
    assert at.monster is not None
    if card.rank == ACE:
        return "an Ace beats a face" if wins else "an Ace beats only a face"
    if not is_face(card):
        return f"{'at least' if wins else 'below'} its {at.hp} HP"
    if not is_face(at.monster):
        return "a face beats a number" if wins else "a face never beats an Ace"
    if at.hp < at.full_hp:
        return "a face beats a wounded face"
    return "it outranks the monster" if wins else "it must outrank an unwounded face"


def too_weak(at: Situation) -> str:
    """Why the Natural Weapon stops a club."""
    return f"below its {at.hp} HP plus the weapon"


def what_hits(at: Situation, seat: int) -> str:
    assert at.monster is not None
    if at.against_trap:
        return "Only spades count against a trap."
    if is_house_rule(at.rules, "hits"):
        return "A house rule says which cards hit."
    own, other = CLASS_SUITS[at.rules.classes[seat]], at.monster.suit
    more = "" if own == other else f", or with {other} that beat the monster"
    return f"A {at.rules.classes[seat]} hits with any {own[:-1]}{more}."


def prompt(view: View) -> str:
    at, viewer = situation_of(view), view.seat
    if not at.pending:
        return result(at, viewer)
    kind, seat = at.pending[0]
    if kind == "reveal":
        return "Shuffle, and turn up the next monster. Which card is it?"
    if kind in ("deal", "draw"):
        return f"{kind.capitalize()} a card for {at.rules.seat_name(seat)}. Which is it?"
    if seat != viewer:
        return f"{at.rules.seat_name(seat)} is to act."
    if legal_moves(at) == (PASS,):
        return f"None of your cards {_WANTED[kind]}, so pass."
    if kind in _PROMPTS:
        return _PROMPTS[kind]
    if at.against_trap:
        return f"Play one card. If the spades reach {at.hp}, the highest takes the XP."
    if is_house_rule(at.rules, "damage"):
        return "Play a card. Only the hit that takes the last HP scores."
    if at.hp == 1:
        return "Play a card. The next hit that stands takes the XP!"
    return "Play a card. Each hit takes 1 HP, but only the last hit scores."


def result(at: Situation, viewer: int) -> str:
    names = [who(at, viewer, seat) for seat in at.winners]
    verb = "won" if len(names) == 1 else "shared the win"
    return f"{listed(sorted(names, key='You'.__ne__))} {verb} with {max(at.totals)} XP."
