"""All the open paths in one picture.

Rows alone are plotted in cells. With a curve among them, everything is seen through one viewport.
"""

from collections.abc import Sequence

from gridcade.app.viewer.curves.plot import CurvePlot, draw_field, viewport_for
from gridcade.app.viewer.rows.plot import RowPlot
from gridcade.app.viewer.viewport import Viewport
from gridcade.core.geometry import Rect
from gridcade.core.language import tr
from gridcade.core.palette import Color
from gridcade.engine.canvas import LINE, Canvas
from gridcade.patterns.curves.curve import Curve
from gridcade.patterns.pattern import Pattern


class Chart:
    def __init__(
        self, patterns: Sequence[Pattern | Curve], area: Rect, held: Viewport | None = None
    ) -> None:
        """A `held` viewport is kept from before. With none, one is fitted to the paths."""
        self.patterns, self.area, self.held = patterns, area, held
        curves = {n: curve for n, curve in enumerate(patterns) if isinstance(curve, Curve)}
        rows = {n: pattern for n, pattern in enumerate(patterns) if isinstance(pattern, Pattern)}
        self.viewport = held or viewport_for(patterns, area)
        self.curves = {n: CurvePlot(curve, self.viewport) for n, curve in curves.items()}
        self.rows = RowPlot(rows, area, self.viewport if curves else None)

    def draw_field(self, canvas: Canvas) -> None:
        if self.curves:
            draw_field(canvas, self.viewport)
        else:
            self.rows.draw_field(canvas)

    def draw_scale(self, canvas: Canvas) -> None:
        """Where it is not plain from the field."""
        scale = self.rows.scale
        if scale < (0.25 if self.curves else 1):
            words = tr("scale 1:{ratio:.3g}", ratio=1 / scale)
            canvas.text(words, self.area.x, self.area.bottom - LINE, Color.GRAY)

    def draw_path(self, canvas: Canvas, number: int, color: int) -> None:
        if number in self.curves:
            self.curves[number].draw_path(canvas, color)
        else:
            self.rows.draw_path(canvas, number, color)

    def draw_preview(self, canvas: Canvas, color: int) -> None:
        """The first path, and where it starts."""
        self.draw_field(canvas)
        self.draw_path(canvas, 0, color)
        if self.curves:
            self.draw_position(canvas, 0, 0, color)
        else:
            self.rows.draw_labels(canvas, [(self.rows.patterns[0].start, "S", color)])

    def draw_position(self, canvas: Canvas, number: int, ms: int, color: int) -> None:
        if number in self.curves:
            self.curves[number].draw_position(canvas, ms, color)
        else:
            here = self.rows.cell(self.rows.patterns[number].position_at(ms))
            canvas.text("@", *here, Color.INK, background=color)
