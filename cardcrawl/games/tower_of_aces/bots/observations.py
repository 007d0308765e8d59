"""Tower of Aces as numbers. The order of actions and of observations must never change."""

from collections.abc import Sequence
from typing import Final, get_args

from cardcrawl.core.encoding import Encoding, Flags, Observation, squashed
from cardcrawl.core.state import View
from cardcrawl.kit.french import DECK, QUEEN, RANKS, SUITS

from ..rules import moves
from ..rules.agenda import Kind
from ..rules.cards import ALL_ACES, Enemy, highest_first, sorted_out
from ..rules.floors import EMPTY, FACE_DOWN, ROOMS
from ..rules.moves.items import purchases
from ..rules.state import state_of

_FACES: Final = len(moves.ROLLS)
_CARDS: Final = Flags(DECK)
_ROOMS: Final = Flags(ROOMS)
_RANKS: Final = Flags(RANKS)
_SUITS: Final = Flags(SUITS)
_TASKS: Final = Flags(kind for group in get_args(Kind) for kind in get_args(group))
_PLACES: Final = {card: place for place, card in enumerate(DECK)}
_QUEENS: Final = [card for card in DECK if card.rank == QUEEN]
_NOBODY: Final = (0,) * 7


def encoding() -> Encoding:
    bag = sorted_out(highest_first(DECK))
    usable = sorted(bag.hearts + bag.diamonds + bag.clubs + bag.queens)
    return Encoding(
        actions=(
            *(moves.END, moves.TAKE, moves.CONTINUE, moves.CAMP),
            *(moves.CHARGE + moves.PEEK + moves.ENTER + moves.JACK + moves.FALL),
            *moves.ATTACK.values(),
            *[moves.USE[card] for card in usable],
            *[moves.throw(spade, it) for spade in sorted(bag.spades) for it in DECK if it != spade],
            *purchases(bag.diamonds),
        ),
        outcomes=(*moves.DRAW.values(), *moves.REVEAL.values(), *[it for it, _ in moves.ROLLS]),
        scores=(0, ALL_ACES),
        observe=observe,
    )


def observe(view: View) -> Observation:
    state = state_of(view)
    deck, rooms = state.deck, state.rooms
    strike = next((task.number for task in state.agenda if task.kind == "strike"), 0)
    fled = {enemy.card: enemy for enemy in state.fled}
    bottom = [0.0] * len(DECK)
    for depth, card in enumerate(deck.bottom):
        bottom[_PLACES[card]] = 1 / (1 + depth)
    return {
        "spare": [squashed(max(0, state.spare), 20)],
        "start_roll": [state.start_roll / _FACES],
        "attack": [squashed(state.attack, 5)],
        "charge": [squashed(state.charge or strike, 10)],
        "incoming": [squashed(state.incoming, 10)],
        "attacks_made": [squashed(state.attacks_made, 1)],
        "club_turns": [squashed(state.club_turns, 5)],
        "phase": _TASKS.of([state.agenda[0].kind]),
        "to_come": _TASKS.of([task.kind for task in state.agenda[1:]]),
        "items": _CARDS.of(state.items),
        "here": _ROOMS.of([state.here]),
        "face_down": [card == FACE_DOWN for card in rooms],
        "empty": [card == EMPTY for card in rooms],
        "room_ranks": _RANKS.each([card.rank for card in rooms], len(ROOMS)),
        "room_suits": _SUITS.each([card.suit for card in rooms], len(ROOMS)),
        "enemies": _enemies(state.enemies),
        "fled": [x for it in _QUEENS for x in (_enemy(fled[it], 0) if it in fled else _NOBODY)],
        "unseen": _CARDS.of(deck.unseen),
        "unseen_in_deck": [deck.share / len(DECK)],
        "known_in_deck": _CARDS.of(deck.known),
        "bottom": bottom,
        "discards": _CARDS.of(state.discards),
        "aside": _CARDS.of(state.aside),
    }


def _enemies(enemies: Sequence[Enemy]) -> list[float]:
    """A row for each card, as there is an attack for each, and a fight has no limit of size."""
    width = len(_NOBODY)
    rows = [0.0] * (width * len(DECK))
    for order, enemy in enumerate(enemies):
        first = width * _PLACES[enemy.card]
        rows[first : first + width] = _enemy(enemy, order)
    return rows


def _enemy(enemy: Enemy, order: int) -> tuple[float, ...]:
    return (
        1 / (1 + order),
        enemy.is_grunt,
        squashed(enemy.life, 20),
        squashed(enemy.base, 10),
        squashed(enemy.shield, 10),
        squashed(enemy.club_turns, 5),
        squashed(enemy.turns, 5),
    )
