"""Resolving spells and abilities, and the state-based actions and triggers that follow."""

from dataclasses import dataclass

from cardcrawl.magic.board import Board, tallied
from cardcrawl.magic.effects import Do
from cardcrawl.magic.steps import Step
from cardcrawl.magic.targets import announce, is_legal
from cardcrawl.magic.zones import NOTHING, Permanent


@dataclass(frozen=True)
class Resolve(Step[Board]):
    """Carry out the top of the stack, unless it was countered or has lost all its targets."""

    def run(self, board: Board) -> None:
        use = board.use
        wanted, trigger = use.mode.targets, use.ability.trigger
        pairs = zip(wanted, use.targets, strict=False)
        targets = tuple(ref if is_legal(board, use, it, ref) else NOTHING for it, ref in pairs)
        fails = len(targets) < len(wanted) or (any(use.targets) and not any(targets))
        if fails and use.is_spell and not use.countered:
            board.tell(f"{use.card} has no legal target.")
        if trigger and not board.holds(trigger.condition, use.seat, use.source):
            fails = True
        if fails or use.countered or not board.players[use.seat].alive:
            board.push(Finish(resolved=False))
            return
        if targets != use.targets:
            board.revise(targets=targets)
        board.push(*map(Do, use.mode.effects), Finish())


@dataclass(frozen=True)
class Finish(Step[Board]):
    resolved: bool = True

    def run(self, board: Board) -> None:
        use, board.stack = board.use, board.stack[:-1]
        if self.resolved:
            board.resolved(use)
        if not use.is_spell:
            return
        if self.resolved and use.card.is_permanent:
            host = max(NOTHING, use.targets[0]) if use.targets else NOTHING
            board.enter(use.seat, [use.card], use.x, host=host)
        else:
            board.put(use.seat, "exile" if use.from_command else "graveyard", use.card)


@dataclass(frozen=True)
class Triggers(Step[Board]):
    """Resolve the abilities that have triggered, in the order in which they did."""

    def run(self, board: Board) -> None:
        if board.triggered:
            use, board.triggered = board.triggered[0], board.triggered[1:]
            if board.players[use.seat].alive:
                announce(board, use, Resolve(), Settle())
            else:
                board.push(self)


@dataclass(frozen=True)
class Settle(Step[Board]):
    """State-based actions, and then any triggers."""

    def run(self, board: Board) -> None:
        while doomed := _doomed(board):
            if creatures := [it.card for it in doomed if it.card.is_creature]:
                board.tell(f"{tallied(creatures)} {'die' if creatures[1:] else 'dies'}.")
            if others := [it.card for it in doomed if not it.card.is_creature]:
                board.tell(f"{tallied(others)} {'go' if others[1:] else 'goes'} to the graveyard.")
            board.remove(doomed)
        fallen = [
            seat
            for seat, player in enumerate(board.players)
            if (player.life <= 0 or player.drew_nothing) and player.alive
            if not board.is_automaton(seat)
        ]
        if fallen:
            board.push(self)
            _leave_the_game(board, fallen)
        elif board.triggered:
            board.push(Triggers())


def _doomed(board: Board) -> list[Permanent]:
    doomed: list[Permanent] = []
    legends: dict[tuple[int, str], Permanent] = {}
    for it in board.permanents.values():
        card = it.card
        if card.is_creature:
            _, toughness, traits = board.look(it)
            is_slain = it.damage >= toughness or it.deathtouched
            is_lost = toughness <= 0 or (is_slain and "indestructible" not in traits)
        elif "planeswalker" in card.traits:
            is_lost = it.loyalty <= 0
        else:
            is_lost = "aura" in card.traits and it.host not in board.permanents
        if is_lost:
            doomed.append(it)
            continue
        if it.host and it.host not in board.permanents:
            board.update(it.id, host=NOTHING)
        if "legendary" in card.traits:
            if older := legends.get((it.seat, card.name)):
                doomed.append(older)
            legends[it.seat, card.name] = it
    return doomed


def _leave_the_game(board: Board, seats: list[int]) -> None:
    for seat in seats:
        why = "with no card left to draw" if board.players[seat].drew_nothing else ""
        board.says(seat, "die", why)
        board.remove(board.controlled(seat), "exile")
        board.change(seat, alive=False)
    board.eliminated(seats)
