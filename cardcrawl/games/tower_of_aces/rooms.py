"""What each card does as a room: a class for each row of the rule book.

`charge` is None for a quiet entry, and 0 after a fall.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

from cardcrawl.core.wording import listed
from cardcrawl.games.tower_of_aces.agenda import (
    BURY,
    CALL,
    DROP,
    HIT,
    LOOT,
    ROUND,
    TURN,
    Task,
)
from cardcrawl.games.tower_of_aces.floors import EMPTY, FACE_DOWN, refuge
from cardcrawl.kit import Card
from cardcrawl.kit.french import ACE, CLUBS, DECK, DIAMONDS, HEARTS, JACK, KING, QUEEN, SPADES

if TYPE_CHECKING:
    from cardcrawl.games.tower_of_aces.draft import Draft


class Enemy(NamedTuple):
    """Somebody in a fight. `turns` counts those taken, for the few to whom that matters."""

    card: Card
    life: int
    is_grunt: bool = False
    base: int = 0
    shield: int = 0
    club_turns: int = 0
    turns: int = 0

    @property
    def kind(self) -> Fighter:
        return GRUNTS[self.card.rank] if self.is_grunt else FIGHTERS[self.card]

    @property
    def name(self) -> str:
        return self.kind.name

    def __str__(self) -> str:
        return self.kind.called


class Occupant:
    name: str
    article = ""

    @property
    def called(self) -> str:
        """The name as it stands in a sentence."""
        return self.article + self.name

    def meet(self, play: Draft, card: Card, charge: int | None) -> None:
        """You have moved into its room."""
        raise NotImplementedError


class Fighter(Occupant):
    life: int
    attacks = 1
    draws = False
    """Whether it uses the deck, for as long as its `turns` is 0."""
    parries = False
    """Whether your charge and attacks lose its base damage."""

    def meet(self, play: Draft, card: Card, charge: int | None) -> None:
        play.lay(play.room, EMPTY)
        play.agenda = (ROUND,) if charge is None else (Task("strike", number=charge), TURN)
        self.arrive(play, card)

    def arrive(self, play: Draft, card: Card) -> None:
        play.enemies += (Enemy(card, self.life),)

    def act(self, play: Draft, enemy: Enemy) -> None:
        """Take its turn."""
        raise NotImplementedError

    def blow(self, play: Draft, enemy: Enemy, roll: int) -> None:
        """An attack that it rolled for."""
        play.threaten(enemy, roll)

    def healed(self, life: int) -> int:
        """Its LP once your turn has ended."""
        return life


class Toopher(Fighter):
    name, article, life, bite = "Toopher", "the ", 2, 2

    def meet(self, play: Draft, card: Card, charge: int | None) -> None:
        super().meet(play, card, charge)
        if charge is not None:
            play.threaten(self.called, self.bite)
            play.then(HIT)

    def act(self, play: Draft, enemy: Enemy) -> None:
        play.threaten(enemy, self.bite)


class Threebees(Fighter):
    name, article, life, bee = "Threebees", "the ", 9, 3

    def act(self, play: Draft, enemy: Enemy) -> None:
        play.threaten("the swarm", enemy.life // self.bee)

    def healed(self, life: int) -> int:
        return life + -life % self.bee


class Fortune(Occupant):
    name, article, strength = "Fortune", "a ", 4

    def meet(self, play: Draft, card: Card, charge: int | None) -> None:
        if charge is not None and charge > self.strength:
            play.say("Your charge smashes the chest.")
            play.discard(card)
            play.clear_room()
        else:
            play.say("You open the chest.")
            play.agenda = LOOT, BURY


class Trap(Occupant):
    name, article = "Trap", "a "

    def meet(self, play: Draft, card: Card, charge: int | None) -> None:
        play.threaten("the trap", card.rank)
        play.agenda = HIT, DROP


class Sixpenze(Fighter):
    name, life = "Sixpenze", 6

    def act(self, play: Draft, enemy: Enemy) -> None:
        play.then(Task("blow", enemy.card))


class Lucky(Occupant):
    name, article = "Lucky 7", "a "

    def meet(self, play: Draft, card: Card, charge: int | None) -> None:
        play.say("You pick up the {0.name}.", card)
        play.clear_room()
        play.gain(card)


class Sleight(Fighter):
    name, life, draws = "Sleight", 8, True

    def act(self, play: Draft, enemy: Enemy) -> None:
        if enemy.turns:
            play.then(Task("blow", enemy.card))
        else:
            play.say("Sleight shouts for a backup.")
            play.update(enemy._replace(turns=1))
            play.then(CALL)


class Ninemare(Fighter):
    name, article, life, kick = "Ninemare", "the ", 9, 9

    def meet(self, play: Draft, card: Card, charge: int | None) -> None:
        if charge is None:
            play.say("The Ninemare sleeps on.")
            play.discard(card)
            play.clear_room()
        else:
            super().meet(play, card, charge)

    def act(self, play: Draft, enemy: Enemy) -> None:
        play.threaten(enemy, self.kick)

    def healed(self, life: int) -> int:
        return self.life


class Jackt(Occupant):
    name, nerve, haul = "Jack't", 10, 2

    def meet(self, play: Draft, card: Card, charge: int | None) -> None:
        if charge is None or charge >= self.nerve:
            play.say("You slip past Jack't." if charge is None else "You bowl Jack't over.")
            play.discard(card)
        else:
            self.steal(play, card)
        play.clear_room()

    def steal(self, play: Draft, card: Card) -> None:
        stolen = play.lose_highest(self.haul)
        haul = listed(f"the {item.name}" for item in stolen) if stolen else "nothing"
        play.say("Jack't steals {} and vanishes into the deck.", haul)
        play.deck = play.deck.shuffled(card, *stolen)


class Qweenie(Fighter):
    name, life, draws = "Q'weenie", 20, True

    def arrive(self, play: Draft, card: Card) -> None:
        wounded = [enemy for enemy in play.fled if enemy.card == card]
        play.enemies += tuple(wounded or [Enemy(card, self.life)])
        forget_wounds(play, card)

    def act(self, play: Draft, enemy: Enemy) -> None:
        play.then(Task("scheme", enemy.card), Task("flee", enemy.card))

    def flee(self, play: Draft, enemy: Enemy) -> None:
        room = refuge(play.rooms, play.room)
        displaced = play.rooms[room]
        if displaced == FACE_DOWN:
            play.deck = play.deck.shuffled(face_down=1)
        else:
            play.deck = play.deck.shuffled(displaced)
            forget_wounds(play, displaced)
        play.say("Q'weenie flees to {}, and the {.name} there goes into the deck.", room, displaced)
        play.lay(room, enemy.card)
        play.dismiss(enemy)
        play.fled = tuple(sorted((*play.fled, enemy)))


class King(Fighter):
    """A King, or the King who holds his suit's Ace."""

    article, lifespan = "the ", 7

    def __init__(self, card: Card) -> None:
        suit, has_ace = card.suit, card.rank == ACE
        powers = {SPADES, HEARTS, DIAMONDS, CLUBS} if has_ace and suit == HEARTS else {suit}
        self.name = f"{'Ace-King' if has_ace else 'King'} of {suit}"
        self.life = 100 if suit == HEARTS else 50 if has_ace else 30
        self.feeds = SPADES in powers
        self.disarms = has_ace and suit == SPADES
        self.attacks = 1 + (CLUBS in powers) + (has_ace and suit == CLUBS)
        self.parries = DIAMONDS in powers
        self.draws = has_ace and suit == DIAMONDS
        self.fury = 5 if suit == HEARTS else 0
        self.ages = suit == HEARTS

    def arrive(self, play: Draft, card: Card) -> None:
        super().arrive(play, card)
        play.then(Task("base", card))

    def act(self, play: Draft, enemy: Enemy) -> None:
        if self.ages:
            play.update(enemy._replace(turns=enemy.turns + 1))
        play.then(Task("assault", enemy.card))
        if self.draws:
            play.then(Task("supply", enemy.card))

    def assault(self, play: Draft, enemy: Enemy) -> None:
        play.then(*[Task("blow", enemy.card)] * (self.attacks + (enemy.club_turns > 0)))
        if enemy.club_turns:
            play.update(enemy._replace(club_turns=enemy.club_turns - 1))

    def blow(self, play: Draft, enemy: Enemy, roll: int) -> None:
        play.threaten(enemy, roll + enemy.base + self.fury)
        if self.feeds:
            play.say("He gains {} LP.", roll)
            play.update(enemy._replace(life=enemy.life + roll))
        if self.disarms and roll == 1:
            for item in play.lose_highest(1):
                play.say("His roll of 1 knocks the {0.name} from your hand.", item)
                play.discard(item)


class Grunt(Fighter):
    """A number that was drawn as a backup."""

    article = "the "

    def __init__(self, rank: int) -> None:
        self.name, self.life = f"Grunt {rank}", rank

    def arrive(self, play: Draft, card: Card) -> None:
        play.enemies += (Enemy(card, self.life, is_grunt=True),)

    def act(self, play: Draft, enemy: Enemy) -> None:
        play.threaten(enemy, enemy.card.rank)


def forget_wounds(play: Draft, card: Card) -> None:
    """For a card that leaves its room, in case it is a Q'weenie who fled there."""
    play.fled = tuple(enemy for enemy in play.fled if enemy.card != card)


JACKT, QWEENIE, SIXPENZE = Jackt(), Qweenie(), Sixpenze()
_BY_RANK: Final[dict[int, Occupant]] = {
    2: Toopher(),
    3: Threebees(),
    4: Fortune(),
    5: Trap(),
    6: SIXPENZE,
    7: Lucky(),
    8: Sleight(),
    9: Ninemare(),
    10: Trap(),
    JACK: JACKT,
    QUEEN: QWEENIE,
}
KINGS: Final = {card: King(card) for card in DECK if card.rank in (KING, ACE)}
OCCUPANTS: Final = {card: KINGS.get(card) or _BY_RANK[card.rank] for card in DECK}
FIGHTERS: Final = {card: it for card, it in OCCUPANTS.items() if isinstance(it, Fighter)}
GRUNTS: Final = {rank: Grunt(rank) for rank in range(2, JACK)}
DISARMERS: Final = frozenset(card for card, king in KINGS.items() if king.disarms)
