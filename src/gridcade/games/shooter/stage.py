"""A stage as the rules see it: waves of enemies, then perhaps a boss.

It only names its patterns and bullet scripts, so a replay can store it. Times are in milliseconds,
speeds in percent of the usual, and offsets in the units of their pattern.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

EnemyKind = Literal["drone", "dart", "moth", "saucer", "gunship"]
BossKind = Literal["crab", "manta", "citadel"]
GunKind = Literal["straight", "aimed", "fan", "ring"]
Sky = Literal["orbit", "nebula", "furnace"]
Mirror = Literal["no", "yes", "both"]

MAX_NAME = 40
MAX_WAVES = 200
MAX_ENEMIES = 2000
MAX_GUNS = 8
MAX_SHIFT = 200
MAX_AT_MS = 900_000
MAX_WAIT_MS = 60_000
MIN_RELOAD_MS = 100
MIN_SPEED, MAX_SPEED = 10, 1000
MAX_SCRIPT_SPEED = 200
MIN_SCALE, USUAL_SCALE, MAX_SCALE = 0.01, 0.16, 10  # Pixels for each of a script's units.

Count = Annotated[int, Meta(ge=1, le=200)]
Shots = Annotated[int, Meta(ge=1, le=36)]
Health = Annotated[int, Meta(ge=1, le=100_000)]
Speed = Annotated[int, Meta(ge=MIN_SPEED, le=MAX_SPEED)]
Shift = Annotated[int, Meta(ge=-MAX_SHIFT, le=MAX_SHIFT)]
Scatter = Annotated[int, Meta(ge=0, le=MAX_SHIFT)]
Rank = Annotated[float, Meta(ge=0, le=1)]
Degrees = Annotated[float, Meta(ge=-360, le=360)]


@dataclass(frozen=True, kw_only=True)
class Gun:
    kind: GunKind
    shots: Shots = 1
    reload_ms: Annotated[int, Meta(ge=MIN_RELOAD_MS, le=MAX_WAIT_MS)] = 2000
    speed: Speed = 100
    hard: bool = False  # Its shots cannot be cancelled.
    angle: Degrees = 0  # How far clockwise its first volley is turned.
    turn: Degrees | None = None  # How much farther each later one is. Usually only a ring turns.
    accel: Annotated[int, Meta(ge=-MAX_SPEED, le=MAX_SPEED)] = 0  # The speed gained in a second.


@dataclass(frozen=True, kw_only=True)
class ScriptedGun:
    """A gun that runs a bullet script, over and over."""

    script: str
    scale: Annotated[float, Meta(ge=MIN_SCALE, le=MAX_SCALE)] = USUAL_SCALE
    rank: Rank | None = None  # Usually the tuning decides.
    rest_ms: Annotated[int, Meta(ge=0, le=MAX_WAIT_MS)] = 1000  # From its end to its next start.
    speed: Annotated[int, Meta(ge=MIN_SPEED, le=MAX_SCRIPT_SPEED)] = 100  # Of the script's clock.
    hard: bool = True


Guns = Annotated[tuple[Gun, ...], Meta(max_length=MAX_GUNS)]
ScriptedGuns = Annotated[tuple[ScriptedGun, ...], Meta(max_length=MAX_GUNS)]


@dataclass(frozen=True, kw_only=True)
class Wave:
    """Enemies of one kind that fly one pattern, one after another."""

    pattern: str
    at_ms: Annotated[int, Meta(ge=0)] = 0
    count: Count = 1
    spacing_ms: Annotated[int, Meta(ge=0, le=MAX_WAIT_MS)] = 500
    mirror: Mirror = "no"  # With "both", every enemy has a mirrored twin.
    shift: tuple[Shift, Shift] = (0, 0)
    stagger: tuple[Shift, Shift] = (0, 0)  # How far each enemy is shifted from the one before.
    speed: Speed = 100
    enemy: EnemyKind = "drone"
    guns: Guns = ()
    scripted_guns: ScriptedGuns = ()
    # What the seed may change, for the whole wave at once:
    other_patterns: tuple[str, ...] = ()  # It may fly one of these instead.
    either_side: bool = False  # It may be mirrored.
    scatter: tuple[Scatter, Scatter] = (0, 0)  # It may be shifted up to this much more or less.

    @property
    def sides(self) -> list[bool]:
        """For each enemy that sets off at one time, whether it is mirrored."""
        return [False, True] if self.mirror == "both" else [self.mirror == "yes"]

    @property
    def size(self) -> int:
        """How many enemies it has, twins included."""
        return self.count * len(self.sides)


@dataclass(frozen=True, kw_only=True)
class BossPhase:
    """The boss flies these patterns in turn, over and over, and fires all of these guns."""

    patterns: Annotated[tuple[str, ...], Meta(min_length=1)]
    guns: Guns = ()
    speed: Speed = 100
    scripted_guns: ScriptedGuns = ()


@dataclass(frozen=True, kw_only=True)
class BossPlan:
    """Each phase lasts for an equal share of the boss's health."""

    phases: Annotated[tuple[BossPhase, ...], Meta(min_length=1)]
    name: str = "Boss"
    kind: BossKind = "crab"
    health: Health = 100


@dataclass(frozen=True, kw_only=True)
class Stage:
    name: str = ""
    sky: Sky = "orbit"
    waves: Annotated[tuple[Wave, ...], Meta(max_length=MAX_WAVES)] = ()
    boss: BossPlan | None = None

    @property
    def pattern_names(self) -> list[str]:
        phases = self.boss.phases if self.boss else ()
        flown = [name for wave in self.waves for name in (wave.pattern, *wave.other_patterns)]
        return flown + [name for phase in phases for name in phase.patterns]

    @property
    def script_names(self) -> list[str]:
        armed: list[Wave | BossPhase] = [*self.waves, *(self.boss.phases if self.boss else ())]
        return [gun.script for part in armed for gun in part.scripted_guns]
