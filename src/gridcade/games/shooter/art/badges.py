"""The small signs that the arcade panel counts with."""

from functools import cache

import numpy as np

from gridcade.drawing.sprite import CLEAR, Sprite

HEART = Sprite(
    "gg gg",
    glyph="<3",
    fine="""
    .ll..ll.
    lwllllgg
    lllggggg
    lggggggg
    .gggggG.
    ..gggG..
    ...gG...
    ........
    """,
)
BOMB = Sprite(
    "aa bb",
    glyph="()",
    fine="""
    .....oy.
    ....m...
    ..aaab..
    .awaabb.
    .aaabbb.
    .abbbbB.
    .bbbbBB.
    ..bBBB..
    """,
)


@cache
def emptied(badge: Sprite, color: int) -> Sprite:
    """The place where a badge would be."""
    pixels, fine = (np.where(art == CLEAR, CLEAR, color) for art in (badge.pixels, badge.fine))
    return Sprite(pixels, glyph="..", fine=fine)
