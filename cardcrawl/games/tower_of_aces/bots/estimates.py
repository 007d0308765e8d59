"""What states are worth under expert play, as a small network has learned it.

Its input is a row of small counts, one byte each. Parts that seldom change are cached.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from cardcrawl.core.state import Goal, State
from cardcrawl.kit import Card
from cardcrawl.kit.french import ACE, JACK, KING, QUEEN, RANKS, SUITS

from ..rules.agenda import ACTORS, DROP, LOOT, OUTSIDE, REST, Agenda
from ..rules.cards import ALL_ACES, PRICE, Cards, sorted_out, worth
from ..rules.deck import DrawPile
from ..rules.floors import EXITS, ROOMS, ROWS, Room, Rooms, below, reach
from ..rules.rooms import FIGHTERS
from ..rules.state import TowerState
from .greedy import damage_ahead, threat

WEIGHTS: Final = Path(__file__).with_name("weights.npz")
_SIXPENZE: Final = 6

Array = NDArray[Any]
Layers = Sequence[Array]
"""A matrix and a bias for each layer. The outputs are the log-odds of a win, and of the share
of the missing Aces that will be found."""


@cache
def trained() -> Layers:
    with np.load(WEIGHTS) as file:
        return [file[name].astype(np.float64) for name in file.files]


def as_rows(rows: Sequence[bytes]) -> Array:
    return np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1)


def activations(layers: Layers, rows: Array) -> list[Array]:
    """The input, each hidden layer, and the output."""
    found = [rows.astype(layers[0].dtype, copy=False)]
    for at in range(0, len(layers), 2):
        total = found[-1] @ layers[at] + layers[at + 1]
        found.append(total if at == len(layers) - 2 else np.maximum(total, 0))
    return found


def logistic(log_odds: Array) -> Array:
    chance: Array = 0.5 + 0.5 * np.tanh(log_odds / 2)
    return chance


def estimate(goal: Goal, state: State) -> tuple[float]:
    assert isinstance(state, TowerState)
    win, share = logistic(activations(trained(), as_rows([features(state)]))[-1][0]).tolist()
    aces, win = len(state.aces), max(win, _sure_win(state))
    return (win if goal == "win" else aces + (ALL_ACES - aces) * max(win, share),)


def _sure_win(state: TowerState) -> float:
    """The chance to go on to take the last Ace with a Jack, which the network underrates."""
    kind = state.agenda[0].kind
    if kind not in ("explore", "ready", "peek") or len(state.aces) != ALL_ACES - 1:
        return 0
    in_reach = {card.rank for room in state.reach if (card := state.face_up.get(str(room)))}
    if ACE not in in_reach or all(item.rank != JACK for item in state.items):
        return 0
    unseen = state.deck.unseen
    return 1 - sum(card.rank == _SIXPENZE for card in unseen) / len(unseen) if kind == "peek" else 1


_KINDS: Final = tuple(ACTORS)
_FOES: Final = (2, 3, 6, 8, 9, QUEEN, KING, ACE)
_LIFE_STEPS: Final = (0, 1, 2, 4, 6, 9, 13, 19, 28, 45, 120)
_MARGIN_STEPS: Final = (-40, -12, -4, 0, 4, 12, 30)
_FORCE_STEPS: Final = (0, 1, 4, 5, 6, 7, 8, 9, 10, 20)
_ATTACK_STEPS: Final = (1, 2, 3, 4, 5, 6, 8, 14)


def features(state: TowerState) -> bytes:
    """Hearts count as already used, since there is hardly ever a reason to wait."""
    bag, first = sorted_out(state.items), state.agenda[0]
    is_armed = not (state.enemies and state.is_disarmed)
    spare = state.life - state.damage - state.incoming + is_armed * worth(bag.hearts)
    attack = state.attack
    charge = state.roll + attack if state.roll else first.number * (first.kind == "burst")
    is_inside = state.agenda[-1] not in OUTSIDE
    return b"".join(
        [
            _bag(state.items),
            _ramp(spare + 1, _LIFE_STEPS),
            _ramp(attack, _ATTACK_STEPS),
            _ramp(charge, _FORCE_STEPS),
            _tasks(state.agenda, state.here),
            _tower(state.rooms, state.here) if is_inside else _NO_TOWER,
            _landing(state.rooms, state.here) if state.agenda[-1] == DROP else _NO_LANDING,
            _unseen(state.deck) if is_inside or state.agenda[-1] == REST else _NO_DECK,
            _fight(state, spare, is_armed) if state.enemies or state.incoming else _NO_FIGHT,
            bytes([min(state.club_turns, 10), state.club_turns > 0, len(state.fled)]),
        ]
    )


@lru_cache(maxsize=2048)
def _ramp(value: int, steps: tuple[int, ...]) -> bytes:
    """How far the value has climbed within each stretch between two steps."""
    return bytes(max(0, min(value, high) - low) for low, high in pairwise(steps))


@lru_cache(maxsize=4096)
def _bag(items: Cards) -> bytes:
    bag = sorted_out(items)
    money = worth(bag.diamonds)
    return b"".join(
        [
            _ramp(len(bag.aces), (0, 1, 2, 3)),
            _ramp(len(bag.jacks), (0, 1, 2, 4)),
            _ramp(len(bag.queens), (0, 1, 2, 4)),
            _ramp(worth(bag.spades), (0, 7, 20, 54)),
            _ramp(money, (0, 4, 7, PRICE - 1, PRICE, 54)),
            _ramp(len(bag.clubs), (0, 1, 9)),
            bytes([len(bag.kings), len(bag.spades), len(bag.diamonds), worth(bag.clubs)]),
            bytes([min(len(bag.jacks), 4 - len(bag.aces)), len(bag.jacks) + len(bag.aces) >= 4]),
        ]
    )


@lru_cache(maxsize=8192)
def _tasks(agenda: Agenda, here: Room | None) -> bytes:
    first = agenda[0]
    peeked = ROOMS[first.number] if first.kind == "peek" else None
    return bytes(
        [
            *(first.kind == kind for kind in _KINDS),
            agenda.count(LOOT),
            agenda[-1] in OUTSIDE,
            sum(task.kind in ("act", "blow", "assault") for task in agenda),
            any(task.kind == "strike" for task in agenda),
            peeked is not None and here is not None and peeked.row > here.row,
            peeked in EXITS,
        ]
    )


@lru_cache(maxsize=1024)
def _tower(rooms: Rooms, here: Room | None) -> bytes:
    """The floor, then a count of each rank within reach: beside you, and below you."""
    row = 0 if here is None else here.row
    counts, exits = bytearray(2 * (len(RANKS) + 1)), bytearray(3)
    for room in reach(rooms, here):
        rank = rooms[room].rank
        if room in EXITS:
            exits[0 if not rank else 1 if rank == ACE else 2] = 1
        else:
            counts[2 * rank + (room.row > row)] += 1
    return _place(here) + counts + exits


@cache
def _place(here: Room | None) -> bytes:
    row, column = (0, 0) if here is None else (here.row, here.column)
    from_wall = min(column, len(ROWS[row]) - 1 - column)
    return bytes([here is None, *(row == n for n in range(len(ROWS))), from_wall, from_wall == 2])


def _landing(rooms: Rooms, here: Room | None) -> bytes:
    """What lies under a trap."""
    assert here is not None
    ranks = [rooms[room].rank for room in below(here) if room not in EXITS]
    kinds = [(0,), (ACE, KING), (9,), (5, 10), (JACK,), (4, 7), (8, QUEEN)]
    return bytes([1, *(sum(rank in kind for rank in ranks) for kind in kinds)])


def _unseen(deck: DrawPile) -> bytes:
    """In half per cents: the kinds in a face-down room, and an Ace or a Jack as the next draw."""
    shares = _shares(deck.unseen)
    mixed = max(1, deck.share + len(deck.known))
    known = [card.rank for card in deck.known]
    draws = [
        (200 * known.count(rank) + deck.share * shares[at]) // mixed
        for at, rank in enumerate((ACE, JACK))
    ]
    return shares + bytes([*draws, deck.size])


@lru_cache(maxsize=256)
def _shares(cards: tuple[Card, ...]) -> bytes:
    ranks = Counter([card.rank for card in cards])
    kinds = ranks[ACE], ranks[JACK], ranks[KING], ranks[4], ranks[7], ranks[6], ranks[5] + ranks[10]
    return bytes([200 * count // max(1, len(cards)) for count in kinds])


def _fight(state: TowerState, spare: int, is_armed: bool) -> bytes:
    bag, enemies = sorted_out(state.items), state.enemies
    thrown, cut = is_armed * worth(bag.spades), is_armed * worth(bag.diamonds)
    threats = {enemy.card: threat(state.rules, enemy) for enemy in enemies}
    is_due = state.agenda[-1].kind == "turn" and not state.attacks_left
    due = is_due * sum(threats.values()) + sum(
        threats[task.card] / (FIGHTERS[task.card].attacks if task.kind == "blow" else 1)
        for task in state.agenda
        if task.kind in ("act", "blow", "assault")
    )
    ahead, with_spades = due + damage_ahead(state), damage_ahead(state, thrown)
    target = next((it for it in enemies if it.card == state.agenda[0].card), None)
    lives = [enemy.life + enemy.shield for enemy in enemies] or [0]
    aimed_at = target.life + target.shield if target else min(lives)
    ranks = [enemy.card.rank for enemy in enemies if not enemy.is_grunt]
    suits = [enemy.card.suit for enemy in enemies if enemy.card.rank in (KING, ACE)]
    counts = [
        *map(ranks.count, _FOES),
        *map(suits.count, SUITS),
        len(enemies),
        len(enemies) - len(ranks),
        state.attacks_left,
        not is_armed,
        spare < 0,
        spare + cut < 0,
        bool(enemies) and sum(lives) <= thrown,
        aimed_at > min(lives),
        max([enemy.turns for enemy in enemies], default=0),
        max(0, min(6, 7 + state.attack - state.parry - aimed_at)),
    ]
    return b"".join(
        [
            bytes(counts),
            _ramp(sum(lives), (0, 4, 10, 30, 120)),
            _ramp(round(sum(threats.values())), (0, 4, 10, 60)),
            _ramp(round(ahead), (0, 5, 15, 120)),
            _ramp(state.incoming, (0, 5, 30)),
            _ramp(round(spare - due), _MARGIN_STEPS),
            _ramp(round(spare - ahead), _MARGIN_STEPS),
            _ramp(round(spare + cut - due - with_spades), _MARGIN_STEPS),
        ]
    )


_NO_TOWER: Final = bytes(41)
_NO_LANDING: Final = bytes(8)
_NO_DECK: Final = bytes(10)
_NO_FIGHT: Final = bytes(52)
