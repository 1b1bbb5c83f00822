"""The desert's pictures.

The layers and clouds are painted by numbers: each pixel holds a place in a `Light`, and `lit` puts
in the colours of the hour. Every skyline ends as it begins, so a layer wraps with no seam.
"""

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from gridcade.core.palette import mix
from gridcade.drawing.sprite import CLEAR, Pixels, Sprite, redrawn
from gridcade.engine.canvas import LINE, WIDTH
from gridcade.games.runner.daylight import Light
from gridcade.games.shapes import GRAIN

Places = NDArray[np.float64]

HORIZON = 30
PAINT = Light(*range(len(Light._fields)))
_LETTERS = {
    "w": PAINT.cloud,
    "m": PAINT.cloud_shade,
    "c": PAINT.crest,
    "d": PAINT.dune_shade,
    "t": PAINT.soil_light,
    "T": PAINT.soil_dark,
}


@cache
def lit(picture: Sprite, light: Light) -> Sprite:
    colors = np.array([*light, CLEAR], np.int32)  # CLEAR is -1, so it picks itself.
    return redrawn(picture, colors.take)


@cache
def sky(light: Light) -> Sprite:
    """In bands as high as a terminal's cells. The last few are all the horizon's colour."""
    bands = HORIZON // LINE
    shares = np.minimum(1, np.arange(bands) / (bands - 3)) ** 1.4
    colors = np.array([mix(light.zenith, light.horizon, share) for share in shares], np.int32)
    return Sprite(colors.repeat(LINE * WIDTH).reshape(HORIZON, WIDTH), glyph="")


def _layer(width: int, height: int, paint: Callable[[Places, Places, bool], Pixels]) -> Sprite:
    """Ask `paint` about the middle of every pixel, at both grains.

    Its y counts upward. It is told whether the grain is fine enough for thin lines.
    """

    def sample(grain: int) -> Pixels:
        xs, ys = ((np.arange(side * grain) + 0.5) / grain for side in (width, height))
        return paint(*np.meshgrid(xs, ys[::-1]), grain > 1)

    return Sprite(sample(1), glyph="", fine=sample(GRAIN))


def _wave(x: Places, length: float) -> Places:
    return np.sin(x * (2 * np.pi / length))


def _peaks(x: Places, y: Places, fine: bool) -> Pixels:
    def skyline(x: Places) -> Places:
        across = (0, 13, 20, 26, 40, 51, 60, 68, 75, 88)
        return np.interp(x, across, (4, 13, 8, 10.5, 3, 9, 5, 14, 9, 3), period=96)

    # Follow a crooked line up to the skyline, to see which side of a summit this lies on.
    above = x + (skyline(x) - y) * 0.3 + 0.5 * _wave(y, 4.5)
    shaded = skyline(above) < skyline(above - 0.25)
    return np.select([y > skyline(x), shaded], [CLEAR, PAINT.peak_shade], PAINT.peak)


# Each mesa's left edge, width and height. Their slopes end short of the layer's edges.
_MESAS = (10, 15, 10), (27, 3, 7.5), (54, 8, 6.5), (78, 2, 9), (83, 11, 11.5), (95, 5, 7)


def _mesas(x: Places, y: Places, fine: bool) -> Pixels:
    def rock(x: Places) -> NDArray[np.bool]:
        ledges = np.floor(y / 2.25) * 0.25
        cliffs = [np.abs(x - left - width / 2) - width / 2 + ledges for left, width, _ in _MESAS]
        tops = [
            np.where(beyond < 0.75, height, height * 0.62 - beyond * 0.75)
            for beyond, (_, _, height) in zip(cliffs, _MESAS, strict=True)
        ]
        return np.asarray(y < np.max(tops, axis=0))

    strata = fine & (y % 2.25 < 0.25) & (_wave(x + 3 * np.floor(y), 7) > -0.5)
    shaded = ~rock(x + 2) | strata
    return np.select([~rock(x), shaded], [CLEAR, PAINT.mesa_shade], PAINT.mesa)


def _far_dunes(x: Places, y: Places, fine: bool) -> Pixels:
    depth = 7.9 + 1.1 * _wave(x, 48) + 0.7 * _wave(x + 9, 32) - y
    return np.select([depth < 0, fine & (depth < 0.3)], [CLEAR, PAINT.crest], PAINT.far_dune)


def _dunes(x: Places, y: Places, fine: bool) -> Pixels:
    depth = 5.6 + 1.0 * _wave(x, 56) + 0.6 * _wave(x + 5, 28) - y
    ripples = (np.abs(y % 2 - 0.875) < 0.1) & (_wave(x + 9 * np.floor(y), 16) > 0.8) & (depth > 1)
    return np.select([depth < 0, fine & ripples], [CLEAR, PAINT.dune_shade], PAINT.dune)


def _ground(x: Places, y: Places, fine: bool) -> Pixels:
    return np.select(
        [y > 5.75, y > 4.8 + 0.2 * _wave(x, 5) + 0.15 * _wave(x, 8), y < 0.9 + 0.3 * _wave(x, 16)],
        [PAINT.soil_dark, PAINT.soil_light, PAINT.soil_dark],
        PAINT.soil,
    )


PEAKS = _layer(96, 14, _peaks)
MESAS = _layer(112, 12, _mesas)
FAR_DUNES = _layer(96, 10, _far_dunes)
DUNES = _layer(112, 8, _dunes)
GROUND = _layer(80, 6, _ground)

PEBBLE = Sprite(
    "T",
    glyph=".",
    fine="""
    ....
    .tt.
    tttT
    .TT.
    """,
    colors=_LETTERS,
)
STONE = Sprite(
    "tT",
    glyph="o.",
    fine="""
    ..ttt...
    .tttttT.
    ttttTTTT
    .TTTTTT.
    """,
    colors=_LETTERS,
)
BONE = Sprite(
    "ttt",
    glyph="--",
    fine="""
    .cc......cc.
    ..cccccccc..
    .ccTTTTTTcc.
    .TT......TT.
    """,
    colors=_LETTERS,
)

BIG_CLOUD = Sprite(
    """
    ...www.....
    .wwwwwwww..
    mmmmmmmmmmm
    """,
    glyph="",
    fine="""
    ...............wwwwww.......................
    .............wwwwwwwwww.....................
    ............wwwwwwwwwwww....................
    ...........wwwwwwwwwwwwww..wwwww............
    ......wwww.wwwwwwwwwwwwwwwwwwwwwww..........
    ....wwwwwwwwwwwwwwwwwwwwmwwwwwwwwww.........
    ...wwwwwwwwwwwwwwwwwwwwwmwwwwwwwwww.www.....
    ...wwwwwwwwwwwwwwwwwwwwmwwwwwwwwwwwwwwwww...
    .wwwwwwwwwmwwwwwwwwwwmmwwwwwwwwwwmwwwwwwww..
    wwwwwwwwwwwmmwwwwwwmmmwwwwwwwwwmmwwwwwwwwwww
    mwwwwwwwwmmmmmmmmmmmmmmmwwwwmmmmmmmwwwwwwmmm
    .mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmm.
    """,
    colors=_LETTERS,
)
SMALL_CLOUD = Sprite(
    """
    ..www..
    mmmmmmm
    """,
    glyph="",
    fine="""
    .............wwwww..........
    ...........wwwwwwwww........
    ......wwww.wwwwwwwwww.......
    ....wwwwwwwwwwwwwwwwwwww....
    ...wwwwwwwwmwwwwwwwwwwwwww..
    .wwwwwwwwwwwmwwwwwwwmwwwwwww
    mwwwwwwwwmmmmmmwwwmmmmwwwwmm
    .mmmmmmmmmmmmmmmmmmmmmmmmmm.
    """,
    colors=_LETTERS,
)


def _sun(x: Places, y: Places, fine: bool) -> Pixels:
    radius = np.hypot(x - 3, y - 3)
    return np.select([radius > 3, radius > 2.4], [CLEAR, 0xFFD84D], 0xFFF2A0)


SUN = _layer(6, 6, _sun)
MOON = Sprite(
    """
    .ww..
    ww...
    ww...
    www.w
    .www.
    """,
    glyph="",
    fine="""
    .......ww...........
    .....www............
    ...wwww.............
    ..wwwww.............
    ..wwww..............
    .wwwww..............
    .wmmww..............
    wwmmww..............
    wwwwww..............
    wwwwwww.............
    wwwwwww.............
    wwwmwwww...........w
    mwwwwwwww.........ww
    .wwwwwwwwww.....www.
    .mwwwmmwwwwwwwwwwww.
    ..mwwmmwwwwwwmwwww..
    ..mmwwwwwwwwwwwwwm..
    ...mmmwwwmwwwwwmm...
    .....mmmmwwwmmm.....
    .......mmmmmm.......
    """,
)
# From faint to bright.
STARS = (
    Sprite("s", glyph="", fine=".... .M.. .... ...."),
    Sprite("M", glyph="", fine=".... .w.. .... ...."),
    Sprite("m", glyph="", fine=".M.. MwM. .M.. ...."),
)
