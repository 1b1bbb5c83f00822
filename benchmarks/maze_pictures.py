"""What it costs to draw a large maze on each grid, beside the cost of making it.

    uv run benchmarks/maze_pictures.py [CELLS]

Times are CPU seconds. Each picture has the solution.
"""

import math
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from gridcade import generate_maze, save_level

FORMATS = ("svg", "png", "pdf")


def main(cells=100_000):
    side = math.isqrt(cells)
    sizes = {"hex": side, "triangle": side, "circle": round(side / 1.77), "weave": side}
    print(f"{'':10}{'cells':>8}{'make':>7}", *(f"{name:>6}" for name in FORMATS))
    for grid, size in sizes.items():
        began = time.process_time()
        maze = generate_maze(size, size, grid=grid, ends="border", seed=1)
        print(f"{grid:10}{len(maze.cells):8,}{time.process_time() - began:7.1f}", end="")
        with TemporaryDirectory() as folder:
            for name in FORMATS:
                began = time.process_time()
                save_level(maze, Path(folder) / f"maze.{name}", solve=True)
                print(f"{time.process_time() - began:7.1f}", end="", flush=True)
        print()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
