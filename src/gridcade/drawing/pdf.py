"""A drawing on a PDF page."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise
from math import tan

import numpy as np
from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from gridcade.core.geometry import Point
from gridcade.core.text import printable
from gridcade.drawing import shapes
from gridcade.drawing.shapes import BEFORE_ANCHOR, Arc, Copies, Paint, Shape, Trace, Traces

SQUARE, ROUND = 0, 1
NON_ZERO_WINDING = 1
# PDF's operator for a path, by whether it is filled and whether it is stroked.
PAINTING = {(True, True): "B", (True, False): "f", (False, True): "S", (False, False): "n"}
WIDEST_CURVE = 1.6  # Radians: a quarter turn and a little, which strays by 0.03% of its radius.
LINE_TO, CURVE_TO = "%.2f %.2f l ", "%.2f %.2f " * 3 + "c "


def draw_on(page: Canvas, picture: Sequence[Shape], top_left: Point, scale: float) -> None:
    """Paint the shapes at `scale` points a pixel. The paper is the background.

    Labels are in the page's current font.
    """
    page.saveState()
    page.translate(*top_left)
    page.scale(scale, -scale)  # A page's y runs up.
    page.setLineCap(ROUND)
    page.setLineJoin(ROUND)
    for shape in picture:
        _draw(page, shape)
    page.restoreState()


def save_pdf(pages: Canvas) -> None:
    """reportlab would spell the pages out in ASCII, which is slow and makes them larger."""
    in_ascii, rl_config.useA85 = rl_config.useA85, False
    try:
        pages.save()
    finally:
        rl_config.useA85 = in_ascii


def set_fill(page: Canvas, color: int) -> None:
    _set_ink(color, page.setFillGray, page.setFillColorRGB)


def _set_ink(color: int, set_gray: Callable[..., None], set_color: Callable[..., None]) -> None:
    """A gray is named as such, or a press would mix it from four inks."""
    red, green, blue = (part / 255 for part in color.to_bytes(3))
    if red == green == blue:
        set_gray(red)
    else:
        set_color(red, green, blue)


def _draw(page: Canvas, shape: Shape) -> None:
    outline = page.beginPath()
    match shape:
        case shapes.Box(x, y, width, height):
            outline.rect(x, y, width, height)
            page.setLineJoin(SQUARE)
            _paint(page, outline, shape)
            page.setLineJoin(ROUND)
        case shapes.Disc((x, y), radius):
            outline.circle(x, y, radius)
            _paint(page, outline, shape)
        case shapes.Polygon(points):
            _trace(outline, points)
            outline.close()
            _paint(page, outline, shape)
        case shapes.Polyline(points, color, width):
            _trace(outline, points)
            _paint(page, outline, Paint(stroke=color, stroke_width=width))
        case shapes.Figure() if shape.traces:
            _choose(page, shape)
            page.addLiteral(_path(shape.traces))
            page.addLiteral(PAINTING[shape.fill is not None, shape.stroke is not None])
        case shapes.Label():
            _label(page, shape)
        case shapes.Mosaic():
            for color, boxes in shape.boxes():
                set_fill(page, color)
                # One path, so that no seams show; and written directly, which is far quicker.
                page.addLiteral("".join(f"{x} {y} {w} {h} re\n" for x, y, w, h in boxes) + "f")


def _trace(outline: PDFPathObject, points: Sequence[Point]) -> None:
    outline.moveTo(*points[0])
    for point in points[1:]:
        outline.lineTo(*point)


def _path(traces: Traces) -> str:
    if not isinstance(traces, Copies):
        return "\n".join(form % tuple(numbers) for form, numbers in map(_operators, traces))
    forms, numbers = zip(*map(_operators, traces.traces), strict=True)
    points = np.concatenate(numbers).reshape(-1, 2) + traces.places[:, None]
    return f"{''.join(forms)}\n" * len(points) % tuple(points.ravel().tolist())


def _operators(trace: Trace) -> tuple[str, list[float]]:
    """With places for its numbers, and those."""
    numbers: list[float] = []
    form = ""
    for step in trace:
        if isinstance(step, Arc):
            (x, y), (own, offsets) = step[0], _curves(*step[1:])
            form += own
            for across, down in offsets:
                numbers += x + across, y + down
        else:
            form += LINE_TO
            numbers += step
    return form.replace("l", "m", 1), numbers


@lru_cache(maxsize=4096)  # A weave has eight arcs, a million times over.
def _curves(radius: float, start: float, end: float) -> tuple[str, list[Point]]:
    """PDF draws every arc as Bézier curves, whose handles lie along its tangents.

    Gives their operators, with places for numbers, and their points from the arc's centre.
    """
    ends = Arc((0, 0), radius, start, end).points(WIDEST_CURVE)
    handle, points = 4 / 3 * tan((end - start) / (len(ends) - 1) / 4), ends[:1]
    for (x, y), (to_x, to_y) in pairwise(ends):
        leaving = x - handle * y, y + handle * x
        arriving = to_x + handle * to_y, to_y - handle * to_x
        points += leaving, arriving, (to_x, to_y)
    return LINE_TO + CURVE_TO * (len(ends) - 1), points


def _paint(page: Canvas, outline: PDFPathObject, paint: Paint) -> None:
    _choose(page, paint)
    page.drawPath(outline, paint.stroke is not None, paint.fill is not None, NON_ZERO_WINDING)


def _choose(page: Canvas, paint: Paint) -> None:
    if paint.fill is not None:
        set_fill(page, paint.fill)
    if paint.stroke is not None:
        _set_ink(paint.stroke, page.setStrokeGray, page.setStrokeColorRGB)
        page.setLineWidth(paint.stroke_width)


def _label(page: Canvas, label: shapes.Label) -> None:
    text = printable(label.text)
    page.saveState()
    page.translate(*label.at)
    page.scale(1, -1)
    page.setFontSize(label.size)
    set_fill(page, label.color)
    page.drawString(-BEFORE_ANCHOR[label.anchor] * page.stringWidth(text), -0.35 * label.size, text)
    page.restoreState()
