"""A level of tiles as a board. Its places are the tiles, in reading order."""

from functools import cache
from typing import NamedTuple

import numpy as np

from gridcade.app.visualizer.board import ARROW, Board, Palette, colors_of
from gridcade.app.visualizer.maze_palette import KEY, LOCK, OUTSIDE
from gridcade.core.geometry import EIGHT_STEPS, Pos
from gridcade.core.palette import Color, mix_pixels
from gridcade.drawing.pixel_font import lettering
from gridcade.engine.canvas import BACKGROUND
from gridcade.levels.kernel import Numbers
from gridcade.levels.level import Level, buried
from gridcade.levels.mazes.carving_grid import FLOOR, WALL

RULED_FROM, ARROWS_FROM, LETTERS_FROM = 6, 9, 12  # Dots across a tile.
RULE_SHADE, ARROW_SHADE = 0.12, 0.45
MARKER_KINDS = {"lock": LOCK, "key": KEY}  # The markers that matter to a search.


class Scale(NamedTuple):
    """The sizes of the even tiles, where a maze has its walls, and of the odd."""

    even: int
    odd: int

    def sizes(self, tiles: int) -> Numbers:
        return np.resize(self, tiles)

    def length(self, tiles: int) -> int:
        return tiles // 2 * (self.even + self.odd) + tiles % 2 * self.even


class TileBoard(Board):
    def __init__(self, level: Level) -> None:
        assert level.start is not None, "a level to watch has a start"
        self.level, self.size = level, Pos(level.width, level.height)
        self.start, self.exits = self.place_of(level.start), list(map(self.place_of, level.exits))
        self._has_cells = level.width % 2 and level.height % 2 and level.walls[::2, ::2].all()

    def place_of(self, pos: Pos) -> int:
        return pos.y * self.size.x + pos.x

    def arrow(self, pos: Pos, toward: Pos) -> int:
        return 0 if toward == pos else ARROW * (1 + EIGHT_STEPS.index(toward - pos))

    def finished(self) -> Numbers:
        walls = self.level.walls
        kinds = np.select([buried(walls), walls], [OUTSIDE, WALL], FLOOR).ravel()
        for marker in self.level.markers:
            if marker.kind in MARKER_KINDS:
                kinds[self.place_of(marker.pos)] = MARKER_KINDS[marker.kind]
        return kinds

    def size_in(self, room: Pos) -> Pos:
        return Pos(*map(self._scale(room).length, self.size))

    def spread(self, values: Numbers, room: Pos) -> Numbers:
        widths, heights = map(self._scale(room).sizes, self.size)
        return values.reshape(-1, self.size.x).repeat(widths, axis=1).repeat(heights, axis=0)

    def dots(self, places: Numbers, palette: Palette, room: Pos) -> Numbers:
        scale, colors = self._scale(room), colors_of(places, palette)
        dots = self.spread(colors, room)
        if scale.even == scale.odd >= RULED_FROM:
            side, darker = scale.odd, mix_pixels(colors, Color.INK, RULE_SHADE)
            ruled = np.where(colors == BACKGROUND, colors, darker).reshape(-1, self.size.x)
            dots[side - 1 :: side] = ruled.repeat(side, axis=1)
            dots[:, side - 1 :: side] = ruled.repeat(side, axis=0)
        if scale.odd >= ARROWS_FROM:
            inks = mix_pixels(colors, Color.INK, ARROW_SHADE)
            for number, way in enumerate(EIGHT_STEPS, 1):
                pointing = places // ARROW == number
                self._stamp(dots, _arrowhead(way, scale.odd), pointing, inks, scale)
        if scale.odd >= LETTERS_FROM:
            inks = np.full_like(colors, Color.INK)
            for kind, (_, glyph) in enumerate(palette):
                if glyph.isupper():  # A start, an exit, a key: they show without colour too.
                    self._stamp(dots, _letter(glyph, scale.odd), places == kind, inks, scale)
        return dots

    def middle_of(self, places: Numbers) -> Pos:
        ys, xs = np.divmod(places, self.size.x)
        return Pos(int(xs.mean()), int(ys.mean()))

    def _scale(self, room: Pos) -> Scale:
        """The largest that fits, if any does. A maze of cells gets thin walls."""
        width, height = self.size
        for pair in range(3 * min(room.x // width, room.y // height) + 3, 2, -1):
            wall = max(1, pair // 4)
            scale = Scale(wall, pair - wall) if self._has_cells else Scale(pair // 2, pair // 2)
            if scale.length(width) <= room.x and scale.length(height) <= room.y:
                return scale
        return Scale(1, 1)

    def _stamp(
        self, dots: Numbers, figure: Numbers, chosen: Numbers, inks: Numbers, scale: Scale
    ) -> None:
        """Draw the figure on the chosen tiles, except those that are as thin as a wall."""
        widths, heights = map(scale.sizes, self.size)
        is_thick = np.outer(heights == scale.odd, widths == scale.odd).ravel()
        places = np.flatnonzero(chosen & is_thick)
        ys, xs = np.divmod(places, self.size.x)
        tops, lefts = (heights.cumsum() - heights)[ys, None], (widths.cumsum() - widths)[xs, None]
        down, across = figure.nonzero()
        dots[tops + down, lefts + across] = inks[places, None]


@cache
def _arrowhead(way: Pos, side: int) -> Numbers:
    """It has a notch behind, since a plain triangle on a slant seems to point three ways."""
    ys, xs = (np.indices((side, side)) - (side - 1) / 2) / (side * np.hypot(*way))
    ahead, aside = xs * way.x + ys * way.y, xs * way.y - ys * way.x
    dart: Numbers = (ahead >= -0.1 - 0.7 * abs(aside)) & (abs(aside) <= 0.42 * (0.3 - ahead))
    return dart


@cache
def _letter(glyph: str, side: int) -> Numbers:
    ink = lettering(glyph)
    ink = ink[np.ix_(ink.any(axis=1), ink.any(axis=0))]
    times = max(1, side // (2 * len(ink)))
    ink = ink.repeat(times, axis=0).repeat(times, axis=1)
    return np.pad(ink, [((side - length) // 2, 0) for length in ink.shape])
