"""Opening a user's tileset or example, and its pictures."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from gridcade.core.errors import FileError
from gridcade.core.geometry import Rect
from gridcade.formats import registry
from gridcade.formats.detection import detect_format
from gridcade.formats.files import FilePath, read_bytes, record_input
from gridcade.tilesets.autotiler import Autotiler
from gridcade.tilesets.composing import Style
from gridcade.tilesets.raster import Rgba
from gridcade.tilesets.terrains import EXAMPLE_ADVICE, Stamp, choose_terrains
from gridcade.tilesets.tileset import Tileset

MAX_PIXELS = 8192**2
MAX_TILE_SIDE = 1024


def load_style(path: FilePath, solid: str | None, terrain: str | None, stamp: Stamp) -> Style:
    """A terrain set or an example, told by the file's content."""
    data = read_bytes(path, "tileset")
    if not data.strip():
        raise FileError(path, "it is empty")
    style: Style
    if Path(path).suffix.lower() in (".tmx", ".tmj"):
        if terrain:
            raise FileError(path, "an example has no terrains; name its walls in --tileset-solid")
        style = registry.read(registry.EXAMPLE_READERS, data, path, solid)
    elif detect_format(data) == "picture":
        raise FileError(path, f"a picture does not say which tile goes where; {EXAMPLE_ADVICE}")
    elif solid:
        raise FileError(path, "--tileset-solid is for an example map; a tileset takes --terrain")
    else:
        tileset = registry.read(registry.TILESET_READERS, data, path)
        style = Autotiler(choose_terrains(tileset, terrain, stamp))
    if max(style.tile_size) > MAX_TILE_SIDE:
        raise FileError(path, f"a tile is at most {MAX_TILE_SIDE:,} pixels a side")
    return style


def load_picture(path: Path) -> Rgba:
    from PIL import Image  # Not at the top, since a web page has none.

    from gridcade.formats.bitmaps import in_eight_bits, safe_formats

    record_input(path, "tileset's picture")
    try:
        with Image.open(path, formats=safe_formats()) as found:
            if found.width * found.height > MAX_PIXELS:
                raise FileError(path, f"larger than the limit of {MAX_PIXELS:,} pixels")
            return np.asarray(in_eight_bits(found).convert("RGBA"))
    except FileNotFoundError:
        raise FileError(path, "the tileset names this picture, but it is not there") from None
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise FileError(path, "cannot read it as the tileset's picture") from None


def stamps(load: Callable[[Path], Rgba] = load_picture) -> Stamp:
    """It cuts tiles from their pictures, each of which it loads once."""
    loaded = cache(load)

    def stamp(tileset: Tileset, tile: int) -> Rgba:
        path, box, *_ = tileset.tiles[tile]
        height, width, _ = (picture := loaded(path)).shape
        if box.clipped(Rect(0, 0, width, height)) != box:
            problem = f"it is {width}x{height}, and tile {tile} of the tileset lies outside that"
            raise FileError(path, f"{problem}; open the tileset in its editor and save it again")
        return keyed(picture[box.slices], tileset)

    return stamp


def keyed(rgba: Rgba, tileset: Tileset) -> Rgba:
    """With the tileset's transparent colour made so."""
    if tileset.transparent_color is None:
        return rgba
    is_shown = (rgba[..., :3] != list(tileset.transparent_color.to_bytes(3))).any(axis=-1)
    return np.where(is_shown[..., None], rgba, np.uint8(0))
