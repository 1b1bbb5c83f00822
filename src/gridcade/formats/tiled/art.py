"""How a Tiled map looks: its tilesets and its layers of tiles."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from gridcade.core.errors import FileError, GridcadeError
from gridcade.core.text import printable
from gridcade.formats.files import OutputFile
from gridcade.formats.maps.object_names import OUR_LAYERS, TILES, packed
from gridcade.formats.maps.references import reference
from gridcade.formats.options import ExportOptions
from gridcade.formats.tiled import document, plain_tileset
from gridcade.formats.tiled.document import NO_COLLISION, Element, Properties
from gridcade.formats.tiled.painted_layer import (
    BY_COLLIDERS,
    FLOOR_TILES,
    ROLE,
    WALL_TILES,
    legend_properties,
)
from gridcade.formats.tiled.tileset_element import tileset_element
from gridcade.formats.tileset_files import load_picture
from gridcade.levels.level import Level, buried, secret_tiles
from gridcade.tilesets.painting import SECRETS, WHITE, PaintedLayer, Painting
from gridcade.tilesets.pixels import TileSize
from gridcade.tilesets.sheets import encode_rgba, sheet_path
from gridcade.tilesets.tileset import Tileset
from gridcade.tilesets.wang_ids import FIRST_GID, NUMBER_BITS


@dataclass(frozen=True)
class TiledArt:
    """The map is as large as a layer, which a corner set makes a tile larger than the level."""

    tile_size: TileSize
    tilesets: list[Element]
    layers: list[Element]
    files: tuple[OutputFile, ...] = ()  # To be written beside the map.


def users_art(level: Level, painting: Painting, map_path: Path, options: ExportOptions) -> TiledArt:
    legends = legend_properties(painting, level.walls)
    if options.collision == "tiles":
        _check_walls_have_shapes(level, painting)
        if BY_COLLIDERS in legends[0]:
            raise GridcadeError("the art has a tile on both wall and floor; use merged collision")
    # Importers would add the tiles' shapes to the merged colliders.
    no_shapes = NO_COLLISION if options.collision == "merged" else {}
    pairs = zip(painting.layers, legends, strict=True)
    layers = [_layer(layer, {**legend, **no_shapes}) for layer, legend in pairs]
    tilesets = [{"firstgid": gid} | _named(it, map_path) for gid, it in painting.tilesets.items()]
    return TiledArt(painting.tile_size, tilesets, layers)


def layer_name(wanted: str) -> str:
    return f"{wanted} art" if wanted in OUR_LAYERS else printable(wanted)


def _layer(layer: PaintedLayer, ours: Properties) -> Element:
    visible, opacity, tint, (x, y) = layer.look
    gids, width = layer.gids.ravel().tolist(), layer.gids.shape[1]
    element = document.tile_layer(layer_name(layer.name), width, gids)
    element |= {"visible": visible, "opacity": opacity}
    element |= {"offsetx": x, "offsety": y} if x or y else {}
    element |= {"tintcolor": f"#{tint:06x}"} if tint != WHITE else {}
    role = {} if layer.role == "generated" else {ROLE: layer.role}
    return element | document.with_properties({**packed(layer.properties, ()), **role, **ours})


def _named(tileset: Tileset, map_path: Path) -> Element:
    """By its file, if it has one that Tiled can open."""
    if not (tileset.is_embedded or tileset.godot_cells):
        return {"source": reference(tileset.path, map_path)}
    pictures = {tile.picture for tile in tileset.tiles.values()}
    sizes = {path: (it.shape[1], len(it)) for path in pictures for it in [load_picture(path)]}
    return tileset_element(tileset, map_path, sizes)


def _check_walls_have_shapes(level: Level, painting: Painting) -> None:
    """Or else the map would have no collision there."""
    shaped = []
    for first, tileset in painting.tilesets.items():
        shaped += [first + number for number, tile in tileset.tiles.items() if tile.shapes]
    is_solid = np.zeros_like(level.walls)
    for layer in painting.layers:
        own = np.isin(layer.gids & NUMBER_BITS, shaped)
        if layer.legend.corners:  # Four tiles lie over each of the level's.
            own = own[:-1, :-1] | own[:-1, 1:] | own[1:, :-1] | own[1:, 1:]
        is_solid |= own[: level.height, : level.width]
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


def our_art(level: Level, map_path: Path, options: ExportOptions) -> TiledArt:
    size = options.tile_size
    image_path = _picture_path(map_path, size)
    picture = OutputFile(image_path, encode_rgba(plain_tileset.picture(size)))
    with_shapes = options.collision == "tiles"
    embedded = plain_tileset.element(image_path.name, size, with_shapes=with_shapes)
    layers = [document.tile_layer(TILES, level.width, plain_tileset.gids(level))]
    if secrets := secret_tiles(level):
        gids = np.zeros(level.walls.shape, np.uint32)
        for x, y in secrets:
            has_face = level.is_floor((x, y + 1)) and (x, y + 1) not in secrets
            gids[y, x] = FIRST_GID + (plain_tileset.WALL_FACE if has_face else plain_tileset.WALL)
        legend = {WALL_TILES: "", FLOOR_TILES: f"{plain_tileset.WALL},{plain_tileset.WALL_FACE}"}
        layers.append(_layer(PaintedLayer(SECRETS, gids, role="secrets"), legend))
    return TiledArt(size, [embedded], layers, () if image_path.exists() else (picture,))
