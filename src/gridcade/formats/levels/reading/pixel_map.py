"""Reading a PNG in which dark is wall and light is floor, at any whole number of pixels a tile."""

import re

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gridcade.core.errors import FileError
from gridcade.formats.bitmaps import in_eight_bits, open_bitmap
from gridcade.formats.drawing.shapes import css
from gridcade.formats.files import FilePath, record_input
from gridcade.formats.levels import inks
from gridcade.formats.levels.hints import Hints
from gridcade.formats.levels.inks import SPACING_NOTE, Spacing
from gridcade.formats.levels.tiles import Tile, level_of
from gridcade.levels.level import Grid, Level

DARK, LIGHT = 70, 160  # Shades of grey. What lies between is a coloured mark, or a mistake.
VIVID = 60  # How far a mark's own channel stands above the other two.
RED, GREEN = 0, 1
ADVICE = "draw black walls on white, with a green start and a red exit if you like"


def read_png(data: bytes, path: FilePath, hints: Hints) -> Level:
    hints.refuse_map(path)
    image, note = _open(data, path)
    record_input(path, "picture" if note else "pixel map")  # Only the first is what we write.
    shades = np.asarray(image.convert("L"))
    xs, ys = _noted_middles(note, *image.size) or _measured_middles(shades < DARK)
    shades = shades[ys][:, xs]
    tiles = (shades < DARK).astype(np.uint8)
    if image.mode == "L" and not ((shades >= DARK) & (shades < LIGHT)).any():
        return level_of(tiles, path)
    for y, top in enumerate(ys):  # A row at a time, since a whole picture in colour is large.
        colors = np.asarray(image.crop((0, top, image.width, top + 1)).convert("RGB"))[0, xs]
        unsure = (shades[y] >= DARK) & (shades[y] < LIGHT) & ~_is(colors, inks.SOLUTION)
        start, goal = unsure & _leans_to(colors, GREEN), unsure & _leans_to(colors, RED)
        if (strange := np.flatnonzero(unsure & ~start & ~goal)).size:
            color = css(int.from_bytes(colors[strange[0]].tobytes()))
            place = f"pixel {xs[strange[0]]},{top}"
            raise FileError(path, f"{place} is {color}, which is neither wall nor floor; {ADVICE}")
        tiles[y, start], tiles[y, goal] = Tile.START, Tile.EXIT
        if note:
            tiles[y, _is(colors, inks.ROCK)] = Tile.WALL
    return level_of(tiles, path)


def _open(data: bytes, path: FilePath) -> tuple[Image.Image, str]:
    """The picture as it would look on white, and the spacing that we noted in it, if we did."""
    with open_bitmap(data, "PNG", path) as image:
        image.load()
        note = str(image.info.get(SPACING_NOTE, ""))
        image = in_eight_bits(image)
        if image.has_transparency_data:
            image = image if image.mode == "RGBA" else image.convert("RGBA")
            paper = Image.new("RGB", image.size, "white")
            paper.paste(image, mask=image)
            return paper, note
        return image.convert("L") if image.mode == "1" else image, note


def _noted_middles(note: str, width: int, height: int) -> tuple[list[int], list[int]] | None:
    """The middle pixels of the columns and rows of tiles, by the note in a picture of ours."""
    if not re.fullmatch(r"(\d{1,5} ){3}[1-9]\d{0,3} [1-9]\d{0,3}", note):
        return None
    columns, rows, *sizes = map(int, note.split())
    spacing = Spacing(*sizes)
    if not columns * rows or (spacing.length(columns), spacing.length(rows)) != (width, height):
        return None  # An editor resized the picture and kept the note.
    xs, ys = ([int(spacing.middle(tile)) for tile in range(count)] for count in (columns, rows))
    return xs, ys


def _measured_middles(dark: Grid) -> tuple[list[int], list[int]]:
    """The same for any picture: a tile is the largest size that fits between all wall edges."""
    height, width = dark.shape
    across = np.flatnonzero((dark[:, 1:] != dark[:, :-1]).any(axis=0)) + 1
    down = np.flatnonzero((dark[1:] != dark[:-1]).any(axis=1)) + 1
    size = int(np.gcd.reduce([width, height, *across, *down])) if across.size + down.size else 1
    return list(range(size // 2, width, size)), list(range(size // 2, height, size))


def _is(colors: NDArray[np.uint8], color: int) -> Grid:
    red, green, blue = color.to_bytes(3)
    same: Grid = (colors[:, 0] == red) & (colors[:, 1] == green) & (colors[:, 2] == blue)
    return same


def _leans_to(colors: NDArray[np.uint8], channel: int) -> Grid:
    others = np.maximum(colors[:, channel - 1], colors[:, channel - 2])
    leans: Grid = colors[:, channel].astype(np.int16) - others >= VIVID
    return leans
