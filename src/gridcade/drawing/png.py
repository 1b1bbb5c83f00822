"""A drawing as PNG. Pillow does not smooth edges, so we paint it larger and then shrink it."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from itertools import pairwise
from math import atan2, cos, isqrt, sin, sqrt

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from PIL.PngImagePlugin import PngInfo

from gridcade.core.geometry import Point, clamp
from gridcade.core.text import printable
from gridcade.drawing import shapes
from gridcade.drawing.shapes import Arc, Drawing, css

MAX_ZOOM = 4
ZOOMED_PIXELS = 12_000_000  # The budget for smoothing: a large picture gets less, or none.
ZOOMED_FIGURE_PIXELS = 72_000_000  # Slanting lines need it more than tiles do.
ANCHORS = {"start": "lm", "middle": "mm", "end": "rm"}


def encode_png(image: Image.Image, notes: Mapping[str, str] | None = None, level: int = 6) -> bytes:
    """`notes` become its text chunks. `level` is zlib's: a lower one is quicker and larger."""
    file, chunks = BytesIO(), PngInfo()
    for key, text in (notes or {}).items():
        chunks.add_text(key, text)
    image.save(file, "PNG", pnginfo=chunks, compress_level=level)
    return file.getvalue()


def to_image(drawing: Drawing) -> Image.Image:
    has_figure = any(isinstance(shape, shapes.Figure) for shape in drawing.shapes)
    budget = ZOOMED_FIGURE_PIXELS if has_figure else ZOOMED_PIXELS
    zoom = clamp(isqrt(budget // (drawing.width * drawing.height)), 1, MAX_ZOOM)
    image = Image.new("RGB", (drawing.width * zoom, drawing.height * zoom), css(drawing.background))
    pen = ImageDraw.Draw(image)
    for shape in drawing.shapes:
        match shape:
            case shapes.Box():
                _box(pen, shape, zoom)
            case shapes.Disc():
                _disc(pen, shape, zoom)
            case shapes.Polygon():
                _polygon(pen, shape, zoom)
            case shapes.Polyline():
                _line(pen, shape, zoom)
            case shapes.Figure():
                _figure(pen, shape, zoom)
            case shapes.Label((x, y), text, color, size, anchor):
                font = ImageFont.load_default(max(1, size * zoom))
                pen.text((x * zoom, y * zoom), printable(text), css(color), font, ANCHORS[anchor])
            case shapes.Mosaic():
                _mosaic(image, shape, zoom)
    return image.reduce(zoom) if zoom > 1 else image


def _box(pen: ImageDraw.ImageDraw, box: shapes.Box, zoom: int) -> None:
    def corners(margin: float) -> tuple[int, int, int, int]:
        left, top = round((box.x - margin) * zoom), round((box.y - margin) * zoom)
        right = round((box.x + box.width + margin) * zoom) - 1  # Pillow includes the far edge.
        bottom = round((box.y + box.height + margin) * zoom) - 1
        return left, top, max(left, right), max(top, bottom)

    if box.fill is not None:
        pen.rectangle(corners(0), css(box.fill))
    if box.stroke is not None:
        width = _pixels(box.stroke_width, zoom)
        pen.rectangle(corners(box.stroke_width / 2), None, css(box.stroke), width)


def _disc(pen: ImageDraw.ImageDraw, disc: shapes.Disc, zoom: int) -> None:
    [center] = _zoomed([disc.center], zoom)
    if disc.fill is not None:
        pen.circle(center, max(0, disc.radius * zoom - 0.5), css(disc.fill))
    if disc.stroke is not None:
        radius = max(0, (disc.radius + disc.stroke_width / 2) * zoom - 0.5)
        pen.circle(center, radius, None, css(disc.stroke), _pixels(disc.stroke_width, zoom))


def _polygon(pen: ImageDraw.ImageDraw, polygon: shapes.Polygon, zoom: int) -> None:
    points = polygon.points
    if polygon.fill is not None:
        pen.polygon(_zoomed(points, zoom), css(polygon.fill))
    if polygon.stroke is not None:
        outline = shapes.Polyline([*points, points[0]], polygon.stroke, polygon.stroke_width)
        _line(pen, outline, zoom)


def _figure(pen: ImageDraw.ImageDraw, figure: shapes.Figure, zoom: int) -> None:
    for trace in figure.traces:
        points: list[Point] = []
        for step in trace:
            if isinstance(step, Arc):  # Chords that stray from it by an eighth of a pixel.
                points += step.points(1 / sqrt(max(1, step.radius * zoom)))
            else:
                points.append(step)
        if figure.fill is not None:  # Pillow fills the edge too, so no seam is left to stroke.
            pen.polygon(_zoomed(points, zoom), css(figure.fill))
        if figure.stroke is not None and figure.stroke != figure.fill:
            _line(pen, shapes.Polyline(points, figure.stroke, figure.stroke_width), zoom)


def _line(pen: ImageDraw.ImageDraw, line: shapes.Polyline, zoom: int) -> None:
    points, width = _zoomed(line.points, zoom), _pixels(line.width, zoom)
    color, reach = css(line.color), (width - 1) / 2
    if width <= 2:
        pen.line(points, color, width)
        return
    # Pillow's own wide lines sit off centre, and have notches at their corners.
    for (x, y), (next_x, next_y) in pairwise(points):
        angle = atan2(next_y - y, next_x - x)
        dx, dy = -sin(angle) * reach, cos(angle) * reach
        left = (x + dx, y + dy), (next_x + dx, next_y + dy)
        right = (next_x - dx, next_y - dy), (x - dx, y - dy)
        pen.polygon([*left, *right], color)
    for point in points:
        pen.circle(point, reach, color)


def _mosaic(image: Image.Image, mosaic: shapes.Mosaic, zoom: int) -> None:
    cells = mosaic.cells.astype(np.uint8)
    dots = cells.repeat(np.diff(mosaic.xs) * zoom, axis=1).repeat(np.diff(mosaic.ys) * zoom, axis=0)
    colored = Image.fromarray(dots)
    colored.putpalette(b"".join(color.to_bytes(3) for color in (0, *mosaic.colors)))
    image.paste(colored, (mosaic.xs[0] * zoom, mosaic.ys[0] * zoom), Image.fromarray(dots > 0))


def _zoomed(points: Sequence[Point], zoom: int) -> list[Point]:
    return [(x * zoom, y * zoom) for x, y in points]


def _pixels(width: float, zoom: int) -> int:
    return max(1, round(width * zoom))
