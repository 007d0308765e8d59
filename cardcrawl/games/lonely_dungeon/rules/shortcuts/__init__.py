"""What exact search may treat as equal, which moves it may skip, and what it need not search."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from fractions import Fraction
from math import comb
from typing import Final

from cardcrawl.core.moves import Move
from cardcrawl.core.state import Goal
from cardcrawl.core.work import Work
from cardcrawl.kit import Card
from cardcrawl.kit.spanish import CARDS, CLUBS, JOKER, SWORDS

from ..cards import DECK, POTIONS
from ..moves import basket
from ..phases import Fight, Gaze, Refill, Turn
from ..situation import Situation
from . import endgame
from .buying_power import essential, rank_set, uncovered

# A sum of these is a set of cards in which a sword and a club of one rank are the same. The
# potions take the low bits, as in a `rank_set`, and above them two bits count each other kind.
_KIND: Final[dict[Card | None, int]] = {None: 0} | {
    card: 1024 << 2 * DECK.index(CARDS[card.rank, CLUBS] if card.suit == SWORDS else card)
    for card in DECK
}
_KIND.update({potion: rank_set([potion]) for potion in POTIONS})


def key(state: Situation) -> Hashable:
    """Ignores a card's place on the table, swords against clubs, and coins beyond any use."""
    kind, deck, phase = _KIND.__getitem__, state.deck, state.phase
    waiting: Hashable = phase
    if isinstance(phase, Fight):
        waiting = kind(phase.monster)
    elif isinstance(phase, Gaze):
        waiting = sum(map(kind, phase.cards)), phase.to_reveal, phase.on_top
    table, unseen = sum(map(kind, state.slots)), sum(map(kind, deck.middle))
    known = tuple(map(kind, deck.top + deck.bottom))
    potions = (table + unseen + sum(known) + sum(map(kind, state.vision))) % 1024
    hand = essential(rank_set(state.hand), potions)
    return state.life, table, hand, known, len(deck.top), unseen, waiting


def sensible_moves(state: Situation) -> Sequence[Move]:
    """No discard, and no payment when another for the same potions leaves better coins.

    Discarding a coin never beats taking it, since the hand is scored in the end.
    """
    moves = [move for move in state.moves() if move.verb != "discard"]
    hand = rank_set(state.hand)
    offers: defaultdict[tuple[Card, ...], dict[int, Move]] = defaultdict(dict)
    for move in moves:
        if move.verb == "buy":
            potions, coins = basket(move)
            offers[potions][hand ^ rank_set(coins)] = move
    thrifty = {ways[left] for ways in offers.values() for left in uncovered(ways)}
    return [move for move in moves if move.verb != "buy" or move in thrifty]


def solved(state: Situation, goal: Goal, work: Work) -> tuple[Fraction] | None:
    """Hands endgames to their own solver, and gives up at once on a long unseen deck."""
    if isinstance(state.phase, (Refill, Gaze)):
        work.foresee(_fewest_steps(state))
    if isinstance(state.phase, (Turn, Refill)):
        cards = {*state.table, *state.deck}
        if len(cards) <= endgame.MAX_CARDS and JOKER not in cards:
            return (endgame.value(state, goal, work),)
    return None


def _fewest_steps(state: Situation) -> int:
    """A low guess: each subset of the unseen cards, with three on the table from those drawn."""
    unseen = max(0, len({_KIND[card] for card in state.deck.middle}) - state.slots.count(None))
    return comb(unseen // 2 + 3, 3) << unseen
