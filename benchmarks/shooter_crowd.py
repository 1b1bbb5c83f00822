"""The shooter with 200 enemies and 2,000 shots in the field. It needs Xvfb and xdotool.

    uv run benchmarks/shooter_crowd.py [TICKS]

The full tick rate holds if the CPU time of a tick and a frame together fits in one tick. The
terminal's frame is made but not written anywhere; the window's is shown on an X server of its own.
Nothing can be destroyed but shots, and those are replaced between ticks. A tenth are the ship's.
"""

import gc
import os
import sys
import time
from itertools import islice
from pathlib import Path
from statistics import mean

from gridcade.core.rng import Rng
from gridcade.displays.window import open_window
from gridcade.engine.canvas import Canvas
from gridcade.engine.game import Setup
from gridcade.engine.input import Button, hold
from gridcade.formats.pattern_files import load_pattern
from gridcade.games.shooter import SPEC
from gridcade.games.shooter.guns import Shot
from gridcade.games.shooter.space import HEIGHT, PIXEL, WIDTH, Body
from gridcade.games.shooter.stage import Gun, Stage, Wave
from gridcade.games.shooter.tuning import Hull, Hulls, Tuning
from gridcade.render.cells import CellStyle, to_cells
from gridcade.render.escapes import TRUE_COLOR, Painter

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.xvfb import Xvfb

ENEMIES, SHOTS_AN_ENEMY = 200, 10
MOST_GROWTH = 12
UNBREAKABLE = Hulls(ship=Hull(3, 3, health=100_000), drone=Hull(5, 4, health=100_000))


def crowd(enemies):
    """The game, again and again, each time with its shots topped up."""
    rng = Rng(1)
    guns = (Gun(kind="aimed"),)
    shifts = [(rng.between(-15, 15), rng.between(-2, 8)) for _ in range(enemies)]
    waves = tuple(Wave(pattern="eight", shift=shift, guns=guns) for shift in shifts)
    tuning = Tuning(stages=(Stage(waves=waves),), hulls=UNBREAKABLE, max_shots=100_000)
    patterns = {"eight": load_pattern("boss-eight").repeated(1000)}
    game = SPEC.start(Setup(seed=1, tuning=tuning, patterns=patterns))
    game.step(hold())
    bolt, shot = (tuning.bolt_radius,) * 2, (tuning.shot_radius,) * 2
    while True:
        game.bolts = [body for body in game.bolts if not body.gone]
        game.shots = [body for body in game.shots if not body.gone]
        while len(game.bolts) < enemies:
            game.bolts.append(Body(rng.below(WIDTH), HEIGHT, *bolt, 0, -tuning.bolt_speed))
        while len(game.bolts) + len(game.shots) < enemies * SHOTS_AN_ENEMY:
            velocity = rng.between(-PIXEL // 2, PIXEL // 2), rng.between(1, PIXEL // 2)
            game.shots.append(Shot(rng.below(WIDTH), rng.below(HEIGHT), *shot, *velocity))
        assert len(game.enemies) == enemies
        yield game


def ms_of_tick(game, show=None):
    start = time.process_time()
    game.step(hold(Button.ACTION))
    if show:
        canvas = Canvas(80, 48, blend=0.5)
        SPEC.draw(game, canvas)
        show(canvas)
    return (time.process_time() - start) * 1000


def measure_display(name, show, ticks):
    costs = sorted(ms_of_tick(game, show) for game in islice(crowd(ENEMIES), ticks))
    figures = f"{mean(costs):.1f} ms a tick and frame, 95% within {costs[ticks * 95 // 100]:.1f}"
    print(f"{name}: {figures} (target: under {SPEC.tick_ms} ms)")


def measure_growth(ticks):
    """The three sizes take turns, so that a busy spell slows them all alike."""
    crowds = zip(*map(crowd, (ENEMIES // 10, ENEMIES, ENEMIES * 10)), strict=True)
    rounds = [list(map(ms_of_tick, games)) for games in islice(crowds, ticks)]
    few, usual, many = map(mean, zip(*rounds, strict=True))
    print(f"rules alone: {few:.2f} ms for a tenth, {usual:.2f} ms, {many:.1f} ms for ten times")
    print(f"growth: {usual / few:.1f} and {many / usual:.1f} (target: at most {MOST_GROWTH})")


def main(ticks=300):
    gc.freeze()  # As the app does.
    painter = Painter(TRUE_COLOR)
    measure_display(
        "terminal", lambda it: painter.paint(to_cells(it, CellStyle.HALF_BLOCKS)), ticks
    )
    with Xvfb(Path()) as screen:
        os.environ.update(DISPLAY=screen.display, SDL_VIDEODRIVER="x11")
        with open_window() as window:
            measure_display("window", window.show, ticks)
    measure_growth(ticks)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
