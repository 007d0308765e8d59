"""Challenges: citing, pitching, the roll and the loot."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Final

from cardcrawl.core.moves import Move
from cardcrawl.core.wording import counted
from cardcrawl.games.tesselate_crypt.crypt import Attempt, Crypt
from cardcrawl.games.tesselate_crypt.rooms import STATS, can_cite
from cardcrawl.kit import without
from cardcrawl.magic.board.choices import sacrifice
from cardcrawl.magic.board.steps import DONE, Question, move
from cardcrawl.magic.board.zones import Permanent, plus
from cardcrawl.magic.rules.casting import FROM_COMMAND

SIDES: Final = 10
CITE_ALL: Final = Move("cite", "all")
_ROLLS: Final = tuple(Move("roll", face) for face in range(1, SIDES + 1))


def attempt_of(board: Crypt) -> Attempt:
    assert board.attempt is not None
    return board.attempt


def offerings(board: Crypt, attempt: Attempt) -> list[Move]:
    """Each card that the challenger could still cite or pitch. No card is used twice."""
    player, stat = board.players[attempt.seat], STATS[attempt.stat]
    cites, pitches = [], []
    for cards, shown, suffix in (
        (player.hand, attempt.shown_hand, ()),
        (player.command, attempt.shown_loot, (FROM_COMMAND,)),
    ):
        for card in dict.fromkeys(cards):
            if cards.count(card) > shown.count(card):
                if can_cite(card, stat, in_play=False):
                    cites.append(move("cite", card, *suffix))
                if not suffix or board.can_pitch_from_command(card):
                    pitches.append(move("pitch", card, *suffix))
    unused = (it for it in board.controlled(attempt.seat) if it.id not in attempt.tapped)
    for it in board.distinct(attempt.seat, unused):
        if not it.tapped and can_cite(it.card, stat, in_play=True):
            cites.append(move("cite", it))
        pitches.append(move("pitch", it))
    return cites + pitches


def citable(board: Crypt, attempt: Attempt) -> int:
    """How many more cards could be cited."""
    player, stat = board.players[attempt.seat], STATS[attempt.stat]
    held = sum(can_cite(card, stat, in_play=False) for card in player.hand + player.command)
    untapped = (it.card for it in board.controlled(attempt.seat) if not it.tapped)
    in_play = sum(can_cite(card, stat, in_play=True) for card in untapped)
    return held - len(attempt.shown_hand) - len(attempt.shown_loot) + in_play


@dataclass(frozen=True)
class Offer(Question[Crypt]):
    """Cite a card for +1, pitch one for another die, or be done and roll."""

    def options(self, board: Crypt) -> Sequence[Move]:
        offers = offerings(board, attempt_of(board))
        is_tedious = citable(board, attempt_of(board)) > 1
        return [*offers, CITE_ALL, DONE] if is_tedious else [*offers, DONE]

    def insists(self, board: Crypt) -> bool:
        """Offering the last card must not roll the dice before the new odds are seen."""
        attempt = attempt_of(board)
        return bool(attempt.bonus) or attempt.dice > 2

    def take(self, board: Crypt, move: Move) -> None:
        attempt = attempt_of(board)
        if move == DONE:
            board.push(Roll(self.seat, attempt.dice))
            return
        if move == CITE_ALL:
            while (offers := offerings(board, attempt)) and offers[0].verb == "cite":
                attempt = _cited(board, attempt, *offers[0].args)
            board.news = ()
            cited = attempt.bonus - attempt_of(board).bonus
            board.says(self.seat, "cite", counted(cited, "card"))
            board.attempt = attempt
        else:
            board.attempt = (_cited if move.verb == "cite" else _pitched)(
                board, attempt, *move.args
            )
        board.push(self)


def _cited(board: Crypt, attempt: Attempt, it: Any, from_loot: str = "") -> Attempt:
    if isinstance(it, Permanent):
        board.says(attempt.seat, "cite", it.card.name)
        board.update(it.id, tapped=True)
        return attempt._replace(tapped=tuple(sorted((*attempt.tapped, it.id))))
    board.says(attempt.seat, "cite", it.name)
    if from_loot:
        return attempt._replace(shown_loot=plus(attempt.shown_loot, [it]))
    return attempt._replace(shown_hand=plus(attempt.shown_hand, [it]))


def _pitched(board: Crypt, attempt: Attempt, it: Any, from_loot: str = "") -> Attempt:
    if isinstance(it, Permanent):
        sacrifice(board, it)
    elif from_loot:
        board.says(attempt.seat, "exile", it.name)
        board.take(attempt.seat, "command", it)
        board.put(attempt.seat, "exile", it)
    else:
        board.discard(attempt.seat, it)
    return attempt._replace(dice=attempt.dice + 1)


@dataclass(frozen=True)
class Roll(Question[Crypt]):
    left: int

    @property
    def source(self) -> str:
        return "d10"

    def options(self, board: Crypt) -> Sequence[Move]:
        return _ROLLS

    def take(self, board: Crypt, move: Move) -> None:
        attempt = attempt_of(board)
        board.attempt = attempt = attempt._replace(rolled=attempt.rolled + move.args[0])
        if self.left > 1:
            board.tell(f"A die shows {move.args[0]}.")
            board.push(Roll(self.seat, self.left - 1))
            return
        board.attempt, total = None, attempt.rolled + attempt.bonus
        sum_shown = f"{attempt.rolled} + {attempt.bonus} = {total}" if attempt.bonus else total
        verdict = "the room is beaten" if total >= attempt.target else "not enough"
        board.says(self.seat, "roll", f"{sum_shown} against {attempt.target}: {verdict}")
        if total >= attempt.target:
            board.beaten = tuple(sorted((*board.beaten, board.here)))
            if board.here != board.entrance:
                board.push(Claim(self.seat))


@dataclass(frozen=True)
class Claim(Question[Crypt]):
    """The loot under a room is dealt only now, as it is turned up."""

    @property
    def source(self) -> str:
        return "loot"

    def options(self, board: Crypt) -> Sequence[Move]:
        return [move("loot", card) for card in board.hoard]

    def take(self, board: Crypt, move: Move) -> None:
        card = move.args[0]
        board.hoard = without(board.hoard, card)
        board.put(self.seat, "command", card)
        board.says(self.seat, "find", f"the Key, {card}" if board.is_key(card) else card.name)
