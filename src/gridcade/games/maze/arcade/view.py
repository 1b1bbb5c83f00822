"""A run on screen: the figures, a line of news, and the maze."""

from gridcade.core.geometry import Rect
from gridcade.core.text import clock
from gridcade.engine.canvas import LINE, Canvas
from gridcade.engine.game import Status
from gridcade.engine.palette import Color
from gridcade.engine.sound import Sound
from gridcade.games.maze import art
from gridcade.games.maze.arcade.rules import MazeRun
from gridcade.games.maze.tuning import SECOND
from gridcade.games.maze.view import draw_figure, draw_maze

HURRY_SECONDS = 10
CHANGE_TICKS = 2 * SECOND  # How long a gain or loss of time shows beside the clock.


def draw(run: MazeRun, canvas: Canvas) -> None:
    draw_maze(run.maze, canvas, Rect(0, 2 * LINE, canvas.width, canvas.height - 2 * LINE))
    _draw_figures(run, canvas)
    if run.status is Status.PLAYING:
        news, color = _news(run)
        canvas.text(news, canvas.width // 2, LINE, color, align="center")

    for maze in run.mazes:
        canvas.sound(Sound.STEP, maze.steps)
        canvas.sound(Sound.BUMP, maze.bumps)
        canvas.sound(Sound.CHIME, maze.hints + maze.gems)
        canvas.sound(Sound.PICKUP, len(maze.keys))
        canvas.sound(Sound.UNLOCK, len(maze.opened))
        canvas.sound(Sound.HURT, maze.bites)
        canvas.sound(Sound.CLEAR, maze.status is Status.WON)
    canvas.sound(Sound.WIN, run.status is Status.WON)
    canvas.sound(Sound.LOSE, run.status is Status.LOST)


def summary(run: MazeRun) -> list[str]:
    gems = sum(maze.gems for maze in run.mazes)
    bites = sum(maze.bites for maze in run.mazes)
    tally, stages = f"Gems {gems}   Bites {bites}", len(run.arcade.stages)
    if run.status is Status.WON:
        return [f"Out of all {stages} mazes!", f"{tally}   Time left {_time_left(run)}"]
    return [f"Out of time in maze {run.number} of {stages}", tally]


def _time_left(run: MazeRun) -> str:
    return clock(run.seconds_left * 1000)


def _draw_figures(run: MazeRun, canvas: Canvas) -> None:
    maze, middle = run.maze, canvas.width // 2
    hurry = run.seconds_left <= HURRY_SECONDS
    draw_figure(canvas, -21, "MAZE", f"{run.number}/{len(run.arcade.stages)}")
    draw_figure(canvas, 0, "TIME", _time_left(run), Color.RED if hurry else Color.WHITE)
    draw_figure(canvas, 21, "SCORE", str(run.score), Color.YELLOW)
    if run.change and maze.ticks < run.changed_at + CHANGE_TICKS:
        color = Color.LIME if run.change > 0 else Color.RED
        canvas.text(f"{run.change // SECOND:+} s", middle + 6, 0, color)
    in_hand = [key or 0 for key in maze.keys if key not in maze.opened]
    for place, key in enumerate(in_hand):
        canvas.sprite(art.blocks(1, False).keys[key], middle - 16 + 3 * place, 0)


def _news(run: MazeRun) -> tuple[str, int]:
    arcade = run.arcade
    if run.maze.status is Status.WON:
        return f"Out! {run.number * arcade.maze_points} points", Color.LIME
    if run.seconds_left <= HURRY_SECONDS:
        return "Hurry!", Color.RED
    stage, earlier = arcade.stages[run.number - 1], arcade.stages[: run.number - 1]
    if not earlier:
        return "Reach the green exit before the clock runs out", Color.MIST
    lessons = {
        "keys": "Fetch the key to open the door of its colour",
        "gems": f"A gem is worth {arcade.gem_points} points and {arcade.gem_ticks // SECOND} s",
        "monsters": f"A bite costs {arcade.bite_ticks // SECOND} s. Duck aside and let it pass",
        "fog": "Fog! Only the exit and the next key shine through",
    }
    for idea, lesson in lessons.items():
        if getattr(stage, idea) and not any(getattr(each, idea) for each in earlier):
            return lesson, Color.MIST
    return ("The last maze" if run.number == len(arcade.stages) else ""), Color.MIST
