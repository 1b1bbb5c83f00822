"""Painting a 500×500 level from a tileset and writing it, beside writing it in our fixed tiles.

    uv run benchmarks/tiled_maps.py [SIDE]

A time is the least CPU time of three runs, in seconds, and includes reading the tileset. A maze is
the worst case, as it has the most colliders. Reading is of the painted map.
"""

import sys
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from gridcade import generate_dungeon, generate_maze, load_level, save_level
from gridcade.formats.engines.starter_tileset import write_starter_tileset

RUNS = 3


def seconds(job):
    times = []
    for _ in range(RUNS):
        began = time.process_time()
        job()
        times.append(time.process_time() - began)
    return min(times)


def main(side=500):
    levels = {
        "dungeon": generate_dungeon(side, side, seed=7),
        "maze": generate_maze(side | 1, side | 1, seed=7),
    }
    print(f"{'':14}{'unpainted':>10}{'painted':>10}{'read':>10}")
    with TemporaryDirectory() as folder:
        tileset, _ = write_starter_tileset(Path(folder, "tiles.tsx"))
        for name, level in levels.items():
            for extension in ("tmx", "tmj", "tscn"):
                path = Path(folder, f"{name}.{extension}")
                save = partial(save_level, level, path)
                jobs = [save, partial(save, tileset=tileset, godot=4)]
                if extension != "tscn":
                    jobs.append(partial(load_level, path))
                print(f"{path.name:14}" + "".join(f"{seconds(job):10.2f}" for job in jobs))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
