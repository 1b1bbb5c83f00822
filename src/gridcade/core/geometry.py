"""Whole-number geometry. Everywhere, x grows to the right and y grows down."""

from collections.abc import Sequence
from enum import IntEnum
from numbers import Real
from typing import NamedTuple

Point = tuple[float, float]  # A place that may lie between whole units.


class Pos(NamedTuple):
    """A position, or the offset between two."""

    x: int
    y: int

    def __add__(self, other: tuple[int, int]) -> "Pos":  # type: ignore[override]
        return Pos(self.x + other[0], self.y + other[1])

    def __radd__(self, other: tuple[int, int]) -> "Pos":
        # Anything else is joined, as tuples are: `("key",) + pos`, or `numbers += pos`.
        return self + other if _is_pair(other) else NotImplemented

    def __sub__(self, other: tuple[int, int]) -> "Pos":
        return Pos(self.x - other[0], self.y - other[1])

    def __rsub__(self, other: tuple[int, int]) -> "Pos":
        return -self + other if _is_pair(other) else NotImplemented

    def __neg__(self) -> "Pos":
        return Pos(-self.x, -self.y)

    def __mul__(self, factor: int) -> "Pos":  # type: ignore[override]
        if isinstance(factor, tuple):
            raise TypeError(f"a Pos is multiplied by a number, not by {factor!r}")
        return Pos(self.x * factor, self.y * factor)

    def __rmul__(self, factor: int) -> "Pos":  # type: ignore[override]
        return self * factor

    def __str__(self) -> str:
        return f"{self.x},{self.y}"

    def steps_to(self, other: "Pos") -> int:
        """The number of four-way steps to `other` with nothing in the way."""
        return abs(self.x - other.x) + abs(self.y - other.y)


def _is_pair(value: object) -> bool:
    return isinstance(value, tuple) and len(value) == 2 and all(isinstance(n, Real) for n in value)


class Rect(NamedTuple):
    """A rectangle. `right` and `bottom` lie just outside it."""

    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def center(self) -> Pos:
        return Pos(self.x + self.width // 2, self.y + self.height // 2)

    @property
    def slices(self) -> tuple[slice, slice]:
        """Its part of an array that is indexed [y, x]."""
        return slice(self.y, self.bottom), slice(self.x, self.right)

    def contains(self, pos: tuple[int, int]) -> bool:
        return self.x <= pos[0] < self.right and self.y <= pos[1] < self.bottom

    def overlaps(self, other: "Rect") -> bool:
        return (
            self.x < other.right
            and other.x < self.right
            and self.y < other.bottom
            and other.y < self.bottom
        )

    def grown(self, margin: int) -> "Rect":
        x, y, width, height = self
        return Rect(x - margin, y - margin, width + 2 * margin, height + 2 * margin)

    def clipped(self, other: "Rect") -> "Rect":
        """The part of it inside `other`, with no area when there is none."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Rect(x, y, max(0, right - x), max(0, bottom - y))


class Direction(IntEnum):
    """The eight directions, clockwise from up, numbered as pattern files number them."""

    UP = 0
    UP_RIGHT = 1
    RIGHT = 2
    DOWN_RIGHT = 3
    DOWN = 4
    DOWN_LEFT = 5
    LEFT = 6
    UP_LEFT = 7

    @property
    def step(self) -> Pos:
        return EIGHT_STEPS[self]

    @property
    def opposite(self) -> "Direction":
        return Direction((self + 4) % 8)


EIGHT_STEPS = tuple(map(Pos, (0, 1, 1, 1, 0, -1, -1, -1), (-1, -1, 0, 1, 1, 1, 0, -1)))
FOUR_WAYS = (Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT)
FOUR_STEPS = tuple(way.step for way in FOUR_WAYS)


def bounding(rects: Sequence[Rect]) -> Rect:
    """The smallest rectangle that holds them all."""
    left, top = min([rect.x for rect in rects]), min([rect.y for rect in rects])
    right, bottom = max([r.x + r.width for r in rects]), max([r.y + r.height for r in rects])
    return Rect(left, top, right - left, bottom - top)


def tiles_in(area: Rect) -> list[Pos]:
    return [Pos(x, y) for y in range(area.y, area.bottom) for x in range(area.x, area.right)]


def sign(number: int) -> int:
    return (number > 0) - (number < 0)


def clamp(number: int, lowest: int, highest: int) -> int:
    return max(lowest, min(number, highest))


def kept_on(edge: float, shown: int, start: int, length: int) -> float:
    """Along one axis, a camera centres what fits and stays within what does not."""
    if length <= shown:
        return start - (shown - length) // 2
    return min(max(edge, start), start + length - shown)
