"""The parts of a curve. Each goes on from where the last one ended, in its own time."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field, replace
from enum import StrEnum

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Point
from gridcade.patterns.curves.segments import Segment
from gridcade.patterns.curves.shapes import arc, arc_segment_count, smooth_run

DEFAULT_SPEED = 20.0  # Units a second: across the shooter's field in three.
SLOWEST, FASTEST = 1e-6, 1e9
FARTHEST = 1_000_000  # Of any coordinate, and of an arc's degrees.
LONGEST_MS = 2**31 - 1


class Kind(StrEnum):
    LINE = "line"  # Its point is its end.
    ARC = "arc"  # Its point is its centre.
    BEZIER = "bezier"  # Two handles, and its end.
    THROUGH = "through"  # The points that it passes, and its end.
    PAUSE = "pause"


POINT_COUNTS = {Kind.LINE: 1, Kind.ARC: 1, Kind.BEZIER: 3, Kind.PAUSE: 0}


class Easing(StrEnum):
    LINEAR = "linear"
    IN = "ease-in"
    OUT = "ease-out"
    IN_OUT = "ease-in-out"

    def progress(self, time: float) -> float:
        """The share of the way that lies behind after this share of the time."""
        match self:
            case Easing.IN:
                return time * time
            case Easing.OUT:
                return time * (2 - time)
            case Easing.IN_OUT:
                return time * time * (3 - 2 * time)
        return time

    def time_at(self, progress: float) -> float:
        """The opposite of `progress`, found by halving."""
        if self is Easing.LINEAR:
            return progress
        steps = 2**30
        return bisect_left(range(steps), progress, key=lambda n: self.progress(n / steps)) / steps

    def reversed(self) -> "Easing":
        return {Easing.IN: Easing.OUT, Easing.OUT: Easing.IN}.get(self, self)


@dataclass(frozen=True)
class Part:
    """It takes `ms` or, where that is None, as long as it needs at `speed` units a second."""

    kind: Kind
    points: tuple[Point, ...] = ()
    _: KW_ONLY
    degrees: float = 0  # How far an arc turns, clockwise.
    ms: float | None = None
    speed: float = DEFAULT_SPEED
    easing: Easing = Easing.LINEAR
    _segments: tuple[Segment, ...] = field(default=(), init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        vars(self).update(points=tuple(map(checked_point, self.points)))
        if len(self.points) != POINT_COUNTS.get(self.kind, max(1, len(self.points))):
            raise GridcadeError(f"`{self.kind}` cannot have {len(self.points)} points")
        if not abs(self.degrees) <= FARTHEST:
            raise GridcadeError(f"an arc turns at most {FARTHEST:,} degrees, not {self.degrees:g}")
        if self.ms is not None and not 0 <= self.ms <= LONGEST_MS:
            raise GridcadeError(f"a time is 0 to {LONGEST_MS:,} ms, not {self.ms:g}")
        checked_speed(self.speed)
        if self.ms is not None:  # A speed that has no say must not make equal parts differ.
            vars(self).update(speed=DEFAULT_SPEED)

    @property
    def segment_count(self) -> int:
        """What counts towards a curve's limit. It is known before anything is measured."""
        if self.kind is Kind.ARC:
            return arc_segment_count(self.degrees)
        return len(self.points) if self.kind is Kind.THROUGH else 1

    def segments(self, start: Point) -> tuple[Segment, ...]:
        """They are kept, so that an edit to a long curve measures only the parts that it moves."""
        segments = self._segments
        if not segments or segments[0].start != start:
            segments = vars(self)["_segments"] = self._shape(start)
        return segments

    def _shape(self, start: Point) -> tuple[Segment, ...]:
        match self.kind:
            case Kind.LINE:
                return (Segment.straight(start, *self.points),)
            case Kind.ARC:
                return tuple(arc(start, self.points[0], self.degrees))
            case Kind.BEZIER:
                return (Segment(start, *self.points),)
            case Kind.THROUGH:
                return tuple(smooth_run((start, *self.points)))
        return (Segment.straight(start, start),)

    def mapped(self, move: Callable[[Point], Point]) -> "Part":
        return replace(self, points=tuple(map(move, self.points)))

    def reversed(self, start: Point) -> "Part":
        """The part that leads back to `start`."""
        stays = self.kind in (Kind.ARC, Kind.PAUSE)
        points = self.points if stays else (start, *self.points[:-1])[::-1]
        return replace(self, points=points, degrees=-self.degrees, easing=self.easing.reversed())

    def at_speed(self, factor: float) -> "Part":
        if self.ms is None:
            return replace(self, speed=self.speed * factor)
        return replace(self, ms=self.ms / factor)


def checked_point(point: Point) -> Point:
    x, y = point
    if not (abs(x) <= FARTHEST and abs(y) <= FARTHEST):
        raise GridcadeError(f"a curve's points lie within {FARTHEST:,} of 0,0, unlike {x:g},{y:g}")
    return float(x), float(y)


def checked_speed(speed: float) -> float:
    if not SLOWEST <= speed <= FASTEST:
        limits = f"{SLOWEST:f} to {FASTEST:,.0f}"
        raise GridcadeError(f"a speed is {limits} units a second, not {speed:g}")
    return speed
