"""What the pages for paths and for bullets share: open files, a playhead, and their keys."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from gridcade.app.screen import Screen
from gridcade.app.viewer import panel
from gridcade.app.viewer.playhead import Playhead
from gridcade.app.viewer.popups import Help
from gridcade.app.viewer.watched_file import WatchedFile
from gridcade.core.geometry import Pos, Rect
from gridcade.core.language import Phrase, tr
from gridcade.core.palette import Color
from gridcade.displays.keys import KeyEvent, MouseEvent, Phase
from gridcade.engine.canvas import LINE, Canvas

TICK_MS = 32  # A multiple of 4, so that quarter speed is whole ms too.
WAYS = {"left": Pos(-1, 0), "right": Pos(1, 0), "up": Pos(0, -1), "down": Pos(0, 1)}
PLAYHEAD_HELP = [
    ("S", Phrase("run from the start")),
    ("Space", Phrase("pause, or go on")),
    (", .", Phrase("one step back or forward")),
    ("← →", Phrase("scrub; Home and End go all the way")),
    ("[ ]", Phrase("play slower or faster")),
    ("L", Phrase("loop")),
]

Actions = dict[str, Callable[[], None]]
Legend = Sequence[tuple[str, str]]
F = TypeVar("F", bound=WatchedFile)


class ViewerPage(Screen, Generic[F]):
    tick_ms = TICK_MS

    def __init__(self, documents: list[F]) -> None:
        self.documents = documents
        self.active = 0
        self.playhead = Playhead()
        self.moving = False  # The arrows move something on the field, rather than the playhead.
        self._timeline = Rect(0, 0, 0, 0)
        self._scrubbing = False

    @property
    def document(self) -> F:
        return self.documents[self.active]

    def press(self, event: KeyEvent) -> None:
        self._catch_up()
        self.document.notice = ""
        if self.moving and event.key in WAYS:
            self._move(WAYS[event.key])
        elif self.moving and event.key in ("enter", "escape"):
            self.moving = False
        elif action := self._actions().get(event.key):
            action()

    def mouse(self, event: MouseEvent) -> None:
        """A drag that begins on the timeline scrubs."""
        bar = self._timeline
        if event.phase is Phase.PRESS:
            self._scrubbing = bar.grown(1).contains(Pos(int(event.x), int(event.y)))
        if self._scrubbing:
            self.playhead.seek(round(self.playhead.duration_ms * (event.x - bar.x) / bar.width))

    def tick(self) -> None:
        for document in self.documents:
            document.follow_file()
        self._catch_up()
        self.playhead.advance(self.tick_ms)

    def _actions(self) -> Actions:
        playhead = self.playhead
        return {
            "s": playhead.start,
            **dict.fromkeys(("space", "p"), playhead.toggle_pause),
            "left": partial(playhead.scrub, -1),
            "right": partial(playhead.scrub, 1),
            "home": partial(playhead.seek, 0),
            "end": partial(playhead.seek, playhead.duration_ms),
            "[": partial(playhead.change_speed, -1),
            "]": partial(playhead.change_speed, 1),
            "l": playhead.toggle_loop,
            "n": self._next_file,
            "?": lambda: self.app.show(Help([*PLAYHEAD_HELP, *self._help()])),
            **dict.fromkeys(("q", "escape"), self.finish),
        }

    def _catch_up(self) -> None:
        """Fit the playhead, and whatever else a save or an edit may have left behind."""
        raise NotImplementedError

    def _help(self) -> Legend:
        """The keys that the page has beyond the playhead's."""
        raise NotImplementedError

    def _move(self, way: Pos) -> None:
        raise NotImplementedError

    def start_moving(self) -> None:
        self.moving = True

    def _next_file(self) -> None:
        self.active = (self.active + 1) % len(self.documents)

    def draw_panel(
        self, canvas: Canvas, area: Rect, facts: tuple[str, str], now: tuple[str, str]
    ) -> Rect:
        """Draw the files over `facts` and the timeline over `now`, and return the room between."""
        canvas.fill(Color.NIGHT, *area)
        area = panel.draw_files(canvas, area, self.documents, self.active)
        canvas.text(facts[0], area.x + 1, area.y, Color.MIST)
        canvas.text(facts[1], area.right - 1, area.y, Color.MIST, align="right")
        area = area._replace(y=area.y + 2 * LINE, height=area.height - 2 * LINE)
        self._timeline = panel.timeline_bar(area)
        area = panel.draw_timeline(canvas, area, self.playhead, now)
        return panel.draw_message(canvas, area, *self._message())

    def _message(self) -> tuple[str, int]:
        if self.document.notice:
            return self.document.notice, Color.NAVY
        for document in (self.document, *self.documents):
            if document.error:
                return document.error, Color.WINE
            if document.outdated:
                choice = tr("W writes your changes into it; U drops them and loads it.")
                changed = tr("{name} has changed on disk.", name=document.name)
                return f"{changed} {choice}", Color.BROWN
        return "", Color.NIGHT
