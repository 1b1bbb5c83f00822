"""How a Tiled map looks: its tileset and its layer of tiles."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from gridcade.formats.engines import plain_tileset
from gridcade.formats.engines.painted_layer import legend
from gridcade.formats.engines.painting import paint, users_terrains
from gridcade.formats.engines.pixels import TileSize
from gridcade.formats.engines.references import reference
from gridcade.formats.engines.rims import FIRST_GID
from gridcade.formats.engines.sheets import sheet_path
from gridcade.formats.engines.tiled_document import Element, tile_layer, with_properties
from gridcade.formats.files import replacing
from gridcade.formats.levels.options import ExportOptions
from gridcade.levels.level import Level

LAYER = "tiles"


@dataclass(frozen=True)
class TiledArt:
    """The map is as large as `layer`, which a corner set makes a tile larger than the level."""

    tile_size: TileSize
    tileset: Element
    layer: Element
    write_picture: Callable[[], None] = lambda: None  # Called once the map is safely written.


def tiled_art(level: Level, map_path: Path, options: ExportOptions) -> TiledArt:
    art = _our_art if options.tileset is None else _users_art
    return art(level, map_path, options)


def _users_art(level: Level, map_path: Path, options: ExportOptions) -> TiledArt:
    terrains = users_terrains(options)
    painting = paint(level, terrains)
    layer = tile_layer(LAYER, painting.gids.shape[1], painting.gids.ravel().tolist())
    if terrains.by_corners:
        layer["offsetx"], layer["offsety"] = painting.shift
    layer |= with_properties(legend(terrains.wall_places(), by_corners=terrains.by_corners))
    external = {"firstgid": FIRST_GID, "source": reference(terrains.tileset.path, map_path)}
    return TiledArt(terrains.tile_size, external, layer)


def _our_art(level: Level, map_path: Path, options: ExportOptions) -> TiledArt:
    size = options.tile_size
    image_path = sheet_path(map_path, "-tileset.png")
    painted = plain_tileset.is_painted(image_path, size)

    def write_picture() -> None:
        if not painted:
            with replacing(image_path) as file:
                plain_tileset.picture(size).save(file, "PNG")

    embedded = plain_tileset.element(
        image_path.name, size, with_shapes=options.collision == "tiles"
    )
    layer = tile_layer(LAYER, level.width, plain_tileset.gids(level))
    return TiledArt(size, embedded, layer, write_picture)
