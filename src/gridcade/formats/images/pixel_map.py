"""Pictures whose tiles lie at known pixels: ours, and those with a whole number a tile."""

import re

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gridcade.core.errors import FileError
from gridcade.drawing.shapes import css
from gridcade.formats.files import FilePath
from gridcade.formats.pictures import inks
from gridcade.formats.pictures.inks import Spacing
from gridcade.formats.tile_codes import TileCode, Tiles
from gridcade.levels.level import Grid

DARK, LIGHT = 70, 160  # Shades of grey. What lies between is a coloured mark, or a mistake.
VIVID = 60  # How far a mark's own channel stands above the other two.
RED, GREEN = 0, 1
ADVICE = "draw black walls on white, with a green start and a red exit if you like"


def read_noted(image: Image.Image, note: str, path: FilePath) -> Tiles | None:
    """The tiles of a picture of ours, if its note still fits it."""
    if not (middles := _noted_middles(note, *image.size)):
        return None
    xs, ys = middles
    shades = np.asarray(image.convert("L"))
    shades = shades[ys][:, xs]
    tiles = (shades < DARK).astype(np.uint8)
    if image.mode == "L" and not ((shades >= DARK) & (shades < LIGHT)).any():
        return tiles
    for y, top in enumerate(ys):  # A row at a time, since a whole picture in colour is large.
        colors = np.asarray(image.crop((0, top, image.width, top + 1)).convert("RGB"))[0, xs]
        unsure = (shades[y] >= DARK) & (shades[y] < LIGHT) & ~_is(colors, inks.SOLUTION)
        start, goal = unsure & leans_to(colors, GREEN), unsure & leans_to(colors, RED)
        if (strange := np.flatnonzero(unsure & ~start & ~goal)).size:
            color = css(int.from_bytes(colors[strange[0]].tobytes()))
            place = f"pixel {xs[strange[0]]},{top}"
            raise FileError(path, f"{place} is {color}, which is neither wall nor floor; {ADVICE}")
        tiles[y, start], tiles[y, goal] = TileCode.START, TileCode.EXIT
        tiles[y, _is(colors, inks.ROCK)] = TileCode.WALL
    return tiles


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


def tile_size(dark: Grid) -> int:
    """The largest size that fits between all wall edges."""
    height, width = dark.shape
    across = np.flatnonzero((dark[:, 1:] != dark[:, :-1]).any(axis=0)) + 1
    down = np.flatnonzero((dark[1:] != dark[:-1]).any(axis=1)) + 1
    return int(np.gcd.reduce([width, height, *across, *down])) if across.size + down.size else 1


def _is(colors: NDArray[np.uint8], color: int) -> Grid:
    red, green, blue = color.to_bytes(3)
    same: Grid = (colors[:, 0] == red) & (colors[:, 1] == green) & (colors[:, 2] == blue)
    return same


def leans_to(colors: NDArray[np.uint8], channel: int) -> Grid:
    others = np.maximum(colors[..., channel - 1], colors[..., channel - 2])
    leans: Grid = colors[..., channel].astype(np.int16) - others >= VIVID
    return leans
