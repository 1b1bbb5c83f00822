"""A pattern or a curve as PNG, and as an animated GIF."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from PIL import Image

from gridcade.core.geometry import Point, clamp
from gridcade.core.palette import Color
from gridcade.drawing.gif import encode_gif
from gridcade.drawing.png import encode_png, to_image
from gridcade.drawing.shapes import Disc, Drawing, Polygon
from gridcade.formats.files import FilePath, OutputFile
from gridcade.formats.paths.options import PathOptions
from gridcade.formats.pictures.path import Chart, path_drawing, unit_heading
from gridcade.patterns.curves.curve import Curve
from gridcade.patterns.pattern import Pattern

FRAME_MS, MOST_FRAMES, LONGEST_ANIMATION_MS, LAST_FRAME_MS = 40, 600, 60_000, 800
DOT = 11  # The radius of the dot that travels.


def export_png(pattern: Pattern | Curve, path: FilePath, options: PathOptions) -> list[OutputFile]:
    return [OutputFile(path, encode_png(to_image(path_drawing(pattern))), "picture")]


def export_gif(pattern: Pattern | Curve, path: FilePath, options: PathOptions) -> list[OutputFile]:
    return [OutputFile(path, encode_gif(_animation(pattern)))]


def _animation(pattern: Pattern | Curve) -> Iterator[tuple[Image.Image, float]]:
    """A dot travels the path in real time or, if that is very long, faster."""
    duration = pattern.duration_ms
    animation_ms = min(duration, LONGEST_ANIMATION_MS)
    remark = f", shown in {animation_ms // 1000} s" if animation_ms < duration else ""
    background, chart = to_image(path_drawing(pattern, remark)), Chart(pattern)
    dot = _dot()

    def pose(ms: int) -> tuple[Point, complex | None]:
        return pattern.position_at(ms), unit_heading(pattern, ms) if isinstance(
            pattern, Curve
        ) else None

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
