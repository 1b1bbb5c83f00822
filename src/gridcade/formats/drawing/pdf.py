"""A drawing on a PDF page."""

from collections.abc import Sequence

from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from gridcade.core.text import printable
from gridcade.formats.drawing import shapes
from gridcade.formats.drawing.shapes import Drawing, Paint, Point, Shape, css

SQUARE, ROUND = 0, 1
NON_ZERO_WINDING = 1
LABEL_FONT = "Helvetica"
LABEL_SHARE = {"start": 0, "middle": 0.5, "end": 1}


def draw_on(page: Canvas, drawing: Drawing, top_left: Point, scale: float) -> None:
    """Paint the shapes at `scale` points a pixel. The paper is the background."""
    page.saveState()
    page.translate(*top_left)
    page.scale(scale, -scale)  # A page's y runs up.
    page.setLineCap(ROUND)
    page.setLineJoin(ROUND)
    for shape in drawing.shapes:
        _draw(page, shape)
    page.restoreState()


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
        case shapes.Label():
            _label(page, shape)
        case shapes.Mosaic():
            for color, boxes in shape.boxes():
                page.setFillColor(css(color))
                # One path, so that no seams show; and written directly, which is far quicker.
                page.addLiteral("".join(f"{x} {y} {w} {h} re\n" for x, y, w, h in boxes) + "f")


def _trace(outline: PDFPathObject, points: Sequence[Point]) -> None:
    outline.moveTo(*points[0])
    for point in points[1:]:
        outline.lineTo(*point)


def _paint(page: Canvas, outline: PDFPathObject, paint: Paint) -> None:
    if paint.fill is not None:
        page.setFillColor(css(paint.fill))
    if paint.stroke is not None:
        page.setStrokeColor(css(paint.stroke))
        page.setLineWidth(paint.stroke_width)
    page.drawPath(outline, paint.stroke is not None, paint.fill is not None, NON_ZERO_WINDING)


def _label(page: Canvas, label: shapes.Label) -> None:
    text = printable(label.text)
    page.saveState()
    page.translate(*label.at)
    page.scale(1, -1)
    page.setFont(LABEL_FONT, label.size)
    page.setFillColor(css(label.color))
    page.drawString(-LABEL_SHARE[label.anchor] * page.stringWidth(text), -0.35 * label.size, text)
    page.restoreState()
