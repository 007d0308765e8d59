"""`simulate` on a Dask cluster of this machine's own, on loopback."""

import subprocess
import sys
import threading
import time

import joblib
import pytest
from distributed import Client, LocalCluster, get_task_stream

import cardcrawl as cc
from tests.toy_games import Nim, Reroll

FROM_A_SCRIPT = """
import os, sys, joblib, cardcrawl as cc
from distributed import Client

HOME, LAST = os.getpid(), -1

def my_bot(view, rng):
    assert (os.getpid() != HOME) == on_dask
    return view.moves()[LAST] if rng.random() < 0.5 else rng.choice(view.moves())

rules, on_dask = cc.TowerOfAces(), False
here = cc.simulate(rules, my_bot, 30)
on_dask = True
with Client(sys.argv[1]), joblib.parallel_config(backend="dask"):
    print(cc.simulate(rules, my_bot, 30, workers=2).equals(here))
"""


@pytest.fixture(scope="module")
def client():
    loopback = "127.0.0.1:0"
    with (
        LocalCluster(
            n_workers=2,
            threads_per_worker=2,
            host="127.0.0.1",
            dashboard_address=None,
            # Even without a dashboard, the scheduler and the workers each serve a status page.
            scheduler_kwargs={"dashboard": False, "dashboard_address": loopback},
            worker_dashboard_address=None,
        ) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        yield client


def on_dask(client, function, *arguments, **options):
    """The result, and when each task began and ended."""
    with get_task_stream(client) as stream, joblib.parallel_config(backend="dask", client=client):
        result = function(*arguments, **options)
    spans = [span for task in stream.data for span in task["startstops"]]
    return result, [(it["start"], it["stop"]) for it in spans if it["action"] == "compute"]


@pytest.mark.parametrize(
    ("rules", "bots", "games"),
    [
        (cc.LonelyDungeon(), "greedy", 20_000),
        (cc.DungeonDealer(levels=1), ["greedy", "random", "greedy", "random"], 30),
        (cc.TesselateCrypt(), "random", 6),
    ],
    ids=["compiled", "several seats", "crypt"],
)
def test_results_are_identical(client, rules, bots, games):
    here = cc.simulate(rules, bots, games, seed=3)
    there, tasks = on_dask(client, cc.simulate, rules, bots, games, seed=3, workers=2)
    assert there.equals(here) and len(tasks) > 1


def test_the_compiled_kernel_runs_on_the_workers(client):
    on_dask(client, cc.simulate, cc.LonelyDungeon(), "greedy", 100, workers=2)
    assert any(client.run(lambda: "numba" in sys.modules).values())


def test_a_bot_from_main_goes_to_the_workers(client):
    command = [sys.executable, "-c", FROM_A_SCRIPT, client.scheduler.address]
    assert subprocess.check_output(command, timeout=120).split() == [b"True"]


@pytest.mark.parametrize(("workers", "at_once"), [(1, 0), (2, 2), (4, 4)])
def test_workers_is_the_most_of_the_cluster_that_a_run_takes(client, workers, at_once):
    def slow(view, rng):
        time.sleep(0.05)
        return "keep"

    games, tasks = on_dask(client, cc.simulate, Reroll(), slow, 16, workers=workers)
    # Halfway through each task, since the workers' clocks are only roughly aligned.
    running = [sum(a < (start + stop) / 2 < b for a, b in tasks) for start, stop in tasks]
    assert len(games) == 16 and max(running, default=0) <= at_once
    assert bool(tasks) == bool(at_once)


def test_failures_are_reported_as_on_one_machine(client):
    lock = threading.Lock()
    with pytest.raises(cc.CardcrawlError, match="cannot be copied to a worker"):
        on_dask(client, cc.simulate, Nim(), lambda view, rng: lock and "take 1", workers=2)
    with pytest.raises(cc.IllegalMove, match="in the game with seed"):
        on_dask(client, cc.simulate, Nim(), lambda view, rng: "take 3", workers=2)
    assert len(on_dask(client, cc.simulate, Nim(), "random", 10, workers=2)[0]) == 20


def test_a_sweep_and_simulated_futures_are_identical(client):
    there, tasks = on_dask(client, cc.sweep, Reroll(), "random", 40, workers=2, rolls=[1, 2])
    assert tasks and there.games.equals(cc.sweep(Reroll(), "random", 40, rolls=[1, 2]).games)
    there, tasks = on_dask(client, cc.futures, Reroll(), "random", games=40, workers=2)
    assert tasks and there == cc.futures(Reroll(), "random", games=40)
