"""Playing lands, casting spells and activating abilities, from the offer to the result."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from cardcrawl.core.moves import Move
from cardcrawl.core.wording import listed
from cardcrawl.magic import mana
from cardcrawl.magic.abilities import Ability, Mana
from cardcrawl.magic.board import Board
from cardcrawl.magic.cards import Card
from cardcrawl.magic.choices import Discard, Sacrifice, sacrifice
from cardcrawl.magic.resolving import Resolve, Settle, Triggers
from cardcrawl.magic.steps import Question, Step, move
from cardcrawl.magic.targets import announce, is_playable
from cardcrawl.magic.zones import NOTHING, SPELL, Permanent, Use

MAX_USES: Final = 20
MAX_X: Final = 20
FROM_COMMAND: Final = "from command"


def actions(board: Board, seat: int, is_main: bool) -> list[Move]:
    """What a seat can play, cast and activate. `is_main` means that a sorcery could be cast."""
    player, units = board.players[seat], mana.available(board, seat)
    found = []
    for cards, suffix in (player.hand, ()), (player.command, (FROM_COMMAND,)):
        for card in dict.fromkeys(cards):
            if card.is_land:
                if is_main and not player.played_land and not suffix:
                    found.append(move("play", card))
            elif not why_not_cast(board, seat, card, is_main, units, bool(suffix)):
                found.append(move("cast", card, *suffix))
    able = [it for it in board.permanents.values() if it.card.script.activated and it.seat == seat]
    for it in board.distinct(seat, able) if len(able) > 1 else able:
        for number in range(1, len(it.card.script.activated) + 1):
            if not why_not_activate(board, it, number, is_main, units):
                found.append(move("activate", it, number))
    return found


def why_not_cast(
    board: Board, seat: int, card: Card, is_main: bool, units: list[mana.Unit], from_command: bool
) -> str:
    """Why a card cannot be cast, in words that follow its name; empty if it can."""
    if not is_main and "instant" not in card.traits and "flash" not in card.traits:
        return "can only be cast in a main phase"
    spell = board.from_command(seat, card) if from_command else card.script.spell
    if card.face.cost is None or spell is None:
        return "cannot be cast"
    if not mana.can_pay(units, spell.cost.mana):
        return "costs more mana than you can make now"
    return _why_not_use(board, Use(seat, card, spell), not from_command)


def why_not_activate(
    board: Board, it: Permanent, number: int, is_main: bool, units: list[mana.Unit]
) -> str:
    """Why an ability, numbered from 1, cannot be activated; empty if it can."""
    ability = it.card.script.activated[number - 1]
    cost, abilities = ability.cost, it.card.script.activated
    if ability.slow and not is_main:
        return "can only do that in a main phase"
    if cost.tap and (it.tapped or board.is_sick(it)):
        return "is tapped" if it.tapped else "has only just arrived, so it cannot tap yet"
    if cost.loyalty is not None:
        if any(abilities[used - 1].cost.loyalty is not None for used in it.uses):
            return "has already used a loyalty ability this turn"
        if it.loyalty + cost.loyalty < 0:
            return "has too little loyalty"
    if it.uses.count(number) >= (1 if ability.once else MAX_USES):
        return "has done that as often as it may this turn"
    if not mana.can_pay([u for u in units if u.source != it.id] if cost.tap else units, cost.mana):
        return "needs more mana than you can make now"
    return _why_not_use(board, Use(it.seat, it.card, ability, it.id, it.host), False)


def _why_not_use(board: Board, use: Use, is_in_hand: bool) -> str:
    cost, player = use.ability.cost, board.players[use.seat]
    if cost.life > player.life:
        return "costs more life than you have"
    if cost.discard > len(player.hand) - is_in_hand:
        return "needs a card to discard"
    among = cost.sacrifice.among if cost.sacrifice and cost.sacrifice.kind == "each" else None
    if among and not Sacrifice(use.seat, among, 1, use.source).victims(board):
        return "needs something to sacrifice"
    if not any(is_playable(board, use, mode) for mode in use.ability.modes):
        return "has no legal target"
    return ""


def begin(board: Board, seat: int, action: Move) -> None:
    """Start on one of `actions`."""
    if action.verb == "play":
        board.take(seat, "hand", action.args[0])
        board.change(seat, played_land=True)
        board.says(seat, "play", action.args[0].name)
        board.enter(seat, action.args)
        board.push(Settle())
        return
    if action.verb == "cast":
        card, from_command = action.args[0], FROM_COMMAND in action.args
        spell = board.from_command(seat, card) if from_command else None
        board.take(seat, "command" if from_command else "hand", card)
        use = Use(seat, card, spell or card.script.spell, from_command=from_command)
    else:
        it, number = action.args
        board.update(it.id, uses=tuple(sorted((*it.uses, number))))
        use = Use(seat, it.card, it.card.script.activated[number - 1], it.id, it.host)
    x = [ChooseX(seat)] if use.ability.cost.mana.xs else []
    announce(board, use, *x, Pay(), Resolve(), Settle())


@dataclass(frozen=True)
class ChooseX(Question[Board]):
    def options(self, board: Board) -> Sequence[Move]:
        use = board.use
        units = mana.available(board, self.seat, use.source * use.ability.cost.tap)
        affordable = (x for x in range(MAX_X + 1) if mana.can_pay(units, _with_x(use.ability, x)))
        return [move("x", x) for x in affordable]

    def take(self, board: Board, move: Move) -> None:
        board.revise(x=move.args[0])


def _with_x(ability: Ability, x: int) -> Mana:
    cost = ability.cost.mana
    return Mana(cost.generic + cost.xs * x, cost.pips)


@dataclass(frozen=True)
class Pay(Step[Board]):
    """Pay every cost, unless it is `free`. The spell then counts as cast."""

    free: bool = False

    def run(self, board: Board) -> None:
        use = board.use
        aims = [board.named(ref) for ref in use.targets if ref not in (NOTHING, SPELL)]
        what = use.card.name + f" for X = {use.x}" * bool(use.ability.cost.mana.xs)
        what += f", aimed at {listed(aims)}" if aims else ""
        board.says(use.seat, "cast" if use.is_spell else "use", what)
        if use.is_spell:
            board.fire("cast", use.seat, use.card)
        if self.free:
            return
        cost, it = use.ability.cost, board.permanents.get(use.source)
        mana.pay(board, use.seat, _with_x(use.ability, use.x), use.source * cost.tap)
        board.lose_life(use.seat, cost.life)
        if it and cost.tap:
            board.update(it.id, tapped=True)
        if it and cost.loyalty:
            board.update(it.id, loyalty=it.loyalty + cost.loyalty)
        if board.triggered:
            board.push(Triggers())
        if cost.discard:
            board.push(Discard(use.seat, cost.discard))
        if cost.sacrifice and cost.sacrifice.kind == "each":
            board.push(Sacrifice(use.seat, cost.sacrifice.among, 1, use.source))
        elif cost.sacrifice and it:
            sacrifice(board, board.permanents[it.id])
