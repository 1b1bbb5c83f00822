"""A TileMapLayer for Godot 4, with a TileSet whose terrains let its own brush carry on the work.

Each picture is an atlas. A flipped tile is an alternative tile, since its Wang ID is flipped too.
"""

import os
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gridcade.core.errors import FileError
from gridcade.core.geometry import Pos
from gridcade.formats.godot.scene import Godot4Scene, color, literal, vector
from gridcade.formats.maps.references import reference
from gridcade.formats.options import ExportOptions
from gridcade.formats.tileset_files import load_pictures, users_painting
from gridcade.levels.level import Level
from gridcade.tilesets import wang_ids
from gridcade.tilesets.painting import PaintedLayer, Painting, paint
from gridcade.tilesets.starter import starter_picture, starter_tileset
from gridcade.tilesets.terrains import ALONE, BLANK, Terrains, choose_terrains
from gridcade.tilesets.tileset import Tileset

TERRAIN_MODES = {"mixed": "0", "corner": "1", "edge": "2"}
PEERING_BITS = [
    name.replace(" ", "_") + ("_corner" if " " in name else "_side") for name in wang_ids.PLACES
]
FLIP_NAMES = {
    wang_ids.FLIP_ACROSS: "flip_h",
    wang_ids.FLIP_DOWN: "flip_v",
    wang_ids.FLIP_DIAGONAL: "transpose",
}
NEAREST_FILTER = "1"
DATA_VERSION = bytes(2)
IMPORTED = (".png", ".jpg", ".jpeg", ".webp", ".bmp", ".tga")

AtlasTile = tuple[int, int, int, int]  # The atlas, the column and row in it, and the alternative.


def add_tile_map(
    scene: Godot4Scene, level: Level, scene_path: Path, options: ExportOptions
) -> tuple[int, int]:
    """Returns the size of a tile."""
    if options.tileset is None:
        picture_path = Path("gridcade.png")
        terrains = choose_terrains(starter_tileset(picture_path, options.tile_size), None)
        painting = paint(level, terrains)
        textures = {picture_path: _embedded(scene, starter_picture(options.tile_size))}
    else:
        (painting, _), textures = users_painting(level, options), {}
        for tileset in painting.tilesets.values():
            textures |= _textures(scene, tileset, scene_path)
    tile_set, cells = _add_tile_set(scene, painting, textures)
    for number, layer in enumerate(painting.layers, 1):
        look = {"modulate": f"Color(1, 1, 1, {layer.opacity})"} if layer.opacity < 1 else {}
        scene.node(
            "Tiles" if number == 1 else f"Tiles{number}",
            "TileMapLayer",
            ".",
            (),
            **look,
            texture_filter=NEAREST_FILTER,
            position=vector(painting.shift),
            tile_map_data=literal(DATA_VERSION + _cell_rows(layer, cells).tobytes()),
            tile_set=tile_set,
        )
    return painting.tile_size


def _textures(scene: Godot4Scene, tileset: Tileset, scene_path: Path) -> dict[Path, str]:
    """The user's own files, unless Godot would not show one as Tiled does."""
    textures = {}
    for path, picture in load_pictures(tileset, tileset.tiles).items():
        if tileset.transparent_color is None and path.suffix.lower() in IMPORTED:
            _check_same_project(path, scene_path)
            textures[path] = scene.texture_file(reference(path, scene_path))
        else:
            textures[path] = _embedded(scene, picture)
    return textures


def _check_same_project(picture: Path, scene_path: Path) -> None:
    folders = scene_path.resolve().parents
    project = next((folder for folder in folders if (folder / "project.godot").exists()), None)
    # It may be in the project by way of a link.
    places = (picture.resolve(), Path(os.path.abspath(picture)))  # noqa: PTH100
    if project and not any(place.is_relative_to(project) for place in places):
        raise FileError(picture, "Godot loads only what is inside its project; move the tileset in")


def _embedded(scene: Godot4Scene, picture: Image.Image) -> str:
    size = {"width": picture.width, "height": picture.height}
    data = {"data": picture.tobytes(), "format": "RGBA8", "mipmaps": False, **size}
    return scene.resource("ImageTexture", image=scene.resource("Image", data=literal(data)))


def _add_tile_set(
    scene: Godot4Scene, painting: Painting, textures: dict[Path, str]
) -> tuple[str, dict[int, AtlasTile]]:
    """Returns the TileSet, and each GID's place in it."""
    terrains = painting.terrains
    sheets: dict[tuple[int, int], list[int]] = defaultdict(list)
    for first_gid, tileset in painting.tilesets.items():
        for tile in tileset.tiles:  # In a collection, each tile is a sheet to itself.
            sheets[first_gid, 0 if tileset.columns else tile].append(tile)

    used = [gid for layer in painting.layers for gid in np.unique(layer.gids).tolist()]
    used += [choice.gid for choice in chain(*terrains.choices.values())] if terrains else []
    flips_used = defaultdict(set)
    for gid in used:
        flips_used[gid & wang_ids.NUMBER_BITS].add(gid & ~wang_ids.NUMBER_BITS)

    tile_set = {"tile_size": literal(Pos(*painting.tile_size))}
    tile_set |= _terrain_set(terrains) if terrains else ()
    cells: dict[int, AtlasTile] = {}
    for number, ((first_gid, _), tiles) in enumerate(sheets.items()):
        tileset = painting.tilesets[first_gid]
        path, first, *_ = tileset.tiles[tiles[0]]
        atlas = {
            "texture": textures[path],
            "margins": literal(Pos(first.x, first.y)),
            "separation": literal(Pos(tileset.spacing, tileset.spacing)),
            "texture_region_size": literal(Pos(first.width, first.height)),
        }
        for tile in tiles:
            row, column = divmod(tile, tileset.columns) if tileset.columns else (0, 0)
            for alternative, flips in enumerate(sorted(flips_used[first_gid + tile] | {0})):
                cells[first_gid + tile | flips] = (number, column, row, alternative)
                name = f"{column}:{row}/{alternative}"
                atlas[name] = str(alternative)
                data = [(key, "true") for flip, key in FLIP_NAMES.items() if flips & flip]
                data += _tile_data(terrains, tile, flips) if terrains else ()
                atlas |= {f"{name}/{key}": value for key, value in data}
        tile_set[f"sources/{number}"] = scene.resource("TileSetAtlasSource", **atlas)
    return scene.resource("TileSet", **tile_set), cells


def _terrain_set(terrains: Terrains) -> Iterator[tuple[str, str]]:
    yield "terrain_set_0/mode", TERRAIN_MODES[terrains.terrain_set.kind]
    for number, terrain in enumerate(terrains.terrain_set.terrains):
        yield f"terrain_set_0/terrain_{number}/name", literal(terrain.name)
        yield f"terrain_set_0/terrain_{number}/color", color(terrain.color)


def _tile_data(terrains: Terrains, tile: int, flips: int) -> Iterator[tuple[str, str]]:
    """Godot counts terrains from 0, and unlike Tiled has one for the middle of a tile."""
    wang_id = terrains.ids_by_tile.get(tile, (BLANK,) * len(PEERING_BITS))
    probability = terrains.tileset.tiles[tile].probability
    if tile in terrains.lone_tiles and not terrains.by_corners:
        middle = terrains.figure
        if not any(choice.weight for choice in terrains.choices[ALONE]):
            probability = 1  # Here its middle tells a pillar from the floor, so it may be picked.
    elif not any(wang_id):
        return
    elif terrains.figure in wang_id and not terrains.by_corners:
        middle = terrains.figure
    else:
        [(middle, _)] = Counter(filter(None, wang_id)).most_common(1)
    yield "terrain_set", "0"
    yield "terrain", str(middle - 1)
    if probability != 1:
        yield "probability", str(float(probability))
    for name, terrain in zip(PEERING_BITS, wang_ids.flipped(wang_id, flips), strict=True):
        if terrain != BLANK:
            yield f"terrains_peering_bit/{name}", str(terrain - 1)


def _cell_rows(layer: PaintedLayer, cells: dict[int, AtlasTile]) -> NDArray[np.uint16]:
    """For each place that has a tile: x, y and its `Cell`."""
    y, x = np.nonzero(layer.gids)
    gids, which = np.unique(layer.gids[y, x], return_inverse=True)
    used = np.array([cells[gid] for gid in gids.tolist()], np.uint16).reshape(-1, 4)
    return np.column_stack((x, y, used[which])).astype("<u2")
