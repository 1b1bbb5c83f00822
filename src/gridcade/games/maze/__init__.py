"""The maze: find the way out. In arcade mode, out of one after another."""

from gridcade.core.language import Phrase
from gridcade.engine.canvas import LINE, Canvas
from gridcade.engine.controls import Control, Hold
from gridcade.engine.game import GameSpec, Setup, Status
from gridcade.engine.input import ARROWS, Button
from gridcade.games.maze import music, view
from gridcade.games.maze.arcade import view as arcade_view
from gridcade.games.maze.arcade.rules import MazeRun
from gridcade.games.maze.bot import perfect
from gridcade.games.maze.rules import MazeGame
from gridcade.games.maze.tuning import TICK_MS, Tuning


def _start(setup: Setup) -> MazeGame | MazeRun:
    arcade = setup.tuning.arcade
    return MazeRun(setup, arcade) if arcade else MazeGame(setup)


def _draw(game: MazeGame | MazeRun, canvas: Canvas) -> None:
    if isinstance(game, MazeRun):
        arcade_view.draw(game, canvas)
    else:
        view.draw(game, canvas)
    if game.status is Status.PLAYING:
        canvas.music(music.THEME)


def _whole_size(game: MazeGame | MazeRun) -> tuple[int, int]:
    """A tile is as wide and high as a line, and the figures take one more."""
    if isinstance(game, MazeRun):
        return 0, 0
    return game.level.width * LINE, (game.level.height + 1) * LINE


def _summary(game: MazeGame | MazeRun) -> list[str]:
    return arcade_view.summary(game) if isinstance(game, MazeRun) else view.summary(game)


SPEC = GameSpec(
    name="maze",
    tick_ms=TICK_MS,
    start=_start,
    draw=_draw,
    bot=perfect,
    controls=(
        Control(Phrase("move"), tuple(ARROWS), hold=Hold.NEVER),
        Control(Phrase("hint"), (Button.ACTION,), hold=Hold.NEVER),
    ),
    tuning=Tuning(),
    summary=_summary,
    vitals=lambda game: game.vitals(),
    stretches=True,
    whole_size=_whole_size,
)
