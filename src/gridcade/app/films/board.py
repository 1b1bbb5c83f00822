"""A reel's level, drawn as large as fits.

A terminal has whole pixels, and scrolls what is too large. A window or a GIF has eight dots to the
pixel, so any level fits, and large tiles have room for an arrow.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from gridcade.app.films.reel import ARROW, Looks, Moment
from gridcade.core.geometry import EIGHT_STEPS, Pos, Rect, clamp
from gridcade.engine.canvas import BACKGROUND, LINE, Canvas
from gridcade.engine.palette import Color, mix_pixels
from gridcade.engine.sprite import DOTS, Sprite
from gridcade.levels.kernel import Numbers
from gridcade.levels.level import Level

RULED_FROM, ARROWS_FROM = 6, 9  # Dots across a tile.
RULE_SHADE, ARROW_SHADE = 0.12, 0.45


class Scale(NamedTuple):
    """The sizes of the even tiles, where a maze has its walls, and of the odd."""

    even: int
    odd: int

    def sizes(self, tiles: int) -> Numbers:
        return np.resize(self, tiles)

    def size_of(self, level: Level) -> Pos:
        return Pos(int(self.sizes(level.width).sum()), int(self.sizes(level.height).sum()))


def scale_for(level: Level, width: int, height: int) -> Scale:
    """The largest that fits. A maze of cells gets thin walls."""
    has_cells = level.width % 2 and level.height % 2 and level.walls[::2, ::2].all()
    for pair in range(max(2, 3 * min(width // level.width, height // level.height) + 3), 2, -1):
        wall = max(1, pair // 4)
        scale = Scale(wall, pair - wall) if has_cells else Scale(pair // 2, pair // 2)
        size = scale.size_of(level)
        if size.x <= width and size.y <= height:
            return scale
    return Scale(1, 1)


def limit_scroll(scroll: Pos, level: Level, stage: Rect) -> Pos:
    """The nearest scroll, counted from the middle, that does not run far off the level."""
    across = max(0, level.width - stage.width + 1) // 2
    down = (level.height - stage.height + LINE + 1) // 2 if level.height > stage.height else 0
    return Pos(clamp(scroll.x, -across, across), clamp(scroll.y, -down, down))


def draw_in_pixels(moment: Moment, canvas: Canvas, stage: Rect, scroll: Pos) -> None:
    reel, act, beat = moment
    scale = scale_for(reel.level, stage.width, stage.height)
    pixels = _enlarged(reel.picture(act, beat).astype(np.intp) % ARROW, scale)
    height, width = pixels.shape
    scroll = limit_scroll(scroll, reel.level, stage)
    x = (width - stage.width) // 2 + scroll.x
    y = ((height - stage.height + 1) // 2 + scroll.y) // LINE * LINE
    # Pixels go down in pairs, a terminal cell each, so that a thin wall shows without colour too.
    looks = (*reel.looks, (BACKGROUND, " "))
    pixels = np.pad(pixels, ((0, height % LINE), (0, 0)), constant_values=len(reel.looks))
    pairs, grid = np.unique(pixels[::2] * len(looks) + pixels[1::2], return_inverse=True)
    tileset = [_pair(looks, reel.wall, *divmod(pair, len(looks))) for pair in pairs.tolist()]
    with canvas.camera(x, y, within=stage):
        canvas.tiles(grid.reshape(-1, width), tileset)


def draw_in_dots(moment: Moment, canvas: Canvas, stage: Rect) -> None:
    reel, act, beat = moment
    scale = scale_for(reel.level, stage.width * DOTS, stage.height * DOTS)
    arrows, kinds = np.divmod(reel.picture(act, beat).astype(np.intp), ARROW)
    colors = np.array([color for color, _ in reel.looks], np.int32)[kinds]
    dots = _enlarged(colors, scale)
    if scale.even == scale.odd >= RULED_FROM:
        side = scale.odd
        ruled = np.where(colors == BACKGROUND, colors, mix_pixels(colors, Color.INK, RULE_SHADE))
        dots[side - 1 :: side] = ruled.repeat(side, axis=1)
        dots[:, side - 1 :: side] = ruled.repeat(side, axis=0)
    if scale.odd >= ARROWS_FROM:
        _add_arrows(dots, arrows, mix_pixels(colors, Color.INK, ARROW_SHADE), scale)
    height, width = dots.shape
    fine = np.pad(dots, ((0, -height % DOTS), (0, -width % DOTS)), constant_values=BACKGROUND)
    x, y = (stage.width - width / DOTS) / 2, (stage.height - height / DOTS) / 2
    with canvas.camera(0, 0, within=stage):
        canvas.sprite(Sprite(fine[::DOTS, ::DOTS], fine=fine), x, y)


def _enlarged(tiles: Numbers, scale: Scale) -> Numbers:
    rows, columns = tiles.shape
    return tiles.repeat(scale.sizes(columns), axis=1).repeat(scale.sizes(rows), axis=0)


def _add_arrows(dots: Numbers, arrows: Numbers, inks: Numbers, scale: Scale) -> None:
    """Only the full-sized tiles have room for one."""
    heights, widths = map(scale.sizes, arrows.shape)
    tops, lefts = heights.cumsum() - heights, widths.cumsum() - widths
    has_room = np.outer(heights == scale.odd, widths == scale.odd)
    for number, way in enumerate(EIGHT_STEPS, 1):
        ys, xs = np.nonzero(has_room & (arrows == number))
        down, across = _arrowhead(way, scale.odd)
        dots[tops[ys, None] + down, lefts[xs, None] + across] = inks[ys, xs, None]


@cache
def _arrowhead(way: Pos, side: int) -> tuple[Numbers, ...]:
    """The rows and columns of a triangle's dots, in a tile of that size."""
    ys, xs = (np.indices((side, side)) - (side - 1) / 2) / (side * np.hypot(*way))
    ahead, aside = xs * way.x + ys * way.y, xs * way.y - ys * way.x
    return np.nonzero((ahead >= -0.16) & (abs(aside) <= 0.6 * (0.22 - ahead)))


@cache
def _pair(looks: Looks, wall: int, upper: int, lower: int) -> Sprite:
    (top, top_glyph), (bottom, bottom_glyph) = looks[upper], looks[lower]
    glyph = top_glyph if upper > lower else bottom_glyph
    if (glyph in " :." or glyph.islower()) and wall in (upper, lower):
        glyph = '"' if upper == wall else "_"
    return Sprite(np.array([[top], [bottom]]), glyph=glyph)
