"""A pattern or a curve as shapes, for PNG, SVG and GIF.

A row's unit is drawn twice as tall as wide, like the terminal cell that it stands for.
"""

from collections.abc import Iterator
from itertools import count, pairwise
from math import dist

from gridcade.core.angles import sine_and_cosine
from gridcade.core.geometry import Point
from gridcade.core.palette import Color
from gridcade.drawing.shapes import Disc, Drawing, Label, Polygon, Polyline, Shape
from gridcade.formats.pictures.marks import placed
from gridcade.patterns.checks import journey
from gridcade.patterns.curves.curve import Curve
from gridcade.patterns.pattern import Pattern
from gridcade.patterns.points import between, offset

WIDTH, HEIGHT = 720, 520
LEFT, TOP, RIGHT, BOTTOM = 72, 64, WIDTH - 32, HEIGHT - 32  # Around the grid.
LARGEST_UNIT = 16  # Pixels across.
GRID_GAP = 64  # At least this many pixels lie between two grid lines.
SPOT = 9  # The radius of a waypoint.
MOST_MARKED_ROWS = 200  # Beyond this, numbers and arrows would bury the path.
ARROWHEAD = (7, 0), (-6, 6), (-6, -6)

BEAD_MS, MOST_BEADS = 100, 300


class Chart:
    """Where each unit lies in the picture."""

    def __init__(self, pattern: Pattern | Curve) -> None:
        x, y, width, height = pattern.bounds
        self.middle = x + (width - 1) / 2, y + (height - 1) / 2
        room = RIGHT - LEFT - 4 * SPOT, BOTTOM - TOP - 4 * SPOT
        self.tallness = pattern.unit_height
        self.unit = min(LARGEST_UNIT, room[0] / width, room[1] / height / self.tallness)

    def point(self, pos: Point) -> Point:
        return (
            (LEFT + RIGHT) / 2 + (pos[0] - self.middle[0]) * self.unit,
            (TOP + BOTTOM) / 2 + (pos[1] - self.middle[1]) * self.unit * self.tallness,
        )

    def grid(self) -> Iterator[Shape]:
        for x in _round_numbers(self.middle[0], RIGHT - LEFT, self.unit):
            across, _ = self.point((x, 0))
            yield Polyline([(across, TOP), (across, BOTTOM)], Color.SLATE)
            yield Label((across, BOTTOM + 14), f"{x:.10g}", Color.GRAY, 12)
        for y in _round_numbers(self.middle[1], BOTTOM - TOP, self.unit * self.tallness):
            _, down = self.point((0, y))
            yield Polyline([(LEFT, down), (RIGHT, down)], Color.SLATE)
            yield Label((LEFT - 8, down), f"{y:.10g}", Color.GRAY, 12, "end")


def path_drawing(pattern: Pattern | Curve, remark: str = "") -> Drawing:
    chart = Chart(pattern)
    points = [chart.point(corner) for corner in pattern.corners]
    caption = journey(pattern) + remark
    shapes = [*chart.grid(), Label((LEFT, TOP / 2), caption, Color.MIST, 16, "start")]
    marked = len(points) - 1 <= MOST_MARKED_ROWS
    if isinstance(pattern, Curve):
        shapes += _curve_shapes(pattern, chart, marked)
    else:
        shapes.append(Polyline([points[0], *points], Color.SKY, 3 if marked else 0.5))
        if marked:
            shapes += [_arrow(*leg) for leg in pairwise(points) if dist(*leg) > 5 * SPOT]
    shapes += _waypoints(points if marked else points[:1])
    return Drawing(WIDTH, HEIGHT, Color.INK, shapes)


def _curve_shapes(curve: Curve, chart: Chart, marked: bool) -> Iterator[Shape]:
    """Its line, with beads at even times: they crowd where it is slow."""
    for part, outline in zip(curve.parts, curve.outlines, strict=True):
        color, width = (Color.GRAY, 1) if part.ms == 0 else (Color.SKY, 3 if marked else 0.5)
        yield Polyline(list(map(chart.point, outline)), color, width)
    if not marked:
        return
    if curve.duration_ms <= BEAD_MS * MOST_BEADS:
        for ms in range(0, curve.duration_ms, BEAD_MS):
            yield Disc(chart.point(curve.position_at(ms)), 2.5, fill=Color.MIST)
    for (begins, ends), length in zip(pairwise(curve.times), curve.part_lengths, strict=True):
        if ends > begins and length * chart.unit > 5 * SPOT:
            half = (begins + ends) / 2
            at, heading = chart.point(curve.position_at(half)), unit_heading(curve, half)
            yield Polygon(placed(ARROWHEAD, at, heading, 1.3), fill=Color.SKY)


def unit_heading(curve: Curve, ms: float) -> Point:
    sin, cos = sine_and_cosine(curve.heading_at(ms))
    return sin, -cos


def _round_numbers(middle: float, pixels: int, unit: float) -> range:
    """The units that get a grid line: multiples of 1, 2, 5, 10, 20 or the like."""
    gaps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    gap = next(gap for gap in gaps if gap * unit >= GRID_GAP)
    reach = pixels / unit / 2
    return range(int((middle - reach) // gap + 1) * gap, int((middle + reach) // 1) + 1, gap)


def _arrow(start: Point, end: Point) -> Polygon:
    """An arrowhead in the middle of a leg."""
    (dx, dy), length = offset(start, end), dist(start, end)
    middle = between(start, end, 0.5)
    return Polygon(placed(ARROWHEAD, middle, (dx / length, dy / length)), fill=Color.SKY)


def _waypoints(points: list[Point]) -> Iterator[Shape]:
    """Numbered spots, leaving out any that would cover an earlier one."""
    shown: list[Point] = []
    for number, point in enumerate(points):
        if all(dist(point, other) >= 2 * SPOT for other in shown):
            shown.append(point)
            yield Disc(point, SPOT, fill=Color.WHITE if number else Color.LIME)
            yield Label(point, str(number or "S"), Color.INK, 12 if number < 100 else 9)
