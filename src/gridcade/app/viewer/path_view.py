"""The viewer's main page: the paths beside a table, and the keys that work on them."""

from functools import partial

from gridcade.app.viewer import panel
from gridcade.app.viewer.chart import Chart
from gridcade.app.viewer.curves.editor import CurveEditor
from gridcade.app.viewer.document import NOTHING, Document
from gridcade.app.viewer.fights import fight_patterns
from gridcade.app.viewer.file_box import FileBox
from gridcade.app.viewer.marks import color_of
from gridcade.app.viewer.page import Actions, Legend, ViewerPage
from gridcade.app.viewer.rows.editor import RowEditor
from gridcade.app.viewer.writing import write_back
from gridcade.app.widgets import key_bar
from gridcade.core.geometry import Pos, Rect
from gridcade.core.language import Phrase, tr
from gridcade.core.palette import Color, mix
from gridcade.displays.keys import MouseEvent
from gridcade.engine.canvas import Canvas
from gridcade.formats.pattern_edits import Column
from gridcade.patterns.curves.curve import Curve
from gridcade.patterns.pattern import Pattern

HELP = [
    ("A", Phrase("add another file")),
    ("N", Phrase("go to the next file")),
    ("F", Phrase("fight these patterns in the shooter")),
    ("Q", Phrase("back to the menu")),
]


class PathView(ViewerPage[Document]):
    def __init__(self, documents: list[Document]) -> None:
        super().__init__(documents)  # The list is shared with the menu.
        self.editor = self._new_editor("interval")
        self._chart: Chart | None = None
        self._catch_up()

    @property
    def patterns(self) -> list[Pattern | Curve]:
        return [document.pattern for document in self.documents]

    def mouse(self, event: MouseEvent) -> None:
        super().mouse(event)
        if self._chart and isinstance(self.editor, CurveEditor):
            self.editor.mouse(event, self._chart.viewport)

    def interrupt(self) -> None:
        if isinstance(self.editor, CurveEditor):
            self.editor.is_dragging = False  # The button may come up over a popup.

    def _help(self) -> Legend:
        return [*self.editor.help, *HELP]

    def _actions(self) -> Actions:
        editor = self.editor
        return {
            **super()._actions(),
            **editor.actions(),
            **{key: partial(editor.select, lines) for key, lines in panel.LIST_KEYS.items()},
            "-": partial(editor.nudge, -1),
            **dict.fromkeys(("+", "="), partial(editor.nudge, 1)),
            ",": partial(self.playhead.step_back, self.patterns),
            ".": partial(self.playhead.step_forward, self.patterns),
            "w": partial(write_back, self.app, self.document),
            "a": lambda: self.app.show(FileBox(tr("Add a file"), self._add)),
            "f": partial(fight_patterns, self.app, self.documents, self.document),
        }

    def _move(self, way: Pos) -> None:
        if isinstance(self.editor, CurveEditor):
            self.editor.move(way)

    def _add(self, document: Document) -> None:
        if all(document.path != other.path for other in self.documents):
            self.documents.append(document)

    def _next_file(self) -> None:
        super()._next_file()
        self._change_editor()

    def _new_editor(self, column: Column) -> RowEditor | CurveEditor:
        pattern = self.document.pattern
        if isinstance(pattern, Curve):
            return CurveEditor(self, pattern)
        return RowEditor(self, pattern, column)

    def _change_editor(self) -> None:
        column = self.editor.column if isinstance(self.editor, RowEditor) else "interval"
        self.editor, self.moving = self._new_editor(column), False

    def _catch_up(self) -> None:
        if isinstance(self.document.pattern, Curve) != isinstance(self.editor, CurveEditor):
            self._change_editor()
        self.editor.catch_up()
        self.playhead.fit(max(pattern.duration_ms for pattern in self.patterns))

    def draw(self, canvas: Canvas) -> None:
        self._catch_up()
        field, side = panel.split(canvas, self.editor.table.width)
        self._draw_paths(canvas, self._chart_in(field))
        self.editor.draw_panel(canvas, side)
        key_bar(canvas, self.editor.key_bar, note=tr("? all keys"))

    def _chart_in(self, area: Rect) -> Chart:
        """The viewport stays as it is during a drag, or the curve would slide under the mouse."""
        chart, patterns = self._chart, self.patterns
        dragging = isinstance(self.editor, CurveEditor) and self.editor.is_dragging
        held = chart.viewport if chart and dragging and chart.area == area else None
        if chart is None or (chart.patterns, chart.area, chart.held) != (patterns, area, held):
            chart = self._chart = Chart(patterns, area, held)
        return chart

    def _draw_paths(self, canvas: Canvas, chart: Chart) -> None:
        chart.draw_field(canvas)
        chart.draw_scale(canvas)
        patterns, editor = chart.patterns, self.editor
        order = sorted(range(len(patterns)), key=lambda number: number == self.active)
        order = [number for number in order if patterns[number] is not NOTHING]
        for number in order:
            if number == self.active:
                editor.draw_marks(canvas, chart, color_of(number))
            else:
                chart.draw_path(canvas, number, mix(color_of(number), Color.INK, 0.3))
        for number in order:
            color = Color.YELLOW if number == self.active else color_of(number)
            smooth = int(self.playhead.ms_at(canvas.blend, self.tick_ms))
            ms = smooth if number in chart.curves else self.playhead.ms
            chart.draw_position(canvas, number, ms, color)
        if isinstance(editor, CurveEditor):
            editor.draw_selection(canvas, chart.viewport)
