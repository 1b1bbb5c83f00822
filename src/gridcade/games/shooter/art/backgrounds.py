"""What lies behind the fight: a nebula, a planet and three depths of stars.

All of it is dim. A terminal with eight colours shows the clouds and planets as plain black.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from gridcade.core.rng import Rng
from gridcade.drawing.sprite import CLEAR, Pixels, Sprite
from gridcade.games.shapes import GRAIN, Floats, dot_places
from gridcade.games.shooter.art.noise import clouds
from gridcade.games.shooter.space import FIELD
from gridcade.games.shooter.stage import Sky

LOOP = 92  # The sky repeats after this many pixels.

_DITHER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16


class Backdrop(NamedTuple):
    seed: int
    cloud_colors: tuple[int, ...]  # From thin to thick.
    planet_colors: tuple[int, ...]  # From night to noon.
    planet_size: int
    planet_x: int
    ringed: bool = False


BACKDROPS: dict[Sky, Backdrop] = {
    "orbit": Backdrop(
        seed=3,
        cloud_colors=(0x080A18, 0x0A0E20, 0x0D1329, 0x101933, 0x13213D),
        planet_colors=(0x070914, 0x0B1428, 0x0F2138, 0x143045, 0x1A424C, 0x2C4F4F),
        planet_size=40,
        planet_x=46,
    ),
    "nebula": Backdrop(
        seed=11,
        cloud_colors=(0x0C0818, 0x130B24, 0x1C0F30, 0x27143B, 0x341A45),
        planet_colors=(0x0B0816, 0x15142C, 0x1E2139, 0x292F44, 0x363E4B, 0x484B4F),
        planet_size=20,
        planet_x=16,
        ringed=True,
    ),
    "furnace": Backdrop(
        seed=7,
        cloud_colors=(0x0E080C, 0x160A0E, 0x200D10, 0x2B1212, 0x361913),
        planet_colors=(0x0F0709, 0x1F0D0D, 0x2F140F, 0x3E1D11, 0x4A2913, 0x4F3919),
        planet_size=48,
        planet_x=10,
    ),
}


class Stars(NamedTuple):
    sprite: Sprite
    speed: float  # In pixels a second.
    places: list[tuple[float, float]]


def _stars(count: int, speed: float, sprite: Sprite) -> Stars:
    rng = Rng(count)
    places = [(rng.below(FIELD.width), LOOP * n / count) for n in range(count)]
    return Stars(sprite, speed, [(x, y + rng.below(8) / 4) for x, y in places])


_STAR_COLORS = {"1": 0x343C64, "2": 0x3C4878, "3": 0x8494C8}

# The farthest are too small for the terminal, where a pixel is already a quarter of a shot.
STARS = (
    _stars(70, 2.5, Sprite(".", glyph="", fine=".... .s.. .... ....")),
    _stars(22, 5.5, Sprite("1", glyph="", fine=".1.. 131. .1.. ....", colors=_STAR_COLORS)),
    _stars(14, 12, Sprite("2", glyph=".", fine=".1.. .2.. .3.. .m..", colors=_STAR_COLORS)),
)
STREAK = Sprite("1 1 2 2 3", glyph=":", colors=_STAR_COLORS, fine="1. 1. 1. 2. 2. 2. 3. 3. m. m.")


@cache
def nebula(sky: Sky) -> Sprite:
    backdrop = BACKDROPS[sky]
    thickness = clouds(FIELD.width * GRAIN, LOOP * GRAIN, lumps=3, seed=backdrop.seed, layers=4)
    return _shaded((thickness - 0.36) * 2.4, backdrop.cloud_colors)


@cache
def planet(sky: Sky) -> Sprite:
    """A banded ball, lit from the upper left, and perhaps a tilted ring."""
    backdrop = BACKDROPS[sky]
    width, radius = backdrop.planet_size * (2 if backdrop.ringed else 1), backdrop.planet_size / 2
    x, y = (side / radius for side in dot_places(width, backdrop.planet_size))
    ball = x * x + y * y < 1
    toward_us = np.sqrt((1 - x * x - y * y).clip(0))
    swirl = clouds(x.size, y.size, lumps=5, seed=backdrop.seed, layers=3)
    bands = 0.85 + 0.2 * np.sin(9 * (y + 0.25 * x) + 8 * swirl)
    light = np.where(ball, (0.3 + 0.5 * toward_us - 0.35 * x - 0.4 * y).clip(0) * bands, np.nan)
    if backdrop.ringed:
        tilt = y + 0.25 * x
        reach = np.hypot(x, 3.6 * tilt)
        shows = (reach > 1.3) & (reach < 1.9) & ((tilt > 0) | ~ball)
        light = np.where(shows, 0.6 + 0.22 * np.sin(reach * 19), light)
    return _shaded(light, backdrop.planet_colors)


def _shaded(light: Floats, colors: tuple[int, ...]) -> Sprite:
    """Light from 0 to 1 in a few colours, dithered in the window. NaN is see-through."""

    def paint(values: Floats, rounding: Floats | float) -> Pixels:
        shades = np.nan_to_num(values).clip(0, 1) * (len(colors) - 1) + rounding
        return np.where(np.isnan(values), CLEAR, np.take(colors, shades.astype(int)))

    middles = slice(GRAIN // 2, None, GRAIN)
    dither = np.tile(_DITHER, (light.shape[0] // GRAIN, light.shape[1] // GRAIN))
    return Sprite(paint(light[middles, middles], 0.5), glyph="", fine=paint(light, dither))
