"""How each bot fares in the shooter's arcade mode, on normal.

uv run benchmarks/shooter_arcade.py [SEEDS [BOT ...]]

Beside the three skills there are two more pilots, who dodge as well as `perfect` does. `survivor`
goes after nothing but pick-ups and the boss. `scorer` hunts, and also flies close to bullets.
"""

import sys
import time
from collections import Counter
from dataclasses import replace
from functools import partial
from statistics import mean, median

import numpy as np

from gridcade.app.cabinets.shooter import CABINET
from gridcade.core.geometry import Pos
from gridcade.engine.game import Status
from gridcade.engine.run import Run
from gridcade.games.shooter.bot import HOME, bot, hunt, pilot
from gridcade.games.shooter.events import Happening
from gridcade.games.shooter.space import PIXEL

PATIENCE = 30_000  # Ticks.


def survive(game, sight):
    return hunt(game, sight if game.boss else sight._replace(foes=[]))


def score(game, sight):
    """Beside the next bullet to pass near where the hunt leads."""
    goal = hunt(game, sight)
    if not len(sight.places) or sight.pickups:
        return goal
    goal = Pos(goal.x, HOME.y - 8 * PIXEL)
    soon = sight.places + 6 * sight.moves
    x, y = soon[np.abs(soon - goal).sum(axis=1).argmin()].astype(int).tolist()
    return Pos(x + (2 if goal.x > x else -2) * PIXEL, y)


BOTS = {
    "novice": (CABINET.skills["novice"], "wins at most 10%"),
    "skilled": (CABINET.skills["skilled"], "wins 40 to 80%"),
    "perfect": (bot, "wins at least 90%"),
    "survivor": (partial(pilot, aim=survive), "none"),
    "scorer": (partial(pilot, aim=score), "twice the survivor's score"),
}


def report(name, seeds):
    start, (player, target) = time.process_time(), BOTS[name]
    usual = CABINET.prepare(0, {**CABINET.defaults, "mode": "arcade"})
    games = []
    for seed in range(seeds):
        run = Run(replace(CABINET.spec, bot=player), replace(usual, seed=seed))
        run.play_by_bot(PATIENCE)
        games.append(run.game)
    scores = [game.score for game in games]
    ends = Counter(game.stage_number + 1 for game in games if game.status is not Status.WON)
    hits, bombs = (
        mean(game.log.totals[happening] for game in games)
        for happening in (Happening.HURT, Happening.BOMBED)
    )
    print(
        f"{name} wins {seeds - ends.total()} of {seeds} (target: {target})\n"
        f"  losses by stage: {dict(sorted(ends.items()))}\n"
        f"  median score {median(scores):,.0f}, from {min(scores):,} to {max(scores):,}\n"
        f"  a run has {hits:.1f} hits, {bombs:.1f} bombs, "
        f"{mean(game.grazes for game in games):.0f} grazes, "
        f"{mean(game.ticks for game in games) * CABINET.spec.tick_ms / 1000:.0f} s of play "
        f"and {(time.process_time() - start) / seeds:.1f} s of CPU",
        flush=True,
    )


if __name__ == "__main__":
    for name in sys.argv[2:] or BOTS:
        report(name, int(sys.argv[1]) if sys.argv[1:] else 100)
