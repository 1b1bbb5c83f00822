"""A Tiled map as an example to paint by: its walls, its visible tile layers and their tilesets."""

import numpy as np

from gridcade.core.errors import FileError, GridcadeError
from gridcade.core.text import quoted
from gridcade.formats.files import FilePath
from gridcade.formats.hints import remark
from gridcade.formats.maps.findings import gathering_findings, listed
from gridcade.formats.tiled.map_art import lost_looks, map_painting
from gridcade.formats.tiled.read import find_walls, reading_map
from gridcade.tilesets.example import Example

MAX_SIDE = 256


def read_example(data: bytes, path: FilePath, solid: str | None) -> Example:
    try:
        with gathering_findings(), reading_map(data, path) as tiled:
            finder, _, walls = find_walls(tiled, path, solid)
            if max(walls.shape) > MAX_SIDE:
                raise GridcadeError(f"an example has at most {MAX_SIDE} tiles a side")
            painting = map_painting(finder)
    except FileError as error:
        problem = error.problem.replace("--solid", "--tileset-solid")
        raise FileError(error.path, problem, error.line) from None
    height, width = walls.shape
    layers = [
        layer._replace(gids=layer.gids[:height, :width])
        for layer in painting.layers
        if layer.look.visible and layer.role != "secrets" and layer.gids.any()
    ]
    if not layers:
        raise FileError(path, "no visible layer has tiles")
    shown = [layer for layer in finder.layers if layer.visible]
    lost = [f"the tile objects of {quoted(layer.name)}" for layer in shown if layer.has_pictures]
    if lost := [*lost, *lost_looks(shown)]:
        remark(path, f"painting leaves out {listed(lost)}")
    # Where nothing is painted, there is nothing to walk on.
    walls = walls | ~np.logical_or.reduce([layer.gids > 0 for layer in layers])
    if walls.all():
        raise FileError(path, "it shows no floor; paint some, or name the walls in --tileset-solid")
    return Example(walls, painting._replace(layers=layers))
