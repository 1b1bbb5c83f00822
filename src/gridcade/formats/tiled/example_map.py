"""A Tiled map as an example to paint by: its walls, its visible tile layers and their tilesets."""

from pathlib import Path

import msgspec
import numpy as np

from gridcade.core.errors import FileError
from gridcade.core.geometry import Rect
from gridcade.core.text import quoted
from gridcade.formats.files import FilePath
from gridcade.formats.hints import remark
from gridcade.formats.maps.findings import gathering_findings, listed
from gridcade.formats.tiled import schema
from gridcade.formats.tiled.layers import FlatLayer
from gridcade.formats.tiled.read import reading_map, walls_and_layers
from gridcade.formats.tiled.tileset_file import neutral_tileset
from gridcade.formats.tileset_files import load_picture
from gridcade.tilesets.example import Example
from gridcade.tilesets.painting import PaintedLayer, Painting
from gridcade.tilesets.tileset import Tileset
from gridcade.tilesets.wang_ids import NUMBER_BITS

MAX_PLACES = 200 * 200


def read_example(data: bytes, path: FilePath, solid: str | None) -> Example:
    try:
        with gathering_findings(), reading_map(data, path) as tiled:
            walls, flat, area = walls_and_layers(tiled, path, solid)
            tilesets = {each.firstgid: _tileset(each, Path(path)) for each in tiled.tilesets}
    except FileError as error:
        problem = error.problem.replace("--solid", "--tileset-solid")
        raise FileError(error.path, problem, error.line) from None
    if walls.size > MAX_PLACES:
        raise FileError(path, f"an example has at most {MAX_PLACES:,} places; paint a smaller one")
    size = tiled.tilewidth, tiled.tileheight
    layers = _layers(flat, area, tilesets, size, path)
    # Where nothing is painted, there is nothing to walk on.
    walls = walls | ~np.logical_or.reduce([layer.gids > 0 for layer in layers])
    if walls.all():
        raise FileError(path, "it shows no floor; paint some, or name the walls in --tileset-solid")
    return Example(walls, Painting(layers, tilesets, size))


def _layers(
    flat: list[FlatLayer],
    area: Rect,
    tilesets: dict[int, Tileset],
    size: tuple[int, int],
    path: FilePath,
) -> list[PaintedLayer]:
    usable = [0]
    for first, tileset in tilesets.items():
        usable += [first + tile for tile in tileset.tiles if tileset.size_of(tile) == size]

    layers, lost = [], []
    for layer in (each for each in flat if each.visible):
        gids, name = layer.gids(area), quoted(layer.name)
        fits = np.isin(gids & NUMBER_BITS, usable)
        if not fits.all():
            lost.append(f"the tiles of {name} that are not {size[0]}x{size[1]}")
        if layer.source.type == "imagelayer" or any("gid" in each for each in layer.source.objects):
            lost.append(f"the pictures of {name}, which is no tile layer")
        if (gids := gids * fits).any():
            layers.append(PaintedLayer(layer.name, gids, max(0, min(1, layer.source.opacity))))
    if not layers:
        raise FileError(path, f"no visible layer has tiles of the map's size, {size[0]}x{size[1]}")
    if lost:
        remark(path, f"painting leaves out {listed(lost)}")
    return layers


def _tileset(named: schema.Tileset, map_path: Path) -> Tileset:
    """One that is embedded has the map's own path."""
    path = map_path.parent / named.source if named.source else map_path
    if named.source:
        if (values := schema.from_file(path)) is None:
            raise FileError(path, "the example names this tileset, but it is not there")
        named = msgspec.convert(values, schema.Tileset, strict=False)
    if named.image and not (named.columns and named.tilecount):  # Older files do not count them.
        width, height = load_picture(path.parent / named.image).size
        columns, rows = (
            (side - named.margin + named.spacing) // max(1, tile + named.spacing)
            for side, tile in ((width, named.tilewidth), (height, named.tileheight))
        )
        named = msgspec.structs.replace(named, columns=columns, tilecount=columns * rows)
    return neutral_tileset(named, path)
