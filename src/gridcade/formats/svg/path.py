"""A curve as an SVG path, and from a path or a shape as drawing programs save them.

A unit is one of the drawing's own: that of its viewBox, whatever size the page is printed at.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from html import escape
from io import StringIO
from math import degrees, pi
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import svgelements

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Point
from gridcade.core.palette import Color
from gridcade.core.text import quoted
from gridcade.drawing.shapes import css
from gridcade.drawing.svg import encode_svg
from gridcade.formats.decoding import opening, parse_xml
from gridcade.formats.files import FilePath, OutputFile
from gridcade.formats.paths import drawn
from gridcade.formats.paths.options import PathOptions
from gridcade.formats.pictures.path import path_drawing
from gridcade.patterns.curves.curve import FIELD_SIZE, Curve, check_segment_count
from gridcade.patterns.curves.segments import Segment
from gridcade.patterns.curves.shapes import arc
from gridcade.patterns.curves.text import numeral
from gridcade.patterns.pattern import Pattern
from gridcade.patterns.points import ahead_of, between, offset

GROUPS = {"svg", "g", "a", "switch"}
SHAPES = {"path", "line", "polyline", "polygon", "rect", "circle", "ellipse"}
LABEL = "{http://www.inkscape.org/namespaces/inkscape}label"
NAMING = f'write id="{drawn.NAME}" on it, or set its Label in Object Properties in Inkscape'
PICTURE_WIDTH = 720

_HIDDEN = re.compile(r"(?<![\w-])(display\s*:\s*none|visibility\s*:\s*hidden)")
_NOT_PATH_DATA = re.compile(r"(?i)[^mzlhvcsqtae\d\s,.+-]|(?<![\d.])e|e(?![-+]?\d)|\A\s*[^m\s]")
_NUMBER = re.compile(r"\d*\.?\d+")
_OWN_PICTURE = 'stroke-linecap="round" font-family="sans-serif">'  # Of rows, or of a level.

Lineage = tuple[Element, ...]  # The root, the groups within it, and a shape.


def read_svg(data: bytes, path: FilePath) -> Curve:
    with drawn.reading(path, "SVG file"):
        found = list(_shapes((_root(data, path),)))
        names = [_name(each[-1]) for each in found]
        lineage = found[drawn.chosen(names, "path or shape", NAMING)]
        given = {name: lineage[-1].get(_attribute(name)) for name in drawn.PROPERTIES}
        properties = {name: value for name, value in given.items() if value is not None}
        segments, jumps = _segments(_parsed(lineage))
        return drawn.drawn_curve(segments, properties, drawn.drawn_pieces, jumps)


def export_svg(movement: Pattern | Curve, path: FilePath, options: PathOptions) -> list[OutputFile]:
    if isinstance(movement, Curve):
        return [OutputFile(path, _editable(movement))]
    return [OutputFile(path, encode_svg(path_drawing(movement)))]


def _editable(curve: Curve) -> bytes:
    """The path over the shooter's field, in the curve's own units, ready to be edited."""
    box = curve.bounds
    x, y = min(0, box.x), min(0, box.y)
    across, down = max(FIELD_SIZE[0], box.right) - x, max(FIELD_SIZE[1], box.bottom) - y
    pen = max(across, down) / 200
    left, top, width, height = x - 6 * pen, y - 6 * pen, across + 12 * pen, down + 12 * pen
    zoom = PICTURE_WIDTH / max(width, height)
    carried = drawn.carried(curve).items()
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * zoom:.0f}"'
        f' height="{height * zoom:.0f}" viewBox="{left:g} {top:g} {width:g} {height:g}">',
        f'<rect x="{left:g}" y="{top:g}" width="{width:g}" height="{height:g}"'
        f' fill="{css(Color.INK)}"/>',
        f'<rect id="field" width="{FIELD_SIZE[0]}" height="{FIELD_SIZE[1]}" fill="none"'
        f' stroke="{css(Color.SLATE)}" stroke-width="{pen / 2:g}"/>',
        f'<path id="{drawn.NAME}" d="{" ".join(_commands(curve))}" fill="none"'
        f' stroke="{css(Color.SKY)}" stroke-width="{pen:g}" stroke-linejoin="round"',
        *(f' {_attribute(name)}="{escape(str(value))}"' for name, value in carried),
        f'/><circle id="start" cx="{curve.start[0]:g}" cy="{curve.start[1]:g}" r="{3 * pen:g}"'
        f' fill="{css(Color.LIME)}"/>',
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


def _commands(curve: Curve) -> Iterator[str]:
    def command(letter: str, *points: Point) -> str:
        return letter + " ".join(f"{numeral(x, 4)},{numeral(y, 4)}" for x, y in points)

    yield command("M", curve.start)
    for part, segments in zip(curve.parts, drawn.drawn_pieces(curve), strict=True):
        for each in segments:
            if each.is_straight:
                yield command("M" if part.ms == 0 else "L", each.end)
            else:
                yield command("C", *each.points[1:])


def _root(data: bytes, path: FilePath) -> Element:
    if _OWN_PICTURE in opening(data).partition("\n")[0]:
        raise GridcadeError(
            "this is an SVG picture, not a gridcade pattern; give a pattern's .txt or .json"
        )
    return parse_xml(data, path)


def _shapes(lineage: Lineage) -> Iterator[Lineage]:
    """Those that are drawn, and so not the arrowheads and clips among the definitions."""
    element = lineage[-1]
    style = ";".join(f"{key}:{element.get(key)}" for key in ("display", "visibility", "style"))
    if _HIDDEN.search(style):
        return
    if _tag(element) in SHAPES:
        yield lineage
    elif _tag(element) in GROUPS:
        for child in element:
            yield from _shapes((*lineage, child))


def _parsed(lineage: Lineage) -> Any:
    """svgelements is given the one shape in its groups, since it would expand every clone."""
    root, *inner = lineage
    data = lineage[-1].get("d") or ""
    if stray := _NOT_PATH_DATA.search(data):  # It would stop there without a word.
        raise ValueError(f"its path cannot be read at {quoted(data[stray.start() :].strip())}")
    numbers = _NUMBER.findall(data or lineage[-1].get("points", ""))
    check_segment_count(max(len(numbers) // 8, data.lower().count("z")))  # Before the slow parser.
    size = re.split(r"[\s,]+", root.get("viewBox", "").strip())[2:]
    page = {key: value for key, value in root.items() if key in ("width", "height", "transform")}
    if len(size) == 2:  # A page of just that size leaves the drawing's numbers as they are.
        page |= {"width": size[0], "height": size[1], "viewBox": f"0 0 {size[0]} {size[1]}"}
    alone = parent = Element("svg", page)
    for element in inner:
        parent = ElementTree.SubElement(parent, _tag(element), element.attrib)
    try:
        text = StringIO(ElementTree.tostring(alone, "unicode"))
        document = svgelements.SVG.parse(text, reify=False, on_error="raise")
        shape = next(each for each in document.elements() if isinstance(each, svgelements.Shape))
        return [(each, shape.transform) for each in shape.segments(transformed=False)]
    except (StopIteration, ValueError, TypeError, AttributeError, IndexError):
        raise ValueError(f"its {_tag(lineage[-1])} lacks a number, or has no size") from None


def _segments(commands: Any) -> tuple[list[Segment], frozenset[int]]:
    """Also which of them are the gaps between the pieces of a broken path."""
    segments: list[Segment] = []
    jumps = set()
    for command, matrix in commands:
        if command.end is None:
            raise ValueError("its path lacks a number")
        if command.start is None:
            continue
        if isinstance(command, svgelements.Move):
            jumps.add(len(segments))
        for each in _cubics(command):
            segments.append(each.mapped(lambda at: tuple(matrix.point_in_matrix_space(at))))  # noqa: B023
        check_segment_count(len(segments))
    return segments, frozenset(jumps)


def _cubics(command: Any) -> Iterator[Segment]:
    start, end = tuple(command.start), tuple(command.end)
    if isinstance(command, svgelements.CubicBezier):
        yield Segment(start, tuple(command.control1), tuple(command.control2), end)
    elif isinstance(command, svgelements.QuadraticBezier):
        control = tuple(command.control)
        yield Segment(start, between(start, control, 2 / 3), between(end, control, 2 / 3), end)
    elif isinstance(command, svgelements.Arc) and command.sweep:
        *others, last = _elliptical(command)
        yield from (*others, replace(last, end=end))  # Its angle has lost a few digits.
    else:
        yield Segment.straight(start, end)


def _elliptical(command: Any) -> Iterator[Segment]:
    """An arc of the unit circle, stretched onto the ellipse."""
    centre, begins = tuple(command.center), command.get_start_t()
    across, down = (offset(centre, command.point_at_t(t)) for t in (begins, begins + pi / 2))
    for each in arc((1, 0), (0, 0), round(degrees(command.sweep), 9)):
        yield each.mapped(lambda at: ahead_of(ahead_of(centre, across, at[0]), down, at[1]))


def _name(element: Element) -> str:
    names = [element.get(LABEL, ""), element.get("id", ""), _tag(element)]
    return drawn.NAME if drawn.NAME in names else next(filter(None, names))


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _attribute(name: str) -> str:
    return "data-" + name.replace("_", "-")
