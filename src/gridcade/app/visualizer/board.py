"""A board: where a level's places lie in a picture, and the drawing of them on a canvas.

A terminal has whole pixels. A window or a GIF has eight dots to the pixel, so far more fits before
it has to scroll.
"""

from functools import cache
from typing import Any, Protocol

import numpy as np

from gridcade.core.geometry import Pos, Rect, clamp
from gridcade.drawing.sprite import DOTS, Sprite
from gridcade.engine.canvas import BACKGROUND, LINE, Canvas
from gridcade.levels.kernel import Numbers

# A place's number is its kind, plus ARROW * (1 + a Direction) if it has an arrow on it.
ARROW = 256

Palette = tuple[tuple[int, str], ...]  # Each kind's colour, and its glyph for a terminal with none.


class Board(Protocol):
    """Places are counted from 0, so that a moment of an animation is one flat array.

    A node is a solver's name for a place: a tile's position, or a cell.
    """

    size: Pos  # The fewest pixels in which it can be made out.
    start: int
    exits: list[int]

    def place_of(self, node: Any, /) -> int: ...

    def between(self, node: Any, neighbour: Any, /) -> list[int]:
        """The places that a step passes over."""
        return []

    def arrow(self, node: Any, toward: Any, /) -> int:
        """What to add to a kind, for an arrow that points at a neighbour."""
        return 0

    def finished(self) -> Numbers:
        """Every place's kind, when the maze is made and nobody is in it."""

    def size_in(self, room: Pos) -> Pos:
        """The largest picture of it that fits in the room."""

    def spread(self, values: Numbers, room: Pos) -> Numbers:
        """That picture, indexed [y, x], with each place's value all over it."""

    def dots(self, places: Numbers, palette: Palette, room: Pos) -> Numbers:
        """The same in colours, with any detail that there is room for."""
        return self.spread(colors_of(places, palette), room)

    def middle_of(self, places: Numbers) -> Pos:
        """Where they lie, on average, in its smallest picture."""


def limit_scroll(scroll: Pos, size: Pos, shown: Pos) -> Pos:
    """The nearest scroll, counted from the middle, that does not run far off the board."""
    across = max(0, size.x - shown.x + 1) // 2
    down = (size.y - shown.y + LINE + 1) // 2 if size.y > shown.y else 0
    return Pos(clamp(scroll.x, -across, across), clamp(scroll.y, -down, down))


def draw_pixels(
    kinds: Numbers, palette: Palette, wall: int, canvas: Canvas, picture: Rect, scroll: Pos
) -> None:
    """`wall` is the kind that shows as half a cell where there are only glyphs."""
    height, width = kinds.shape
    x = (width - picture.width) // 2 + scroll.x
    y = ((height - picture.height + 1) // 2 + scroll.y) // LINE * LINE
    # Pixels go down in pairs, a terminal cell each, so that a thin wall shows without colour too.
    kinds = np.pad(kinds, ((0, height % LINE), (0, 0)), constant_values=len(palette))
    palette = (*palette, (BACKGROUND, " "))
    pairs, grid = np.unique(kinds[::2] * len(palette) + kinds[1::2], return_inverse=True)
    tileset = [_pair(palette, wall, *divmod(pair, len(palette))) for pair in pairs.tolist()]
    with canvas.camera(x, y, within=picture):
        canvas.tiles(grid.reshape(-1, width), tileset)


def draw_dots(dots: Numbers, canvas: Canvas, picture: Rect, scroll: Pos) -> None:
    height, width = dots.shape
    fine = np.pad(dots, ((0, -height % DOTS), (0, -width % DOTS)), constant_values=BACKGROUND)
    x, y = (picture.width - width / DOTS) / 2, (picture.height - height / DOTS) / 2
    with canvas.camera(scroll.x / DOTS, scroll.y / DOTS, within=picture):
        canvas.sprite(Sprite(fine[::DOTS, ::DOTS], fine=fine), x, y)


def colors_of(places: Numbers, palette: Palette) -> Numbers:
    return np.array([color for color, _ in palette], np.int32).take(places % ARROW)


@cache
def _pair(palette: Palette, wall: int, upper: int, lower: int) -> Sprite:
    (top, top_glyph), (bottom, bottom_glyph) = palette[upper], palette[lower]
    glyph = top_glyph if upper > lower else bottom_glyph
    if (glyph in " :." or glyph.islower()) and wall in (upper, lower):
        glyph = '"' if upper == wall else "_"
    return Sprite(np.array([[top], [bottom]]), glyph=glyph)
