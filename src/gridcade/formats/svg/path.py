"""A curve as an SVG path, and from a path or a shape as drawing programs save them.

A unit is one of the drawing's own: that of its viewBox, whatever size the page is printed at.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from html import escape
from io import StringIO
from itertools import pairwise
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
from gridcade.formats.svg.placement import Placed, shown_shapes, tag_of
from gridcade.patterns.curves.curve import FIELD_SIZE, Curve, check_segment_count
from gridcade.patterns.curves.segments import Segment
from gridcade.patterns.curves.shapes import arc
from gridcade.patterns.curves.text import numeral
from gridcade.patterns.pattern import Pattern
from gridcade.patterns.points import ahead_of, between, offset

LABEL = "{http://www.inkscape.org/namespaces/inkscape}label"
NAMING = f'write id="{drawn.NAME}" on it, or set its Label in Object Properties in Inkscape'
PICTURE_WIDTH = 720
LENGTHS = {
    "line": ("x1", "y1", "x2", "y2"),
    "rect": ("x", "y", "width", "height", "rx", "ry"),
    "circle": ("cx", "cy", "r"),
    "ellipse": ("cx", "cy", "rx", "ry"),
}

_NOT_PATH_DATA = re.compile(r"(?i)[^mzlhvcsqtae\d\s,.+-]|(?<![\d.])e|e(?![-+]?\d)|\A\s*[^m\s]")
_NUMBER = re.compile(r"\d*\.?\d+")
_OWN_PICTURE = 'stroke-linecap="round" font-family="sans-serif">'  # Of rows, or of a level.


def read_svg(data: bytes, path: FilePath, name: str | None) -> Curve:
    with drawn.reading(path, "SVG file"):
        found = shown_shapes(root := _root(data, path))
        if not found and any(tag_of(each) == "use" for each in root.iter()):
            raise GridcadeError("a clone (<use>) is not followed; unlink it, so that it is a path")
        names = [(e.get(LABEL, ""), e.get("id", ""), tag_of(e)) for e in (f.element for f in found)]
        meant = drawn.chosen(names, lambda n: _segments(found[n]), name, "path or shape", NAMING)
        shape = found[meant]
        given = {key: shape.element.get(_attribute(key)) for key in drawn.PROPERTIES}
        properties = {key: value for key, value in given.items() if value is not None}
        segments, jumps = _segments(shape)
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


def _parsed(shape: Placed) -> list[Any]:
    """Its commands, in its own units."""
    if shape.refusal:
        raise GridcadeError(shape.refusal)
    element, data = shape.element, shape.element.get("d") or ""
    if stray := _NOT_PATH_DATA.search(data):  # svgelements would stop there without a word.
        raise ValueError(f"its path cannot be read at {quoted(data[stray.start() :].strip())}")
    numbers = _NUMBER.findall(data or element.get("points", ""))
    check_segment_count(max(len(numbers) // 8, data.lower().count("z")))  # Before the slow parser.
    given = {key: value for key, value in element.items() if key in ("d", "points")}
    for key in LENGTHS.get(tag_of(element), ()):
        if (length := shape.style.get(key, element.get(key, "auto"))) != "auto":
            given[key] = f"{shape.length(key, length):.12f}"
    if radius := given.get("rx") or given.get("ry"):  # One stands for both.
        given = {"rx": radius, "ry": radius} | given
    alone = Element("svg")
    ElementTree.SubElement(alone, tag_of(element), given)
    try:
        text = StringIO(ElementTree.tostring(alone, "unicode"))
        document = svgelements.SVG.parse(text, reify=False, on_error="raise")
        parsed = next(each for each in document.elements() if isinstance(each, svgelements.Shape))
        return list(parsed.segments(transformed=False))
    except (StopIteration, ValueError, TypeError, AttributeError, IndexError):
        raise ValueError(f"its {tag_of(element)} lacks a number, or has no size") from None


def _mend_smooth(command: Any, before: Any) -> None:
    """`S` mirrors only a handle of `C` or `S`, and `T` of `Q` or `T`. svgelements takes any."""
    if isinstance(command, svgelements.QuadraticBezier) and command.smooth:
        follows = isinstance(before, svgelements.QuadraticBezier)
        start = command.start
        command.control = before.control.reflected_across(start) if follows else start
    is_first_cubic = not isinstance(before, svgelements.CubicBezier)
    if isinstance(command, svgelements.CubicBezier) and command.smooth and is_first_cubic:
        command.control1 = command.start


def _segments(shape: Placed) -> tuple[list[Segment], frozenset[int]]:
    """Also which of them are the gaps between the pieces of a broken path."""
    segments: list[Segment] = []
    jumps = set()
    commands: list[Any] = [None, *_parsed(shape)]
    for before, command in pairwise(commands):
        if command.end is None:
            raise ValueError("its path lacks a number")
        if command.start is None:
            continue
        if isinstance(command, svgelements.Move):
            jumps.add(len(segments))
        _mend_smooth(command, before)
        for each in _cubics(command):
            segments.append(each.mapped(lambda at: tuple(shape.matrix.point_in_matrix_space(at))))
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


def _attribute(name: str) -> str:
    return "data-" + name.replace("_", "-")
