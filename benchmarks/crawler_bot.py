"""How often the crawler's bot wins, and that a player who only walks to the exit never does.

uv run benchmarks/crawler_bot.py [SEEDS] [DIFFICULTY] [LAYOUT]
"""

import runpy
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path
from statistics import median

from gridcade.engine.game import Setup, Status
from gridcade.games.dungeon import SPEC
from gridcade.games.dungeon.tuning import DIFFICULTIES

bots = runpy.run_path(Path(__file__).parents[1] / "tests/support/bots.py")
simulate, only_walk = bots["simulate"], bots["only_walk"]

TICKS_A_MINUTE = 60_000 // SPEC.tick_ms
STUCK = 20 * TICKS_A_MINUTE


def outcomes(spec, tuning, seeds):
    endings, lengths = Counter(), []
    for seed in range(seeds):
        run = simulate(spec, Setup(seed=seed, tuning=tuning), STUCK)
        endings[run.game.status] += 1
        lengths.append(run.ticks / TICKS_A_MINUTE)
        if not run.over:
            print(f"stuck on seed {seed}", flush=True)
    return endings, median(lengths)


def main(seeds="100", difficulty="normal", layout="scatter"):
    seeds, tuning = int(seeds), replace(DIFFICULTIES[difficulty], layout=layout)
    bot, minutes = outcomes(SPEC, tuning, seeds)
    print(f"the bot wins {bot[Status.WON]} of {seeds} (target on normal: at least 80%)")
    print(f"it is stuck in {bot[Status.PLAYING]} (target: 0); its median run is {minutes:.1f} min")
    walker, _ = outcomes(replace(SPEC, bot=only_walk), tuning, seeds)
    print(f"a player who only walks loses {walker[Status.LOST]} of {seeds} (target: all)")


if __name__ == "__main__":
    main(*sys.argv[1:])
