"""The board: every zone, and the actions that move cards and life about."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Final, Self

from cardcrawl.core.moves import Move
from cardcrawl.core.state import CHANCE
from cardcrawl.core.wording import listed
from cardcrawl.magic.abilities import ENTERS_TAPPED, Ability, Effect, Event, Zone
from cardcrawl.magic.cards import Card, Look
from cardcrawl.magic.matching import Battlefield
from cardcrawl.magic.steps import Question, Step
from cardcrawl.magic.zones import NOTHING, Permanent, Use, minus, player_ref, plus

MAX_PERMANENTS: Final = 400
MAX_TRIGGERS: Final = 200


@dataclass
class Board(Battlefield):
    """A game of Magic, changed in place. Whoever needs the old position works on a `copy`.

    A variant subclasses this, and overrides the methods under "What a variant may change".
    """

    stack: tuple[Use, ...] = ()
    triggered: tuple[Use, ...] = ()
    triggers_this_turn: int = 0
    next_id: int = 1
    pending: tuple[Step[Any], ...] = ()

    options: Sequence[Move] = field(default=(), init=False, compare=False)
    news: tuple[str, ...] = field(default=(), init=False, compare=False)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = {
            **self.__dict__,
            "players": [*self.players],
            "permanents": {**self.permanents},
            "looks": {**self.looks},
            "news": (),
        }
        return twin

    # Running the steps

    def push(self, *steps: Step[Any]) -> None:
        """Put steps ahead of all that are pending."""
        self.pending = steps + self.pending

    def advance(self) -> None:
        """Run steps until one has several answers, or none is left."""
        while self.pending:
            step: Any = self.pending[0]
            options = step.options(self) if step.is_question else ()
            if options and (options[0] != options[-1] or step.insists(self)):
                self.options = options
                return
            self.pending = self.pending[1:]
            if options:
                step.take(self, options[0])
            else:
                step.run(self)
        self.options = ()

    def answer(self, move: Move) -> None:
        question: Any = self.pending[0]
        self.pending = self.pending[1:]
        question.take(self, move)
        self.advance()

    @property
    def question(self) -> Question[Any]:
        step = self.pending[0]
        assert isinstance(step, Question)
        return step

    @property
    def to_act(self) -> int | None:
        if not self.pending:
            return None
        question: Any = self.pending[0]
        return CHANCE if question.source or self.is_automaton(question.seat) else question.seat

    # What a variant may change

    def is_automaton(self, seat: int) -> bool:
        """Whether a seat chooses at random, and has no hand and no life total."""
        return False

    def stand_ins(self, seat: int) -> list[Permanent]:
        """The permanents that `seat` may target as though they were opponents."""
        return []

    def convert(self, effect: Effect, amount: int, stand_in: Permanent) -> None:
        """Apply to a stand-in an effect that was written for a player."""

    def restock(self, seat: int) -> None:
        """Called when a card is needed from an empty library."""

    def from_command(self, seat: int, card: Card) -> Ability | None:
        """A spell as it is cast from the command zone, if it can be."""
        return card.script.spell

    def resolved(self, use: Use) -> None:
        """Called when a spell or ability has resolved and left the stack."""

    def waits_for_referee(self, seat: int, is_main: bool) -> bool:
        """Whether to stop at a seat's time to act, though it has no move but `done`."""
        return False

    def can_strike(self, striker: Permanent, victim: Permanent) -> bool:
        return True

    def eliminated(self, seats: Sequence[int]) -> None:
        """Called when these players have just left the game."""

    def called(self, seat: int) -> str:
        return f"Player {seat + 1}"

    # The log

    def tell(self, sentence: str) -> None:
        self.news += (sentence,)

    def says(self, seat: int, verb: str, rest: str = "") -> None:
        name = self.called(seat)
        self.tell(f"{name} {verb}{'' if name == 'You' else 's'}{' ' * bool(rest)}{rest}.")

    def named(self, ref: int) -> str:
        """A player or permanent as the object of a sentence."""
        if ref > 0:
            return self.permanents[ref].card.name
        name = self.called(player_ref(ref))
        return "you" if name == "You" else name

    # Players

    def change(self, seat: int, **changes: Any) -> None:
        self.players[seat] = self.players[seat]._replace(**changes)
        self.looks = {}

    def put(self, seat: int, zone: Zone, *cards: Card) -> None:
        if zone == "hand" and self.is_automaton(seat):
            zone = "graveyard"
        self.change(seat, **{zone: plus(getattr(self.players[seat], zone), cards)})

    def take(self, seat: int, zone: Zone, card: Card) -> None:
        self.change(seat, **{zone: minus(getattr(self.players[seat], zone), card)})

    def shuffle(self, seat: int) -> None:
        library = plus((), self.players[seat].whole_library)
        self.change(seat, top=(), library=library, bottom=())

    def gain_life(self, seat: int, amount: int) -> None:
        if amount > 0 and not self.is_automaton(seat):
            self.change(seat, life=self.players[seat].life + amount)
            self.says(seat, "gain", f"{amount} life")
            self.fire("gain", seat)

    def lose_life(self, seat: int, amount: int) -> None:
        if amount > 0 and not self.is_automaton(seat):
            self.change(seat, life=self.players[seat].life - amount)

    # Permanents

    def update(self, id: int, **changes: Any) -> None:
        self.permanents[id] = self.permanents[id]._replace(**changes)
        self.looks = {}

    def enter(self, seat: int, cards: Iterable[Card], x: int = 0, **status: Any) -> None:
        """Put cards onto the battlefield together."""
        entered = []
        for card in cards:
            if status.get("made") and len(self.permanents) >= MAX_PERMANENTS:
                break
            new = Permanent(self.next_id, card, seat, fresh=not card.is_land or card.is_creature)
            extras = {**status, "tapped": True} if ENTERS_TAPPED in card.traits else {**status}
            if card.face.loyalty:
                extras["loyalty"] = card.face.loyalty
            if counters := card.script.counters:
                extras["counters"] = self.measure(counters, seat, new.id, x)
            self.permanents[new.id] = new = new._replace(**extras) if extras else new
            self.next_id += 1
            entered.append(new)
        self.forget_statics()
        for new in entered:
            self.fire("enters", seat, new)

    def remove(self, leaving: Sequence[Permanent], zone: Zone = "graveyard") -> None:
        """Take permanents off the battlefield together, so that each sees the others die."""
        if zone == "graveyard":
            for it in leaving:
                if it.card.is_creature:
                    self.fire("dies", it.seat, it)
        for it in leaving:
            del self.permanents[it.id]
            if not it.made:
                self.put(it.seat, zone, it.card)
        self.forget_statics()

    def deal_damage(self, seat: int, source: Card, look: Look, victim: int, amount: int) -> None:
        """Damage to a player or permanent, from a source that `seat` controls."""
        if amount <= 0:
            return
        self.tell(f"{source} deals {amount} damage to {self.named(victim)}.")
        if victim < 0:
            self.lose_life(player_ref(victim), amount)
        elif (it := self.permanents[victim]).card.is_creature:
            deadly = it.deathtouched or "deathtouch" in look.traits
            self.permanents[victim] = it._replace(damage=it.damage + amount, deathtouched=deadly)
        else:
            self.update(victim, loyalty=it.loyalty - amount)
        if "lifelink" in look.traits:
            self.gain_life(seat, amount)

    def fire(self, event: Event, seat: int, subject: Permanent | Card | None = None) -> None:
        """Note each ability that this event of `seat` triggers. `Settle` resolves them."""
        for watcher in self.permanents.values():
            if event not in watcher.card.events:
                continue
            for ability in watcher.card.script.triggered:
                trigger = ability.trigger
                if (
                    trigger
                    and trigger.event == event
                    and self.triggers_this_turn < MAX_TRIGGERS
                    and self.is_watched(trigger.who, watcher, seat, subject)
                    and self.holds(trigger.condition, watcher.seat, watcher.id)
                ):
                    about = subject.id if isinstance(subject, Permanent) else NOTHING
                    use = Use(watcher.seat, watcher.card, ability, watcher.id, watcher.host, about)
                    self.triggered += (use,)
                    self.triggers_this_turn += 1

    def distinct(self, seat: int, permanents: Iterable[Permanent]) -> list[Permanent]:
        """One of each set of permanents that nothing tells apart. Chance gets them all."""
        if self.is_automaton(seat):
            return list(permanents)
        return [alike[0] for alike in self.stacks(permanents)]

    def stacks(self, permanents: Iterable[Permanent]) -> list[list[Permanent]]:
        """The permanents in groups that nothing tells apart."""
        singled_out = {it.host or it.foe for it in self.permanents.values()}
        singled_out.update(it.foe for it in self.permanents.values() if it.host)
        for use in self.stack + self.triggered:
            singled_out.update((use.source, use.subject, *use.targets))
        groups: dict[Any, list[Permanent]] = {}
        for it in permanents:
            groups.setdefault(it if it.id in singled_out else it[1:], []).append(it)
        return list(groups.values())

    # The spell or ability on top of the stack

    @property
    def use(self) -> Use:
        return self.stack[-1]

    def revise(self, **changes: Any) -> None:
        self.stack = (*self.stack[:-1], self.stack[-1]._replace(**changes))


def tallied(cards: Iterable[Card]) -> str:
    """`Bat and 3 × Skeleton`."""
    names = [card.name for card in cards]
    return listed(
        f"{names.count(n)} × {n}" if names.count(n) > 1 else n for n in dict.fromkeys(names)
    )
