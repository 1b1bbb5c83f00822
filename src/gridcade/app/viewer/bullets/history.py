"""Every tick of a barrage, kept so that it can be played both ways.

A script only runs forward, and a heavy one runs slowly. So it is recorded a little at a time
between frames, and the viewer shows what there is.
"""

import time
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridcade.app.viewer.viewport import Extent
from gridcade.core.errors import FileError
from gridcade.core.geometry import Point
from gridcade.games.shooter.stage import USUAL_SCALE
from gridcade.patterns.bullets import Script

TICKS_A_SECOND = 60
MOST_TICKS = 30 * TICKS_A_SECOND
# The shooter's field, as its boss sees it from 11 pixels below the middle of the top edge.
FIELD = Extent(-30, -11, 30, 35).scaled(1 / USUAL_SCALE)
# A bullet that leaves this is dropped, as a game would drop it.
REACH = Extent(-600, -500, 600, 700)


class BarrageSetup(NamedTuple):
    """All that decides how a barrage goes."""

    script: Script
    rank: float
    seed: int
    target: Point


class BulletFrame(NamedTuple):
    emitter: Point
    positions: NDArray[np.float32]
    kinds: NDArray[np.uint8]


class BulletHistory:
    def __init__(self, setup: BarrageSetup) -> None:
        self.setup = setup
        self.fault: FileError | None = None
        self.is_complete = False
        self.last_tick = 0  # After it, so far, the script has ended and the field is empty.
        self._barrage = setup.script.start(rank=setup.rank, seed=setup.seed)
        self.frames = [self._frame()]

    def has(self, tick: int) -> bool:
        return self.is_complete or tick < len(self.frames)

    def record(self, seconds: float, *, until: int = MOST_TICKS) -> None:
        """Go on towards a tick, but for no longer than this."""
        deadline = time.perf_counter() + seconds
        while not self.has(until) and time.perf_counter() < deadline:
            self._step()

    def _step(self) -> None:
        barrage = self._barrage
        try:
            barrage.step(self.setup.target)
        except FileError as fault:  # It ends the actions, and the bullets fly on.
            self.fault = fault
        barrage.remove(~REACH.holds(barrage.positions))
        self.frames.append(frame := self._frame())
        if not barrage.finished or FIELD.holds(frame.positions).any():
            self.last_tick = barrage.tick
        spent = barrage.finished and not len(frame.positions)
        self.is_complete = spent or barrage.tick >= MOST_TICKS

    def _frame(self) -> BulletFrame:
        barrage = self._barrage
        positions, kinds = barrage.positions.astype(np.float32), barrage.kinds.astype(np.uint8)
        return BulletFrame(barrage.emitter, positions, kinds)
