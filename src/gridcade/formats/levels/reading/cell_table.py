"""The CSV that pyamaze saves: a line for each cell, with a 1 for each side that is open."""

import re

import numpy as np

from gridcade.core.errors import FileError
from gridcade.formats.files import FilePath
from gridcade.formats.levels.tiles import Tile, Tiles, check_size

HEADER = re.compile(r'[ "]*cell' + "".join(rf'[ "]*[,;\t][ "]*{side}' for side in "EWNS"), re.I)
HEADER_LENGTH = 1000  # Room for a title above it.
CELL = re.compile(r"\W*([1-9]\d{0,5})\W+([1-9]\d{0,5})" + r"\W+([01])(?:\.0+)?" * 4 + r"\W*")
SIDES = ((1, 0), (-1, 0), (0, -1), (0, 1))  # In the header's order.


def is_cell_table(text: str) -> bool:
    return bool(HEADER.search(text, 0, HEADER_LENGTH))


def read_cell_table(text: str, path: FilePath) -> Tiles:
    cells = {}
    filled = ((n, line) for n, line in enumerate(text.splitlines(), 1) if line.strip(" \t,;`"))
    next(line for _, line in filled if HEADER.search(line))
    for number, line in filled:
        if not (found := CELL.fullmatch(line)):
            raise FileError(path, 'a cell should be written like "(2, 1)",1,0,0,1', number)
        row, column, *sides = map(int, found.groups())
        if (place := (2 * column - 1, 2 * row - 1)) in cells:
            raise FileError(path, f"cell ({row}, {column}) is listed twice", number)
        cells[place] = sides
    width, height = (max((place[axis] for place in cells), default=1) + 2 for axis in (0, 1))
    check_size(width, height, path)
    if len(cells) != (width // 2) * (height // 2):
        size = f"{height // 2} rows of {width // 2}"
        raise FileError(path, f"it lists {len(cells)} cells, which do not fill {size}")
    tiles = np.full((height, width), Tile.WALL, np.uint8)
    for (x, y), sides in cells.items():
        tiles[y, x] = Tile.FLOOR
        for side, (dx, dy) in enumerate(SIDES):
            beyond = cells.get((x + 2 * dx, y + 2 * dy))
            if beyond and beyond[SIDES.index((-dx, -dy))] != sides[side]:
                cell = f"cell ({y // 2 + 1}, {x // 2 + 1})"
                raise FileError(path, f"{cell} and its neighbour disagree on the wall between them")
            if sides[side]:
                tiles[y + dy, x + dx] = Tile.FLOOR
    return tiles
