"""How sound the estimates of `advise` and `review` are, in The Lonely Dungeon.

python -m benchmarks.strength.search [advice] [review] [--games 40]
"""

import argparse
import statistics
from collections.abc import Iterator
from random import Random

import cardcrawl as cc
from cardcrawl.search.exact import Solver
from cardcrawl.search.judge import LOOKAHEAD_STEPS, move_values
from cardcrawl.search.lookahead import looked_ahead

DUNGEON = cc.LonelyDungeon()
EXPERTS = {"win": "expert", "score": "expert-score"}


def mean(*samples: list[float]) -> str:
    """The sum of the samples' means, with its 95% interval."""
    reach = 1.96 * sum(statistics.variance(s) / len(s) for s in samples) ** 0.5
    return f"{sum(map(statistics.fmean, samples)):.3g} ± {reach:.2g}"


def decisions(rules: cc.Rules, bot: str, seed: int) -> Iterator[tuple[cc.State, cc.Move]]:
    """From the end of the game back."""
    history = cc.Game(rules, seed, seats=[bot]).history
    return ((before, step) for before, step, _ in reversed(history) if before.to_act == 0)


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
                advised = next(iter(move_values(state.view(0), goal, Random(0))))
                for name, move in zip(losses, (played, guessed, advised), strict=True):
                    losses[name].append(float(max(truth.values())[0] - truth[move][0]))
        figures = ", ".join(f"{name} {mean(lost)}" for name, lost in losses.items())
        print(f"{goal}, loss a move over {len(losses['advise'])} positions: {figures}")


def review(games: int) -> None:
    for goal, bot in [*EXPERTS.items(), ("score", "greedy")]:
        reviews = [cc.review(cc.Game(DUNGEON, seed, [bot]), goal) for seed in range(games)]
        # Luck is result - start + mistakes, and simulation knows the mean result far better.
        many = cc.simulate(DUNGEON, bot, games=100_000, progress=False)
        results = many["won" if goal == "win" else "score"].cast(float).to_list()
        mistakes = [r.mistakes for r in reviews]
        print(
            f"{bot}, {goal}, {games} games: mistakes {mean(mistakes)}, "
            f"luck {mean(results, mistakes, [-r.start for r in reviews])}"
        )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (advice, review)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="part", help=", ".join(parts))
    parser.add_argument("--games", type=int, default=40)
    options = parser.parse_args()
    for name in options.parts or parts:
        if name not in parts:
            parser.error(f"Choose parts from: {', '.join(parts)}.")
        parts[name](options.games)
