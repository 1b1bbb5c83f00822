"""Opening a user's tileset, and its pictures."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from PIL import Image

from gridcade.core.errors import FileError
from gridcade.core.geometry import Rect
from gridcade.formats import registry
from gridcade.formats.files import read_bytes, record_input
from gridcade.formats.options import ExportOptions
from gridcade.tilesets.terrains import Terrains, choose_terrains
from gridcade.tilesets.tileset import Tileset

MAX_PIXELS = 8192**2
MAX_TILE_SIDE = 1024


def users_terrains(options: ExportOptions, *, may_scale: bool = False) -> Terrains:
    """Those of the tileset that the options name."""
    assert options.tileset is not None
    data = read_bytes(options.tileset, "tileset")
    tileset = registry.read(registry.TILESET_READERS, data, options.tileset)
    terrains = choose_terrains(tileset, options.terrain)
    width, height = terrains.tile_size
    if max(width, height) > MAX_TILE_SIDE:
        raise FileError(options.tileset, f"a tile is at most {MAX_TILE_SIDE:,} pixels a side")
    if options.tile_size_is_chosen and options.tile_size != width and not may_scale:
        problem = f"its tiles are {width}x{height}, not {options.tile_size} pixels"
        raise FileError(options.tileset, f"{problem}; leave out the tile size")
    return terrains


def load_pictures(tileset: Tileset, tiles: Iterable[int]) -> dict[Path, Image.Image]:
    """The pictures that hold these tiles, in RGBA, with any transparent colour made so."""
    pictures: dict[Path, Image.Image] = {}
    for tile in tiles:
        path, box, *_ = tileset.tiles[tile]
        if path not in pictures:
            pictures[path] = _load(path, tileset)
        width, height = pictures[path].size
        if box.clipped(Rect(0, 0, width, height)) != box:
            problem = f"it is {width}x{height}, and tile {tile} of the tileset lies outside that"
            raise FileError(path, f"{problem}; open the tileset in Tiled and save it again")
    return pictures


def _load(path: Path, tileset: Tileset) -> Image.Image:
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
    if (key := tileset.transparent_color) is None:
        return picture
    pixels = np.array(picture)
    pixels[(pixels[..., :3] == list(key.to_bytes(3))).all(axis=-1)] = 0
    return Image.fromarray(pixels)
