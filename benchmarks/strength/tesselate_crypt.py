"""How often each bot clears one floor of Tesselate Crypt, with 95% Wilson intervals.

python -m benchmarks.strength.tesselate_crypt solo|legion|parties GAMES
"""

import sys

import cardcrawl as cc
from cardcrawl.games.tesselate_crypt.rules.cards import HORDES, STARTERS
from cardcrawl.search.intervals import win_rate

SEED = 2026


def measured(bot, parties, horde, games):
    """The games are shared out evenly among the parties."""
    won = []
    for number, decks in enumerate(parties):
        rules = cc.TesselateCrypt(decks=decks, horde=horde)
        rows = cc.simulate(rules, bot, games // len(parties), seed=SEED + number, progress=False)
        won += rows.filter(seat=0)["won"].to_list()
    rate, low, high, _ = win_rate(sum(won), len(won))
    return f"{bot} {rate:.1%} ({low:.0%} to {high:.0%})"


def main(table, games):
    decks, (usual, harder) = [*STARTERS], HORDES
    rows = {deck: [[deck]] for deck in decks}
    if table == "parties":
        rows = {f"{n} players": [(decks * 2)[at : at + n] for at in range(5)] for n in (2, 3, 4)}
    for name, parties in rows.items():
        horde = harder if table == "legion" else usual
        results = (measured(bot, parties, horde, games) for bot in ("random", "greedy", "expert"))
        print(name, *results, sep=" | ", flush=True)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
