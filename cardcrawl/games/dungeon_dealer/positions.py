"""States from outside: the opening, puzzles, and the start positions of saves."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from cardcrawl.core.errors import CardcrawlError, whole_number
from cardcrawl.games.dungeon_dealer import snapshots
from cardcrawl.games.dungeon_dealer.battle import settled
from cardcrawl.games.dungeon_dealer.cards import value
from cardcrawl.games.dungeon_dealer.state import DealerState
from cardcrawl.kit.french import read_cards

if TYPE_CHECKING:
    from cardcrawl.games.dungeon_dealer.rules import DungeonDealer


@lru_cache(maxsize=32)
def opening(rules: DungeonDealer) -> DealerState:
    """Kept, because building a state checks it as though it came from a file."""
    return _state(rules)


def position(
    rules: DungeonDealer,
    monster: str,
    hp: int | None,
    to_act: int | None,
    dealer: int | None,
    level: int | None,
    **fields: object,
) -> DealerState:
    last = rules.players - 1
    dealer = last if dealer is None else whole_number("dealer", dealer, 0, last)
    level = rules.levels if level is None else whole_number("level", level, 1, rules.levels)
    first = dealer + 1 if to_act is None else whole_number("to_act", to_act, 0, last)
    if not (found := read_cards(monster)):
        raise CardcrawlError("A position needs a monster, such as monster='8C'.")
    most = value(found[0])
    state = _state(
        rules,
        battle=(level - 1) * rules.players + dealer + 1,
        monster=monster,
        hp=most if hp is None else whole_number("hp", hp, 1, most),
        pending=[["next", (first - 1) % rules.players]],
        **fields,
    )
    state = settled(state)
    if state.victor is not None or to_act not in (None, state.to_act):
        raise CardcrawlError("The seat to act must be a hero who holds a card.")
    return state


def restore(rules: DungeonDealer, snapshot: Mapping[str, Any]) -> DealerState:
    try:
        state = DealerState(**snapshots.fields_from(rules, snapshot))
        if snapshots.could_happen(state):
            return state
    except (LookupError, TypeError, ValueError) as error:
        raise CardcrawlError(f"Its start position cannot be read: {error}") from None
    raise CardcrawlError("Its start position is not one that the rules can reach.")


def _state(rules: DungeonDealer, **data: object) -> DealerState:
    """The state before the first battle, except for `data`."""
    blank = {
        **dict.fromkeys(["battle", "hp"], 0),
        **dict.fromkeys(["monster", "natural_weapon", "dungeon_discard"], ""),
        **dict.fromkeys(["natural_weapon_is_up", "open_hands"], False),
        **dict.fromkeys(["hands", "weapons"], ("",) * rules.players),
        **dict.fromkeys(["totals", "progress", "extra_cards"], (0,) * rules.players),
        "victor": None,
        "played": [],
        "pending": [["reveal", 0]],
    }
    return DealerState(**snapshots.fields_from(rules, blank | data))
