"""The rules as the table shows them."""

from cardcrawl.core.wording import listed
from cardcrawl.kit import Sheet

from ..rules.cards import Enemy
from ..rules.options import TowerRules
from ..rules.rooms import FACES, KINGS
from .captions import KIND_NAMES, about_kind, powers


def rule_book(rules: TowerRules) -> list[Sheet]:
    lives = [rules.ask("starting_life", roll) for roll in FACES]
    life = f"{lives[0] - 1} LP plus that roll"
    if lives != [*range(lives[0], lives[0] + len(FACES))]:
        life = f"{listed(map(str, lives), 'or')} LP for a roll of 1 to 6"
    rooms = [(name, about_kind(rules, card)) for card, name in KIND_NAMES.items()]
    kings = [(it.name, str(it.life(rules)), powers(rules, Enemy(c, 0))) for c, it in KINGS.items()]
    return [
        Sheet(
            "The aim",
            "Hold all four Aces. You lose when your damage (DP) is more than your life (LP). "
            f"The first roll is your base attack. You start with {life}, and 7 items minus that "
            "roll.",
        ),
        Sheet(
            "Exploring",
            "Enter by a top corner, and never go up. You reach the rooms beside or below any "
            "cleared room of your floor. Each turn a roll plus your base attack is your charge.",
            ("Move", "Does"),
            [
                ("Charge", "Move in, and hit first with your charge."),
                ("Peek", "Turn the room up, stay put, and roll a new charge."),
                ("Enter", "Move quietly into a face-up room. An enemy there acts first."),
                ("Jack", "Spend a Jack to take the room's card as an item."),
            ],
        ),
        Sheet("Rooms", "", ("Card", "Does"), rooms),
        Sheet(
            "Kings",
            "A drawn base is the card's rank, from 1 for an Ace to 13 for a King.",
            ("King", "LP", "Powers"),
            kings,
        ),
        Sheet(
            "Fights",
            "You attack one enemy for a roll plus your base attack, and then every enemy acts. "
            "Items are free, and you see damage before it lands. A backup is a card from the "
            "deck: a number n is a grunt with n LP who deals n, and the others are as in a room.",
        ),
        Sheet(
            "Enemy items",
            "Spades deal their number, hearts add LP, diamonds add a shield, and clubs give one "
            "more attack for that many turns. A King adds 2 base damage. Q'weenie uses only "
            "numbered spades, hearts and diamonds: any other card is her backup.",
        ),
        Sheet(
            "Your items",
            "",
            ("Item", "Does"),
            [
                ("Ace", "The goal. It is never lost."),
                ("King", "Adds 2 to your base attack while you hold it."),
                ("Queen", "Ends the tower, even as damage is about to land."),
                ("Jack", "Takes the card of a room that you reach, even an Ace."),
                ("Spades", "Deal their number to an enemy, on your turn."),
                ("Clubs", "Give two attacks a turn, for that many turns of this tower."),
                ("Diamonds", "Cut damage that is about to land. A total of 15 buys 3 items."),
                ("Hearts", "Add their number to your LP."),
            ],
        ),
        Sheet(
            "The end of a tower",
            "A tower ends when you gain an Ace, use a Queen, or move into a bottom corner. Add a "
            "roll to your LP, and a new tower is dealt from every card that you do not hold. You "
            "carry 22 items at most. Camping costs every item but your Aces; saving costs nothing.",
        ),
        Sheet("Credit", f"{rules.credit}."),
    ]
