"""Tuning a pattern of rows: selecting a number in its table, and changing it."""

from functools import partial

from gridcade.app.viewer import panel
from gridcade.app.viewer.chart import Chart
from gridcade.app.viewer.document import Document
from gridcade.app.viewer.page import Actions, ViewerPage
from gridcade.app.viewer.popups import NumberBox
from gridcade.app.viewer.rows.table import RowTable
from gridcade.app.viewer.writing import ask_to_drop_edits
from gridcade.core.geometry import Rect, clamp
from gridcade.core.language import Phrase, tr
from gridcade.core.palette import Color, mix
from gridcade.engine.canvas import Canvas
from gridcade.formats.pattern_edits import Column
from gridcade.patterns.pattern import Pattern

NUDGES = {"interval": 10, "distance": 1}
TITLES = {"interval": Phrase("Row {row}: interval"), "distance": Phrase("Row {row}: distance")}
NUMBERED_ROWS = 40  # Waypoints are numbered this far to each side of the selected row.

KEY_BAR = [
    ("S", Phrase("run")),
    ("Space", Phrase("pause")),
    ("↑↓", Phrase("row")),
    ("-+", Phrase("edit")),
    ("W", Phrase("write")),
    ("F", Phrase("fight")),
    ("Q", Phrase("menu")),
]
HELP = [
    ("↑ ↓", Phrase("select a row; PgUp and PgDn jump")),
    ("Tab", Phrase("select its interval or its distance")),
    ("- +", Phrase("change that number; Enter types one")),
    ("W", Phrase("write the changes to the file")),
    ("U", Phrase("undo all unsaved changes")),
]


class RowEditor:
    key_bar = KEY_BAR
    help = HELP

    def __init__(self, page: ViewerPage[Document], pattern: Pattern, column: Column) -> None:
        self.page, self.document = page, page.document
        self.table = RowTable(pattern)
        self.row, self.column = 0, column

    @property
    def pattern(self) -> Pattern:
        return self.table.pattern

    def actions(self) -> Actions:
        return {
            "tab": self._switch_column,
            "enter": self._type_number,
            "u": partial(ask_to_drop_edits, self.page.app, self.document),
        }

    def catch_up(self) -> None:
        pattern = self.document.pattern
        if isinstance(pattern, Pattern) and pattern is not self.pattern:
            self.table = RowTable(pattern)
            self.select(0)

    def draw_marks(self, canvas: Canvas, chart: Chart, color: int) -> None:
        chart.draw_path(canvas, self.page.active, mix(color, Color.INK, 0.3))
        plot, corners = chart.rows, self.pattern.corners
        last = len(corners) - 1
        near = range(max(1, self.row - NUMBERED_ROWS), min(last, self.row + NUMBERED_ROWS) + 1)
        labels = [(corners[0], "S", color), *((corners[n], str(n), color) for n in near)]
        if last:
            plot.draw_leg(canvas, corners[self.row], corners[self.row + 1])
            labels.insert(0, (corners[self.row + 1], str(self.row + 1), Color.WHITE))
        plot.draw_labels(canvas, labels)

    def draw_panel(self, canvas: Canvas, area: Rect) -> None:
        pattern, ms = self.pattern, self.page.playhead.ms
        facts = tr("start {place}", place=pattern.start), panel.time_text(pattern.duration_ms)
        now = panel.time_text(ms), tr("at {place}", place=pattern.position_at(ms))
        area = self.page.draw_panel(canvas, area, facts, now)
        selected = self.row, self.column
        self.table.draw(canvas, area, selected, self.document.edits, pattern.row_at(ms))

    def select(self, lines: int) -> None:
        self.row = clamp(self.row + lines, 0, max(0, len(self.pattern.rows) - 1))

    def _switch_column(self) -> None:
        self.column = "distance" if self.column == "interval" else "interval"

    def nudge(self, times: int) -> None:
        """Change the selected number by so many notches."""
        if rows := self.pattern.rows:
            number = getattr(rows[self.row], self.column) + times * NUDGES[self.column]
            self.document.edit(self.row, self.column, number)

    def _type_number(self) -> None:
        if rows := self.pattern.rows:
            edit = partial(self.document.edit, self.row, self.column)
            title = tr(TITLES[self.column], row=self.row + 1)
            self.page.app.show(NumberBox(title, getattr(rows[self.row], self.column), edit))
