"""The viewer's playhead: a time, and the ways of moving it."""

from collections.abc import Sequence

from gridcade.core.geometry import clamp
from gridcade.games.shooter.space import TICK_MS as CURVE_STEP_MS
from gridcade.patterns.curves.curve import Curve
from gridcade.patterns.pattern import Pattern

SPEEDS = (25, 50, 100, 200, 400, 800)  # Per cent.
SCRUB_STOPS = 50  # A share of the whole, so that the longest pattern scrubs as fast as any.


class Playhead:
    def __init__(self) -> None:
        self.ms = 0
        self.duration_ms = 0
        self.running = False
        self.looping = False
        self.speed = 100

    def fit(self, duration_ms: int) -> None:
        """The patterns may have changed."""
        self.duration_ms = duration_ms
        self.ms = min(self.ms, duration_ms)

    def start(self) -> None:
        self.ms, self.running = 0, True

    def toggle_pause(self) -> None:
        if not self.running and self.ms == self.duration_ms:
            self.ms = 0
        self.running = not self.running

    def toggle_loop(self) -> None:
        self.looping = not self.looping

    def change_speed(self, notches: int) -> None:
        self.speed = SPEEDS[clamp(SPEEDS.index(self.speed) + notches, 0, len(SPEEDS) - 1)]

    def advance(self, real_ms: int) -> None:
        if not self.running:
            return
        self.ms += real_ms * self.speed // 100
        if self.ms > self.duration_ms:
            if self.looping and self.duration_ms:
                self.ms %= self.duration_ms
            else:
                self.seek(self.duration_ms)

    def ms_at(self, blend: float, tick_ms: int) -> float:
        """The time to draw, in a frame that lies `blend` of the way through the latest tick."""
        behind = (1 - blend) * tick_ms * self.speed / 100 if self.running else 0
        return max(0, self.ms - behind)

    def seek(self, ms: int) -> None:
        self.ms, self.running = clamp(ms, 0, self.duration_ms), False

    def scrub(self, stops: int) -> None:
        self.seek(self.ms + stops * max(1, -(-self.duration_ms // SCRUB_STOPS)))

    def step_forward(self, patterns: Sequence[Pattern | Curve]) -> None:
        """Go to the next moment at which any of them steps."""
        ahead = [_steps_around(p, self.ms)[1] for p in patterns if self.ms < p.duration_ms]
        self.seek(min(ahead, default=self.ms))

    def step_back(self, patterns: Sequence[Pattern | Curve]) -> None:
        self.seek(max(_steps_around(pattern, max(0, self.ms - 1))[0] for pattern in patterns))


def _steps_around(pattern: Pattern | Curve, ms: int) -> tuple[int, int]:
    """The times of the latest step up to `ms`, and of the one after it."""
    if ms >= pattern.duration_ms:
        return pattern.duration_ms, pattern.duration_ms
    if isinstance(pattern, Curve):  # It has no steps of its own, so take the shooter's.
        latest = ms - ms % CURVE_STEP_MS
        return latest, min(latest + CURVE_STEP_MS, pattern.duration_ms)
    row = pattern.row_at(ms)
    interval = pattern.rows[row].interval
    latest = ms - (ms - pattern.times[row]) % interval
    return latest, latest + interval
