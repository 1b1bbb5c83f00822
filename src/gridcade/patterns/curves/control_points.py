"""What an editor can take hold of in a curve, and the curve after it has."""

from dataclasses import replace
from typing import Literal, NamedTuple

from gridcade.core.geometry import Point
from gridcade.patterns.curves.curve import Curve
from gridcade.patterns.curves.parts import Kind
from gridcade.patterns.points import ahead_of, offset

START = -1  # The `part` of the point that is the curve's start.
DECIMALS = 6  # A moved point is rounded, so that its text stays short.


class ControlPoint(NamedTuple):
    """A point on the curve, a Bézier's handle, or an arc's centre."""

    part: int
    number: int  # Among that part's points.
    at: Point
    role: Literal["point", "handle", "centre"] = "point"
    anchor: Point | None = None  # The point on the curve that a handle or centre belongs to.


def controls(curve: Curve) -> list[ControlPoint]:
    """In the order of the text. Moving one changes neither their number nor their order."""
    found = [ControlPoint(START, 0, curve.start)]
    for index, part in enumerate(curve.parts):
        start, end = curve.corners[index : index + 2]
        if part.kind is Kind.ARC:
            found.append(ControlPoint(index, 0, part.points[0], "centre", start))
        elif part.kind is Kind.BEZIER:
            found.append(ControlPoint(index, 0, part.points[0], "handle", start))
            found.append(ControlPoint(index, 1, part.points[1], "handle", end))
            found.append(ControlPoint(index, 2, end))
        else:
            found += (ControlPoint(index, n, point) for n, point in enumerate(part.points))
    return found


def moved(curve: Curve, control: ControlPoint, to: Point) -> Curve:
    """As in a drawing program, a point takes its handles along, so a smooth joint stays smooth."""
    parts, to = list(curve.parts), _rounded(to)
    was = curve.start if control.part == START else parts[control.part].points[control.number]

    def put(index: int, number: int, point: Point) -> None:
        points = list(parts[index].points)
        points[number] = point
        parts[index] = replace(parts[index], points=tuple(points))

    def carry(index: int, number: int) -> None:
        if 0 <= index < len(parts) and parts[index].kind is Kind.BEZIER:
            put(index, number, _rounded(ahead_of(parts[index].points[number], offset(was, to))))

    if control.part != START:
        put(control.part, control.number, to)
    ends_a_part = control.part == START or control.number == len(parts[control.part].points) - 1
    if control.role == "point" and ends_a_part:
        later = range(control.part + 1, len(parts))
        carry(control.part, 1)
        carry(next((n for n in later if parts[n].kind is not Kind.PAUSE), len(parts)), 0)
    return Curve(to if control.part == START else curve.start, tuple(parts))


def retimed(curve: Curve, index: int, ms: float) -> Curve:
    """The curve with one part taking `ms`."""
    parts = list(curve.parts)
    parts[index] = replace(parts[index], ms=ms)
    return Curve(curve.start, tuple(parts))


def _rounded(point: Point) -> Point:
    return round(point[0], DECIMALS), round(point[1], DECIMALS)
