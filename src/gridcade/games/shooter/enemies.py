"""Enemies and bosses. They decide nothing: where they are is read from a pattern in every tick."""

from collections.abc import Mapping
from dataclasses import replace
from math import isqrt
from typing import NamedTuple

from gridcade.core.geometry import Pos, clamp
from gridcade.core.rng import Rng
from gridcade.games.shooter.guns import Turret
from gridcade.games.shooter.scripted_bullets import Emitter
from gridcade.games.shooter.space import PIXEL, TICK_MS, WIDTH, Body, place_on
from gridcade.games.shooter.stage import BossPlan, Stage, Wave
from gridcade.games.shooter.tuning import Hull, Tuning
from gridcade.patterns.curves.curve import Curve
from gridcade.patterns.pattern import Pattern


class Spawn(NamedTuple):
    """One enemy's entry in a stage's timetable."""

    at_ms: int
    wave: Wave
    shift: Pos
    mirrored: bool


def timetable(stage: Stage, rng: Rng) -> list[Spawn]:
    """Every enemy of a stage, the last to arrive first."""
    spawns = [
        Spawn(wave.at_ms + n * wave.spacing_ms, wave, Pos(*wave.stagger) * n + wave.shift, side)
        for wave in [_as_flown(wave, rng) for wave in stage.waves]
        for n in range(wave.count)
        for side in wave.sides
    ]
    return sorted(spawns, key=lambda spawn: spawn.at_ms)[::-1]


def _as_flown(wave: Wave, rng: Rng) -> Wave:
    """The wave with all that it leaves to the seed decided."""
    x, y = (rng.between(-most, most + 1) for most in wave.scatter)
    return replace(
        wave,
        pattern=rng.choice((wave.pattern, *wave.other_patterns)),
        mirror="yes" if wave.either_side and rng.chance(1, 2) else wave.mirror,
        shift=(wave.shift[0] + x, wave.shift[1] + y),
    )


class Foe(Body):
    """What enemies and bosses have in common."""

    def __init__(self, kind: str, place: Pos, hull: Hull, health: int) -> None:
        super().__init__(*place, *hull.half_size)
        self.kind, self.health = kind, health
        self.turrets: list[Turret] = []
        self.emitters: list[Emitter] = []
        self.hit_at: int | None = None  # The tick of the last hit that it took.
        # Degrees clockwise from down, now and a tick ago. Only an enemy on a curve turns.
        self.turn: int | None = None
        self.last_turn = 0


class Enemy(Foe):
    def __init__(self, spawn: Spawn, pattern: Pattern | Curve, tuning: Tuning, rng: Rng) -> None:
        self.spawn, self.pattern = spawn, pattern
        kind = spawn.wave.enemy
        hull = tuning.hulls.of(kind)
        super().__init__(kind, self._place(0), hull, hull.health)
        self.turrets = [Turret(gun, rng) for gun in spawn.wave.guns]
        self.emitters = [
            Emitter(gun, self, mirrored=spawn.mirrored) for gun in spawn.wave.scripted_guns
        ]
        self.arrived = False  # At the end of its path.
        self._agility = tuning.turn_degrees
        if isinstance(pattern, Curve):
            self.turn = self.last_turn = self._way_along(pattern, 0)

    def fly(self, stage_ms: int) -> None:
        """Go to where the pattern says, this long after the stage began."""
        ms = (stage_ms - self.spawn.at_ms) * self.spawn.wave.speed // 100
        self.move_to(*self._place(ms))
        self.arrived = ms >= self.pattern.duration_ms
        if isinstance(self.pattern, Curve) and self.turn is not None:
            shorter_way = (self._way_along(self.pattern, ms) - self.turn + 180) % 360 - 180
            self.last_turn = self.turn
            self.turn += clamp(shorter_way, -self._agility, self._agility)

    def _way_along(self, curve: Curve, ms: int) -> int:
        turn = round(curve.heading_at(ms)) - 180
        return -turn if self.spawn.mirrored else turn

    def _place(self, ms: int) -> Pos:
        x, y = place_on(self.pattern, ms)
        shift = self.spawn.shift
        x, y = x + shift.x * PIXEL, y + shift.y * self.pattern.unit_height * PIXEL
        return Pos(WIDTH - x if self.spawn.mirrored else x, y)


class Boss(Foe):
    """It flies each pattern where that is written, and glides from its end to the next's start."""

    def __init__(
        self, plan: BossPlan, patterns: Mapping[str, Pattern | Curve], tuning: Tuning, rng: Rng
    ) -> None:
        hull = tuning.hulls.of(plan.kind)
        super().__init__(plan.kind, Pos(WIDTH // 2, -hull.height * PIXEL), hull, plan.health)
        self.plan, self._patterns, self._rng = plan, patterns, rng
        self._glide_speed = tuning.boss_glide_speed
        self._begin_phase(0)

    def _begin_phase(self, number: int) -> None:
        self.phase, self._flights = number, 0  # It has flown that many patterns in this phase.
        self._flown_ms: int | None = None  # None while it glides to the pattern's start.
        phase = self.plan.phases[number]
        self.turrets = [Turret(gun, self._rng) for gun in phase.guns]
        self.emitters = [Emitter(gun, self) for gun in phase.scripted_guns]

    def change_phase(self) -> bool:
        """Go on to the phase that its health calls for, and say whether that is a new one."""
        lost = self.plan.health - max(1, self.health)
        due = lost * len(self.plan.phases) // self.plan.health
        changed = due != self.phase
        if changed:
            self._begin_phase(due)
        return changed

    def fly(self) -> None:
        phase = self.plan.phases[self.phase]
        pattern = self._patterns[phase.patterns[self._flights % len(phase.patterns)]]
        if self._flown_ms is None:
            if not self._glide_to(place_on(pattern, 0)):
                return
            self._flown_ms = 0
            if self.dx or self.dy:
                return
        self._flown_ms += TICK_MS
        ms = self._flown_ms * phase.speed // 100
        self.move_to(*place_on(pattern, ms))
        if ms >= pattern.duration_ms:
            self._flights, self._flown_ms = self._flights + 1, None

    def _glide_to(self, goal: Pos) -> bool:
        """Move toward `goal`, and say whether it is there."""
        x, y = goal.x - self.x, goal.y - self.y
        ticks = isqrt(x * x + y * y) // self._glide_speed + 1
        self.move_to(self.x + x // ticks, self.y + y // ticks)
        return ticks == 1
