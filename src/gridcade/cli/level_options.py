"""The options that say how a level file is read, for the commands under `gridcade level`."""

import click

from gridcade.cli.options import POSITION, showing_remarks
from gridcade.cli.progress import working
from gridcade.core.errors import FileError
from gridcade.core.geometry import Pos
from gridcade.formats.given_ends import with_ends
from gridcade.formats.hints import MAP, SOLID
from gridcade.formats.level_files import load_tile_level
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.level import Level

from_option = click.option(
    "--from", "start", type=POSITION, help="Start at this column and row, counted from 0."
)
to_option = click.option("--to", "goal", type=POSITION, help="End at this column and row.")
solid_option = click.option("--solid", metavar=SOLID.metavar, help=SOLID.help)
map_option = click.option("--map", metavar=MAP.metavar, help=MAP.help)


def read_level(file: str, solid: str | None, map: str | None) -> Level:
    with showing_remarks(), working():
        return load_tile_level(file, solid=solid, map=map)


def with_given_ends(
    maze: Level | GridMaze, file: str, start: Pos | None, goal: Pos | None
) -> Level | GridMaze:
    """With a start and an exit: those of `--from` and `--to`, or else its own."""
    if isinstance(maze, Level):
        return with_ends(maze, file, start, goal)
    if start or goal:
        problem = f"--from and --to name tiles, and a {maze.grid} maze has none"
        raise FileError(file, f'{problem}; change "start" and "exit" in the file')
    return maze
