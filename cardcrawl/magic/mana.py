"""Paying mana, which is always automatic."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cardcrawl.magic.abilities import Mana
from cardcrawl.magic.board import Board
from cardcrawl.magic.zones import NOTHING


class Unit(NamedTuple):
    """One mana that could be had, from the pool or by tapping `source`."""

    colours: str
    source: int


def available(board: Board, seat: int, spare: int = NOTHING) -> list[Unit]:
    """All the mana that a seat could make without tapping `spare`."""
    units = [Unit(colours, NOTHING) for colours in board.players[seat].pool]
    for it in board.permanents.values():
        is_free = not it.tapped and it.seat == seat and it.id != spare
        if is_free and (made := it.card.script.taps_for) and not (it.fresh and board.is_sick(it)):
            units += _units(made, it.id)
    return units


@lru_cache(maxsize=1024)
def _units(made: tuple[str, ...], source: int) -> tuple[Unit, ...]:
    return tuple(Unit(colours, source) for colours in made)


def can_pay(units: Sequence[Unit], cost: Mana) -> bool:
    if cost.generic + len(cost.pips) > len(units):
        return False
    return _pips_paid(cost.pips, tuple([unit.colours for unit in units])) is not None


def pay(board: Board, seat: int, cost: Mana, spare: int = NOTHING) -> None:
    """Tap for a cost that can be paid, keeping back what is likeliest to be wanted.

    The pool goes first and creatures last. Otherwise the first to go is the mana whose colours
    the rest of the hand needs least. Mana left over from a source stays in the pool.
    """
    if not cost.value:
        return
    player = board.players[seat]
    costs = (card.face.cost for card in player.hand + player.command)
    wanted = Counter(colour for it in costs if it for pip in it.pips for colour in pip)

    def reluctance(unit: Unit) -> tuple[int, int, int]:
        kind = unit.source and 1 + board.permanents[unit.source].card.is_creature
        return kind, sum(wanted[colour] for colour in unit.colours), len(unit.colours.strip("C"))

    units = sorted(available(board, seat, spare), key=reluctance)
    spent = list(_pips_paid(cost.pips, tuple(unit.colours for unit in units)) or ())
    tapped = {NOTHING, *(units[at].source for at in spent)}
    for _ in range(cost.generic):
        left = [at for at in range(len(units)) if at not in spent]
        spent.append(next((at for at in left if units[at].source in tapped), left[0]))
        tapped.add(units[spent[-1]].source)
    for id in tapped - {NOTHING}:
        board.update(id, tapped=True)
    pool = (u.colours for at, u in enumerate(units) if at not in spent and u.source in tapped)
    board.change(seat, pool=tuple(sorted(pool)))


@lru_cache(maxsize=4096)
def _pips_paid(pips: tuple[str, ...], units: tuple[str, ...]) -> tuple[int, ...] | None:
    """Which units pay the pips, preferring early ones: a matching by augmenting paths."""
    paying: dict[int, int] = {}

    def place(pip: int, tried: set[int]) -> bool:
        fits = [at for at, colours in enumerate(units) if set(colours) & set(pips[pip])]
        for at in sorted(fits, key=paying.__contains__):
            if at not in tried:
                tried.add(at)
                if at not in paying or place(paying[at], tried):
                    paying[at] = pip
                    return True
        return False

    return tuple(paying) if all(place(pip, set()) for pip in range(len(pips))) else None
