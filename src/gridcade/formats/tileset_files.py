"""Opening a user's tileset, and its pictures."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from PIL import Image

from gridcade.core.errors import FileError
from gridcade.core.geometry import Rect
from gridcade.formats import registry
from gridcade.formats.detection import detect_format
from gridcade.formats.files import FilePath, read_bytes, record_input
from gridcade.formats.hints import remark
from gridcade.formats.options import ExportOptions
from gridcade.levels.level import Level
from gridcade.tilesets.example import Example
from gridcade.tilesets.painting import Painting, paint
from gridcade.tilesets.terrains import Terrains, choose_terrains
from gridcade.tilesets.tileset import Tileset

MAX_PIXELS = 8192**2
MAX_TILE_SIDE = 1024


def users_painting(
    level: Level, options: ExportOptions, *, may_scale: bool = False
) -> tuple[Painting, Example | None]:
    """From the terrain set or the example that the options name."""
    path = options.tileset
    assert path is not None
    art = _users_art(path, options)
    width, height = art.tile_size if isinstance(art, Terrains) else art.painting.tile_size
    if max(width, height) > MAX_TILE_SIDE:
        raise FileError(path, f"a tile is at most {MAX_TILE_SIDE:,} pixels a side")
    if options.tile_size_is_chosen and options.tile_size != width and not may_scale:
        problem = f"its tiles are {width}x{height}, not {options.tile_size} pixels"
        raise FileError(path, f"{problem}; leave out the tile size")
    if isinstance(art, Terrains):
        return paint(level, art), None
    if lacking := art.lacking(level):
        remark(path, f"these got the nearest tile, and are worth adding: {'; '.join(lacking)}")
    return art.paint(level), art


def _users_art(path: FilePath, options: ExportOptions) -> Terrains | Example:
    data = read_bytes(path, "tileset")
    if Path(path).suffix.lower() in (".tmx", ".tmj"):
        if options.terrain:
            raise FileError(path, "an example has no terrains; name its walls in --tileset-solid")
        example: Example = registry.read(
            registry.EXAMPLE_READERS, data, path, options.tileset_solid
        )
        return example
    if detect_format(data) == "picture":
        advice = "in Tiled, paint a room and a corridor with it, and give that map as --tileset"
        raise FileError(path, f"a picture does not say which tile goes where; {advice}")
    if options.tileset_solid:
        raise FileError(path, "--tileset-solid is for an example map; a tileset takes --terrain")
    return choose_terrains(registry.read(registry.TILESET_READERS, data, path), options.terrain)


def load_pictures(tileset: Tileset, tiles: Iterable[int]) -> dict[Path, Image.Image]:
    """The pictures that hold these tiles, in RGBA, with any transparent colour made so."""
    pictures: dict[Path, Image.Image] = {}
    for tile in tiles:
        path, box, *_ = tileset.tiles[tile]
        if path not in pictures:
            pictures[path] = load_picture(path, tileset.transparent_color)
        width, height = pictures[path].size
        if box.clipped(Rect(0, 0, width, height)) != box:
            problem = f"it is {width}x{height}, and tile {tile} of the tileset lies outside that"
            raise FileError(path, f"{problem}; open the tileset in Tiled and save it again")
    return pictures


def load_picture(path: Path, transparent_color: int | None = None) -> Image.Image:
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
    if transparent_color is None:
        return picture
    pixels = np.array(picture)
    pixels[(pixels[..., :3] == list(transparent_color.to_bytes(3))).all(axis=-1)] = 0
    return Image.fromarray(pixels)
