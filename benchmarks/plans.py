"""Floors from plans: how short their corridors are, and how long they take to lay out.

    uv run benchmarks/plans.py [PLANS]

Each plan is random and flat, with up to six links to a room. Drawn rooms are rectangles that may be
turned. Those with few doors have a place for a door in the middle of each side; the largest has
two.
"""

import resource
import runpy
import sys
import time
from pathlib import Path
from statistics import median

from gridcade import generate_dungeon
from gridcade.levels.dungeons.blueprint import Template

plans = runpy.run_path(Path(__file__).parents[1] / "tests/support/plans.py")

# Rooms, loops, and the target in seconds.
KINDS = (15, 2, 0.1), (30, 3, None), (50, 5, 1), (200, 20, 10)


def drawn(width, height, doors):
    def wall(length):
        middles = [length * n // (doors + 1) for n in range(1, doors + 1)]
        return "".join(
            "+" if any(abs(at - m) < 2 for m in middles) else "#" for at in range(length)
        )

    rows = (
        wall(width),
        *(end + "." * (width - 2) + end for end in wall(height)[1:-1]),
        wall(width),
    )
    return Template(f"{width}x{height}", "room", rows, turn=True)


def main(count=40):
    pool = [drawn(9, 9, 1), drawn(13, 9, 1), drawn(15, 11, 1), drawn(17, 15, 2)]
    plain = [drawn(9, 9, 0), drawn(13, 9, 0), drawn(15, 11, 0), drawn(17, 15, 0)]
    for name, templates, width in (
        ("generated", (), 1),
        ("drawn", plain, 2),
        ("few doors", pool, 1),
    ):
        for rooms, loops, target in KINDS:
            seconds, shares, longest = [], [], []
            for seed in range(max(3, int(count) * 15 // max(rooms, 30) * 2)):
                blueprint = plans["blueprint_of"](
                    plans["random_ways"](seed, rooms, loops), templates
                )
                began = time.perf_counter()
                level = generate_dungeon(blueprint=blueprint, corridor_width=width, seed=seed)
                seconds.append(time.perf_counter() - began)
                shares.append(plans["corridor_share"](level))
                longest.append(max(length for _, length in plans["corridors_of"](level)))
            print(
                f"{name:9} width {width} {rooms:3} rooms: median {median(seconds):.3f} s"
                f" (target {target}), worst {max(seconds):.2f} s; corridor {median(shares):.0%}"
                f" of the walk (25%); longest {median(longest):.0f} tiles (15),"
                f" worst {max(longest)}",
                flush=True,
            )
    print(f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB at most (300)")


if __name__ == "__main__":
    main(*sys.argv[1:])
