"""A table in the launcher's pane, which scrolls to keep the chosen row in sight."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from gridcade.app.widgets import rows_in_view
from gridcade.core.geometry import Rect
from gridcade.core.language import tr
from gridcade.core.palette import Color
from gridcade.core.widths import shortened, text_width, wrapped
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

    def draw(
        self, canvas: Canvas, pane: Rect, chosen: int | None, on_click: Callable[[int], None]
    ) -> None:
        if not self.rows:
            lines = wrapped(self.empty, pane.width - 8 * MARGIN)
            for row, text in enumerate(lines, (pane.height // LINE - len(lines)) // 2 - 1):
                canvas.text(text, pane.center.x, pane.y + row * LINE, Color.MIST, align="center")
            return
        # If any row's last cell is too long for its column, each goes under its row.
        width = pane.width - 1 - MARGIN
        rest = width - sum(column.width + GAP for column in self.columns if column.width)
        fits = all(text_width(cells[-1]) <= rest * self.zoom for cells in self.rows)
        unders = [[] if fits else wrapped(cells[-1], width * self.zoom) for cells in self.rows]
        height, shown = 1 + max(map(len, unders)), slice(None if fits else -1)

        x, y = pane.x + MARGIN, pane.y + LINE
        self._draw_row(canvas, x, y, [tr(each.heading) for each in self.columns[shown]], Color.GRAY)
        room = max(1, (pane.height // LINE - 3) // height)
        in_view = rows_in_view(chosen or 0, len(self.rows), room)
        for row in in_view:
            area = Rect(pane.x, y + LINE, pane.width - 1, height * LINE)
            canvas.targets.append((area, partial(on_click, row)))
            ink, paper = (Color.INK, Color.YELLOW) if row == chosen else (None, None)
            if ink:
                canvas.fill(Color.YELLOW, *area)
                canvas.text("▶".ljust(area.width), area.x, area.y, ink, background=paper)
            self._draw_row(canvas, x, area.y, self.rows[row][shown], ink)
            for line, text in enumerate(unders[row], 1):
                canvas.text(text, x, area.y + line * LINE, ink or Color.SKY, background=paper)
            y += area.height
        if more := len(self.rows) - in_view.stop:
            canvas.text(tr("↓ {count} more", count=more), x, y + LINE, Color.GRAY)
            canvas.targets.append((Rect(x, y + LINE, width, LINE), partial(on_click, in_view.stop)))

    def _draw_row(
        self, canvas: Canvas, x: int, y: int, cells: Sequence[str], ink: int | None
    ) -> None:
        paper = Color.YELLOW if ink == Color.INK else None
        for column, cell in zip(self.columns, cells, strict=False):
            width = column.width or text_width(cell)
            cell = shortened(cell, width * self.zoom)
            anchor = x + width if column.align == "right" else x
            canvas.text(cell, anchor, y, ink or column.color, background=paper, align=column.align)
            x += width + GAP
