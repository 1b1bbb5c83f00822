"""Telling a level file's format by its content, since `.map` and `.txt` can hold anything."""

from gridcade.core.errors import FileError
from gridcade.formats.files import FilePath, decode, read_bytes
from gridcade.formats.levels.json_format import FORMAT, read_json
from gridcade.formats.levels.lines import split_lines, without_captions, without_size
from gridcade.formats.levels.moving_ai import is_moving_ai, read_moving_ai
from gridcade.formats.levels.table import find_separator, read_table
from gridcade.formats.levels.text import read_text
from gridcade.formats.levels.tiles import Tiles, level_of
from gridcade.formats.levels.wall_drawing import is_wall_drawing, read_wall_drawing
from gridcade.levels.level import Level

PNG_SIGNATURE = b"\x89PNG"
OPENING_LENGTH = 4096
READABLE = "text, CSV, a wall drawing, a Moving AI map, gridcade's JSON or a PNG"


def read_level(path: FilePath) -> Level:
    """Read a level from a file, or from standard input for `-`."""
    data = read_bytes(path, "level")
    if data.startswith(PNG_SIGNATURE):
        from gridcade.formats.levels.pixel_map import read_png

        return level_of(read_png(data, path), path)
    opening = decode(data[:OPENING_LENGTH]).lstrip()
    if "\0" in opening or opening.startswith(("<", "%PDF-", "[gd_scene")):
        raise FileError(path, f"this is not a kind of file that can be read; give {READABLE}")
    if opening.startswith("{") or f'"{FORMAT}"' in opening:
        return read_json(decode(data), path)
    return level_of(_read_lines(decode(data), path), path)


def _read_lines(text: str, path: FilePath) -> Tiles:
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
