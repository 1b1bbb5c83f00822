"""Masks: a picture or a text drawing of the shape that a maze is to fill. Ink is the shape."""

import os
import re
from pathlib import Path

import numpy as np

from gridcade.core.errors import FileError
from gridcade.formats.decoding import decode_loosely
from gridcade.formats.detection import is_picture
from gridcade.formats.files import FilePath, read_bytes
from gridcade.formats.text.lines import TextLine, check_characters, split_lines, to_tiles
from gridcade.formats.text.table import find_separator, read_table
from gridcade.formats.text.titles import without_titles
from gridcade.formats.tile_codes import TileCode
from gridcade.levels.grids.pictures import mended
from gridcade.levels.grids.silhouettes import SILHOUETTES
from gridcade.levels.level import Grid

INK, PAPER = "#Xx*@%█1", ". 0-_"
INKED_CELL = re.compile(r"(?<![\w.])[Xx*@](?![\w.])")  # Ink that a level's table does not know.
ADVICE = "draw the maze's shape with # and leave the rest as dots or spaces"


def find_mask(name_or_file: str) -> Grid | str:
    """What `--mask` names: the file if there is one, or else a shape of ours."""
    is_ours = name_or_file.lower() in SILHOUETTES and not Path(name_or_file).is_file()
    return name_or_file if is_ours else load_mask(name_or_file)


def load_mask(path: FilePath) -> Grid:
    """A mask for `generate_maze`: the shape that a picture shows, or each `#` of a drawing."""
    if str(path).isalpha() and not os.path.lexists(path):
        names = ", ".join(SILHOUETTES)
        raise FileError(path, f"there is no such file; a maze's mask may also be one of {names}")
    data = read_bytes(path, "mask")
    is_bitmap = is_picture(data)
    mask = _read_picture(data, path) if is_bitmap else _read_drawing(decode_loosely(data), path)
    if not mask.any():
        advice = "draw the maze's shape dark on light" if is_bitmap else ADVICE
        raise FileError(path, f"nothing is drawn in it; {advice}")
    return mended(mask) if is_bitmap else mask


def _read_drawing(text: str, path: FilePath) -> Grid:
    if "\0" in text:
        raise FileError(path, "a mask is a text drawing, or a PNG, JPEG, GIF or BMP picture")
    lines = without_titles(split_lines(text, path), path)
    drawn = [line.number for line in lines if not line.is_blank]
    if not drawn:
        raise FileError(path, f"it is empty; {ADVICE}")
    if separator := find_separator(lines):
        ones = [TextLine(number, INKED_CELL.sub("1", text)) for number, text in lines]
        tiles = read_table(ones, separator, None, path)
    else:
        rows = [TextLine(n, text.rstrip()) for n, text in lines if drawn[0] <= n <= drawn[-1]]
        check_characters(rows, INK + PAPER, ADVICE, path)
        for row in rows:
            if row.is_blank:
                raise FileError(path, "this empty line cuts the mask in two; delete it", row.number)
        alphabet = dict.fromkeys(INK, TileCode.WALL) | dict.fromkeys(PAPER, TileCode.FLOOR)
        tiles = to_tiles(rows, path, alphabet)
    mask: Grid = tiles == TileCode.WALL.value
    return mask


def _read_picture(data: bytes, path: FilePath) -> Grid:
    from gridcade.formats.bitmaps import in_eight_bits, open_bitmap
    from gridcade.formats.picture_ink import ink_in

    with open_bitmap(data, path) as image:
        picture, (width, height) = in_eight_bits(image), image.size
        pixels = np.empty((height, width, 4), np.uint8)
        for y in range(height):  # All at once, Pillow would hold three more copies.
            pixels[y] = np.asarray(picture.crop((0, y, width, y + 1)).convert("RGBA"))
    return ink_in(pixels)
