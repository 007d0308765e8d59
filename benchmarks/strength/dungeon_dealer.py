"""The strength of Dungeon Dealer's bots.

python -m benchmarks.strength.dungeon_dealer BOT RIVAL DEALS [skills]
"""

import sys

import polars as pl

import cardcrawl as cc
from cardcrawl.analysis.intervals import mean

SEED = 2027


def strength(bot: str, rival: str, deals: str, skills: str = "") -> None:
    """The bot plays each deal from every seat, and a shared win is split."""
    rules = cc.DungeonDealer(skills=bool(skills))
    shares = []
    for seat in range(rules.players):
        seats = [bot if each == seat else rival for each in range(rules.players)]
        games = cc.simulate(rules, seats, games=int(deals), seed=SEED, progress=False)
        share = pl.col("won") / pl.col("won").sum().over("game")
        shares.append(games.with_columns(share=share).filter(seat=seat)["share"])
    print(f"{bot} against three {rival}: {mean(sum(shares) / len(shares)).text(percent=True)}")


if __name__ == "__main__":
    strength(*sys.argv[1:])
