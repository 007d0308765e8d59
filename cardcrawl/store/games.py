"""Games in the store: each is written at every move, and follows other tabs and kernels."""

import json
from collections.abc import Iterator
from typing import Any, Final, NamedTuple
from weakref import WeakSet

from cardcrawl.core import loading, saves
from cardcrawl.core.catalogue import Catalogue
from cardcrawl.core.errors import BadSave, CardcrawlError
from cardcrawl.core.game import HUMAN, Game
from cardcrawl.core.luck import Seed
from cardcrawl.store.records import StoredRecord, same_name
from cardcrawl.store.store import GAME, Store

_SAME: Final = ("setup", "seed", "steps")
_HELPS: Final = ("undo", "hint")
_KEPT: Final[WeakSet["KeptGame"]] = WeakSet()


class GameListing(NamedTuple):
    """What a record says of its game, without a replay.

    `setup` is equal for games with the same start and seats. A `puzzle` began at a position
    that a cell set up, and belongs to that cell. `asked` says that a person chose the seed.
    `undo` and `hint` are None if the game was not played here from its first move.
    """

    record: StoredRecord
    name: str
    title: str
    setup: str
    seed: Seed
    secret: bool
    moves: int
    over: bool
    puzzle: bool
    asked: bool
    result: tuple[bool, int] | None
    undo: bool | None
    hint: bool | None

    @property
    def time(self) -> int:
        """When its last move was first made, in milliseconds."""
        return _played(self.record)

    @property
    def key(self) -> str:
        """The same for every copy of this game."""
        return "".join(saves.checksum({it: self.record.body[it]}) for it in _SAME)


def _played(record: StoredRecord) -> int:
    time = record.body.get("played")
    return time if type(time) is int and 0 < time < record.time else record.time


def listings(store: Store) -> Iterator[GameListing]:
    """The games of whoever is working, the latest first."""
    for record in store.records(GAME):
        if listing := _listing(record):
            yield listing
        else:
            store.tell("A damaged record of a game was set aside.")


def listing_named(store: Store, name: str) -> GameListing:
    """The game that a record's name stood for when a page showed it. It may have moved on."""
    record = store.latest(name)
    if listing := record and same_name(record.owner, store.owner) and _listing(record):
        return listing
    raise CardcrawlError("That game is no longer among yours.")


def _listing(record: StoredRecord) -> GameListing | None:
    match record.body:
        case {
            "name": str(name),
            "title": str(title),
            "setup": str(setup),
            "seed": int() | "manual" as seed,
            "secret": bool(secret),
            "moves": int(moves),
            "over": bool(over),
            "puzzle": bool(puzzle),
            "asked": bool(asked),
            "opening": str(),
            "steps": str(),
        }:
            facts = name, title, setup, seed, secret, moves, over, puzzle, asked
            won, score, undo, hint = map(record.body.get, ("won", "score", "undo", "hint"))
            result = (won, score) if type(won) is bool and type(score) is int else None
            undo, hint = (it if type(it) is bool else None for it in (undo, hint))
            return GameListing(record, *facts, result, undo, hint)
    return None


def result_of(game: Game, seat: int | None = None) -> tuple[bool, int]:
    """Whether a seat has won, and its score. By default it is the first person's."""
    if seat is None:
        seat = game.seats.index(HUMAN) if HUMAN in game.seats else 0
    return seat in game.state.winners, game.state.scores[seat]


class KeptGame:
    """A game that is written to the store from its first change on. `kept` makes one.

    `trouble` says why it cannot be, if so. A finished game stays as it is: going back from its
    end begins another record.
    """

    def __init__(self, store: Store, game: Game) -> None:
        self.game, self.store = game, store
        self.record: StoredRecord | None = None
        self.is_puzzle = self.seed_was_asked = False
        self.setup = self.trouble = self._opening = ""
        self._kept_path: object = game._path
        self._length = len(game.history)
        self.helps: dict[str, bool | None] = dict.fromkeys(_HELPS, None if game.can_undo else False)
        try:
            # Made once: with a Crypt's cards in it, this takes longer than the rest of a click.
            opening = saves.to_document(game._as_save()._replace(steps=[], reached=None))
            self._opening = _packed(opening)
            self.setup = saves.checksum({**opening, "seed": None})
        except CardcrawlError as error:
            self.trouble = str(error)
        game._listeners.insert(0, self.keep_if_changed)
        _KEPT.add(self)

    def keep(self, is_chosen: bool = False) -> None:
        """Write the game now, which also makes it the latest.

        One that is over, or that a person has just chosen to load, is not kept twice.
        """
        with self.store.lock:
            game, old, steps = self.game, self.record, self._steps()
            self._kept_path = game._path
            if len(game.history) < self._length:
                self.helps["undo"] = True
            self._length = len(game.history)
            if not self._opening:
                return
            people = {seat for seat, sitter in enumerate(game.seats) if sitter == HUMAN}
            moves = sum(it.before.to_act in people for it in game.history)
            body = {
                "name": game.rules.name,
                "title": game.rules.title,
                "setup": self.setup,
                "seed": game.seed,
                "secret": game._has_secrets,
                "moves": max(1, moves) if game.can_undo else 0,  # the passes may all be automatic
                "over": game.state.is_over,
                "puzzle": self.is_puzzle,
                "asked": self.seed_was_asked,
                "opening": self._opening,
                "steps": steps,
                **self.helps,
            }
            if game.state.is_over:
                body["won"], body["score"] = result_of(game)
            is_reopened = old and old.body["over"] and old.body["steps"] != steps
            replacing = [old] if old and not is_reopened else []
            owner = old.owner if old else None
            if game.state.is_over or (is_chosen and game.can_undo):
                alike = self.store.records(GAME, owner)
                twins = [it for it in alike if all(it.body.get(k) == body[k] for k in _SAME)]
                for twin in twins[:1]:  # it was played once, with the help that it had then
                    body["played"] = _played(twin)
                    self.helps = {help: twin.body.get(help) for help in _HELPS}
                body, replacing = body | self.helps, replacing + twins
            try:
                self.record = self.store.put(GAME, body, replacing, owner)
                self.trouble = ""
            except BadSave as error:
                self.trouble = str(error)

    def note_a_hint(self) -> None:
        if not self.helps["hint"]:
            self.helps["hint"] = True
            self.keep()

    def catch_up(self) -> bool:
        """Take up what another kernel has played in this game. Returns whether there was any."""
        with self.store.lock:
            old, new = self.record, self.record and self.store.latest(self.record.name)
            if not new or new is old or not _listing(new):
                return False
            self.record = new
            self.helps = {it: self.helps[it] or new.body.get(it) for it in _HELPS}
            if new.body["steps"] == self._steps():
                return False
            self._kept_path = None  # what is about to change is kept already
            try:
                self.game._follow(_unpacked(new.body["steps"]))
            except (CardcrawlError, TypeError):
                self.record = None  # the two go their own ways
            finally:
                self._kept_path, self._length = self.game._path, len(self.game.history)
            return self.record is not None

    def _steps(self) -> str:
        return _packed(self.game._brief_steps())

    def keep_if_changed(self) -> None:
        if self._kept_path is not None and self._kept_path is not self.game._path:
            self.keep()


def kept(store: Store, game: Game) -> KeptGame:
    """Tables that show one game share one of these."""
    known = (it for it in tuple(_KEPT) if it.game is game and it.store is store)
    return next(known, None) or KeptGame(store, game)


def reopened(
    store: Store, listing: GameListing, games: Catalogue, seats: loading.Seats = None
) -> KeptGame:
    """The game in a record. If a table of this kernel has it open, it is that very `Game`."""
    for it in tuple(_KEPT):
        if (
            it.store is store
            and it.record
            and store.latest(it.record.name) == listing.record
            and type(it.game.rules) is games.get(listing.name)
            and (seats is None or tuple(seats) == it.game.seats)
        ):
            it.catch_up()
            return it
    opened = KeptGame(store, replayed(listing, games, seats))
    opened.record, opened.helps = listing.record, {"undo": listing.undo, "hint": listing.hint}
    opened.is_puzzle, opened.seed_was_asked = listing.puzzle, listing.asked
    return opened


def replayed(listing: GameListing, games: Catalogue, seats: loading.Seats = None) -> Game:
    return loading.load_document(_document(listing), games, seats)


def code_of(listing: GameListing) -> str:
    """As `Game.code`, with no replay."""
    return saves.packed(json.dumps(_document(listing), separators=(",", ":")), saves.CODE_PREFIX)


def _document(listing: GameListing) -> dict[str, Any]:
    opening, steps = (_unpacked(listing.record.body[part]) for part in ("opening", "steps"))
    if not isinstance(opening, dict):
        raise BadSave("The record is damaged.")
    document = {**opening, "steps": steps}
    return {**document, "checksum": saves.checksum(document)}


def _packed(data: object) -> str:
    return saves.packed(json.dumps(data, separators=(",", ":")), "")


def _unpacked(text: str) -> Any:
    return loading.parsed(loading.unpacked(text, ""))
