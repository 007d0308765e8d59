"""Every speed figure beside its peer, as Markdown. With no part named, it is docs/benchmarks.md."""

import argparse
import inspect
import os
import platform
import re
import sys
import tempfile
import textwrap
from importlib import import_module
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from benchmarks import measuring

SECTIONS = {
    "Engines": ("engines", "adapters"),
    "Simulation": ("simulate",),
    "Hints and search": ("hints", "solve", "futures"),
    "Notebooks": ("clicks", "startup"),
    "Files": ("cards", "keeping", "marking"),
}
PARTS = [part for parts in SECTIONS.values() for part in parts]
COLUMNS = "What", "Ours", "The peer", "Ratio", "MB", "×10"
NEEDED = ("pyspiel", "gymnasium", "pettingzoo", "playwright")
OPENING = """\
# Benchmarks

`python -m benchmarks > docs/benchmarks.md` writes this page. It needs the `bench` extra and
Chromium. `python -m benchmarks engines hints` runs some parts, and `--help` lists them.

Measured on {machine}

Each figure stands beside a peer from the same run: times move with a machine's load, and ratios
far less. Times are CPU times unless it says otherwise. Rates and ratios are each the median of
{rounds} rounds. MB is the peak memory of a whole process: ours / the peer's. ×10 is for ten
times the work: how many times as long it took, and the memory by then."""


def machine() -> str:
    processors = Path("/proc/cpuinfo")
    named = processors.exists() and re.search(r"model name\s*: (.*)", processors.read_text())
    libraries = ", ".join(f"{it} {version(it)}" for it in ("numpy", "numba", "open_spiel"))
    return (
        f"{named[1] if named else platform.machine()}, {os.cpu_count()} cores, "
        f"{platform.system()}, Python {platform.python_version()}, {libraries}."
    )


def section(title: str, names: list[str]) -> None:
    """A part's docstring says what it measures, and its `rows` does so."""
    parts = [import_module(f"benchmarks.speed.{name}") for name in names]
    print(f"\n## {title}")
    for part in parts:
        print(f"\n{textwrap.fill(inspect.getdoc(part), 100, break_on_hyphens=False)}", flush=True)
    rows = [row for part in parts for row in part.rows()]
    width = len(COLUMNS) - (not any(row.tenfold for row in rows))
    measuring.table(COLUMNS[:width], [row[:width] for row in rows])


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="part", help=", ".join(PARTS))
    chosen = parser.parse_args().parts
    if not set(chosen) <= set(PARTS):
        parser.error(f"Choose parts from: {', '.join(PARTS)}.")
    if not all(map(find_spec, NEEDED)):
        parser.error('The benchmarks need their extra. Run: pip install -e ".[bench]"')
    if not chosen:
        print(OPENING.format(machine=machine(), rounds=measuring.ROUNDS))
    for title, names in SECTIONS.items():
        if names := [name for name in names if name in (chosen or PARTS)]:
            section(title, names)
    if measuring.missed:
        sys.exit("\n".join(f"Target missed: {target}" for target in measuring.missed))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["CARDCRAWL_STORE"]:  # not the user's own
        main()
