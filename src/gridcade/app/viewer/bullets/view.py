"""The bullet viewer's page: a barrage beside its numbers, and the keys that work on it."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from gridcade.app.viewer import marks, panel
from gridcade.app.viewer.bullets.history import (
    FIELD,
    MOST_TICKS,
    REACH,
    TICKS_A_SECOND,
    BarrageSetup,
    BulletFrame,
    BulletHistory,
)
from gridcade.app.viewer.bullets.script_file import ScriptFile
from gridcade.app.viewer.fights import fight_script
from gridcade.app.viewer.page import Actions, Legend, ViewerPage
from gridcade.app.viewer.viewport import Extent, Viewport
from gridcade.app.widgets import key_bar
from gridcade.core.geometry import Point, Pos, Rect, clamp
from gridcade.core.language import Phrase, tr, tr_count
from gridcade.core.palette import Color
from gridcade.displays.keys import MouseEvent, Phase
from gridcade.engine.canvas import LINE, Canvas
from gridcade.formats.files import FilePath
from gridcade.patterns.bullets.barrage import DEFAULT_TARGET
from gridcade.patterns.bullets.script import DEFAULT_RANK

RANKS = 10  # Steps from the easiest to the hardest.
SCRUB_TICKS = 10
LEAST_TICKS = 30  # Even an empty script loops, so that it is playing once it has been mended.
TARGET_STEP = 10
ZOOM_STEP, CLOSEST = 1.25, 40  # The closest look is this many units wide.
AHEAD_SECONDS, BEHIND_SECONDS = 0.006, 0.025  # To record in a frame, on each side of the playhead.
GLYPHS = "o*x%#&="  # Each kind of bullet has one, and a colour.

KEY_BAR = [
    ("Space", Phrase("pause")),
    ("←→", Phrase("scrub")),
    ("↑↓", Phrase("rank")),
    ("Enter", Phrase("target")),
    ("F", Phrase("fight")),
    ("Q", Phrase("quit")),
]
MOVING_KEY_BAR = [
    ("←↑→↓", Phrase("move the target")),
    ("Enter", Phrase("done")),
    ("Space", Phrase("pause")),
]
HELP = [
    ("↑ ↓", Phrase("raise or lower the rank")),
    ("Enter", Phrase("move the target with the arrows")),
    (Phrase("Mouse"), Phrase("put the target there, in a window")),
    ("R", Phrase("other random numbers")),
    ("- +", Phrase("zoom out or in")),
    ("Z", Phrase("zoom to these bullets, or to the field")),
    ("N", Phrase("go to the next file")),
    ("F", Phrase("fight it in the shooter, at this rank")),
    ("Q", Phrase("quit")),
]


class BulletView(ViewerPage[ScriptFile]):
    def __init__(self, paths: Sequence[FilePath]) -> None:
        super().__init__(list({file.path: file for file in map(ScriptFile, paths)}.values()))
        self.rank, self.seed = DEFAULT_RANK, 1
        self.target: Point = DEFAULT_TARGET
        self.framed = FIELD
        self.history = BulletHistory(self._setup())
        self._next_history: BulletHistory | None = None  # It takes over once it has caught up.
        self._viewport = Viewport.fitted(FIELD, Rect(0, 0, 1, 1))
        self._dragging = False
        self.playhead.fit(_ms_of(MOST_TICKS))
        self.playhead.looping = self.playhead.running = True

    @property
    def now(self) -> int:
        """The tick that the playhead is on."""
        return _tick_at(self.playhead.ms)

    @property
    def is_recorded(self) -> bool:
        """Whether the history is whole, and has every change in it."""
        return self.history.is_complete and self.history.setup == self._setup()

    def mouse(self, event: MouseEvent) -> None:
        if event.phase is Phase.PRESS:
            self._dragging = event.x < self._viewport.area.right
        if self._dragging:
            self._aim_at(self._viewport.place((event.x, event.y)))
        else:
            super().mouse(event)

    def tick(self) -> None:
        before = self.playhead.ms
        super().tick()
        if not self.history.has(self.now):  # Slow motion, rather than a jump later on.
            self.playhead.ms = min(self.playhead.ms, max(before, _ms_of(len(self.history.frames))))

    def _actions(self) -> Actions:
        return super()._actions() | {
            ",": partial(self._skip, -1),
            ".": partial(self._skip, 1),
            "left": partial(self._skip, -SCRUB_TICKS),
            "right": partial(self._skip, SCRUB_TICKS),
            "up": partial(self._change_rank, 1),
            "down": partial(self._change_rank, -1),
            "enter": self.start_moving,
            "r": self._reseed,
            "-": partial(self._zoom, ZOOM_STEP),
            **dict.fromkeys(("+", "="), partial(self._zoom, 1 / ZOOM_STEP)),
            "z": self._zoom_to_suit,
            "f": partial(fight_script, self.app, self.document, self.rank),
        }

    def _help(self) -> Legend:
        return HELP

    def _skip(self, ticks: int) -> None:
        self.playhead.seek(_ms_of(self.now + ticks))

    def _change_rank(self, steps: int) -> None:
        self.rank = clamp(round(self.rank * RANKS) + steps, 0, RANKS) / RANKS

    def _reseed(self) -> None:
        self.seed += 1

    def _move(self, way: Pos) -> None:
        x, y = self.target
        self._aim_at((x + way.x * TARGET_STEP, y + way.y * TARGET_STEP))

    def _aim_at(self, place: Point) -> None:
        x, y = self._viewport.view.nearest(place)
        self.target = round(x), round(y)

    def _zoom(self, factor: float) -> None:
        extent = self.framed.scaled(factor)  # About the emitter's start.
        if (factor > 1 or extent.width >= CLOSEST) and (factor < 1 or extent.width <= REACH.width):
            self.framed = extent

    def _zoom_to_suit(self) -> None:
        x, y = (frame := self._frame(self.now)).emitter
        least = Extent(x - CLOSEST / 2, y - CLOSEST / 2, x + CLOSEST / 2, y + CLOSEST / 2)
        around = Extent.around([*least.corners, *frame.positions.tolist()])
        self.framed = around if self.framed == FIELD else FIELD

    def _next_file(self) -> None:
        super()._next_file()
        self.playhead.start()
        self.history, self._next_history = BulletHistory(self._setup()), None
        self.playhead.fit(_ms_of(MOST_TICKS))

    def _setup(self) -> BarrageSetup:
        return BarrageSetup(self.document.script, self.rank, self.seed, self.target)

    def _frame(self, tick: int) -> BulletFrame:
        return self.history.frames[min(tick, len(self.history.frames) - 1)]

    def _catch_up(self) -> None:
        last = max(LEAST_TICKS, self.history.last_tick)
        if self.history.is_complete or _ms_of(last) > self.playhead.duration_ms:
            self.playhead.fit(_ms_of(last if self.history.is_complete else MOST_TICKS))

    def _record(self) -> None:
        """One new history catches up before the next begins, so the picture follows a drag."""
        setup = self._setup()
        if self._next_history and self._next_history.setup.script != setup.script:
            self._next_history = None
        if not self._next_history and self.history.setup != setup:
            self._next_history = BulletHistory(setup)
        history = self._next_history or self.history
        history.record(BEHIND_SECONDS, until=self.now)
        if history.has(self.now):
            self.history, self._next_history = history, None
            history.record(AHEAD_SECONDS)

    def _message(self) -> tuple[str, int]:
        document, fault = self.document, self.history.fault
        if fault and not (document.notice or document.error):
            return document.explained(fault), Color.WINE
        return super()._message()

    def draw(self, canvas: Canvas) -> None:
        self._record()
        self._catch_up()
        field, side = panel.split(canvas, panel.WIDTH)
        self._viewport = Viewport.fitted(self.framed, field, margin=0.5)
        tick = _tick_at(self.playhead.ms_at(canvas.blend, self.tick_ms))
        tick = min(tick, len(self.history.frames) - 1)
        with canvas.camera(field.x, field.y, within=field):
            count = self._draw_field(canvas, self._frame(tick))
        last, more = self.history.last_tick, "" if self.is_recorded else "+"
        facts = tr("{ticks} ticks", ticks=f"{last}{more}"), panel.time_text(_ms_of(last))
        now = tr("tick {tick}", tick=tick), tr_count("{count} bullet", "{count} bullets", count)
        self._draw_settings(canvas, self.draw_panel(canvas, side, facts, now))
        key_bar(canvas, MOVING_KEY_BAR if self.moving else KEY_BAR, note=tr("? all keys"))

    def _draw_field(self, canvas: Canvas, frame: BulletFrame) -> int:
        """Returns how many bullets are in view."""
        viewport = self._viewport
        viewport.outline(canvas, FIELD)
        viewport.stamp(canvas, marks.sight(Color.STONE, "E"), frame.emitter)
        seen = viewport.view.holds(frame.positions)
        for kind in np.unique(frame.kinds[seen]).tolist():
            sprite = marks.bead(marks.color_of(kind), GLYPHS[kind % len(GLYPHS)])
            canvas.sprites(sprite, viewport.pixels(frame.positions[seen & (frame.kinds == kind)]))
        color = Color.WHITE if self.moving else Color.YELLOW
        viewport.stamp(canvas, marks.sight(color, "T"), self.target)
        return int(seen.sum())

    def _draw_settings(self, canvas: Canvas, area: Rect) -> None:
        settings = [
            ("↑↓", tr("rank"), f"{self.rank:.1f}"),
            ("Enter", tr("target"), "{:g},{:g}".format(*self.target)),
            ("R", tr("seed"), str(self.seed)),
            ("-+ Z", tr("zoom"), f"{FIELD.width / self.framed.width:.0%}"),
        ]
        for y, (keys, name, value) in zip(range(area.y, area.bottom, LINE), settings, strict=False):
            canvas.text(keys, area.x + 1, y, Color.GRAY)
            canvas.text(name, area.x + 7, y, Color.MIST)
            canvas.text(value, area.right - 1, y, Color.WHITE, align="right")


def _tick_at(ms: float) -> int:
    return int(ms * TICKS_A_SECOND // 1000)


def _ms_of(tick: int) -> int:
    """The first whole ms of a tick."""
    return -(-tick * 1000 // TICKS_A_SECOND)
