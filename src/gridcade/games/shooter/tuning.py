"""The shooter's numbers. Lengths are in units, PIXEL to a pixel, and speeds in units a tick."""

from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta

from gridcade.games.shooter.space import PIXEL, WIDTH
from gridcade.games.shooter.stage import Rank, Stage

Length = Annotated[int, Meta(ge=1, le=WIDTH)]
Count = Annotated[int, Meta(ge=1, le=100_000)]
Percent = Annotated[int, Meta(ge=0, le=100)]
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
class Arcade:
    """What arcade mode adds."""

    first_power: Annotated[int, Meta(ge=1, le=9)] = 2
    spread: Percent = 16  # How far a bolt strays in a tick, for its distance from the middle.
    slow_speed: Length = PIXEL // 2
    creep_speed: Length = PIXEL // 4  # A slow move begins at this speed,
    creep_ticks: Count = 4  # for as long as a terminal holds a tapped key: one pixel in all.

    first_bombs: Annotated[int, Meta(ge=0, le=9)] = 2
    max_bombs: Annotated[int, Meta(ge=1, le=9)] = 5
    bomb_damage: Count = 20  # To every foe in the field.
    bomb_ms: Ms = 1500  # For this long it shields the ship, and no other can be dropped.
    graze_radius: Length = PIXEL * 5 // 2
    grazes_per_bomb: Count = 150

    chain_ms: Ms = 1500  # A chain breaks after this long without a hit on a foe or a graze.
    links_per_step: Count = 25  # Kills and grazes that raise the multiplier by one.
    max_multiplier: Annotated[int, Meta(ge=1, le=9)] = 8
    least_formation: Count = 3  # A smaller wave gives no bonus.
    phase_ms: Ms = 30_000  # A phase's bonus runs out in this time, and then grazes pay nothing.

    # These are multiplied by the chain:
    kill_points: Count = 40  # For any enemy,
    toughness_points: Count = 10  # and this for each hit that it takes.
    graze_points: Count = 30
    formation_points: Count = 250  # For each of its enemies.
    phase_points: Count = 2000
    # These are not:
    bomb_points: Count = 3000  # For each one in hand at the end of a stage.
    health_points: Count = 500

    encore_ms: Ms = 9000  # How long the offer of another round stands.
    round_rank: Percent = 25  # What each round adds to the scripts' rank,
    round_speed: Percent = 15  # and to the speed of shots.


@dataclass(frozen=True, kw_only=True)
class Tuning:
    stages: tuple[Stage, ...] = ()
    arcade: Arcade | None = None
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

    rank: Rank = 0.5  # How hard scripts are, where their gun does not say. Difficulty sets it.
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


ARCADE = Tuning(
    arcade=Arcade(),
    hulls=Hulls(ship=Hull(1, 1, health=3)),  # Only its core can be hit, by anything.
    max_power=4,
    grace_ms=1500,
    shot_speed=PIXEL * 11 // 16,
    kills_per_pickup=44,
    repair=1,
    shield_ms=4000,
    cleared_ms=5000,
)

# The scripts' rank, the speed of other shots in percent, and the ship's extra health.
DIFFICULTIES = {"easy": (0.1, 75, 2), "normal": (0.5, 100, 0), "hard": (0.9, 125, 0)}


def at_difficulty(tuning: Tuning, difficulty: str) -> Tuning:
    rank, percent, extra_health = DIFFICULTIES[difficulty]
    ship = replace(tuning.hulls.ship, health=tuning.hulls.ship.health + extra_health)
    hulls = replace(tuning.hulls, ship=ship)
    return replace(tuning, rank=rank, shot_speed=tuning.shot_speed * percent // 100, hulls=hulls)
