"""How often each skill wins the crawler's arcade mode, and what hurts it.

uv run benchmarks/crawler_skills.py [SEEDS] [SKILL,...] [DIFFICULTY] [LAYOUT]
"""

import sys
from collections import Counter
from statistics import median

from gridcade.engine.game import Status
from gridcade.engine.run import Run
from gridcade.games.dungeon.definition import DEFINITION
from gridcade.games.dungeon.events import EventKind

TICKS_A_MINUTE = 60_000 // DEFINITION.spec.tick_ms
STUCK = 15 * TICKS_A_MINUTE
TARGETS = {"novice": "at most 10%", "skilled": "40% to 80%", "perfect": "at least 90%"}


def measure(skill, seeds, options):
    spec = DEFINITION.with_skill(skill).spec
    wins, deaths, harm, minutes = 0, Counter(), Counter(), []
    for seed in range(seeds):
        run = Run(spec, DEFINITION.prepare(seed, options))
        game, player, hits = run.game, run.bot(), 0
        while not run.over and run.ticks < STUCK:
            run.step(next(player))
            if game.log.totals[EventKind.HURT] > hits:
                hits += 1
                harm[game.fight.last_harm] += 1
        print(
            f"seed {seed}: {game.status}, {hits} hits, {game.hero.hearts} hearts",
            file=sys.stderr,
            flush=True,
        )
        wins += game.status is Status.WON
        minutes.append(run.ticks / TICKS_A_MINUTE)
        if game.status is Status.LOST:
            deaths[f"{game.depth + 1}{' boss' if game.fight.boss else ''}"] += 1
        elif not run.over:
            print(f"stuck on seed {seed}", flush=True)
    print(f"{skill} wins {wins} of {seeds} (target on normal: {TARGETS[skill]})")
    print(f"  median run {median(minutes):.1f} min; deaths by floor {dict(sorted(deaths.items()))}")
    print(f"  {harm.total() / seeds:.1f} hits a run: {dict(harm.most_common())}", flush=True)


def main(seeds="100", skills="novice,skilled,perfect", difficulty="normal", layout="scatter"):
    options = DEFINITION.defaults | {"mode": "arcade", "difficulty": difficulty, "layout": layout}
    for skill in skills.split(","):
        measure(skill, int(seeds), options)


if __name__ == "__main__":
    main(*sys.argv[1:])
