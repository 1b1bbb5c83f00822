"""A page as a list of pictures and texts, which goes into a PDF or an SVG alike.

Lengths are points, 72 to an inch.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from html import escape
from math import ceil, isqrt
from typing import NamedTuple

from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from gridcade.core.geometry import Point
from gridcade.drawing import svg
from gridcade.drawing.pdf import draw_on, set_fill
from gridcade.drawing.shapes import Label, Mosaic, Polyline, Shape, css
from gridcade.formats.pictures import inks
from gridcade.formats.pictures.marks import HEAT_RAMP
from gridcade.formats.worksheets.fonts import BOLD, PLAIN, Typeface

GRAY = 0x62647A
MARGIN = 42
GAP = 18  # Between frames.
LEFT, MIDDLE, RIGHT = 0, 0.5, 1  # The share of a text that lies before its place.
FINEST_IN_A_BOOK = 0.75  # Printers refuse a thinner line.
BOOK_INKS = {inks.SOLUTION: 0x787878, **dict.fromkeys((inks.WALL, inks.START, inks.EXIT, GRAY), 0)}
SVG_FONTS = "Bitstream Vera Sans, DejaVu Sans, Verdana, sans-serif"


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
        columns, rows = isqrt(count), ceil(count / isqrt(count))
        if self.width > self.height:
            columns, rows = rows, columns
        across, down = (self.width + GAP) / columns, (self.height + GAP) / rows
        for index in range(count):
            row, column = divmod(index, columns)
            left, top = self.left + column * across, self.top - row * down
            yield Frame(left, top, across - GAP, down - GAP)


class Text(NamedTuple):
    words: str
    font: Typeface
    size: float
    color: int = inks.WALL

    @property
    def width(self) -> float:
        return float(stringWidth(self.words, self.font.name_for(self.words), self.size))

    def fitted(self, room: float) -> "Text":
        """Smaller, if it must be."""
        return self._replace(size=self.size * room / max(room, self.width))


@dataclass
class Page:
    width: float
    height: float
    inside: Frame  # What the margins leave.
    in_a_book: bool = False  # It is then in black and white, with no line too fine for a press.
    pictures: list[tuple[Sequence[Shape], Point, float]] = field(default_factory=list)
    texts: list[tuple[Text, Point]] = field(default_factory=list)

    def write(self, text: Text, x: float, baseline: float, align: float = LEFT) -> None:
        text = text._replace(color=_gray(text.color)) if self.in_a_book else text
        self.texts.append((text, (x - align * text.width, baseline)))

    def write_centered(self, text: Text, baseline: float) -> None:
        self.write(text.fitted(self.inside.width), self.inside.center, baseline, MIDDLE)

    def write_blank(self, label: Text, left: float, right: float, baseline: float) -> None:
        """A label, and a line for the pupil to write on."""
        label = label.fitted((right - left) / 2)
        self.write(label, left, baseline)
        begin = left + label.width + label.size / 2
        self.draw([Polyline([(begin, 1), (right, 1)], GRAY, 0.5)], (0, baseline))

    def draw(self, shapes: Sequence[Shape], top_left: Point, scale: float = 1) -> None:
        if self.in_a_book:
            shapes = [_for_a_press(shape, FINEST_IN_A_BOOK / scale) for shape in shapes]
        self.pictures.append((shapes, top_left, scale))

    def print_on(self, canvas: Canvas) -> None:
        for shapes, corner, scale in self.pictures:
            canvas.setFont(PLAIN.name_for(""), 1)  # For labels.
            draw_on(canvas, shapes, corner, scale)
        for text, (x, baseline) in self.texts:
            canvas.setFont(text.font.name_for(text.words), text.size)
            set_fill(canvas, text.color)
            canvas.drawString(x, baseline, text.words)

    def svg(self) -> str:
        """Its texts are in the viewer's nearest font, at the width that they have in print."""
        size = f'width="{self.width:g}pt" height="{self.height:g}pt"'
        lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self.width:g} {self.height:g}"'
            f' {size} stroke-linecap="round" font-family="{SVG_FONTS}">',
            '<rect width="100%" height="100%" fill="white"/>',
        ]
        for shapes, (x, y), scale in self.pictures:
            lines.append(f'<g transform="translate({x:g} {self.height - y:g}) scale({scale:g})">')
            lines += [*(element for shape in shapes for element in svg.elements(shape)), "</g>"]
        lines += (
            f'<text x="{x:g}" y="{self.height - y:g}" font-size="{text.size:g}"'
            f' font-weight="{"bold" if text.font is BOLD else "normal"}" fill="{css(text.color)}"'
            f' textLength="{text.width:g}">{escape(text.words)}</text>'
            for text, (x, y) in self.texts
        )
        return "\n".join([*lines, "</svg>\n"])


def _for_a_press(shape: Shape, finest: float) -> Shape:
    match shape:
        case Polyline():
            return replace(shape, color=_gray(shape.color), width=max(finest, shape.width))
        case Label():
            return replace(shape, color=_gray(shape.color))
        case Mosaic():
            return replace(shape, colors=list(map(_gray, shape.colors)))
    fill, stroke = (None if color is None else _gray(color) for color in (shape.fill, shape.stroke))
    return replace(shape, fill=fill, stroke=stroke, stroke_width=max(finest, shape.stroke_width))


def _gray(color: int) -> int:
    red, green, blue = color.to_bytes(3)
    shade = round(0.3 * red + 0.59 * green + 0.11 * blue)
    if color in HEAT_RAMP:  # Paler, so that a pencil shows on it.
        shade = (shade + 255) // 2
    return BOOK_INKS.get(color, shade * 0x010101)
