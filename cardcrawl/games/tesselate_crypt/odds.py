"""Exact odds of challenges, spawns and the search for the Key and the Ace."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb

from icepool import Die

from cardcrawl.core.errors import CardcrawlError, whole_number
from cardcrawl.games.tesselate_crypt.crypt import Crypt
from cardcrawl.games.tesselate_crypt.dice import chance
from cardcrawl.games.tesselate_crypt.rooms import ACE, target_of
from cardcrawl.magic.cards.card import Card


class Odds:
    """The odds at one state. A distribution is an icepool `Die`.

    >>> import cardcrawl as cc
    >>> cc.TesselateCrypt().start().odds.challenge(18, pitched=1)
    Fraction(17, 40)
    """

    def __init__(self, board: Crypt) -> None:
        self._board = board

    def challenge(self, target: int | None = None, *, cited: int = 0, pitched: int = 0) -> Fraction:
        """The chance to reach `target`, which by default is that of the party's room.

        Without a `target`, a challenge that is under way counts its cards and dice so far.
        """
        dice = 2 + whole_number("pitched", pitched, 0, 100)
        bonus = whole_number("cited", cited, 0, 1000)
        if target is not None:
            return chance(dice, whole_number("target", target, 0, 10_000) - bonus)
        board = self._board
        if attempt := board.attempt:
            left = getattr(board.question, "left", attempt.dice)
            return chance(left + dice - 2, attempt.target - attempt.bonus - attempt.rolled - bonus)
        if (room := board.room(board.here)) is None:
            raise CardcrawlError("The party's room is not yet dealt, so give a target.")
        return chance(dice, target_of(room, board.floor) - bonus)

    def spawn(self) -> Die[int]:
        """How many tokens the Horde deck will turn up before its next other card."""
        horde = self._board.players[-1]
        piles = [*zip(horde.top), horde.library, *zip(horde.bottom), horde.graveyard]
        certain = 0
        for pile in piles:
            tokens = _tokens(pile)
            if others := len(pile) - tokens:
                # The orders in which k tokens come first, and then one of the others.
                ways = {certain + k: comb(len(pile) - k - 1, others - 1) for k in range(tokens + 1)}
                return Die(ways)
            certain += tokens
        return Die([certain])

    def key(self) -> Die[int]:
        """How many more rooms must be beaten to find the Key, in any order."""
        return Die([0] if self._board.has_key else range(1, len(self._board.hoard) + 1))

    def ace(self) -> Die[int]:
        """How many more rooms must be turned up to find the Ace, in any order."""
        return Die([0] if ACE in self._board.rooms else range(1, self._face_down + 1))

    def search(self) -> Die[int]:
        """How many more rooms must be turned up to find both, if every open room is beaten."""
        open_loot = len(self._board.hoard) - self._face_down
        key = [max(0, rooms - open_loot) for rooms in self.key().outcomes()]
        return Die([max(one, other) for one in key for other in self.ace().outcomes()])

    def __repr__(self) -> str:
        return "<Odds: challenge(), spawn(), key(), ace(), search()>"

    @property
    def _face_down(self) -> int:
        board = self._board
        return board.rooms.count(None) - (board.room(board.entrance) is None)


def _tokens(cards: Sequence[Card]) -> int:
    return sum("token" in card.traits for card in cards)
