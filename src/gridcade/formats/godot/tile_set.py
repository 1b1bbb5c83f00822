"""A painting's tilesets as one Godot TileSet, with shapes, properties, animations and terrains.

Each picture is an atlas, and so is each animation. A flipped tile is usually the plain one with
flags in its cell. Where its terrains or its origin must flip too, it is an alternative tile.
"""

import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from zlib import crc32

import numpy as np

from gridcade.core.errors import FileError
from gridcade.core.geometry import Pos, Rect
from gridcade.formats.files import OutputFile
from gridcade.formats.godot.scene import Godot4Scene, color, literal
from gridcade.formats.maps.references import reference
from gridcade.formats.options import ExportOptions
from gridcade.formats.painter import paint_level
from gridcade.formats.tileset_files import keyed, load_picture, stamps
from gridcade.levels.level import Level
from gridcade.tilesets import wang_ids
from gridcade.tilesets.autotiler import Autotiler
from gridcade.tilesets.composing import compose
from gridcade.tilesets.painting import Painting
from gridcade.tilesets.raster import Rgba
from gridcade.tilesets.sheets import sheet_path
from gridcade.tilesets.starter import starter_picture, starter_tileset
from gridcade.tilesets.terrains import ALONE, BLANK, Terrains, choose_terrains
from gridcade.tilesets.tileset import GodotCell, Tile, Tileset

TERRAIN_MODES = {"mixed": "0", "corner": "1", "edge": "2"}
PEERING_BITS = [
    name.replace(" ", "_") + ("_corner" if " " in name else "_side") for name in wang_ids.PLACES
]
FLIP_NAMES = {
    wang_ids.FLIP_ACROSS: "flip_h",
    wang_ids.FLIP_DOWN: "flip_v",
    wang_ids.FLIP_DIAGONAL: "transpose",
}
FLIP_FLAGS = dict(zip(FLIP_NAMES, (1 << 12, 1 << 13, 1 << 14), strict=True))
VARIANT_TYPES = {bool: 1, int: 2, float: 3, str: 4}  # 0 takes any value.
IMPORTED = (".png", ".jpg", ".jpeg", ".webp", ".bmp", ".tga")
OUR_PICTURE = Path("<gridcade>.png")

Cells = dict[int, GodotCell]  # By GID. Only a flipped tile that is an alternative has its own.


@dataclass
class GodotTileSet:
    path: Path  # Of its .tres.
    cells: Cells
    files: list[OutputFile] = field(default_factory=list)  # None if the .tres is the user's own.

    def cell(self, gid: int) -> GodotCell | None:
        """None if the tile is another TileSet's."""
        if gid in self.cells or (plain := self.cells.get(gid & wang_ids.NUMBER_BITS)) is None:
            return self.cells.get(gid)
        flags = sum(flag for flip, flag in FLIP_FLAGS.items() if gid & flip)
        return plain._replace(alternative=plain.alternative | flags)


def painted_for_godot(level: Level, options: ExportOptions) -> tuple[Level, Painting]:
    """As `paint_level`, but in the starter tileset where there is no other art."""
    level, painting = paint_level(level, options)
    if painting is None:
        painting = compose(level, _starter_style(options.tile_size), [])
    return level, painting


@cache
def _starter_style(tile_size: int) -> Autotiler:
    return Autotiler(choose_terrains(starter_tileset(OUR_PICTURE, tile_size), None))


def tile_sets(painting: Painting, owner: Path) -> list[GodotTileSet]:
    """The user's own .tres, if any, and one for all other tilesets, to be written beside `owner`.

    Floors with the same tilesets share it. If their cells would move, it gets another name, so that
    earlier floors keep theirs.
    """
    found, others = [], []
    for first, tileset in painting.tilesets.items():
        if tileset.godot_cells:
            _check_same_project(tileset.path, owner)
            cells = {first + tile: cell for tile, cell in tileset.godot_cells.items()}
            found.append(GodotTileSet(tileset.path, cells))
        elif tileset.tiles:
            picture = next(iter(tileset.tiles.values())).picture
            others.append(picture if tileset.is_embedded else tileset.path)
    if others:
        file = Godot4Scene()
        properties, cells = add_sources(file, painting, owner)
        terrains = [value for key, value in properties.items() if key.startswith("terrain_set")]
        names = [reference(each, owner) for each in others]
        key = crc32(repr([painting.tile_size, names, list(cells.values()), terrains]).encode())
        path = sheet_path(owner.with_name(others[0].name), f"-{key:08x}.tres")
        data = file.resource_bytes("TileSet", properties)
        found.append(GodotTileSet(path, cells, [OutputFile(path, data)]))
    return found


def add_sources(file: Godot4Scene, painting: Painting, owner: Path) -> tuple[dict[str, str], Cells]:
    """Add the atlases to a file. Returns the properties of their TileSet, and each tile's cell."""
    tilesets = {first: each for first, each in painting.tilesets.items() if not each.godot_cells}
    terrains = painting.terrains
    if terrains and terrains.tileset not in tilesets.values():
        terrains = None
    types = _custom_data_types(list(tilesets.values()))
    properties = {"tile_size": literal(Pos(*painting.tile_size))}
    properties["physics_layer_0/collision_layer"] = "1"
    properties |= _terrain_set(terrains) if terrains else ()
    for number, (name, kind) in enumerate(types.items()):
        properties[f"custom_data_layer_{number}/name"] = literal(name)
        properties[f"custom_data_layer_{number}/type"] = str(kind)

    cells: Cells = {}
    atlases = (
        (first, each, *it) for first, each in tilesets.items() for it in _atlases(file, each, owner)
    )
    for source, (first, tileset, atlas, places) in enumerate(atlases):
        own = terrains if terrains and terrains.tileset is tileset else None
        for tile, (column, row) in places.items():
            for flips in _alternatives(painting, tileset, tile):
                alternative = flips // wang_ids.FLIP_DIAGONAL
                cells[first + tile | flips] = GodotCell(source, column, row, alternative)
                data = dict(_tile_data(painting, tileset, tile, flips, list(types)))
                data |= _terrain_data(own, tile, flips) if own else ()
                name = f"{column}:{row}/{alternative}"
                atlas[name] = str(alternative)
                atlas |= {f"{name}/{key}": value for key, value in data.items()}
        properties[f"sources/{source}"] = file.resource("TileSetAtlasSource", **atlas)
    return properties, cells


def texture(file: Godot4Scene, tileset: Tileset, picture: Path, owner: Path) -> str:
    """The user's own file, unless Godot would not show it as Tiled does."""
    if picture == OUR_PICTURE:
        return _embedded(file, starter_picture(tileset.size_of(0)[0]))
    if tileset.transparent_color is not None or picture.suffix.lower() not in IMPORTED:
        return _embedded(file, keyed(load_picture(picture), tileset))
    _check_same_project(picture, owner)
    return file.file("Texture2D", reference(picture, owner))


def _atlases(
    file: Godot4Scene, tileset: Tileset, owner: Path
) -> Iterator[tuple[dict[str, str], dict[int, tuple[int, int]]]]:
    """The properties of each, and the column and row of its tiles."""

    def atlas(image: str, box: Rect, gap: int = 0) -> dict[str, str]:
        sizes = {"margins": box[:2], "separation": (gap, gap), "texture_region_size": box[2:]}
        return {"texture": image} | {key: literal(Pos(*pair)) for key, pair in sizes.items()}

    stamp, still = stamps(), [number for number, tile in tileset.tiles.items() if not tile.frames]
    for number in (each for each in still if tileset.path != OUR_PICTURE):
        stamp(tileset, number)  # It refuses a tile that its picture does not hold.
    if tileset.columns and still:
        picture, box, *_ = tileset.tiles[0]
        places = {n: (n % tileset.columns, n // tileset.columns) for n in still}
        yield atlas(texture(file, tileset, picture, owner), box, tileset.spacing), places
    for number, tile in tileset.tiles.items():
        size = tileset.size_of(number)
        if frames := [each for each in tile.frames if tileset.size_of(each[0]) == size]:
            # Godot wants the frames side by side, and none of them may be a tile of its own.
            strip = np.hstack([stamp(tileset, frame) for frame, _ in frames])
            durations = {
                f"0:0/animation_frame_{n}/duration": str(max(1, ms) / 1000)
                for n, (_, ms) in enumerate(frames)
            }
            yield atlas(_embedded(file, strip), Rect(0, 0, *size)) | durations, {number: (0, 0)}
        elif tile.frames or not tileset.columns:
            yield atlas(texture(file, tileset, tile.picture, owner), tile.box), {number: (0, 0)}


def _alternatives(painting: Painting, tileset: Tileset, tile: int) -> list[int]:
    """They depend on the tileset alone, so that a scene keeps its tiles when another is written."""
    width, height = painting.tile_size
    if not painting.is_regular(tileset, tile):
        return wang_ids.ALL_FLIPS
    has_terrains = any(tile in each.wang_ids for each in tileset.terrain_sets)
    flips = {*(tileset.flips if has_terrains else [0])}
    if width != height:
        flips |= {each for each in wang_ids.ALL_FLIPS if each & wang_ids.FLIP_DIAGONAL}
    return sorted(flips)


def _custom_data_types(tilesets: list[Tileset]) -> dict[str, int]:
    types: dict[str, int] = {}
    for tile in (tile for tileset in tilesets for tile in tileset.tiles.values()):
        for name, value in _custom_data(tile).items():
            kind = VARIANT_TYPES.get(type(value), 0)
            types[name] = kind if types.get(name, kind) == kind else 0
    return types


def _custom_data(tile: Tile) -> dict[str, object]:
    return {**({"class": tile.kind} if tile.kind else {}), **tile.properties}


def _tile_data(
    painting: Painting, tileset: Tileset, tile: int, flips: int, custom: list[str]
) -> Iterator[tuple[str, str]]:
    """Godot centres a tile on its place, where Tiled stands it on the bottom left corner."""
    yield from ((name, "true") for flip, name in FLIP_NAMES.items() if flips & flip)
    size = np.array(tileset.size_of(tile))
    shown = size[::-1] if flips & wang_ids.FLIP_DIAGONAL else size
    shift = (shown - painting.tile_size) * (0.5, -0.5) + tileset.offset
    if shift.any():
        yield "texture_origin", literal(Pos(*(-int(each) for each in shift)))
    signs = [-1 if flips & each else 1 for each in (wang_ids.FLIP_ACROSS, wang_ids.FLIP_DOWN)]
    shapes = (each for each in tileset.tiles[tile].shapes if len(set(each)) > 2)
    for number, corners in enumerate(shapes):
        points = np.subtract(corners, size / 2)[:, :: -1 if flips & wang_ids.FLIP_DIAGONAL else 1]
        listed = ", ".join(f"{each:g}" for each in (points * signs + shift).ravel())
        yield f"physics_layer_0/polygon_{number}/points", f"PackedVector2Array({listed})"
    for name, value in _custom_data(tileset.tiles[tile]).items():
        yield f"custom_data_{custom.index(name)}", literal(value)


def _check_same_project(needed: Path, owner: Path) -> None:
    folders = owner.resolve().parents
    project = next((folder for folder in folders if (folder / "project.godot").exists()), None)
    # It may be in the project by way of a link.
    places = (needed.resolve(), Path(os.path.abspath(needed)))  # noqa: PTH100
    if project and not any(place.is_relative_to(project) for place in places):
        raise FileError(needed, "Godot loads only what is inside its project; move the tileset in")


def _embedded(file: Godot4Scene, rgba: Rgba) -> str:
    size = {"width": rgba.shape[1], "height": len(rgba)}
    data = {"data": rgba.tobytes(), "format": "RGBA8", "mipmaps": False, **size}
    return file.shared("ImageTexture", image=file.shared("Image", data=literal(data)))


def _terrain_set(terrains: Terrains) -> Iterator[tuple[str, str]]:
    yield "terrain_set_0/mode", TERRAIN_MODES[terrains.terrain_set.kind]
    for number, terrain in enumerate(terrains.terrain_set.terrains):
        yield f"terrain_set_0/terrain_{number}/name", literal(terrain.name)
        yield f"terrain_set_0/terrain_{number}/color", color(terrain.color)


def _terrain_data(terrains: Terrains, tile: int, flips: int) -> Iterator[tuple[str, str]]:
    """Godot counts terrains from 0, and unlike Tiled has one for the middle of a tile."""
    wang_id = terrains.ids_by_tile.get(tile, (BLANK,) * len(PEERING_BITS))
    probability = terrains.tileset.tiles[tile].probability
    if tile in terrains.lone_tiles and not terrains.by_corners:
        middle = terrains.figure
        if not any(choice.weight for choice in terrains.choices[ALONE]):
            probability = 1  # Here its middle tells a pillar from the floor, so it may be picked.
    elif not any(wang_id):
        return
    elif terrains.figure in wang_id and terrains.places != wang_ids.CORNERS:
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
