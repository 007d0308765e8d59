"""The map, and the stat that each room tests."""

from typing import Final, NamedTuple

from cardcrawl.kit import Card as Room
from cardcrawl.kit import french
from cardcrawl.magic.cards.card import Card

COLUMNS, ROWS = 3, 4
GATE: Final = "gate"
SPACES: Final = (GATE, *(f"{'abc'[x]}{y + 1}" for y in range(ROWS) for x in range(COLUMNS)))
PLACES: Final = {GATE: (1, -1)} | {s: ("abc".index(s[0]), int(s[1]) - 1) for s in SPACES[1:]}

ACE: Final = french.CARDS[french.ACE, french.SPADES]
FACES: Final = tuple(card for card in french.DECK if card.rank >= french.JACK)
ROOMS: Final = (ACE, *FACES)


class Stat(NamedTuple):
    name: str
    type: str
    colour: str


_STATS: Final = (  # of the black Jack, Queen and King, and then of the red
    Stat("BOD", "creature", "green"),
    Stat("ARC", "sorcery", "black"),
    Stat("TCH", "artifact", "colourless"),
    Stat("REF", "instant", "red"),
    Stat("KNO", "enchantment", "white"),
    Stat("CHA", "planeswalker", "blue"),
)
STATS: Final = {stat.name: stat for stat in _STATS}


def distance(one: str, other: str) -> int:
    (x, y), (x2, y2) = PLACES[one], PLACES[other]
    return abs(x - x2) + abs(y - y2)


NEIGHBOURS: Final = {s: tuple(o for o in SPACES if distance(s, o) == 1) for s in SPACES}


def stats_of(room: Room) -> tuple[Stat, ...]:
    """The stat that a room tests. The Ace lets the challenger choose."""
    is_red = room.suit in (french.HEARTS, french.DIAMONDS)
    return _STATS if room == ACE else (_STATS[room.rank - french.JACK + 3 * is_red],)


def can_cite(card: Card, stat: Stat, in_play: bool) -> bool:
    """A card matches by type or colour. A land matches anything from hand, but not in play."""
    if card.is_land and not in_play:
        return True
    by_colour = stat.colour in card.traits and not (card.is_land and stat.colour == "colourless")
    return by_colour or stat.type in card.traits


def place_name(space: str) -> str:
    return "the gate" if space == GATE else space.upper()
