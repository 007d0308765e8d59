"""Running many games in short batches, so that progress shows and Ctrl-C is heard."""

import pickle
import time
from collections.abc import Iterator
from typing import Any, Final, NamedTuple

import numpy as np

from cardcrawl.analysis.simulation.matches import Match, Seeds
from cardcrawl.core.errors import CardcrawlError, quoted, whole_number
from cardcrawl.core.progress import progress_bar
from cardcrawl.core.rules import Results

MAX_WORKERS: Final = 256
BATCH_SECONDS: Final = 0.2
QUIET_SECONDS: Final = 2.0
_MAX_GROWTH: Final = 4


class Batch(NamedTuple):
    """A failure is a value, so that the earliest game's is reported whichever worker is first."""

    seeds: Seeds
    results: Results | CardcrawlError
    seconds: float


class Runner:
    """Plays matches, `games` games in all, under one progress bar. Use it with `closing`."""

    def __init__(self, games: int, workers: int, progress: bool) -> None:
        if not isinstance(progress, bool):
            raise CardcrawlError(f"progress must be True or False, not {quoted(progress)}.")
        self._workers = whole_number("workers", workers, 1, MAX_WORKERS)
        self._games, self._played, self._size = games, 0, 1
        self._progress, self._began = progress, time.monotonic()
        self._bar: Any = None

    def run(self, match: Match, seeds: Seeds) -> Results:
        """The results, in the order of `seeds`."""
        self._size = 1
        parts = self._here(match, seeds) if self._workers == 1 else self._in_workers(match, seeds)
        return Results(*map(np.concatenate, zip(*parts, strict=True)))

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()

    def _here(self, match: Match, seeds: Seeds) -> list[Results]:
        return [self._accept(_play(match, part)) for part in self._split(seeds)]

    def _in_workers(self, match: Match, seeds: Seeds) -> list[Results]:
        import joblib

        # Dask's backend would use every core of its cluster, but for this limit on what is sent.
        is_local = isinstance(joblib.parallel.get_active_backend()[0], joblib.parallel.LokyBackend)
        in_hand = self._workers * (2 if is_local else 1)
        parallel = joblib.Parallel(
            self._workers, return_as="generator", batch_size=1, pre_dispatch=in_hand
        )
        packed, task = _packed(match), joblib.delayed(_play_packed)
        batches = parallel(task(packed, part.tobytes()) for part in self._split(seeds))
        parts = []
        try:
            for batch in batches:
                if isinstance(batch.results, CardcrawlError):
                    match.play(batch.seeds)  # to fail here, with a traceback into the bot
                parts.append(self._accept(batch))
        except BaseException as error:
            batches.throw(error)  # joblib then stops its workers, and raises it again
        return parts

    def _split(self, seeds: Seeds) -> Iterator[Seeds]:
        """Batches of whatever size suits the speed seen so far."""
        while len(seeds):
            size = min(self._size, max(1, len(seeds) // self._workers))
            yield seeds[:size]
            seeds = seeds[size:]

    def _accept(self, batch: Batch) -> Results:
        if isinstance(batch.results, CardcrawlError):
            raise batch.results
        count = len(batch.seeds)
        growth = min(_MAX_GROWTH, BATCH_SECONDS / max(batch.seconds, 1e-9))
        self._size = max(1, int(count * growth))
        self._played += count
        if self._bar is not None:
            self._bar.update(count)
        elif self._progress and self._played < self._games and self._is_long():
            self._bar = progress_bar(self._games, self._played)
        return batch.results

    def _is_long(self) -> bool:
        return time.monotonic() - self._began >= QUIET_SECONDS


def _packed(match: Match) -> bytes:
    """Pickled here, since Dask's backend waits for ever on a task that it cannot pickle."""
    import cloudpickle

    try:
        return bytes(cloudpickle.dumps(match))
    except Exception as error:
        raise CardcrawlError(
            "The bots or the game cannot be copied to a worker, perhaps because they use "
            "an open file, a lock or a widget. Use workers=1."
        ) from error


def _play_packed(match: bytes, seeds: bytes) -> Batch:
    """Seeds come as bytes too, or joblib would map them read-only, or scatter them on Dask."""
    return _play(pickle.loads(match), np.frombuffer(seeds, np.int64).copy())


def _play(match: Match, seeds: Seeds) -> Batch:
    began = time.perf_counter()
    try:
        results: Results | CardcrawlError = match.play(seeds)
    except CardcrawlError as error:
        results = error
    return Batch(seeds, results, time.perf_counter() - began)
