"""Cubic Bézier segments, which every shape of a curve is made of, and travel along them.

A Bézier's own parameter runs fast where the handles are long, and stops dead at a cusp. So a
segment is cut into short straight chords, and we travel along those: the speed is then exact
whatever the shape. Only + − × ÷ and square roots are used, which are the same on every platform.
"""

from array import array
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from gridcade.core.angles import Real
from gridcade.core.geometry import Point
from gridcade.patterns.points import between, distance, offset

CHORDS = 256  # They stray from a segment by less than 1/20,000 of its size.


@dataclass(frozen=True)
class Segment:
    """It leaves `start` towards the handle `leaving`, and comes to `end` from `arriving`."""

    start: Point
    leaving: Point
    arriving: Point
    end: Point

    @classmethod
    def straight(cls, start: Point, end: Point) -> "Segment":
        return cls(start, start, end, end)

    @property
    def points(self) -> tuple[Point, Point, Point, Point]:
        return self.start, self.leaving, self.arriving, self.end

    @property
    def is_straight(self) -> bool:
        return self.leaving == self.start and self.arriving == self.end

    @cached_property
    def length(self) -> float:
        return distance(self.start, self.end) if self.is_straight else self._distances[-1]

    def point_at(self, along: float) -> Point:
        """The point that lies so far along it."""
        if self.is_straight:
            return between(self.start, self.end, along / self.length if self.length else 0)
        chord, share = self._chord_at(along)
        return between(self._point(chord / CHORDS), self._point((chord + 1) / CHORDS), share)

    def way_at(self, along: float) -> Point:
        """An offset that points the way it is going there."""
        if self.is_straight:
            return offset(self.start, self.end)
        chord, share = self._chord_at(along)
        first, second = self.split((chord + share) / CHORDS)
        behind, ahead = first.arriving, second.leaving
        if distance(behind, ahead) * CHORDS * CHORDS < self.length:  # A cusp has no tangent.
            behind, ahead = self._point(chord / CHORDS), self._point((chord + 1) / CHORDS)
        return offset(behind, ahead)

    def split(self, t: float) -> tuple["Segment", "Segment"]:
        """Two segments of the same shape, by De Casteljau's construction."""
        leaving, middle, arriving = (between(*ends, t) for ends in pairwise(self.points))
        behind, ahead = between(leaving, middle, t), between(middle, arriving, t)
        cut = between(behind, ahead, t)
        return Segment(self.start, leaving, behind, cut), Segment(cut, ahead, arriving, self.end)

    def mapped(self, move: Callable[[Point], Point]) -> "Segment":
        return Segment(*map(move, self.points))

    def outline(self, chords: int) -> tuple[Point, ...]:
        """Points to draw it through, without its start."""
        if self.is_straight:
            return (self.end,)
        if chords not in self._outlines:
            cuts = (self._point(cut / chords) for cut in range(1, chords))
            self._outlines[chords] = (*cuts, self.end)
        return self._outlines[chords]

    @cached_property
    def _outlines(self) -> dict[int, tuple[Point, ...]]:
        return {}

    def _point(self, t: Real) -> tuple[Real, Real]:
        (x, y), (x1, y1), (x2, y2), (x3, y3) = self.start, self.leaving, self.arriving, self.end
        first, second, third = 3 * (1 - t) * (1 - t) * t, 3 * (1 - t) * t * t, t * t * t
        return (
            x + first * (x1 - x) + second * (x2 - x) + third * (x3 - x),
            y + first * (y1 - y) + second * (y2 - y) + third * (y3 - y),
        )

    @cached_property
    def _distances(self) -> "array[float]":
        """How far along it each cut lies."""
        import numpy as np  # It is slow to load, and rows and straight lines do without.

        xs, ys = self._point(np.arange(CHORDS + 1, dtype=np.float64) / CHORDS)
        dx, dy = xs[1:] - xs[:-1], ys[1:] - ys[:-1]
        return array("d", [0.0]) + array("d", np.sqrt(dx * dx + dy * dy).cumsum().tobytes())

    def _chord_at(self, along: float) -> tuple[int, float]:
        """Which chord that is on, and what share of the chord lies behind."""
        chord = bisect_right(self._distances, along, 1, CHORDS) - 1
        begins, ends = self._distances[chord : chord + 2]
        return chord, (along - begins) / (ends - begins) if ends > begins else 0
