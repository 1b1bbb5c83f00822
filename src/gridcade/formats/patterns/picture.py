"""A pattern as a picture, for PNG and SVG, and as an animation, for GIF.

A unit is drawn twice as tall as wide, like the terminal cell that it stands for.
"""

from collections.abc import Iterator
from itertools import count, groupby, pairwise
from math import dist

from PIL import Image

from gridcade.core.geometry import Pos, clamp
from gridcade.engine.palette import Color
from gridcade.formats.drawing.png import save_png, to_image
from gridcade.formats.drawing.shapes import Disc, Drawing, Label, Point, Polygon, Polyline, Shape
from gridcade.formats.drawing.svg import save_svg
from gridcade.formats.files import FilePath
from gridcade.formats.pictures import save_gif
from gridcade.patterns.pattern import Pattern

WIDTH, HEIGHT = 720, 520
LEFT, TOP, RIGHT, BOTTOM = 72, 64, WIDTH - 32, HEIGHT - 32  # Around the grid.
LARGEST_UNIT = 16  # Pixels across.
GRID_GAP = 64  # At least this many pixels lie between two grid lines.
SPOT = 9  # The radius of a waypoint.
MOST_MARKED_ROWS = 200  # Beyond this, numbers and arrows would bury the path.

FRAME_MS, MOST_FRAMES, LONGEST_FILM_MS, LAST_FRAME_MS = 40, 600, 60_000, 800
DOT = 11  # The radius of the dot that travels.


def write_svg(pattern: Pattern, path: FilePath, tile_size: int) -> None:
    save_svg(_drawing(pattern), path)


def write_png(pattern: Pattern, path: FilePath, tile_size: int) -> None:
    save_png(_drawing(pattern), path)


def write_gif(pattern: Pattern, path: FilePath, tile_size: int) -> None:
    save_gif(_film(pattern), path)


class _Chart:
    """Where each unit lies in the picture."""

    def __init__(self, pattern: Pattern) -> None:
        x, y, width, height = pattern.bounds
        self.middle = x + (width - 1) / 2, y + (height - 1) / 2
        room = RIGHT - LEFT - 4 * SPOT, BOTTOM - TOP - 4 * SPOT
        self.unit = min(LARGEST_UNIT, room[0] / width, room[1] / height / 2)

    def point(self, pos: Point) -> Point:
        return (
            (LEFT + RIGHT) / 2 + (pos[0] - self.middle[0]) * self.unit,
            (TOP + BOTTOM) / 2 + (pos[1] - self.middle[1]) * self.unit * 2,
        )

    def grid(self) -> Iterator[Shape]:
        for x in _round_numbers(self.middle[0], RIGHT - LEFT, self.unit):
            across, _ = self.point((x, 0))
            yield Polyline([(across, TOP), (across, BOTTOM)], Color.SLATE)
            yield Label((across, BOTTOM + 14), f"{x:.10g}", Color.GRAY, 12)
        for y in _round_numbers(self.middle[1], BOTTOM - TOP, self.unit * 2):
            _, down = self.point((0, y))
            yield Polyline([(LEFT, down), (RIGHT, down)], Color.SLATE)
            yield Label((LEFT - 8, down), f"{y:.10g}", Color.GRAY, 12, "end")


def _drawing(pattern: Pattern, remark: str = "") -> Drawing:
    chart = _Chart(pattern)
    points = [chart.point(corner) for corner in pattern.corners]
    caption = f"{pattern.start} to {pattern.end} in {pattern.duration_ms:,} ms{remark}"
    shapes = [*chart.grid(), Label((LEFT, TOP / 2), caption, Color.MIST, 16, "start")]
    marked = len(pattern.rows) <= MOST_MARKED_ROWS
    shapes.append(Polyline([points[0], *points], Color.SKY, 3 if marked else 0.5))
    if marked:
        shapes += [_arrow(*leg) for leg in pairwise(points) if dist(*leg) > 5 * SPOT]
    shapes += _waypoints(points if marked else points[:1])
    return Drawing(WIDTH, HEIGHT, Color.INK, shapes)


def _film(pattern: Pattern) -> Iterator[tuple[Image.Image, float]]:
    """A dot travels the path in real time or, if that is very long, faster."""
    duration = pattern.duration_ms
    film_ms = min(duration, LONGEST_FILM_MS)
    remark = f", shown in {film_ms // 1000} s" if film_ms < duration else ""
    background, chart = to_image(_drawing(pattern, remark)), _Chart(pattern)
    dot = _dot()

    def frame(pos: Pos) -> Image.Image:
        image, (x, y) = background.copy(), chart.point(pos)
        image.paste(dot, (round(x) - DOT, round(y) - DOT), dot)
        return image

    frames = clamp(film_ms // FRAME_MS, 1, MOST_FRAMES)
    for pos, stay in groupby(pattern.position_at(duration * n // frames) for n in range(frames)):
        yield frame(pos), len(list(stay)) * film_ms / frames
    yield frame(pattern.end), LAST_FRAME_MS


def _dot() -> Image.Image:
    def disc(color: int) -> Image.Image:
        return to_image(Drawing(2 * DOT, 2 * DOT, 0, [Disc((DOT, DOT), DOT, fill=color)]))

    dot = disc(Color.YELLOW)
    dot.putalpha(disc(0xFFFFFF).convert("L"))
    return dot


def _round_numbers(middle: float, pixels: int, unit: float) -> range:
    """The units that get a grid line: multiples of 1, 2, 5, 10, 20 or the like."""
    gaps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    gap = next(gap for gap in gaps if gap * unit >= GRID_GAP)
    reach = pixels / unit / 2
    return range(int((middle - reach) // gap + 1) * gap, int((middle + reach) // 1) + 1, gap)


def _arrow(start: Point, end: Point) -> Polygon:
    """An arrowhead in the middle of a leg. As complex numbers, turning is multiplying."""
    tail, head = complex(*start), complex(*end)
    way = (head - tail) / abs(head - tail)
    corners = [(tail + head) / 2 + way * corner for corner in (7, -6 + 6j, -6 - 6j)]
    return Polygon([(corner.real, corner.imag) for corner in corners], fill=Color.SKY)


def _waypoints(points: list[Point]) -> Iterator[Shape]:
    """Numbered spots, leaving out any that would cover an earlier one."""
    shown: list[Point] = []
    for number, point in enumerate(points):
        if all(dist(point, other) >= 2 * SPOT for other in shown):
            shown.append(point)
            yield Disc(point, SPOT, fill=Color.WHITE if number else Color.LIME)
            yield Label(point, str(number or "S"), Color.INK, 12 if number < 100 else 9)
