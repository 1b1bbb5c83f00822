"""A zoomed picture as plain items, so that no painter need know of zoom.

Shapes simply grow. A sprite is drawn again from its fine art, at the grain that there is now room
for. Letters cannot grow, and `zoom_text.py` says what becomes of them.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import lcm

import numpy as np

from gridcade.drawing.sprite import CLEAR, Pixels, Sprite
from gridcade.engine.canvas import Fill, Item, Line, SpriteBatch, SpriteItem, Text, Tiles, View
from gridcade.render.pixels_art import enlarged
from gridcade.render.zoom_text import Typesetter, zoomed_glyph


def plain_items(items: Sequence[Item], *, half_lines: bool = True) -> Sequence[Item]:
    """With `half_lines`, an even zoom goes a pixel lower, which centres each text in its band."""
    starts = [index for index, item in enumerate(items) if type(item) is View]
    views = [view for index in starts if isinstance(view := items[index], View)]
    if all(view.zoom == 1 for view in views):
        return items
    plain: list[Item] = []
    for view, (start, end) in zip(views, pairwise([*starts, len(items)]), strict=True):
        if view.zoom == 1:
            plain += items[start:end]
        else:
            drop = int(half_lines and view.zoom % 2 == 0)
            plain.append(View(view.clip._replace(y=view.clip.y + drop), view.dx, view.dy + drop))
            plain += _grown(items[start + 1 : end], view.zoom)
    return plain


def _grown(items: Sequence[Item], zoom: int) -> Iterator[Item]:
    typesetter = Typesetter([item for item in items if type(item) is Text], zoom)
    for item in items:
        if isinstance(item, SpriteItem):  # There may be thousands, and `match` is slower.
            yield SpriteItem(zoomed_sprite(item.sprite, zoom), item.x * zoom, item.y * zoom)
        elif isinstance(item, SpriteBatch):
            yield SpriteBatch(zoomed_sprite(item.sprite, zoom), item.places * zoom)
        elif isinstance(item, Fill):
            color, x, y, width, height, opacity, glyph = item
            yield Fill(color, x * zoom, y * zoom, width * zoom, height * zoom, opacity, glyph)
        elif isinstance(item, Text):
            yield from typesetter.set(item)
        elif isinstance(item, Tiles):
            tileset = _zoomed_tileset(item.tileset, zoom)
            yield Tiles(item.grid, tileset, item.x * zoom, item.y * zoom)
        elif isinstance(item, Line):
            middle = (zoom - 1) / 2
            points = [(x * zoom + middle, y * zoom + middle) for x, y in item.points]
            yield item._replace(points=points)


@lru_cache(maxsize=2048)
def zoomed_sprite(sprite: Sprite, zoom: int) -> Sprite:
    grain = sprite.fine.shape[1] // sprite.width
    common = lcm(grain, zoom)
    pixels = _reduced(enlarged(sprite.fine, common // grain), common // zoom)
    if (pixels == CLEAR).all():  # Too slight to survive, and it may be a bullet.
        pixels = enlarged(sprite.pixels, zoom)
    grown = Sprite(pixels)  # Given the glyph, it would strip its margin again.
    grown.glyph = zoomed_glyph(sprite.glyph, zoom) if len(sprite.glyph) > 1 else sprite.glyph
    return grown


@lru_cache(maxsize=64)
def _zoomed_tileset(tileset: tuple[Sprite, ...], zoom: int) -> tuple[Sprite, ...]:
    return tuple(zoomed_sprite(tile, zoom) for tile in tileset)


def _reduced(pixels: Pixels, times: int) -> Pixels:
    """Each square becomes the one of its colours that is nearest their mean, so none is muddied."""
    if times == 1:
        return pixels
    height, width = pixels.shape[0] // times, pixels.shape[1] // times
    # Indexed [dot of the square, y, x], so that sums run over whole planes.
    planes = pixels.reshape(height, times, width, times).transpose(1, 3, 0, 2)
    squares = planes.reshape(-1, height, width)
    solid = squares != CLEAR
    count = solid.sum(axis=0)
    errors = np.where(solid, 0, np.inf)
    for shift in 0, 8, 16:
        level = (squares >> shift & 255) * solid
        errors += (level - level.sum(axis=0) / np.maximum(count, 1)) ** 2
    nearest = np.take_along_axis(squares, errors.argmin(axis=0)[None], axis=0)[0]
    return np.where(2 * count >= times * times, nearest, np.int32(CLEAR))
