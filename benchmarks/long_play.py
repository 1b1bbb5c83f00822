"""Memory while a bot plays each game for a simulated hour, recorded and drawn as in real play.

    uv run benchmarks/long_play.py [MINUTES]

Each game has a process of its own, whose resident size is read from Linux's /proc. A game that
ends is followed by a new one. Every tenth tick is drawn.
"""

import os
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from types import SimpleNamespace

from gridcade.app.loop import App
from gridcade.app.play import PlayScreen
from gridcade.displays.keys import KeyEvent
from gridcade.engine.canvas import Canvas
from gridcade.games.built_in import GAMES, built_in
from gridcade.render.cells import CellStyle, to_cells
from gridcade.render.escapes import TRUE_COLOR, Painter
from gridcade.storage.scores import ScoreStore

READINGS = 4


def resident_mb():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def play(game, minutes):
    screen, painter = PlayScreen(built_in(game), {}, 0, bot=True), Painter(TRUE_COLOR)
    App([], SimpleNamespace(reports_releases=True), None, ScoreStore()).show(screen)
    readings = []
    for _ in range(READINGS):
        for tick in range(minutes * 60_000 // READINGS // screen.tick_ms):
            screen.tick()
            if screen.attempt.run.over:
                screen.press(KeyEvent("enter"))
            if tick % 10 == 0:
                canvas = Canvas(80, 48)
                screen.draw(canvas)
                painter.paint(to_cells(canvas, CellStyle.HALF_BLOCKS))
        readings.append(resident_mb())
    return readings


def main(minutes=60):
    print(f"MB after each quarter of {minutes} minutes (target: no growth)")
    with tempfile.TemporaryDirectory() as os.environ["GRIDCADE_HOME"]:
        for game in GAMES:
            with ProcessPoolExecutor(1) as process:
                readings = process.submit(play, game, minutes).result()
            print(f"{game:<8}", *(f"{reading:6.1f}" for reading in readings), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
