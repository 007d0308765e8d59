"""Carrying out the effects of the spell or ability on top of the stack, verb by verb."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final

from cardcrawl.core.moves import Move
from cardcrawl.magic.board import mana
from cardcrawl.magic.board.amounts import is_met, named, recipients, seats_of, size
from cardcrawl.magic.board.board import MAX_PERMANENTS, Board, tallied
from cardcrawl.magic.board.choices import Discard, Pull, Sacrifice, Scry
from cardcrawl.magic.board.steps import Question, Step, move
from cardcrawl.magic.board.triggers import MAX_TRIGGERS
from cardcrawl.magic.board.zones import NOTHING, SPELL, Shield, Use, player_ref
from cardcrawl.magic.cards.abilities import ALL, Ability, Effect, Filter, Mana, Mode
from cardcrawl.magic.cards.card import token_card
from cardcrawl.magic.cards.traits import EXILED_IF_IT_DIES, UNCOUNTERABLE
from cardcrawl.magic.effects.changes import boost, change
from cardcrawl.magic.effects.fetching import PLACES, Retrieve, Search, StopLooking, deliver
from cardcrawl.magic.effects.prices import can_do, pickable

YES: Final = Move("accept")
NO: Final = Move("decline")
MAX_POOL: Final = 200
_FOR_PLAYERS: Final = frozenset(
    ["gain", "lose", "draw", "discard", "discard hand", "mill", "scry", "search", "sacrifice"]
)
_JOINTS: Final = frozenset(["may", "if", "either", "pick", "look", "define", "later", "reflex"])


@dataclass(frozen=True)
class Do(Step[Board]):
    effect: Effect

    def run(self, board: Board) -> None:
        effect, use = self.effect, board.use
        amount, refs = size(board, use, effect), recipients(board, use, effect.who)
        if effect.verb in _FOR_PLAYERS:
            for ref in reversed(refs):  # each pushes its steps ahead of the last one's
                if ref > 0:
                    board.convert(effect, amount, board.permanents[ref])
                elif ref != SPELL:
                    _on_player(board, effect, player_ref(ref), amount)
        elif effect.verb in _JOINTS:
            _joint(board, effect, amount)
        elif effect.verb == "damage":
            _damage(board, effect, [ref for ref in refs if ref != SPELL], amount)
        elif not _by_the_source(board, effect, refs, amount):
            actor = next(iter(recipients(board, use, effect.by)), NOTHING)
            if permanents := [board.permanents[ref] for ref in refs if ref > 0]:
                change(board, effect, actor, permanents, amount)


def _on_player(board: Board, effect: Effect, seat: int, amount: int) -> None:
    match effect.verb:
        case "gain":
            board.gain_life(seat, amount)
        case "lose" if not board.is_automaton(seat):
            board.says(seat, "lose", f"{amount} life")
            board.lose_life(seat, amount)
        case "draw":
            board.push(Pull(seat, amount))
        case "discard" if effect.manner:
            chooser = board.use.seat if effect.manner == "chosen" else seat
            taken = effect._replace(origin="hand", to="graveyard")
            board.push(Retrieve(chooser, taken, amount, (seat,)))
        case "discard":
            board.push(Discard(seat, amount))
        case "discard hand":
            board.push(Discard(seat, len(board.players[seat].hand)))
        case "mill" if seat == board.use.seat or not board.is_automaton(seat):
            board.push(Pull(seat, amount, "graveyard"))
        case "scry" if not board.is_automaton(seat):
            board.push(Pull(seat, amount, "seen"), Scry(seat))
        case "search":
            board.shuffle(seat)
            board.revise(made=())
            board.push(Search(board.use.seat, seat, effect, amount))
        case "sacrifice":
            board.push(Sacrifice(seat, effect.cards, amount, board.use.source))


def _joint(board: Board, effect: Effect, amount: int) -> None:
    """An effect that decides whether, when or how others happen."""
    use, then = board.use, map(Do, effect.then)
    match effect.verb:
        case "may":
            board.push(*(May(seat, effect) for seat in seats_of(board, use, effect.who)))
        case "if":
            board.push(
                *(then if is_met(board, use, effect.condition) else map(Do, effect.otherwise))
            )
        case "either":
            board.push(Either(use.seat, effect))
        case "pick":
            board.revise(made=())
            board.push(Pick(use.seat, effect, amount), *then)
        case "look":
            stop = StopLooking(use.seat, board.players[use.seat].seen)
            board.change(use.seat, seen=())
            board.push(Pull(use.seat, amount, "seen"), *then, stop)
        case "define":
            board.revise(x=amount)
            board.push(*then)
        case "later":
            later = _offshoot(board, Ability((Mode(effect.then),)))
            board.delayed += (later._replace(made=tuple(named(board, use, effect.who))),)
        case "reflex" if effect.grants and board.triggers_this_turn < MAX_TRIGGERS:
            board.triggered += (_offshoot(board, effect.grants.spell),)
            board.triggers_this_turn += 1


def _offshoot(board: Board, ability: Ability) -> Use:
    """A triggered ability that the one now resolving makes."""
    use = board.use
    source = use.source or board.new_id()
    return Use(
        use.seat, use.card, ability, source, use.host, use.subject, x=use.x, player=use.player
    )


def _by_the_source(board: Board, effect: Effect, refs: list[int], amount: int) -> bool:
    """Carry out an effect, and say so, unless it is a change to permanents."""
    use = board.use
    match effect.verb:
        case "token":
            board.revise(made=())
            for seat in seats_of(board, use, effect.who):
                _create(board, effect, seat, amount)
        case "mana":
            pool = board.players[use.seat].pool + effect.mana.pips * amount
            board.change(use.seat, pool=tuple(sorted(pool[:MAX_POOL])))
        case "retrieve":
            board.revise(made=())
            owners = tuple(seats_of(board, use, effect.who))
            if effect.origin == "hand" and effect.manner != "chosen":
                board.push(*(Retrieve(seat, effect, amount) for seat in owners))
            elif owners:
                board.push(Retrieve(use.seat, effect, amount, owners))
        case "revive":
            _revive(board, effect)
        case "law":
            board.add_to_history(effect.word, use.seat, amount)
            board.tell(f"{use.card} allows an {effect.word} this turn.")
        case "shuffle":
            board.shuffle(use.seat)
            board.says(use.seat, "shuffle")
        case "prevent":
            _prevent(board, effect, amount)
        case "counter" if SPELL in refs:
            _counter(board, 0)
        case "foil":
            aimed = (at for at, it in enumerate(board.stack[:-1]) if use.subject in it.targets)
            for at in [*aimed][-1:]:
                _counter(board, at)
        case _:
            return False
    return True


def _create(board: Board, effect: Effect, seat: int, amount: int) -> None:
    if effect.token and amount > 0 and board.players[seat].alive:
        tokens = [token_card(effect.token)] * min(amount, MAX_PERMANENTS)
        board.says(seat, "create", tallied(tokens))
        made = board.enter(seat, tokens, made=True, tapped=effect.tapped)
        board.revise(made=(*board.use.made, *made))
        for id in made if effect.manner == "attacking" else ():
            board.join_attack(board.permanents[id])


def _revive(board: Board, effect: Effect) -> None:
    """Move the very card that has left the battlefield, if it is still where it went."""
    use = board.use
    relics = [it for it, *_ in board.gone if it.id in named(board, use, effect.who)]
    cards = [(it.owner, it.card) for it in relics if not it.made]
    if use.from_graveyard and effect.who.kind == "self":
        cards = [(use.seat, use.card)]
    board.revise(made=())
    for owner, card in cards:
        if card in getattr(board.players[owner], effect.origin) and board.players[owner].alive:
            board.take(owner, effect.origin, card)
            origin = "exile" if effect.origin == "exile" else "the graveyard"
            board.tell(f"{card} goes from {origin} {PLACES[effect.to]}.")
            deliver(board, use.seat if effect.manner == "chosen" else owner, owner, card, effect)


def _prevent(board: Board, effect: Effect, amount: int) -> None:
    """A shield for a group also covers those that join it later in the turn."""
    who, combat_only = effect.who, effect.manner == "combat"
    shield = Shield(board.use.seat, amount, NOTHING, Filter(), effect.cards, combat_only)
    for part in who.parts if who.kind == "all" else (who,):
        if part.kind == "each":
            board.shields += (shield._replace(among=part.among),)
        else:
            refs = recipients(board, board.use, part)
            board.shields += tuple(shield._replace(ref=ref) for ref in refs)
    what = f"{'' if amount == ALL else f'{amount} '}{'combat ' * combat_only}damage"
    board.tell(f"{board.use.card} will prevent {what} this turn.")


def _damage(board: Board, effect: Effect, victims: list[int], amount: int) -> None:
    use = board.use
    actor = next(iter(named(board, use, effect.by)), NOTHING)
    known = board.recall(actor)
    if known and (actor in board.permanents or effect.by.kind != "target"):
        source = known[0].seat, known[0].card, known[1]
    elif effect.by.kind == "self":
        source = use.seat, use.card, use.card.look
    else:
        return
    for victim, shares in Counter(victims).items():
        if victim > 0 or not board.is_automaton(player_ref(victim)):
            dealt = board.deal_damage(*source, victim, amount * shares)
            if dealt and effect.manner == "outright" and victim > 0:
                boost(board, [board.permanents[victim]], 0, 0, (EXILED_IF_IT_DIES,))
            if dealt and victim < 0 and (dealer := board.permanents.get(actor)):
                board.fire("wounds", dealer.seat, dealer, dealt, victim)


def _counter(board: Board, at: int) -> None:
    use = board.stack[at]
    if use.is_spell and UNCOUNTERABLE in use.card.traits:
        board.tell(f"{use.card} cannot be countered.")
        return
    board.stack = (*board.stack[:at], use._replace(countered=True), *board.stack[at + 1 :])
    board.tell(f"{use.card} is countered.")


@dataclass(frozen=True)
class May(Question[Board]):
    """An optional effect, offered only if its price can be paid."""

    effect: Effect

    def price(self, board: Board) -> Mana:
        return mana.with_x(self.effect.mana, board.use.x)

    def options(self, board: Board) -> Sequence[Move]:
        effect = self.effect
        if not mana.can_pay(mana.available(board, self.seat), self.price(board)):
            return ()
        for first in effect.then[:1] if effect.mana == Mana() else ():
            is_price = effect.manner == "price" or first.verb in ("discard", "sacrifice")
            if is_price and not can_do(board, board.use, self.seat, first):
                return ()
        return YES, NO

    def take(self, board: Board, move: Move) -> None:
        if move == NO:
            self.run(board)
            return
        if self.price(board).value:
            board.says(self.seat, "pay", str(self.price(board)))
        mana.pay(board, self.seat, self.price(board))
        board.push(*map(Do, self.effect.then))

    def run(self, board: Board) -> None:
        board.push(*map(Do, self.effect.otherwise))


@dataclass(frozen=True)
class Either(Question[Board]):
    """Choose one of several effects by its `word`: a colour, say, or a keyword."""

    effect: Effect

    def options(self, board: Board) -> Sequence[Move]:
        return [move("choose", option.word) for option in self.effect.then]

    def take(self, board: Board, move: Move) -> None:
        board.says(self.seat, "choose", move.args[0])
        board.push(Do(self.effect.then[self.options(board).index(move)]))


@dataclass(frozen=True)
class Pick(Question[Board]):
    """Choose permanents without targeting them."""

    effect: Effect
    count: int

    def options(self, board: Board) -> Sequence[Move]:
        able = pickable(board, board.use, self.effect) if self.count > 0 else []
        left = (it for it in able if it.id not in board.use.made)
        return [move("pick", it) for it in board.distinct(self.seat, left)]

    def take(self, board: Board, move: Move) -> None:
        board.revise(made=(*board.use.made, move.args[0].id))
        board.push(replace(self, count=self.count - 1))
