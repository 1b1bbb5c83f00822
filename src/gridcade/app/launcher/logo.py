"""The name, in letters five pixels high."""

import numpy as np

from gridcade.core.palette import Color, mix
from gridcade.drawing.sprite import CLEAR, DOTS, Sprite

_LETTERS = """
    .aa.aa..a.aa...yy..y..yy..yyy
    a...a.a.a.a.a.y...y.y.y.y.y..
    b.b.bb..b.b.b.o...ooo.o.o.oo.
    b.b.b.b.b.b.b.o...o.o.o.o.o..
    .bb.b.b.b.bb...rr.r.r.rr..rrr
"""


def _as_tiles(letters: Sprite) -> Sprite:
    """In the window each pixel is a little bevelled tile."""
    fine = letters.pixels.repeat(DOTS, axis=0).repeat(DOTS, axis=1)
    for y, x in np.argwhere(letters.pixels != CLEAR):
        color = int(letters.pixels[y, x])
        tile = fine[y * DOTS : (y + 1) * DOTS, x * DOTS : (x + 1) * DOTS]
        tile[0] = tile[:, 0] = mix(color, Color.WHITE, 0.45)
        tile[-1] = tile[:, -1] = mix(color, Color.INK, 0.45)
    return Sprite(letters.pixels, fine=fine, glyph="\n \nG R I D C A D E")


LOGO = _as_tiles(Sprite(_LETTERS))
LARGE_LOGO = Sprite(_LETTERS)  # Zoomed, it has rows enough to be read without colour too.
