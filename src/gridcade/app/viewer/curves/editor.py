"""Tuning a curve: selecting its points and handles, moving them, and timing its parts."""

from collections.abc import Callable, Hashable
from math import ceil, dist, floor

from gridcade.app.viewer import marks, panel
from gridcade.app.viewer.chart import Chart
from gridcade.app.viewer.curves.table import CurveTable, Entry
from gridcade.app.viewer.document import Document
from gridcade.app.viewer.page import Actions, Legend, ViewerPage
from gridcade.app.viewer.popups import NumberBox
from gridcade.app.viewer.viewport import Viewport
from gridcade.app.viewer.writing import ask_to_drop_edits
from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Point, Pos, Rect, clamp
from gridcade.core.language import Phrase, tr
from gridcade.core.palette import Color
from gridcade.displays.keys import MouseEvent, Phase
from gridcade.engine.canvas import Canvas
from gridcade.patterns.curves.control_points import START, moved, retimed
from gridcade.patterns.curves.curve import Curve
from gridcade.patterns.points import ahead_of, offset

STEPS = (1, 5, 0.1)  # Units for one press of an arrow.
DRAG_STEP = 0.5
TIME_STEP = 50
REACH = 2  # A click takes hold of a point within so many pixels.
NEAR = 100  # Control points are drawn this far to each side of the selected one.

KEY_BAR = [
    ("S", Phrase("run")),
    ("↑↓", Phrase("select")),
    ("Enter", Phrase("move")),
    ("-+", Phrase("time")),
    ("W", Phrase("write")),
    ("F", Phrase("fight")),
    ("Q", Phrase("menu")),
]
HELP = [
    ("↑ ↓ Tab", Phrase("select a point or a handle")),
    ("Enter", Phrase("move it with the arrows; G sets the step")),
    (Phrase("Mouse"), Phrase("drag it, in a window")),
    ("- + T", Phrase("change its part's time; T types one")),
    ("W", Phrase("write the changes to the file")),
    ("U", Phrase("undo the last change")),
]


class CurveEditor:
    help = HELP

    def __init__(self, page: ViewerPage[Document], curve: Curve) -> None:
        self.page, self.document = page, page.document
        self.table = CurveTable(curve)
        self.selected = 0
        self.step: float = STEPS[0]
        self.is_dragging = False
        self._drag_offset: Point = 0, 0  # From the mouse to the point that it drags.
        self._dragged_to: Point | None = None
        self._last_change: Hashable = None

    @property
    def curve(self) -> Curve:
        return self.table.curve

    @property
    def entry(self) -> Entry:
        return self.table.entries[self.selected]

    @property
    def key_bar(self) -> Legend:
        if not self.page.moving:
            return KEY_BAR
        step = "G", tr("step {step:g}", step=self.step)
        last = ("U", tr("undo")), ("Enter", tr("done"))
        return [("←↑→↓", tr("move")), ("Tab", tr("next")), step, *last]

    def actions(self) -> Actions:
        return {
            "tab": self._select_next_control,
            "enter": self.page.start_moving if self.entry.control else self._type_time,
            "g": self._change_step,
            "t": self._type_time,
            "u": self._undo,
        }

    def catch_up(self) -> None:
        """Of a drag only the latest place counts, since a long curve is slow to measure."""
        self._follow_document()
        to, self._dragged_to = self._dragged_to, None
        if to and (control := self.entry.control):
            self._change("drag", lambda: moved(self.curve, control, to))

    def move(self, way: Pos) -> None:
        if control := self.entry.control:
            to = ahead_of(control.at, way, self.step)
            self._change("move", lambda: moved(self.curve, control, to))

    def mouse(self, event: MouseEvent, viewport: Viewport) -> None:
        self.document.notice = ""
        x, y = viewport.place((event.x, event.y))
        if event.phase is Phase.PRESS:
            self.catch_up()
            self._begin_drag((x, y), REACH / viewport.scale)
            if (line := self.table.entry_at(event.x, event.y)) is not None:
                self.selected, self.is_dragging = line, False
        elif event.phase is Phase.RELEASE:
            self.is_dragging = False
        elif self.is_dragging:
            x, y = viewport.view.nearest(ahead_of((x, y), self._drag_offset))
            step = min(self.step, DRAG_STEP)
            self._dragged_to = round(x / step) * step, round(y / step) * step

    def draw_marks(self, canvas: Canvas, chart: Chart, color: int) -> None:
        near = self.table.entries[max(0, self.selected - NEAR) : self.selected + NEAR]
        controls = [control for _, control in near if control]
        chart.curves[self.page.active].draw_for_editing(canvas, color, controls, self.entry.part)

    def draw_selection(self, canvas: Canvas, viewport: Viewport) -> None:
        part, control = self.entry
        color = Color.RED if self.page.moving or self.is_dragging else Color.ORANGE
        place = control.at if control else self.curve.corners[part]
        viewport.stamp(canvas, marks.sight(color, "O"), place)

    def draw_panel(self, canvas: Canvas, area: Rect) -> None:
        curve, saved, ms = self.curve, self.document.saved, self.page.playhead.ms
        facts = tr("length {length:.0f}", length=curve.length), panel.time_text(curve.duration_ms)
        x, y = curve.position_at(ms)
        heading = round(curve.heading_at(ms)) % 360
        place = tr("at {place}", place=f"{x:z.0f},{y:z.0f}  {heading}°")
        area = self.page.draw_panel(canvas, area, facts, (panel.time_text(ms), place))
        assert isinstance(saved, Curve)
        self.table.draw(canvas, area, self.selected, saved, curve.part_at(ms))

    def _follow_document(self) -> None:
        curve = self.document.pattern
        if isinstance(curve, Curve) and curve is not self.curve:
            self.table = CurveTable(curve)
            self.select(0)

    def select(self, lines: int) -> None:
        self.selected = clamp(self.selected + lines, 0, len(self.table.entries) - 1)

    def _select_next_control(self) -> None:
        self.selected = (self.selected + 1) % len(self.table.entries)
        while not self.entry.control:  # The start always is one.
            self.selected = (self.selected + 1) % len(self.table.entries)

    def _begin_drag(self, place: Point, reach: float) -> None:
        """Of the nearest control point. Among several on one spot, the selected one wins."""
        spots = {n: control.at for n, (_, control) in enumerate(self.table.entries) if control}
        nearest = min(spots, key=lambda n: (dist(spots[n], place), n != self.selected))
        self.is_dragging, self._last_change = dist(spots[nearest], place) <= reach, None
        if self.is_dragging:
            self.selected, self._drag_offset = nearest, offset(place, spots[nearest])

    def _change_step(self) -> None:
        self.step = STEPS[(STEPS.index(self.step) + 1) % len(STEPS)]
        self.document.notice = tr("Points move by {step:g}.", step=self.step)

    def _has_time(self) -> bool:
        if self.entry.part == START:
            self.document.notice = tr("The start takes no time. Select a part below it.")
        return self.entry.part != START

    def nudge(self, times: int) -> None:
        """Change the selected part's time by so many notches."""
        if self._has_time():
            steps = self.table.ms_of(self.entry.part) / TIME_STEP
            whole = floor(steps) if times > 0 else ceil(steps)  # So that 655 goes to 700 or 650.
            self._set_time(max(0, whole + times) * TIME_STEP)

    def _type_time(self) -> None:
        if self._has_time():
            kind = tr(self.curve.parts[self.entry.part].kind, context="curve part")
            title = tr("The time of this {part}, in ms", part=kind)
            self.page.app.show(NumberBox(title, self.table.ms_of(self.entry.part), self._set_time))

    def _set_time(self, ms: int) -> None:
        if self._has_time() and ms != self.table.ms_of(self.entry.part):
            self._change("time", lambda: retimed(self.curve, self.entry.part, ms))

    def _change(self, how: str, changed: Callable[[], Curve]) -> None:
        """A run of changes of one sort to one thing is one step to undo."""
        if self.document.pattern is not self.curve:  # It became rows while a time was typed.
            return
        try:
            curve = changed()
        except GridcadeError as error:
            self.document.notice = tr("Not changed: {error}", error=error)
            return
        if curve != self.curve:
            self.document.reshape(curve, goes_on=self._last_change == (how, self.selected))
            self._last_change = how, self.selected
            self._follow_document()

    def _undo(self) -> None:
        self._last_change = None
        if self.document.outdated:
            ask_to_drop_edits(self.page.app, self.document)
        else:
            self.document.undo_reshape()
