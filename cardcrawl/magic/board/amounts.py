"""What the words of an ability stand for just now: who, how many, and whether."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardcrawl.magic.board.zones import NOTHING, SPELL, Use, player_ref
from cardcrawl.magic.cards.abilities import Amount, Condition, Effect, Filter, Who

if TYPE_CHECKING:
    from cardcrawl.magic.board.matching import Battlefield


def recipients(board: Battlefield, use: Use, who: Who) -> list[int]:
    """The players and permanents that a phrase stands for, of those that are still there."""
    return [ref for ref in named(board, use, who) if ref < 0 or ref in board.permanents]


def named(board: Battlefield, use: Use, who: Who) -> list[int]:
    """The players and permanents that a phrase stands for, even those that have left."""
    match who.kind:
        case "you":
            return [player_ref(use.seat)]
        case "self":
            return [use.source]
        case "target":
            return [ref for at, ref in enumerate(use.targets) if at in who.targets]
        case "each":
            seats = {"any": range(len(board.players)), "opponent": board.opponents(use.seat)}
            living = (n for n in seats.get(who.among.players, ()) if board.players[n].alive)
            found = board.matching(who.among, use.seat, use.source)
            for part in who.parts:
                found = [it for it in found if it.seat in seats_of(board, use, part)]
            return [*map(player_ref, living), *(it.id for it in found)]
        case "all":
            return [*dict.fromkeys(ref for part in who.parts for ref in named(board, use, part))]
        case "controller":
            return [*map(player_ref, seats_of(board, use, who.parts[0]))]
        case "made":
            return [*use.made]
    return [{"host": use.host, "subject": use.subject, "player": use.player}[who.kind]]


def seats_of(board: Battlefield, use: Use, who: Who) -> list[int]:
    """The players that a phrase stands for, or that control what it stands for."""
    seats = []
    for ref in named(board, use, who):
        if ref == SPELL:
            seats += board.opponents(use.seat)[:1]  # only an opponent's spell ever waits
        elif ref < 0:
            seats.append(player_ref(ref))
        elif known := board.recall(ref):
            seats.append(known[0].seat)
    return [*dict.fromkeys(seats)]


def size(board: Battlefield, use: Use, effect: Effect) -> int:
    """The amount of an effect."""
    amount, source = effect.amount, use.source
    if amount.per == "power" and not amount.of:
        source = next(iter(named(board, use, effect.by)), NOTHING)
        if effect.by.kind == "target" and source not in board.permanents:
            return 0
    return board.measure(amount, use.seat, source, use.x, use=use)


def is_met(board: Battlefield, use: Use, condition: Condition | None) -> bool:
    if condition is None:
        return True
    found = board.measure(condition.amount, use.seat, use.source, use.x, use=use)
    return (found >= condition.least) != condition.negated


def unit(
    board: Battlefield, amount: Amount, seat: int, source: int, printed: bool, use: Use | None
) -> int:
    """What an amount is a multiple of."""
    match amount.per:
        case "count":
            return _count(board, amount.among, seat, source, printed)
        case "life":
            return board.players[seat].life
        case "greatest power":
            found = board.matching(amount.among, seat, source)
            return max((board.look(it).power for it in found), default=0)
        case "turn":
            return board.is_active(seat)
        case "history":
            totals = [
                total
                for event, whose, total in board.history
                if event == amount.word and board.is_on_side(amount.among, whose, seat)
            ]
            return sum(totals) if amount.word == "dies" else max(totals, default=0)
        case "kicked" if use and use.kicked:
            return 1
    about = source
    if amount.of and use:
        about = next(iter(named(board, use, amount.of)), NOTHING)
    elif amount.of and amount.of.kind == "host":
        about = board.permanents[source].host
    return _trait(board, amount, about, seat, source, printed)


def _trait(
    board: Battlefield, amount: Amount, about: int, seat: int, source: int, printed: bool
) -> int:
    if printed:
        present = board.permanents.get(about)
        known = (present, present.card.look) if present else None
    else:
        known = board.recall(about)
    if not known:
        return 0
    it, look = known
    match amount.per:
        case "power":
            return look.power
        case "toughness":
            return look.toughness
        case "mana value":
            return it.card.mana_value
        case "fits":
            return board.matches(amount.among, it, seat, source, look)
        case "kicked":
            return "kicked" in it.marks
    return it.counters if amount.word == "+1/+1 counter" else it.marks.count(amount.word)


def _count(board: Battlefield, among: Filter, seat: int, source: int, printed: bool) -> int:
    if among.zone == "battlefield":
        return sum(
            board.matches(among, it, seat, source, it.card.look if printed else None)
            for it in board.permanents.values()
        )
    seats = (n for n in range(len(board.players)) if board.is_on_side(among, n, seat))
    return sum(len(board.cards(n, among.zone, among)) for n in seats)
