"""Reading a user's Tiled tileset, TSX or TSJ, with its terrain sets.

`painted_layer.py` says how a layer that was painted from one maps back to walls.
"""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from pytiled_parser import Tileset
from pytiled_parser.parsers.json.tileset import parse as parse_tsj
from pytiled_parser.parsers.tmx.tileset import parse as parse_tsx
from pytiled_parser.wang_set import WangSet

from gridcade.core.errors import FileError
from gridcade.formats.engines import rims
from gridcade.formats.engines.tiled_xml import parse_xml
from gridcade.formats.files import FilePath, decode, read_bytes

FIRST_GID = 1
MAX_TILES = 2**16
SOLID = "solid"


@dataclass(frozen=True)
class TiledTileset:
    """A tileset, and where it lies. Collision shapes are not read, nor properties but `solid`."""

    path: Path
    parsed: Tileset
    probabilities: Mapping[int, float]  # By tile, since pytiled-parser drops them.

    @property
    def terrain_sets(self) -> list[WangSet]:
        return self.parsed.wang_sets or []

    @property
    def tiles(self) -> list[int]:
        """The ids. A collection of pictures may have gaps in them."""
        if self.parsed.image is None:
            return [tile.id for tile in (self.parsed.tiles or {}).values() if tile.image]
        return list(range(self.parsed.tile_count))

    def marked(self, *, solid: bool) -> set[int]:
        """The tiles whose property `solid` has that value."""
        return {
            tile.id
            for tile in (self.parsed.tiles or {}).values()
            for name, value in (tile.properties or {}).items()
            if name.lower() == SOLID and str(value).lower() == str(solid).lower()
        }

    def size_of(self, tile: int) -> tuple[int, int]:
        if self.parsed.image is None and self.parsed.tiles:
            own = self.parsed.tiles[tile]
            return own.width or own.image_width or 0, own.height or own.image_height or 0
        return self.parsed.tile_width, self.parsed.tile_height

    @property
    def flips(self) -> list[int]:
        """The flips and turns that the tileset allows, none at all being the first."""
        allowed = self.parsed.transformations
        if allowed is None:
            return [0]
        across, down, diagonal = rims.FLIP_ACROSS, rims.FLIP_DOWN, rims.FLIP_DIAGONAL
        if allowed.rotate and (allowed.hflip or allowed.vflip):
            return rims.ALL_FLIPS
        if allowed.rotate:
            return [0, diagonal | across, across | down, diagonal | down]
        mirrors = (across if allowed.hflip else 0) | (down if allowed.vflip else 0)
        return [flips for flips in rims.ALL_FLIPS if not flips & ~mirrors]


def load_tileset(path: FilePath) -> TiledTileset:
    return read_tileset(read_bytes(path, "tileset"), Path(path))


def read_tileset(data: bytes, path: Path) -> TiledTileset:
    text = decode(data).lstrip()
    is_xml = text.startswith("<")
    try:
        parsed, probabilities = _from_tsx(parse_xml(text, path)) if is_xml else _from_tsj(text)
        tileset = TiledTileset(path, parsed, probabilities)
        _check(tileset)
    except KeyError as error:
        cure = "give a .tsx or .tsj that Tiled 1.5 or later has saved"
        raise FileError(path, f"as a tileset, it lacks {error}; {cure}") from None
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        raise FileError(path, f"cannot read it as a Tiled tileset: {error}") from None
    return tileset


# What painting does not need is dropped before parsing. Collision shapes may name templates, which
# would be opened, and the parser fails on some properties, such as a colour that is not set.


def _from_tsx(root: ElementTree.Element) -> tuple[Tileset, dict[int, float]]:
    if root.tag != "tileset":
        raise ValueError(f"it holds a {root.tag!r}; export the tileset itself from Tiled")
    tiles = root.findall("tile")
    for tile in tiles:
        tile[:] = [child for child in tile if child.tag != "objectgroup"]
    for listed in root.findall(".//properties"):
        listed[:] = [each for each in listed if each.get("name", "").lower() == SOLID]
    weights = {int(tile.attrib["id"]): float(tile.get("probability", 1)) for tile in tiles}
    return parse_tsx(root, FIRST_GID, "utf-8"), weights


def _from_tsj(text: str) -> tuple[Tileset, dict[int, float]]:
    root = {"margin": 0, "spacing": 0, **json.loads(text, object_hook=_with_solid_alone)}
    tiles = root.get("tiles", ())
    for tile in tiles:
        tile.pop("objectgroup", None)
    weights = {tile["id"]: float(tile.get("probability", 1)) for tile in tiles}
    return parse_tsj(root, FIRST_GID, "utf-8"), weights  # type: ignore[arg-type]


def _with_solid_alone(element: dict[str, Any]) -> dict[str, Any]:
    listed = element.get("properties", ())
    kept = [each for each in listed if each["name"].lower() == SOLID]
    return element | {"properties": kept} if listed else element


def _check(tileset: TiledTileset) -> None:
    parsed = tileset.parsed
    if parsed.tile_count > MAX_TILES:
        raise ValueError(f"it has more than the limit of {MAX_TILES:,} tiles")
    if not all(0 <= weight < math.inf for weight in tileset.probabilities.values()):
        raise ValueError("a tile's probability must be 0 or more")
    sizes = [side for tile in tileset.tiles for side in tileset.size_of(tile)]
    if parsed.image is not None:
        sizes += [parsed.columns, parsed.margin + 1, parsed.spacing + 1]
    if not all(isinstance(size, int) and size > 0 for size in sizes):
        raise ValueError("its sizes must be whole numbers, and its tiles a pixel or more")
    for each in tileset.terrain_sets:
        if each.wang_type not in rims.PLACES_OF_KIND:
            raise ValueError(f"a terrain set is mixed, edge or corner, not {each.wang_type!r}")
        terrains = range(len(each.wang_colors) + 1)
        for tile in each.wang_tiles.values():
            if len(tile.wang_id) != len(rims.PLACES) or not set(tile.wang_id) <= set(terrains):
                raise ValueError(f"tile {tile.tile_id} has terrains that its set does not list")
