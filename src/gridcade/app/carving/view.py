"""One frame of a reel: a caption, and the level as large as fits."""

from functools import cache

import numpy as np

from gridcade.app.carving.reel import Looks, Reel, Scale
from gridcade.core.geometry import Pos, Rect, clamp
from gridcade.engine.canvas import BACKGROUND, LINE, Canvas
from gridcade.engine.palette import Color
from gridcade.engine.sprite import Sprite
from gridcade.levels.level import Level


def draw_reel(reel: Reel, canvas: Canvas, stage: Rect, scroll: Pos) -> None:
    """The caption goes on the top line. A level too large for `stage` is moved by `scroll`."""
    canvas.fill(Color.NIGHT, 0, 0, canvas.width, LINE)
    canvas.text(reel.title, 1, 0, Color.YELLOW)
    canvas.text(reel.act.caption, len(reel.title) + 3, 0, Color.MIST)

    cell, wall = scale_for(reel, stage)
    pixels = reel.picture()
    for axis in (0, 1):
        pixels = pixels.repeat(np.resize([wall, cell], pixels.shape[axis]), axis)
    height, width = pixels.shape
    scroll = limit_scroll(scroll, reel.level, stage)
    x = (width - stage.width) // 2 + scroll.x
    y = ((height - stage.height + 1) // 2 + scroll.y) // LINE * LINE
    # Pixels go down in pairs, a terminal cell each, so that a thin wall shows without colour too.
    looks = (*reel.looks, (BACKGROUND, " "))
    pixels = np.pad(pixels, ((0, height % LINE), (0, 0)), constant_values=len(reel.looks))
    pairs = pixels[::2].astype(np.intp) * len(looks) + pixels[1::2]
    with canvas.camera(x, y, within=stage):
        canvas.tiles(pairs, _pairs(looks, reel.wall))


def scale_for(reel: Reel, stage: Rect) -> Scale:
    for scale in reel.scales:
        width, height = size_at(reel.level, scale)
        if width <= stage.width and height <= stage.height:
            return scale
    return reel.scales[-1]


def size_at(level: Level, scale: Scale) -> Pos:
    cell, wall = scale
    return Pos(*(side // 2 * (cell + wall) + side % 2 * wall for side in level.walls.shape[::-1]))


def limit_scroll(scroll: Pos, level: Level, stage: Rect) -> Pos:
    """The nearest scroll, counted from the middle, that does not run far off the level."""
    across = max(0, level.width - stage.width + 1) // 2
    down = max(0, level.height - stage.height + LINE + 1) // 2 * (level.height > stage.height)
    return Pos(clamp(scroll.x, -across, across), clamp(scroll.y, -down, down))


@cache
def _pairs(looks: Looks, wall: int) -> tuple[Sprite, ...]:
    kinds = range(len(looks))
    return tuple(_pair(looks, wall, upper, lower) for upper in kinds for lower in kinds)


def _pair(looks: Looks, wall: int, upper: int, lower: int) -> Sprite:
    (top, top_glyph), (bottom, bottom_glyph) = looks[upper], looks[lower]
    glyph = top_glyph if upper > lower else bottom_glyph
    if glyph in " :o." and wall in (upper, lower):
        glyph = '"' if upper == wall else "_"
    return Sprite(np.array([[top], [bottom]]), glyph=glyph)
