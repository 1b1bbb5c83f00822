"""What the games' art has in common: shapes that are worked out dot by dot, and placing them."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from gridcade.drawing.sprite import CLEAR, Pixels, Sprite
from gridcade.engine.canvas import Canvas

GRAIN = 4  # Fine art has this many dots along the side of a pixel.

Floats = NDArray[np.floating]


def dot_places(width: int, height: int, grain: int = GRAIN) -> tuple[Floats, Floats]:
    """A row of x and a column of y: where the dots of a picture are, in pixels from its middle."""
    x, y = ((np.arange(side * grain) + 0.5) / grain - side / 2 for side in (width, height))
    return x[None, :], y[:, None]


@cache
def ring(size: int, color: int, glyph: str = "", *, thickness: float = 0.3) -> Sprite:
    """A circle: one pixel thick in a terminal, and `thickness` in a window."""

    def circle(grain: int, thickness: float) -> Pixels:
        depth = size / 2 - np.hypot(*dot_places(size, size, grain))
        return np.where((depth >= 0) & (depth < thickness), color, CLEAR)

    return Sprite(circle(1, 0.95), glyph=glyph, fine=circle(GRAIN, thickness))


def draw_centred(canvas: Canvas, sprite: Sprite, x: float, y: float) -> None:
    canvas.sprite(sprite, x - sprite.width / 2, y - sprite.height / 2)
