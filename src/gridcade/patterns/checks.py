"""Where a pattern or a curve goes, and where it leaves the field that it is meant for."""

from collections.abc import Iterator
from itertools import pairwise

from gridcade.core.geometry import Point, Pos, Rect
from gridcade.patterns.curves.curve import Curve
from gridcade.patterns.curves.text import point_name
from gridcade.patterns.pattern import Pattern

MOMENTS = 100  # At which a part of a curve is looked at, to tell when it leaves.


def journey(movement: Pattern | Curve) -> str:
    """Such as "30,0 to 30,22 in 3,030 ms"."""
    start, end = point_name(movement.start), point_name(movement.end)
    return f"{start} to {end} in {movement.duration_ms:,} ms"


def field_warnings(pattern: Pattern, width: int, height: int) -> Iterator[str]:
    """One warning for a start outside the field, and one for each row that steps out of it."""
    field, name = Rect(0, 0, width, height), f"the {width}x{height} field"
    if not field.contains(pattern.start):
        yield f"the start, {pattern.start}, is outside {name}"
    for index, row in enumerate(pattern.rows):
        here = pattern.corners[index]
        if field.contains(pattern.corners[index + 1]):
            continue
        stride = row.direction.step * row.distance
        steps = _steps_to_leave(field, here, stride)
        if 0 < steps <= row.steps and field.contains(here + stride * (steps - 1)):
            ms = pattern.times[index] + steps * row.interval
            yield f"row {index + 1} leaves {name} at {here + stride * steps}, after {ms:,} ms"


def curve_warnings(curve: Curve, width: int, height: int) -> Iterator[str]:
    """One warning for a start outside the field, and one for each part that leaves it."""
    name = f"the {width}x{height} field"

    def inside(point: Point) -> bool:
        return 0 <= round(point[0], 2) <= width and 0 <= round(point[1], 2) <= height

    if not inside(curve.start):
        yield f"the start, {point_name(curve.start)}, is outside {name}"
    for number, outline in enumerate(curve.outlines, 1):
        if any(inside(here) and not inside(there) for here, there in pairwise(outline)):
            begins, ends = curve.times[number - 1 : number + 1]
            moments = [begins + (ends - begins) * n / MOMENTS for n in range(MOMENTS + 1)]
            steps = pairwise((ms, curve.position_at(ms)) for ms in moments)
            leavings = (after for before, after in steps if inside(before[1]) > inside(after[1]))
            ms, at = next(leavings, (ends, outline[-1]))
            yield f"part {number} leaves {name} at {point_name(at)}, after {ms:,.0f} ms"


def _steps_to_leave(field: Rect, here: Pos, stride: Pos) -> int:
    """The first step that lands beyond an edge which lies ahead."""
    return min(
        (
            (size - 1 - at if by > 0 else at) // abs(by) + 1
            for at, by, size in zip(here, stride, (field.width, field.height), strict=True)
            if by
        ),
        default=0,
    )
