"""Levels that people draw. Content tells the format, since `.map` and `.txt` can hold anything."""

from gridcade.core.errors import FileError
from gridcade.formats.files import FilePath, decode
from gridcade.formats.levels.hints import Hints
from gridcade.formats.levels.json_format import read_json
from gridcade.formats.levels.reading.lines import split_lines, without_captions, without_size
from gridcade.formats.levels.reading.moving_ai import is_moving_ai, read_moving_ai
from gridcade.formats.levels.reading.table import find_separator, read_table
from gridcade.formats.levels.reading.text import read_text
from gridcade.formats.levels.reading.wall_drawing import is_wall_drawing, read_wall_drawing
from gridcade.formats.levels.tiles import Tiles, level_of
from gridcade.formats.table import opening
from gridcade.levels.level import Level

READABLE = "text, CSV, a wall drawing, a Moving AI map, gridcade's JSON or a PNG"


def read_own_json(data: bytes, path: FilePath, hints: Hints) -> Level:
    hints.refuse_map(path)
    level = read_json(data, path)
    if hints.solid:
        raise FileError(path, "gridcade's JSON says itself what is wall; leave out --solid")
    return level


def read_lines(data: bytes, path: FilePath, hints: Hints) -> Level:
    hints.refuse_map(path)
    start = opening(data)
    if "\0" in start or start.startswith(("<", "%PDF-", "[gd_scene")):
        raise FileError(path, f"this is not a kind of file that can be read; give {READABLE}")
    return level_of(_tiles(decode(data), path), path)


def _tiles(text: str, path: FilePath) -> Tiles:
    lines = split_lines(text, path)
    if all(line.is_blank for line in lines):
        raise FileError(path, f"it is empty; a level is {READABLE}")
    if is_moving_ai(text):
        return read_moving_ai(lines, path)
    lines = without_size(without_captions(lines))
    if is_wall_drawing(lines):
        return read_wall_drawing(lines, path)
    if separator := find_separator(lines):
        return read_table(lines, separator, path)
    return read_text(lines, path)
