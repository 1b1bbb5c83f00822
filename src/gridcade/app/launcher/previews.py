"""The moving pictures beside the launcher's menu."""

from collections.abc import Callable
from itertools import cycle

from gridcade.app.cabinets.cabinet import Cabinet, Options
from gridcade.app.films.film import Film
from gridcade.app.films.view import draw_film
from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Pos, Rect
from gridcade.core.rng import fresh_seed
from gridcade.engine.canvas import HEIGHT, LINE, WIDTH, Canvas
from gridcade.engine.palette import Color
from gridcade.engine.run import Run
from gridcade.formats.patterns import load_pattern

LINGER_TICKS = 30
FILM_PANE = Pos(54, 32)  # What the least screen leaves for a level, in pixels.


class BotPreview:
    """The bot plays one game after another."""

    def __init__(self, cabinet: Cabinet, options: Options) -> None:
        self._cabinet, self._options = cabinet, {**options, **cabinet.demo}
        self.tick_ms = cabinet.spec.tick_ms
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
            setup = self._cabinet.prepare(fresh_seed(), self._options)
        except GridcadeError:  # The chosen options do not fit the preview's small level.
            self._options = {**self._cabinet.defaults, **self._cabinet.demo}
            setup = self._cabinet.prepare(fresh_seed(), self._options)
        self._run = Run(self._cabinet.spec, setup)
        self._bot = self._run.bot()
        self._linger = LINGER_TICKS


class FilmPreview:
    """One film after another."""

    tick_ms = 33

    def __init__(self, film_for: Callable[[Pos], Film], stretch: int) -> None:
        self._film_for, self._stretch = film_for, stretch
        self._start()

    def tick(self) -> None:
        self._film.play(self.tick_ms / 1000)
        if self._film.is_over:
            self._start()

    def draw(self, canvas: Canvas, pane: Rect) -> None:
        draw_film(self._film, canvas, pane, fine=False, stretch=self._stretch)

    def _start(self) -> None:
        self._film = self._film_for(Pos(FILM_PANE.x, FILM_PANE.y // self._stretch))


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

        corners = [self._pattern.start, *self._pattern.waypoints]
        canvas.line([place(*corner) for corner in corners], Color.TEAL)
        x, y = place(*self._pattern.position_at(self._ms, smooth=True))
        canvas.text("@", x, y, Color.INK, background=Color.YELLOW)
        canvas.text(self._name, pane.x + 2, pane.y, Color.GRAY)

    def _start(self) -> None:
        self._name = next(self._names)
        self._pattern, self._ms = load_pattern(self._name), 0
