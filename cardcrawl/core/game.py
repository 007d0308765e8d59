"""`Game`: the one mutable object, a path through the tree with undo and redo."""

import os
import threading
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Final, NamedTuple

from cardcrawl.core import saves
from cardcrawl.core.errors import CardcrawlError, IllegalMove, TooLarge, quoted
from cardcrawl.core.luck import MANUAL, BotRandom, Seed, checked_seed, luck
from cardcrawl.core.moves import Move
from cardcrawl.core.narrator import Event
from cardcrawl.core.options import declared
from cardcrawl.core.rules import Bot, Rules, rules_named
from cardcrawl.core.state import CHANCE, State

HUMAN: Final = "human"
DEFAULT_MAX_MOVES: Final = 10_000  # where simulations and learners cut a game off
_AS_SEEDED: Final = ""  # in a code, stands for an outcome that the seed gives

Start = str | Rules | State
"""Where a game begins: at the start of a game given by name or by its rules, or at a state."""


class Record(NamedTuple):
    """One move or outcome, between the states that it joins."""

    before: State
    step: Move
    after: State

    def seen_by(self, seat: int) -> Event:
        return Event(self.before.view(seat), self.step, self.after.view(seat))


class Game:
    """A game in progress. It rolls, draws and plays the bots, and rests at human decisions.

    >>> import cardcrawl as cc
    >>> game = cc.Game(cc.LonelyDungeon(), seed=7)
    >>> game.play(game.moves()[0])
    >>> game.undo()

    `start` is a game's name, rules or a state. Without `seed` one is chosen at random; with
    `MANUAL` the caller plays the outcomes too. `seats` holds `"human"`, a bot's name or a
    bot function for each seat; without it the caller plays them all.
    """

    def __init__(
        self,
        start: Start,
        seed: Seed | None = None,
        seats: Sequence[str | Bot] | None = None,
    ) -> None:
        self._set_up(start, seed, seats)
        self._advance()

    def _set_up(self, start: Start, seed: Seed | None, seats: Sequence[str | Bot] | None) -> None:
        self._start = first_state(start)
        self._seed = checked_seed(seed)
        self._seats = checked_seats(self.rules, seats)
        self._bots = [None if seat == HUMAN else self.rules.bot(seat) for seat in self._seats]
        self._history: list[Record] = []
        self._undone: list[list[Record]] = []
        self._uses: Counter[str] = Counter()
        self._listeners: list[Callable[[], None]] = []
        self._lock = threading.RLock()  # a table's clicks may arrive on another thread

    @classmethod
    def _replay(cls, save: saves.Save) -> "Game":
        """The game that a save holds, with each step checked against the rules and the seed."""
        game = cls.__new__(cls)
        game._set_up(save.start, save.seed, save.seats)
        for number, text in enumerate(save.steps, 1):
            if text == _AS_SEEDED and game._chance_is_seeded():
                game._push(game._seeded_outcome())
                continue
            try:
                step = game.state.entered(text)
            except IllegalMove as error:
                raise IllegalMove(f"Step {number}, {quoted(text)}: {error}") from None
            if game._chance_is_seeded() and step != game._seeded_outcome():
                raise IllegalMove(f"Step {number}, {quoted(text)}, is not what the seed gives.")
            game._push(step)
        game._advance()
        return game

    @property
    def rules(self) -> Rules:
        return self._start.rules

    @property
    def start(self) -> State:
        """The state at which this game began."""
        return self._start

    @property
    def state(self) -> State:
        with self._lock:
            return self._history[-1].after if self._history else self._start

    @property
    def seed(self) -> Seed:
        return self._seed

    @property
    def seats(self) -> tuple[str | Bot, ...]:
        return self._seats

    @property
    def history(self) -> tuple[Record, ...]:
        """Every move and outcome so far, as (before, step, after)."""
        with self._lock:
            return tuple(self._history)

    @property
    def can_undo(self) -> bool:
        return self._last_entry() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def moves(self) -> Sequence[Move]:
        """What `play` accepts now: the legal moves, or in a manual game the outcomes."""
        return self.state.steps()

    def play(self, step: str) -> None:
        """Make a move, then go on to the next human decision."""
        with self._change():
            length = len(self._history)
            try:
                self._push(self.state.entered(step))
                self._advance()
            except BaseException:  # a bot failed or was interrupted: leave no half turn
                self._rewind(length)
                raise
            self._undone.clear()

    def undo(self) -> None:
        """Go back to the last human decision. The same dice and cards will come again."""
        with self._change():
            entry = self._last_entry()
            if entry is None:
                raise CardcrawlError("There is nothing to undo.")
            self._undone.append(self._rewind(entry))

    def redo(self) -> None:
        """Play again what `undo` last took back."""
        with self._change():
            if not self._undone:
                raise CardcrawlError("There is nothing to redo.")
            for record in self._undone.pop():
                self._push(record.step)

    def log(self, seat: int | None = None) -> list[str]:
        """The game so far in plain sentences, as `seat` saw it: by default, the human to act."""
        seat = self._viewer() if seat is None else seat
        narrator = self.rules.narrator
        return [line for record in self.history if (line := narrator.tell(record.seen_by(seat)))]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game to a JSON file. If that fails, any old file is left whole."""
        saves.write_file(path, saves.to_json(self._as_save()))

    def code(self) -> str:
        """The game as one word that `load` reads back."""
        with self._lock:
            steps = [
                _AS_SEEDED if before.to_act == CHANCE and self._seed != MANUAL else str(step)
                for before, step, _ in self._history
            ]
            return saves.to_code(self._as_save()._replace(steps=steps))

    def watch(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Call `listener` after each play, undo and redo. Returns a function that stops it."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def _as_save(self) -> saves.Save:
        names = {id(bot): name for name, bot in self.rules.bots.items()}
        # A file cannot hold a user's function, so that seat reopens as a human's.
        seats = [s if isinstance(s, str) else names.get(id(s), HUMAN) for s in self._seats]
        return saves.Save(self._start, self._seed, seats, [str(r.step) for r in self.history])

    @contextmanager
    def _change(self) -> Iterator[None]:
        with self._lock:
            yield
        for listener in tuple(self._listeners):
            listener()

    def _advance(self) -> None:
        while not self.state.is_over and not self._is_entered(self.state):
            if len(self._history) >= saves.MAX_STEPS:
                raise TooLarge(f"The game has not ended after {saves.MAX_STEPS:,} steps.")
            self._push(self._seeded_outcome() if self._chance_is_seeded() else self._bot_move())

    def _is_entered(self, state: State) -> bool:
        """Whether the step at this state comes from a person."""
        actor = state.to_act
        if actor == CHANCE:
            return self._seed == MANUAL
        if actor is None or self._bots[actor]:
            return False
        # Bots learn nothing from a quick answer, so a lone human is spared formalities.
        return not (state.is_formality and self._bots.count(None) == 1)

    def _chance_is_seeded(self) -> bool:
        return self.state.to_act == CHANCE and self._seed != MANUAL

    def _seeded_outcome(self) -> Move:
        assert isinstance(self._seed, int)
        state = self.state
        return state.outcome(luck(self._seed, state.source, self._uses[state.source]))

    def _bot_move(self) -> Move:
        state, seat = self.state, self.state.to_act
        assert seat is not None
        bot = self._bots[seat]
        if bot is None:
            return state.moves()[0]
        rng = BotRandom(0)
        rng.restart(self._seed if isinstance(self._seed, int) else 0, len(self._history))
        choice = bot(state.view(seat), rng)
        try:
            return state.check(choice)
        except IllegalMove as error:
            raise IllegalMove(f"The bot in seat {seat} chose {quoted(choice)}. {error}") from None

    def _last_entry(self) -> int | None:
        with self._lock:
            backwards = reversed(range(len(self._history)))
            return next(
                (at for at in backwards if self._is_entered(self._history[at].before)), None
            )

    def _push(self, step: Move) -> None:
        state = self.state
        self._history.append(Record(state, step, state.after(step)))
        if state.to_act == CHANCE:
            self._uses[state.source] += 1

    def _rewind(self, length: int) -> list[Record]:
        dropped = self._history[length:]
        del self._history[length:]
        self._uses.subtract(r.before.source for r in dropped if r.before.to_act == CHANCE)
        return dropped

    def __getstate__(self) -> dict[str, Any]:
        """Copies and pickles get a history of their own, and no lock or table."""
        with self._lock:
            own = {"_history": [*self._history], "_undone": [*self._undone], "_listeners": []}
            return {**vars(self), **own, "_uses": self._uses.copy(), "_lock": None}

    def __setstate__(self, attributes: dict[str, Any]) -> None:
        vars(self).update(attributes, _lock=threading.RLock())

    def __repr__(self) -> str:
        return f"{self.rules.title}, seed {self._seed}\n{self.state.view(self._viewer())}"

    def _repr_svg_(self) -> str | None:
        return self.rules.picture(self.state.view(self._viewer()))

    def _viewer(self) -> int:
        """The human to act, or else the first human."""
        humans = [seat for seat, bot in enumerate(self._bots) if bot is None] or [0]
        actor = self.state.to_act
        return actor if actor in humans else humans[0]


def first_state(start: object) -> State:
    """The state to begin at, from a game's name, a rules object or a state."""
    if isinstance(start, str):
        return rules_named(start).start()
    if isinstance(start, State):
        return start
    if isinstance(start, Rules):
        return start.start()
    if isinstance(start, type) and issubclass(start, Rules):
        raise CardcrawlError(f"Add the brackets: {start.__name__}() makes the rules object.")
    raise CardcrawlError(
        "A game starts from its name, rules such as LonelyDungeon(), or a state, "
        f"not {quoted(start)}."
    )


def checked_seats(rules: Rules, seats: Sequence[str | Bot] | None) -> tuple[str | Bot, ...]:
    if seats is None:
        return (HUMAN,) * rules.players
    if isinstance(seats, str) or not isinstance(seats, Sequence):
        raise CardcrawlError(f'seats must be a list, such as ["human"], not {quoted(seats)}.')
    if len(seats) != rules.players:
        cure = " Its rules take players= for another number." * ("players" in declared(rules))
        raise CardcrawlError(
            f"seats has {len(seats)} entries, but this game of {rules.title} needs {rules.players}."
            f"{cure}"
        )
    return tuple(seats)
