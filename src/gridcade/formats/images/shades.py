"""A picture as black and white, with its coloured marks set apart."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gridcade.formats.images.pixel_map import DARK, GREEN, LIGHT, RED, VIVID, leans_to
from gridcade.formats.tile_codes import TileCode, Tiles

LEAST_CONTRAST = 48
BRIGHT = 200  # A colour with a channel this high is a pen's, however dark its grey.
FAINT = 45  # JPEG leaves a thin line only so much of its colour.
PROBES = 25  # Along each side, for the colour of the outer wall.
STRIP = 256  # Rows that are held in colour at once.


class Shading(NamedTuple):
    shades: NDArray[np.uint8]  # 0 is wall, and 255 is floor or a coloured mark.
    marks: Tiles  # The start or an exit, for each pixel.


def shading_of(image: Image.Image, *, light_walls: bool) -> Shading:
    """Set coloured marks apart, and spread what is left between black and white."""
    greys = np.array(image.convert("L"))
    shades = 255 - greys if light_walls else greys
    marks = np.zeros(shades.shape, np.uint8)
    colored = np.zeros(shades.shape, bool)
    if image.mode != "L":
        wall_channel = _wall_channel(image, shades)
        is_smudged = image.getcolors(256) is None
        for top in range(0, image.height, STRIP):
            rows = slice(top, top + STRIP)
            box = (0, top, image.width, min(top + STRIP, image.height))
            colors = np.asarray(image.crop(box).convert("RGB"))
            red, green, blue = np.moveaxis(colors, 2, 0)
            most = np.maximum(np.maximum(red, green), blue)
            chroma = most - np.minimum(np.minimum(red, green), blue)
            if is_smudged:
                vivid = chroma >= FAINT
            else:
                vivid = (chroma >= VIVID) & ((greys[rows] >= DARK) | (most >= BRIGHT))
            if wall_channel is not None:
                vivid &= colors[..., wall_channel] < most
            colored[rows] = vivid
            vivid &= greys[rows] < LIGHT
            marks[rows][vivid & leans_to(colors, GREEN)] = TileCode.START
            marks[rows][vivid & leans_to(colors, RED)] = TileCode.EXIT
    # With no other ink, what is dark is wall in any colour.
    if shades.min(where=~colored, initial=255) >= LIGHT:
        colored &= shades >= DARK
    lightest = int(shades.max(where=~colored | (shades >= LIGHT), initial=0))
    darkest = int(shades.min(where=~colored, initial=255))
    if lightest - darkest >= LEAST_CONTRAST and (darkest >= DARK or lightest < LIGHT):
        shades = np.interp(np.arange(256), (darkest, lightest), (0, 255)).astype(np.uint8)[shades]
    shades[colored] = 255
    return Shading(shades, marks)


def _wall_channel(image: Image.Image, shades: NDArray[np.uint8]) -> int | None:
    """The strongest channel of the walls, if the first ink met from each side has one colour."""
    ink = shades < int(shades.max()) - LEAST_CONTRAST
    right, bottom = image.width - 1, image.height - 1
    places: list[tuple[int, int]] = []
    for y in np.linspace(0, bottom, PROBES, dtype=int).tolist():
        places += [(int(ink[y].argmax()), y), (right - int(ink[y, ::-1].argmax()), y)]
    for x in np.linspace(0, right, PROBES, dtype=int).tolist():
        places += [(x, int(ink[:, x].argmax())), (x, bottom - int(ink[::-1, x].argmax()))]
    met = [image.crop((x, y, x + 1, y + 1)).convert("RGB") for x, y in places if ink[y, x]]
    colors = np.array([list(pixel.tobytes()) for pixel in met]).reshape(-1, 3)
    votes = np.bincount(colors.argmax(axis=1)[np.ptp(colors, axis=1) >= VIVID / 2], minlength=3)
    return int(votes.argmax()) if votes.max() > max(0.75 * len(colors), 1.5 * PROBES) else None
