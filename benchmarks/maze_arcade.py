"""How the bots fare in the maze's arcade mode, and the longest that a maze takes to make.

uv run benchmarks/maze_arcade.py [SEEDS]
"""

import sys
from collections import Counter
from statistics import median
from time import process_time

from gridcade.engine.game import Status
from gridcade.engine.run import Run
from gridcade.games.maze.definition import DEFINITION


def play(skill, seed):
    """The finished game, and the CPU time of each tick that began a maze."""
    setup = DEFINITION.prepare(seed, {**DEFINITION.defaults, "mode": "arcade"})
    run = Run(DEFINITION.with_skill(skill).spec, setup)
    moves, waits = run.bot(), []
    while not run.over:
        keys, number, began = next(moves), run.game.number, process_time()
        run.step(keys)
        if run.game.number > number:
            waits.append(process_time() - began)
    return run.game, waits


def main(seeds=100):
    for skill in "novice", "skilled", "perfect":
        games, waits = zip(*(play(skill, seed) for seed in range(seeds)), strict=True)
        lost_in = Counter(game.number for game in games if game.status is Status.LOST)
        bites = sum(maze.bites for game in games for maze in game.mazes)
        minutes = median(sum(maze.ms for maze in game.mazes) for game in games) / 60_000
        print(
            f"{skill}: wins {seeds - lost_in.total()} of {seeds}, with {bites} bites in all; "
            f"median {minutes:.1f} minutes and {median(game.score for game in games):.0f} points; "
            f"losses by maze {dict(sorted(lost_in.items()))}",
            flush=True,
        )
    times = [1000 * wait for each in waits for wait in each]
    print(f"making a maze: median {median(times):.0f} ms, longest {max(times):.0f} ms")
    return bool(lost_in or bites)  # The last and best has no excuse.


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
