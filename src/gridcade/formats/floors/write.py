"""A floor of a pack: the level's JSON, with its doors and with its painting as Godot's cells."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import numpy as np

from gridcade.core.errors import FileError, GridcadeError
from gridcade.formats.files import MAX_BYTES, FilePath, OutputFile
from gridcade.formats.floors.pack import compressed, pack_bytes
from gridcade.formats.godot.scene import Godot4Scene, literal
from gridcade.formats.godot.tile_map import layer_names, sprite_transform
from gridcade.formats.godot.tile_set import (
    OUR_PICTURE,
    GodotTileSet,
    add_sources,
    painted_for_godot,
    tile_sets,
)
from gridcade.formats.maps.references import reference
from gridcade.formats.native.level import door_records, marker_record, to_record
from gridcade.formats.options import ExportOptions
from gridcade.levels.checks import check_level
from gridcade.levels.level import Level
from gridcade.levels.properties import thawed
from gridcade.tilesets.painting import PaintedLayer, Painting
from gridcade.tilesets.pixels import check_size

Record = dict[str, Any]


class NamedTileSet(NamedTuple):
    name: str  # Its path from the pack, or nothing if it is inside the pack.
    tile_set: GodotTileSet
    entry: Record  # For the pack's header.


class Floor(NamedTuple):
    json: bytes
    tile_sets: list[NamedTileSet]


class Block(NamedTuple):
    data: bytes
    floors: int
    tile_sets: dict[str, NamedTileSet]


def block_of(floors: list[Floor]) -> Block:
    sets = {each.name: each for floor in floors for each in floor.tile_sets}
    return Block(compressed([floor.json for floor in floors]), len(floors), sets)


@dataclass
class PackWriter:
    """Each floor is made by itself, so that several processes can share the work."""

    path: Path
    options: ExportOptions
    _tile_sets: dict[object, list[NamedTileSet]] = field(default_factory=dict)

    def floor(self, level: Level) -> Floor:
        check_size(level)
        if problems := check_level(level).problems:
            seed = level.recipe.get("seed")
            which = "this floor" if seed is None else f"the floor of seed {seed}"
            raise GridcadeError(f"a pack cannot hold {which}: {problems[0]}")
        dressed, painting = painted_for_godot(level, self.options)
        key = tuple((first, each.path) for first, each in painting.tilesets.items())
        if key not in self._tile_sets:
            self._tile_sets[key] = list(self._named_tile_sets(painting))
        sets = self._tile_sets[key]
        record = to_record(level, derived=False) | {
            "doors": door_records(level),
            "more_markers": list(map(marker_record, dressed.markers[len(level.markers) :])),
            "tile_size": painting.tile_size,
            "layers": list(_layers(dressed, painting, sets)),
        }
        return Floor(msgspec.json.encode(record), sets)

    def files(self, blocks: Iterable[Block]) -> list[OutputFile]:
        """All blocks but the last have the same number of floors."""
        kept, size, sets = [], 0, dict[str, NamedTileSet]()
        for block in blocks:
            kept.append(block._replace(tile_sets={}))
            sets |= block.tile_sets
            if (size := size + len(block.data)) > MAX_BYTES - 2**24:  # The rest is for its header.
                raise FileError(self.path, "a pack is at most 240 MiB; make fewer floors")
        header = {
            "count": sum(block.floors for block in kept),
            "block": kept[0].floors,
            "tile_sets": {name: each.entry for name, each in sets.items()},
        }
        beside = [file for each in sets.values() for file in each.tile_set.files]
        return [*beside, OutputFile(self.path, pack_bytes(header, [each.data for each in kept]))]

    def _named_tile_sets(self, painting: Painting) -> Iterator[NamedTileSet]:
        by_tiles = self.options.collision == "tiles"
        if any(each.path == OUR_PICTURE for each in painting.tilesets.values()):
            inline = _InlineResources()  # So that such a pack needs no other file.
            properties, cells = add_sources(inline, painting, self.path)
            entry = {"collides": by_tiles, "text": inline.resource("TileSet", **properties)}
            yield NamedTileSet("", GodotTileSet(self.path, cells), entry)
            return
        for each in tile_sets(painting, self.path):  # The physics of a user's own stay theirs.
            entry = {"collides": by_tiles or not each.files}
            yield NamedTileSet(reference(each.path, self.path), each, entry)


class _InlineResources(Godot4Scene):
    """Resources as Godot's `str_to_var` reads them, one inside another."""

    def resource(self, kind: str, /, **properties: str) -> str:
        listed = ",".join(f"{literal(name)}:{value}" for name, value in properties.items())
        return f"Object({kind},{listed})"


def export_pack(level: Level, path: FilePath, options: ExportOptions) -> list[OutputFile]:
    writer = PackWriter(Path(path), options)
    return writer.files([block_of([writer.floor(level)])])


def _layers(level: Level, painting: Painting, sets: list[NamedTileSet]) -> Iterator[Record]:
    numbers = {id(marker): number for number, marker in enumerate(level.markers)}
    for layer, name in zip(painting.layers, layer_names(painting), strict=True):
        shared = {"name": name, "role": layer.role, "properties": thawed(layer.properties)}
        for each in sets:
            if (cells := _cells(layer, each.tile_set))["palette"]:
                yield shared | layer.look._asdict() | {"tile_set": each.name} | cells
        for group, markers in painting.pictures_over(layer).items():
            pictures = []
            for marker, each in product(markers, sets):
                gid = painting.first_gid(marker.art.tileset) + marker.art.tile
                if cell := each.tile_set.cell(gid):
                    picture = {"marker": numbers[id(marker)], "tile_set": each.name, "cell": cell}
                    picture["transform"] = sprite_transform(marker, painting.tile_size)
                    pictures.append(picture)
            yield {"name": group, "pictures": pictures}


def _cells(layer: PaintedLayer, tile_set: GodotTileSet) -> Record:
    """The commonest tiles get the shortest numbers. 0 is no tile."""
    gids, which, counts = np.unique(layer.gids, return_inverse=True, return_counts=True)
    palette, numbers = [], np.zeros(len(gids), int)
    for index in np.argsort(-counts, kind="stable"):
        if cell := tile_set.cell(int(gids[index])):
            palette.append(cell)
            numbers[index] = len(palette)
    return {"palette": palette, "rows": numbers[which].reshape(layer.gids.shape).tolist()}
