"""The options, and the main rules, which a subclass may override as house rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from cardcrawl.core.errors import CardcrawlError, quoted, unknown, whole_number
from cardcrawl.core.rules import Rules
from cardcrawl.kit import Card, number, per_seat, switch

from .cards import CLASS_SUITS, beats_monster, beats_or_ties, one_card, value

HAND_SIZE: Final = 5
XP_FOR_A_CARD: Final = 20
_MOST: Final = 999


@dataclass(frozen=True)
class DealerRules(Rules):
    """Dungeon Dealer's options and main rules. The skills are laid on top of these."""

    players: int = number(4, "Players", 2, 6)
    classes: Sequence[str] = per_seat("Class", list(CLASS_SUITS))
    levels: int = number(3, "Levels", 1, 6)
    skills: bool = switch(False, "Class and monster skills")
    names: Sequence[str] = per_seat("Name")

    def monster_hp(self, monster: Card) -> int:
        """The HP that a monster starts with: its value."""
        return value(one_card(monster))

    def hand_size(self, role: str, level: int) -> int:
        """The cards dealt to a class, before extras: five. The "Dealer" gets the level."""
        return level if role == "Dealer" else HAND_SIZE

    def hits(self, hero: str, card: Card, monster: Card, hp: int) -> bool:
        """A card hits if it is of the hero's class suit, or of the monster's suit and beats it."""
        if hero not in CLASS_SUITS:
            raise unknown("class", hero, CLASS_SUITS)
        card, monster = one_card(card), one_card(monster)
        return card.suit == CLASS_SUITS[hero] or (
            card.suit == monster.suit and beats_monster(card, monster, hp, self.monster_hp(monster))
        )

    def saves(self, saving_card: Card, attack: Card) -> bool:
        """A Saving Card cancels a hit that it beats or ties. With skills it must follow suit."""
        saving_card, attack = one_card(saving_card), one_card(attack)
        is_in_suit = not self.skills or saving_card.suit == attack.suit
        return is_in_suit and beats_or_ties(saving_card, attack)

    def damage(self, hero: str, card: Card) -> int:
        """The HP that a hit takes if it stands: 1."""
        return 1

    def xp(self, monster: Card) -> int:
        """What the battle's victor gains: the monster's value."""
        return value(one_card(monster))

    @property
    def battles(self) -> int:
        return self.players * self.levels

    def seat_name(self, seat: int) -> str:
        """The player's name, or else the class, numbered if that would not tell them apart."""
        called = [name or kind for name, kind in zip(self.names, self.classes, strict=True)]
        if called.count(called[seat]) == 1:
            return called[seat]
        return f"{called[seat]} {called[: seat + 1].count(called[seat])}"


def is_house_rule(rules: DealerRules, rule: str) -> bool:
    """Whether this main rule is overridden, so that no words may give the usual reason for it."""
    return getattr(type(rules), rule) is not getattr(DealerRules, rule)


def full_hp(rules: DealerRules, monster: Card | None) -> int:
    return amount("monster_hp", rules.monster_hp(monster), least=1) if monster else 0


def amount(rule: str, answer: int, least: int = 0) -> int:
    """A main rule's answer, checked because a house rule may give anything."""
    if type(answer) is int and least <= answer <= _MOST:
        return answer
    return whole_number(f"What {rule}() returns", answer, least, _MOST)


def yes_or_no(rule: str, answer: bool) -> bool:
    if answer not in (False, True):
        raise CardcrawlError(f"What {rule}() returns must be True or False, not {quoted(answer)}.")
    return bool(answer)
