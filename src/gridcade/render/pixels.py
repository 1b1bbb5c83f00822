"""A canvas as dots: the one picture that the window, a PNG and a GIF all show.

Each item is worked out in Python's own numbers, which cannot overflow, and cut to its view before
NumPy touches it. So an item costs only as much as shows of it, however large or far away it is.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from math import floor
from typing import cast

import numpy as np
from numpy.typing import NDArray

from gridcade.core.geometry import Rect
from gridcade.core.palette import mix_pixels
from gridcade.drawing.pixel_font import lettering
from gridcade.drawing.pixel_font.sheet import Ink
from gridcade.drawing.sprite import CLEAR, DOTS, Pixels, Sprite
from gridcade.engine.canvas import (
    BACKGROUND,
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
from gridcade.render.pixels_art import Art, art_of, enlarged
from gridcade.render.pixels_lines import trace
from gridcade.render.zoom import plain_items

CROWD = 32  # This many stamps of one small sprite are quicker together than one by one.
SMALL = 3 * 3  # In pixels.
HUGE = 256 * 128  # In pixels. A larger sprite is never enlarged whole.
# Large areas are worked on this many rows at a time. A band's scratch arrays stay in the cache,
# where a whole frame's would be fetched from the system afresh in every frame.
BAND = 64

Numbers = Sequence[float] | NDArray[np.float64]


def rasterize(canvas: Canvas) -> NDArray[np.uint32]:
    """The canvas as 0xRRGGBB dots, indexed [y, x], at `DOTS` dots to the pixel."""
    painter = _Painter(canvas.width * DOTS, canvas.height * DOTS)
    items = plain_items(canvas.items, half_lines=False)
    for sprite, run in groupby(items, lambda it: isinstance(it, SpriteItem) and it.sprite):
        if sprite:
            stamps = cast(list[SpriteItem], list(run))
            painter.stamp(sprite, [it.x for it in stamps], [it.y for it in stamps])
        else:
            for item in run:
                painter.paint(item)
    return painter.frame.view(np.uint32)


@lru_cache(maxsize=256)
def _written(text: str, color: int, background: int | None) -> Art:
    mask = lettering(text)
    colors = np.where(mask, np.int32(color), np.int32(background or 0))
    return Art(colors, mask if background is None else None)


class _Painter:
    """A frame, and the view that is in force. Its rectangles and positions are in dots."""

    def __init__(self, width: int, height: int) -> None:
        # One dot more than the frame: a crowd's dots that are out of view all go there.
        self._dots = np.full(width * height + 1, BACKGROUND.value, np.int32)
        self.frame = self._dots[:-1].reshape(height, width)
        self._clip = self._whole = Rect(0, 0, width, height)
        self._dx = self._dy = 0.0

    def paint(self, item: Item) -> None:
        match item:
            case View(clip, dx, dy):
                self._clip = Rect(*(side * DOTS for side in clip)).clipped(self._whole)
                self._dx, self._dy = dx, dy
            case SpriteBatch(sprite, places):
                self.stamp(sprite, *places.T)
            case Fill():
                self._fill(item)
            case Text():
                self._write(item)
            case Tiles():
                self._tile(item)
            case Line(points, color):
                mask, x, y = trace(points, (self._dx, self._dy), self._clip)
                self._copy(np.full(mask.shape, int(color), np.int32), mask, x, y)

    def stamp(self, sprite: Sprite, xs: Numbers, ys: Numbers) -> None:
        area, places = sprite.width * sprite.height, zip(xs, ys, strict=True)
        if area > HUGE:
            for x, y in places:
                self._stamp_part(sprite, *self._place(x, y))
        elif area <= SMALL and len(xs) >= CROWD:
            self._stamp_crowd(art_of(sprite), np.array([xs, ys], np.float64).T)
        else:
            colors, mask = art_of(sprite)
            for x, y in places:
                self._copy(colors, mask, *self._place(x, y))

    def _place(self, x: float, y: float) -> tuple[int, int]:
        return floor((x + self._dx) * DOTS), floor((y + self._dy) * DOTS)

    def _in_view(self, left: int, top: int, right: int, bottom: int) -> Pixels:
        x, y, width, height = self._clip
        rows = slice(max(top, y), max(0, min(bottom, y + height)))
        return self.frame[rows, max(left, x) : max(0, min(right, x + width))]

    def _copy(self, colors: Pixels, mask: Ink | None, x: int, y: int) -> None:
        """Put a block's top left at (x, y)."""
        height, width = colors.shape
        left, top, clip_width, clip_height = self._clip
        if left <= x <= left + clip_width - width and top <= y <= top + clip_height - height:
            area = self.frame[y : y + height, x : x + width]
        else:
            area = self._in_view(x, y, x + width, y + height)
            if not area.size:
                return
            row, column = max(0, top - y), max(0, left - x)
            part = slice(row, row + area.shape[0]), slice(column, column + area.shape[1])
            colors, mask = colors[part], None if mask is None else mask[part]
        np.copyto(area, colors, where=True if mask is None else mask)

    def _cells_in_view(self, x: int, y: int, width: int, height: int) -> tuple[slice, slice]:
        """The rows and columns that show, of a grid of cells of this size with its corner here."""
        clip = self._clip
        return (
            slice(max(0, (clip.y - y) // height), max(0, -((y - clip.bottom) // height))),
            slice(max(0, (clip.x - x) // width), max(0, -((x - clip.right) // width))),
        )

    def _fill(self, fill: Fill) -> None:
        far_corner = self._place(fill.x + fill.width, fill.y + fill.height)
        area = self._in_view(*self._place(fill.x, fill.y), *far_corner)
        if fill.opacity >= 1:
            area.fill(int(fill.color))
        elif fill.opacity > 0:
            for top in range(0, len(area), BAND):
                band = area[top : top + BAND]
                band[:] = mix_pixels(band.view(np.uint32), fill.color, fill.opacity)

    def _write(self, text: Text) -> None:
        art = _written(text.text, text.color, text.background)
        cells = art.colors.shape[1] // DOTS
        lead = {"left": 0, "center": cells // 2, "right": cells}[text.align]
        self._copy(*art, *self._place(text.x - lead, text.y))

    def _tile(self, tiles: Tiles) -> None:
        width, height = tiles.tileset[0].width * DOTS, tiles.tileset[0].height * DOTS
        x, y = self._place(tiles.x, tiles.y)
        rows, columns = self._cells_in_view(x, y, width, height)
        grid = tiles.grid[rows, columns].astype(np.intp)
        if not grid.size:
            return
        # Each row of dots is a strip from each tile, so picking strips needs no rearranging after.
        strips = art_of(*tiles.tileset)
        picks = (grid[:, None, :] * height + np.arange(height)[:, None]).reshape(-1, grid.shape[1])
        x, y = x + columns.start * width, y + rows.start * height
        for top in range(0, len(picks), BAND):
            band = strips.colors.take(picks[top : top + BAND], axis=0)
            band = band.reshape(len(band), -1)
            self._copy(band, None if strips.mask is None else band != CLEAR, x, y + top)

    def _stamp_part(self, sprite: Sprite, x: int, y: int) -> None:
        grain = DOTS * sprite.width // sprite.fine.shape[1]
        rows, columns = self._cells_in_view(x, y, grain, grain)
        block = enlarged(sprite.fine[rows, columns], grain)
        self._copy(block, block != CLEAR, x + columns.start * grain, y + rows.start * grain)

    def _stamp_crowd(self, art: Art, places: NDArray[np.float64]) -> None:
        """Scatter every dot of every stamp at once. As ever, later ones cover earlier ones."""
        clip, (height, width) = self._clip, art.colors.shape
        xs, ys = np.floor((places + np.array([self._dx, self._dy])) * DOTS).T
        seen = (xs > clip.x - width) & (xs < clip.right)
        seen &= (ys > clip.y - height) & (ys < clip.bottom)
        xs, ys = xs[seen, None].astype(np.intp), ys[seen, None].astype(np.intp)
        down, across = np.nonzero(art.colors != CLEAR)
        stride = self._whole.width
        indexes = (ys * stride + xs) + (down * stride + across)
        cut = ~(self._inside(xs, ys) & self._inside(xs + width - 1, ys + height - 1))[:, 0]
        indexes[cut] = np.where(self._inside(xs[cut] + across, ys[cut] + down), indexes[cut], -1)
        self._dots[indexes.ravel()] = np.tile(art.colors[down, across], len(xs))

    def _inside(self, xs: NDArray[np.intp], ys: NDArray[np.intp]) -> Ink:
        clip = self._clip
        return (xs >= clip.x) & (xs < clip.right) & (ys >= clip.y) & (ys < clip.bottom)
