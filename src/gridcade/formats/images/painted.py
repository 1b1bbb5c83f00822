"""A level as a PNG in the user's own art, as Tiled would show its tiles."""

import os
from functools import reduce
from math import ceil
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from gridcade.core.errors import FileError, GridcadeError
from gridcade.drawing.png import encode_png
from gridcade.drawing.shapes import css
from gridcade.formats.files import FilePath
from gridcade.formats.options import COMFORTABLE_SIDE, ExportOptions
from gridcade.formats.pictures import inks
from gridcade.formats.pictures.solution import solution_lines
from gridcade.formats.tileset_files import load_pictures, users_painting
from gridcade.levels.colliders import colliders
from gridcade.levels.level import MAX_SIDE, Level
from gridcade.tilesets import wang_ids
from gridcade.tilesets.painting import PaintedLayer, Painting
from gridcade.tilesets.pixels import check_size, middle, scaled
from gridcade.tilesets.tileset import Tileset

FLIPS = {
    wang_ids.FLIP_DIAGONAL: Image.Transpose.TRANSPOSE,
    wang_ids.FLIP_ACROSS: Image.Transpose.FLIP_LEFT_RIGHT,
    wang_ids.FLIP_DOWN: Image.Transpose.FLIP_TOP_BOTTOM,
}


def painted_png(level: Level, path: FilePath, options: ExportOptions) -> bytes:
    check_size(level)
    painting, _ = users_painting(level, options, may_scale=True)
    for tileset in painting.tilesets.values():
        _check_not_the_art(Path(path), tileset)
    size = _tile_size(level, painting, options)
    layers = (_picture(painting, layer, size, level) for layer in painting.layers)
    picture = reduce(Image.alpha_composite, layers)
    pen, line_width = ImageDraw.Draw(picture), max(1, min(size) // 4)
    if options.show_colliders:
        for x, y, width, height in (scaled(box, size) for box in colliders(level)):
            pen.rectangle((x, y, x + width - 1, y + height - 1), outline=css(inks.COLLIDER))
    if solution := options.solution(level):
        for line in solution_lines(solution, lambda pos: middle(pos, size), min(size), line_width):
            pen.line(line.points, css(line.color), ceil(line.width), "curve")
        for pos, ink in ((solution[0], inks.START), (solution[-1], inks.EXIT)):
            pen.circle(middle(pos, size), min(size) / 3, css(ink))
    return encode_png(picture, level=3)


def _check_not_the_art(path: Path, tileset: Tileset) -> None:
    for picture in {tile.picture for tile in tileset.tiles.values()}:
        if os.path.realpath(picture) == os.path.realpath(path):
            raise FileError(path, "it is the tileset's picture; give the output another name")


def _tile_size(level: Level, painting: Painting, options: ExportOptions) -> tuple[int, int]:
    """The art's own, unless another was chosen or the picture would be too large to view."""
    width, height = painting.tile_size
    longest = max(level.width * width, level.height * height)
    wanted = min(width, max(1, COMFORTABLE_SIDE * width // longest))
    if options.tile_size_is_chosen:
        wanted = options.tile_size
    if wanted * longest > MAX_SIDE * width:
        raise GridcadeError(
            f"a picture is at most {MAX_SIDE:,} pixels a side;"
            f" for this level, use a tile size of {MAX_SIDE * width // longest} or less"
        )
    return wanted, max(1, height * wanted // width)


def _picture(
    painting: Painting, layer: PaintedLayer, size: tuple[int, int], level: Level
) -> Image.Image:
    gids, which = np.unique(layer.gids, return_inverse=True)
    tiles = {gid: painting.tile(gid) for gid in gids.tolist() if gid}
    pictures: dict[Path, Image.Image] = {}
    for tileset in painting.tilesets.values():
        pictures |= load_pictures(tileset, [n for own, n in tiles.values() if own is tileset])
    width, height = size
    stamps = np.zeros((len(gids), height, width, 4), np.uint8)
    for stamp, gid in zip(stamps, gids.tolist(), strict=True):
        if gid:
            tileset, tile = tiles[gid]
            path, box, *_ = tileset.tiles[tile]
            image = pictures[path].crop((box.x, box.y, box.right, box.bottom))
            for flip, transpose in FLIPS.items():
                image = image.transpose(transpose) if gid & flip else image
            resample = Image.Resampling.BOX if width < box.width else Image.Resampling.NEAREST
            stamp[:] = np.asarray(image.resize(size, resample))
    stamps[..., 3] = (stamps[..., 3] * layer.opacity).round()

    picture = Image.new("RGBA", (level.width * width, level.height * height))
    left, top = (-(width // 2), -(height // 2)) if painting.by_corners else (0, 0)
    for y, row in enumerate(which.reshape(layer.gids.shape)):
        picture.paste(Image.fromarray(np.hstack(list(stamps[row]))), (left, top + y * height))
    return picture
