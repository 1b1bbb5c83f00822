"""The CSV that pyamaze saves: a line for each cell, with a 1 for each side that is open."""

import re

import numpy as np

from gridcade.core.errors import FileError
from gridcade.formats.files import FilePath
from gridcade.formats.tile_codes import TileCode, Tiles, check_size

COLUMNS = ("CELL", "E", "W", "N", "S")  # In any order, among any others.
HEADER_LENGTH = 1000  # Room for a title above it.
FIELD = re.compile(r'((?:\([^()]*\)|"[^"]*"|[^,;\t])*+)[,;\t]')  # `(2, 1)` may lack its quotes.
CELL = re.compile(r"\W*([1-9]\d{0,5})\W+([1-9]\d{0,5})" + r"\W+([01])(?:\.0+)?" * 4)
SIDES = ((1, 0), (-1, 0), (0, -1), (0, 1))  # In the order of the columns.


def is_cell_table(text: str) -> bool:
    return any(map(_is_header, text[:HEADER_LENGTH].splitlines()))


def read_cell_table(text: str, path: FilePath) -> Tiles:
    cells = {}
    filled = ((n, line) for n, line in enumerate(text.splitlines(), 1) if line.strip(" \t,;`"))
    names = next(_fields(line) for _, line in filled if _is_header(line))
    for number, line in filled:
        values = dict(zip(names, _fields(line), strict=False))
        if not (found := CELL.fullmatch(" ".join(values.get(name, "?") for name in COLUMNS))):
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
    tiles = np.full((height, width), TileCode.WALL, np.uint8)
    for (x, y), sides in cells.items():
        tiles[y, x] = TileCode.FLOOR
        for side, (dx, dy) in enumerate(SIDES):
            beyond = cells.get((x + 2 * dx, y + 2 * dy))
            if beyond and beyond[SIDES.index((-dx, -dy))] != sides[side]:
                cell = f"cell ({y // 2 + 1}, {x // 2 + 1})"
                raise FileError(path, f"{cell} and its neighbour disagree on the wall between them")
            if sides[side]:
                tiles[y + dy, x + dx] = TileCode.FLOOR
    return tiles


def _fields(line: str) -> list[str]:
    return [each.strip(' "').upper() for each in FIELD.findall(f"{line[:HEADER_LENGTH]},")]


def _is_header(line: str) -> bool:
    return set(COLUMNS) <= set(_fields(line))
