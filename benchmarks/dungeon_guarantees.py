"""Every guarantee of a dungeon, over many seeds of each kind, with sizes and options that vary.

    uv run benchmarks/dungeon_guarantees.py [SEEDS [KIND...]]

The checks are those of the tests, which share no code with the generator.
"""

import re
import runpy
import sys
from pathlib import Path

from gridcade.core.errors import GridcadeError
from gridcade.core.rng import Rng
from gridcade.formats.blueprints import load_blueprint
from gridcade.formats.blueprints.starters import STARTER
from gridcade.levels.dungeons import LAYOUTS, generate_dungeon
from gridcade.levels.dungeons.layout.bsp import capacity
from gridcade.levels.dungeons.request import plot_area

TESTS = Path(__file__).parents[1] / "tests"
faults = runpy.run_path(TESTS / "support/dungeon_faults.py")["faults"]

SHAPED = {
    "starter": {"blueprint": load_blueprint(STARTER)},
    "compact": {"layout": "compact"},
    "own-rooms": {"blueprint": load_blueprint(TESTS / "stored/crypt-1/crypt.toml")},
    "shapes": {"shapes": "all"},
    "width-2": {"corridor_width": 2, "shapes": "all"},
    "width-3": {"corridor_width": 3, "shapes": "all"},
    "caves": {"layout": "caves"},
}


def options_for(seed):
    """Half the seeds get the default size. The rest run from tiny to packed full."""
    rng = Rng(seed).fork("options")
    width, height, rooms = 80, 50, 12
    if seed % 2:
        width, height = rng.between(5, 81), rng.between(5, 51)
        rooms = 1 + rng.below(capacity(plot_area(width, height)))
    loops, locks = rng.choice((0, 0.2, 0.5, 1)), rng.below(min(rooms, 4))
    return {"width": width, "height": height, "rooms": rooms, "loops": loops, "locks": locks}


def shaped_options_for(seed, kind):
    """Every layout in turn. Half the seeds get the usual size; the rest, often the tightest."""
    rng = Rng(seed).fork("options")
    options = {"layout": list(LAYOUTS)[seed // 2 % len(LAYOUTS)], **SHAPED[kind]}
    options |= {"loops": rng.choice((0, 0.2, 0.5, 1)), "locks": rng.below(4)}
    if seed % 2:
        options |= {
            "width": rng.between(5, 81),
            "height": rng.between(5, 51),
            "rooms": rng.between(7, 16),
        }
    return options


def dungeon(kind, seed):
    if kind in LAYOUTS:
        return generate_dungeon(layout=kind, seed=seed, **options_for(seed))
    if kind == "starter":
        return generate_dungeon(seed=seed, corridor_width=1 + seed % 3, **SHAPED[kind])
    options = shaped_options_for(seed, kind)
    if kind == "compact":  # Finding the tightest size is slow, so only one seed in 50 has a size.
        options |= {"shapes": ("rect", "all")[seed // 2 % 2], "corridor_width": 1 + seed % 3}
        options |= {} if seed % 50 == 1 else {"width": None, "height": None}
    try:
        return generate_dungeon(seed=seed, **options)
    except GridcadeError as refusal:
        width, height = map(int, re.search(r"(\d+)x(\d+) would do", str(refusal)).groups())
    return generate_dungeon(seed=seed, **options | {"width": width, "height": height})


def main(seeds=10_000, *kinds):
    broken_in_all, seeds = 0, int(seeds)
    for kind in kinds or (*LAYOUTS, *SHAPED):
        broken = 0
        for seed in range(seeds):
            level = dungeon(kind, seed)
            if found := faults(level, SHAPED.get(kind, {}).get("blueprint")):
                broken += 1
                print(dict(level.recipe), found)
        print(f"{kind:10} {broken} of {seeds:,} seeds break a guarantee (target: 0)", flush=True)
        broken_in_all += broken
    return bool(broken_in_all)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
