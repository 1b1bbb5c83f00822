"""An animation as a screen that can be paused, stepped either way, and hurried."""

from collections.abc import Callable
from math import ceil

from gridcade.app.screen import Screen
from gridcade.app.visualizer.animation import Animation
from gridcade.app.visualizer.board import limit_scroll
from gridcade.app.visualizer.timeline import Moment
from gridcade.app.visualizer.view import draw_animation, panes_of, stretch_for
from gridcade.app.widgets import above_keys, key_bar
from gridcade.core.geometry import Pos, sign
from gridcade.core.language import tr
from gridcade.displays.keys import KeyEvent, Phase
from gridcade.drawing.sprite import DOTS
from gridcade.engine.canvas import Canvas

SLOWEST, FASTEST = 1 / 64, 16
FOLLOW_MARGIN = 1 / 5  # Of the view, kept in sight beyond what is happening.
STEPS = {
    "n": Animation.step_forward,
    ".": Animation.step_forward,
    "b": Animation.step_back,
    ",": Animation.step_back,
}
SPEEDS = {"+": 2, "=": 2, "-": 1 / 2}
SCROLLS = {"up": Pos(0, -4), "right": Pos(4, 0), "down": Pos(0, 4), "left": Pos(-4, 0)}
# With nothing to scroll, the arrows work as in a replay, which also serves a gamepad or a phone.
ARROW_KEYS = {"up": "+", "right": "n", "down": "-", "left": "b"}


class AnimationScreen(Screen):
    """One that `waits` stays on its result until Enter.

    With `another`, it came from the launcher: Enter then starts a new animation, and Esc goes back.
    """

    def __init__(
        self,
        animation: Animation,
        *,
        waits: bool = False,
        another: Callable[[], Animation] | None = None,
    ) -> None:
        self._waits, self._another = waits or another is not None, another
        self.speed = 1.0
        self.paused = False
        self._scrollable = False
        self._zoom = 1  # What a board and its scroll have to the pixel: 1, or a window's dots.
        self._load(animation)

    def _load(self, animation: Animation) -> None:
        self.animation = animation
        self._scrolls: list[Pos] = [Pos(0, 0)] * len(animation.timelines)
        self._following = True  # Until the viewer scrolls.

    def press(self, event: KeyEvent) -> None:
        is_new = event.phase is Phase.PRESS
        match event.key if self._scrollable else ARROW_KEYS.get(event.key, event.key):
            case "space" | "p" if is_new:
                self.paused = not self.paused
            case key if key in STEPS:
                self.paused = True
                STEPS[key](self.animation)
            case key if key in SPEEDS:
                self.speed = min(FASTEST, max(SLOWEST, self.speed * SPEEDS[key]))
            case "enter" if is_new:
                self._skip()
            case "r":
                self.animation.rewind()
                self._following = True
            case "escape" if self._another:
                self.finish()
            case "q" | "escape":
                self.app.quit()
            case key if key in SCROLLS:
                self._scrolls = [scroll + SCROLLS[key] * self._zoom for scroll in self._scrolls]
                self._following = False

    def tick(self) -> None:
        if not self.paused:
            # However fast the rest went by, there is time to look at the result.
            speed = self.speed if self.animation.clip.length else 1
            self.animation.play(speed * self.tick_ms / 1000)
            self.done |= self.animation.is_over and not self._waits

    def is_still(self) -> bool:
        return self.paused or self.animation.is_over

    def draw(self, canvas: Canvas) -> None:
        area = above_keys(canvas)
        fine = self.app.display.frame_seconds is not None  # Only a terminal has a frame a tick.
        self._zoom, stretch = DOTS if fine else 1, stretch_for(self.app.display)
        size = self.animation.timelines[0].board.size
        picture = panes_of(self.animation, area, stretch)[0].picture
        shown = Pos(picture.width, picture.height // stretch) * self._zoom
        self._scrollable = size.x > shown.x or size.y > shown.y
        self._scrolls = [
            self._scrolled(scroll, moment, shown)
            for scroll, moment in zip(self._scrolls, self.animation.moments(), strict=True)
        ]
        draw_animation(
            self.animation, canvas, area, fine=fine, stretch=stretch, scrolls=self._scrolls
        )
        pace = f"x{self.speed:.0f}" if self.speed >= 1 else f"x1/{1 / self.speed:.0f}"
        key_bar(canvas, self._keys(), note=tr("paused") if self.paused else pace)

    def _skip(self) -> None:
        if self.animation.clip is not self.animation.clips[-1]:
            self.animation.skip()
        elif self._another:
            self._load(self._another())
            self.paused = False
        else:
            self.finish()

    def _scrolled(self, scroll: Pos, moment: Moment, shown: Pos) -> Pos:
        timeline, clip, step = moment
        if self._following and (focus := timeline.focus(clip, step)):
            middle = Pos(timeline.board.size.x // 2, timeline.board.size.y // 2) + scroll
            scroll += Pos(*map(_nudge, focus - middle, shown))
        return limit_scroll(scroll, timeline.board.size, shown)

    def _keys(self) -> list[tuple[str, str]]:
        last_word = tr("another") if self._another else tr("done")
        return [
            ("Esc", tr("menu")) if self._another else ("Q", tr("quit")),
            *([(tr("Arrows"), tr("scroll"))] if self._scrollable else []),
            ("Space", tr("play", context="replay") if self.paused else tr("pause")),
            ("N", tr("step", context="animation")),
            ("B", tr("back", context="animation")),
            ("Enter", last_word if self.animation.clip is self.animation.clips[-1] else tr("skip")),
            ("+-", tr("speed")),
            ("R", tr("again")),
        ]


def _nudge(offset: int, shown: int) -> int:
    """How far to glide, in one frame, toward what is so far from the middle of the view."""
    beyond = max(0, abs(offset) - shown // 2 + shown * FOLLOW_MARGIN)
    return sign(offset) * ceil(beyond / 4)
