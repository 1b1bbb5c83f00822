"""What a Tiled map's tilesets say of each tile."""

from bisect import bisect_right
from pathlib import Path

import msgspec

from gridcade.formats.files import record_input
from gridcade.formats.maps.linked import is_file
from gridcade.formats.maps.solid import named_for_walls, plain
from gridcade.formats.tiled.schema import (
    UNDESCRIBED,
    Described,
    Tile,
    Tileset,
    from_file,
    properties_of,
)
from gridcade.tilesets.wang_ids import NUMBER_BITS

DENIALS = ("false", "0", "0.0", "no", "none")


class Tilesets:
    def __init__(self, named: list[Tileset], folder: Path) -> None:
        self.all = sorted((_loaded(each, folder) for each in named), key=lambda each: each.firstgid)
        self._tiles = {each.firstgid: each.by_number() for each in self.all}
        self._first_terrains = {
            first.firstgid + tile.tileid
            for first in self.all[:1]
            for terrain_set in first.wangsets
            for tile in terrain_set.wangtiles
        }

    def holding(self, gid: int) -> Tileset | None:
        index = bisect_right(self.all, gid & NUMBER_BITS, key=lambda each: each.firstgid)
        return self.all[index - 1] if index else None

    def tile(self, gid: int) -> Tile:
        if (tileset := self.holding(gid)) is None:
            return UNDESCRIBED
        number = (gid & NUMBER_BITS) - tileset.firstgid
        return self._tiles[tileset.firstgid].get(number, UNDESCRIBED)

    def is_terrain_of_first(self, gid: int) -> bool:
        """Whether it is in a terrain set of the first tileset, which is the one we paint from."""
        return gid & NUMBER_BITS in self._first_terrains

    def is_solid(self, gid: int) -> bool | None:
        """None where nothing says. A property outranks shapes, which our corridors have too."""
        tile = self.tile(gid)
        if (said := says_solid(tile)) is not None:
            return said
        return True if tile.objectgroup and tile.objectgroup.objects else None


def says_solid(described: Described) -> bool | None:
    """The value of a property such as `solid`, `collides` or `isWall`, if there is one."""
    properties = properties_of(described.properties)
    values = {plain(name).removeprefix("is"): value for name, value in properties.items()}
    if not (names := named_for_walls(values)):
        return None
    return any(str(values[name]).lower() not in DENIALS for name in names)


def _loaded(tileset: Tileset, folder: Path) -> Tileset:
    if tileset.source and (values := from_file(folder / tileset.source)) is not None:
        folder = (folder / tileset.source).parent
        placed = values | {"firstgid": tileset.firstgid, "source": ""}
        tileset = msgspec.convert(placed, Tileset, strict=False)
    if tileset.image and is_file(folder / tileset.image):  # So that `-o tiles.png` spares it.
        record_input(folder / tileset.image, "map's tileset")
    return tileset
