"""One frame of a film: a caption, and the maze as large as fits."""

from functools import cache

import numpy as np

from gridcade.app.carving.film import PATH, SEARCHED, SHADES, Film
from gridcade.core.geometry import Pos, Rect, clamp
from gridcade.engine.canvas import BACKGROUND, LINE, Canvas
from gridcade.engine.palette import Color, mix
from gridcade.engine.sprite import Sprite
from gridcade.levels.kernel import Numbers
from gridcade.levels.level import Level, buried
from gridcade.levels.mazes.site import FLOOR, FRESH, MARKED, WALL

OUTSIDE, LATEST, START, EXIT = range(SEARCHED + SHADES, SEARCHED + SHADES + 4)
# Each kind's colour, and its glyph for a terminal that has none.
LOOKS = {
    WALL: (Color.SLATE, "#"),
    FRESH: (Color.NIGHT, ":"),
    MARKED: (Color.BLUE, "o"),
    FLOOR: (Color.WHITE, " "),
    PATH: (Color.YELLOW, "*"),
    **{SEARCHED + n: (mix(Color.SKY, Color.VIOLET, n / SHADES), ".") for n in range(SHADES)},
    OUTSIDE: (BACKGROUND, " "),
    LATEST: (Color.ORANGE, "@"),
    START: (Color.GREEN, "S"),
    EXIT: (Color.RED, "E"),
}
# The pixels across a cell and across a wall, from the largest maze to the smallest.
SCALES = ((8, 2), (6, 2), (4, 2), (3, 1), (2, 1), (1, 1))


def draw_film(film: Film, canvas: Canvas, stage: Rect, scroll: Pos) -> None:
    """The caption goes on the top line. A maze too large for `stage` is moved by `scroll`."""
    name = film.plan.algorithm
    canvas.fill(Color.NIGHT, 0, 0, canvas.width, LINE)
    canvas.text(name, 1, 0, Color.YELLOW)
    canvas.text(film.act.caption, len(name) + 3, 0, Color.MIST)

    cell, wall = scale_for(film.level, stage)
    pixels = _kinds(film)
    for axis in (0, 1):
        pixels = pixels.repeat(np.resize([wall, cell], pixels.shape[axis]), axis)
    height, width = pixels.shape
    scroll = limit_scroll(scroll, film.level, stage)
    x = (width - stage.width) // 2 + scroll.x
    y = ((height - stage.height + 1) // 2 + scroll.y) // LINE * LINE
    # Pixels go down in pairs, a terminal cell each, so that a thin wall shows without colour too.
    pixels = np.pad(pixels, ((0, height % LINE), (0, 0)), constant_values=OUTSIDE)
    with canvas.camera(x, y, within=stage):
        canvas.tiles(pixels[::2].astype(np.intp) * len(LOOKS) + pixels[1::2], _pairs())


def scale_for(level: Level, stage: Rect) -> tuple[int, int]:
    for scale in SCALES:
        width, height = size_at(level, scale)
        if width <= stage.width and height <= stage.height:
            return scale
    return SCALES[-1]


def size_at(level: Level, scale: tuple[int, int]) -> Pos:
    cell, wall = scale
    return Pos(*(side // 2 * (cell + wall) + wall for side in (level.width, level.height)))


def limit_scroll(scroll: Pos, level: Level, stage: Rect) -> Pos:
    """The nearest scroll, counted from the middle, that does not run far off the maze."""
    across = max(0, level.width - stage.width + 1) // 2
    down = max(0, level.height - stage.height + LINE + 1) // 2 * (level.height > stage.height)
    return Pos(clamp(scroll.x, -across, across), clamp(scroll.y, -down, down))


def _kinds(film: Film) -> Numbers:
    level, act = film.level, film.act
    tiles = act.tiles_after(film.changes)
    if film.changes and not act.shows_ends:
        tiles[act.places[film.changes - 1]] = LATEST
    grid = tiles[: level.walls.size].reshape(level.walls.shape)
    grid[_outside(film) & buried(grid == WALL)] = OUTSIDE
    if act.shows_ends and level.start and level.exit:
        grid[level.start[::-1]], grid[level.exit[::-1]] = START, EXIT
    return grid


def _outside(film: Film) -> Numbers:
    """The tiles that touch no cell, which a mask leaves."""
    cells = np.zeros(film.level.walls.shape, np.bool_)
    cells[1::2, 1::2] = film.plan.shape
    return buried(~cells)


@cache
def _pairs() -> tuple[Sprite, ...]:
    kinds = range(len(LOOKS))
    return tuple(_pair(upper, lower) for upper in kinds for lower in kinds)


def _pair(upper: int, lower: int) -> Sprite:
    (top, top_glyph), (bottom, bottom_glyph) = LOOKS[upper], LOOKS[lower]
    glyph = top_glyph if upper > lower else bottom_glyph
    if glyph in " :o." and WALL in (upper, lower):
        glyph = '"' if upper == WALL else "_"
    return Sprite(np.array([[top], [bottom]]), glyph=glyph)
