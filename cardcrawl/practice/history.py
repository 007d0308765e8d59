"""The record of a person's finished games."""

import datetime
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Final, NamedTuple

from cardcrawl.core.catalogue import Catalogue
from cardcrawl.core.errors import CardcrawlError
from cardcrawl.core.game import HUMAN, Game
from cardcrawl.core.luck import MANUAL
from cardcrawl.core.progress import Progress
from cardcrawl.store.games import GameListing, code_of, listings, replayed, result_of
from cardcrawl.store.notes import note, notes
from cardcrawl.store.store import Store, current_store

if TYPE_CHECKING:
    import polars as pl


class Study(NamedTuple):
    """A game's review, and the expert's result on the same luck. Either may be lacking."""

    luck: float | None = None
    mistakes: float | None = None
    expert_won: bool | None = None
    expert_score: int | None = None


class Finished(NamedTuple):
    """`study` is None until the game has been studied."""

    listing: GameListing
    won: bool
    score: int
    study: Study | None

    @property
    def when(self) -> datetime.datetime:
        return datetime.datetime.fromtimestamp(self.listing.time // 1000)


def history(*, review: bool = True, progress: bool = True) -> "pl.DataFrame":
    """A row for each game that you have finished at a table, oldest first.

    >>> history().columns[:6]
    ['finished', 'game', 'seed', 'won', 'score', 'moves']

    `undo` and `hint` say whether either was used, and are null for a game that was loaded.
    `luck` and `mistakes` are those of its review, and `expert_won` and `expert_score` what the
    expert made of the same luck. These four take a few seconds a game, once: `review=False`
    leaves them null where they are not known yet. `cc.load` opens the `code` in the last column.
    """
    store, games = current_store(), Catalogue()
    store.check_whole()
    store.sync()
    waiting = [it for it in finished(store, games) if it.study is None] if review else []
    with closing(Progress(len(waiting), progress)) as bar:
        study(store, games, waiting, bar.add)
    return frame(finished(store, games))


def frame(games: Sequence[Finished]) -> "pl.DataFrame":
    import polars as pl

    rows = [
        (
            *(it.when, it.listing.name, None if it.listing.seed == MANUAL else it.listing.seed),
            *(it.won, it.score, it.listing.moves, it.listing.undo, it.listing.hint),
            *(it.study or Study()),
            code_of(it.listing),
        )
        for it in games
    ]
    columns: Final = {
        "finished": pl.Datetime("ms"),
        "game": str,
        "seed": int,
        "won": bool,
        "score": int,
        "moves": int,
        "undo": bool,
        "hint": bool,
        "luck": float,
        "mistakes": float,
        "expert_won": bool,
        "expert_score": int,
        "code": str,
    }
    return pl.DataFrame(rows, schema=columns, orient="row")  # type: ignore[arg-type]


def finished(store: Store, games: Catalogue) -> list[Finished]:
    """Oldest first. Set-up positions and games that only bots played are left out."""
    known, found = notes(store), []
    for listing in listings(store):
        if not (listing.over and listing.moves) or listing.puzzle:
            continue
        try:
            won, score = listing.result or result_of(replayed(listing, games))
        except CardcrawlError as error:
            store.tell(f"A kept game of {listing.title[:80]} is not in your record. {error}")
        else:
            found.append(Finished(listing, won, score, _study(known.get(listing.key))))
    return sorted(found, key=lambda it: it.listing.time)


def _study(noted: object) -> Study | None:
    match noted:
        case [float() | None, float() | None, bool() | None, int() | None]:
            return Study._make(noted)
    return None


def study(
    store: Store, games: Catalogue, waiting: Sequence[Finished], progress: Callable[[int], None]
) -> None:
    """Each is noted as it is done, so that an interrupt loses nothing."""
    from cardcrawl.analysis.reviews.review import review

    for it in waiting:
        if it.listing.name in games:  # or its class is not at hand in this notebook
            found = Study()
            with suppress(CardcrawlError):  # too long to review, or no longer to be replayed
                game = replayed(it.listing, games)
                found = Study(None, None, *(experts_result(game) or (None, None)))
                looked_back = review(game, progress=False)
                luck, mistakes = (round(x, 4) for x in (looked_back.luck, looked_back.mistakes))
                found = found._replace(luck=luck, mistakes=mistakes)
            note(store, it.listing.key, [*found])
        progress(1)


def experts_result(game: Game) -> tuple[bool, int] | None:
    """How the expert does in the first person's seat, on the same luck."""
    if game.seed == MANUAL or game.seats.count(HUMAN) != 1 or "expert" not in game.rules.bots:
        return None
    seats = ["expert" if it == HUMAN else it for it in game.seats]
    return result_of(Game(game.start, game.seed, seats), game.seats.index(HUMAN))
