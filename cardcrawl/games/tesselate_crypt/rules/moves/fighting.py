"""The party's attack, in which each attacker names a Horde creature."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from cardcrawl.core.moves import Move
from cardcrawl.magic.board.steps import DONE, Question, Step, move
from cardcrawl.magic.board.zones import Permanent
from cardcrawl.magic.cards.traits import MUST_ATTACK, NOT_ATTACKING_ALONE
from cardcrawl.magic.rules import combat, resolving

from ..board import Crypt, Join
from .horde import Respond

WHY_NOT_DONE: Final = "One of your creatures must attack if it can, or an attacker cannot go alone."


def _able(board: Crypt, seat: int) -> list[Permanent]:
    own = board.creatures(seat)
    return [it for it in own if not combat.why_not_attack(board, it) and board.prey(it)]


@dataclass(frozen=True)
class Attack(Question[Crypt]):
    """Name an attacker, or be done. `Charge` then asks which Horde creature it attacks."""

    def options(self, board: Crypt) -> Sequence[Move]:
        own = _able(board, self.seat) if board.monsters else []
        if not own:
            return (DONE,)
        later = [it for seat in board.living if seat > self.seat for it in _able(board, seat)]
        declared = combat.attackers(board)
        allowed, must = combat.with_company(board, own + later, declared, NOT_ATTACKING_ALONE)
        if not allowed:
            return (DONE,)
        found = [move("attack", it) for it in board.distinct(self.seat, own)]
        is_forced = (must and not later) or any(board.has(it, MUST_ATTACK) for it in own)
        return found if is_forced else [*found, DONE]

    def take(self, board: Crypt, move: Move) -> None:
        if move != DONE:
            board.push(Charge(self.seat, move.args[0].id), self)


def why_not_attack(board: Crypt, it: Permanent) -> str:
    reason = combat.why_not_attack(board, it)
    if not reason and not board.prey(it):
        reason = "cannot reach a flyer"
    if not reason and board.has(it, NOT_ATTACKING_ALONE):
        reason = "cannot attack alone"
    return f"{it.card} {reason}." if reason else ""


@dataclass(frozen=True)
class Charge(Join):
    """Name the Horde creature for an attacker that is being declared."""

    def take(self, board: Crypt, move: Move) -> None:
        attacker, foe = board.permanents[self.attacker], move.args[0]
        board.tell(f"{attacker.card} attacks {foe.card}.")
        combat.attack(board, attacker, foe.id)


@dataclass(frozen=True)
class Clash(Step[Crypt]):
    def run(self, board: Crypt) -> None:
        if combat.attackers(board):
            combat.attacks_declared(board)
            board.push(resolving.Settle(), Respond(), combat.Strike())
