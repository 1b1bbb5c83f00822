"""The page being drawn, and text that is measured to fit it. Lengths are points, 72 to an inch."""

from collections.abc import Iterator, Sequence
from math import ceil, isqrt
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from gridcade.core.geometry import Point
from gridcade.drawing.pdf import draw_on
from gridcade.drawing.shapes import Drawing, Shape, css
from gridcade.formats.pictures import inks
from gridcade.formats.worksheets.fonts import Typeface, bundled_font

GRAY = 0x62647A
MARGIN = 42
GUTTER = 18
LEFT, MIDDLE, RIGHT = 0, 0.5, 1  # The share of a text that lies before its place.


class Frame(NamedTuple):
    """A part of a page. On a page, y runs up."""

    left: float
    top: float
    width: float
    height: float

    @property
    def center(self) -> float:
        return self.left + self.width / 2

    def divided(self, count: int) -> Iterator["Frame"]:
        """That many equal frames, in reading order."""
        columns = isqrt(count)
        across, down = (
            (self.width + GUTTER) / columns,
            (self.height + GUTTER) / ceil(count / columns),
        )
        for index in range(count):
            row, column = divmod(index, columns)
            left, top = self.left + column * across, self.top - row * down
            yield Frame(left, top, across - GUTTER, down - GUTTER)


class Text(NamedTuple):
    words: str
    font: Typeface
    size: float
    color: int = inks.WALL


class Page:
    def __init__(self, canvas: Canvas, width: float, height: float) -> None:
        self.canvas = canvas
        self.inside = Frame(MARGIN, height - MARGIN, width - 2 * MARGIN, height - 2 * MARGIN)
        self.plain, self.bold = bundled_font("Vera.ttf"), bundled_font("VeraBd.ttf")

    def width_of(self, text: Text) -> float:
        return float(self.canvas.stringWidth(text.words, text.font.name_for(text.words), text.size))

    def fitted(self, text: Text, room: float) -> Text:
        """The text, smaller if it must be."""
        return text._replace(size=text.size * room / max(room, self.width_of(text)))

    def write(self, text: Text, x: float, baseline: float, align: float = LEFT) -> None:
        self.canvas.setFont(text.font.name_for(text.words), text.size)
        self.canvas.setFillColor(css(text.color))
        self.canvas.drawString(x - align * self.width_of(text), baseline, text.words)

    def write_centered(self, text: Text, baseline: float) -> None:
        self.write(self.fitted(text, self.inside.width), self.inside.center, baseline, MIDDLE)

    def write_blank(self, label: Text, left: float, right: float, baseline: float) -> None:
        """A label, and a line for the pupil to write on."""
        label = self.fitted(label, (right - left) / 2)
        self.write(label, left, baseline)
        self.canvas.setStrokeColor(css(GRAY))
        self.canvas.setLineWidth(0.5)
        begin = left + self.width_of(label) + label.size / 2
        self.canvas.line(begin, baseline - 1, right, baseline - 1)

    def draw(self, shapes: Sequence[Shape], top_left: Point, scale: float = 1) -> None:
        draw_on(self.canvas, Drawing(0, 0, inks.PAPER, shapes), top_left, scale)
