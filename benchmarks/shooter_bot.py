"""How often the shooter's bot wins all three stages, and whether a ship left alone ever does.

uv run benchmarks/shooter_bot.py [SEEDS]
"""

import sys
import time
from statistics import mean

from gridcade.engine.game import Status
from gridcade.engine.input import Input
from gridcade.engine.run import Run
from gridcade.games.shooter.definition import DEFINITION

PATIENCE = 30_000  # Ticks.
LEAST_SHARE = 0.8


def main(seeds=100):
    start = time.process_time()
    wins, idle_losses = [], 0
    for seed in range(seeds):
        setup = DEFINITION.prepare(seed, DEFINITION.defaults)
        run, idle = Run(DEFINITION.spec, setup), Run(DEFINITION.spec, setup)
        run.play_by_bot(PATIENCE)
        if run.game.status is Status.WON:
            wins.append(run)
        while not idle.over and idle.ticks < PATIENCE:
            idle.step(Input())
        idle_losses += idle.game.status is Status.LOST

    print(f"the bot wins {len(wins)} of {seeds} (target: at least {LEAST_SHARE * seeds:.0f})")
    print(f"a ship left alone loses {idle_losses} of {seeds} (target: all)")
    if wins:
        seconds = mean(run.ticks for run in wins) * DEFINITION.spec.tick_ms / 1000
        print(f"a win lasts {seconds:.0f} s of play")
    print(f"{(time.process_time() - start) / seeds:.2f} s of CPU a seed")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
