"""A user's Tiled tileset, TSX or TSJ, checked for all that painting needs of it."""

import json
import math
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec

from gridcade.core.errors import FileError
from gridcade.core.geometry import Rect
from gridcade.formats.decoding import decode, decode_loosely
from gridcade.formats.files import FilePath, read_bytes
from gridcade.formats.tiled.schema import (
    UNDESCRIBED,
    Tile,
    Tileset,
    Values,
    WangSet,
    from_xml,
    properties_of,
)
from gridcade.tilesets import wang_ids

MAX_TILES = 2**16
SOLID = "solid"
CURE = "give a .tsx or .tsj that Tiled 1.5 or later has saved"


@dataclass(frozen=True)
class UsersTileset:
    """A tileset, and where it lies. It is one picture, or a collection with one for each tile."""

    path: Path
    parsed: Tileset

    @cached_property
    def _described(self) -> dict[int, Tile]:
        return self.parsed.by_number()

    @property
    def tiles(self) -> list[int]:
        """The ids. A collection may have gaps in them."""
        if self.parsed.image:
            return list(range(self.parsed.tilecount))
        return [number for number, tile in self._described.items() if tile.image]

    def probability(self, tile: int) -> float:
        return self._described.get(tile, UNDESCRIBED).probability

    def marked(self, *, solid: bool) -> set[int]:
        """The tiles whose property `solid` has that value."""
        return {
            number
            for number, tile in self._described.items()
            for name, value in properties_of(tile.properties).items()
            if name.lower() == SOLID and str(value).lower() == str(solid).lower()
        }

    def size_of(self, tile: int) -> tuple[int, int]:
        if self.parsed.image:
            return self.parsed.tilewidth, self.parsed.tileheight
        own = self._described.get(tile, UNDESCRIBED)
        return own.width or own.imagewidth, own.height or own.imageheight

    def source_of(self, tile: int) -> tuple[Path, Rect]:
        """A tile's picture, and the part of it that the tile takes."""
        parsed, folder = self.parsed, self.path.parent
        width, height = self.size_of(tile)
        if not parsed.image:
            own = self._described[tile]
            return folder / own.image, Rect(own.x, own.y, width, height)
        row, column = divmod(tile, parsed.columns)
        left = parsed.margin + column * (width + parsed.spacing)
        top = parsed.margin + row * (height + parsed.spacing)
        return folder / parsed.image, Rect(left, top, width, height)

    @property
    def flips(self) -> list[int]:
        """The flips and turns that the tileset allows, none at all being the first."""
        allowed = self.parsed.transformations
        across, down, diagonal = wang_ids.FLIP_ACROSS, wang_ids.FLIP_DOWN, wang_ids.FLIP_DIAGONAL
        if allowed.rotate and (allowed.hflip or allowed.vflip):
            return wang_ids.ALL_FLIPS
        if allowed.rotate:
            return [0, diagonal | across, across | down, diagonal | down]
        mirrors = (across if allowed.hflip else 0) | (down if allowed.vflip else 0)
        return [flips for flips in wang_ids.ALL_FLIPS if not flips & ~mirrors]


def load_tileset(path: FilePath) -> UsersTileset:
    return read_tileset(read_bytes(path, "tileset"), Path(path))


def read_tileset(data: bytes, path: Path) -> UsersTileset:
    try:
        if decode_loosely(data).lstrip().startswith("<"):
            values = from_xml(data, path)
        else:
            values = msgspec.convert(json.loads(decode(data, path)), Values)
        if (kind := values.get("type", "tileset")) != "tileset":
            raise ValueError(f"it holds a {kind!r:.40}; export the tileset itself from Tiled")
        if "tilecount" not in values:
            raise ValueError(f"it lacks 'tilecount'; {CURE}")
        tileset = UsersTileset(path, msgspec.convert(values, Tileset, strict=False))
        _check(tileset)
    except (ValueError, TypeError, RecursionError, msgspec.ValidationError) as error:
        raise FileError(path, f"cannot read it as a Tiled tileset: {error}") from None
    return tileset


def _check(tileset: UsersTileset) -> None:
    parsed = tileset.parsed
    if max(parsed.tilecount, len(parsed.tiles)) > MAX_TILES:
        raise ValueError(f"it has more than the limit of {MAX_TILES:,} tiles")
    if not all(0 <= tileset.probability(tile) < math.inf for tile in tileset.tiles):
        raise ValueError("a tile's probability must be 0 or more")
    sizes = [side for tile in tileset.tiles for side in tileset.size_of(tile)]
    if parsed.image:
        sizes += [parsed.columns, parsed.margin + 1, parsed.spacing + 1]
    if not all(0 < size < 2**31 for size in sizes):
        raise ValueError("its sizes must be whole numbers, and its tiles a pixel or more")
    for tile in parsed.by_number().values():
        properties_of(tile.properties)  # It raises if they are damaged.
    colors = [each.color for terrain_set in parsed.wangsets for each in terrain_set.colors]
    for color in [*colors, parsed.transparentcolor or "#000000"]:
        if not re.fullmatch(r"#?([0-9a-fA-F]{2}){3,4}", color):
            raise ValueError(f"{color!r:.40} is not a colour")
    for terrain_set in parsed.wangsets:
        _check_terrain_set(terrain_set)


def _check_terrain_set(terrain_set: WangSet) -> None:
    if terrain_set.type not in wang_ids.PLACES_OF_KIND:
        raise ValueError(f"a terrain set is mixed, edge or corner; {CURE}")
    terrains = set(range(len(terrain_set.colors) + 1))
    for tile in terrain_set.wangtiles:
        if len(tile.rim) != len(wang_ids.PLACES) or not set(tile.rim) <= terrains:
            raise ValueError(f"tile {tile.tileid} has terrains that its set does not list")
