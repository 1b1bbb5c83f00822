"""Curves on the canvas, in square units over the shooter's field."""

from collections.abc import Iterable, Sequence
from itertools import chain, product

import numpy as np

from gridcade.app.viewer import marks
from gridcade.app.viewer.viewport import Extent, Viewport
from gridcade.core.geometry import Point, Rect
from gridcade.core.palette import Color, mix
from gridcade.drawing.sprite import DOTS
from gridcade.engine.canvas import LINE, Canvas
from gridcade.patterns.curves.control_points import START, ControlPoint
from gridcade.patterns.curves.curve import FIELD_SIZE, Curve
from gridcade.patterns.pattern import Pattern

FIELD = Extent(0, 0, *FIELD_SIZE)
GRID = 10  # Units between the field's guide dots.
PACE_MS, MOST_PACE_MARKS = 200, 150
ROLE_COLORS = {"point": Color.WHITE, "handle": Color.PINK, "centre": Color.LIME}
ROLE_GLYPHS = {"point": "O", "handle": "o", "centre": "x"}


def viewport_for(patterns: Sequence[Pattern | Curve], area: Rect) -> Viewport:
    """A look at the field, the paths and their handles."""
    places = FIELD.corners
    for pattern in patterns:
        x, y, width, height = pattern.bounds
        if isinstance(pattern, Curve):
            places += [(x, y), (x + width - 1, y + height - 1)]
            places += (point for part in pattern.parts for point in part.points)
        else:
            places += [(x, y * LINE), (x + width, (y + height) * LINE)]
    return Viewport.fitted(Extent.around(places), area, margin=2)


def draw_field(canvas: Canvas, viewport: Viewport) -> None:
    viewport.outline(canvas, FIELD)
    if viewport.scale * GRID >= 4:
        across, down = (range(GRID, int(side), GRID) for side in (FIELD.right, FIELD.bottom))
        for place in product(across, down):
            viewport.stamp(canvas, marks.speck(Color.STONE), place)


class CurvePlot:
    """One curve through one viewport. Its lines are worked out once."""

    def __init__(self, curve: Curve, viewport: Viewport) -> None:
        self.curve, self.viewport = curve, viewport
        self._path = self._pixels(chain([curve.start], *curve.outlines))
        moments = range(PACE_MS, curve.duration_ms, PACE_MS)
        too_many = len(moments) >= MOST_PACE_MARKS
        # They are at equal times, and so crowd where it is slow.
        self._time_marks = [] if too_many else list(map(curve.position_at, moments))

    def draw_path(self, canvas: Canvas, color: int) -> None:
        canvas.line(self._path, color)

    def draw_for_editing(
        self, canvas: Canvas, color: int, controls: Sequence[ControlPoint], part: int
    ) -> None:
        """The path with these control points, and with one part standing out."""
        arms = [(each, Color.SLATE) for each in controls if each.role == "handle"]
        arms += [(each, Color.STONE) for each in controls if each.part == part]
        for control, ink in arms:
            if control.anchor:
                self.viewport.line(canvas, [control.anchor, control.at], ink, " ")
        self.draw_path(canvas, mix(color, Color.INK, 0.4))
        if part != START:
            canvas.line(self._pixels(self.curve.outlines[part]), color, glyph="*")
        for place in self._time_marks:
            self.viewport.stamp(canvas, marks.speck(color, radius=0.26), place)
        for control in controls:
            ink, glyph = ROLE_COLORS[control.role], ROLE_GLYPHS[control.role]
            knob = marks.knob(ink, glyph, hollow=bool(control.anchor))
            self.viewport.stamp(canvas, knob, control.at)

    def draw_position(self, canvas: Canvas, ms: float, color: int) -> None:
        dart = marks.dart(color, round(self.curve.heading_at(ms) / 5) * 5 % 360)
        self.viewport.stamp(canvas, dart, self.curve.position_at(ms))

    def _pixels(self, places: Iterable[Point]) -> list[Point]:
        """Without those that fall on the dot before, which is most of a long curve's."""
        points = np.array(list(places))
        dots = np.floor(points * self.viewport.scale * DOTS / 2)
        moved = np.r_[True, np.diff(dots, axis=0).any(axis=1)]
        return self.viewport.pixels(points[moved])
