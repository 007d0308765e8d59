"""The rules as the table shows them."""

from cardcrawl.kit import Sheet

from ..rules.options import DungeonRules


def rule_book(rules: DungeonRules) -> list[Sheet]:
    return [
        Sheet(
            "The aim",
            f"Beat all 30 monsters before your {rules.life} life runs out. Few games are won, so "
            "play for the score: a point for every card that you get through, 50 at most.",
        ),
        Sheet("A turn", "Deal with one of the four cards. Its place is then filled from the deck."),
        Sheet(
            "Monsters",
            f"Every sword and club. Roll a d{rules.die} and lose the monster's rank minus the "
            "roll, never less than 0. If you live, the monster is beaten.",
        ),
        Sheet(
            "Bosses",
            "Every 10, 11 and 12 is a monster too. Beat a Mimic (coins) and you may take it as "
            "money. Beat a Witch (cups) and you heal her rank, but her damage comes first.",
        ),
        Sheet("Coins", "Take them into your hand, or discard them. Both score in the end."),
        Sheet(
            "Potions",
            f"A potion costs its rank and heals its rank, up to {rules.life} life. One coin may "
            "buy several potions, or several coins one potion. You get no change, and you may not "
            "add a coin that is not needed.",
        ),
        Sheet(
            "The crystal ball",
            "See the top five cards, and put each on the top or the bottom of the deck. The first "
            "that you put on top is the next that you draw.",
        ),
        Sheet(
            "The end",
            "You fall at 0 life, and are trapped if only potions that you cannot pay for are on "
            "the table. Your hand, and a monster that kills you, still score. Victory scores 50.",
        ),
        Sheet("Credit", f"{rules.credit}."),
    ]
