"""A user's Tiled tileset, TSX or TSJ, checked for all that painting needs of it."""

import math
import re
from collections.abc import Iterator
from pathlib import Path

import msgspec

from gridcade.core.errors import FileError
from gridcade.core.geometry import Rect
from gridcade.core.text import printable
from gridcade.formats.decoding import opening
from gridcade.formats.files import FilePath
from gridcade.formats.tiled import schema
from gridcade.tilesets import wang_ids
from gridcade.tilesets.tileset import Terrain, TerrainSet, Tile, Tileset

MAX_TILES = 2**16
SOLID = {"true": True, "false": False}
CURE = "give a .tsx or .tsj that Tiled 1.5 or later has saved"


def read_tileset(data: bytes, path: FilePath) -> Tileset:
    try:
        if not opening(data).startswith(("<", "{")):
            raise ValueError(CURE)
        values = schema.parse(data, path)
        if (kind := values.get("type", "tileset")) != "tileset":
            raise ValueError(f"it holds a {kind!r:.40}; export the tileset itself from Tiled")
        if "tilecount" not in values:
            raise ValueError(f"it lacks 'tilecount'; {CURE}")
        return neutral_tileset(msgspec.convert(values, schema.Tileset, strict=False), Path(path))
    except (ValueError, TypeError, RecursionError, msgspec.ValidationError) as error:
        raise FileError(path, f"cannot read it as a Tiled tileset: {error}") from None


def neutral_tileset(parsed: schema.Tileset, path: Path) -> Tileset:
    if (orientation := parsed.grid.get("orientation", "orthogonal")) != "orthogonal":
        shown = printable(f"{orientation!s:.40}")
        raise FileError(path, f"it is {shown}, and levels are orthogonal")
    if max(parsed.tilecount, len(parsed.tiles)) > MAX_TILES:
        raise ValueError(f"it has more than the limit of {MAX_TILES:,} tiles")
    if parsed.image:
        _check_sizes(parsed.columns, parsed.margin + 1, parsed.spacing + 1)
    return Tileset(
        path,
        dict(_tiles(parsed, path.parent)),
        [_terrain_set(each) for each in parsed.wangsets],
        columns=parsed.columns if parsed.image else 0,
        spacing=parsed.spacing,
        flips=tuple(_flips(parsed.transformations)),
        prefers_unflipped=parsed.transformations.preferuntransformed,
        transparent_color=_color(parsed.transparentcolor) if parsed.transparentcolor else None,
    )


def _tiles(parsed: schema.Tileset, folder: Path) -> Iterator[tuple[int, Tile]]:
    described, sheet = parsed.by_number(), folder / parsed.image
    own_pictures = [number for number, tile in described.items() if tile.image]
    for number in range(parsed.tilecount) if parsed.image else own_pictures:
        tile = described.get(number, schema.UNDESCRIBED)
        if parsed.image:
            row, column = divmod(number, parsed.columns)
            left = parsed.margin + column * (parsed.tilewidth + parsed.spacing)
            top = parsed.margin + row * (parsed.tileheight + parsed.spacing)
            picture, box = sheet, Rect(left, top, parsed.tilewidth, parsed.tileheight)
        else:
            size = tile.width or tile.imagewidth, tile.height or tile.imageheight
            picture, box = folder / tile.image, Rect(tile.x, tile.y, *size)
        _check_sizes(box.width, box.height)
        if not 0 <= tile.probability < math.inf:
            raise ValueError("a tile's probability must be 0 or more")
        properties = {k.lower(): v for k, v in schema.properties_of(tile.properties).items()}
        solid = SOLID.get(str(properties.get("solid")).lower())
        has_shape = bool(tile.objectgroup and tile.objectgroup.objects)
        yield number, Tile(picture, box, tile.probability, solid, has_shape)


def _terrain_set(wang_set: schema.WangSet) -> TerrainSet:
    if wang_set.type not in wang_ids.PLACES_OF_KIND:
        raise ValueError(f"a terrain set is mixed, edge or corner; {CURE}")
    terrains = [Terrain(each.name, _color(each.color)) for each in wang_set.colors]
    ids = {}
    for tile in wang_set.wangtiles:
        listed = tile.wangid.split(",") if isinstance(tile.wangid, str) else tile.wangid
        ids[tile.tileid] = wang_id = tuple(map(int, listed))
        if len(wang_id) != len(wang_ids.PLACES) or not 0 <= min(wang_id) <= max(wang_id) <= len(
            terrains
        ):
            raise ValueError(f"tile {tile.tileid} has terrains that its set does not list")
    return TerrainSet(wang_set.name, wang_set.type, terrains, ids)


def _flips(allowed: schema.Transformations) -> list[int]:
    across, down, diagonal = wang_ids.FLIP_ACROSS, wang_ids.FLIP_DOWN, wang_ids.FLIP_DIAGONAL
    if allowed.rotate and (allowed.hflip or allowed.vflip):
        return wang_ids.ALL_FLIPS
    if allowed.rotate:
        return [0, diagonal | across, across | down, diagonal | down]
    mirrors = (across if allowed.hflip else 0) | (down if allowed.vflip else 0)
    return [flips for flips in wang_ids.ALL_FLIPS if not flips & ~mirrors]


def _color(text: str) -> int:
    """Of `#rrggbb` or `#aarrggbb`."""
    if not re.fullmatch(r"#?([0-9a-fA-F]{2}){3,4}", text):
        raise ValueError(f"{text!r:.40} is not a colour")
    return int(text[-6:], 16)


def _check_sizes(*sizes: int) -> None:
    if not all(0 < size < 2**31 for size in sizes):
        raise ValueError("its sizes must be whole numbers, and its tiles a pixel or more")
