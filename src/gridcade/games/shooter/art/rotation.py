"""Enemies facing any way, for those that fly a curve.

The window's fine art is simply rotated. A drawing of twenty pixels would not survive that, so the
terminal has eight views: quarter turns of the usual drawing, and of one drawn on the slant.
"""

from functools import cache
from math import cos, radians, sin

import numpy as np

from gridcade.drawing.sprite import CLEAR, DOTS, Pixels, Sprite
from gridcade.games.shapes import GRAIN, dot_places
from gridcade.games.shooter.art.craft import sprite_of

STEP = 7.5  # Degrees from one view to the next, in the window.
BANK = 22  # A saucer has no nose, so it only leans into its flight, by up to this many degrees.

# Each flying down and to the right.
_SLANTED = {
    "drone": """
        ..lg.
        ..lgg
        lllK.
        ggKy.
        .g...
        """,
    "dart": """
        ...y.
        .t.y.
        ..wyy
        yyyyy
        ..yyy
        """,
    "moth": """
        ...vv..
        ...vav.
        ..mvvvV
        vvvmv..
        vavvw..
        .vv..m.
        ..V....
        """,
    "gunship": """
        ....tt...
        ...MtTt..
        ..ttdtTm.
        .Mtddtt.m
        ttddadT..
        tTttddt..
        .tTtTtm..
        ..m......
        ...m.....
        """,
}


def facing(kind: str, turn: float) -> Sprite:
    """An enemy turned this many degrees clockwise from facing down."""
    if kind not in _SLANTED:
        turn = -BANK * sin(radians(turn))
    return _view(kind, round(turn / STEP) * STEP % 360)


@cache
def _view(kind: str, turn: float) -> Sprite:
    upright = sprite_of(kind)
    side = upright.width + 2  # Room for the wing tips, whichever way they point.
    quarters, square = divmod(round(turn / 45) + 1, 2)
    if kind not in _SLANTED:
        drawing = upright.pixels
    elif square:
        drawing = np.rot90(upright.pixels, -quarters)
    else:
        drawing = np.rot90(Sprite(_SLANTED[kind]).pixels, -quarters)
    glyph = "\n" + "".join(f" {line}\n" for line in ["", *upright.glyph.splitlines()])
    return Sprite(_framed(drawing, side), glyph=glyph, fine=_rotated(upright.fine, turn, side))


def _framed(pixels: Pixels, side: int) -> Pixels:
    spare = [side - length for length in pixels.shape]
    return np.pad(pixels, [(gap // 2, gap - gap // 2) for gap in spare], constant_values=CLEAR)


def _rotated(fine: Pixels, turn: float, side: int) -> Pixels:
    """Each dot takes the colour that lay there before the turn. Small dots keep edges smooth."""
    x, y = dot_places(side, side, DOTS)
    across, down = cos(radians(turn)), sin(radians(turn))
    framed = np.pad(fine, side * GRAIN, constant_values=CLEAR)
    columns = (x * across + y * down) * GRAIN + framed.shape[1] / 2
    rows = (y * across - x * down) * GRAIN + framed.shape[0] / 2
    turned: Pixels = framed[rows.astype(int), columns.astype(int)]
    return turned
