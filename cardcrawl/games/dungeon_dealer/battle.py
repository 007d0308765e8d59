"""The course of a battle: what each move and outcome does, up to the next choice or chance."""

from functools import lru_cache
from typing import TypeVar

from cardcrawl.core.moves import Move
from cardcrawl.games.dungeon_dealer import skills
from cardcrawl.games.dungeon_dealer.cards import REGULAR, value
from cardcrawl.games.dungeon_dealer.situation import (
    HAND_SIZE,
    XP_FOR_A_CARD,
    Pending,
    Played,
    Result,
    Situation,
    heroes,
)
from cardcrawl.kit import Card, without
from cardcrawl.kit.french import DECK

S = TypeVar("S", bound=Situation)
T = TypeVar("T")


def after(at: S, step: Move) -> S:
    kind, seat = at.pending[0]
    if kind in ("deal", "draw"):  # half of all steps, so they take one copy
        hands = _put(at.hands, seat, tuple(sorted(at.hands[seat] + step.args)))
        deck = without(at.deck, *step.args)
        return settled(at.changed(hands=hands, deck=deck, pending=at.pending[1:]))
    if step.verb in ("play", "backstab"):  # and these are most of the rest
        return settled(_attack(at, seat, step.args[0], step.verb == "backstab"))
    return settled(_do(at.changed(pending=at.pending[1:]), kind, seat, step))


def settled(at: S) -> S:
    """Run or skip the pending steps until one needs a choice or a card."""
    while at.pending:
        kind, seat = at.pending[0]
        if kind == "land":
            at = _land(at.changed(pending=at.pending[1:]))
        elif kind == "next":
            at = _next_turn(at, seat)
        elif _is_moot(at, kind, seat):
            at = at.changed(pending=at.pending[1:])
        else:
            break
    return at


def shuffled(at: Situation) -> tuple[Card, ...]:
    """The cards for the next battle: all but the Dungeon Discard and the Warriors' weapons."""
    out = {at.monster, *at.dungeon_discard, *at.weapons}
    return tuple([card for card in DECK if card not in out])


def _is_moot(at: Situation, kind: str, seat: int) -> bool:
    if kind in ("deal", "draw", "heal"):
        return not at.deck
    return kind in ("turn", "save", "drain", "backstab") and not at.hands[seat]


def _do(at: S, kind: str, seat: int, step: Move) -> S:
    match step.verb:
        case "reveal":
            return _begin_battle(at, step.args[0])
        case "save":
            return _save(at, seat, step.args[0])
        case "lay" if kind == "arm":
            return _spend(at, seat, step.args[0], natural_weapon=step.args[0])
        case "lay":
            at = _spend(at, seat, step.args[0], weapons=_put(at.weapons, seat, *step.args))
            return _first(at, Pending("turn", seat))
        case "heal":
            return _first(at, Pending("draw", step.args[0]))
        case "discard":
            return _show(at, Played(seat, step.args[0], "discard"))
        case "drop":
            played = (*at.played, Played(seat, step.args[0], "discard"))
            return at.changed(weapons=_put(at.weapons, seat, None), played=played)
    return at  # pass, or keep


def _begin_battle(at: S, monster: Card) -> S:
    at = at.changed(
        battle=at.battle + 1,
        monster=monster,
        hp=value(monster),
        victor=None,
        hands=((),) * at.rules.players,
        deck=without(shuffled(at), monster),
        played=(),
        natural_weapon=None,
        natural_weapon_is_up=False,
        dungeon_discard=at.dungeon_discard + ((at.monster,) if at.monster else ()),
    )
    dealer = at.dealer
    deal = _deal(dealer, at.level, at.extra_cards)
    arm = [Pending("arm", dealer)] if at.rules.skills and at.monster_type == REGULAR else []
    return at.changed(pending=(*deal, *arm, Pending("next", dealer)))


@lru_cache(maxsize=1024)
def _deal(dealer: int, level: int, extra_cards: tuple[int, ...]) -> tuple[Pending, ...]:
    """One card at a time, the Dealer last."""
    due = {hero: HAND_SIZE + extra_cards[hero] for hero in heroes(len(extra_cards), dealer, dealer)}
    due[dealer] = level
    return tuple(Pending("deal", s) for n in range(max(due.values())) for s in due if due[s] > n)


def _next_turn(at: S, last: int) -> S:
    """Heroes take turns while they have cards; against a trap, one turn each."""
    done = {played.seat for played in at.played} if at.against_trap else ()
    for hero in at.heroes(last):
        if at.hands[hero] and hero not in done:
            return at.changed(pending=(Pending("turn", hero), Pending("next", hero)))
    if at.against_trap and skills.trap_total(at) >= at.hp:
        standing = [played for played in at.played if played.result == "hit"]
        best = max(standing, key=lambda played: skills.strength(at, played.seat, played.card))
        return ended(at.changed(hp=0), best.seat)
    return ended(at, at.dealer)


def _attack(at: S, seat: int, card: Card, is_backstab: bool) -> S:
    result: Result = "miss"
    if is_backstab or skills.hits(at, seat, card):
        result = "stopped" if skills.natural_weapon(at, seat, card) else "pending"
    pending = at.pending[1:]
    if result == "pending":
        heal = [Pending("heal", seat)] if skills.heal(at, seat, card) else []
        pending = (*heal, Pending("save", at.dealer), Pending("land", seat), *pending)
    is_up = at.natural_weapon_is_up or skills.meets_natural_weapon(at, seat, card)
    played = Played(seat, card, "backstab" if is_backstab else "play", result)
    return _show(at, played, natural_weapon_is_up=is_up, pending=pending)


def _save(at: S, dealer: int, card: Card) -> S:
    at = _show(_decided(at, "saved"), Played(dealer, card, "save"))
    return _first(at, Pending("drain", at.attack.seat)) if skills.drain(at, card) else at


def _land(at: S) -> S:
    """A hit that was not saved takes 1 HP."""
    seat, card, manner, result = at.attack
    if result == "saved":
        return at
    at = _decided(at, "hit")
    if at.against_trap:
        return at
    if at.hp == 1 or skills.turn_undead(at, seat, card):
        return ended(at.changed(hp=0), seat)
    draw = [Pending("draw", seat)] if skills.spells(at, seat, card) else []
    thieves = skills.backstabbers(at, seat) if manner == "play" else []
    return _first(at.changed(hp=at.hp - 1), *draw, *[Pending("backstab", s) for s in thieves])


def ended(at: S, victor: int) -> S:
    """The battle over, with its XP given to `victor`."""
    assert at.monster is not None
    xp = value(at.monster)
    earns_a_card = at.progress[victor] + xp >= XP_FOR_A_CARD
    keep = [Pending("keep", hero) for hero in at.heroes(at.dealer) if at.weapons[hero]]
    next_battle = Pending("reveal", at.battle % at.rules.players)
    return at.changed(
        victor=victor,
        totals=_put(at.totals, victor, at.totals[victor] + xp),
        progress=_put(at.progress, victor, 0 if earns_a_card else at.progress[victor] + xp),
        extra_cards=_put(at.extra_cards, victor, at.extra_cards[victor] + earns_a_card),
        pending=() if at.battle == at.rules.battles else (*keep, next_battle),
    )


def _decided(at: S, result: Result) -> S:
    attack = at.attack
    return at.changed(
        played=_put(at.played, at.played.index(attack), attack._replace(result=result))
    )


def _show(at: S, played: Played, **changes: object) -> S:
    return _spend(at, played.seat, played.card, played=(*at.played, played), **changes)


def _spend(at: S, seat: int, card: Card, **where_to: object) -> S:
    return at.changed(hands=_put(at.hands, seat, without(at.hands[seat], card)), **where_to)


def _first(at: S, *steps: Pending) -> S:
    return at.changed(pending=steps + at.pending)


def _put(items: tuple[T, ...], at: int, item: T) -> tuple[T, ...]:
    return (*items[:at], item, *items[at + 1 :])
