"""What ten times the cells cost in time, and what a cell costs in memory, with `fast`.

    uv run benchmarks/maze_scaling.py [CELLS_A_SIDE]

A time is the mean CPU time of five seeds, warm. Memory is the peak of all that is allocated.
"""

import math
import sys
import time
import tracemalloc

from gridcade.levels.mazes import ALGORITHMS, generate_maze

SEEDS = range(5)
MOST_TIME, MOST_BYTES = 15, 40
LOG_POWERS = {"wilson": 1, "aldous-broder": 2}  # n cells take n·log n and n·log² n steps.


def seconds(algorithm, side):
    began = time.process_time()
    for seed in SEEDS:
        generate_maze(2 * side + 1, algorithm=algorithm, seed=seed)
    return (time.process_time() - began) / len(SEEDS)


def bytes_a_cell(algorithm, side):
    tracemalloc.start()
    generate_maze(2 * side + 1, algorithm=algorithm, seed=0)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / side**2


def main(large=1000):
    small = round(large / math.sqrt(10))
    print(f"{'':14}{f'{small}² ms':>10}{f'{large}² ms':>10}{'ratio':>7}{'target':>8}", end="")
    print(f"  bytes a cell (target: {MOST_BYTES})")
    for algorithm in (name for name, each in ALGORITHMS.items() if not each.max_cells):
        generate_maze(2 * large + 1, algorithm=algorithm, seed=0)
        few, many = seconds(algorithm, small), seconds(algorithm, large)
        target = MOST_TIME * math.log(large, small) ** LOG_POWERS.get(algorithm, 0)
        print(
            f"{algorithm:14}{few * 1000:10.1f}{many * 1000:10.1f}{many / few:7.1f}{target:8.0f}"
            f"{bytes_a_cell(algorithm, large):8.1f}"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
