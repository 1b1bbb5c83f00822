"""A curve: a start, and parts that each say "this shape, in so much time".

Every segment is measured once. A position is then worked out from the time alone: the time gives
the part, the part's easing gives the distance travelled, and the distance gives the point.

A `Curve` moves, turns round and joins by the same methods as a `Pattern` of rows. But its unit is a
square pixel, and theirs is a terminal cell, twice as tall as wide.
"""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import accumulate
from math import ceil, floor, fsum, inf
from typing import ClassVar

from gridcade.core.angles import bearing
from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Point, Pos, Rect
from gridcade.patterns.curves.parts import LONGEST_MS, Part, checked_point
from gridcade.patterns.curves.segments import Segment
from gridcade.patterns.curves.shapes import TOUCHING
from gridcade.patterns.points import Axis, ahead_of, offset

MAX_SEGMENTS = 10_000
FIELD_SIZE = 60, 46  # The shooter's, in a curve's units.
DOWN = 180.0  # The heading of a curve that never moves.
ROUNDING_MS = 0.01  # So little over a whole ms is an error of rounding.
MOST_OUTLINE_POINTS, FINEST_OUTLINE = 40_000, 32  # In all, and for one segment.


@dataclass(frozen=True)
class Curve:
    """A smooth timed path, in square units. Every method that changes it returns a new one."""

    unit_height: ClassVar[int] = 1  # In pixels. A unit is always one pixel wide.
    start: Point
    parts: tuple[Part, ...]
    # The start and then the end of every part, and the time at which each of those is reached.
    corners: tuple[Point, ...] = field(init=False, repr=False, compare=False)
    times: tuple[float, ...] = field(init=False, repr=False, compare=False)
    # The segments of each part.
    segments: tuple[tuple[Segment, ...], ...] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        parts, corners, segments = tuple(self.parts), [checked_point(self.start)], []
        check_segment_count(sum(part.segment_count for part in parts))
        for part in parts:
            segments.append(part.segments(corners[-1]))
            corners.append(segments[-1][-1].end)
        vars(self).update(
            start=corners[0], parts=parts, corners=tuple(corners), segments=tuple(segments)
        )
        vars(self).update(times=_timetable(parts, self.part_lengths))

    def __deepcopy__(self, memo: object) -> "Curve":
        return self  # It never changes, so copies of a game can share it.

    @property
    def end(self) -> Point:
        return self.corners[-1]

    @property
    def duration_ms(self) -> int:
        return int(self.times[-1])

    @cached_property
    def part_lengths(self) -> tuple[float, ...]:
        return tuple(distances[-1] for distances in self._distances)

    @cached_property
    def length(self) -> float:
        """How far it travels. A jump, which takes no time, is no part of that."""
        lengths = zip(self.parts, self.part_lengths, strict=True)
        return fsum(length for part, length in lengths if part.ms != 0)

    @cached_property
    def outlines(self) -> tuple[tuple[Point, ...], ...]:
        """For each part, points to draw it through, from its start to its end."""
        chords = min(FINEST_OUTLINE, MOST_OUTLINE_POINTS // max(1, sum(map(len, self.segments))))
        return tuple(
            (each[0].start, *(point for segment in each for point in segment.outline(chords)))
            for each in self.segments
        )

    @cached_property
    def bounds(self) -> Rect:
        """The smallest rectangle that holds every position, rounded to whole units."""
        points = [self.start, *(point for outline in self.outlines for point in outline)]
        xs, ys = [x for x, _ in points], [y for _, y in points]
        left, top, right, bottom = map(round, (min(xs), min(ys), max(xs), max(ys)))
        return Rect(left, top, right - left + 1, bottom - top + 1)

    def part_at(self, ms: float) -> int:
        """The index of the part under way: -1 before the start, `len(parts)` once all are done."""
        return bisect_right(self.times, ms) - 1

    def position_at(self, ms: float) -> Point:
        """Where it is `ms` after the start."""
        index = self.part_at(ms)
        if not 0 <= index < len(self.parts):
            return self.start if index < 0 else self.end
        segment, along = self._place(index, ms)
        return segment.point_at(along)

    def scaled_position_at(self, ms: int, scale: int) -> Pos:
        """The position in whole numbers of 1/`scale` units, for rules that use no floats."""
        x, y = self.position_at(ms)
        return Pos(floor(x * scale + 0.5), floor(y * scale + 0.5))

    def heading_at(self, ms: float) -> float:
        """The way it faces, in degrees clockwise from up. At rest it faces as it last moved."""
        index = self.part_at(ms)
        if 0 <= index < len(self.parts) and self.part_lengths[index] > TOUCHING:
            segment, along = self._place(index, ms)
            return bearing(*segment.way_at(along))
        return self._headings_at_rest[max(0, index)]

    def then(self, *others: "Curve") -> "Curve":
        """This curve and then the others, each going on from where the last one ends."""
        check_segment_count(sum(p.segment_count for each in (self, *others) for p in each.parts))
        parts, end = list(self.parts), self.end
        for other in others:
            gap = offset(other.start, end)
            parts += (part.mapped(partial(ahead_of, way=gap)) for part in other.parts)
            end = ahead_of(other.end, gap)
        return Curve(self.start, tuple(parts))

    def repeated(self, times: int) -> "Curve":
        """Its parts `times` over. A curve that is no loop keeps travelling."""
        most = MAX_SEGMENTS // max(1, sum(part.segment_count for part in self.parts))
        if not 1 <= times <= most:
            raise GridcadeError(
                f"this curve can be repeated 1 to {most:,} times, not {times:,}: "
                f"the limit is {MAX_SEGMENTS:,} segments"
            )
        return self if times == 1 else self.then(*[self] * (times - 1))

    def reversed(self) -> "Curve":
        """The same path, from its end to its start."""
        return Curve(self.end, tuple(map(Part.reversed, self.parts, self.corners))[::-1])

    def mirrored(self, axis: Axis, *, about: float | None = None) -> "Curve":
        """Swap left and right (`"x"`) or up and down (`"y"`), about the start or a given line."""
        if axis not in ("x", "y"):
            raise GridcadeError(f"a curve is mirrored in 'x' or 'y', not {axis!r}")
        twice = 2 * (self.start["xy".index(axis)] if about is None else float(about))

        def mirror(point: Point) -> Point:
            x, y = point
            return (twice - x, y) if axis == "x" else (x, twice - y)

        parts = (replace(part.mapped(mirror), degrees=-part.degrees) for part in self.parts)
        return Curve(mirror(self.start), tuple(parts))

    def shifted(self, dx: float, dy: float) -> "Curve":
        shift = partial(ahead_of, way=(dx, dy))
        return Curve(shift(self.start), tuple(part.mapped(shift) for part in self.parts))

    def at_speed(self, factor: float) -> "Curve":
        """`factor` times as fast."""
        if not 0 < factor < inf:
            raise GridcadeError(f"a speed is a number above 0, such as 0.5 or 2, not {factor}")
        if factor == 1:
            return self
        return Curve(self.start, tuple(part.at_speed(float(factor)) for part in self.parts))

    def lasting(self, duration_ms: float) -> "Curve":
        """Faster or slower all along, so as to take this long."""
        if not 1 <= duration_ms <= LONGEST_MS:
            raise GridcadeError(f"a duration is 1 to {LONGEST_MS:,} ms, not {duration_ms}")
        if not self.duration_ms:
            raise GridcadeError("this curve takes no time, so it cannot be given a duration")
        return self.at_speed(fsum(map(_time_needed, self.parts, self.part_lengths)) / duration_ms)

    @cached_property
    def _distances(self) -> tuple[tuple[float, ...], ...]:
        """For each part, how far along it each segment begins, and the last one ends."""
        return tuple(
            tuple(accumulate((segment.length for segment in each), initial=0.0))
            for each in self.segments
        )

    def _place(self, index: int, ms: float) -> tuple[Segment, float]:
        """The segment under way in a part, and how far along it."""
        begins, ends = self.times[index : index + 2]
        distances = self._distances[index]
        along = distances[-1] * self.parts[index].easing.progress((ms - begins) / (ends - begins))
        number = bisect_right(distances, along, 1, len(distances) - 1) - 1
        return self.segments[index][number], along - distances[number]

    @cached_property
    def _headings_at_rest(self) -> list[float]:
        """At each corner. Until it first moves, it faces the way that it will go."""
        moving = [
            each if length > TOUCHING and part.ms != 0 else ()
            for each, length, part in zip(self.segments, self.part_lengths, self.parts, strict=True)
        ]
        headings = [next((bearing(*each[0].way_at(0)) for each in moving if each), DOWN)]
        for each in moving:
            headings.append(bearing(*each[-1].way_at(each[-1].length)) if each else headings[-1])
        return headings


def check_segment_count(count: int) -> None:
    if count > MAX_SEGMENTS:
        raise GridcadeError(f"this curve has more segments than the limit of {MAX_SEGMENTS:,}")


def _time_needed(part: Part, length: float) -> float:
    return 1000 * length / part.speed if part.ms is None else part.ms


def _timetable(parts: Sequence[Part], lengths: Iterable[float]) -> tuple[float, ...]:
    """When each part begins, and the last one ends.

    That end is a whole ms. The parts that go by speed share the odd fraction or, with none, all do.
    """
    needs = list(map(_time_needed, parts, lengths))
    total = fsum(needs)
    if total > LONGEST_MS:
        raise GridcadeError(f"this curve takes longer than the limit of {LONGEST_MS:,} ms")
    duration = ceil(total - ROUNDING_MS)
    if not duration:
        return (0.0,) * (len(parts) + 1)
    shares = [need if part.ms is None else 0 for part, need in zip(parts, needs, strict=True)]
    if fsum(shares) < 1:
        shares = needs
    stretch = (duration - total) / fsum(shares)
    spans = [need + share * stretch for need, share in zip(needs, shares, strict=True)]
    times = list(accumulate(spans, initial=0.0))
    return tuple(float(duration) if time == times[-1] else min(time, duration) for time in times)
