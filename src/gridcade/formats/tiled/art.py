"""How a Tiled map looks: its tilesets and its layers of tiles."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from gridcade.core.errors import FileError, GridcadeError
from gridcade.core.text import printable
from gridcade.drawing.png import encode_png
from gridcade.formats.files import OutputFile
from gridcade.formats.maps.object_names import COLLIDERS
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
from gridcade.formats.tiled.painted_layer import BY_COLLIDERS, example_legends, legend
from gridcade.formats.tileset_files import load_pictures, users_painting
from gridcade.levels.level import Level, buried
from gridcade.tilesets.painting import Painting
from gridcade.tilesets.pixels import TileSize
from gridcade.tilesets.sheets import sheet_path
from gridcade.tilesets.tileset import Tileset
from gridcade.tilesets.wang_ids import NUMBER_BITS

LAYER = "tiles"


@dataclass(frozen=True)
class TiledArt:
    """The map is as large as a layer, which a corner set makes a tile larger than the level."""

    tile_size: TileSize
    tilesets: list[Element]
    layers: list[Element]
    files: tuple[OutputFile, ...] = ()  # To be written beside the map.


def tiled_art(level: Level, map_path: Path, options: ExportOptions) -> TiledArt:
    art = _our_art if options.tileset is None else _users_art
    return art(level, map_path, options)


def _users_art(level: Level, map_path: Path, options: ExportOptions) -> TiledArt:
    painting, example = users_painting(level, options)
    legends: Sequence[Properties] = example_legends(example) if example else ()
    if terrains := painting.terrains:
        legends = [legend(terrains.wall_places(), by_corners=terrains.by_corners)]
    if options.collision == "tiles":
        _check_walls_have_shapes(level, painting)
        if BY_COLLIDERS in legends[0]:
            raise GridcadeError(
                "the example has a tile on both wall and floor; use merged collision"
            )
    layers = []
    for (name, gids, opacity), properties in zip(painting.layers, legends, strict=True):
        own = f"{name} art" if name in ("rooms", "markers", COLLIDERS) else printable(name)
        layer = tile_layer(own, gids.shape[1], gids.ravel().tolist()) | {"opacity": opacity}
        if painting.by_corners:
            layer["offsetx"], layer["offsety"] = painting.shift
        # Importers would add the tiles' shapes to the merged colliders.
        no_shapes = NO_COLLISION if options.collision == "merged" else {}
        layers.append(layer | with_properties({**properties, **no_shapes}))
    tilesets = [
        {"firstgid": first} | _named(tileset, map_path)
        for first, tileset in painting.tilesets.items()
    ]
    return TiledArt(painting.tile_size, tilesets, layers)


def _named(tileset: Tileset, map_path: Path) -> Element:
    """By its file. Of one that is embedded in an example, only the picture is kept."""
    if tileset.path.suffix.lower() not in (".tmx", ".tmj"):
        return {"source": reference(tileset.path, map_path)}
    if tileset.transparent_color is not None or not (tileset.columns and tileset.tiles):
        advice = "in Tiled, press Export Tileset As, so that a map can refer to it"
        raise FileError(tileset.path, f"its embedded tileset is not one plain picture; {advice}")
    path, box, *_ = tileset.tiles[0]
    width, height = load_pictures(tileset, [0])[path].size
    return {
        "name": printable(path.stem),
        "tilewidth": box.width,
        "tileheight": box.height,
        "tilecount": len(tileset.tiles),
        "columns": tileset.columns,
        "margin": box.x,
        "spacing": tileset.spacing,
        "image": reference(path, map_path),
        "imagewidth": width,
        "imageheight": height,
    }


def _check_walls_have_shapes(level: Level, painting: Painting) -> None:
    """Or else the map would have no collision there."""
    over = [layer.gids for layer in painting.layers]
    if painting.by_corners:  # Four tiles lie over each of the level's.
        [gids] = over
        over = [gids[:-1, :-1], gids[:-1, 1:], gids[1:, :-1], gids[1:, 1:]]
    shaped = []
    for first, tileset in painting.tilesets.items():
        shaped += [first + number for number, tile in tileset.tiles.items() if tile.has_shape]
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
    return TiledArt(size, [embedded], [layer], () if image_path.exists() else (picture,))
