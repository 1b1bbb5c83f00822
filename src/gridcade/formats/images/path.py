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
from gridcade.formats.pictures.marks import placed
from gridcade.formats.pictures.path import Chart, path_drawing, unit_heading
from gridcade.patterns.curves.curve import Curve
from gridcade.patterns.pattern import Pattern

FRAME_MS, MOST_FRAMES, LONGEST_ANIMATION_MS, LAST_FRAME_MS = 40, 600, 60_000, 800
DOT = 11  # The radius of the dot that travels.
DART = (17, 0), (-12, 11), (-6, 0), (-12, -11)  # On a curve, which has a heading.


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
    dot = _sprite(DOT, Disc((DOT, DOT), DOT))

    def pose(ms: int) -> tuple[Point, Point | None]:
        heading = unit_heading(pattern, ms) if isinstance(pattern, Curve) else None
        return pattern.position_at(ms), heading

    def frame(pos: Point, heading: Point | None) -> Image.Image:
        image, (x, y) = background.copy(), chart.point(pos)
        sprite = _dart(heading) if heading else dot
        image.paste(sprite, (round(x) - sprite.width // 2, round(y) - sprite.height // 2), sprite)
        return image

    frames = clamp(animation_ms // FRAME_MS, 1, MOST_FRAMES)
    for each, stay in groupby(pose(duration * n // frames) for n in range(frames)):
        yield frame(*each), len(list(stay)) * animation_ms / frames
    yield frame(*pose(duration)), LAST_FRAME_MS


def _dart(heading: Point) -> Image.Image:
    return _sprite(2 * DOT, Polygon(placed(DART, (2 * DOT, 2 * DOT), heading)))


def _sprite(radius: int, shape: Disc | Polygon) -> Image.Image:
    def painted(color: int) -> Image.Image:
        return to_image(Drawing(2 * radius, 2 * radius, 0, [replace(shape, fill=color)]))

    sprite = painted(Color.YELLOW)
    sprite.putalpha(painted(0xFFFFFF).convert("L"))
    return sprite
