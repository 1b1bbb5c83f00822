"""The small pictures that stand on the field: points, handles, bullets and what flies a curve."""

from functools import lru_cache
from math import cos, radians, sin

import numpy as np
from numpy.typing import NDArray

from gridcade.core.palette import Color, mix
from gridcade.drawing.sprite import CLEAR, DOTS, Pixels, Sprite

COLORS = (Color.SKY, Color.PINK, Color.LIME, Color.ORANGE, Color.VIOLET, Color.TEAL, Color.SAND)


def color_of(number: int) -> int:
    """Of an open file, or of a kind of bullet."""
    return COLORS[number % len(COLORS)]


def _dots(side: int) -> NDArray[np.float64]:
    """The y and the x of each dot of a square, in pixels from its middle."""
    return (np.indices((side * DOTS, side * DOTS)) + 0.5) / DOTS - side / 2


def _painted(*layers: tuple[NDArray[np.bool_], int]) -> Pixels:
    """Shapes in their colours, the topmost first."""
    shapes, colors = zip(*layers, strict=True)
    return np.select(shapes, list(map(int, colors)), CLEAR).astype(np.int32)


@lru_cache
def bead(color: int, glyph: str) -> Sprite:
    """One pixel: round, and bright in the middle."""
    radius = np.hypot(*_dots(1))
    fine = _painted((radius < 0.25, mix(color, Color.WHITE, 0.7)), (radius < 0.48, color))
    return Sprite("c", colors={"c": color}, fine=fine, glyph=glyph)


@lru_cache
def speck(color: int, *, radius: float = 0.16) -> Sprite:
    """Smaller than a pixel, so only a window shows it."""
    return Sprite(".", fine=_painted((np.hypot(*_dots(1)) < radius + 0.05, color)), glyph="")


@lru_cache
def knob(color: int, glyph: str, *, hollow: bool = False) -> Sprite:
    """Something to take hold of. It is one pixel in a terminal, and a little more in a window."""
    radius = np.hypot(*_dots(3))
    fine = _painted((radius < (0.35 if hollow else 0), Color.INK), (radius < 0.62, color))
    return Sprite("... .c. ...", colors={"c": color}, fine=fine, glyph=glyph)


@lru_cache
def sight(color: int, glyph: str) -> Sprite:
    """A ring round one pixel."""
    ring = abs(np.hypot(*_dots(3)) - 1.25) < 0.16
    fine = _painted((ring, color))
    return Sprite(".c. c.c .c.", colors={"c": color}, fine=fine, glyph=f"({glyph})")


@lru_cache(maxsize=512)
def dart(color: int, degrees: int) -> Sprite:
    """An arrowhead that points so many degrees clockwise from up."""
    east, north = sin(radians(degrees)), cos(radians(degrees))

    def shape(y: NDArray[np.float64], x: NDArray[np.float64]) -> Pixels:
        ahead, aside = x * east - y * north, abs(x * north + y * east)
        body = (aside < (2.2 - ahead) * 0.42) & (ahead > -0.7 - aside * 0.55)
        return _painted((body & (ahead > 0.9), Color.WHITE), (body, color))

    coarse, fine = (np.indices((5, 5)) - 2.0) * 0.8, _dots(5)
    glyph = "^/>\\v/<\\"[round(degrees / 45) % 8]
    centred = f"\xa0\n {glyph}@{glyph}"  # A sprite would strip a first line that is quite empty.
    return Sprite(shape(*coarse), fine=shape(*fine), glyph=centred)
