"""How a Tiled map looks: its tileset and its layer of tiles."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from gridcade.core.errors import FileError
from gridcade.drawing.png import encode_png
from gridcade.formats.files import OutputFile
from gridcade.formats.maps.references import reference
from gridcade.formats.options import ExportOptions
from gridcade.formats.tiled import plain_tileset
from gridcade.formats.tiled.document import (
    NO_COLLISION,
    Element,
    Properties,
    tile_layer,
    with_properties,
)
from gridcade.formats.tiled.painted_layer import legend
from gridcade.formats.tileset_files import users_terrains
from gridcade.levels.level import Level, buried
from gridcade.tilesets.painting import Painting, paint
from gridcade.tilesets.pixels import TileSize
from gridcade.tilesets.sheets import sheet_path
from gridcade.tilesets.wang_ids import FIRST_GID, NUMBER_BITS

LAYER = "tiles"


@dataclass(frozen=True)
class TiledArt:
    """The map is as large as `layer`, which a corner set makes a tile larger than the level."""

    tile_size: TileSize
    tileset: Element
    layer: Element
    files: tuple[OutputFile, ...] = ()  # To be written beside the map.


def tiled_art(level: Level, map_path: Path, options: ExportOptions) -> TiledArt:
    art = _our_art if options.tileset is None else _users_art
    return art(level, map_path, options)


def _users_art(level: Level, map_path: Path, options: ExportOptions) -> TiledArt:
    terrains = users_terrains(options)
    painting = paint(level, terrains)
    layer = tile_layer(LAYER, painting.gids.shape[1], painting.gids.ravel().tolist())
    if terrains.by_corners:
        layer["offsetx"], layer["offsety"] = painting.shift
    properties: Properties = legend(terrains.wall_places(), by_corners=terrains.by_corners)
    if options.collision == "merged":  # Importers would add the tiles' shapes to the colliders.
        properties = {**properties, **NO_COLLISION}
    else:
        _check_walls_have_shapes(level, painting)
    layer |= with_properties(properties)
    external = {"firstgid": FIRST_GID, "source": reference(terrains.tileset.path, map_path)}
    return TiledArt(terrains.tile_size, external, layer)


def _check_walls_have_shapes(level: Level, painting: Painting) -> None:
    """Or else the map would have no collision there."""
    tileset, gids = painting.terrains.tileset, painting.gids
    if painting.terrains.by_corners:  # Four tiles lie over each of the level's.
        over = [gids[:-1, :-1], gids[:-1, 1:], gids[1:, :-1], gids[1:, 1:]]
    else:
        over = [gids]
    shaped = [number + FIRST_GID for number, tile in tileset.tiles.items() if tile.has_shape]
    is_solid = np.logical_or.reduce([np.isin(each & NUMBER_BITS, shaped) for each in over])
    for y, x in np.argwhere(level.walls & ~buried(level.walls) & ~is_solid)[:1].tolist():
        problem = f"the wall at {x},{y} would not be solid, as its tile has no collision shape"
        raise FileError(tileset.path, f"{problem}; draw one in Tiled, or use merged collision")


def _picture_path(map_path: Path, size: int) -> Path:
    """A picture is never replaced, as other maps may use it. Another size gets another name."""
    usual, sized = (sheet_path(map_path, f"-tileset{end}.png") for end in ("", f"-{size}px"))
    for path in (sized, usual):
        if plain_tileset.suits(path, size):
            return path
    for path in (usual, sized):
        if not path.exists():
            return path
    raise FileError(sized, "it has tiles of another size; move it away for a new one")


def _our_art(level: Level, map_path: Path, options: ExportOptions) -> TiledArt:
    size = options.tile_size
    image_path = _picture_path(map_path, size)
    picture = OutputFile(image_path, encode_png(plain_tileset.picture(size)))
    embedded = plain_tileset.element(
        image_path.name, size, with_shapes=options.collision == "tiles"
    )
    layer = tile_layer(LAYER, level.width, plain_tileset.gids(level))
    return TiledArt(size, embedded, layer, () if image_path.exists() else (picture,))
