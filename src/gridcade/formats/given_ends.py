"""Where a level from a file starts and ends, when the file does not say or the user overrules."""

from dataclasses import replace

from gridcade.core.errors import FileError
from gridcade.core.geometry import Pos
from gridcade.formats.files import FilePath
from gridcade.levels.level import Level


def with_ends(level: Level, path: FilePath, start: Pos | None, goal: Pos | None) -> Level:
    """The level with `--from` and `--to` applied. It has both ends, or the error asks for them."""
    for flag, pos in (("--from", start), ("--to", goal)):
        if pos is not None and not level.is_floor(pos):
            raise FileError(path, f"{flag} {pos} is {_not_floor(level, pos)}")
    start = start or level.start
    exits = (goal,) if goal else level.exits
    if start is None and not exits:
        raise FileError(path, "no start or exit is marked; give --from X,Y and --to X,Y")
    if start is None:
        raise FileError(path, "no start is marked; mark it with S, or give --from X,Y")
    if not exits:
        raise FileError(path, "no exit is marked; mark it with E, or give --to X,Y")
    return replace(level, start=start, exits=exits)


def _not_floor(level: Level, pos: Pos) -> str:
    if 0 <= pos.x < level.width and 0 <= pos.y < level.height:
        advice = "give a floor tile's column and row, counting from 0"
        if _looks_inside_out(level):
            advice += ", or --solid 0 if 0 is the wall (--solid light in a picture)"
        return f"inside a wall; {advice}"
    return f"outside the level, which runs from 0,0 to {level.width - 1},{level.height - 1}"


def _looks_inside_out(level: Level) -> bool:
    """Whether there is mostly floor where an outer wall would be."""
    walls = level.walls
    return all(side.mean() < 0.5 for side in (walls[0], walls[-1], walls[:, 0], walls[:, -1]))
