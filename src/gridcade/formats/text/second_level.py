"""Noticing that a file holds two levels, one above the other."""

from itertools import groupby, pairwise

import numpy as np

from gridcade.core.errors import FileError
from gridcade.formats.files import FilePath
from gridcade.formats.hints import remark
from gridcade.formats.text.lines import TextLine
from gridcade.formats.tile_codes import TileCode, Tiles, border_gaps

SECOND_LEVEL = "a second level starts here; put the two in files of their own"
LEAST_ROWS = 3  # Of a level with a wall all round.
LEAST_MAZE = 5  # Tiles a side.


def check_one_level(lines: list[TextLine], walls: str, path: FilePath) -> None:
    """An empty line parts two levels if it lies between outer walls, or between equal grids."""
    runs = groupby(lines, lambda line: line.is_blank)
    blocks = [list(rows) for is_blank, rows in runs if not is_blank]
    for upper, lower in pairwise(blocks):
        if min(len(upper), len(lower)) < LEAST_ROWS:
            continue
        if not all(any(text.strip().strip(walls) for _, text in rows) for rows in (upper, lower)):
            continue  # Solid rock is no level.
        width = len(lower[0].text.rstrip())
        if any(len(text) >= width for number, text in lines if number == lower[0].number - 1):
            continue  # A row of floor, written as spaces.
        has_top = is_wall(upper[0].text, walls)
        are_walled = is_wall(upper[-1].text, walls) and is_wall(lower[0].text, walls)
        facing = zip(upper[-1].text.rstrip(), lower[0].text.rstrip(), strict=False)
        indent = len(lower[0].text) - len(lower[0].text.lstrip())
        is_joined = any(a not in walls and b not in walls for a, b in list(facing)[indent:])
        are_alike = len(upper) == len(lower)
        if (are_walled and (are_alike or not is_joined)) or (are_alike and not has_top):
            advice = "or, if they are one, delete the empty line above"
            raise FileError(path, f"{SECOND_LEVEL} {advice}", lower[0].number)


def check_not_stacked(tiles: Tiles, path: FilePath) -> None:
    """Outer walls back to back, with no way through, part two mazes if each has its two gaps."""
    walls = tiles == TileCode.WALL.value
    is_outer = np.count_nonzero(~walls, axis=1) <= min(2, walls.shape[1] // 4)
    if walls.shape[1] < LEAST_MAZE or not (is_outer[0] and is_outer[-1]):
        return
    for y in range(LEAST_MAZE, len(walls) - LEAST_MAZE + 1):
        is_seam = is_outer[y - 2 : y + 2].tolist() == [False, True, True, False]
        if is_seam and (walls[y - 1] | walls[y]).all():
            problem = f"a second level starts {y} rows down; put the two in files of their own"
            if len(border_gaps(walls[:y])) == len(border_gaps(walls[y:])) == 2:
                raise FileError(path, problem)
            remark(path, f"read it as one level, though a double wall cuts it in two {y} rows down")
            return


def is_wall(text: str, walls: str) -> bool:
    return 3 * sum(map(text.count, set(walls))) > 2 * len(text.strip())
