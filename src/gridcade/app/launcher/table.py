"""A table in the launcher's pane, which scrolls to keep the chosen row in sight."""

from collections.abc import Sequence
from typing import NamedTuple

from gridcade.core.geometry import Rect, clamp
from gridcade.core.language import tr
from gridcade.core.palette import Color
from gridcade.core.widths import shortened, wrapped
from gridcade.engine.canvas import LINE, Align, Canvas

MARGIN = GAP = 2


class Column(NamedTuple):
    heading: str
    width: int | None  # The last takes what is left.
    color: int
    align: Align = "left"


class Table(NamedTuple):
    columns: Sequence[Column]
    rows: Sequence[Sequence[str]]
    empty: str
    zoom: int  # Letters do not grow with it, so that many more of them fit.

    def draw(self, canvas: Canvas, pane: Rect, chosen: int | None) -> None:
        if not self.rows:
            lines = wrapped(self.empty, pane.width - 8 * MARGIN)
            for row, text in enumerate(lines, (pane.height // LINE - len(lines)) // 2 - 1):
                canvas.text(text, pane.center.x, pane.y + row * LINE, Color.MIST, align="center")
            return
        self._draw_row(canvas, pane, 1, [tr(column.heading) for column in self.columns], Color.GRAY)
        room = pane.height // LINE - 3
        first = clamp((chosen or 0) - room // 2, 0, max(0, len(self.rows) - room))
        for line, cells in enumerate(self.rows[first : first + room], 2):
            if lit := first + line - 2 == chosen:
                canvas.text(
                    "▶".ljust(pane.width - 1),
                    pane.x,
                    pane.y + line * LINE,
                    Color.INK,
                    background=Color.YELLOW,
                )
            self._draw_row(canvas, pane, line, cells, Color.INK if lit else None)
        if (more := len(self.rows) - first - room) > 0:
            canvas.text(
                tr("↓ {count} more", count=more),
                pane.x + MARGIN,
                pane.y + (room + 2) * LINE,
                Color.GRAY,
            )

    def _draw_row(
        self, canvas: Canvas, pane: Rect, line: int, cells: Sequence[str], ink: int | None
    ) -> None:
        x, y = pane.x + MARGIN, pane.y + line * LINE
        paper = Color.YELLOW if ink == Color.INK else None
        for column, cell in zip(self.columns, cells, strict=True):
            width = column.width or pane.right - 1 - x
            cell = shortened(cell, width * self.zoom)
            anchor = x + width if column.align == "right" else x
            canvas.text(cell, anchor, y, ink or column.color, background=paper, align=column.align)
            x += width + GAP
