"""Text and glyphs as one character code for each terminal cell."""

import unicodedata
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from gridcade.core.text import printable
from gridcade.core.widths import letter_width
from gridcade.drawing.sprite import CLEAR, Pixels, Sprite
from gridcade.engine.canvas import LINE

WIDE = 1 << 22  # Added to a character that takes two cells.
TAIL = 0  # The second of those cells.

# Many East Asian terminals draw these two cells wide, which would push the rest of the line along.
_STAND_INS = str.maketrans("←↑→↓·×°…♥★█▶◀─│╭╮╰╯┌┐└┘├┤┬┴┼", "<^>v.x'~**#><-|+++++++++++++")


@lru_cache(maxsize=1024)
def spell(text: str, ambiguous_wide: bool) -> NDArray[np.int64]:
    """The cells of a line of text. It takes as many on every terminal."""
    text = unicodedata.normalize("NFC", printable(text))
    if ambiguous_wide:
        text = text.translate(_STAND_INS)
    cells: list[int] = []
    spilled = False
    for letter, following in zip(text, text[1:] + "?", strict=False):
        if spilled:
            spilled = False
        elif (width := letter_width(letter)) == 2:
            cells += ord(letter) + WIDE, TAIL
        elif width != 1:
            continue
        elif not ambiguous_wide or unicodedata.east_asian_width(letter) != "A":
            cells.append(ord(letter))
        elif spilled := following == " ":
            cells += ord(letter) + WIDE, TAIL
        else:
            cells.append(ord(_ascii(letter)))
    return np.array(cells, np.int64)


def glyph_pixels(sprite: Sprite) -> Pixels:
    """A sprite's look without colour: a character code, or CLEAR, for each pixel."""
    lines = [[ord(_ascii(letter)) for letter in line] for line in sprite.glyph.splitlines()]
    if len(sprite.glyph) == 1 and lines:
        return np.where(sprite.pixels == CLEAR, CLEAR, lines[0][0]).astype(np.int32)
    width = max([sprite.width, *map(len, lines)])
    face = np.full((max(sprite.height, LINE * len(lines)), width), CLEAR, np.int32)
    for row, line in enumerate(lines):
        face[row * LINE : (row + 1) * LINE, : len(line)] = line
    face[face == ord(" ")] = CLEAR
    return face


def _ascii(letter: str) -> str:
    plain = unicodedata.normalize("NFKD", letter.translate(_STAND_INS))[0]
    return plain if " " <= plain <= "~" else "o" if letter in "●○" else "?"
