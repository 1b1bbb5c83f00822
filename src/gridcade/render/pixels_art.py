"""Sprites enlarged to dots, and remembered, since the same ones come back in every frame."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridcade.drawing.sprite import CLEAR, DOTS, Pixels, Sprite

# A game may make new sprites for ever, so the oldest are forgotten beyond this many dots.
REMEMBERED_DOTS = 8_000_000


class Art(NamedTuple):
    colors: Pixels
    mask: NDArray[np.bool] | None  # Where it is solid. None if that is everywhere.


class _Memory(dict[tuple[Sprite, ...], Art]):
    dots = 0

    def __missing__(self, sprites: tuple[Sprite, ...]) -> Art:
        colors = np.vstack([enlarged(s.fine, DOTS * s.width // s.fine.shape[1]) for s in sprites])
        mask = colors != CLEAR
        while self and self.dots + colors.size > REMEMBERED_DOTS:
            self.dots -= self.pop(next(iter(self))).colors.size
        self.dots += colors.size
        self[sprites] = Art(colors, None if mask.all() else mask)
        return self[sprites]


_memory = _Memory()


def art_of(*sprites: Sprite) -> Art:
    """Several, such as a tileset's, come one below another."""
    return _memory[sprites]


def enlarged(pixels: Pixels, times: int) -> Pixels:
    return pixels.repeat(times, axis=1).repeat(times, axis=0)
