"""What cards and permanents are worth to a bot. A 2/2 creature is about 3."""

from functools import lru_cache
from typing import Final

from cardcrawl.magic.board.zones import Permanent
from cardcrawl.magic.cards.card import Card, Look

from ..rules.board import Crypt

CARD: Final = 1.6
LIFE: Final = 0.3
ENOUGH_LANDS: Final = 5
_KEYWORDS: Final = {
    "flying": 1.3,
    "reach": 0.5,
    "first strike": 0.7,
    "double strike": 1.8,
    "deathtouch": 0.6,
    "lifelink": 0.7,
    "vigilance": 0.4,
    "indestructible": 2.0,
    "defender": -1.0,
}


@lru_cache(maxsize=4096)
def body(look: Look) -> float:
    keywords = sum(value for word, value in _KEYWORDS.items() if word in look.traits)
    return 0.6 + 0.65 * max(0, look.power) + 0.55 * look.toughness + keywords


@lru_cache(maxsize=4096)
def _abilities(card: Card) -> float:
    script = card.script
    lasting = [it for it in script.triggered if it.trigger and it.trigger.event != "enters"]
    return 1.2 * (len(script.activated) + len(script.statics)) + 0.6 * len(lasting)


def in_play(board: Crypt, it: Permanent) -> float:
    """A permanent, without the changes that end with the turn."""
    card = it.card
    if card.is_creature:
        look = board.look(it)
        if it.power or it.toughness:
            look = Look(look.power - it.power, look.toughness - it.toughness, look.traits)
        return body(look) + _abilities(card)
    if card.is_land:
        return _land(lands(board, it.seat) - 1)
    return 1.0 + 0.4 * card.mana_value + 0.4 * it.loyalty + _abilities(card)


def to_party(board: Crypt, it: Permanent) -> float:
    """A monster costs the party more than its size, since it also bars the way."""
    return -1.5 - in_play(board, it) if it.seat == board.horde else in_play(board, it)


def in_hand(card: Card, land_count: int) -> float:
    """A card in the hand of a player who has `land_count` other lands, in play or to come."""
    if card.is_land:
        return _land(land_count) + 0.1
    out_of_reach = max(0, card.mana_value - land_count - 1)
    if card.is_creature and card.look.toughness:
        return max(1.0, 0.8 * (body(card.look) + _abilities(card)) - 0.6 * out_of_reach)
    return max(1.0, CARD + 0.3 * card.mana_value + 0.6 * _abilities(card) - 0.5 * out_of_reach)


def _land(others: int) -> float:
    return (5.0, 5.0, 4.0, 3.0, 2.0, 1.1)[others] if others <= ENOUGH_LANDS else 0.5


def lands(board: Crypt, seat: int) -> int:
    return sum([it.card.is_land for it in board.permanents.values() if it.seat == seat])


def all_lands(board: Crypt, seat: int) -> int:
    return lands(board, seat) + sum(card.is_land for card in board.players[seat].hand)


def hand_values(board: Crypt, seat: int) -> dict[Card, float]:
    """What giving up one copy of each card in a hand would cost."""
    count = all_lands(board, seat)
    return {card: in_hand(card, count - card.is_land) for card in board.players[seat].hand}


def standing(board: Crypt) -> float:
    """The party's material, less the Horde's."""
    total = 0.0
    for seat in board.living:
        player, count = board.players[seat], lands(board, seat)
        total += 20 + 2.6 * max(0, player.life) ** 0.5 + CARD * len(player.command)
        total += sum(_land(n) for n in range(all_lands(board, seat)))
        total += sum(in_hand(card, count) for card in player.hand if not card.is_land)
        total -= 0.3 * max(0, 15 - len(player.whole_library))
    return total + sum(to_party(board, p) for p in board.permanents.values() if not p.card.is_land)
