"""How each bot fares in the shooter's arcade mode, on normal.

uv run benchmarks/shooter_arcade.py [SEEDS [BOT ...]]

Beside the three skills there are two more pilots, who dodge as well as `perfect` does. `survivor`
goes after nothing but pick-ups and the boss. `scorer` hunts, and also flies close to bullets.
"""

import sys
from collections import Counter
from dataclasses import replace
from functools import partial
from statistics import mean, median
from typing import NamedTuple

import numpy as np

from gridcade.core.geometry import Pos
from gridcade.engine.game import Status
from gridcade.engine.run import Run
from gridcade.games.shooter.bot import HOME, bot, hunt, pilot
from gridcade.games.shooter.definition import DEFINITION
from gridcade.games.shooter.events import EventKind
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
    "novice": (DEFINITION.skills["novice"], "wins at most 10%"),
    "skilled": (DEFINITION.skills["skilled"], "wins 40 to 80%"),
    "perfect": (bot, "wins at least 90%"),
    "survivor": (partial(pilot, aim=survive), "none"),
    "scorer": (partial(pilot, aim=score), "twice the survivor's score"),
}


class Outcome(NamedTuple):
    won: bool
    stage: int
    score: int
    hits: int
    bombs: int
    grazes: int


def play(player, seed):
    setup = DEFINITION.prepare(seed, {**DEFINITION.defaults, "mode": "arcade"})
    run = Run(replace(DEFINITION.spec, bot=player), setup)
    run.play_by_bot(PATIENCE)
    game, totals = run.game, run.game.log.totals
    return Outcome(
        won=game.status is Status.WON,
        stage=game.stage_number + 1,
        score=game.score,
        hits=totals[EventKind.HURT] + totals[EventKind.WRECKED],
        bombs=totals[EventKind.BOMBED],
        grazes=game.grazes,
    )


def report(name, outcomes):
    wins, _, scores, hits, bombs, grazes = zip(*outcomes, strict=True)
    losses = Counter(outcome.stage for outcome in outcomes if not outcome.won)
    print(
        f"{name} wins {sum(wins)} of {len(wins)} (target: {BOTS[name][1]})\n"
        f"  losses by stage: {dict(sorted(losses.items()))}\n"
        f"  median score {median(scores):,.0f}, from {min(scores):,} to {max(scores):,}\n"
        f"  a run has {mean(hits):.1f} hits, {mean(bombs):.1f} bombs and {mean(grazes):.0f} grazes"
    )


def main(seeds, names):
    """The bots take turns, so that a run which is cut short still compares them fairly."""
    results = {name: [] for name in names}
    for seed in range(seeds):
        for name, outcomes in results.items():
            outcomes.append(play(BOTS[name][0], seed))
            print(f"seed {seed} {name}: {outcomes[-1]}", flush=True)
    for name, outcomes in results.items():
        report(name, outcomes)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100, sys.argv[2:] or BOTS)
