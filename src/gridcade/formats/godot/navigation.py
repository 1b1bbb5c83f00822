"""A navigation mesh for Godot 4, ready to use with no baking.

Godot's paths hug the edge of the mesh, so it keeps a body's radius away from the walls. Think of a
small square in the middle of each floor tile, and of the gaps between the squares: that is a finer
grid, open wherever all the tiles around are floor.

Godot joins two polygons only along an edge that is whole in both. So the open part is cut into
rectangles by lines that run from each jutting corner, across and down, as far as they can go.
"""

import numpy as np
from numpy.typing import NDArray

from gridcade.formats.godot.scene import Godot4Scene
from gridcade.levels.level import Grid, Level
from gridcade.tilesets.pixels import TileSize, sides

CLEARANCE = 3 / 8  # Of a tile.
BAKING_GROUP = "navigation_polygon_source_geometry_group"  # Godot's default.
FROM_GROUPS_WITH_CHILDREN = "1"


def add_navigation(scene: Godot4Scene, level: Level, tile_size: TileSize) -> None:
    width, height = sides(tile_size)
    left, top, right, bottom = rectangles(_fine_grid(~level.walls))
    xs, ys = np.stack([left, right, right, left], 1), np.stack([top, top, bottom, bottom], 1)
    lines_across = 2 * level.width
    vertices, quads = np.unique(ys * lines_across + xs, return_inverse=True)
    y, x = np.divmod(vertices, lines_across)
    points = zip(_pixels(x, width), _pixels(y, height), strict=True)
    polygons = (f"PackedInt32Array({a}, {b}, {c}, {d})" for a, b, c, d in quads.tolist())

    across, down = level.width * width, level.height * height
    mesh = scene.resource(
        "NavigationPolygon",
        vertices=scene.vectors(points),
        polygons=f"[{', '.join(polygons)}]",
        # The rest is for baking it again, once the walls have been edited.
        outlines=f"[{scene.vectors([(0, 0), (across, 0), (across, down), (0, down)])}]",
        source_geometry_mode=FROM_GROUPS_WITH_CHILDREN,
        agent_radius=str(min(width, height) * CLEARANCE),
    )
    # Rectangles share their edges exactly. Looking for ones that nearly meet is slow.
    region = {"navigation_polygon": mesh, "use_edge_connections": "false"}
    scene.node("Navigation", "NavigationRegion2D", ".", (), **region)


def rectangles(is_open: Grid) -> tuple[NDArray[np.intp], ...]:
    """Their left, top, right and bottom lines. They cover what is open, and meet edge to edge."""
    upright, level = _cuts(is_open.T).T, _cuts(is_open)
    top, left = np.nonzero(is_open & upright[:, :-1] & level[:-1])
    return left, top, _next_cut(upright, top, left), _next_cut(level.T, left, top)


def _fine_grid(floor: Grid) -> Grid:
    doubled = floor.repeat(2, axis=0).repeat(2, axis=1)
    across = doubled[:, :-1] & doubled[:, 1:]
    return across[:-1] & across[1:]


def _cuts(is_open: Grid) -> Grid:
    """For the line above each place, and the one below the last row: whether it parts the mesh."""
    padded = np.pad(is_open, 1)
    above, below = padded[:-1], padded[1:]
    inside = (above & below).ravel()
    # A stretch of line inside the mesh ends head-on at a wall, or else along one, at a corner.
    ends_at_corner = (above ^ below).ravel()[~inside]
    end_before = np.cumsum(~inside, dtype=np.int32)[inside] - 1
    cuts = ~inside
    cuts[inside] = ends_at_corner[end_before] | ends_at_corner[end_before + 1]
    return cuts.reshape(above.shape)[:, 1:-1]


def _next_cut(cuts: Grid, rows: NDArray[np.intp], columns: NDArray[np.intp]) -> NDArray[np.intp]:
    places, length = np.flatnonzero(cuts), cuts.shape[1]
    following = np.searchsorted(places, rows * length + columns, side="right")
    return np.asarray(places[following] % length)


def _pixels(lines: NDArray[np.intp], tile: int) -> list[float]:
    """Where lines of the finer grid lie. Each tile has two."""
    within = np.where(lines % 2, 1 - CLEARANCE, CLEARANCE)
    return list(map(float, (lines // 2 + within) * tile))
