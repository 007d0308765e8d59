"""Paying mana, which is always automatic."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cardcrawl.magic.board.board import Board
from cardcrawl.magic.board.choices import sacrifice
from cardcrawl.magic.board.zones import NOTHING
from cardcrawl.magic.cards.abilities import COLOURS, Mana
from cardcrawl.magic.cards.traits import SILENCED, SPENT_FOR_MANA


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
    if "gifts" in board.cares:
        units = _with_granted(board, seat, spare, units)
    if SILENCED in board.cares:
        silenced = {it.id for it in board.controlled(seat) if board.has(it, SILENCED)}
        units = [unit for unit in units if unit.source not in silenced]
    return units


def _with_granted(board: Board, seat: int, spare: int, units: list[Unit]) -> list[Unit]:
    """A granted mana ability makes one mana, so it adds a source or widens one's colours."""
    for it in board.controlled(seat):
        granted = "".join(made for gift in board.gifts(it) for made in gift.taps_for)
        if granted and not (it.tapped or it.id == spare or board.is_sick(it)):
            own = it.card.script.taps_for
            if len(own) < 2:
                units = [unit for unit in units if unit.source != it.id]
                units.append(Unit("".join(dict.fromkeys("".join(own) + granted)), it.id))
    return units


def with_convokers(board: Board, seat: int, units: list[Unit]) -> list[Unit]:
    """Each untapped creature may also pay for one mana, of its colours or generic."""
    found = [*units]
    for it in board.creatures(seat):
        own = [unit for unit in units if unit.source == it.id]
        if not it.tapped and len(own) < 2:
            colours = [letter for letter, name in COLOURS.items() if name in it.card.traits]
            found = [unit for unit in found if unit.source != it.id]
            found.append(Unit("".join([*(unit.colours for unit in own), *colours]), it.id))
    return found


@lru_cache(maxsize=1024)
def _units(made: tuple[str, ...], source: int) -> tuple[Unit, ...]:
    return tuple(Unit(colours, source) for colours in made)


def with_x(cost: Mana, x: int) -> Mana:
    return Mana(max(0, cost.generic + cost.xs * x), cost.pips)


def can_pay(units: Sequence[Unit], cost: Mana) -> bool:
    if cost.generic + len(cost.pips) > len(units):
        return False
    return _pips_paid(cost.pips, tuple([unit.colours for unit in units])) is not None


def pay(board: Board, seat: int, cost: Mana, spare: int = NOTHING, convoke: bool = False) -> None:
    """Tap for a cost that can be paid, keeping back what is likeliest to be wanted.

    The pool goes first, and creatures and then Treasures last. Otherwise the first to go is the
    mana whose colours the rest of the hand needs least. Mana left over stays in the pool.
    """
    if not cost.value:
        return
    player = board.players[seat]
    costs = (card.face.cost for card in player.hand + player.command)
    wanted = Counter(colour for it in costs if it for pip in it.pips for colour in pip)

    def reluctance(unit: Unit) -> tuple[int, int, int]:
        card = board.permanents[unit.source].card if unit.source else None
        kind = 1 + card.is_creature + 2 * (SPENT_FOR_MANA in card.traits) if card else 0
        return kind, sum(wanted[colour] for colour in unit.colours), len(unit.colours.strip("C"))

    units = available(board, seat, spare)
    units = sorted(with_convokers(board, seat, units) if convoke else units, key=reluctance)
    spent = list(_pips_paid(cost.pips, tuple(unit.colours for unit in units)) or ())
    tapped = {NOTHING, *(units[at].source for at in spent)}
    for _ in range(cost.generic):
        left = [at for at in range(len(units)) if at not in spent]
        spent.append(next((at for at in left if units[at].source in tapped), left[0]))
        tapped.add(units[spent[-1]].source)
    for id in tapped - {NOTHING}:
        board.update(id, tapped=True)
        if SPENT_FOR_MANA in board.permanents[id].card.traits:
            sacrifice(board, board.permanents[id])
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
