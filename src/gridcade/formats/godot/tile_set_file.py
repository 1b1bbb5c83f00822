"""A user's Godot 4 TileSet, as a .tres, read for its pictures and terrains."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from gridcade.core.errors import FileError
from gridcade.core.geometry import Pos, Rect
from gridcade.core.palette import Color
from gridcade.core.text import quoted
from gridcade.formats.files import FilePath
from gridcade.formats.godot.scene_tree import GodotFile
from gridcade.formats.godot.tile_set import FLIP_NAMES, PEERING_BITS, TERRAIN_MODES
from gridcade.tilesets.tileset import MAX_TILES, GodotCell, Terrain, TerrainSet, Tile, Tileset

KINDS = {mode: kind for kind, mode in TERRAIN_MODES.items()}
USUAL_SIZE = "Vector2i(16, 16)"
TILE_KEY = re.compile(r"(\d+):(\d+)/(\d+)(?:/(.+))?")

Values = dict[str, str]


def read_tile_set(data: bytes, path: FilePath) -> Tileset:
    file = GodotFile(data, Path(path), {})
    try:
        heading, values = file.sections[0].attributes, file.sections[-1].values()
        if heading.get("type") != "TileSet":
            raise ValueError("it holds none; in the inspector, open the TileSet's menu and Save As")
        if int(heading.get("format", 0)) < 3:
            raise ValueError("it is from Godot 3; open and save it in Godot 4")
        if values.get("tile_shape", "0") != "0":
            raise ValueError("its tiles are not square or oblong, as a level's are")
        return _tileset(file, values)
    except (ValueError, IndexError, KeyError) as error:
        raise FileError(path, f"cannot read it as a Godot TileSet: {error}") from None


def _tileset(file: GodotFile, values: Values) -> Tileset:
    sets, size = list(_terrain_sets(values)), _pair(values.get("tile_size", USUAL_SIZE))
    tiles, cells, numbers = {}, {}, dict[tuple[int, ...], int]()
    for cell, picture, box, data in _each_tile(file, values):
        flips = sum(flip for flip, name in FLIP_NAMES.items() if data.get(name) == "true")
        number = numbers.setdefault(cell[:3], len(numbers)) | flips
        if len(numbers) > MAX_TILES:
            raise ValueError(f"it has more than the limit of {MAX_TILES:,} tiles")
        if number in tiles or (cell.alternative and not flips):  # Only its colour may differ.
            continue
        probability = max(0, min(float(data.get("probability", 1)), 1e9))
        tiles[number], cells[number] = Tile(picture, box, probability), cell
        if (index := int(data.get("terrain_set", -1))) >= 0:
            if box[2:] != size:
                grid = f"{size.x}x{size.y}"
                raise ValueError(f"its grid is {grid}, but not all its terrain tiles are")
            bits = (data.get(f"terrains_peering_bit/{name}", -1) for name in PEERING_BITS)
            middle, *wang_id = (int(each) + 1 for each in (data.get("terrain", -1), *bits))
            if not all(0 <= each <= len(sets[index].terrains) for each in (middle, *wang_id)):
                raise ValueError("a tile has a terrain that its set does not list")
            sets[index].wang_ids[number], sets[index].middles[number] = tuple(wang_id), middle
    return Tileset(file.path, tiles, sets, columns=0, godot_cells=cells)


def _terrain_sets(values: Values) -> Iterator[TerrainSet]:
    for number in count():
        prefix = f"terrain_set_{number}/"
        if f"{prefix}mode" not in values:
            return
        terrains: list[Terrain] = []
        while (name := values.get(f"{prefix}terrain_{len(terrains)}/name")) is not None:
            terrains.append(Terrain(name, Color.GRAY))
        yield TerrainSet(f"set{number}", KINDS[values[f"{prefix}mode"]], terrains, {}, {})


def _each_tile(file: GodotFile, values: Values) -> Iterator[tuple[GodotCell, Path, Rect, Values]]:
    for key, value in values.items():
        atlas = file.resource(value) if key.startswith("sources/") else None
        if atlas is None or "texture" not in (own := atlas.values()):
            continue  # It is a collection of scenes.
        if not own["texture"].startswith("ExtResource"):
            continue  # It has no picture that we could draw.
        picture, source = file.path_of(own["texture"]), int(key.removeprefix("sources/"))
        margins, gap = (_pair(own.get(name, "(0, 0)")) for name in ("margins", "separation"))
        size = _pair(own.get("texture_region_size", USUAL_SIZE))
        tiles = defaultdict[GodotCell, Values](dict)
        for found in filter(None, map(TILE_KEY.fullmatch, own)):
            tiles[GodotCell(source, *map(int, found.groups()[:3]))][found[4]] = own[found[0]]
        for cell, data in sorted(tiles.items()):
            span = _pair(own.get(f"{cell.column}:{cell.row}/size_in_atlas", "(1, 1)"))
            across, down = size + gap
            corner = margins + Pos(cell.column * across, cell.row * down)
            yield cell, picture, Rect(*corner, span.x * across - gap.x, span.y * down - gap.y), data


def _pair(text: str) -> Pos:
    if not (found := re.search(r"\(\s*(\d{1,9}),\s*(\d{1,9})\s*\)", text)):
        raise ValueError(f"{quoted(text)} is not a size")
    return Pos(int(found[1]), int(found[2]))
