"""Generating dungeons without the `fast` extra: the default size, a large one, and ten times that.

    uv run benchmarks/dungeon_generation.py [ROOMS_IN_THE_LARGE_ONE]

A time is the mean CPU time over several seeds. Memory is the peak of the whole process up to the
large dungeon, Python and NumPy included.
"""

import multiprocessing
import resource
import sys
import time
from math import sqrt
from pathlib import Path

from gridcade.formats.blueprints import load_blueprint
from gridcade.levels.dungeons import LAYOUTS, generate_dungeon

PLACED_ROOMS = Path(__file__).parents[1] / "tests/stored/crypt-1/crypt.toml"
TILES_PER_ROOM = 250  # 1,000 rooms in 500×500.
KINDS = {
    **{layout: {"layout": layout} for layout in LAYOUTS},
    "own rooms": {"blueprint": load_blueprint(PLACED_ROOMS)},
    "shapes": {"shapes": "all"},
    "width 3": {"corridor_width": 3},
    "caves": {"layout": "caves"},
}


def seconds(kind, seeds, rooms=None):
    side = rooms and round(sqrt(rooms * TILES_PER_ROOM))
    size = (side, side) if rooms else (80, 50)
    began = time.process_time()
    for seed in range(seeds):
        generate_dungeon(*size, **KINDS[kind], rooms=rooms, seed=seed)
    return (time.process_time() - began) / seeds


def measure(kind, rooms):
    sys.modules["numba"] = None  # As if it were not installed.
    usual, large = seconds(kind, 200), seconds(kind, 5, rooms)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (10**6 if sys.platform == "darwin" else 10**6 / 1024)
    return usual * 1000, large, megabytes, seconds(kind, 1, 10 * rooms) / large


def main(rooms=1000):
    print(f"{'':10}{'80x50, ms':>11}{f'{rooms:,} rooms, s':>17}{'MB':>6}{'ten times that':>16}")
    for kind in KINDS:
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            usual, large, megabytes, growth = pool.apply(measure, (kind, rooms))
        print(f"{kind:10}{usual:11.1f}{large:17.2f}{megabytes:6.0f}{growth:15.1f}x")
    print(f"{'target':10}{10:11}{'2 for 1,000':>17}{200:6}{15:15}x  for the first three")
    print(f"{'':10}{30:11}{'5 for 1,000':>17}{300:6}{15:15}x  for the rest")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
