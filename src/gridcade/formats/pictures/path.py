"""A pattern or a curve as a picture, for PNG and SVG, and as an animation, for GIF.

A row's unit is drawn twice as tall as wide, like the terminal cell that it stands for.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count, groupby, pairwise
from math import dist

from PIL import Image

from gridcade.core.angles import sine_and_cosine
from gridcade.core.geometry import Point, clamp
from gridcade.core.palette import Color
from gridcade.drawing.gif import save_gif
from gridcade.drawing.png import save_png, to_image
from gridcade.drawing.shapes import Disc, Drawing, Label, Polygon, Polyline, Shape
from gridcade.drawing.svg import save_svg
from gridcade.formats.files import FilePath
from gridcade.patterns.checks import journey
from gridcade.patterns.curves.curve import Curve, part_lengths, part_outlines
from gridcade.patterns.pattern import Pattern

WIDTH, HEIGHT = 720, 520
LEFT, TOP, RIGHT, BOTTOM = 72, 64, WIDTH - 32, HEIGHT - 32  # Around the grid.
LARGEST_UNIT = 16  # Pixels across.
GRID_GAP = 64  # At least this many pixels lie between two grid lines.
SPOT = 9  # The radius of a waypoint.
MOST_MARKED_ROWS = 200  # Beyond this, numbers and arrows would bury the path.

FRAME_MS, MOST_FRAMES, LONGEST_ANIMATION_MS, LAST_FRAME_MS = 40, 600, 60_000, 800
BEAD_MS, MOST_BEADS = 100, 300
DOT = 11  # The radius of the dot that travels.


def write_svg(pattern: Pattern, path: FilePath, tile_size: object) -> None:
    save_svg(_drawing(pattern), path)


def write_png(pattern: Pattern | Curve, path: FilePath, tile_size: object) -> None:
    save_png(_drawing(pattern), path)


def write_gif(pattern: Pattern | Curve, path: FilePath, tile_size: object) -> None:
    save_gif(_animation(pattern), path)


class _Chart:
    """Where each unit lies in the picture."""

    def __init__(self, pattern: Pattern | Curve) -> None:
        x, y, width, height = pattern.bounds
        self.middle = x + (width - 1) / 2, y + (height - 1) / 2
        room = RIGHT - LEFT - 4 * SPOT, BOTTOM - TOP - 4 * SPOT
        self.tallness = 1 if isinstance(pattern, Curve) else 2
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


def _drawing(pattern: Pattern | Curve, remark: str = "") -> Drawing:
    chart = _Chart(pattern)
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


def _curve_shapes(curve: Curve, chart: _Chart, marked: bool) -> Iterator[Shape]:
    """Its line, with beads at even times: they crowd where it is slow."""
    for part, outline in zip(curve.parts, part_outlines(curve), strict=True):
        color, width = (Color.GRAY, 1) if part.ms == 0 else (Color.SKY, 3 if marked else 0.5)
        yield Polyline(list(map(chart.point, outline)), color, width)
    if not marked:
        return
    if curve.duration_ms <= BEAD_MS * MOST_BEADS:
        for ms in range(0, curve.duration_ms, BEAD_MS):
            yield Disc(chart.point(curve.position_at(ms)), 2.5, fill=Color.MIST)
    for (begins, ends), length in zip(pairwise(curve.times), part_lengths(curve), strict=True):
        if ends > begins and length * chart.unit > 5 * SPOT:
            half = (begins + ends) / 2
            corners = _arrowhead(chart.point(curve.position_at(half)), _way(curve, half) * 1.3)
            yield Polygon(corners, fill=Color.SKY)


def _animation(pattern: Pattern | Curve) -> Iterator[tuple[Image.Image, float]]:
    """A dot travels the path in real time or, if that is very long, faster."""
    duration = pattern.duration_ms
    animation_ms = min(duration, LONGEST_ANIMATION_MS)
    remark = f", shown in {animation_ms // 1000} s" if animation_ms < duration else ""
    background, chart = to_image(_drawing(pattern, remark)), _Chart(pattern)
    dot = _dot()

    def pose(ms: int) -> tuple[Point, complex | None]:
        return pattern.position_at(ms), _way(pattern, ms) if isinstance(pattern, Curve) else None

    def frame(pos: Point, way: complex | None) -> Image.Image:
        image, (x, y) = background.copy(), chart.point(pos)
        sprite = dot if way is None else _dart(way)
        image.paste(sprite, (round(x) - sprite.width // 2, round(y) - sprite.height // 2), sprite)
        return image

    frames = clamp(animation_ms // FRAME_MS, 1, MOST_FRAMES)
    for each, stay in groupby(pose(duration * n // frames) for n in range(frames)):
        yield frame(*each), len(list(stay)) * animation_ms / frames
    yield frame(*pose(duration)), LAST_FRAME_MS


def _dot() -> Image.Image:
    return _sprite(DOT, Disc((DOT, DOT), DOT))


def _dart(way: complex) -> Image.Image:
    corners = [2 * DOT * (1 + 1j) + way * corner for corner in (17, -12 + 11j, -6, -12 - 11j)]
    return _sprite(2 * DOT, Polygon([(corner.real, corner.imag) for corner in corners]))


def _sprite(radius: int, shape: Disc | Polygon) -> Image.Image:
    def painted(color: int) -> Image.Image:
        return to_image(Drawing(2 * radius, 2 * radius, 0, [replace(shape, fill=color)]))

    sprite = painted(Color.YELLOW)
    sprite.putalpha(painted(0xFFFFFF).convert("L"))
    return sprite


def _way(curve: Curve, ms: float) -> complex:
    sin, cos = sine_and_cosine(curve.heading_at(ms))
    return complex(sin, -cos)


def _round_numbers(middle: float, pixels: int, unit: float) -> range:
    """The units that get a grid line: multiples of 1, 2, 5, 10, 20 or the like."""
    gaps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    gap = next(gap for gap in gaps if gap * unit >= GRID_GAP)
    reach = pixels / unit / 2
    return range(int((middle - reach) // gap + 1) * gap, int((middle + reach) // 1) + 1, gap)


def _arrow(start: Point, end: Point) -> Polygon:
    """An arrowhead in the middle of a leg."""
    tail, head = complex(*start), complex(*end)
    middle, way = (tail + head) / 2, (head - tail) / abs(head - tail)
    return Polygon(_arrowhead((middle.real, middle.imag), way), fill=Color.SKY)


def _arrowhead(at: Point, way: complex) -> list[Point]:
    """As complex numbers, turning is multiplying."""
    corners = [complex(*at) + way * corner for corner in (7, -6 + 6j, -6 - 6j)]
    return [(corner.real, corner.imag) for corner in corners]


def _waypoints(points: list[Point]) -> Iterator[Shape]:
    """Numbered spots, leaving out any that would cover an earlier one."""
    shown: list[Point] = []
    for number, point in enumerate(points):
        if all(dist(point, other) >= 2 * SPOT for other in shown):
            shown.append(point)
            yield Disc(point, SPOT, fill=Color.WHITE if number else Color.LIME)
            yield Label(point, str(number or "S"), Color.INK, 12 if number < 100 else 9)
