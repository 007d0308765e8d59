"""What a table adds for a daily deal or a puzzle: a caption, and a verdict once there is one."""

import datetime
import math
from functools import lru_cache
from typing import Final

from cardcrawl.core.game import Game
from cardcrawl.core.moves import Move
from cardcrawl.core.state import State
from cardcrawl.practice.daily import day_of
from cardcrawl.practice.history import experts_result
from cardcrawl.practice.puzzles import Puzzle, puzzle_at, puzzles_of
from cardcrawl.search.judge import Advice
from cardcrawl.store.games import KeptGame, listings, result_of
from cardcrawl.store.notes import note, notes
from cardcrawl.store.store import Store
from cardcrawl.widgets import markup
from cardcrawl.widgets.panels.coach import why_html

SHARE: Final = "share"


class Occasion:
    """An ordinary game, to which there is nothing to add."""

    caption = ""

    def verdict(self) -> tuple[str, str]:
        """A short sentence and a panel's HTML, both empty until there is something to say."""
        return "", ""

    def shared(self) -> str:
        return ""


def occasion(kept: KeptGame) -> Occasion:
    if puzzle := puzzle_at(kept.game.start):
        return PuzzleOccasion(kept, puzzle)
    day = day_of(kept.game)
    return DailyOccasion(kept, day) if day else Occasion()


class DailyOccasion(Occasion):
    def __init__(self, kept: KeptGame, day: datetime.date) -> None:
        self._kept, self._day = kept, day
        self.caption = f"the deal of {day.day} {day:%b %Y}"

    def verdict(self) -> tuple[str, str]:
        game = self._kept.game
        if not game.state.is_over:
            return "", ""
        expert = _experts_result(game.start, game.seed)
        sentence = f"On the same luck, the expert {_outcome(*expert)}." if expert else ""
        copy = markup.button("Copy this line", "cc-main", ask="copy", value=SHARE)
        line = markup.group("cc-row cc-share", markup.tag("code", self.shared()), copy)
        return sentence, markup.tag("h4", f"You {_outcome(*result_of(game))}. {sentence}") + line

    def shared(self) -> str:
        """It names no card, and nothing that the expert did."""
        kept, game = self._kept, self._kept.game
        alike = [
            it
            for it in listings(kept.store)
            if (it.setup, it.seed) == (kept.setup, game.seed) and it.moves
        ]
        own = next((it.time for it in alike if it.record == kept.record), math.inf)
        tries = sum(it.time <= own for it in alike)
        helps = [f"with {help}s" for help, was_used in kept.helps.items() if was_used]
        facts = ", ".join([_outcome(*result_of(game)), *helps, *[f"try {tries}"] * (tries > 1)])
        return f"cardcrawl, {game.rules.title}, {self._day}: {facts}"


@lru_cache(maxsize=8)
def _experts_result(start: State, seed: int) -> tuple[bool, int] | None:
    return experts_result(Game(start, seed))


def _outcome(won: bool, score: int) -> str:
    return f"{'won' if won else 'lost'} with a score of {score}"


class PuzzleOccasion(Occasion):
    def __init__(self, kept: KeptGame, puzzle: Puzzle) -> None:
        self._kept, self.puzzle = kept, puzzle
        aim = "chance to win" if puzzle.goal == "win" else "score"
        self.caption = f"puzzle {puzzle.number}: find the best {aim}"
        self._reasons: dict[Move, str] = {}
        self._is_open = not kept.game.history  # or each drawing would undo an Erase

    def verdict(self) -> tuple[str, str]:
        """A right first move is noted as solved, unless an undo or a hint came before it."""
        kept, puzzle, view = self._kept, self.puzzle, self.puzzle.view
        was_open, self._is_open = self._is_open, not kept.game.history
        if not kept.game.history:
            return "", ""
        move = kept.game.history[0].step
        if move not in view.moves():  # a referee's ruling
            return "", ""
        is_right, known = move == puzzle.best, solved(kept.store)
        had_help = any(kept.helps.values())
        if was_open and is_right and puzzle.key not in known and not had_help:
            note(kept.store, puzzle.key, True)
            known.add(puzzle.key)
        best = view.rules.narrator.name(view, puzzle.best)
        sentence = f"✓ Right: “{best}” is best." if is_right else f"✗ No: “{best}” was better."
        if move not in self._reasons:
            ranking = Advice(view).ranking(puzzle.goal)
            rival = puzzle.obvious if is_right else move
            self._reasons[move] = why_html(view, ranking, puzzle.goal, rival)
        series = puzzles_of(view.rules.name)
        tally = f"You have solved {sum(it.key in known for it in series)} of {len(series)}."
        if is_right and puzzle.key not in known and had_help:
            tally += " One with an undo or a hint does not count."
        onward = markup.button("Next puzzle", "cc-main cc-once", input="puzzle")
        return sentence, "".join(
            [
                markup.group("cc-row cc-share", markup.tag("h4", sentence), onward),
                markup.tag("p", f"The idea: {puzzle.idea[0].lower()}{puzzle.idea[1:]}. {tally}"),
                self._reasons[move],
            ]
        )


def solved(store: Store) -> set[str]:
    return {key for key, value in notes(store).items() if value is True}


def next_puzzle(store: Store, name: str, after: int) -> Puzzle:
    """The first that is unsolved after this number, going round; or simply the next."""
    series, known = puzzles_of(name), solved(store)
    coming = series[after:] + series[:after]
    return next((it for it in coming if it.key not in known), coming[0])
