"""Reading a map of 500x500 tiles or more: at most 2 s. pytmx reads the same TMX, for comparison.

python benchmarks/read_maps.py
"""

import json
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import pytmx

from gridcade import Level, generate_dungeon, generate_maze, load_level, save_level
from gridcade.formats.levels.maps.findings import gathering_findings

ROUNDS = 3


def seconds(read: Callable[[Path], object], path: Path) -> float:
    def once() -> float:
        began = time.process_time()
        read(path)
        return time.process_time() - began

    return min(once() for _ in range(ROUNDS))


def load_and_compare_colliders(path: Path) -> None:
    with gathering_findings(is_check=True):
        load_level(path)


def write_ldtk(level: Level, path: Path) -> None:
    layer = {"__type": "IntGrid", "__cWid": level.width, "__cHei": level.height}
    layers = [layer | {"intGridCsv": level.walls.astype(int).ravel().tolist()}]
    path.write_text(json.dumps({"jsonVersion": "1.5.3", "levels": [{"layerInstances": layers}]}))


def main() -> None:
    levels = {
        "dungeon": generate_dungeon(500, 500, rooms=1000, seed=1),
        "maze": generate_maze(501, 501, seed=1),  # The most colliders that a level of its size has.
    }
    with TemporaryDirectory() as folder:
        for name, level in levels.items():
            tmx, tmj, ldtk = (Path(folder, f"a.{each}") for each in ("tmx", "tmj", "ldtk"))
            save_level(level, tmx)
            save_level(level, tmj)
            write_ldtk(level, ldtk)
            assert load_level(tmx) == load_level(tmj) == level
            times = [
                f"{path.suffix} {seconds(load_level, path):.2f} s" for path in (tmx, tmj, ldtk)
            ]
            times.append(f".tmx for `check` {seconds(load_and_compare_colliders, tmx):.2f} s")
            peer = f"pytmx {seconds(pytmx.TiledMap, tmx):.2f} s"
            print(f"{level.width}x{level.height} {name}: {', '.join(times)}; {peer} (target: 2 s)")


if __name__ == "__main__":
    main()
