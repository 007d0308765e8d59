"""Exact odds of challenges, spawns and the search for the Key and the Ace."""

from fractions import Fraction
from math import comb

from icepool import Die

from cardcrawl.core.errors import CardcrawlError, whole_number

from .board import Crypt
from .moves.challenges import chance, chance_now
from .rooms import ACE


class Odds:
    """The odds at one state. A distribution is an icepool `Die`.

    >>> import cardcrawl as cc
    >>> cc.TesselateCrypt().start().odds.challenge(18, pitched=1)
    Fraction(17, 40)
    """

    def __init__(self, board: Crypt) -> None:
        if not board.odds_are_known:
            raise CardcrawlError(
                "These odds cannot follow a subclass of the state. Override a rule method of "
                "TesselateCrypt instead, or use solve."
            )
        self._board = board

    def challenge(self, target: int | None = None, *, cited: int = 0, pitched: int = 0) -> Fraction:
        """The chance to reach `target`, which by default is that of the party's room.

        Without a `target`, a challenge that is under way counts its cards and dice so far.
        """
        board, pitched = self._board, whole_number("pitched", pitched, 0, 100)
        cited = whole_number("cited", cited, 0, 1000)
        if target is not None:
            target = whole_number("target", target, 0, 10_000)
        elif board.attempt:
            return chance_now(board, cited, pitched)
        elif room := board.room(board.here):
            target = board.target(room)
        else:
            raise CardcrawlError("The party's room is not yet dealt, so give a target.")
        return chance(board.dice(pitched), target - board.bonus(cited))

    def spawn(self) -> Die[int]:
        """How many tokens a spawn would turn up, from the Horde deck as it lies."""
        horde, wanted, certain = self._board.players[-1], self._board.spawn_size(), 0
        for pile in *zip(horde.top), horde.library, *zip(horde.bottom), horde.graveyard:
            tokens = sum("token" in card.traits for card in pile)
            if (spare := len(pile) - tokens - wanted) >= 0:
                # The orders in which k tokens lie before the last of the others that is wanted.
                ks = range(tokens + 1)
                ways = (comb(k + wanted - 1, k) * comb(tokens - k + spare, spare) for k in ks)
                return Die(dict(enumerate(ways, certain)))
            certain, wanted = certain + tokens, -spare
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
