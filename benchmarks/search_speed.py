"""The speed of `solve`, the hint and `review`, and how sound their estimates are.

    python -m benchmarks.search_speed [solve] [hint] [advice] [review] [--games 40]

Times are CPU times. The peer of `solve` is the plain expectimax that the tests check it against.
"""

import argparse
import resource
import statistics
import time
from collections.abc import Callable, Iterator
from random import Random

import cardcrawl as cc
from cardcrawl.search.exact import BUDGET, Solver
from cardcrawl.search.lookahead import looked_ahead
from cardcrawl.search.values import LOOKAHEAD_STEPS, move_values
from tests.search.plain_solver import plain_solver

DUNGEON = cc.LonelyDungeon()
EXPERTS = {"win": "expert", "score": "expert-score"}
POTIONS = "2c 3c 4c 5c 6c 7c 8c 9c"
MONSTERS = "12e 12c 11o 11c 10e 10c 5e 4e 3e 2e"
POSITIONS = {
    "ten monsters": DUNGEON.position(table="12e 9b 7e 10c", deck="11o 8e 6b 5e 4b 3e"),
    "the hardest ten known": DUNGEON.position(
        deck=f"12o 11o {POTIONS}", hand="1o 2o 3o 4o 5o 6o 7o"
    ),
    "the same for any options": cc.LonelyDungeon(life=8).position(
        deck=f"12e 1c {POTIONS}", hand="1o 2o 3o 4o 6o 7o 8o 12o"
    ),
    "the opening": cc.Game(DUNGEON, seed=7).state,
    "a joker among 12": DUNGEON.position(table="J 12e 4o 5c", deck="9e 8b 7e 6o 3c 2e 10c 11b"),
    "14 cards": DUNGEON.position(table="12e 11o 10c 3o", deck=f"9e 8b {POTIONS}", hand="1o 5o 8o"),
    "14 cards, d20, life 24": cc.LonelyDungeon(die=20, life=24).position(
        deck=f"{MONSTERS} 9e 8e 7e 6e"
    ),
}


def timed(action: Callable[..., object], *arguments: object) -> float:
    started = time.process_time()
    action(*arguments)
    return time.process_time() - started


def mean(*samples: list[float]) -> str:
    """The sum of the samples' means, with its 95% interval."""
    reach = 1.96 * sum(statistics.variance(s) / len(s) for s in samples) ** 0.5
    return f"{sum(map(statistics.fmean, samples)):.3g} ± {reach:.2g}"


def decisions(rules: cc.Rules, bot: str, seed: int) -> Iterator[tuple[cc.State, cc.Move]]:
    """From the end of the game back."""
    history = cc.Game(rules, seed, seats=[bot]).history
    return ((before, step) for before, step, _ in reversed(history) if before.to_act == 0)


def solve(games: int) -> None:
    small = DUNGEON.position(life=12, table="12e 3c 4o 9b", hand="1o 5o", deck="9e 10c 6c 7e")
    ours, plain = timed(cc.solve, small, "score"), timed(plain_solver("score"), small)
    print(f"eight cards: {ours:.3f} s, {plain / ours:.0f} times as fast as plain expectimax")
    for name, state in POSITIONS.items():
        solver = Solver(state.rules, "score")
        seconds = timed(solver.attempt, state)
        verdict = "solved" if solver.attempt(state) else "refused"
        print(f"{name}: {verdict} in {seconds:.2f} s, {solver.spent / BUDGET:.0%} of the budget")
        del solver
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


def hint(games: int) -> None:
    def both_goals(state: cc.State) -> None:
        for goal in EXPERTS:
            move_values(state.view(0), goal, Random(0))

    both_goals(POSITIONS["the opening"])  # loads the networks
    for rules in (DUNGEON, cc.LonelyDungeon(die=10)):
        states = [s for seed in range(1 + games // 15) for s, _ in decisions(rules, "greedy", seed)]
        seconds = [timed(both_goals, state) for state in states]
        print(
            f"d{rules.die}, both goals, {len(states)} positions: "
            f"median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s"
        )


def advice(games: int) -> None:
    """What each way of choosing gives away, where six or more cards are face down yet solvable."""
    for goal, bot in EXPERTS.items():
        losses: dict[str, list[float]] = {"expert": [], "look-ahead alone": [], "advise": []}
        for seed in range(games):
            solver = Solver(DUNGEON, goal, budget=60_000)
            for state, played in decisions(DUNGEON, bot, seed):
                truth = {move: solver.attempt(state.after(move)) for move in state.moves()}
                if not all(truth.values()):
                    break
                if len(state.deck) + len(state.vision) < 6:
                    continue
                moves = state.sensible_moves()
                guesses = looked_ahead(
                    [*map(state.after, moves)], goal, DUNGEON.estimator(goal), LOOKAHEAD_STEPS
                )
                guessed = max(zip(moves, guesses, strict=True), key=lambda pair: pair[1][0])[0]
                advised = move_values(state.view(0), goal, Random(0))[0].move
                for name, move in zip(losses, (played, guessed, advised), strict=True):
                    losses[name].append(float(max(truth.values())[0] - truth[move][0]))
        figures = ", ".join(f"{name} {mean(lost)}" for name, lost in losses.items())
        print(f"{goal}, loss a move over {len(losses['advise'])} positions: {figures}")


def review(games: int) -> None:
    for goal, bot in [*EXPERTS.items(), ("score", "greedy")]:
        reviews, seconds = [], []
        for seed in range(games):
            game, started = cc.Game(DUNGEON, seed, seats=[bot]), time.process_time()
            reviews.append(cc.review(game, goal))
            seconds.append(time.process_time() - started)
        # Luck is result - start + mistakes, and simulation knows the mean result far better.
        many = cc.simulate(DUNGEON, bot, games=100_000, progress=False)
        results = many["won" if goal == "win" else "score"].cast(float).to_list()
        mistakes = [r.mistakes for r in reviews]
        print(
            f"{bot}, {goal}, {games} games: mistakes {mean(mistakes)}, "
            f"luck {mean(results, mistakes, [-r.start for r in reviews])}, "
            f"median {statistics.median(seconds):.1f} s, slowest {max(seconds):.1f} s"
        )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (solve, hint, advice, review)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="part", help=", ".join(parts))
    parser.add_argument("--games", type=int, default=40)
    options = parser.parse_args()
    for name in options.parts or parts:
        if name not in parts:
            parser.error(f"Choose parts from: {', '.join(parts)}.")
        parts[name](options.games)
