"""Writing and reading a map of 500×500 tiles, for which the target is 2 s each.

    uv run benchmarks/tiled_maps.py [SIDE]

A time is the least CPU time of three runs, in seconds. A maze is the worst case, as it has the most
colliders. Painting includes reading the tileset, and reading is of the painted map. `check` reads
and compares the colliders too. pytmx reads the same TMX, for comparison.
"""

import json
import sys
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pytmx

from gridcade import generate_dungeon, generate_maze, load_level, save_level
from gridcade.formats.maps.findings import gathering_findings
from gridcade.formats.tiled.starter_tileset import write_starter_tileset

RUNS = 3
COLUMNS = ("unpainted", "painted", "read", "check", "pytmx")


def seconds(job):
    times = []
    for _ in range(RUNS):
        began = time.process_time()
        job()
        times.append(time.process_time() - began)
    return min(times)


def check(path):
    with gathering_findings(is_check=True):
        load_level(path)


def write_ldtk(level, path):
    layer = {"__type": "IntGrid", "__cWid": level.width, "__cHei": level.height}
    layers = [layer | {"intGridCsv": level.walls.astype(int).ravel().tolist()}]
    path.write_text(json.dumps({"jsonVersion": "1.5.3", "levels": [{"layerInstances": layers}]}))


def jobs_for(level, path, tileset):
    if path.suffix == ".ldtk":
        write_ldtk(level, path)
        return {"read": partial(load_level, path)}
    save = partial(save_level, level, path)
    jobs = {"unpainted": save, "painted": partial(save, tileset=tileset, godot=4)}
    if path.suffix != ".tscn":
        jobs |= {"read": partial(load_level, path), "check": partial(check, path)}
    if path.suffix == ".tmx":
        jobs["pytmx"] = partial(pytmx.TiledMap, path)
    return jobs


def main(side=500):
    levels = {
        "dungeon": generate_dungeon(side, side, seed=7),
        "maze": generate_maze(side | 1, side | 1, seed=7),
    }
    print(f"{'':14}" + "".join(f"{column:>10}" for column in COLUMNS))
    with TemporaryDirectory() as folder:
        tileset, _ = write_starter_tileset(Path(folder, "tiles.tsx"))
        for name, level in levels.items():
            for extension in ("tmx", "tmj", "tscn", "ldtk"):
                path = Path(folder, f"{name}.{extension}")
                jobs = jobs_for(level, path, tileset)
                times = {column: f"{seconds(job):.2f}" for column, job in jobs.items()}
                print(f"{path.name:14}" + "".join(f"{times.get(c, ''):>10}" for c in COLUMNS))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
