"""The time and memory that a full-size card file takes to load, beside plain `json.loads`.

python -m benchmarks.card_files [FOLDER]

The files are built from invented cards, or from the Scryfall files in FOLDER. Each load runs in a
process of its own, whose CPU time for the load and peak resident memory are given. Linux only.
"""

import gzip
import json
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

CARDS = 40_000
BYTES_EACH = 5000

_MEASURE = """
import gzip, json, re, sys, time
{setup}
path, began = sys.argv[1], time.process_time()
{load}
peak = re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]
print(time.process_time() - began, int(peak) * 1024 / 1e6)
"""
OURS = _MEASURE.format(
    setup="from cardcrawl import magic",
    load=f"cards = magic.read_cards(path); assert len(cards) > {CARDS} * 0.9\n"
    "cards[next(iter(cards)).upper()]",
)
PEER = _MEASURE.format(
    setup="",
    load="file = gzip.open(path)\n"
    "cards = list(map(json.loads, file)) if 'lines' in path else json.loads(file.read())",
)


def invented() -> Iterator[dict]:
    rng = random.Random(0)
    for number in range(500):
        yield {
            "name": "Moth",
            "layout": "normal",
            "mana_cost": f"{{{number % 6}}}{{U}}",
            "type_line": "Creature — Insect",
            "oracle_text": f"Flying\nWhen this creature enters, you gain {number} life.\n" * 3,
            "power": "2",
            "toughness": "1",
            "colors": ["U"],
            **{f"detail_{n}": rng.randbytes(8).hex() for n in range(55)},
            "legalities": {f"format_{n}": "not_legal" for n in range(45)},
        }


def samples(folder: Path) -> Iterator[dict]:
    for path in sorted(folder.glob("scryfall*.json*")):
        text = path.read_text("utf-8")
        yield from json.loads(text) if text.startswith("[") else map(json.loads, text.splitlines())


def full_size(seeds: list[dict]) -> Iterator[dict]:
    """Each copy has a name of its own, and is padded if it is lighter than a real card."""
    for number, seed in enumerate(islice(cycle(seeds), CARDS)):
        card = seed | {"name": f"{seed['name']} {number}"}
        if faces := seed.get("card_faces"):
            card["card_faces"] = [it | {"name": f"{it['name']} {number}"} for it in faces]
        yield card | {"padding": "x" * (BYTES_EACH - len(_json(card)))}


def as_mtgjson(card: dict) -> list[dict]:
    keys = {"type_line": "type", "mana_cost": "manaCost", "oracle_text": "text"}
    front, *others = card.pop("card_faces", [{}])
    sides = [card | front, *others]
    for letter, side in zip("abcde", sides if others else [], strict=False):
        side.update(faceName=side["name"], name=card["name"], layout=card["layout"], side=letter)
    return [{keys.get(key, key): value for key, value in side.items()} for side in sides]


def text_of(shape: str, cards: Iterator[dict]) -> Iterator[str]:
    start, joint, end = {
        "lines": ("", "\n", "\n"),
        "array": ("[", ",\n", "]"),
        "atomic": ('{"meta":{},"data":{', ",", "}}"),
    }[shape]
    for number, card in enumerate(cards):
        item = _json({card["name"]: as_mtgjson(card)})[1:-1] if shape == "atomic" else _json(card)
        yield (joint if number else start) + item
    yield end


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def measured(script: str, path: Path) -> tuple[float, float]:
    environment = {**os.environ, "CARDCRAWL_CACHE": str(path.parent / "cache")}
    command = [sys.executable, "-c", script, path]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    seconds, megabytes = map(float, done.stdout.split())
    return seconds, megabytes


def main(folder: str = "") -> None:
    seeds = list(samples(Path(folder)) if folder else invented())
    with tempfile.TemporaryDirectory() as scratch:
        for shape in "lines", "array", "atomic":
            path = Path(scratch, f"{shape}.gz")
            with gzip.open(path, "wb", compresslevel=3) as file:
                size = sum(file.write(part.encode()) for part in text_of(shape, full_size(seeds)))
            print(f"{shape}: {size / 1e6:.0f} MB, {path.stat().st_size / 1e6:.0f} MB packed")
            peer = measured(PEER, path)
            print(f"  json.loads   {peer[0]:5.2f} s {peer[1]:5.0f} MB")
            for title in "first load", "second load":
                seconds, megabytes = measured(OURS, path)
                ratios = f"{seconds / peer[0]:.2f}× the time, {megabytes / peer[1]:.2f}× the memory"
                print(f"  {title:12} {seconds:5.2f} s {megabytes:5.0f} MB   {ratios}")


if __name__ == "__main__":
    main(*sys.argv[1:])
