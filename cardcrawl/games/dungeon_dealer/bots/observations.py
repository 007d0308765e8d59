"""Dungeon Dealer as numbers. The order of actions and of observations must never change."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from random import Random
from typing import Final, get_args

from cardcrawl.core.encoding import Encoding, Flags, Observation, squashed
from cardcrawl.core.history import Record
from cardcrawl.core.state import State, View
from cardcrawl.kit import Card
from cardcrawl.kit.french import CLUBS, DECK

from ..rules.cards import CLASS_SUITS, HIDDEN, NUMBERS
from ..rules.moves import PASS, move
from ..rules.options import HAND_SIZE, XP_FOR_A_CARD, DealerRules, amount, full_hp
from ..rules.situation import Kind, Manner, Result, situation_of

_CLUBS: Final = [card for card in DECK if card.suit == CLUBS]
_CARDS: Final = Flags(DECK)
_WEAPONS: Final = Flags(_CLUBS)
_NATURAL_WEAPONS: Final = Flags([*_CLUBS, HIDDEN])
_CLASSES: Final = Flags(CLASS_SUITS)
_PHASES: Final = Flags(get_args(Kind))
_MANNERS: Final = Flags(get_args(Manner))
_RESULTS: Final = Flags(filter(None, get_args(Result)))


def encoding(rules: DealerRules) -> Encoding:
    """The game as numbers, for `cardcrawl.adapters`."""
    actions = [PASS, *[move(verb, card) for verb in ("play", "save") for card in DECK]]
    if rules.skills:
        actions += [move(verb, card) for verb in ("backstab", "discard") for card in DECK]
        actions += [move(verb, card) for verb in ("lay", "keep", "drop") for card in _CLUBS]
        actions += [move("heal", seat) for seat in range(rules.players)]
    most_hp = max(full_hp(rules, card) for card in DECK)
    most_xp = max(1, *(amount("xp", rules.xp(card)) for card in DECK)) * rules.battles
    return Encoding(
        actions=actions,
        outcomes=[move(verb, card) for verb in ("reveal", "deal", "draw") for card in DECK],
        scores=(0, most_xp),
        observe=partial(observe, most_hp, most_xp),
        seen=seen,
        redeal=redeal,
    )


def observe(most_hp: int, most_xp: int, view: View) -> Observation:
    """Seats are listed from the viewer's own, so that one policy can play them all."""
    at, players = situation_of(view), view.rules.players
    seats = [(view.seat + offset) % players for offset in range(players)]
    who = Flags(seats)
    order = [0.0] * len(DECK)
    for number, played in enumerate(at.played, 1):
        order[NUMBERS[played.card]] = number / len(at.played)
    by_card = {played.card: played for played in at.played}
    plays = [by_card.get(card) for card in DECK]
    return {
        "seat": [seat == view.seat for seat in range(players)],
        "classes": _CLASSES.each([at.rules.classes[seat] for seat in seats], players),
        "battle": [at.battle / at.rules.battles],
        "dealer": who.of([at.dealer]),
        "phase": _PHASES.of([at.phase]),
        "to_act": who.of([at.to_act]),
        "next_after": who.of([it.seat for it in at.pending if it.kind == "next"]),
        "may_backstab": who.of([it.seat for it in at.pending if it.kind == "backstab"]),
        "victor": who.of([at.victor]),
        "monster": _CARDS.of([at.monster]),
        "hp": [at.hp / most_hp],
        "hand": _CARDS.of(at.hands[view.seat]),
        "hand_sizes": [squashed(len(at.hands[seat]), HAND_SIZE) for seat in seats],
        "totals": [at.totals[seat] / most_xp for seat in seats],
        "progress": [at.progress[seat] / XP_FOR_A_CARD for seat in seats],
        "extra_cards": [squashed(at.extra_cards[seat], 1) for seat in seats],
        "weapons": _WEAPONS.each([at.weapons[seat] for seat in seats], players),
        "natural_weapon": _NATURAL_WEAPONS.of([at.natural_weapon]),
        "natural_weapon_is_up": [at.natural_weapon_is_up],
        "played_order": order,
        "played_by": who.each([it and it.seat for it in plays], len(DECK)),
        "played_as": _MANNERS.each([it and it.manner for it in plays], len(DECK)),
        "played_result": _RESULTS.each([it and it.result for it in plays], len(DECK)),
        "dungeon_discard": _CARDS.of(at.dungeon_discard),
        "unseen": _CARDS.of(at.unseen),
    }


def seen(record: Record, seat: int) -> str:
    """A step as `seat` saw it: another seat's new card, or Natural Weapon, is `?`."""
    kind, owner = situation_of(record.before).pending[0]
    is_face_down = kind in ("deal", "draw", "arm") and record.step.args
    return f"{record.step.verb} {HIDDEN}" if is_face_down and owner != seat else record.step


def redeal(history: Sequence[Record], seat: int, rng: Random) -> list[str]:
    """In each battle, the cards that `seat` never saw change places at random."""
    steps: list[str] = []
    for _, battle in groupby(history, lambda record: situation_of(record.after).battle):
        records = list(battle)
        swaps = _swaps(records[-1].after, seat, rng)
        for _, step, _ in records:
            card = step.args[0] if step.args else None
            steps.append(move(step.verb, swaps[card]) if card and card in swaps else step)
    return steps


def _swaps(state: State, seat: int, rng: Random) -> dict[Card | None, Card | None]:
    """For each card that is still hidden from `seat`, the one that a sample has in its place."""
    real, sample = situation_of(state), situation_of(state.view(seat).sample(rng))
    swaps = {real.natural_weapon: sample.natural_weapon}
    for other, (held, instead) in enumerate(zip(real.hands, sample.hands, strict=True)):
        if other != seat:
            swaps.update(zip(held, rng.sample(instead, len(instead)), strict=True))
    return swaps
