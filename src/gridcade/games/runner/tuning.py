"""The runner's numbers. Lengths are in world pixels, speeds are per tick, and y grows down."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from gridcade.core.rng import Rng

Coordinate = Annotated[int, Meta(ge=-10_000, le=10_000)]
Amount = Annotated[int, Meta(ge=1, le=10_000)]
Count = Annotated[int, Meta(ge=0, le=10_000)]


@dataclass(frozen=True)
class Shape:
    """A sprite's size, and where its top is."""

    width: Amount
    height: Amount
    top: Coordinate


@dataclass(frozen=True)
class Span:
    """The numbers from `start` up to, but not including, `stop`."""

    start: Count
    stop: Count

    def __post_init__(self) -> None:
        if self.start >= self.stop:
            raise ValueError(f"the range {self.start}..{self.stop} is empty")

    def draw(self, rng: Rng) -> int:
        return rng.between(self.start, self.stop)


@dataclass(frozen=True, kw_only=True)
class Arcade:
    """What arcade mode adds: a jump that curves, and a course of mixed hazards."""

    # A jump climbs steadily to one of these altitudes or between them, and then gravity has it.
    least_climb: Amount = 45
    most_climb: Amount = 135
    gravity: Amount = 1

    tall_cactus: Shape = Shape(44, 88, top=316)
    bat_over_cactus: Shape = Shape(64, 39, top=148)  # A hop passes under it.
    flock_spacing: Amount = 55  # From a bat's top to that of the one above.
    flock_size: Annotated[int, Meta(ge=1, le=10)] = 4
    group_size: Annotated[int, Meta(ge=1, le=10)] = 5  # At most.

    # These two are in ticks, which is what makes the course fair at any speed.
    group_ticks: Amount = 10  # A group is no wider than the course moves in this time.
    least_gap: Amount = 34  # To drop from any jump, take a quarter of a second, and climb again.
    spare_gap: Span = Span(15, 75)  # More ticks between two hazards, which dwindle with the score.

    speed_limit: Amount = 40  # The pace always nears it, and never gets there.
    halfway_score: Amount = 150


@dataclass(frozen=True, kw_only=True)
class Tuning:
    field_width: Amount = 880
    field_height: Amount = 450
    tick_ms: Amount = 15
    background_speed: Count = 1

    dino_left: Coordinate = 217
    running: Shape = Shape(88, 92, top=313)
    crouching: Shape = Shape(110, 52, top=352)
    # The hitbox is half as wide as the sprite, and lies this far inside it.
    hitbox_inset_right: Count = 20
    hitbox_inset_y: Count = 5  # Both above and below.

    jump_speed: Amount = 10
    jump_turns_above: Coordinate = 150
    dive_speed: Amount = 20
    early_jump_ticks: Count = 8  # A jump pressed this long before it is possible still counts.

    narrow_cactus: Shape = Shape(33, 51, top=353)
    wide_cactus: Shape = Shape(57, 51, top=353)
    first_cactus_at: Span = Span(100, 200)  # Beyond the field.
    second_cactus_at: Span = Span(600, 800)  # Behind the first.
    cactus_returns_at: Span = Span(100, 300)  # Beyond a field's width from the other one.
    high_bat: Shape = Shape(64, 39, top=290)
    low_bat: Shape = Shape(64, 39, top=363)
    bat_enters_at: Span = Span(300, 400)  # Beyond the field.
    gone_past: Coordinate = -100  # An obstacle whose left passes this makes way for another.
    wave_size: Span = Span(12, 20)

    start_speed: Amount = 10
    # From each score on, its speed.
    speed_ups: tuple[tuple[Count, Amount], ...] = (
        (10, 12),
        (20, 14),
        (40, 17),
        (70, 20),
        (100, 25),
    )

    arcade: Arcade | None = None

    def __post_init__(self) -> None:
        if self.wave_size.start < 2:
            raise ValueError("a wave starts with both cacti, so wave_size is at least 2")

    def speed_at(self, score: int) -> int:
        if self.arcade:
            to_gain = self.arcade.speed_limit - self.start_speed
            return self.start_speed + to_gain * score // (score + self.arcade.halfway_score)
        for from_score, speed in reversed(self.speed_ups):
            if score >= from_score:
                return speed
        return self.start_speed


# The T-rex stands further back, to see what comes at the higher speeds.
ARCADE = Tuning(dino_left=66, jump_speed=9, dive_speed=30, arcade=Arcade())
