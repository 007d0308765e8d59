"""Playing lands, casting spells and activating abilities, from the offer to the result."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Final

from cardcrawl.core.moves import Move
from cardcrawl.core.wording import listed
from cardcrawl.magic.board import mana
from cardcrawl.magic.board.amounts import is_met
from cardcrawl.magic.board.board import Board
from cardcrawl.magic.board.choices import Discard, Sacrifice, sacrifice
from cardcrawl.magic.board.matching import card_matches
from cardcrawl.magic.board.steps import Question, Step, move
from cardcrawl.magic.board.zones import NOTHING, SPELL, Cards, Permanent, Use
from cardcrawl.magic.cards.abilities import Ability, Effect, Mana
from cardcrawl.magic.cards.card import Card
from cardcrawl.magic.cards.traits import (
    ALL_FLASH,
    CONVOKE,
    DISCOUNT,
    EXTRA_LAND,
    SILENCED,
    SPENT_FOR_MANA,
)
from cardcrawl.magic.effects.prices import can_do
from cardcrawl.magic.effects.verbs import NO, YES, Do
from cardcrawl.magic.rules.resolving import Resolve, Settle, Triggers
from cardcrawl.magic.rules.targets import announce, is_playable

MAX_USES: Final = 20
MAX_X: Final = 20
FROM_COMMAND: Final = "from command"
FROM_GRAVEYARD: Final = "from graveyard"
_EXTRA_PLAYED: Final = "extra land played"


def actions(board: Board, seat: int, is_main: bool) -> list[Move]:
    """What a seat can play, cast and activate. `is_main` means that a sorcery could be cast."""
    player, units = board.players[seat], mana.available(board, seat)
    found = []
    # Most cards in most hands are too dear, which only a rare rule could change.
    dearest = len(units) if "laws" not in board.cares else math.inf
    for cards, suffix in (player.hand, ()), (player.command, (FROM_COMMAND,)):
        for card in dict.fromkeys(cards):
            if card.is_land:
                if (
                    is_main
                    and not suffix
                    and (not player.played_land or _has_extra_land(board, seat))
                ):
                    found.append(move("play", card))
            elif (card.mana_value <= dearest or _may_cost_less(card)) and not why_not_cast(
                board, seat, card, is_main, units, *suffix
            ):
                found.append(move("cast", card, *suffix))
            if card.script.cycling and not suffix:
                found += _if_usable(board, seat, move("cycle", card), is_main, units)
    for card in _of_use(player.graveyard):
        if card.script.buried:
            found += _if_usable(board, seat, move("use", card, FROM_GRAVEYARD), is_main, units)
        if not why_not_cast(board, seat, card, is_main, units, FROM_GRAVEYARD):
            found.append(move("cast", card, FROM_GRAVEYARD))
    has_gifts = "gifts" in board.cares
    able = [
        it
        for it in board.permanents.values()
        if (it.card.script.activated or has_gifts or it.gifts) and it.seat == seat
    ]
    for it in board.distinct(seat, able) if len(able) > 1 else able:
        for number in range(1, len(board.activated(it)) + 1):
            if not why_not_activate(board, it, number, is_main, units):
                found.append(move("activate", it, number))
    return found


@lru_cache(maxsize=64)
def _of_use(graveyard: Cards) -> Cards:
    return tuple(it for it in dict.fromkeys(graveyard) if it.script.buried or it.script.flashback)


def _may_cost_less(card: Card) -> bool:
    return bool(card.script.discounts) or CONVOKE in card.traits


def _has_extra_land(board: Board, seat: int) -> bool:
    allowed = len(board.laws(seat, EXTRA_LAND)) + board.total(EXTRA_LAND, seat)
    return board.total(_EXTRA_PLAYED, seat) < allowed


def _if_usable(
    board: Board, seat: int, action: Move, is_main: bool, units: list[mana.Unit]
) -> list[Move]:
    return [] if why_not_use(board, use_of(board, seat, action), is_main, units) else [action]


def use_of(board: Board, seat: int, action: Move) -> Use:
    """The spell or ability that one of `actions` would announce, at its present price."""
    if action.verb == "activate":
        it, number = action.args
        return Use(seat, it.card, board.activated(it)[number - 1], it.id, it.host)
    card, origin = action.args[0], "".join(action.args[1:])
    is_buried = origin == FROM_GRAVEYARD
    if action.verb != "cast":
        ability = card.script.buried if is_buried else card.script.cycling
        return Use(seat, card, ability, board.next_id, from_graveyard=is_buried)
    spell = _spell(board, seat, card, origin) or card.script.spell
    return Use(seat, card, spell, from_command=origin == FROM_COMMAND, from_graveyard=is_buried)


def _spell(board: Board, seat: int, card: Card, origin: str) -> Ability | None:
    """A card as it would be cast from the hand or elsewhere, if it can be."""
    script = card.script
    spell = board.from_command(seat, card) if origin == FROM_COMMAND else script.spell
    if origin == FROM_GRAVEYARD:
        spell = _priced(script.spell, script.flashback) if script.flashback else None
    elif card.face.cost is None:
        return None
    if spell is None or not (script.discounts or "laws" in board.cares):
        return spell
    own = [(NOTHING, it) for it in script.discounts if board.holds(it.condition, seat, NOTHING)]
    less = sum(
        board.measure(it.amount, seat, source)
        for source, it in own + board.laws(seat, DISCOUNT)
        if card_matches(it.cards, card)
    )
    # Below zero, what is left of the discount goes to X or a kicker.
    return _priced(spell, spell.cost.mana._replace(generic=spell.cost.mana.generic - less))


def _priced(spell: Ability, price: Mana) -> Ability:
    return spell._replace(cost=spell.cost._replace(mana=price))


def why_not_cast(
    board: Board, seat: int, card: Card, is_main: bool, units: list[mana.Unit], origin: str = ""
) -> str:
    """Why a card cannot be cast, in words that follow its name; empty if it can."""
    is_quick = is_main or "instant" in card.traits or "flash" in card.traits
    if not is_quick and not board.laws(seat, ALL_FLASH):
        return "can only be cast in a main phase"
    if not (spell := _spell(board, seat, card, origin)):
        return "cannot be cast"
    if CONVOKE in card.traits:
        units = mana.with_convokers(board, seat, units)
    if not mana.can_pay(units, spell.cost.mana):
        return "costs more mana than you can make now"
    use = Use(seat, card, spell, from_graveyard=origin == FROM_GRAVEYARD)
    return _why_not_pay(board, use, not origin)


def why_not_activate(
    board: Board, it: Permanent, number: int, is_main: bool, units: list[mana.Unit]
) -> str:
    """Why an ability, numbered from 1, cannot be activated; empty if it can."""
    abilities = board.activated(it)
    ability = abilities[number - 1]
    cost = ability.cost
    if cost.tap and (it.tapped or board.is_sick(it)):
        return "is tapped" if it.tapped else "has only just arrived, so it cannot tap yet"
    if SILENCED in board.cares and board.has(it, SILENCED):
        return "cannot use its abilities"
    if cost.loyalty is not None:
        if any(one.cost.loyalty is not None for n, one in enumerate(abilities, 1) if n in it.uses):
            return "has already used a loyalty ability this turn"
        if it.loyalty + cost.loyalty < 0:
            return "has too little loyalty"
    if it.uses.count(number) >= (1 if ability.once else MAX_USES):
        return "has done that as often as it may this turn"
    return why_not_use(board, Use(it.seat, it.card, ability, it.id, it.host), is_main, units)


def why_not_use(board: Board, use: Use, is_main: bool, units: list[mana.Unit]) -> str:
    """Why an activated ability cannot be used, wherever its card is; empty if it can."""
    ability, cost = use.ability, use.ability.cost
    if ability.slow and not is_main:
        return "can only do that in a main phase"
    if not mana.can_pay(
        [u for u in units if u.source != use.source] if cost.tap else units, cost.mana
    ):
        return "needs more mana than you can make now"
    if not is_met(board, use, ability.condition):
        return "can only do that when its condition is met"
    return _why_not_pay(board, use, False)


def _why_not_pay(board: Board, use: Use, is_in_hand: bool) -> str:
    cost, player = use.ability.cost, board.players[use.seat]
    if cost.life > player.life:
        return "costs more life than you have"
    if cost.discard > len(player.hand) - is_in_hand:
        return "needs a card to discard"
    among = cost.sacrifice.among if cost.sacrifice and cost.sacrifice.kind == "each" else None
    if among and not Sacrifice(use.seat, among, 1, use.source).victims(board):
        return "needs something to sacrifice"
    own = (it.card.traits for it in board.controlled(use.seat)) if among else ()
    has_treasure = any(SPENT_FOR_MANA in traits for traits in own)
    if (cost.extra or has_treasure) and not _can_pay_in_full(board, use, is_in_hand):
        return "has a cost that you cannot pay now"
    if not any(is_playable(board, use, mode) for mode in use.ability.modes):
        return "has no legal target"
    return ""


def _can_pay_in_full(board: Board, use: Use, is_in_hand: bool) -> bool:
    """Try it on a copy, since paying the mana may tap or spend what the rest of a cost needs."""
    trial, cost = board.copy(), use.ability.cost
    if is_in_hand:
        trial.take(use.seat, "hand", use.card)
    _pay_mana(trial, use)
    among = cost.sacrifice.among if cost.sacrifice and cost.sacrifice.kind == "each" else None
    if among and not Sacrifice(use.seat, among, 1, use.source).victims(trial):
        return False
    return all(can_do(trial, use, use.seat, effect) for effect in cost.extra)


def _pay_mana(board: Board, use: Use) -> None:
    cost, convoke = use.ability.cost, use.is_spell and CONVOKE in use.card.traits
    mana.pay(board, use.seat, mana.with_x(cost.mana, use.x), use.source * cost.tap, convoke)


def _units(board: Board) -> list[mana.Unit]:
    """The mana that could pay for the top of the stack."""
    use = board.use
    units = mana.available(board, use.seat, use.source * use.ability.cost.tap)
    convoke = use.is_spell and CONVOKE in use.card.traits
    return mana.with_convokers(board, use.seat, units) if convoke else units


def begin(board: Board, seat: int, action: Move) -> None:
    """Start on one of `actions`."""
    if action.verb == "play":
        board.take(seat, "hand", action.args[0])
        if board.players[seat].played_land:
            board.add_to_history(_EXTRA_PLAYED, seat)
        board.change(seat, played_land=True)
        board.says(seat, "play", action.args[0].name)
        board.enter(seat, action.args)
        board.push(Settle())
        return
    use = use_of(board, seat, action)
    if action.verb == "activate":
        it, number = action.args
        board.update(it.id, uses=tuple(sorted((*it.uses, number))))
    elif action.verb == "cast":
        elsewhere = use.from_command or use.from_graveyard
        board.take(
            seat, "command" if use.from_command else "graveyard" if elsewhere else "hand", use.card
        )
    else:
        board.new_id()
        if action.verb == "cycle":
            board.discard(seat, use.card)
    asked: list[Step[Any]] = [Kick(seat)] if use.is_spell and use.card.script.kicker else []
    asked += [ChooseX(seat)] if use.ability.cost.mana.xs else []
    announce(board, use, *asked, Pay(), Resolve(), Settle())


@dataclass(frozen=True)
class Kick(Question[Board]):
    """Whether to pay a kicker, asked if it can be paid."""

    def price(self, board: Board) -> Mana:
        own, more = board.use.ability.cost.mana, board.use.card.script.kicker or Mana()
        return Mana(own.generic + more.generic, own.pips + more.pips, own.xs)

    def options(self, board: Board) -> Sequence[Move]:
        return (YES, NO) if mana.can_pay(_units(board), self.price(board)) else ()

    def take(self, board: Board, move: Move) -> None:
        if move == YES:
            board.revise(kicked=True, ability=_priced(board.use.ability, self.price(board)))


@dataclass(frozen=True)
class ChooseX(Question[Board]):
    def options(self, board: Board) -> Sequence[Move]:
        units, price = _units(board), board.use.ability.cost.mana
        return [
            move("x", x) for x in range(MAX_X + 1) if mana.can_pay(units, mana.with_x(price, x))
        ]

    def take(self, board: Board, move: Move) -> None:
        board.revise(x=move.args[0])


@dataclass(frozen=True)
class Pay(Step[Board]):
    """Pay every cost, unless it is `free`. The spell then counts as cast."""

    free: bool = False

    def run(self, board: Board) -> None:
        use = board.use
        aims = [
            board.named(ref) for ref in dict.fromkeys(use.targets) if ref not in (NOTHING, SPELL)
        ]
        what = use.card.name + f" for X = {use.x}" * bool(use.ability.cost.mana.xs)
        what += ", kicked" * use.kicked + (f", aimed at {listed(aims)}" if aims else "")
        board.says(use.seat, "cast" if use.is_spell else "use", what)
        if use.is_spell:
            board.fire("cast", use.seat, use.card)
        if self.free:
            return
        _pay_mana(board, use)
        cost, it = use.ability.cost, board.permanents.get(use.source)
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
            board.push(Sacrifice(use.seat, cost.sacrifice.among, 1, use.source, is_cost=True))
        elif cost.sacrifice and it and cost.extra:
            board.push(Do(Effect("forfeit", cost.sacrifice)))
        elif cost.sacrifice and it:
            sacrifice(board, board.permanents[it.id])
        board.push(*map(Do, cost.extra))
