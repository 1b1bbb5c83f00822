"""The one loop's body: read keys, tick at a fixed rate, draw.

It never waits and reads no clock. A host, such as `host.py`, calls `App.frame` and sleeps.
"""

from collections.abc import Iterable
from itertools import product

from gridcade.app.question import Question, drop_changes
from gridcade.app.screen import Screen
from gridcade.app.sound_setting import NAMES, SoundSetting, remembered, turned
from gridcade.app.stack import ScreenStack
from gridcade.core.language import tr
from gridcade.core.palette import Color
from gridcade.core.widths import text_width
from gridcade.displays.display import Display
from gridcade.displays.keys import CLOSE, FOCUS_LOST, KEYS, KeyEvent, MouseEvent, Phase
from gridcade.displays.sound import Speaker
from gridcade.engine.canvas import HEIGHT, LINE, NARROW, NARROW_HEIGHT, WIDTH, Canvas
from gridcade.engine.music import Track
from gridcade.engine.sound import Sound, Tune
from gridcade.storage.scores import ScoreStore

STALL_SECONDS = 0.4  # Time lost in a longer wait than this is not made up.
NAME_SECONDS = 2  # How long the sound setting shows.
IDLE_AFTER_SECONDS = 1.0  # A still screen that has had no key for this long is drawn less often.
IDLE_FRAME_SECONDS = 0.5
UNNOTICED_SECONDS = 0.05


class Clock:
    """Says how many ticks are due. A slow frame is followed by several, so speed never changes."""

    def __init__(self, tick_ms: int, now: float) -> None:
        self.tick_seconds = tick_ms / 1000
        self.next_tick = now + self.tick_seconds

    def ticks_due(self, now: float, *, idled: float = 0) -> int:
        if now - self.next_tick > idled + STALL_SECONDS:
            self.next_tick = now
        due = max(0, int((now - self.next_tick) // self.tick_seconds) + 1)
        self.next_tick += due * self.tick_seconds
        return due

    def blend(self, now: float) -> float:
        return min(1.0, max(0.0, 1 - (self.next_tick - now) / self.tick_seconds))


class App:
    """Shows each of `screens` when the one before is done. A screen may show others over itself."""

    def __init__(
        self,
        screens: Iterable[Screen],
        display: Display,
        speaker: Speaker,
        scores: ScoreStore,
        *,
        muted: bool = False,
    ) -> None:
        self.display, self.speaker, self.scores = display, speaker, scores
        self.sound = SoundSetting.OFF if muted else remembered(scores.folder)
        self._sound_named = self.sound if muted else SoundSetting.ALL  # As the player expects.
        self._name_until = 0.0
        self.stack = ScreenStack()
        self._coming = iter(screens)
        self._last_question: Question | None = None
        self._running: Screen | None = None  # The screen that the clock and `_heard` are for.
        self._clock = Clock(Screen.tick_ms, 0)
        self._heard: dict[Sound | Tune, int] = {}
        self._idle_at = 0.0
        self._is_idle = False
        self._is_away = False  # From the loss of focus until the next key or click.
        self._track: Track | None = None
        self._shown = Canvas()

    def frame(self, now: float) -> float | None:
        """Do what is due, and say when to call again, unless a key comes first. None is the end."""
        if self._is_idle:  # Those ticks came before the key that may have woken us.
            self._tick(self._clock.ticks_due(now, idled=IDLE_FRAME_SECONDS))
        self._move_on()
        events = self.display.poll()
        for event in events:
            self._idle_at = now + IDLE_AFTER_SECONDS
            if self.stack:
                self._deliver(event)
                self._move_on()
        if not self.stack:
            self._loop(None)
            return None

        screen, frame_seconds = self.stack.running, self.display.frame_seconds
        if screen is not self._running or screen.tick_ms / 1000 != self._clock.tick_seconds:
            self._clock = Clock(screen.tick_ms, now)
        due = self._clock.ticks_due(now)
        # A terminal wakes us for every key, and the picture would be that of the last tick.
        can_wait = not (due or frame_seconds) and self._clock.next_tick - now < UNNOTICED_SECONDS
        if can_wait and events and all(map(screen.acts_at_next_tick, events)):
            self._is_idle = False
            return self._clock.next_tick
        size = self.display.size(wanted := screen.wanted_size())
        canvas = self._shown = Canvas(*size, blend=self._clock.blend(now) if frame_seconds else 1)
        self.display.prepare(canvas)
        suits_a_phone = canvas.width == wanted[0] == NARROW and canvas.height >= NARROW_HEIGHT
        if has_room := suits_a_phone or (canvas.width >= WIDTH and canvas.height >= HEIGHT + LINE):
            self._tick(due)
            self.stack.draw(canvas)
            self._name_sound(canvas, now)
            self._play_new_sounds(screen, canvas)
        else:
            screen.interrupt()
            _ask_for_room(canvas)
        self._running = screen
        self._loop(canvas.track if self.sound is SoundSetting.ALL and not self._is_away else None)
        self.display.set_mouse(self.stack.top.wants_mouse)
        self.display.set_typing(self.stack.top.typing)
        self.display.set_unsaved(bool(self.stack.unsaved()))
        self.display.show(canvas)

        self._is_idle = has_room and now >= self._idle_at and screen.is_still()
        if self._is_idle:
            return now + IDLE_FRAME_SECONDS
        return now + frame_seconds if frame_seconds else self._clock.next_tick

    def show(self, screen: Screen) -> None:
        screen.app = self
        self.stack.push(screen)

    def quit(self) -> None:
        """End, but ask first about unsaved changes. Quitting again at that question is a yes."""
        if (names := self.stack.unsaved()) and self.stack.top is not self._last_question:
            self._last_question = drop_changes(names, self.close)
            self.show(self._last_question)
        else:
            self.close()

    def close(self) -> None:
        self._coming, self._is_idle = iter(()), False
        self.stack.close_all()

    def _move_on(self) -> None:
        self.stack.close_done()
        if not self.stack and (screen := next(self._coming, None)):
            self.show(screen)

    def _deliver(self, event: KeyEvent | MouseEvent) -> None:
        screen = self.stack.top
        self._is_away &= event.phase is not Phase.PRESS
        if isinstance(event, MouseEvent):
            self._point(event)
        elif event.key == CLOSE:
            self.quit()
        elif event.key == FOCUS_LOST:
            self._is_away = True
            screen.interrupt()
        elif event.phase is Phase.RELEASE:
            screen.release(event)
        elif event.key == "m" and not screen.typing:
            if event.phase is Phase.PRESS:
                self.sound = turned(self.sound, self.scores.folder)
        else:
            screen.press(event)

    def _point(self, event: MouseEvent) -> None:
        click = self._shown.click_at(event.x, event.y) if event.phase is Phase.PRESS else None
        if click is None:
            if event.phase or self.stack.top.wants_mouse:
                self.stack.top.mouse(event)
            return
        self._shown = Canvas()  # What it showed may be about to go.
        if callable(click):
            click()
        else:
            for key, phase in product(click, (Phase.PRESS, Phase.RELEASE)):
                if self.stack:
                    self._deliver(KeyEvent(KEYS.get(key, key), phase))

    def _name_sound(self, canvas: Canvas, now: float) -> None:
        """For a moment after M, and at the start if a remembered setting keeps something silent."""
        if self.sound is not self._sound_named:
            self._sound_named, self._name_until = self.sound, now + NAME_SECONDS
        if now < self._name_until and not canvas.touch:  # A page's button says it.
            words, y = f"M: {tr(NAMES[self.sound])}", (canvas.height // LINE - 2) * LINE
            x = canvas.width - text_width(words) - 1
            canvas.fill(Color.YELLOW, x - 1, y, canvas.width, LINE)
            canvas.text(words, x, y, Color.INK)

    def _loop(self, track: Track | None) -> None:
        if track != self._track:
            self._track = track
            self.speaker.loop(track)

    def _tick(self, times: int) -> None:
        screen = self.stack.running
        for _ in range(times):
            screen.tick()

    def _play_new_sounds(self, screen: Screen, canvas: Canvas) -> None:
        heard = self._heard if screen is self._running else canvas.sounds
        self._heard = canvas.sounds
        if self.sound is not SoundSetting.OFF:
            self.speaker.switch_on()
            for sound, count in canvas.sounds.items():
                if count > heard.get(sound, 0):
                    self.speaker.play(sound)


def _ask_for_room(canvas: Canvas) -> None:
    lines = [
        tr("Too small"),
        tr("Need {columns}x{rows}", columns=WIDTH, rows=HEIGHT // LINE + 1),
        tr("Have {columns}x{rows}", columns=canvas.width, rows=canvas.height // LINE),
    ]
    top = max(0, canvas.height // LINE - len(lines)) // 2
    for row, line in enumerate(lines, top):
        canvas.text(line, canvas.width // 2, row * LINE, Color.YELLOW, align="center")
