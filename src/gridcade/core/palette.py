"""The colours that every screen shares. Any other 0xRRGGBB number is a colour too."""

from enum import IntEnum

import numpy as np
from numpy.typing import ArrayLike, NDArray


class Color(IntEnum):
    INK = 0x14121F
    NIGHT = 0x1F1D33
    SLATE = 0x34345A
    STONE = 0x565A80
    GRAY = 0x8A8FB0
    MIST = 0xC3C8DE
    WHITE = 0xF6F4EE
    WINE = 0x7A2440
    RED = 0xE5484D
    ORANGE = 0xF58A3C
    YELLOW = 0xFFD84D
    SAND = 0xECCB94
    TAN = 0xB9844F
    BROWN = 0x6E4634
    PINE = 0x1D5A4A
    GREEN = 0x3CB562
    LIME = 0xA5E36B
    NAVY = 0x23408E
    BLUE = 0x3F87F5
    SKY = 0x8FD8F7
    TEAL = 0x2CB8B0
    PLUM = 0x5B3488
    VIOLET = 0xA26BF0
    PINK = 0xFF8FB8


# The letters of a sprite's drawing. A capital is the darker shade of its small letter.
LETTERS: dict[str, int] = {
    "K": Color.INK,
    "k": Color.NIGHT,
    "S": Color.SLATE,
    "s": Color.STONE,
    "M": Color.GRAY,
    "m": Color.MIST,
    "w": Color.WHITE,
    "R": Color.WINE,
    "r": Color.RED,
    "o": Color.ORANGE,
    "y": Color.YELLOW,
    "d": Color.SAND,
    "t": Color.TAN,
    "T": Color.BROWN,
    "G": Color.PINE,
    "g": Color.GREEN,
    "l": Color.LIME,
    "B": Color.NAVY,
    "b": Color.BLUE,
    "a": Color.SKY,
    "c": Color.TEAL,
    "V": Color.PLUM,
    "v": Color.VIOLET,
    "p": Color.PINK,
}


def checked(color: int) -> int:
    """A colour, refused here and not when the frame is painted, far from the line that gave it."""
    if not isinstance(color, (int, np.integer)) or not 0 <= color <= 0xFFFFFF:
        raise ValueError(f"a colour is a Color or a number such as 0xFF8800, not {color!r}")
    return color


def mix(color: int, other: int, share: float) -> int:
    """`color` with a share, from 0 to 1, of `other` stirred in."""
    return sum(
        round((color >> shift & 255) * (1 - share) + (other >> shift & 255) * share) << shift
        for shift in (16, 8, 0)
    )


def mix_pixels(pixels: ArrayLike, other: int, share: ArrayLike) -> NDArray[np.int32]:
    """`mix` for an array of colours, or of shares, each taken to the nearest 256th.

    Bits above the colour are dropped. Red and blue lie far enough apart to go in one sum.
    """
    colors = np.asarray(pixels).astype(np.uint32, copy=False)
    weight = np.rint(np.multiply(share, 256)).astype(np.uint32)

    def blended(channels: int) -> NDArray[np.uint32]:
        total: NDArray[np.uint32] = (colors & channels) * (256 - weight)
        total += (int(other) & channels) * weight + (0x808080 & channels)  # Half, to round.
        total &= channels << 8
        return total

    mixed = blended(0xFF00FF)
    mixed |= blended(0x00FF00)
    mixed >>= 8
    return mixed.view(np.int32)
