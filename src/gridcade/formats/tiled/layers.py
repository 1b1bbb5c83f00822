"""A Tiled map's layers, out of their groups, with their tiles unpacked."""

import base64
import sys
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from math import floor

import numpy as np

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Point, Pos, Rect
from gridcade.core.text import quoted
from gridcade.formats.maps.solid import MAX_TILES, check_area
from gridcade.formats.tiled.painted_layer import WALL_CORNERS, WALL_TILES
from gridcade.formats.tiled.schema import Chunk, Layer, Map, Values, properties_of
from gridcade.tilesets.painting import Gids

GID_BYTES = 4
MAX_TILES_IN_ALL = 32 * MAX_TILES
ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


@dataclass(frozen=True, eq=False)
class FlatLayer:
    source: Layer
    names: tuple[str, ...]  # Those of its groups, and then its own.
    offset: Point  # In tiles, with that of its groups.
    visible: bool  # As are all its groups.
    pieces: list[tuple[Pos, Gids]]  # Where each begins. Only an infinite map has several.
    groups: tuple[Layer, ...] = ()

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def has_tiles(self) -> bool:
        return self.source.type == "tilelayer"

    @property
    def has_pictures(self) -> bool:
        return any("gid" in each for each in self.source.objects)

    @property
    def properties(self) -> Values:
        return properties_of(self.source.properties)

    @property
    def is_painted(self) -> bool:
        """Whether we painted it from a user's terrain set."""
        return bool(self.properties.keys() & {WALL_TILES, WALL_CORNERS}) and self.has_tiles

    def gids(self, area: Rect) -> Gids:
        """The tile over the middle of each place."""
        gids = np.zeros((area.height, area.width), np.uint32)
        for corner, piece in self.pieces:
            at = Rect(corner.x - area.x, corner.y - area.y, *piece.shape[::-1])
            shown = at.clipped(Rect(0, 0, area.width, area.height))
            if shown.width and shown.height:
                part = shown._replace(x=shown.x - at.x, y=shown.y - at.y)
                gids[shown.slices] = piece[part.slices]
        return gids


def flat_layers(tiled: Map) -> list[FlatLayer]:
    found = list(_flattened(tiled, tiled.layers, ()))
    chunks = [chunk for layer in found for chunk in _chunks(layer, tiled)]
    for chunk in chunks:
        check_area(chunk.width, chunk.height, spare=1)  # For a layer that is painted by corners.
    _check_total(sum(chunk.width * chunk.height for chunk in chunks))
    for layer in found:
        shift = Pos(*(floor(each + 0.5) for each in layer.offset))
        for chunk in _chunks(layer, tiled):
            layer.pieces.append((Pos(chunk.x, chunk.y) + shift, _unpacked(chunk, layer.source)))
    return found


def extent(tiled: Map, layers: list[FlatLayer]) -> Rect:
    """An infinite map reaches as far as its tiles. One painted by corners has a tile to spare."""
    area = Rect(0, 0, tiled.width, tiled.height)
    xs, ys = [], []
    for corner, gids in (piece for layer in layers for piece in layer.pieces if tiled.infinite):
        if gids.any():
            xs += [corner.x + int(x) for x in np.flatnonzero(gids.any(axis=0))[[0, -1]]]
            ys += [corner.y + int(y) for y in np.flatnonzero(gids.any(axis=1))[[0, -1]]]
    if xs:
        area = Rect(min(xs), min(ys), max(xs) + 1 - min(xs), max(ys) + 1 - min(ys))
    if any(WALL_CORNERS in layer.properties for layer in layers):
        area = area._replace(width=area.width - 1, height=area.height - 1)
    check_area(area.width, area.height)
    _check_total(area.width * area.height * len(layers))
    return area


def _check_total(tiles: int) -> None:
    if tiles > MAX_TILES_IN_ALL:
        raise GridcadeError(f"its layers hold more than the limit of {MAX_TILES_IN_ALL:,} tiles")


def _flattened(tiled: Map, layers: list[Layer], groups: tuple[Layer, ...]) -> Iterator[FlatLayer]:
    for layer in layers:
        stack = (*groups, layer)
        if layer.type == "group":
            yield from _flattened(tiled, layer.layers, stack)
        else:
            x = sum(each.offsetx for each in stack) / tiled.tilewidth
            y = sum(each.offsety for each in stack) / tiled.tileheight
            names, visible = tuple(each.name for each in stack), all(each.visible for each in stack)
            yield FlatLayer(layer, names, (x, y), visible, [], groups)


def _chunks(layer: FlatLayer, tiled: Map) -> list[Chunk]:
    source = layer.source
    is_empty = tiled.infinite and isinstance(source.data, str) and not source.data.strip()
    if not layer.has_tiles or source.chunks or is_empty:
        return source.chunks
    width, height = source.width or tiled.width, source.height or tiled.height
    return [Chunk(x=0, y=0, width=width, height=height, data=source.data)]


def _unpacked(chunk: Chunk, layer: Layer) -> Gids:
    count = chunk.width * chunk.height
    name = f"the layer {quoted(layer.name)}"
    try:
        if isinstance(chunk.data, list):
            gids = np.array(chunk.data, np.uint32)
        elif layer.encoding == "base64":
            packed = base64.b64decode(chunk.data)
            gids = np.frombuffer(_inflated(packed, layer.compression, count + 1), "<u4")
        else:
            rows = (row.replace(",", " ").split(maxsplit=count) for row in chunk.data.splitlines())
            words = chain.from_iterable(rows)
            numbers, surplus = map(int, islice(words, count)), (0 for _ in islice(words, 1))
            gids = np.fromiter(chain(numbers, surplus), np.uint32)
    except (ValueError, OverflowError, zlib.error):
        raise GridcadeError(f"the tiles of {name} are damaged") from None
    if gids.size != count:
        held = "more" if gids.size > count else f"only {gids.size:,}"
        raise GridcadeError(f"{name} is {chunk.width}x{chunk.height} tiles, but holds {held}")
    return gids.reshape(chunk.height, chunk.width)


def _inflated(packed: bytes, compression: str, most_tiles: int) -> bytes:
    if compression in ("zlib", "gzip"):
        return zlib.decompressobj(ZLIB_OR_GZIP).decompress(packed, most_tiles * GID_BYTES)
    if compression == "zstd":
        return _from_zstd(packed, most_tiles * GID_BYTES)
    if compression:
        raise GridcadeError(f"{quoted(compression)} is no compression of Tiled's")
    return packed


def _from_zstd(packed: bytes, most_bytes: int) -> bytes:
    if sys.version_info >= (3, 14):  # Imported here, since a web page has neither.
        from compression import zstd
    else:
        from backports import zstd
    try:
        return zstd.ZstdDecompressor().decompress(packed, most_bytes)
    except zstd.ZstdError as error:
        raise ValueError(error) from None
