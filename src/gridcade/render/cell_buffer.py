"""A canvas painted for a terminal: its pixels, and apart from them a letter for each cell.

Each item is one layer higher than the one before. The sheet notes the layer of every pixel and
letter, since only at the end is it known which of those that share a cell lies on top.
"""

from functools import lru_cache
from itertools import groupby, pairwise
from math import floor

import numpy as np
from numpy.typing import NDArray

from gridcade.core.geometry import Rect
from gridcade.core.palette import mix_pixels
from gridcade.drawing.sprite import CLEAR, Pixels, Sprite
from gridcade.engine.canvas import (
    BACKGROUND,
    LINE,
    Canvas,
    Fill,
    Item,
    Line,
    SpriteBatch,
    SpriteItem,
    Text,
    Tiles,
    View,
)
from gridcade.render.lettering import glyph_pixels, spell
from gridcade.render.zoom import plain_items

CROWD = 16  # This many stamps of one small sprite are quicker together than one by one.
SMALL = 8 * 8  # In pixels.


class CellBuffer:
    """Its pixels hold colours or, with `glyphs`, the characters that stand in for them."""

    def __init__(
        self, canvas: Canvas, *, glyphs: bool, ambiguous_wide: bool, half_lines: bool
    ) -> None:
        self._glyphs, self._ambiguous_wide = glyphs, ambiguous_wide
        # A sprite starts at a multiple of this, as a character cannot straddle cells.
        self._row_step = LINE if glyphs else 1
        rows, width = canvas.height // LINE, canvas.width
        self.pixels = np.full((rows * LINE, width), ord(" ") if glyphs else BACKGROUND, np.int32)
        self.pixel_layers = np.zeros_like(self.pixels)
        self.letters, self.ink, self.paper = np.full((3, rows, width), CLEAR, np.int32)
        self.letter_layers = np.zeros_like(self.letters)
        self._layer = 0
        self._bounds = Rect(0, 0, width, rows * LINE)
        self._look_through(View(self._bounds, 0, 0))

        items = plain_items(canvas.items, half_lines=half_lines)
        for sprite, group in groupby(items, lambda it: isinstance(it, SpriteItem) and it.sprite):
            run = list(group)
            if sprite and len(run) >= CROWD and sprite.width * sprite.height <= SMALL:
                self._paint_crowd(sprite, np.array([stamp[1:] for stamp in run], np.float64))
            else:
                for item in run:
                    self._paint(item)

    def _paint(self, item: Item) -> None:
        self._layer += 1
        match item:
            case SpriteItem():
                self._copy(*_face(item.sprite, self._glyphs), *self._corner(item.x, item.y))
            case SpriteBatch(sprite, places) if sprite.width * sprite.height <= SMALL:
                self._paint_crowd(sprite, places)
            case SpriteBatch(sprite, places):
                for x, y in places:
                    self._paint(SpriteItem(sprite, x, y))
            case Text():
                self._write(item)
            case Fill():
                self._fill(item)
            case Tiles():
                self._tile(item)
            case Line():
                self._trace(item)
            case View():
                self._look_through(item)

    def _paint_crowd(self, sprite: Sprite, places: NDArray[np.float64]) -> None:
        """Scatter every pixel of every stamp at once. As ever, later ones cover earlier ones."""
        face, solid = _face(sprite, self._glyphs)
        lefts, tops = np.floor(places + np.array([self._dx, self._dy])).T
        tops -= tops % self._row_step
        down, across = solid.nonzero()
        xs, ys = lefts[:, None] + across, tops[:, None] + down  # Indexed [stamp, pixel].
        seen = (xs >= self._clip.x) & (xs < self._right)
        seen &= (ys >= self._clip.y) & (ys < self._bottom)
        stamp, pixel = seen.nonzero()
        indexes = (ys[seen] * self._bounds.width + xs[seen]).astype(np.intp)
        self.pixels.put(indexes, face[solid][pixel])
        self.pixel_layers.put(indexes, self._layer + 1 + stamp)
        self._layer += len(places)

    def _look_through(self, view: View) -> None:
        self._clip, self._dx, self._dy = view.clip.clipped(self._bounds), view.dx, view.dy
        self._right, self._bottom = self._clip.right, self._clip.bottom

    def _place(self, x: float, y: float) -> tuple[int, int]:
        return floor(x + self._dx), floor(y + self._dy)

    def _corner(self, x: float, y: float) -> tuple[int, int]:
        left, top = self._place(x, y)
        return left, top - top % self._row_step

    def _copy(self, face: Pixels, solid: NDArray[np.bool_], x: int, y: int) -> None:
        height, width = face.shape
        left, top = max(x, self._clip.x), max(y, self._clip.y)
        right, bottom = min(x + width, self._right), min(y + height, self._bottom)
        if left >= right or top >= bottom:
            return
        if right - left < width or bottom - top < height:
            part = slice(top - y, bottom - y), slice(left - x, right - x)
            face, solid = face[part], solid[part]
        np.copyto(self.pixels[top:bottom, left:right], face, where=solid)
        self.pixel_layers[top:bottom, left:right][solid] = self._layer

    def _value_of(self, shape: Fill | Line) -> int:
        return ord(shape.glyph[:1] or " ") if self._glyphs else int(shape.color)

    def _tile(self, tiles: Tiles) -> None:
        faces = _faces(tiles.tileset, self._glyphs)
        _, height, width = faces.shape
        x, y = self._corner(tiles.x, tiles.y)
        column, row = max(0, (self._clip.x - x) // width), max(0, (self._clip.y - y) // height)
        end_column = max(column, -((x - self._right) // width))
        end_row = max(row, -((y - self._bottom) // height))
        grid = tiles.grid[row:end_row, column:end_column]
        face = faces[grid].swapaxes(1, 2).reshape(len(grid) * height, grid.shape[1] * width)
        self._copy(face, face != CLEAR, x + column * width, y + row * height)

    def _fill(self, fill: Fill) -> None:
        left, top = self._place(fill.x, fill.y)
        right, bottom = self._place(fill.x + fill.width, fill.y + fill.height)
        area = Rect(left, top, right - left, bottom - top).clipped(self._clip)
        pixels = area.slices
        if fill.opacity >= 1:
            self.pixels[pixels] = self._value_of(fill)
            self.pixel_layers[pixels] = self._layer
        elif fill.opacity > 0 and not self._glyphs:
            cells = slice(area.y // LINE, area.bottom // LINE), pixels[1]
            for colors in self.pixels[pixels], self.ink[cells], self.paper[cells]:
                washed = mix_pixels(colors, fill.color, fill.opacity)
                np.copyto(colors, washed, where=colors != CLEAR)

    def _trace(self, line: Line) -> None:
        shift = np.array([self._dx, self._dy])
        points = np.floor(np.array(line.points, float).reshape(-1, 2) + shift)
        corners = [(x, y) for x, y in points.tolist()]
        value = self._value_of(line)
        # A long path scaled to fit goes over the same few pixels again and again.
        for start, end in dict.fromkeys(pairwise(corners[:1] + corners)):
            for x, y in _segment(start, end, self._clip):
                self.pixels[y, x], self.pixel_layers[y, x] = value, self._layer

    def _write(self, text: Text) -> None:
        letters = spell(text.text, self._ambiguous_wide)
        x, y = self._place(text.x, text.y)
        x -= {"left": 0, "center": len(letters) // 2, "right": len(letters)}[text.align]
        left, right = max(x, self._clip.x), min(x + len(letters), self._right)
        if left < right and self._clip.y <= y < self._bottom:
            cells = y // LINE, slice(left, right)
            self.letters[cells] = letters[left - x : right - x]
            self.letter_layers[cells] = self._layer
            self.ink[cells] = int(text.color)  # NumPy is slow to look at an enum.
            self.paper[cells] = CLEAR if text.background is None else int(text.background)


@lru_cache(maxsize=4096)
def _face(sprite: Sprite, glyphs: bool) -> tuple[Pixels, NDArray[np.bool_]]:
    face = glyph_pixels(sprite) if glyphs else sprite.pixels
    return face, face != CLEAR


@lru_cache(maxsize=64)
def _faces(tileset: tuple[Sprite, ...], glyphs: bool) -> Pixels:
    height, width = tileset[0].pixels.shape
    return np.stack([_face(tile, glyphs)[0][:height, :width] for tile in tileset])


def _segment(
    start: tuple[float, float], end: tuple[float, float], clip: Rect
) -> list[tuple[int, int]]:
    """A line's pixels inside `clip`, found without walking the part that lies outside."""
    (x0, y0), (x1, y1) = start, end
    if abs(y1 - y0) > abs(x1 - x0):
        turned = Rect(clip.y, clip.x, clip.height, clip.width)
        return [(x, y) for y, x in _segment((y0, x0), (y1, x1), turned)]
    slope = (y1 - y0) / (x1 - x0) if x1 != x0 else 0
    columns = range(max(int(min(x0, x1)), clip.x), min(int(max(x0, x1)) + 1, clip.right))
    pixels = ((x, floor(y0 + slope * (x - x0) + 0.5)) for x in columns)
    return [(x, y) for x, y in pixels if clip.y <= y < clip.bottom]
