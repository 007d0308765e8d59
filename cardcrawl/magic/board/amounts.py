"""What the words of an ability stand for just now: who, how many, and whether."""

from cardcrawl.magic.board.battlefield import Battlefield
from cardcrawl.magic.board.zones import NOTHING, SPELL, Use, player_ref
from cardcrawl.magic.cards.abilities import Amount, Condition, Effect, Who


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
    return _measure(board, use, amount, source)


def is_met(board: Battlefield, use: Use, condition: Condition | None) -> bool:
    if condition is None:
        return True
    found = _measure(board, use, condition.amount, use.source)
    return (found >= condition.least) != condition.negated


def _measure(board: Battlefield, use: Use, amount: Amount, source: int) -> int:
    if amount.per == "kicked" and use.kicked:
        amount = Amount(amount.times)
    about = next(iter(named(board, use, amount.of)), NOTHING) if amount.of else None
    return board.measure(amount, use.seat, source, use.x, about=about)
