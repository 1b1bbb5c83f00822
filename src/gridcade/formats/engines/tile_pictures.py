"""The pictures of a tileset: where each tile lies in them, and what it looks like."""

from pathlib import Path

import numpy as np
from PIL import Image

from gridcade.core.errors import FileError
from gridcade.core.geometry import Rect
from gridcade.formats.engines.terrain_set import TiledTileset
from gridcade.formats.files import record_input

MAX_PIXELS = 8192**2


def source_of(tileset: TiledTileset, tile: int) -> tuple[Path, Rect]:
    """A tile's picture, and the part of it that the tile takes."""
    parsed, folder = tileset.parsed, tileset.path.parent
    width, height = tileset.size_of(tile)
    if parsed.image is None:
        own = (parsed.tiles or {})[tile]
        return folder / str(own.image), Rect(own.x, own.y, width, height)
    row, column = divmod(tile, parsed.columns)
    left = parsed.margin + column * (width + parsed.spacing)
    top = parsed.margin + row * (height + parsed.spacing)
    return folder / parsed.image, Rect(left, top, width, height)


def load_pictures(tileset: TiledTileset, tiles: list[int]) -> dict[Path, Image.Image]:
    """The pictures that hold these tiles, in RGBA, with any transparent colour made so."""
    pictures: dict[Path, Image.Image] = {}
    for tile in tiles:
        path, box = source_of(tileset, tile)
        if path not in pictures:
            pictures[path] = _load(path, tileset)
        width, height = pictures[path].size
        if box.right > width or box.bottom > height:
            problem = f"it is {width}x{height}, and tile {tile} of the tileset lies outside that"
            raise FileError(path, f"{problem}; open the tileset in Tiled and save it again")
    return pictures


def _load(path: Path, tileset: TiledTileset) -> Image.Image:
    record_input(path, "tileset's picture")
    try:
        with Image.open(path) as found:
            if found.width * found.height > MAX_PIXELS:
                raise FileError(path, f"larger than the limit of {MAX_PIXELS:,} pixels")
            picture = found.convert("RGBA")
    except FileNotFoundError:
        raise FileError(path, "the tileset names this picture, but it is not there") from None
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise FileError(path, "cannot read it as the tileset's picture") from None
    if (key := tileset.parsed.transparent_color) is None:
        return picture
    pixels = np.array(picture)
    pixels[(pixels[..., :3] == key[:3]).all(axis=-1)] = 0
    return Image.fromarray(pixels)
