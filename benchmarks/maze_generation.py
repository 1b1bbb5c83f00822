"""Generating mazes of 200×200 cells beside mazelib, and of 1000×1000 with `fast`.

    uv run --group bench benchmarks/maze_generation.py [CELLS_A_SIDE]

Each figure is the median CPU time of three seeds, in a process of its own. Ours is all of
`generate_maze`, ends included. A mazelib run that crashes, or is stopped for taking too long, gives
no ratio. Only the first ratio compares like with like: the one for `fast` sets a cell of our larger
maze, with numba already loaded, against a cell of mazelib's smaller one.
"""

import multiprocessing
import random
import signal
import sys
import time
from importlib import import_module
from statistics import geometric_mean, median

import numpy as np

from gridcade.levels.mazes import generate_maze

SEEDS = (1, 2, 3)
PATIENCE = 8  # Seconds of CPU.
LARGER = 5  # How many times wider the mazes for `fast` are.
# mazelib takes far too long over these, or crashes, so no mean counts them.
OUTLIERS = ("kruskal", "aldous-broder", "eller")
MAZELIB = {
    "binary-tree": "BinaryTree",
    "sidewinder": "Sidewinder",
    "backtracker": "BacktrackingGenerator",
    "kruskal": "Kruskal",
    "prim": "Prims",
    "wilson": "Wilsons",
    "aldous-broder": "AldousBroder",
    "eller": "Ellers",
    "hunt-and-kill": "HuntAndKill",
    "division": "Division",
}


def seconds(make):
    times = []
    for seed in SEEDS:
        began = time.process_time()
        make(seed)
        times.append(time.process_time() - began)
    return median(times)


def mazelib(algorithm, side):
    """Its seconds, or why there are none."""
    name = MAZELIB[algorithm]
    generator = getattr(import_module(f"mazelib.generate.{name}"), name)

    def make(seed):
        random.seed(seed)
        np.random.seed(seed)
        signal.setitimer(signal.ITIMER_PROF, PATIENCE)
        generator(side, side).generate()

    signal.signal(signal.SIGPROF, signal.default_int_handler)
    try:
        return seconds(make)
    except (OverflowError, IndexError):
        return "crashes"
    except KeyboardInterrupt:
        return f"over {PATIENCE} s"
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def interpreted(algorithm, side):
    sys.modules["numba"] = None  # As if it were not installed.
    return seconds(lambda seed: generate_maze(2 * side + 1, algorithm=algorithm, seed=seed))


def compiled(algorithm, side):
    generate_maze(2 * side + 1, algorithm=algorithm, seed=0)
    return seconds(lambda seed: generate_maze(2 * side + 1, algorithm=algorithm, seed=seed))


def alone(measure, *arguments):
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(measure, arguments)


def main(side=200):
    small, large = f"{side}x{side}", f"{LARGER * side}x{LARGER * side}"
    print(f"{'':14}{small + ' cells':^28}{large + ' cells':>24}")
    print(f"{'ms':14}{'mazelib':>10}{'no extra':>10}{'ratio':>8}{'fast':>10}{'ratio a cell':>14}")
    plain_ratios, fast_ratios = {}, {}
    for algorithm in MAZELIB:
        theirs = alone(mazelib, algorithm, side)
        plain, fast = alone(interpreted, algorithm, side), alone(compiled, algorithm, LARGER * side)
        if isinstance(theirs, str):
            print(f"{algorithm:14}{theirs:>10}{plain * 1000:10.1f}{fast * 1000:18.1f}")
            continue
        plain_ratios[algorithm], fast_ratios[algorithm] = theirs / plain, theirs / fast * LARGER**2
        print(
            f"{algorithm:14}{theirs * 1000:10.0f}{plain * 1000:10.1f}{theirs / plain:8.1f}"
            f"{fast * 1000:10.1f}{fast_ratios[algorithm]:14.0f}"
        )
    counted = [algorithm for algorithm in plain_ratios if algorithm not in OUTLIERS]
    plain, fast = (geometric_mean(map(each.get, counted)) for each in (plain_ratios, fast_ratios))
    print(f"\nleast ratio, no extra: {min(plain_ratios.values()):.1f} (target: 5)")
    print(f"geometric means of {', '.join(counted)}:")
    print(f"  no extra, both at {small}: {plain:.1f} (target: 20)")
    print(f"  fast and warm, a cell at {large} against its {small}: {fast:.0f} (target: 250)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
