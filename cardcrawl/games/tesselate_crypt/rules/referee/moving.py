"""The referee's way of moving a card from any zone to any other."""

from typing import Final

from cardcrawl.core.errors import IllegalMove, quoted
from cardcrawl.kit import without
from cardcrawl.magic.board.zones import Cards, Permanent, Player
from cardcrawl.magic.cards.abilities import Place
from cardcrawl.magic.cards.card import Card

from ..board import Crypt

ZONES: Final = ("hand", "graveyard", "exile", "library")
PLACES: Final[dict[Place, str]] = {
    "graveyard": "to the graveyard",
    "hand": "to its owner's hand",
    "battlefield": "onto the battlefield",
    "exile": "into exile",
    "top": "on top of the library",
    "bottom": "under the library",
    "library": "into the library, which is shuffled",
}


def permanent(board: Crypt, number: str) -> Permanent:
    """The permanent that `#7` stands for."""
    if it := board.permanents.get(int(number[1:])):
        return it
    raise IllegalMove(f"No permanent has the number {number}.")


def cards_in(player: Player, zone: str) -> Cards:
    cards: Cards = player.whole_library if zone == "library" else getattr(player, zone)
    return cards


def move_permanent(board: Crypt, it: Permanent, place: str) -> None:
    """To a zone, or with `#7` onto another permanent."""
    if place.startswith("#"):
        host = _host(board, it.card, place)
        board.update(it.id, host=host.id)
        board.tell(f"{it.card} is attached to {host.card}.")
        return
    if place == "battlefield":
        raise IllegalMove(f"{it.card} is already on the battlefield.")
    board.remove([it], _announced(board, it.card, place))


def move_card(board: Crypt, seat: int, name: str, zone: str, place: str) -> None:
    if zone not in ZONES:
        raise IllegalMove(f"A card moves from one of: {', '.join(ZONES)}; not {quoted(zone)}.")
    player = board.players[seat]
    card = next((it for it in cards_in(player, zone) if it.name.lower() == name.lower()), None)
    if card is None:
        raise IllegalMove(f"That {zone} holds no {quoted(name)}.")
    parts = ("top", "library", "bottom") if zone == "library" else (zone,)
    part = next(part for part in parts if card in getattr(player, part))
    board.change(seat, **{part: without(getattr(player, part), card)})
    if place.startswith("#"):
        host = _host(board, card, place)
        board.tell(f"{card} is attached to {host.card}.")
        board.enter(seat, [card], host=host.id)
    elif (known := _announced(board, card, place)) != "battlefield":
        board.send(seat, known, card)
    elif card.is_permanent:
        board.enter(seat, [card])
    else:
        raise IllegalMove(f"{card} is no permanent, so it cannot be on the battlefield.")


def _host(board: Crypt, card: Card, number: str) -> Permanent:
    host = permanent(board, number)
    if card.traits.isdisjoint(("aura", "equipment")) or host.card is card:
        raise IllegalMove(
            f"Only an Aura or Equipment is attached, and to another card: not {card}."
        )
    return host


def _announced(board: Crypt, card: Card, typed: str) -> Place:
    """The place that was typed, once the log says that the card goes there."""
    for place, words in PLACES.items():
        if place == typed:
            board.tell(f"{card} goes {words}.")
            return place
    raise IllegalMove(f"A card moves to one of: {', '.join(PLACES)}; not {quoted(typed)}.")
