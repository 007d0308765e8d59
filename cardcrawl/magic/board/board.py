"""The board: every zone, and the actions that move cards and life about."""

from collections.abc import Iterable, Sequence
from typing import Any, Final

from cardcrawl.core.cards import without
from cardcrawl.core.moves import Move
from cardcrawl.core.state import CHANCE
from cardcrawl.core.wording import listed
from cardcrawl.magic.board import prevention, triggers
from cardcrawl.magic.board.amounts import is_met
from cardcrawl.magic.board.bare_board import BareBoard
from cardcrawl.magic.board.control import claim, end_claims
from cardcrawl.magic.board.steps import Question, Step
from cardcrawl.magic.board.zones import (
    MAX_MARKS,
    NOTHING,
    Permanent,
    Relic,
    Use,
    altered,
    player_ref,
    plus,
)
from cardcrawl.magic.cards.abilities import ENTERS_TAPPED, Ability, Effect, Event, Place, Zone
from cardcrawl.magic.cards.card import Card, Look
from cardcrawl.magic.cards.traits import (
    CREATURES_ENTER_TAPPED,
    EXILED_IF_IT_DIES,
    EXTRA_LIFE,
    NO_LIFE_GAIN,
    STUN,
)

MAX_PERMANENTS: Final = 400


class Board(BareBoard):
    """A game of Magic, changed in place. Whoever needs the old position works on a `copy`.

    A variant subclasses this, and overrides the methods under "What a variant may change".
    """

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

    def join_attack(self, it: Permanent) -> None:
        """Called for a creature that enters attacking."""
        self.update(it.id, attacking=True)

    def eliminated(self, seats: Sequence[int]) -> None:
        """Called when these players have just left the game."""

    # Players

    def put(self, seat: int, zone: Zone, *cards: Card) -> None:
        if zone == "hand" and self.is_automaton(seat):
            zone = "graveyard"
        self.change(seat, **{zone: plus(getattr(self.players[seat], zone), cards)})

    def send(self, seat: int, place: Place, card: Card) -> None:
        """Put a card in a zone, or somewhere in a library."""
        player = self.players[seat]
        if place == "top":
            self.change(seat, top=(card, *player.top))
        elif place == "bottom":
            self.change(seat, bottom=(*player.bottom, card))
        else:
            self.put(seat, place, card)
            if place == "library":
                self.shuffle(seat)

    def discard(self, seat: int, card: Card) -> None:
        self.take(seat, "hand", card)
        self.put(seat, "graveyard", card)
        self.says(seat, "discard", card.name)
        self.fire("discard", seat, card)

    def take(self, seat: int, zone: Zone, card: Card) -> None:
        self.change(seat, **{zone: without(getattr(self.players[seat], zone), card)})

    def shuffle(self, seat: int) -> None:
        library = plus((), self.players[seat].whole_library)
        self.change(seat, top=(), library=library, bottom=())

    def gain_life(self, seat: int, amount: int) -> None:
        if amount > 0 and not self.is_automaton(seat) and not self.is_barred(seat, NO_LIFE_GAIN):
            amount += sum(law.amount.times for _, law in self.laws(seat, EXTRA_LIFE))
            self.change(seat, life=self.players[seat].life + amount)
            self.says(seat, "gain", f"{amount} life")
            self.fire("gain", seat, amount=amount)

    def lose_life(self, seat: int, amount: int) -> None:
        if amount > 0 and not self.is_automaton(seat):
            self.change(seat, life=self.players[seat].life - amount)
            self.fire("lose", seat, amount=amount)

    # Permanents

    def enter(self, seat: int, cards: Iterable[Card], x: int = 0, **status: Any) -> list[int]:
        """Put cards onto the battlefield together. Returns their ids."""
        entered = []
        for card in cards:
            if status.get("made") and len(self.permanents) >= MAX_PERMANENTS:
                break
            new = Permanent(self.next_id, card, seat, fresh=not card.is_land or card.is_creature)
            extras = {**status, "tapped": True} if ENTERS_TAPPED in card.traits else {**status}
            if card.is_creature and self.is_barred(seat, CREATURES_ENTER_TAPPED):
                extras["tapped"] = True
            if card.face.loyalty:
                extras["loyalty"] = card.face.loyalty
            if counters := card.script.counters:
                extras["counters"] = self.measure(counters, seat, new.id, x)
            new = altered(new, extras) if extras else new
            for effect in card.script.arrival:
                new = self._arriving(new, effect, x)
            self.permanents[new.id] = new
            self.next_id += 1
            self.heed(card.script)
            entered.append(new.id)
        self.forget_statics()
        for id in entered:
            self.fire("enters", seat, self.permanents[id])
        return entered

    def _arriving(self, new: Permanent, effect: Effect, x: int) -> Permanent:
        """One change that a permanent's own text makes to the way in which it enters."""
        use = Use(new.seat, new.card, new.card.script.spell, new.id, kicked="kicked" in new.marks)
        if not is_met(self, use._replace(x=x), effect.condition):
            return new
        amount = self.measure(effect.amount, new.seat, new.id, x)
        if effect.verb == "tap":
            return new._replace(tapped=True)
        if effect.verb == "mark":
            return new._replace(marks=new.marks + (effect.word,) * min(amount, MAX_MARKS))
        if effect.verb == "counters":
            return new._replace(counters=new.counters + effect.power * amount)
        if new.host in self.permanents:
            claim(self, self.permanents[new.host], new.seat, new.id)
        return new

    def remove(self, leaving: Sequence[Permanent], zone: Place = "graveyard") -> None:
        """Take permanents off the battlefield together, so that each sees the others die."""
        places: list[Place] = [
            "exile" if zone == "graveyard" and EXILED_IF_IT_DIES in it.granted else zone
            for it in leaving
        ]
        for it, place in zip(leaving, places, strict=True):
            if place == "graveyard":
                if it.card.is_creature:
                    self.fire("dies", it.seat, it)
                self.fire("perishes", it.seat, it)
            self.fire("leaves", it.seat, it)
        self._remember(leaving)
        for it, place in zip(leaving, places, strict=True):
            del self.permanents[it.id]
            if not it.made:
                self.send(it.owner, place, it.card)
        self.forget_statics()
        if "claims" in self.cares:
            end_claims(self, lambda seat, until: until > 0 and until not in self.permanents)
        for owner, card in (captive for it in leaving for captive in it.captives):
            if card in self.players[owner].exile and self.players[owner].alive:
                self.take(owner, "exile", card)
                self.tell(f"{card} returns from exile.")
                self.enter(owner, [card])

    def _remember(self, leaving: Sequence[Permanent]) -> None:
        for use in self.stack + self.triggered + self.delayed:
            named = use.source, use.host, use.subject, *use.targets, *use.made
            for it in leaving:
                if it.id in named and all(relic.it.id != it.id for relic in self.gone):
                    power, toughness, traits = self.look(it)
                    self.gone += (Relic(it, power, toughness, tuple(sorted(traits))),)

    def untap(self, it: Permanent) -> None:
        """A stun counter comes off in place of untapping."""
        if it.tapped and STUN in it.marks:
            at = it.marks.index(STUN)
            self.update(it.id, marks=it.marks[:at] + it.marks[at + 1 :])
            self.tell(f"{it.card} loses a stun counter, and stays tapped.")
        else:
            self.update(it.id, tapped=False)

    def deal_damage(
        self, seat: int, source: Card, look: Look, victim: int, amount: int, combat: bool = False
    ) -> int:
        """Damage to a player or permanent, from a source that `seat` controls.

        Returns how much was not prevented.
        """
        if amount > 0:
            amount = prevention.unprevented(self, source, look, victim, amount, combat)
        if amount <= 0:
            return 0
        self.tell(f"{source} deals {amount} damage to {self.named(victim)}.")
        if victim < 0:
            self.lose_life(player_ref(victim), amount)
            self.fire("hurt", player_ref(victim), amount=amount)
            if not combat:
                self.fire("burnt", player_ref(victim), amount=amount)
        elif (it := self.permanents[victim]).card.is_creature:
            deadly = it.deathtouched or "deathtouch" in look.traits
            self.permanents[victim] = it._replace(damage=it.damage + amount, deathtouched=deadly)
            self.fire("hurt", it.seat, it, amount)
        else:
            self.update(victim, loyalty=it.loyalty - amount)
        if "lifelink" in look.traits:
            self.gain_life(seat, amount)
        return amount

    def fire(
        self,
        event: Event,
        seat: int,
        subject: Permanent | Card | None = None,
        amount: int = 1,
        other: int = NOTHING,
    ) -> None:
        """Note each ability that this event of `seat` triggers. `Settle` resolves them.

        `other` is the second player or permanent that had a part in it.
        """
        if event in triggers.REMEMBERED and (event != "hurt" or subject is None):
            self.add_to_history(event, seat, amount)
        if event in self.cares:
            triggers.watch(self, triggers.Happening(event, seat, subject, amount, other))

    def new_id(self) -> int:
        """A source for an ability that is on no permanent."""
        self.next_id += 1
        return self.next_id - 1

    def distinct(self, seat: int, permanents: Iterable[Permanent]) -> list[Permanent]:
        """One of each set of permanents that nothing tells apart. Chance gets them all."""
        if self.is_automaton(seat):
            return list(permanents)
        return [alike[0] for alike in self.stacks(permanents)]

    def stacks(self, permanents: Iterable[Permanent]) -> list[list[Permanent]]:
        """The permanents in groups that nothing tells apart."""
        singled_out = {shield.ref for shield in self.shields}
        for it in self.permanents.values():
            if it.host or it.foe:
                singled_out.update((it.host, it.foe, *it.more_foes))
        for use in self.stack + self.triggered + self.delayed:
            singled_out.update((use.source, use.subject, *use.targets, *use.made))
        groups: dict[Any, list[Permanent]] = {}
        for it in permanents:
            groups.setdefault(it if it.id in singled_out else it[1:], []).append(it)
        return list(groups.values())


def tallied(cards: Iterable[Card]) -> str:
    """`Bat and 3 × Skeleton`."""
    names = [card.name for card in cards]
    return listed(
        f"{names.count(n)} × {n}" if names.count(n) > 1 else n for n in dict.fromkeys(names)
    )
