"""The options that say how a level file is read, for the commands under `gridcade level`."""

from functools import wraps
from typing import Any, NamedTuple

import click

from gridcade.cli.options import POSITION, Command, option_decorator, showing_remarks
from gridcade.cli.progress import working
from gridcade.core.errors import FileError
from gridcade.core.geometry import Pos
from gridcade.formats.given_ends import with_ends
from gridcade.formats.hints import MAP, SOLID
from gridcade.formats.level_files import load_level
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.level import Level


class ReadOptions(NamedTuple):
    start: Pos | None
    goal: Pos | None
    solid: str | None
    map: str | None

    def load(self, file: str) -> Level | GridMaze:
        with showing_remarks(), working():
            return load_level(file, solid=self.solid, map=self.map)

    def with_ends(self, maze: Level | GridMaze, file: str) -> Level | GridMaze:
        """With a start and an exit: those of `--from` and `--to`, or else its own."""
        if isinstance(maze, Level):
            return with_ends(maze, file, self.start, self.goal)
        if self.start or self.goal:
            problem = f"--from and --to name tiles, and a {maze.grid} maze has none"
            raise FileError(file, f'{problem}; change "start" and "exit" in the file')
        return maze


def read_options(command: Command) -> Command:
    """Give a command `--from`, `--to`, `--solid` and `--map`, as one `reading`."""

    @click.option(
        "--from", "start", type=POSITION, help="Start at this column and row, counted from 0."
    )
    @click.option("--to", "goal", type=POSITION, help="End at this column and row.")
    @option_decorator(SOLID)
    @option_decorator(MAP)
    @wraps(command)
    def gather(**given: Any) -> None:
        reading = ReadOptions(*map(given.pop, ReadOptions._fields))
        command(reading=reading, **given)

    return gather
