"""Times one case on a peer from PyPI, and prints its seconds and its answer as JSON."""

import json
import sys
import time
from collections import Counter
from typing import Any, Callable

import d20
from icepool import Die, Pool, d

from games import GAMES

# For ten d10, a depth of 12 leaves 1e-12 of the probability, as Rollwright does.
DISTRIBUTIONS: dict[str, Callable[[], Die[int]]] = {
    "20d100": lambda: 20 @ d(100),
    "100d6": lambda: 100 @ d(6),
    "16d10kh8": lambda: d(10).highest(16, 8),
    "30d20kh10": lambda: d(20).highest(30, 10),
    "100d10>=8f1": lambda: 100 @ d(10).map(lambda face: (face >= 8) - (face == 1)),
    "{3d12+4d10+5d8}kh4": lambda: Pool({d(12): 3, d(10): 4, d(8): 5}).highest(4).sum(),
    "10d10!!kh5": lambda: d(10).explode(depth=12).highest(10, 5),
}


def roll(text: str) -> dict[str, Any]:
    start = time.perf_counter()
    totals = [d20.roll(text).total for _ in range(4000)]
    return {"seconds": (time.perf_counter() - start) / len(totals), "totals": totals}


def odds(text: str) -> dict[str, Any]:
    start = time.perf_counter()
    die = DISTRIBUTIONS[text]()
    seconds = time.perf_counter() - start
    ways = {str(total): str(count) for total, count in die.items()}
    chances = {str(total): count / die.denominator() for total, count in die.items()}
    return {"seconds": seconds, "ways": ways, "chances": chances}


def game(text: str) -> dict[str, Any]:
    """The chance of each total, outcome and flag."""
    start = time.perf_counter()
    rulings = GAMES[text]()
    ways: Counter[str] = Counter()
    for (total, *terms), count in rulings.items():
        for name in [str(total), *filter(None, terms)]:
            ways[name] += count
    chances = {name: count / rulings.denominator() for name, count in ways.items()}
    return {"seconds": time.perf_counter() - start, "chances": chances}


print(json.dumps({"roll": roll, "odds": odds, "game": game}[sys.argv[1]](sys.argv[2])))
