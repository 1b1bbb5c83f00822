"""Fine art for the window, built from shaded plates that are laid one on another.

A craft is the same on both sides, so only its right half is described: x counts pixels out from
the middle, and y down from the top. Each plate gets a lit upper edge and casts a shadow.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridcade.core.palette import Color, mix, mix_pixels
from gridcade.drawing.sprite import CLEAR, Pixels, Sprite
from gridcade.games.shapes import Floats, dot_places

Silhouette = NDArray[np.bool_]


class Plate(NamedTuple):
    letter: str  # Its colour, as in a drawing.
    covers: Callable[[Floats, Floats], Silhouette]
    glows: bool = False


def plate(letter: str, *corners: tuple[float, float]) -> Plate:
    """A polygon. A dot is inside it if an odd number of its edges lie to that dot's right."""

    def covers(x: Floats, y: Floats) -> Silhouette:
        inside = np.zeros((y.size, x.size), bool)
        for (x0, y0), (x1, y1) in zip(corners, (*corners[1:], corners[0]), strict=True):
            if y0 != y1:
                inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
        return inside

    return Plate(letter, covers)


def bar(letter: str, left: float, top: float, right: float, bottom: float) -> Plate:
    return plate(letter, (left, top), (right, top), (right, bottom), (left, bottom))


def dome(letter: str, x0: float, y0: float, across: float, down: float) -> Plate:
    """An ellipse around (x0, y0), with these two radii."""
    return Plate(letter, lambda x, y: ((x - x0) / across) ** 2 + ((y - y0) / down) ** 2 <= 1)


def lamp(letter: str, x0: float, y0: float, across: float, down: float) -> Plate:
    return dome(letter, x0, y0, across, down)._replace(glows=True)


def craft(drawing: str, glyph: str, *plates: Plate) -> Sprite:
    """A sprite with `drawing` for the terminal and `plates` for the window."""
    rows = drawing.split()
    x, y = dot_places(len(rows[0]), len(rows))
    x, y = abs(x), y + len(rows) / 2
    fine = np.full((y.size, x.size), CLEAR, np.int32)
    for part in plates:
        _lay(fine, part.covers(x, y), int(Sprite(part.letter).pixels[0, 0]), glows=part.glows)
    return Sprite(drawing, glyph=glyph, fine=fine)


def _lay(fine: Pixels, mask: Silhouette, color: int, *, glows: bool) -> None:
    padded = np.pad(mask, 1)
    above, below = padded[:-2, 1:-1], padded[2:, 1:-1]
    left, right = padded[1:-1, :-2], padded[1:-1, 2:]
    shadow = ~mask & (above | left | right) & (fine != CLEAR)
    fine[shadow] = mix_pixels(fine[shadow], Color.INK, 0.45)

    fine[mask] = color
    if glows:
        core = mask & above & below & left & right
        fine[core] = mix(color, Color.WHITE, 0.55)
        return
    # Light falls from above, so each column of a plate darkens downward, in bands.
    depth = mask.cumsum(axis=0) / np.maximum(1, mask.sum(axis=0))
    fine[mask] = mix_pixels(color, Color.INK, np.floor(depth[mask] * 2.9) * 0.13)
    fine[mask & ~above] = mix(color, Color.WHITE, 0.4)
