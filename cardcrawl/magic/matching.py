"""Looking at the battlefield: sizes and traits, and what matches a filter."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from cardcrawl.magic.abilities import Amount, Condition, Effect, Filter, Who
from cardcrawl.magic.cards import Card, Look
from cardcrawl.magic.zones import Permanent, Player

MAX_AMOUNT: Final = 9999


@dataclass
class Battlefield:
    """The players and permanents. Nothing here changes them."""

    players: list[Player]
    permanents: dict[int, Permanent]

    looks: dict[int, Look] = field(default_factory=dict, init=False, compare=False)
    statics: list[tuple[int, Effect]] | None = field(default=None, init=False, compare=False)

    def opponents(self, seat: int) -> list[int]:
        return [n for n, player in enumerate(self.players) if n != seat and player.alive]

    def controlled(self, seat: int) -> list[Permanent]:
        return [it for it in self.permanents.values() if it.seat == seat]

    def creatures(self, seat: int) -> list[Permanent]:
        return [it for it in self.permanents.values() if it.seat == seat and it.card.is_creature]

    def forget_statics(self) -> None:
        self.looks, self.statics = {}, None

    def look(self, it: Permanent) -> Look:
        """Its printed size and traits, with counters, this turn's changes and static abilities."""
        if self.statics is None:
            everything = self.permanents.values()
            self.statics = [(p.id, effect) for p in everything for effect in p.card.script.statics]
        if not (self.statics or it.counters or it.power or it.toughness or it.granted):
            return it.card.look
        if known := self.looks.get(it.id):
            return known
        power, toughness, traits = it.card.look
        power, toughness = power + it.counters + it.power, toughness + it.counters + it.toughness
        granted = it.granted
        for id, effect in self.statics:
            source = self.permanents[id]
            if self._reaches(effect.who, source, it) and (
                not effect.condition or self.holds(effect.condition, source.seat, id, printed=True)
            ):
                times = self.measure(effect.amount, source.seat, id, printed=True)
                power, toughness = (
                    power + effect.power * times,
                    toughness + effect.toughness * times,
                )
                granted += effect.keywords
        self.looks[it.id] = look = Look(
            power, toughness, traits.union(granted) if granted else traits
        )
        return look

    def has(self, it: Permanent, trait: str) -> bool:
        return trait in self.look(it).traits

    def is_sick(self, it: Permanent) -> bool:
        """Summoning sickness: it can neither attack nor pay a cost by tapping."""
        return it.fresh and it.card.is_creature and not self.has(it, "haste")

    def _reaches(self, who: Who, source: Permanent, it: Permanent, printed: bool = True) -> bool:
        if who.kind == "each":
            return self.matches(who.among, it, source.seat, source.id, printed)
        return it.id == (source.id if who.kind == "self" else source.host)

    def is_watched(
        self, who: Who, watcher: Permanent, seat: int, subject: Permanent | Card | None
    ) -> bool:
        if isinstance(subject, Permanent):
            return self._reaches(who, watcher, subject, printed=False)
        is_on_side = self.is_on_side(who.among, seat, watcher.seat)
        return is_on_side and (subject is None or card_matches(who.among, subject))

    def is_on_side(self, among: Filter, seat: int, asker: int) -> bool:
        if among.side == "any":
            return True
        if among.side == "opponent":
            return seat in self.opponents(asker)
        return (seat == asker) == (among.side == "you")

    def matches(
        self, among: Filter, it: Permanent, seat: int, source: int, printed: bool = False
    ) -> bool:
        """Whether a permanent fits a phrase in the text of `source`, which `seat` controls."""
        if not self.is_on_side(among, it.seat, seat) or (among.other and it.id == source):
            return False
        look = it.card.look if printed or not it.card.is_creature else self.look(it)
        traits = look.traits
        if it.tapped:
            traits |= {"tapped"}
        if it.attacking or it.foe:
            traits |= {"attacking" if it.attacking else "blocking"}
        return _fits(among, it.card, look, traits)

    def matching(self, among: Filter, seat: int, source: int) -> list[Permanent]:
        if not among.objects or among.zone != "battlefield":
            return []
        return [it for it in self.permanents.values() if self.matches(among, it, seat, source)]

    def measure(
        self, amount: Amount, seat: int, source: int, x: int = 0, printed: bool = False
    ) -> int:
        """An amount in the text of `source`, which is also the creature whose power counts."""
        match amount.per:
            case "one":
                return min(amount.times, MAX_AMOUNT)
            case "x":
                size = x
            case "life":
                size = self.players[seat].life
            case "power":
                it = self.permanents.get(source)
                size = self.look(it).power if it and not printed else 0
            case "count":
                size = self._count(amount.among, seat, source, printed)
        return max(0, min(amount.times * size, MAX_AMOUNT))

    def _count(self, among: Filter, seat: int, source: int, printed: bool) -> int:
        if among.zone in ("hand", "graveyard"):
            cards = getattr(self.players[seat], among.zone)
            return sum(card_matches(among, card) for card in cards)
        return sum(
            self.matches(among, it, seat, source, printed) for it in self.permanents.values()
        )

    def holds(
        self, condition: Condition | None, seat: int, source: int, printed: bool = False
    ) -> bool:
        if condition is None:
            return True
        return self.measure(condition.amount, seat, source, printed=printed) >= condition.least


def card_matches(among: Filter, card: Card) -> bool:
    return _fits(among, card, card.look, card.traits)


def _fits(among: Filter, card: Card, look: Look, traits: frozenset[str]) -> bool:
    for group in among.needs:
        if traits.isdisjoint(group):
            return False
    if among.limit:
        stat, low, high = among.limit
        if not low <= (card.mana_value if stat == "mana value" else getattr(look, stat)) <= high:
            return False
    return traits.isdisjoint(among.lacks)
