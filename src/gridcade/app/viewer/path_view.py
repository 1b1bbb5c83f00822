"""The viewer's main page: the paths beside the table, and the keys that work on them."""

from functools import partial

from gridcade.app.chrome import key_bar
from gridcade.app.question import Question
from gridcade.app.viewer import panel
from gridcade.app.viewer.actions import fight, write_back
from gridcade.app.viewer.document import NOTHING, Document
from gridcade.app.viewer.file_box import FileBox
from gridcade.app.viewer.page import Actions, Legend, Page
from gridcade.app.viewer.plot import Plot, color_of
from gridcade.app.viewer.popups import NumberBox
from gridcade.app.viewer.table import RowTable
from gridcade.core.geometry import Rect, clamp
from gridcade.engine.canvas import LINE, Canvas
from gridcade.engine.palette import Color, mix
from gridcade.formats.patterns.write_back import Column
from gridcade.patterns.pattern import Pattern

NUDGES = {"interval": 10, "distance": 1}
PAGE_ROWS = 10
NUMBERED_ROWS = 40  # Waypoints are numbered this far to each side of the selected row.

KEY_BAR = [
    *[("S", "run"), ("Space", "pause"), ("↑↓", "row"), ("-+", "edit")],
    *[("W", "write"), ("F", "fight"), ("Q", "menu")],
]
HELP = [
    ("↑ ↓", "select a row; PgUp and PgDn jump"),
    ("Tab", "select its interval or its distance"),
    ("- +", "change that number; Enter types one"),
    ("W", "write the changes to the file"),
    ("U", "undo all unsaved changes"),
    ("A", "add another file"),
    ("N", "go to the next file"),
    ("F", "fight these patterns in the shooter"),
    ("Q", "back to the menu"),
]


class PathView(Page[Document]):
    def __init__(self, documents: list[Document]) -> None:
        super().__init__(documents)  # The list is shared with the menu.
        self.row = 0
        self.column: Column = "interval"
        self._table = RowTable(NOTHING)
        self._plot: Plot | None = None
        self._catch_up()

    @property
    def patterns(self) -> list[Pattern]:
        return [document.pattern for document in self.documents]

    def _help(self) -> Legend:
        return HELP

    def _actions(self) -> Actions:
        return super()._actions() | {
            ",": partial(self.playhead.step_back, self.patterns),
            ".": partial(self.playhead.step_forward, self.patterns),
            "up": partial(self._select, -1),
            "down": partial(self._select, 1),
            "pageup": partial(self._select, -PAGE_ROWS),
            "pagedown": partial(self._select, PAGE_ROWS),
            "tab": self._switch_column,
            "-": partial(self._nudge, -1),
            **dict.fromkeys(("+", "="), partial(self._nudge, 1)),
            "enter": self._type_number,
            "w": partial(write_back, self.app, self.document),
            "u": self._undo,
            "a": lambda: self.app.show(FileBox("Add a file", self._add)),
            "f": partial(fight, self.app, "pattern", self.documents, self.document),
        }

    def _select(self, rows: int) -> None:
        self.row = clamp(self.row + rows, 0, max(0, len(self.document.pattern.rows) - 1))

    def _switch_column(self) -> None:
        self.column = "distance" if self.column == "interval" else "interval"

    def _nudge(self, times: int) -> None:
        if rows := self.document.pattern.rows:
            number = getattr(rows[self.row], self.column) + times * NUDGES[self.column]
            self.document.edit(self.row, self.column, number)

    def _type_number(self) -> None:
        if rows := self.document.pattern.rows:
            edit = partial(self.document.edit, self.row, self.column)
            title = f"Row {self.row + 1}: {self.column}"
            self.app.show(NumberBox(title, getattr(rows[self.row], self.column), edit))

    def _undo(self) -> None:
        if self.document.edits:
            question = f"Drop your changes to {self.document.name}?"
            self.app.show(Question("Undo", question, self.document.drop_edits))

    def _add(self, document: Document) -> None:
        if all(document.path != other.path for other in self.documents):
            self.documents.append(document)

    def _next_file(self) -> None:
        super()._next_file()
        self.row = 0

    def _catch_up(self) -> None:
        """A save or an edit may have made a pattern shorter."""
        self.playhead.fit(max(pattern.duration_ms for pattern in self.patterns))
        self._select(0)

    def draw(self, canvas: Canvas) -> None:
        self._catch_up()
        if self._table.pattern is not self.document.pattern:
            self._table = RowTable(self.document.pattern)
        field, side = panel.split(canvas, self._table.width)
        self._draw_paths(canvas, field)
        self._draw_table(canvas, side)
        key_bar(canvas, KEY_BAR, note="? all keys")

    def _draw_paths(self, canvas: Canvas, area: Rect) -> None:
        patterns, plot = self.patterns, self._plot
        if plot is None or (plot.patterns, plot.area) != (patterns, area):
            plot = self._plot = Plot(patterns, area)
        plot.draw_field(canvas)
        if plot.scale < 1:
            canvas.text(f"scale 1:{1 / plot.scale:.3g}", area.x, area.bottom - LINE, Color.GRAY)
        order = sorted(range(len(patterns)), key=lambda number: number == self.active)
        order = [number for number in order if patterns[number] is not NOTHING]
        for number in order:
            plot.draw_path(canvas, number, mix(color_of(number), Color.INK, 0.3))
        if self.active in order:
            self._draw_waypoints(canvas, plot)
        for number in order:
            color = Color.YELLOW if number == self.active else color_of(number)
            here = plot.cell(patterns[number].position_at(self.playhead.ms))
            canvas.text("@", *here, Color.INK, background=color)

    def _draw_waypoints(self, canvas: Canvas, plot: Plot) -> None:
        corners, color = self.document.pattern.corners, color_of(self.active)
        last = len(corners) - 1
        near = range(max(1, self.row - NUMBERED_ROWS), min(last, self.row + NUMBERED_ROWS) + 1)
        labels = [(corners[0], "S", color), *((corners[n], str(n), color) for n in near)]
        if last:
            plot.draw_leg(canvas, corners[self.row], corners[self.row + 1])
            labels.insert(0, (corners[self.row + 1], str(self.row + 1), Color.WHITE))
        plot.draw_labels(canvas, labels)

    def _draw_table(self, canvas: Canvas, area: Rect) -> None:
        pattern, ms = self.document.pattern, self.playhead.ms
        facts = f"start {pattern.start}", panel.time_text(pattern.duration_ms)
        now = panel.time_text(ms), f"at {pattern.position_at(ms)}"
        area = self._draw_panel(canvas, area, facts, now)
        selected = self.row, self.column
        self._table.draw(canvas, area, selected, self.document.edits, pattern.row_at(ms))
