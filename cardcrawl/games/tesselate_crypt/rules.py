"""Tesselate Crypt's options, and its link to the game protocol."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from random import Random
from typing import Any, Final

from cardcrawl.art.scene import Illustrated, Scene, Stage
from cardcrawl.core.errors import names_unknown_keywords
from cardcrawl.core.moves import Move
from cardcrawl.core.options import Range
from cardcrawl.core.rules import Bot, Estimator
from cardcrawl.core.state import Goal, View
from cardcrawl.core.values import Value
from cardcrawl.games.tesselate_crypt import lists, positions, snapshots
from cardcrawl.games.tesselate_crypt.bots import BOTS, outlook
from cardcrawl.games.tesselate_crypt.crypt import Commander, Crypt
from cardcrawl.games.tesselate_crypt.narration import CryptNarrator
from cardcrawl.games.tesselate_crypt.referee.reminders import RemindingCrypt
from cardcrawl.games.tesselate_crypt.rounds import opening
from cardcrawl.games.tesselate_crypt.state import CryptState, board_of, state_of
from cardcrawl.games.tesselate_crypt.table.portraits import KEY
from cardcrawl.games.tesselate_crypt.table.poster import POSTER
from cardcrawl.kit import Narrator, number, switch
from cardcrawl.magic.board.zones import Player
from cardcrawl.magic.cards.card import Card
from cardcrawl.magic.cards.deck import Deck, deck_to_data

MAX_PLAYERS: Final = 4

_PLAYERS: Final = Range("Players", 1, MAX_PLAYERS, {})
_DECKS: Final = lists.DeckPerSeat("Deck", (*lists.STARTERS,))
_HORDE: Final = lists.DeckChoice("Horde", (*lists.HORDES,))
_LOOT: Final = lists.DeckChoice("Loot", (*lists.LOOT,))


@dataclass(frozen=True, kw_only=True)
class TesselateCrypt(Illustrated):
    """A dungeon crawl for one to four Magic decks: find the Key, and bring it to the Ace.

    `decks` has a starter deck's name or a `magic.Deck` for each player, and `players`
    defaults to their number. `horde` and `loot` are names or decks too. With `reminders`, the
    game stops wherever a card's manual text may matter.

    >>> rules = TesselateCrypt(decks=["Cinder Company", "Rootdeep Wilds"])
    >>> rules.players, len(rules.horde), rules.start().life
    (2, 100, (20, 20))
    """

    players: int = field(default=None, metadata={"option": _PLAYERS})  # type: ignore[assignment]
    decks: Sequence[Any] = field(default=(), metadata={"option": _DECKS})
    horde: Any = field(default="Restless Dead", metadata={"option": _HORDE})
    loot: Any = field(default="Crypt Hoard", metadata={"option": _LOOT})
    life: int = number(20, "Life", 1, 999)
    reminders: bool = switch(True, "Stop for manual text")

    name = "tesselate-crypt"
    title = "Tesselate Crypt"
    blurb = "Take a Magic deck down against the Horde."
    credit = "A fan-made dungeon for Magic: The Gathering"
    emblem = KEY
    poster = POSTER
    version = 2

    def __post_init__(self) -> None:
        if self.players is None:
            count = len(self.decks) if isinstance(self.decks, list | tuple) else 0
            object.__setattr__(self, "players", count or 1)
        super().__post_init__()
        for deck in self.decks:
            lists.check_deck(deck, self.loot)
        lists.check_horde(self.horde)
        lists.check_loot(self.loot)

    @property
    def options(self) -> dict[str, Any]:
        """Every card is written out with its script, so a save needs no card file."""
        decks = {"horde": deck_to_data(self.horde), "loot": deck_to_data(self.loot)}
        return {**super().options, "decks": [*map(deck_to_data, self.decks)], **decks}

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """Each different card of the decks, the Horde and the loot."""
        decks: list[Deck] = [*self.decks, self.horde, self.loot]
        return tuple(dict.fromkeys(card for deck in decks for card, _ in deck.counts))

    @classmethod
    def migrated(cls, options: dict[str, Any], version: int) -> dict[str, Any]:
        """Version 1 never stopped for manual text."""
        return {**options, "reminders": False} if version == 1 else options

    @cached_property
    def need_referee(self) -> str:
        return lists.ignored([*self.decks, self.horde, self.loot])

    @property
    def _kind_of_board(self) -> type[Crypt]:
        return RemindingCrypt if self.reminders and self.need_referee else Crypt

    def start(self) -> CryptState:
        board = self._board([self.life] * self.players)
        positions.commanders_seated(board)
        board.pending = opening(self.players)
        board.advance()
        return CryptState(self, board)

    def _board(self, lives: Sequence[int]) -> Crypt:
        party = [Player(life, deck.cards) for life, deck in zip(lives, self.decks, strict=True)]
        horde = Player(0, self.horde.cards)
        leaders = tuple(
            Commander(seat, deck[name])
            for seat, deck in enumerate(self.decks)
            for name in deck.commanders
        )
        loot = self.loot.cards
        return self._kind_of_board(
            [*party, horde], {}, all_loot=loot, hoard=loot, commanders=leaders
        )

    @names_unknown_keywords
    def position(
        self,
        *,
        life: int | Sequence[int] | None = None,
        hand: positions.Names = (),
        battlefield: positions.Names = (),
        graveyard: positions.Names = (),
        top: positions.Names = (),
        library: positions.Names | None = None,
        loot: positions.Names = (),
        horde: Sequence[str] = (),
        horde_top: Sequence[str] = (),
        rooms: Mapping[str, str] | None = None,
        here: str = "gate",
        beaten: Sequence[str] = (),
        floor: int = 1,
        clock: int = 0,
    ) -> CryptState:
        """A puzzle, at the start of a first main phase.

        Each zone is a list of names such as `"3 Lamplit Cloister"`, or a list of such lists
        with one for each player. Cards that are not named stay in their library, or go to
        the graveyard if `library` is given. `top` and `horde_top` are in drawing order.

        >>> state = TesselateCrypt().position(hand=["Lamplit Cloister"], rooms={"gate": "QH"})
        >>> state.moves()
        ('play Lamplit Cloister', 'challenge KNO', 'done')
        """
        zones = {"hand": hand, "battlefield": battlefield, "graveyard": graveyard}
        places = {**zones, "top": top, "library": library, "loot": loot}
        board = self._board(positions.lives(self, self.life if life is None else life))
        positions.laid_out(board, {"gate": "JC"} if rooms is None else rooms, here, beaten)
        positions.filled(self, board, places)
        positions.commanders_seated(board)
        positions.horde_placed(self, board, horde, horde_top)
        positions.begun(board, floor, clock)
        return CryptState(self, board)

    def restore(self, snapshot: Mapping[str, Any]) -> CryptState:
        return CryptState(self, snapshots.restore(self, self._kind_of_board, snapshot))

    def seat_name(self, seat: int) -> str:
        return f"Player {seat + 1}"

    @property
    def bots(self) -> Mapping[str, Bot]:
        return BOTS

    @property
    def narrator(self) -> Narrator:
        return CryptNarrator()

    def scene(self, view: View, stage: Stage) -> Scene:
        from cardcrawl.games.tesselate_crypt.table.scene import scene

        return scene(board_of(view), view.seat, self.life, stage)

    def estimator(self, goal: Goal) -> Estimator:
        return partial(outlook.estimate, goal)

    def played_out(
        self, view: View, firsts: Sequence[Move | None], goal: Goal, rng: Random, effort: float
    ) -> list[Value]:
        """Short playouts that end in a learned guess, so they have no honest interval."""
        return [Value(value) for value in outlook.hints(state_of(view), firsts, goal, effort)]
