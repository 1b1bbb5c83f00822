"""Opening the pictures of a user's tileset."""

from pathlib import Path

import numpy as np
from PIL import Image

from gridcade.core.errors import FileError
from gridcade.core.geometry import Rect
from gridcade.formats.files import record_input
from gridcade.formats.tiled.schema import rgb
from gridcade.formats.tiled.tileset_file import UsersTileset

MAX_PIXELS = 8192**2


def load_pictures(tileset: UsersTileset, tiles: list[int]) -> dict[Path, Image.Image]:
    """The pictures that hold these tiles, in RGBA, with any transparent colour made so."""
    pictures: dict[Path, Image.Image] = {}
    for tile in tiles:
        path, box = tileset.source_of(tile)
        if path not in pictures:
            pictures[path] = _load(path, tileset)
        width, height = pictures[path].size
        if box.clipped(Rect(0, 0, width, height)) != box:
            problem = f"it is {width}x{height}, and tile {tile} of the tileset lies outside that"
            raise FileError(path, f"{problem}; open the tileset in Tiled and save it again")
    return pictures


def _load(path: Path, tileset: UsersTileset) -> Image.Image:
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
    if not (key := tileset.parsed.transparentcolor):
        return picture
    pixels = np.array(picture)
    pixels[(pixels[..., :3] == list(rgb(key))).all(axis=-1)] = 0
    return Image.fromarray(pixels)
