"""Watching a replay, with pause, speed and seeking."""

from typing import Any

from gridcade.app.scene import draw_result, draw_run, score_line, whole_size
from gridcade.app.screen import Screen
from gridcade.app.widgets import banner, key_bar, progress_dialog
from gridcade.core.geometry import clamp
from gridcade.core.language import Phrase, tr
from gridcade.core.palette import Color
from gridcade.core.text import clock
from gridcade.displays.keys import KeyEvent, Phase
from gridcade.engine.canvas import Canvas
from gridcade.engine.input import ARROWS
from gridcade.engine.replay import Playback

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
DIVERGED = Phrase("This differs from the recording by tick {tick}.")
SEEK_MS = 5000
BOOKMARKS = 60  # Rules cannot run backward, so seeking starts from a saved state.
CATCH_UP_TICKS = 300  # A long seek goes in bites, and the keys keep working.


class ReplayScreen(Screen):
    def __init__(self, playback: Playback[Any], at: int = 0, *, leads_back: bool = False) -> None:
        self.playback, self._leads_back = playback, leads_back
        self.tick_ms = playback.replay.tick_ms
        self._spacing = max(CATCH_UP_TICKS, playback.length // BOOKMARKS)
        self._bookmarks = [playback.fork()]
        self._speed = SPEEDS.index(1)
        self._paused = False
        self._target: float = at
        self._long_seek_from: int | None = None
        self._seek(at)

    def press(self, event: KeyEvent) -> None:
        now = int(self._target)
        if event.button and event.button in ARROWS:
            across, down = ARROWS[event.button]
            self._speed = clamp(self._speed - down, 0, len(SPEEDS) - 1)
            self._seek(now + across * (SEEK_MS // self.tick_ms))
        elif event.key in (",", "."):
            self._paused = True
            self._seek(now + (1 if event.key == "." else -1))
        elif event.key in ("home", "r", "end"):
            self._seek(self.playback.length if event.key == "end" else 0)
        elif event.key in ("space", "p") and event.phase is Phase.PRESS:
            self._paused = not self._paused
        elif event.key == "q" and self._leads_back:
            self.app.quit()
        elif event.key in ("q", "escape"):
            self.done = True

    def interrupt(self) -> None:
        self._paused = True

    def is_still(self) -> bool:
        return self.playback.run.ticks >= int(self._target) and (
            self._paused or self.playback.finished
        )

    def tick(self) -> None:
        playback = self.playback
        if not self._paused:
            self._target = min(self._target + SPEEDS[self._speed], playback.length)
        for _ in range(min(int(self._target) - playback.run.ticks, CATCH_UP_TICKS)):
            playback.step()
            if playback.run.ticks == len(self._bookmarks) * self._spacing:
                self._bookmarks.append(playback.fork())
        if playback.finished or playback.run.ticks >= int(self._target):
            self._long_seek_from = None

    def wanted_size(self) -> tuple[int, int]:
        return whole_size(self.playback.run)

    def draw(self, canvas: Canvas) -> None:
        playback, speed = self.playback, SPEEDS[self._speed]
        run = playback.run
        if (start := self._long_seek_from) is None:
            moving = not (self._paused or playback.finished)
            picture = draw_run(run, canvas, moving=moving and speed == 1)
            canvas.music(picture.track if moving else None)
        else:
            title, goal = tr("seek").capitalize(), int(self._target)
            time = clock(goal * self.tick_ms)
            progress_dialog(canvas, title, time, run.ticks - start, goal - start)
        if run.over:
            draw_result(run, canvas, [score_line(run)])
        if playback.diverged_at is not None:
            banner(canvas, tr(DIVERGED, tick=playback.diverged_at), Color.RED)
        keys = [
            ("Space", tr("play", context="replay") if self._paused else tr("pause")),
            ("←→", tr("seek")),
            ("↑↓", tr("speed")),
            (",.", tr("step", context="replay")),
            ("Esc", tr("back")) if self._leads_back else ("Q", tr("quit")),
            ("R", tr("restart")),
        ]
        place = f"{clock(run.ticks * self.tick_ms)}/{clock(playback.length * self.tick_ms)}"
        pace = tr("tick {tick}", tick=run.ticks) if self._paused else f"×{speed}"
        key_bar(canvas, keys, note=f"{pace}  {place}")

    def _seek(self, tick: int) -> None:
        self._target = tick = clamp(tick, 0, self.playback.length)
        bookmark = self._bookmarks[min(tick // self._spacing, len(self._bookmarks) - 1)]
        if not bookmark.run.ticks <= self.playback.run.ticks <= tick:
            self.playback = bookmark.fork()
        now = self.playback.run.ticks
        self._long_seek_from = now if tick - now > CATCH_UP_TICKS else None
