"""Train the experts' networks. With no options but a folder, this remakes the shipped ones."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Final, get_args

from tqdm import tqdm

from cardcrawl.core.errors import CardcrawlError, whole_number
from cardcrawl.core.luck import MAX_SEED
from cardcrawl.core.state import Goal

from ..bots.estimates.network import file_name
from ..bots.roster import TRAINED_DICE
from .schedule import ROUNDS, save, train

GAMES: Final = {8: 800_000, 6: 320_000}


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("cardcrawl train lonely-dungeon", description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write the weights")
    parser.add_argument("--die", type=int, choices=TRAINED_DICE, help="default: both")
    parser.add_argument("--goal", choices=get_args(Goal), help="default: both")
    parser.add_argument("--games", type=int, help=f"for each network; default by die: {GAMES}")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(argv)
    try:
        whole_number("The seed", options.seed, 0, MAX_SEED)
        if options.games is not None:
            whole_number("The number of games", options.games, 800, 10**10)
        options.folder.mkdir(parents=True, exist_ok=True)
    except (CardcrawlError, OSError) as error:
        parser.error(str(error))
    for die in [options.die] if options.die else TRAINED_DICE:
        for goal in [options.goal] if options.goal else get_args(Goal):
            _train_one(die, goal, options.games or GAMES[die], options.seed, options.folder)


def _train_one(die: int, goal: Goal, games: int, seed: int, folder: Path) -> None:
    with tqdm(desc=file_name(die, goal), total=ROUNDS, unit="round") as bar:

        def report(loss: float) -> None:
            bar.set_postfix(loss=loss, refresh=False)
            bar.update()

        save(train(die, goal, games, seed, report), folder / file_name(die, goal))
