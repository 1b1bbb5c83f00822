"""A user's Tiled tileset, TSX or TSJ, checked for all that painting needs of it."""

import math
import re
from collections.abc import Iterator
from pathlib import Path

import msgspec

from gridcade.core.errors import FileError
from gridcade.core.geometry import Point, Pos, Rect
from gridcade.core.text import printable
from gridcade.formats.decoding import opening
from gridcade.formats.files import FilePath
from gridcade.formats.maps.outlines import rounded_outline
from gridcade.formats.tiled import schema
from gridcade.formats.tileset_files import load_picture
from gridcade.tilesets import wang_ids
from gridcade.tilesets.tileset import MAX_TILES, Terrain, TerrainSet, Tile, Tileset

# Where a tile object's own point lies in it, as parts of its width and height.
ALIGNMENTS = {"top": (0.5, 0), "topleft": (0, 0), "topright": (1, 0), "left": (0, 0.5)}
ALIGNMENTS |= {"center": (0.5, 0.5), "right": (1, 0.5), "bottom": (0.5, 1), "bottomright": (1, 1)}
BOTTOM_LEFT = (0, 1)
SOLID = {"true": True, "false": False}
CURE = "give a Tiled .tsx or .tsj, a Godot .tres, or an example .tmx or .tmj"


def read_tileset(data: bytes, path: FilePath) -> Tileset:
    try:
        if not opening(data).startswith(("<", "{")):
            raise ValueError(CURE)
        values = schema.parse(data, path)
        if (kind := values.get("type", "tileset")) != "tileset":
            raise ValueError(f"it holds a {kind!r:.40}; export the tileset itself from Tiled")
        return neutral_tileset(schema.convert(values, schema.Tileset), Path(path))
    except (ValueError, TypeError, RecursionError) as error:
        raise FileError(path, f"cannot read it as a Tiled tileset: {error}") from None


def neutral_tileset(parsed: schema.Tileset, path: Path, *, is_embedded: bool = False) -> Tileset:
    if parsed.image and not (parsed.columns and parsed.tilecount):
        parsed = _counted(parsed, path.parent)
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
        [_terrain_set(each) for each in (*parsed.wangsets, *_old_terrains(parsed))],
        columns=parsed.columns if parsed.image else 0,
        spacing=parsed.spacing,
        flips=tuple(_flips(parsed.transformations)),
        prefers_unflipped=parsed.transformations.preferuntransformed,
        transparent_color=color_of(parsed.transparentcolor) if parsed.transparentcolor else None,
        offset=Pos(round(parsed.tileoffset.x), round(parsed.tileoffset.y)),
        alignment=ALIGNMENTS.get(parsed.objectalignment, BOTTOM_LEFT),
        is_embedded=is_embedded,
    )


def _counted(parsed: schema.Tileset, folder: Path) -> schema.Tileset:
    """Older files do not count their tiles."""
    height, width, _ = load_picture(folder / parsed.image).shape
    columns, rows = (
        (side - parsed.margin + parsed.spacing) // max(1, tile + parsed.spacing)
        for side, tile in ((width, parsed.tilewidth), (height, parsed.tileheight))
    )
    return msgspec.structs.replace(parsed, columns=columns, tilecount=columns * rows)


def _tiles(parsed: schema.Tileset, folder: Path) -> Iterator[tuple[int, Tile]]:
    described, sheet = parsed.by_number(), folder / parsed.image
    own_pictures = [number for number, tile in described.items() if tile.image]
    numbers = range(parsed.tilecount) if parsed.image else dict.fromkeys(own_pictures)
    for number in numbers:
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
        properties = schema.properties_of(tile.properties)
        said = next((value for name, value in properties.items() if name.lower() == "solid"), None)
        solid, kind = SOLID.get(str(said).lower()), tile.type or tile.class_
        frames = tuple((it.tileid, it.duration) for it in tile.animation if it.tileid in numbers)
        shapes = collision_shapes(tile)
        yield number, Tile(picture, box, tile.probability, solid, shapes, kind, properties, frames)


def collision_shapes(tile: schema.Tile) -> tuple[tuple[Point, ...], ...]:
    """The corners of each, in the tile's pixels. A point only marks a spot, such as a muzzle."""
    shapes = []
    for values in tile.objectgroup.objects if tile.objectgroup else ():
        shape = schema.convert(values, schema.Geometry)
        width, height = shape.width, shape.height
        corners = [(at.x, at.y) for at in shape.polygon or shape.polyline]
        if (shape.ellipse or shape.capsule) and width and height:
            corners = rounded_outline(width, height, is_capsule=shape.capsule)
        elif not (corners or shape.point or "text" in values) and (width or height):
            corners = [(0, 0), (width, 0), (width, height), (0, height)]
        if corners:
            shapes.append(tuple(shape.turned(corners)))
    return tuple(shapes)


def _old_terrains(parsed: schema.Tileset) -> list[schema.WangSet]:
    """Before Tiled 1.5, each tile named the terrain at its corners, counting from 0."""
    tiles = []
    for number, tile in parsed.by_number().items():
        if listed := tile.terrain:
            words = listed.split(",") if isinstance(listed, str) else listed
            top_left, top_right, left, right = (0 if n == "" else int(n) + 1 for n in words)
            tiles.append(schema.WangTile(number, [0, top_right, 0, right, 0, left, 0, top_left]))
    return [schema.WangSet("", "corner", parsed.terrains, tiles)] if tiles else []


def _upgraded(old: schema.WangSet) -> schema.WangSet:
    """Before Tiled 1.5, a Wang ID was a number with a hexadecimal digit for each place."""
    tiles = []
    for tile in old.wangtiles:
        own = tile.wangid
        places = [int(own, 16) >> 4 * n & 15 for n in range(8)] if isinstance(own, str) else own
        after_edges = [each and each + n % 2 * len(old.edgecolors) for n, each in enumerate(places)]
        tiles.append(schema.WangTile(tile.tileid, after_edges))
    kind = "corner" if not old.edgecolors else "mixed" if old.cornercolors else "edge"
    return schema.WangSet(old.name, kind, old.edgecolors + old.cornercolors, tiles)


def _terrain_set(wang_set: schema.WangSet) -> TerrainSet:
    if wang_set.edgecolors or wang_set.cornercolors:
        wang_set = _upgraded(wang_set)
    kind = wang_set.type or "mixed"
    if kind not in wang_ids.PLACES_OF_KIND:
        raise ValueError("a terrain set is mixed, edge or corner")
    terrains = [Terrain(each.name, color_of(each.color)) for each in wang_set.colors]
    ids = {}
    for tile in wang_set.wangtiles:
        listed = tile.wangid.split(",") if isinstance(tile.wangid, str) else tile.wangid
        ids[tile.tileid] = wang_id = tuple(map(int, listed))
        is_listed = all(0 <= terrain <= len(terrains) for terrain in wang_id)
        if len(wang_id) != len(wang_ids.PLACES) or not is_listed:
            raise ValueError(f"tile {tile.tileid} has terrains that its set does not list")
    return TerrainSet(wang_set.name, kind, terrains, ids)


def _flips(allowed: schema.Transformations) -> list[int]:
    across, down, diagonal = wang_ids.FLIP_ACROSS, wang_ids.FLIP_DOWN, wang_ids.FLIP_DIAGONAL
    if allowed.rotate and (allowed.hflip or allowed.vflip):
        return wang_ids.ALL_FLIPS
    if allowed.rotate:
        return [0, diagonal | across, across | down, diagonal | down]
    mirrors = (across if allowed.hflip else 0) | (down if allowed.vflip else 0)
    return [flips for flips in wang_ids.ALL_FLIPS if not flips & ~mirrors]


def color_of(text: str) -> int:
    """Of `#rrggbb` or `#aarrggbb`."""
    if not re.fullmatch(r"#?([0-9a-fA-F]{2}){3,4}", text):
        raise ValueError(f"{text!r:.40} is not a colour")
    return int(text[-6:], 16)


def _check_sizes(*sizes: int) -> None:
    if not all(0 < size < 2**31 for size in sizes):
        raise ValueError("its sizes must be whole numbers, and its tiles a pixel or more")
