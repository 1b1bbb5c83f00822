"""The picture of one of our own tilesets."""

import re
from pathlib import Path

import numpy as np
from PIL import Image

from gridcade.drawing.sprite import Pixels


def sheet(tiles: list[Pixels], columns: int, tile_size: int) -> Image.Image:
    """Square tiles in rows, each scaled to `tile_size`."""
    pixels = np.block([tiles[first : first + columns] for first in range(0, len(tiles), columns)])
    image = Image.fromarray((pixels[..., None] >> (16, 8, 0)).astype(np.uint8))
    resample = Image.Resampling.BOX if tile_size < len(tiles[0]) else Image.Resampling.NEAREST
    return image.resize((columns * tile_size, len(tiles) // columns * tile_size), resample)


def sheet_path(owner: Path, ending: str) -> Path:
    """Beside the file that names it. Loaders take that name for a URL, so it has no : or #."""
    return owner.with_name(re.sub(r"[^\w .-]", "_", owner.stem) + ending)
