"""The moving pictures beside the launcher's menu."""

from collections.abc import Callable
from itertools import cycle

from gridcade.app.visualizer.animation import Animation
from gridcade.app.visualizer.view import draw_animation
from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Pos, Rect
from gridcade.core.options import Options
from gridcade.core.palette import Color
from gridcade.core.rng import fresh_seed
from gridcade.engine.canvas import HEIGHT, LINE, WIDTH, Canvas
from gridcade.engine.run import Run
from gridcade.formats.pattern_files import load_pattern
from gridcade.games.definition import GameDefinition

LINGER_TICKS = 30
ANIMATION_PANE = Pos(54, 32)  # What the least screen leaves for a level, in pixels.


class BotPreview:
    """The bot plays one game after another."""

    def __init__(self, definition: GameDefinition, options: Options) -> None:
        self._definition, self._options = definition, {**options, **definition.demo}
        self.tick_ms = definition.spec.tick_ms
        self._start()

    def tick(self) -> None:
        if not self._run.over:
            self._run.step(next(self._bot))
        elif self._linger:
            self._linger -= 1
        else:
            self._start()

    def draw(self, canvas: Canvas, pane: Rect) -> None:
        stretches = self._run.spec.stretches
        width, height = (pane.width, pane.height) if stretches else (WIDTH, HEIGHT)
        picture = Canvas(width, height, blend=1 if self._run.over else canvas.blend)
        self._run.draw(picture)
        x, y = (pane.width - width) // 2, (pane.height - height) // (2 * LINE) * LINE
        if not stretches:  # Such a game's player keeps near the bottom left.
            x, y = max(x, -2), min(y, pane.height - height + LINE)
        canvas.paste(picture, pane.x + x, pane.y + y, within=pane)

    def _start(self) -> None:
        try:
            setup = self._definition.prepare(fresh_seed(), self._options)
        except GridcadeError:  # The chosen options do not fit the preview's small level.
            self._options = {**self._definition.defaults, **self._definition.demo}
            setup = self._definition.prepare(fresh_seed(), self._options)
        self._run = Run(self._definition.spec, setup)
        self._bot = self._run.bot()
        self._linger = LINGER_TICKS


class AnimationPreview:
    """One animation after another."""

    tick_ms = 33

    def __init__(self, animation_for: Callable[[Pos], Animation], stretch: int) -> None:
        self._animation_for, self._stretch = animation_for, stretch
        self._start()

    def tick(self) -> None:
        self._animation.play(self.tick_ms / 1000)
        if self._animation.is_over:
            self._start()

    def draw(self, canvas: Canvas, pane: Rect) -> None:
        draw_animation(self._animation, canvas, pane, fine=False, stretch=self._stretch)

    def _start(self) -> None:
        room = Pos(ANIMATION_PANE.x, ANIMATION_PANE.y // self._stretch)
        self._animation = self._animation_for(room)


class PatternPreview:
    """An @ flies a few of the bundled patterns."""

    tick_ms = 33

    def __init__(self) -> None:
        self._names = cycle(("loop", "zigzag", "boss-eight", "swoop", "snake"))
        self._start()

    def tick(self) -> None:
        self._ms += self.tick_ms
        if self._ms > self._pattern.duration_ms:
            self._start()

    def draw(self, canvas: Canvas, pane: Rect) -> None:
        bounds, room = self._pattern.bounds, pane.grown(-4)

        # A pattern's unit is a terminal cell, which is a line high.
        scale = min(room.width / bounds.width, room.height / (bounds.height * LINE))

        def place(x: float, y: float) -> tuple[float, float]:
            across, down = x - bounds.center.x, (y - bounds.center.y) * LINE
            return room.center.x + across * scale, room.center.y + down * scale

        canvas.line([place(*corner) for corner in self._pattern.corners], Color.TEAL)
        x, y = place(*self._pattern.position_at(self._ms, smooth=True))
        canvas.text("@", x, y, Color.INK, background=Color.YELLOW)
        canvas.text(self._name, pane.x + 2, pane.y, Color.GRAY)

    def _start(self) -> None:
        self._name = next(self._names)
        self._pattern, self._ms = load_pattern(self._name), 0
