"""Who controls a permanent, and taking a creature out of combat when that changes."""

from collections.abc import Callable

from cardcrawl.magic.board.bare_board import BareBoard
from cardcrawl.magic.board.zones import FOR_GOOD, NOBODY, NOTHING, Permanent


def claim(board: BareBoard, it: Permanent, seat: int, until: int) -> None:
    """Give a seat control of a permanent."""
    board.cares |= {"claims"}
    _hand_over(board, it, (*(it.claims or [(it.seat, FOR_GOOD)]), (seat, until)))


def end_claims(board: BareBoard, has_ended: Callable[[int, int], bool]) -> None:
    for it in board.permanents.values():
        if it.claims:
            kept = (claim for claim in it.claims[1:] if not has_ended(*claim))
            _hand_over(board, it, (it.claims[0], *kept))


def _hand_over(board: BareBoard, it: Permanent, claims: tuple[tuple[int, int], ...]) -> None:
    seat = claims[-1][0]
    board.update(it.id, seat=seat, claims=claims if claims[1:] else ())
    if seat != it.seat:
        board.says(seat, "gain", f"control of {it.card}")
        board.update(it.id, fresh=True)
        withdraw(board, it.id)


def withdraw(board: BareBoard, id: int) -> None:
    """Take a creature out of combat. Those that were fighting it now fight nobody."""
    board.update(id, attacking=False, blocked=False, foe=NOTHING, more_foes=())
    for it in board.permanents.values():
        if it.foe == id or id in it.more_foes:
            rest = tuple(foe for foe in it.more_foes if foe != id)
            board.update(it.id, foe=NOBODY if it.foe == id else it.foe, more_foes=rest)
