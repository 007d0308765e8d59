"""A situation as JSON data and back, for saves that start from a position."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, get_args

from cardcrawl.core.errors import CardcrawlError, quoted, whole_number
from cardcrawl.kit import Card, spaced
from cardcrawl.kit.french import CLUBS, DECK, PLACES

from .battle import settled
from .cards import WARRIOR
from .options import XP_FOR_A_CARD, DealerRules, full_hp
from .situation import Kind, Manner, Pending, Played, Result, Situation


def snapshot(at: Situation) -> dict[str, Any]:
    plain = "battle", "hp", "victor", "natural_weapon_is_up", "open_hands"
    return {
        **{name: getattr(at, name) for name in plain},
        **{name: list(getattr(at, name)) for name in ("totals", "progress", "extra_cards")},
        "monster": str(at.monster or ""),
        "hands": [spaced(hand) for hand in at.hands],
        "played": [[seat, card.text, *how] for seat, card, *how in at.played],
        "weapons": [str(weapon or "") for weapon in at.weapons],
        "natural_weapon": str(at.natural_weapon or ""),
        "dungeon_discard": spaced(at.dungeon_discard),
        "pending": [list(step) for step in at.pending],
    }


def fields_from(rules: DealerRules, data: Mapping[str, Any]) -> dict[str, Any]:
    """The fields of a situation, each checked. Cards that are not named are undealt."""

    def each_seat(name: str) -> list[Any]:
        entries = data[name]
        if not isinstance(entries, list | tuple) or len(entries) != rules.players:
            raise CardcrawlError(
                f"{name} needs an entry for each of {rules.players} seats, not {quoted(entries)}."
            )
        return list(entries)

    def numbers(name: str, high: int) -> tuple[int, ...]:
        return tuple(whole_number(f"Each of {name}", n, 0, high) for n in each_seat(name))

    def seat(number: object) -> int:
        return whole_number("A seat", number, 0, rules.players - 1)

    monster = _card("monster", data["monster"])
    fields: dict[str, Any] = {
        "rules": rules,
        "battle": whole_number("The battle", data["battle"], int(bool(monster)), rules.battles),
        "monster": monster,
        "hp": whole_number("hp", data["hp"], 0, full_hp(rules, monster)),
        "victor": None if data["victor"] is None else seat(data["victor"]),
        "hands": tuple(tuple(sorted(PLACES.cards("hands", hand))) for hand in each_seat("hands")),
        "played": tuple(
            Played(seat(s), PLACES.card("played", card), _among(how, Manner), _among(end, Result))
            for s, card, how, end in data["played"]
        ),
        "weapons": tuple(_card("weapons", weapon) for weapon in each_seat("weapons")),
        "natural_weapon": _card("natural_weapon", data["natural_weapon"]),
        "natural_weapon_is_up": bool(data["natural_weapon_is_up"]),
        "dungeon_discard": PLACES.cards("dungeon_discard", data["dungeon_discard"]),
        "totals": numbers("totals", 99_999),
        "progress": numbers("progress", XP_FOR_A_CARD - 1),
        "extra_cards": numbers("extra_cards", len(DECK)),
        "pending": tuple(Pending(_among(kind, Kind), seat(s)) for kind, s in data["pending"]),
        "open_hands": bool(data["open_hands"]),
    }
    return fields | {"deck": _undealt(Situation(**fields))}


def could_happen(at: Situation) -> bool:
    """Whether the pending steps have what they need, so that play can go on from here."""
    kinds = [kind for kind, _ in at.pending]
    if not at.monster or at.victor is not None:
        keeps = [kind == "keep" and at.weapons[seat] for kind, seat in at.pending[:-1]]
        is_last = at.battle == at.rules.battles
        return not kinds if is_last else all(keeps) and kinds[-1:] == ["reveal"]
    has_attack = any(played.manner == "play" and played.result for played in at.played)
    return (
        at.hp > 0
        and kinds[-1:] == ["next"]
        and not {"keep", "reveal"} & set(kinds)
        and (has_attack or not {"save", "land", "backstab"} & set(kinds))
        and settled(at) == at
    )


def _undealt(at: Situation) -> tuple[Card, ...]:
    laid = [card for card in (*at.weapons, at.natural_weapon) if card]
    named = Counter(at.placed())
    for card, copies in named.items():
        if copies > 1:
            raise CardcrawlError(f"The {card.name} is named {copies} times.")
    if laid and not at.rules.skills:
        raise CardcrawlError("There are weapons only in a game with skills=True.")
    if any(card.suit != CLUBS for card in laid):
        raise CardcrawlError("A weapon must be a club.")
    if any(card and at.rules.classes[seat] != WARRIOR for seat, card in enumerate(at.weapons)):
        raise CardcrawlError("Only a Warrior has a weapon.")
    if at.natural_weapon and not (at.monster and at.monster.suit == CLUBS):
        raise CardcrawlError("Only a regular monster, a club, has a Natural Weapon.")
    if len(at.dungeon_discard) + len(laid) + at.rules.battles - at.battle >= len(DECK) - 6:
        raise CardcrawlError("The Dungeon Discard leaves too few cards for the battles to come.")
    return tuple(card for card in DECK if card not in named)


def _among(word: Any, kind: object) -> Any:
    if word not in get_args(kind):
        raise CardcrawlError(f"{quoted(word)} is not one of {get_args(kind)}.")
    return word


def _card(place: str, given: object) -> Card | None:
    return PLACES.card(place, given) if PLACES.cards(place, given or "") else None
