"""The rules as the table shows them."""

from typing import Final

from cardcrawl.core.state import View
from cardcrawl.core.wording import counted
from cardcrawl.kit import Sheet

from ..rules import cards

SKILLS: Final = {
    cards.WARRIOR: "Weapon: lay a club before you play, and it adds its value to your clubs and to "
    "the monster's suit. You may keep it for later battles. It is no use against a trap.",
    cards.WIZARD: "Spells: when your diamond's hit stands, draw a card.",
    cards.THIEF: "Backstab: follow another hero's hit at once, with a card of its suit that beats "
    "the monster. Disarm: your spade counts double against a trap.",
    cards.CLERIC: "Turn Undead: on your first turn, a heart that beats undead defeats it outright. "
    "Heal: a heart above the monster's HP lets a hero draw, except against a trap.",
    cards.REGULAR: "Natural Weapon: the Dealer may lay a club face down. Except from a Warrior, a "
    "club must then reach HP plus that card.",
    cards.MAGICAL: "Barrier: any diamond saves an attack that is not a diamond.",
    cards.UNDEAD: "Drain: when a heart saves, the attacker discards a card.",
    cards.TRAP: "Each hero plays one card. If the spades that stand add up to its HP, the highest "
    "takes the XP.",
}


def rule_book(view: View) -> list[Sheet]:
    rules = view.rules
    suits = [
        (suit.capitalize(), hero, cards.MONSTER_TYPES[suit])
        for hero, suit in cards.CLASS_SUITS.items()
    ]
    skills = [(who.capitalize(), skill) for who, skill in SKILLS.items()]
    return [
        Sheet(
            "The aim",
            f"Have the most XP after {counted(rules.levels, 'level')}. In a level, everyone is the "
            "Dealer for one battle, and a hero in the others.",
        ),
        Sheet(
            "A battle",
            "The monster's HP and XP are its value: Ace 1, faces 11. Heroes take turns, and must "
            "play a card. A hit takes 1 HP, and whoever takes the last one gains all the XP. If "
            "the heroes run out of cards, the Dealer gains it.",
        ),
        Sheet(
            "Hits",
            "Any card of your class's suit hits. So does a card of the monster's suit that beats "
            "it: a number that is at least its HP; a face, except against an Ace or an unwounded "
            "higher face; an Ace, against a face.",
            ("Suit", "Class", "Monster"),
            suits,
        ),
        Sheet(
            "Saving Cards",
            "The Dealer holds as many as the level. She may spend one to cancel a hit, if it "
            f"{'is of the same suit and ' * rules.skills}ties or outranks the attack. An Ace "
            "beats every face, and loses to every number.",
        ),
        Sheet(
            "Extra cards",
            "Heroes get five cards. Each time that your progress reaches 20 XP you earn one more "
            "for every later hand, and progress starts again from 0.",
        ),
        *([Sheet("Skills", "", ("Who", "Skill"), skills)] if rules.skills else []),
        Sheet("Credit", f"{rules.credit}."),
    ]
