"""A reel as a screen that can be paused, stepped and hurried."""

from math import ceil

from gridcade.app.carving.reel import Reel
from gridcade.app.carving.view import draw_reel, limit_scroll
from gridcade.app.chrome import key_bar
from gridcade.app.screen import Screen
from gridcade.core.geometry import Pos, Rect, sign
from gridcade.displays.keys import KeyEvent
from gridcade.engine.canvas import LINE, Canvas

SLOWEST, FASTEST = 1 / 64, 16
FOLLOW_MARGIN = 4  # Tiles kept in view beyond what is happening.
SCROLLS = {"up": Pos(0, -4), "right": Pos(4, 0), "down": Pos(0, 4), "left": Pos(-4, 0)}


class CarvingScreen(Screen):
    def __init__(self, film: Reel) -> None:
        self.film = film
        self.speed = 1.0
        self.paused = False
        self.scroll = Pos(0, 0)
        self.following = True  # Until the viewer scrolls.

    def press(self, event: KeyEvent) -> None:
        match event.key:
            case "space" | "p":
                self.paused = not self.paused
            case "n":
                self.paused = True
                self.film.step()
            case "+" | "=":
                self.speed = min(FASTEST, self.speed * 2)
            case "-":
                self.speed = max(SLOWEST, self.speed / 2)
            case "enter":
                self.film.skip()
            case "r":
                self.film.rewind()
            case "q" | "escape":
                self.app.quit()
            case key if key in SCROLLS:
                self.scroll += SCROLLS[key]
                self.following = False
        self.done = self.film.is_over

    def tick(self) -> None:
        if not self.paused:
            # However fast the rest went by, there is time to look at the result.
            speed = self.speed if len(self.film.act.places) else 1
            self.film.play(speed * self.tick_ms / 1000)
        self.done = self.film.is_over

    def draw(self, canvas: Canvas) -> None:
        level = self.film.level
        stage = Rect(0, LINE, canvas.width, (canvas.height // LINE - 2) * LINE)
        if self.following and (focus := self.film.focus):
            middle = Pos(level.width // 2, level.height // 2) + self.scroll
            self.scroll += Pos(*map(_nudge, focus - middle, (stage.width, stage.height)))
        self.scroll = limit_scroll(self.scroll, level, stage)
        draw_reel(self.film, canvas, stage, self.scroll)
        fits = level.width <= stage.width and level.height <= stage.height
        keys = [
            ("Q", "quit"),
            *([] if fits else [("Arrows", "scroll")]),
            ("Space", "play" if self.paused else "pause"),
            ("N", "step"),
            ("+-", "speed"),
            ("Enter", "skip"),
            ("R", "again"),
        ]
        pace = f"x{self.speed:.0f}" if self.speed >= 1 else f"x1/{1 / self.speed:.0f}"
        key_bar(canvas, keys, note="paused" if self.paused else pace)


def _nudge(offset: int, shown: int) -> int:
    """How far to glide, in one frame, toward what is so far from the middle of the view."""
    beyond = max(0, abs(offset) - shown // 2 + FOLLOW_MARGIN)
    return sign(offset) * ceil(beyond / 4)
