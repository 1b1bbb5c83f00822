"""A pattern as a Tiled polyline or a Godot Path2D.

The line has a point for the start and one for every row, pauses included, so that point n is
reached at `times_ms[n]`. A unit is a tile, and the line runs through the middles of the tiles.
"""

from gridcade.core.geometry import clamp
from gridcade.formats.engines import tiled_document
from gridcade.formats.engines.godot_scene import Scene
from gridcade.formats.engines.pixels import MAX_SIDE, TileSize, middle
from gridcade.formats.files import FilePath, write_bytes
from gridcade.patterns.pattern import Pattern


def write_tmx(pattern: Pattern, path: FilePath, tile_size: TileSize) -> None:
    write_bytes(path, tiled_document.to_tmx(_map(pattern, tile_size)))


def write_tmj(pattern: Pattern, path: FilePath, tile_size: TileSize) -> None:
    write_bytes(path, tiled_document.to_tmj(_map(pattern, tile_size)))


def _map(pattern: Pattern, tile_size: TileSize) -> tiled_document.Element:
    points = [middle(corner, tile_size) for corner in pattern.corners]
    line = tiled_document.polyline("pattern", "pattern", points, _timing(pattern))
    layer = tiled_document.object_layer("patterns", [line]) | {"color": "#3f87f5"}
    width, height = (clamp(n, 1, MAX_SIDE) for n in (pattern.bounds.right, pattern.bounds.bottom))
    return tiled_document.tiled_map(width, height, tile_size, [layer])


def write_scene(pattern: Pattern, path: FilePath, tile_size: TileSize) -> None:
    timing = {name: f"[ {numbers} ]" for name, numbers in _timing(pattern).items()}
    entries = ",\n".join(f'"{name}": {numbers}' for name, numbers in timing.items())
    # Godot 3 keeps metadata in one dictionary, and Godot 4 as a property each.
    metadata = {"__meta__": f"{{\n{entries}\n}}"} | {f"metadata/{k}": v for k, v in timing.items()}
    scene = Scene()
    curve = scene.curve(middle(corner, tile_size) for corner in pattern.corners)
    scene.node("Pattern", "Path2D", None, (), curve=curve, **metadata)
    scene.node("Follower", "PathFollow2D", ".", loop="false")
    write_bytes(path, scene.to_bytes())


def _timing(pattern: Pattern) -> dict[str, str]:
    """Lists with commas between, since Tiled has no property that is a list."""
    lists = {
        "times_ms": pattern.times,
        "steps": [row.steps for row in pattern.rows],
        "intervals_ms": [row.interval for row in pattern.rows],
    }
    return {name: ",".join(map(str, numbers)) for name, numbers in lists.items()}
