"""A sprite: a small drawing for the terminal, finer art for the window, and a glyph."""

from collections.abc import Callable, Mapping
from textwrap import dedent

import numpy as np
from numpy.typing import NDArray

from gridcade.core.palette import LETTERS, mix

Pixels = NDArray[np.int32]  # 0xRRGGBB or CLEAR, indexed [y, x]

CLEAR = -1
DOTS = 8  # The window has this many dots along the side of one canvas pixel.
HALF_OPAQUE = 128


class Sprite:
    """A picture that never changes. Make it once, not in every frame.

    A drawing has a palette letter for each pixel, and `.` where it is see-through. `colors` adds
    letters or changes them. `fine` covers the same area with 2, 4 or 8 times the pixels a side.
    Either may be an array instead: of 0xRRGGBB, or of RGB or RGBA from 0 to 255, in which a pixel
    that is less than half opaque is see-through.

    A terminal without colour shows `glyph`: one character fills the sprite's shape, a longer text
    is written as it stands, and an empty one hides mere scenery.
    """

    __slots__ = ("fine", "glyph", "height", "pixels", "width")

    def __init__(
        self,
        drawing: str | NDArray[np.integer],
        *,
        glyph: str = "#",
        fine: str | NDArray[np.integer] | None = None,
        colors: Mapping[str, int] | None = None,
    ) -> None:
        letters = {**LETTERS, ".": CLEAR, **(colors or {})}
        self.pixels = _paint(drawing, letters)
        self.fine = self.pixels if fine is None else _paint(fine, letters)
        self.glyph = dedent(glyph).strip("\n") if "\n" in glyph else glyph
        self.height: int = self.pixels.shape[0]
        self.width: int = self.pixels.shape[1]
        if self.fine.shape not in [(self.height * k, self.width * k) for k in (1, 2, 4, DOTS)]:
            raise ValueError(
                f"fine art must be 2, 4 or 8 times the drawing's {self.width}x{self.height} "
                f"pixels, not {self.fine.shape[1]}x{self.fine.shape[0]}"
            )

    def flipped(self) -> "Sprite":
        """The sprite facing the other way, left for right."""
        return redrawn(self, np.fliplr)

    def tinted(self, color: int, share: float) -> "Sprite":
        """The sprite with a share of `color` stirred into every pixel."""

        def tint(pixels: Pixels) -> Pixels:
            shades, places = np.unique(pixels, return_inverse=True)
            mixed = [CLEAR if old == CLEAR else mix(old, color, share) for old in shades.tolist()]
            return np.array(mixed, np.int32)[places].reshape(pixels.shape)

        return redrawn(self, tint)


def redrawn(sprite: Sprite, change: Callable[[Pixels], Pixels]) -> Sprite:
    """The sprite with one change made to both its drawing and its fine art."""
    return Sprite(change(sprite.pixels), glyph=sprite.glyph, fine=change(sprite.fine))


def outlined(pixels: Pixels, color: int) -> Pixels:
    """The picture with `color` on each see-through pixel that has a solid one at its side."""
    solid = np.pad(pixels != CLEAR, 1)
    beside = solid[:-2, 1:-1] | solid[2:, 1:-1] | solid[1:-1, :-2] | solid[1:-1, 2:]
    return np.where(beside & (pixels == CLEAR), np.int32(color), pixels)


def _paint(drawing: str | NDArray[np.integer], letters: Mapping[str, int]) -> Pixels:
    if not isinstance(drawing, str):
        return _packed(np.asarray(drawing))
    if drawing.lower().endswith(".png") and not set(drawing) <= letters.keys():
        raise ValueError(f"this takes a drawing; for a file, use load_sprite({drawing!r})")
    rows = drawing.split()
    if len({len(row) for row in rows}) != 1:
        raise ValueError(f"a drawing's rows must all be one length:\n{drawing}")
    if unknown := sorted(set("".join(rows)) - letters.keys()):
        raise ValueError(f"no colour for {unknown[0]!r}; the letters are {''.join(letters)}")
    return np.array([[letters[letter] for letter in row] for row in rows], np.int32)


def _packed(picture: NDArray[np.integer]) -> Pixels:
    """A copy of the picture, with one number for each pixel."""
    if picture.ndim == 2:
        return picture.astype(np.int32)
    if picture.ndim != 3 or picture.shape[2] not in (3, 4):
        raise ValueError(
            "a sprite's array is rows of 0xRRGGBB, of (R, G, B) or of (R, G, B, A), "
            f"but this has the shape {picture.shape}"
        )
    if picture.dtype.kind not in "iu" or ((picture < 0) | (picture > 255)).any():
        raise ValueError(
            "red, green, blue and alpha are whole numbers from 0 to 255; "
            "if yours run from 0 to 1, give (array * 255).astype(int)"
        )
    red, green, blue, *alpha = np.moveaxis(picture.astype(np.int32), 2, 0)
    pixels: Pixels = red << 16 | green << 8 | blue
    if alpha:
        pixels[alpha[0] < HALF_OPAQUE] = CLEAR
    return pixels
