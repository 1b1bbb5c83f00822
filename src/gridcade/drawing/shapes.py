"""A picture as a list of shapes, painted in order. Units are pixels, and colours are 0xRRGGBB."""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from math import ceil, cos, sin
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridcade.core.geometry import Point

BEFORE_ANCHOR = {"start": 0, "middle": 0.5, "end": 1}  # The share of a label's width.


@dataclass(frozen=True, slots=True)
class Paint:
    """How a closed shape is filled, and outlined by a stroke centred on its edge."""

    _: KW_ONLY
    fill: int | None = None
    stroke: int | None = None
    stroke_width: float = 1


@dataclass(frozen=True, slots=True)
class Box(Paint):
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True, slots=True)
class Disc(Paint):
    center: Point
    radius: float


@dataclass(frozen=True, slots=True)
class Polygon(Paint):
    points: Sequence[Point]


@dataclass(frozen=True, slots=True)
class Polyline:
    """A line through points, with round ends and corners."""

    points: Sequence[Point]
    color: int
    width: float = 1


class Arc(NamedTuple):
    """Part of a circle. Angles are radians from the x axis, clockwise since y runs down."""

    center: Point
    radius: float
    start: float
    end: float

    def at(self, share: float) -> Point:
        (x, y), radius, start, end = self
        angle = start + share * (end - start)
        return x + radius * cos(angle), y + radius * sin(angle)

    def points(self, widest_angle: float) -> list[Point]:
        """Both ends, and enough points between that none are more than this angle apart."""
        pieces = max(1, ceil(abs(self.end - self.start) / widest_angle))
        return [self.at(piece / pieces) for piece in range(pieces + 1)]


Trace = Sequence[Point | Arc]  # Without lifting the pen: it goes straight from each to the next.


def moved(trace: Trace, x: float, y: float, scale: float = 1) -> Trace:
    """Scaled about the origin, and then moved."""
    return [
        Arc(
            (x + step.center[0] * scale, y + step.center[1] * scale),
            step.radius * scale,
            step.start,
            step.end,
        )
        if isinstance(step, Arc)
        else (x + step[0] * scale, y + step[1] * scale)
        for step in trace
    ]


@dataclass(frozen=True)
class Copies:
    """The same traces at each of many places, which a PDF can write all at once."""

    traces: Sequence[Trace]
    places: NDArray[np.float64]  # A row of x and y for each.

    def __iter__(self) -> Iterator[Trace]:
        return (moved(trace, x, y) for x, y in self.places.tolist() for trace in self.traces)


Traces = Sequence[Trace] | Copies


@dataclass(frozen=True, slots=True)
class Figure(Paint):
    """Any number of traces in one paint. Their lines have round ends, and are not closed."""

    traces: Traces


@dataclass(frozen=True, slots=True)
class Label:
    """One line of text, whose middle is at the height of `at`."""

    at: Point
    text: str
    color: int
    size: float
    anchor: Literal["start", "middle", "end"] = "middle"


@dataclass(frozen=True, slots=True)
class Mosaic:
    """A grid of coloured boxes, which stays quick when there are millions.

    Cell [y, x] runs from `xs[x]` to `xs[x + 1]` and from `ys[y]` to `ys[y + 1]`. A cell holding
    0 (or False) is left clear, and one holding n gets `colors[n - 1]`.
    """

    cells: NDArray[np.uint8] | NDArray[np.bool_]
    colors: Sequence[int]
    xs: Sequence[int]
    ys: Sequence[int]

    def boxes(self) -> Iterator[tuple[int, list[tuple[int, int, int, int]]]]:
        """Each colour, with the x, y, width and height of its runs along the rows."""
        xs, ys = np.asarray(self.xs), np.asarray(self.ys)
        for number, color in enumerate(self.colors, 1):
            row, first, end = row_runs(self.cells == number).T
            if row.size:
                sides = (xs[first], ys[row], xs[end] - xs[first], ys[row + 1] - ys[row])
                yield color, list(zip(*(side.tolist() for side in sides), strict=True))


def row_runs(flags: NDArray[np.bool_]) -> NDArray[np.intp]:
    """For each run of true along a row: that row, its first column, and the one past its last."""
    rows, edges = np.nonzero(np.diff(flags, prepend=False, append=False))
    return np.column_stack([rows[::2], edges[::2], edges[1::2]])


Shape = Box | Disc | Polygon | Polyline | Figure | Label | Mosaic


@dataclass(frozen=True, slots=True)
class Drawing:
    width: int
    height: int
    background: int
    shapes: Sequence[Shape]


def css(color: int) -> str:
    return f"#{color:06x}"
