"""What each card does as a room: a class for each row of the rule book.

`charge` is None for a quiet entry, and 0 after a fall.
"""

from collections.abc import Sequence
from typing import Final

from cardcrawl.core.wording import listed
from cardcrawl.kit import Card
from cardcrawl.kit.french import ACE, CLUBS, DECK, DIAMONDS, HEARTS, SPADES

from .agenda import BURY, CALL, DROP, HIT, LOOT, ROUND, TURN, task_of
from .cards import DISARMER, Enemy, is_number, name_of
from .floors import EMPTY, FACE_DOWN, refuge
from .next_state import NextState
from .options import TowerRules
from .situation import Situation

FACES: Final = range(1, 7)


class Occupant:
    is_grunt = False

    def __init__(self, card: Card) -> None:
        self.card, self.name = card, name_of(card, self.is_grunt)

    def meet(self, play: NextState, charge: int | None) -> None:
        """You have moved into its room."""
        raise NotImplementedError


class Fighter(Occupant):
    usual_life: int
    usual_blows: Sequence[int] = FACES
    """What an attack can deal, before a King's base damage and any house rule."""
    attacks = heads = 1
    draws = False
    """Whether it uses the deck, for as long as its `turns` is 0."""

    def life(self, rules: TowerRules) -> int:
        return self.heads * rules.ask("enemy_life", self.name, self.usual_life)

    def damage(self, rules: TowerRules, face: int = 1, base: int = 0) -> int:
        """What an attack deals, on this face of the die if it rolls."""
        return rules.ask("enemy_damage", self.name, self.usual_blows[face - 1] + base)

    def meet(self, play: NextState, charge: int | None) -> None:
        play.lay(play.room, EMPTY)
        play.agenda = (ROUND,) if charge is None else (task_of("strike", number=charge), TURN)
        self.arrive(play)

    def arrive(self, play: NextState) -> None:
        play.enemies += (Enemy(self.card, self.life(play.rules), self.is_grunt),)

    def act(self, play: NextState, enemy: Enemy) -> None:
        """Take its turn."""
        play.threaten(enemy, self.damage(play.rules))

    def blow(self, play: NextState, enemy: Enemy, roll: int) -> None:
        """An attack that it rolled for."""
        play.threaten(enemy, self.damage(play.rules, roll, enemy.base))

    def healed(self, rules: TowerRules, life: int) -> int:
        """Its LP once your turn has ended."""
        return life


class Toopher(Fighter):
    usual_life, usual_blows = 2, (2,)

    def meet(self, play: NextState, charge: int | None) -> None:
        super().meet(play, charge)
        if charge is not None:
            self.act(play, play.enemies[0])
            play.then(HIT)


class Threebees(Fighter):
    usual_life, usual_blows = 3, (1,)  # of each bee
    heads = 3

    def act(self, play: NextState, enemy: Enemy) -> None:
        bees = self.heads * enemy.life // self.life(play.rules)
        play.threaten("the swarm", bees * self.damage(play.rules))

    def healed(self, rules: TowerRules, life: int) -> int:
        return life + -life % (self.life(rules) // self.heads)


class Fortune(Occupant):
    strength = 4

    def meet(self, play: NextState, charge: int | None) -> None:
        if charge is not None and charge > self.strength:
            play.say("Your charge smashes the chest.")
            play.discard(self.card)
            play.clear_room()
        else:
            play.say("You open the chest.")
            play.agenda = LOOT, BURY


class Trap(Occupant):
    def meet(self, play: NextState, charge: int | None) -> None:
        play.threaten("the trap", play.rules.ask("trap_damage", self.card.rank))
        play.agenda = HIT, DROP


class Sixpenze(Fighter):
    usual_life = 6

    def act(self, play: NextState, enemy: Enemy) -> None:
        play.then(task_of("blow", enemy.card))


class Lucky(Occupant):
    def meet(self, play: NextState, charge: int | None) -> None:
        play.say("You pick up the {0.name}.", self.card)
        play.clear_room()
        play.gain(self.card)


class Sleight(Fighter):
    usual_life, draws = 8, True

    def act(self, play: NextState, enemy: Enemy) -> None:
        if enemy.turns:
            play.then(task_of("blow", enemy.card))
        else:
            play.say("Sleight shouts for a backup.")
            play.update(enemy._replace(turns=1))
            play.then(CALL)


class Ninemare(Fighter):
    usual_life, usual_blows = 9, (9,)

    def meet(self, play: NextState, charge: int | None) -> None:
        if charge is None:
            play.say("The Ninemare sleeps on.")
            play.discard(self.card)
            play.clear_room()
        else:
            super().meet(play, charge)

    def healed(self, rules: TowerRules, life: int) -> int:
        return self.life(rules)


class Jackt(Occupant):
    nerve, haul = 10, 2

    def meet(self, play: NextState, charge: int | None) -> None:
        if charge is None or charge >= self.nerve:
            play.say("You slip past Jack't." if charge is None else "You bowl Jack't over.")
            play.discard(self.card)
        else:
            self.steal(play)
        play.clear_room()

    def steal(self, play: NextState) -> None:
        stolen = play.lose_highest(self.haul)
        haul = listed(f"the {item.name}" for item in stolen) if stolen else "nothing"
        play.say("Jack't steals {} and vanishes into the deck.", haul)
        play.deck = play.deck.shuffled(self.card, *stolen)


class Qweenie(Fighter):
    usual_life, usual_blows, draws = 20, (), True

    def arrive(self, play: NextState) -> None:
        wounded = [enemy for enemy in play.fled if enemy.card == self.card]
        play.enemies += tuple(wounded or [Enemy(self.card, self.life(play.rules))])
        play.forget_wounds(self.card)

    def act(self, play: NextState, enemy: Enemy) -> None:
        play.then(task_of("scheme", enemy.card), task_of("flee", enemy.card))

    @staticmethod
    def flee(play: NextState, enemy: Enemy) -> None:
        room = refuge(play.rooms, play.room)
        displaced = play.rooms[room]
        if displaced == FACE_DOWN:
            play.deck = play.deck.shuffled(face_down=1)
        else:
            play.deck = play.deck.shuffled(displaced)
            play.forget_wounds(displaced)
        play.say("Q'weenie flees to {}, and the {.name} there goes into the deck.", room, displaced)
        play.lay(room, enemy.card)
        play.dismiss(enemy)
        play.fled = tuple(sorted((*play.fled, enemy)))


class King(Fighter):
    """A King, or the King who holds his suit's Ace."""

    lifespan = 7

    def __init__(self, card: Card) -> None:
        super().__init__(card)
        suit, has_ace = card.suit, card.rank == ACE
        powers = {SPADES, HEARTS, DIAMONDS, CLUBS} if has_ace and suit == HEARTS else {suit}
        self.usual_life = 100 if suit == HEARTS else 50 if has_ace else 30
        self.fury = 5 if suit == HEARTS else 0
        self.usual_blows = [roll + self.fury for roll in FACES]
        self.feeds = SPADES in powers
        self.attacks = 1 + (CLUBS in powers) + (has_ace and suit == CLUBS)
        self.draws = has_ace and suit == DIAMONDS
        self.ages = suit == HEARTS

    def arrive(self, play: NextState) -> None:
        super().arrive(play)
        play.then(task_of("base", self.card))

    def act(self, play: NextState, enemy: Enemy) -> None:
        if self.ages:
            play.update(enemy._replace(turns=enemy.turns + 1))
        play.then(task_of("assault", enemy.card))
        if self.draws:
            play.then(task_of("supply", enemy.card))

    def assault(self, play: NextState, enemy: Enemy) -> None:
        play.then(*[task_of("blow", enemy.card)] * (self.attacks + (enemy.club_turns > 0)))
        if enemy.club_turns:
            play.update(enemy._replace(club_turns=enemy.club_turns - 1))

    def blow(self, play: NextState, enemy: Enemy, roll: int) -> None:
        super().blow(play, enemy, roll)
        if self.feeds:
            play.say("He gains {} LP.", roll)
            play.update(enemy._replace(life=enemy.life + roll))
        if self.card == DISARMER and roll == 1:
            for item in play.lose_highest(1):
                play.say("His roll of 1 knocks the {0.name} from your hand.", item)
                play.discard(item)


class Grunt(Fighter):
    """A number that was drawn as a backup."""

    is_grunt = True

    def __init__(self, card: Card) -> None:
        super().__init__(card)
        self.usual_life, self.usual_blows = card.rank, (card.rank,)


_NUMBERS: Final = Toopher, Threebees, Fortune, Trap, Sixpenze, Lucky, Sleight, Ninemare, Trap
_BY_RANK: Final = dict(enumerate([King, *_NUMBERS, Jackt, Qweenie, King], ACE))
OCCUPANTS: Final = {card: _BY_RANK[card.rank](card) for card in DECK}
FIGHTERS: Final = {card: it for card, it in OCCUPANTS.items() if isinstance(it, Fighter)}
KINGS: Final = {card: it for card, it in OCCUPANTS.items() if isinstance(it, King)}
GRUNTS: Final = {card: Grunt(card) for card in DECK if is_number(card)}


def fighter(enemy: Enemy) -> Fighter:
    return GRUNTS[enemy.card] if enemy.is_grunt else FIGHTERS[enemy.card]


def toughness(state: Situation, card: Card) -> int:
    """The damage that slays the enemy in a room, or 0 if the card is no enemy."""
    for enemy in state.fled:
        if enemy.card == card:
            return enemy.life + enemy.shield
    return FIGHTERS[card].life(state.rules) if card in FIGHTERS else 0
