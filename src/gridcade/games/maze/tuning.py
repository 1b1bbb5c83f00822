"""The maze's numbers. Times are in ticks."""

from dataclasses import KW_ONLY, dataclass
from typing import Annotated, Literal

from msgspec import Meta

TICK_MS = 33

Theme = Literal["blocks", "classic", "dots"]
Small = Annotated[int, Meta(ge=1, le=60)]
Ticks = Annotated[int, Meta(ge=0, le=10_000)]
Points = Annotated[int, Meta(ge=0, le=10_000)]
SideLength = Annotated[int, Meta(ge=7, le=61)]

SECOND = 30  # In ticks, near enough.


@dataclass(frozen=True)
class Stage:
    """One maze of an arcade run. Its sides are odd."""

    width: SideLength
    height: SideLength
    _: KW_ONLY
    pace: Small  # The ticks that it grants for each beat of its proved route.
    keys: Annotated[int, Meta(ge=0, le=3)] = 0
    gems: Annotated[int, Meta(ge=0, le=10)] = 0
    monsters: Annotated[int, Meta(ge=0, le=10)] = 0
    fog: bool = False

    def __post_init__(self) -> None:
        if self.width % 2 == 0 or self.height % 2 == 0:
            raise ValueError(f"a maze's sides are odd, not {self.width}x{self.height}")


@dataclass(frozen=True, kw_only=True)
class Arcade:
    stages: Annotated[tuple[Stage, ...], Meta(min_length=1, max_length=50)] = (
        Stage(15, 9, pace=12),
        Stage(19, 9, pace=11, keys=1),
        Stage(23, 13, pace=9, keys=1, gems=3),
        Stage(27, 15, pace=8, gems=3, monsters=2),
        Stage(29, 17, pace=6, keys=2, gems=3, monsters=2),
        Stage(31, 17, pace=7, gems=4, fog=True),
        Stage(35, 19, pace=5, keys=3, gems=4, monsters=4),
        Stage(37, 19, pace=6, keys=2, gems=5, monsters=3, fog=True),
        Stage(39, 21, pace=5, keys=3, gems=6, monsters=5, fog=True),
    )
    first_ticks: Ticks = 15 * SECOND  # On the clock before the first maze adds its own.
    rest_ticks: Small = SECOND  # Between two mazes, with the clock stopped.

    gem_ticks: Ticks = 4 * SECOND
    gem_detour: Small = 8  # A gem lies at most this many steps off the way, so it repays them.
    bite_ticks: Ticks = 10 * SECOND  # What a monster takes from the clock.
    mercy_ticks: Ticks = 2 * SECOND  # After a bite there is no other for this long.
    hint_price: Ticks = 3 * SECOND  # And what a hint takes.

    maze_points: Points = 100  # Times the maze's number.
    gem_points: Points = 100
    second_points: Points = 20  # For each that is left at the very end.


@dataclass(frozen=True, kw_only=True)
class Tuning:
    theme: Theme = "blocks"
    fog: bool = False
    sight: Annotated[int, Meta(ge=1, le=10)] = 7  # Tiles, in the fog.

    run_delay: Small = 6  # A key held this long starts to run.
    run_ticks: Small = 2

    beat: Small = 4  # A safe route needs no more than one step in each beat.
    monster_beats: Small = 2  # A monster takes this many for its step.

    hint_steps: Small = 12
    hint_ticks: int = 120
    hint_cost: int = 100

    route_prize: int = 1000  # In full for the shortest route, and half for one twice as long.
    time_prize: int = 1000  # Half of it for escaping at par.
    par_ticks: Small = 8  # For each step of the shortest route.

    arcade: Arcade | None = None

    def __post_init__(self) -> None:
        if self.arcade and any(stage.pace < self.beat for stage in self.arcade.stages):
            raise ValueError("a stage's pace is at least a beat, or its time would not suffice")

    @property
    def monster_ms(self) -> int:
        return self.beat * self.monster_beats * TICK_MS
