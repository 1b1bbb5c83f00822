"""The table of a curve: a line for each point and handle, with its part's kind and time."""

from typing import NamedTuple

from gridcade.app.viewer.curves.plot import ROLE_COLORS
from gridcade.app.viewer.panel import scrolled
from gridcade.core.geometry import Point, Pos, Rect
from gridcade.core.language import tr
from gridcade.core.palette import Color
from gridcade.engine.canvas import LINE, Canvas
from gridcade.patterns.curves.control_points import START, ControlPoint, controls
from gridcade.patterns.curves.curve import Curve
from gridcade.patterns.curves.parts import Kind
from gridcade.patterns.curves.text import numeral

TIME_WIDTH = 6


class Entry(NamedTuple):
    part: int
    control: ControlPoint | None  # A pause has none.


class CurveTable:
    width = 27

    def __init__(self, curve: Curve) -> None:
        self.curve = curve
        pauses = [Entry(n, None) for n, part in enumerate(curve.parts) if part.kind is Kind.PAUSE]
        held = [Entry(control.part, control) for control in controls(curve)]
        self.entries = sorted(held + pauses, key=lambda entry: entry.part)
        self._lines: dict[int, Rect] = {}

    def entry_at(self, x: float, y: float) -> int | None:
        """The one that was last drawn at this spot of the canvas."""
        spot = Pos(int(x), int(y))
        return next((number for number, line in self._lines.items() if line.contains(spot)), None)

    def ms_of(self, part: int) -> int:
        return round(self.curve.times[part + 1] - self.curve.times[part])

    def draw(self, canvas: Canvas, area: Rect, selected: int, saved: Curve, flying: int) -> None:
        """The lines around the selected one. What differs from `saved` stands out."""
        left, middle, right = area.x + 1, area.right - 1 - TIME_WIDTH, area.right - 1
        canvas.text(tr("part"), left, area.y, Color.GRAY)
        canvas.text("x,y", middle, area.y, Color.GRAY, align="right")
        canvas.text("ms", right, area.y, Color.GRAY, align="right")
        self._lines = {}
        for number, y in scrolled(canvas, area, selected, len(self.entries)):
            self._lines[number] = Rect(area.x, y, area.width, LINE)
            part, control = self.entries[number]
            if control:
                was = saved.start if part == START else saved.parts[part].points[control.number]
                ink = ROLE_COLORS[control.role] if control.at == was else Color.ORANGE
                ink, paper = (Color.INK, ink) if number == selected else (ink, None)
                canvas.text(point_text(control.at), middle, y, ink, background=paper, align="right")
            if part == START:
                canvas.text(tr("start"), left, y, Color.MIST)
            elif not control or control.number == 0:
                shown = self.curve.parts[part]
                canvas.text(tr(shown.kind, context="curve part"), left, y, Color.MIST)
                ink = Color.GRAY if shown.ms is None else Color.WHITE  # Grey follows from a speed.
                ink = ink if shown.ms == saved.parts[part].ms else Color.ORANGE
                canvas.text(str(self.ms_of(part)), right, y, ink, align="right")
                if part == flying:
                    canvas.text(">", area.x, y, Color.YELLOW)


def point_text(point: Point) -> str:
    return ",".join(numeral(n, 1) if abs(n) < 1000 else f"{n:.0f}" for n in point)
