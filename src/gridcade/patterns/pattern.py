"""A pattern: a start, and rows that each say "so many steps this way, one every so many ms".

Where each row ends, and when, is added up once. A position is then worked out from the time alone,
by finding the row and dividing, so it never drifts and two billion steps cost no more than two.
"""

import operator
from bisect import bisect_right
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, count, pairwise
from math import inf
from typing import ClassVar, Literal, NamedTuple, overload

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Direction, Pos, Rect, sign
from gridcade.patterns.points import Axis

MAX_ROWS = 100_000
SMALLEST, LARGEST = -(2**31), 2**31 - 1

_STEPS = tuple(direction.step for direction in Direction)


class Row(NamedTuple):
    """`steps` moves of `distance` units, the k-th of them k × `interval` ms into the row."""

    direction: Direction
    steps: int
    interval: int
    distance: int


@dataclass(frozen=True)
class Pattern:
    """A timed path. Every method that changes it returns a new one."""

    unit_height: ClassVar[int] = 2  # In pixels, as a terminal cell has. It is one pixel wide.
    start: Pos
    rows: tuple[Row, ...]
    # The start and then the end of every row, and the time at which each of those is reached.
    corners: tuple[Pos, ...] = field(init=False, repr=False, compare=False)
    times: tuple[int, ...] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        x, y = start = _checked_point(self.start)
        if len(rows := tuple(self.rows)) > MAX_ROWS:
            raise GridcadeError(f"{len(rows):,} rows are more than the limit of {MAX_ROWS:,}")
        rows = tuple(map(_checked_row, rows, count(1)))
        corners = [start]
        for direction, steps, _, distance in rows:
            dx, dy = _STEPS[direction]
            x, y = x + dx * distance * steps, y + dy * distance * steps
            corners.append(Pos(x, y))
        times = accumulate([steps * interval for _, steps, interval, _ in rows], initial=0)
        vars(self).update(start=start, rows=rows, corners=tuple(corners), times=tuple(times))

    def __deepcopy__(self, memo: object) -> "Pattern":
        return self  # It never changes, so copies of a game can share it.

    @classmethod
    def through(cls, points: Iterable[tuple[int, int]], *, interval: int = 100) -> "Pattern":
        """A walk from point to point, a unit every `interval` ms: diagonally, then straight."""
        stops = [_checked_point(point) for point in points]
        if not stops:
            raise GridcadeError("a path needs one or more points, each of two whole numbers")
        rows = []
        for here, there in pairwise(stops):
            while here != there:
                gap = there - here
                step = Pos(sign(gap.x), sign(gap.y))
                steps = min(abs(side) for side in gap if side)
                rows.append(Row(Direction(_STEPS.index(step)), steps, interval, 1))
                here += step * steps
        return cls(stops[0], tuple(rows))

    @property
    def waypoints(self) -> tuple[Pos, ...]:
        """Where each row ends."""
        return self.corners[1:]

    @property
    def end(self) -> Pos:
        return self.corners[-1]

    @property
    def duration_ms(self) -> int:
        return self.times[-1]

    @cached_property
    def bounds(self) -> Rect:
        """The smallest rectangle that holds every position."""
        xs, ys = [x for x, _ in self.corners], [y for _, y in self.corners]
        return Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)

    def row_at(self, ms: float) -> int:
        """The index of the row under way: -1 before the start, `len(rows)` once all are done."""
        return bisect_right(self.times, ms) - 1

    @overload
    def position_at(self, ms: float, *, smooth: Literal[False] = False) -> Pos: ...
    @overload
    def position_at(self, ms: float, *, smooth: bool) -> Pos | tuple[float, float]: ...
    def position_at(self, ms: float, *, smooth: bool = False) -> tuple[float, float]:
        """Where it is `ms` after the start. `smooth` glides between the steps, in floats."""
        index = self.row_at(ms)
        if not 0 <= index < len(self.rows):
            return self.start if index < 0 else self.end
        direction, _, interval, distance = self.rows[index]
        (x, y), (dx, dy) = self.corners[index], _STEPS[direction]
        elapsed = ms - self.times[index]
        if smooth:
            glided = elapsed * distance / interval
            return x + dx * glided, y + dy * glided
        stepped = int(elapsed // interval) * distance
        return Pos(x + dx * stepped, y + dy * stepped)

    def scaled_position_at(self, ms: int, scale: int) -> Pos:
        """The smooth position in whole numbers of 1/`scale` units, since rules use no floats."""
        ms, scale = operator.index(ms), operator.index(scale)  # NumPy's would overflow.
        index = self.row_at(ms)
        if not 0 <= index < len(self.rows):
            return (self.start if index < 0 else self.end) * scale
        direction, _, interval, distance = self.rows[index]
        (x, y), (dx, dy) = self.corners[index], _STEPS[direction]
        glided = (ms - self.times[index]) * distance * scale // interval
        return Pos(x * scale + dx * glided, y * scale + dy * glided)

    def then(self, *others: "Pattern") -> "Pattern":
        """This pattern and then the others, each going on from where the last one ends."""
        return Pattern(self.start, tuple(row for part in (self, *others) for row in part.rows))

    def repeated(self, times: int) -> "Pattern":
        """Its rows `times` over. A path that is no loop keeps travelling."""
        most = MAX_ROWS // max(1, len(self.rows))
        if not 1 <= times <= most:
            raise GridcadeError(
                f"this pattern can be repeated 1 to {most:,} times, not {times:,}: "
                f"the limit is {MAX_ROWS:,} rows"
            )
        return Pattern(self.start, self.rows * times)

    def reversed(self) -> "Pattern":
        """The same path, from its end to its start."""
        return self._turned(self.end, self.rows[::-1], [way.opposite for way in Direction])

    def mirrored(self, axis: Axis, *, about: float | Fraction | None = None) -> "Pattern":
        """Swap left and right (`"x"`) or up and down (`"y"`), about the start or a given line.

        The middle of a field of even width lies between two units: 29.5 for one 60 wide.
        """
        if axis not in ("x", "y"):
            raise GridcadeError(f"a pattern is mirrored in 'x' or 'y', not {axis!r}")
        start = self.start
        if about is not None:
            if 2 * about % 1 != 0:
                raise GridcadeError(f"a mirror stands at a whole or half unit, not at {about}")
            start = start._replace(**{axis: int(2 * about) - getattr(start, axis)})
        mirror = Direction.UP if axis == "x" else Direction.RIGHT
        turns = [Direction((2 * mirror - way) % len(Direction)) for way in Direction]
        return self._turned(start, self.rows, turns)

    def shifted(self, dx: int, dy: int) -> "Pattern":
        return Pattern(self.start + Pos(dx, dy), self.rows)

    def at_speed(self, factor: float | Fraction) -> "Pattern":
        """`factor` times as fast. Intervals are rounded to whole ms, but never down to 0."""
        if not 0 < factor < inf:
            raise GridcadeError(f"a speed is a number above 0, such as 0.5 or 2, not {factor}")
        speed = factor if isinstance(factor, Fraction) else Fraction(float(factor))
        intervals = {row.interval for row in self.rows}
        scaled = {ms: ms and max(1, round(ms / speed)) for ms in intervals}
        if max(scaled.values(), default=0) > LARGEST:
            raise GridcadeError(f"at speed {factor} an interval passes the limit of {LARGEST:,} ms")
        rows = (Row(way, steps, scaled[ms], distance) for way, steps, ms, distance in self.rows)
        return Pattern(self.start, tuple(rows))

    @staticmethod
    def _turned(start: Pos, rows: Iterable[Row], turns: list[Direction]) -> "Pattern":
        return Pattern(start, tuple(Row(turns[row.direction], *row[1:]) for row in rows))


def _checked_point(point: tuple[int, int]) -> Pos:
    with suppress(TypeError, ValueError):
        x, y = map(operator.index, point)
        if SMALLEST <= x <= LARGEST and SMALLEST <= y <= LARGEST:
            return Pos(x, y)
    raise GridcadeError(f"a point of a pattern is two whole 32-bit numbers, not {point}")


def _checked_row(row: Row, number: int) -> Row:
    """A plain tuple, or NumPy's numbers, become a `Row` of ints, which cannot overflow."""
    try:
        direction, steps, interval, distance = row
        if type(row) is not Row or tuple(map(type, row)) != (Direction, int, int, int):
            steps, interval, distance = map(operator.index, (steps, interval, distance))
            row = Row(Direction(direction), steps, interval, distance)
        if 0 <= steps <= LARGEST and 0 <= interval <= LARGEST and SMALLEST <= distance <= LARGEST:
            return row
    except (TypeError, ValueError):
        pass
    raise GridcadeError(
        f"row {number} needs whole 32-bit numbers: a direction from 0 to 7, "
        "steps and an interval of 0 or more, and a distance"
    )
