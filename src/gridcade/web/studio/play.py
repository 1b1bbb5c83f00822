"""Trying a level out. The page sends keys, and gets each frame back; no score is kept."""

import time
from dataclasses import replace
from typing import Any

from gridcade.app.keyboard import Keyboard
from gridcade.app.loop import Clock
from gridcade.app.scene import draw_result, draw_run
from gridcade.core.errors import GridcadeError
from gridcade.displays.window.held import HeldKeys
from gridcade.engine.canvas import HEIGHT, LINE, WIDTH, Canvas
from gridcade.engine.game import Setup
from gridcade.engine.run import Run
from gridcade.games.built_in import built_in
from gridcade.games.dungeon.playable import why_unplayable
from gridcade.levels.level import Level
from gridcade.render.pixels import rasterize


class Play:
    def __init__(self, game: str, level: Level) -> None:
        if game == "dungeon" and (problem := why_unplayable(level)):
            raise GridcadeError(problem)
        definition = built_in(game)
        tuning = definition.prepare(0, definition.defaults).tuning
        if game == "dungeon":  # One floor, with only the monsters that it has.
            tuning = replace(tuning, floors=(replace(tuning.floors[0], waves=()),))
        self._run = Run(definition.spec, Setup(seed=0, tuning=tuning, level=level))
        self._keyboard, self._held = Keyboard(definition.spec, reports_releases=True), HeldKeys()
        self._clock = Clock(definition.spec.tick_ms, time.monotonic())

    def frame(self, keys: list[tuple[str, str]]) -> tuple[dict[str, Any], bytes]:
        """Its dots are in RGBA."""
        run, now = self._run, time.monotonic()
        for switch, key in keys:
            tell = self._keyboard.press if key else self._keyboard.release
            for event in self._held.press(switch, key) if key else self._held.release(switch):
                tell(event)
        for _ in range(self._clock.ticks_due(now)):
            if not run.over:
                run.step(self._keyboard.take())
        canvas = Canvas(WIDTH, HEIGHT + LINE, blend=self._clock.blend(now))
        draw_run(run, canvas, moving=not run.over)
        if run.over:
            draw_result(run, canvas, [])
        dots = rasterize(canvas)
        said = {"width": dots.shape[1], "over": run.over, "legend": self._keyboard.legend()}
        return said, (dots << 8 | 0xFF).astype(">u4").tobytes()
