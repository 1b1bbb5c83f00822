"""The shooter's numbers. Lengths are in units, PIXEL to a pixel, and speeds in units a tick."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from gridcade.games.shooter.space import PIXEL, WIDTH
from gridcade.games.shooter.stage import Rank, Stage

Length = Annotated[int, Meta(ge=1, le=WIDTH)]
Count = Annotated[int, Meta(ge=1, le=100_000)]
Ms = Annotated[int, Meta(ge=1, le=600_000)]


@dataclass(frozen=True)
class Hull:
    """The part of a craft that can be hit, in pixels, and how many hits it takes."""

    width: Annotated[int, Meta(ge=1, le=60)]
    height: Annotated[int, Meta(ge=1, le=46)]
    health: Count = 1  # A boss's health comes from its stage instead.

    @property
    def half_size(self) -> tuple[int, int]:
        return self.width * PIXEL // 2, self.height * PIXEL // 2


@dataclass(frozen=True, kw_only=True)
class Hulls:
    """One for the ship, and one for each kind of enemy and boss."""

    ship: Hull = Hull(3, 3, health=10)  # Its wings are spared, so a near miss is a miss.
    drone: Hull = Hull(5, 4)
    dart: Hull = Hull(4, 4)
    moth: Hull = Hull(6, 4, health=3)
    saucer: Hull = Hull(7, 4, health=7)
    gunship: Hull = Hull(8, 6, health=30)
    crab: Hull = Hull(17, 8)
    manta: Hull = Hull(19, 7)
    citadel: Hull = Hull(21, 10)

    def of(self, kind: str) -> Hull:
        hull: Hull = getattr(self, kind)
        return hull


@dataclass(frozen=True, kw_only=True)
class Tuning:
    stages: tuple[Stage, ...] = ()
    hulls: Hulls = Hulls()

    ship_speed: Length = PIXEL
    reload_ms: Ms = 190
    bolt_speed: Length = 2 * PIXEL
    bolt_radius: Length = PIXEL // 2
    max_power: Annotated[int, Meta(ge=1, le=9)] = 3  # The most bolts in one volley.
    grace_ms: Ms = 1100  # For this long after a hit, the ship cannot be hurt again.

    shot_speed: Length = PIXEL // 2
    shot_radius: Length = PIXEL * 3 // 4
    max_shots: Count = 4000  # Guns hold their fire while this many shots are in the air.
    point_blank: Length = 7 * PIXEL  # Enemies this near hold theirs too: no one could dodge it.
    fan_degrees: int = 20  # Between two shots of a fan.
    aimed_degrees: int = 11  # Between two aimed shots.
    ring_degrees: int = 17  # How far a ring turns from one volley to the next.
    ram_damage: Count = 4  # What an enemy suffers for flying into the ship.

    rank: Rank = 0.5  # How hard bullet scripts are, where their gun does not say.
    core_radius: Length = PIXEL * 5 // 8  # A script's bullet hurts this near the ship's middle.
    max_barrages: Count = 48  # No script starts while this many are in the air.
    turn_degrees: Annotated[int, Meta(ge=1, le=180)] = 25  # The most that an enemy turns in a tick.

    enemy_points: int = 10
    boss_points: int = 100
    boss_glide_speed: Length = PIXEL // 2  # On its way from one pattern to the next.

    kills_per_pickup: Count = 14  # On average.
    pickup_speed: Length = PIXEL * 5 // 16
    pickup_radius: Length = 4 * PIXEL
    repair: Count = 2
    shield_ms: Ms = 5000

    patience_ms: Ms = 20_000  # How long a stage waits for enemies that are all out of sight.
    warning_ms: Ms = 2400
    cleared_ms: Ms = 3600
    wreck_ms: Ms = 1400
