"""The share of a core that the busiest boss fight takes, in a 176×52 terminal and in a window.

    python benchmarks/boss_fight.py [GAME [MODE]]         (the window needs Xvfb and xdotool)

The bot plays a whole game first, at its hardest, and the ten seconds of a boss fight with the most
on screen are chosen. The app's own loop then shows them on a clock that we move, so neither the
bot's thinking nor other programs count. The terminal's frames are made and encoded in true colour;
the window is a real one of 1920×1080, at its own pace. The terminal program's time and the X
server's are not ours, and are left out.
"""

import gc
import os
import sys
import time
from pathlib import Path

import numpy as np

from gridcade.app.loop import App
from gridcade.app.replay_screen import ReplayScreen
from gridcade.displays.window import open_window
from gridcade.engine.canvas import Canvas
from gridcade.engine.replay import Playback, Recording
from gridcade.games.built_in import built_in
from gridcade.render.cells import CellStyle
from gridcade.render.escapes import TRUE_COLOR, Painter
from gridcade.storage.scores import ScoreStore

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.screens import Ear, HandDisplay
from support.xvfb import Xvfb

TARGET_SHARE = 0.5
FIGHT_MS, LONGEST_MS, LOOK_EVERY = 10_000, 30 * 60_000, 15
BOSSES = {"shooter": lambda game: game.boss, "dungeon": lambda game: game.fight.boss}


class Terminal(HandDisplay):
    def __init__(self):
        super().__init__(reports_releases=False)
        self._painter = Painter(TRUE_COLOR)

    def size(self, wanted=(0, 0)):
        return 176, 104

    def show(self, canvas):
        self._painter.paint_canvas(canvas, CellStyle.HALF_BLOCKS).encode()


def busiest_fight(game, mode):
    """A playback that stands at the start of it, and the most things that a frame of it shows."""
    definition = built_in(game)
    hardest = {"difficulty": "hard"} if "difficulty" in definition.defaults else {}
    run = Recording(
        definition.spec, definition.prepare(1, definition.defaults | hardest | {"mode": mode})
    )
    bot, crowds = run.bot(), []
    while not run.over and run.ticks * run.spec.tick_ms < LONGEST_MS:
        if run.ticks % LOOK_EVERY == 0:
            canvas = Canvas()
            if BOSSES[game](run.game):
                run.draw(canvas)
            crowds.append(len(canvas.items) - 1)
        run.step(next(bot))
    if not any(crowds):
        sys.exit(f"the bot met no boss in {game}, {mode}")
    looks = FIGHT_MS // run.spec.tick_ms // LOOK_EVERY
    first = int(np.convolve(crowds, np.ones(looks), "valid").argmax())
    playback = Playback(run.spec, run.replay())
    playback.skip_to(first * LOOK_EVERY)
    return playback, max(crowds[first : first + looks])


def measure(name, playback, display):
    replay_screen = ReplayScreen(playback.fork(), playback.run.ticks)
    app, now, costs = App([replay_screen], display, Ear(), ScoreStore()), 0, []
    app.frame(0)  # The first frame makes the art.
    gc.freeze()
    while now < FIGHT_MS / 1000:
        began = time.process_time()
        now = app.frame(now) + 1e-6
        costs.append(time.process_time() - began)
    share, slow = sum(costs) / now, np.percentile(costs, 99) * 1000
    print(
        f"  {name}: {share:.0%} of a core (target: under {TARGET_SHARE:.0%}), "
        f"{len(costs) / now:.0f} frames a second, "
        f"99% within {slow:.1f} ms (a tick is {replay_screen.tick_ms})"
    )


def main(only_game=None, only_mode=None):
    with Xvfb(Path(), 1920, 1080) as screen:
        os.environ.update(DISPLAY=screen.display, SDL_VIDEODRIVER="x11")
        with open_window() as window:
            screen.focus()
            screen.resize(1920, 1080)
            while window.size() == (80, 48):
                window.wait(0.1)
                window.poll()
            for game in [only_game] if only_game else BOSSES:
                for mode in [only_mode] if only_mode else ("classic", "arcade"):
                    playback, crowd = busiest_fight(game, mode)
                    print(f"{game}, {mode}, from tick {playback.run.ticks}: up to {crowd} things")
                    measure("terminal, 176x52", playback, Terminal())
                    measure("window, 1920x1080", playback, window)


if __name__ == "__main__":
    main(*sys.argv[1:])
