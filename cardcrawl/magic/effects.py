"""Carrying out the effects of the spell or ability on top of the stack, verb by verb."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from cardcrawl.core.moves import Move
from cardcrawl.magic import mana
from cardcrawl.magic.abilities import Effect, Who, Zone
from cardcrawl.magic.board import MAX_PERMANENTS, Board, tallied
from cardcrawl.magic.cards import token_card
from cardcrawl.magic.choices import Discard, Pull, Retrieve, Sacrifice, Scry, Search
from cardcrawl.magic.steps import Question, Step
from cardcrawl.magic.zones import NOTHING, SPELL, Permanent, Use, player_ref

YES: Final = Move("accept")
NO: Final = Move("decline")
_FOR_PLAYERS: Final = frozenset(
    ["gain", "lose", "draw", "discard", "discard hand", "mill", "scry", "search", "sacrifice"]
)
_REMOVALS: Final[dict[str, tuple[Zone, str]]] = {
    "destroy": ("graveyard", "destroys"),
    "exile": ("exile", "exiles"),
    "bounce": ("hand", "sends away"),
}


@dataclass(frozen=True)
class Do(Step[Board]):
    effect: Effect

    def run(self, board: Board) -> None:
        effect, use = self.effect, board.use
        actor = next(iter(recipients(board, use, effect.by)), NOTHING)
        counted_from = actor if effect.amount.per == "power" else use.source
        amount = board.measure(effect.amount, use.seat, counted_from, use.x)
        refs = recipients(board, use, effect.who)
        if effect.verb in _FOR_PLAYERS:
            for ref in reversed(refs):  # each pushes its steps ahead of the last one's
                if ref > 0:
                    board.convert(effect, amount, board.permanents[ref])
                elif ref != SPELL:
                    _on_player(board, effect, player_ref(ref), amount)
        elif effect.verb == "damage":
            _damage(board, effect, actor, [ref for ref in refs if ref != SPELL], amount)
        elif effect.verb == "counter":
            _counter(board, refs)
        elif effect.who.kind == "you":
            _for_you(board, effect, amount)
        elif permanents := [board.permanents[ref] for ref in refs if ref > 0]:
            _on_permanents(board, effect, actor, permanents, amount)


def recipients(board: Board, use: Use, who: Who) -> list[int]:
    """The players and permanents that a phrase stands for, of those that are still there."""
    match who.kind:
        case "you":
            return [player_ref(use.seat)]
        case "each":
            seats = {"any": range(len(board.players)), "opponent": board.opponents(use.seat)}
            living = (n for n in seats.get(who.among.players, ()) if board.players[n].alive)
            found = board.matching(who.among, use.seat, use.source)
            return [*map(player_ref, living), *(it.id for it in found)]
        case "target":
            refs = [ref for at, ref in enumerate(use.targets) if at in who.targets]
        case _:
            refs = [{"self": use.source, "host": use.host, "subject": use.subject}[who.kind]]
    return [ref for ref in refs if ref < 0 or ref in board.permanents]


def _on_player(board: Board, effect: Effect, seat: int, amount: int) -> None:
    match effect.verb:
        case "gain":
            board.gain_life(seat, amount)
        case "lose" if not board.is_automaton(seat):
            board.says(seat, "lose", f"{amount} life")
            board.lose_life(seat, amount)
        case "draw":
            board.push(Pull(seat, amount))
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
            board.push(Search(board.use.seat, seat, effect, amount))
        case "sacrifice":
            board.push(Sacrifice(seat, effect.cards, amount, board.use.source))


def _for_you(board: Board, effect: Effect, amount: int) -> None:
    use = board.use
    match effect.verb:
        case "token" if effect.token and amount > 0:
            tokens = [token_card(effect.token)] * min(amount, MAX_PERMANENTS)
            board.says(use.seat, "create", tallied(tokens))
            board.enter(use.seat, tokens, made=True, tapped=effect.tapped)
        case "mana":
            pool = board.players[use.seat].pool + effect.mana.pips
            board.change(use.seat, pool=tuple(sorted(pool)))
        case "retrieve":
            board.push(Retrieve(use.seat, effect))
        case "may":
            board.push(May(use.seat, effect))
        case "if" if board.holds(effect.condition, use.seat, use.source):
            board.push(*map(Do, effect.then))


def _damage(board: Board, effect: Effect, actor: int, victims: list[int], amount: int) -> None:
    use, dealer = board.use, board.permanents.get(actor)
    if dealer:
        source = dealer.seat, dealer.card, board.look(dealer)
    elif effect.by.kind == "self":
        source = use.seat, use.card, use.card.look
    else:
        return
    for victim in victims:
        if victim > 0 or not board.is_automaton(player_ref(victim)):
            board.deal_damage(*source, victim, amount)


def _counter(board: Board, refs: list[int]) -> None:
    if SPELL in refs:
        board.stack = (board.stack[0]._replace(countered=True), *board.stack[1:])
        board.tell(f"{board.stack[0].card} is countered.")


def _on_permanents(
    board: Board, effect: Effect, actor: int, permanents: list[Permanent], amount: int
) -> None:
    source, first = board.use.card, permanents[0]
    names = tallied(it.card for it in permanents)
    match effect.verb:
        case "destroy" | "exile" | "bounce":
            zone, verb = _REMOVALS[effect.verb]
            if effect.verb == "destroy":
                permanents = [it for it in permanents if not board.has(it, "indestructible")]
            if permanents:
                board.tell(f"{source} {verb} {tallied(it.card for it in permanents)}.")
                board.remove(permanents, zone)
        case "boost":
            boost(
                board, permanents, effect.power * amount, effect.toughness * amount, effect.keywords
            )
        case "counters":
            for it in permanents:
                board.update(it.id, counters=it.counters + effect.power * amount)
            size = f"{effect.power * amount:+}"
            board.tell(f"{source} puts {size}/{size} in counters on {names}.")
        case "tap" | "untap":
            for it in permanents:
                board.update(it.id, tapped=effect.verb == "tap")
            board.tell(f"{source} {effect.verb}s {names}.")
        case "freeze":
            for it in permanents:
                board.update(it.id, frozen=True)
        case "attach" if actor in board.permanents:
            board.update(actor, host=first.id)
            board.tell(f"{source} is attached to {names}.")
        case "fight" if actor in board.permanents:
            fighters = board.permanents[actor], first
            looks = [board.look(it) for it in fighters]
            for it, look, victim in zip(fighters, looks, reversed(fighters), strict=True):
                board.deal_damage(it.seat, it.card, look, victim.id, look.power)


def boost(
    board: Board,
    permanents: Sequence[Permanent],
    power: int,
    toughness: int,
    keywords: tuple[str, ...] = (),
) -> None:
    """Change creatures until the end of the turn."""
    for it in permanents:
        granted = tuple(sorted({*it.granted, *keywords}))
        board.update(
            it.id, power=it.power + power, toughness=it.toughness + toughness, granted=granted
        )
    changes = [f"{power:+}/{toughness:+}"] * bool(power or toughness or not keywords) + [*keywords]
    names = tallied(it.card for it in permanents)
    board.tell(f"{board.use.card} gives {names} {', '.join(changes)} for the turn.")


@dataclass(frozen=True)
class May(Question[Board]):
    """An optional effect, offered only if its price can be paid."""

    effect: Effect

    def options(self, board: Board) -> Sequence[Move]:
        if not mana.can_pay(mana.available(board, self.seat), self.effect.mana):
            return ()
        for price in self.effect.then[:1] if not self.effect.mana.value else ():
            count = price.amount.times
            if price.verb == "discard" and len(board.players[self.seat].hand) < count:
                return ()
            victims = Sacrifice(self.seat, price.cards, count, board.use.source).victims
            if price.verb == "sacrifice" and len(victims(board)) < count:
                return ()
        return YES, NO

    def take(self, board: Board, move: Move) -> None:
        if move == YES:
            mana.pay(board, self.seat, self.effect.mana)
            board.push(*map(Do, self.effect.then))
