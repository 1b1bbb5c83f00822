"""Levels that people draw. Content tells the format, since `.map` and `.txt` can hold anything."""

from gridcade.core.errors import FileError
from gridcade.formats.decoding import decode_loosely, opening
from gridcade.formats.files import FilePath
from gridcade.formats.hints import Hints
from gridcade.formats.text.array import find_array, read_array
from gridcade.formats.text.box_drawing import redrawn
from gridcade.formats.text.cell_table import is_cell_table, read_cell_table
from gridcade.formats.text.characters import read_text
from gridcade.formats.text.lines import split_lines
from gridcade.formats.text.moving_ai import is_moving_ai, read_moving_ai
from gridcade.formats.text.second_level import check_not_stacked
from gridcade.formats.text.table import find_separator, read_table
from gridcade.formats.text.titles import check_no_title_within, without_size, without_titles
from gridcade.formats.text.wall_drawing import is_wall_drawing, read_wall_drawing
from gridcade.formats.tile_codes import Tiles, level_of
from gridcade.levels.level import Level

READABLE = "text, CSV, an array, a wall drawing, a picture, a map or gridcade's JSON"


def read_lines(data: bytes, path: FilePath, hints: Hints) -> Level:
    hints.refuse_map(path)
    start = opening(data)
    if "\0" in start or start.startswith(("<", "%PDF-", "[gd_scene")):
        raise FileError(path, f"this is not a kind of file that can be read; give {READABLE}")
    tiles = _tiles(decode_loosely(data), hints, path)
    check_not_stacked(tiles, path)
    return level_of(tiles, path)


def _tiles(text: str, hints: Hints, path: FilePath) -> Tiles:
    solid = hints.solid
    if array := find_array(text):
        return read_array(text, array, solid, path)
    if is_cell_table(text):
        hints.refuse_solid(path, "a table of cells")
        return read_cell_table(text, path)
    lines = split_lines(text, path)
    if all(line.is_blank for line in lines):
        raise FileError(path, f"it is empty; a level is {READABLE}")
    if is_moving_ai(text):
        return read_moving_ai(lines, solid, path)
    del text  # It may be 200 MB, and the lines hold it all again.
    lines = without_size(without_titles(lines, path))
    check_no_title_within(lines, path)
    if not solid and is_wall_drawing(drawing := redrawn(lines, path)):
        return read_wall_drawing(drawing, path)
    separator = find_separator(lines)
    if separator and not (separator == "|" and "|" in (solid or "")):
        return read_table(lines, separator, solid, path)
    return read_text(lines, solid, path)
