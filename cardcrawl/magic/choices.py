"""Steps that move cards one at a time: drawing, discarding, scrying, searching, sacrificing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final

from cardcrawl.core.moves import Move
from cardcrawl.magic.abilities import Effect, Filter, Zone
from cardcrawl.magic.board import Board
from cardcrawl.magic.cards import Card
from cardcrawl.magic.matching import card_matches
from cardcrawl.magic.steps import DONE, Question, move
from cardcrawl.magic.zones import NOTHING, Permanent, minus

_PULLING: Final = {"hand": "draw", "graveyard": "mill"}


@dataclass(frozen=True)
class Pull(Question[Board]):
    """Take cards off the top of a library: to draw them, mill them or look at them."""

    count: int = 1
    to: Zone = "hand"

    @property
    def source(self) -> str:
        return f"library {self.seat}"

    def options(self, board: Board) -> Sequence[Move]:
        player, verb = board.players[self.seat], _PULLING.get(self.to, "reveal")
        if self.count <= 0 or not player.alive:
            return ()
        return [move(verb, card) for card in player.top[:1] or player.library or player.bottom[:1]]

    def take(self, board: Board, move: Move) -> None:
        (card,), player = move.args, board.players[self.seat]
        part = "top" if player.top else "library" if player.library else "bottom"
        board.change(self.seat, **{part: minus(getattr(player, part), card)})
        board.put(self.seat, self.to, card)
        board.says(self.seat, move.verb, card.name)
        if self.to == "hand":
            board.fire("draw", self.seat)
        if self.count > 1:
            board.push(Pull(self.seat, self.count - 1, self.to))

    def run(self, board: Board) -> None:
        if self.count <= 0 or not board.players[self.seat].alive:
            return
        board.restock(self.seat)
        if board.players[self.seat].library:
            board.push(self)
        elif self.to == "hand" and not board.is_automaton(self.seat):
            board.change(self.seat, drew_nothing=True)


@dataclass(frozen=True)
class Discard(Question[Board]):
    count: int = 1

    def options(self, board: Board) -> Sequence[Move]:
        hand = board.players[self.seat].hand if self.count > 0 else ()
        return [move("discard", card) for card in (hand[:1] if self.count >= len(hand) else hand)]

    def take(self, board: Board, move: Move) -> None:
        board.take(self.seat, "hand", move.args[0])
        board.put(self.seat, "graveyard", move.args[0])
        board.says(self.seat, "discard", move.args[0].name)
        board.push(Discard(self.seat, self.count - 1))


@dataclass(frozen=True)
class Scry(Question[Board]):
    """Put each card that was seen on the top or the bottom. The last on top is drawn first."""

    def options(self, board: Board) -> Sequence[Move]:
        seen = board.players[self.seat].seen
        return [move(place, card) for place in ("top", "bottom") for card in seen]

    def take(self, board: Board, move: Move) -> None:
        (card,), player = move.args, board.players[self.seat]
        board.take(self.seat, "seen", card)
        if move.verb == "top":
            board.change(self.seat, top=(card, *player.top))
        else:
            board.change(self.seat, bottom=(*player.bottom, card))
        board.says(self.seat, "put", f"{card} on the {move.verb}")
        board.push(self)


@dataclass(frozen=True)
class Search(Question[Board]):
    """Find up to `count` cards in the library of `owner`, which is already shuffled."""

    owner: int
    effect: Effect
    count: int

    def options(self, board: Board) -> Sequence[Move]:
        cards = board.players[self.owner].library if self.count > 0 else ()
        found = [move("find", card) for card in cards if _can_fetch(self.effect, card)]
        return [*found, DONE] if found else ()

    def take(self, board: Board, move: Move) -> None:
        if move != DONE:
            board.take(self.owner, "library", move.args[0])
            board.says(self.seat, "find", move.args[0].name)
            _deliver(board, self.owner, move.args[0], self.effect)
            board.push(replace(self, count=self.count - 1))


@dataclass(frozen=True)
class Retrieve(Question[Board]):
    """Bring a card back from the graveyard."""

    effect: Effect

    def options(self, board: Board) -> Sequence[Move]:
        cards = board.players[self.seat].graveyard
        return [move("return", card) for card in cards if _can_fetch(self.effect, card)]

    def take(self, board: Board, move: Move) -> None:
        board.take(self.seat, "graveyard", move.args[0])
        board.says(self.seat, "return", f"{move.args[0]} from the graveyard")
        _deliver(board, self.seat, move.args[0], self.effect)


def _can_fetch(effect: Effect, card: Card) -> bool:
    return card_matches(effect.cards, card) and (effect.to != "battlefield" or card.is_permanent)


def _deliver(board: Board, seat: int, card: Card, effect: Effect) -> None:
    if effect.to == "battlefield":
        board.enter(seat, [card], tapped=effect.tapped)
    else:
        board.put(seat, effect.to if effect.to in ("hand", "exile") else "graveyard", card)


@dataclass(frozen=True)
class Sacrifice(Question[Board]):
    among: Filter
    count: int = 1
    asked_by: int = NOTHING

    def victims(self, board: Board) -> list[Permanent]:
        own = board.controlled(self.seat) if self.count > 0 else []
        return [it for it in own if board.matches(self.among, it, self.seat, self.asked_by)]

    def options(self, board: Board) -> Sequence[Move]:
        return [move("sacrifice", it) for it in board.distinct(self.seat, self.victims(board))]

    def take(self, board: Board, move: Move) -> None:
        sacrifice(board, move.args[0])
        board.push(replace(self, count=self.count - 1))


def sacrifice(board: Board, it: Permanent) -> None:
    board.says(it.seat, "sacrifice", it.card.name)
    board.remove([it])
