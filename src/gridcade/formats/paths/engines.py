"""A pattern as a Tiled polyline or a Godot Path2D.

The line has a point for the start and one for every row, pauses included, so that point n is
reached at `times_ms[n]`. A unit is a tile, and the line runs through the middles of the tiles.
"""

from gridcade.core.geometry import clamp
from gridcade.formats.files import FilePath, write_bytes
from gridcade.formats.godot.scene import PathOptions
from gridcade.formats.tiled import document
from gridcade.patterns.pattern import Pattern
from gridcade.tilesets.pixels import MAX_SIDE, TileSize, middle


def write_tmx(pattern: Pattern, path: FilePath, tile_size: TileSize) -> None:
    write_bytes(path, document.to_tmx(_map(pattern, tile_size)))


def write_tmj(pattern: Pattern, path: FilePath, tile_size: TileSize) -> None:
    write_bytes(path, document.to_tmj(_map(pattern, tile_size)))


def _map(pattern: Pattern, tile_size: TileSize) -> document.Element:
    points = [middle(corner, tile_size) for corner in pattern.corners]
    # Tiled has no property that is a list.
    timing = {name: ",".join(map(str, numbers)) for name, numbers in _timing(pattern).items()}
    line = document.polyline("pattern", "pattern", points, timing)
    layer = document.object_layer("patterns", [line]) | {"color": "#3f87f5"}
    width, height = (clamp(n, 1, MAX_SIDE) for n in (pattern.bounds.right, pattern.bounds.bottom))
    return document.tiled_map(width, height, tile_size, [layer])


def write_scene(pattern: Pattern, path: FilePath, options: PathOptions) -> None:
    scene = options.scene()
    curve = scene.curve(middle(corner, options.tile_size) for corner in pattern.corners)
    scene.node("Pattern", "Path2D", None, (), curve=curve, **scene.metadata(_timing(pattern)))
    scene.node("Follower", "PathFollow2D", ".", loop="false")
    write_bytes(path, scene.to_bytes())


def _timing(pattern: Pattern) -> dict[str, list[int]]:
    return {
        "times_ms": list(pattern.times),
        "steps": [row.steps for row in pattern.rows],
        "intervals_ms": [row.interval for row in pattern.rows],
    }
