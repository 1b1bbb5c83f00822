"""From a painted layer back to walls, with no need of the tileset's file.

The layer carries a legend as a property. It covers the whole terrain set, so it still holds after
the map has been edited in Tiled. It has tile ids, as Tiled shows them, and -1 for an empty place.

From a blob or an edge set, each tile is a tile of the level. `wall_tiles` lists those that are
wall: "0,1,5".

From a corner set, each corner of a tile is the middle of a tile of the level. So the layer, and
with it the map, is a tile wider and higher than the level, and lies half a tile up and to the left.
Objects are not shifted. `wall_corners` gives each tile's corners that are wall, as the bits of
`wang_ids.py`: "0:8,1:40". The level's tile x,y is the bottom right corner of the layer's tile x,y.

A layer that is painted by example has `wall_tiles`, and also `floor_tiles` for the example's other
tiles. If the example's tiles do not tell wall from floor, it has `walls_are_colliders`.
"""

from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike

from gridcade.levels.level import Grid
from gridcade.tilesets import wang_ids
from gridcade.tilesets.example import Example
from gridcade.tilesets.tileset import NO_TILE

WALL_TILES, WALL_CORNERS = "wall_tiles", "wall_corners"
FLOOR_TILES, BY_COLLIDERS = "floor_tiles", "walls_are_colliders"
BOTTOM_RIGHT = list(wang_ids.PLACES).index("bottom right")


def legend(wall_places: Mapping[int, int], *, by_corners: bool) -> dict[str, str]:
    """The layer's property, from the places of each tile that are wall."""
    walled = sorted((tile, places) for tile, places in wall_places.items() if places)
    if by_corners:
        return {WALL_CORNERS: ",".join(f"{tile}:{places}" for tile, places in walled)}
    return {WALL_TILES: ",".join(str(tile) for tile, _ in walled)}


def example_legends(example: Example) -> list[dict[str, object]]:
    """For each of its layers. A tile is a wall if the example never has it on floor."""
    legends, told = list[dict[str, object]](), np.zeros_like(example.walls)
    first = min(example.painting.tilesets)
    for layer in example.painting.layers:
        tiles = (layer.gids & wang_ids.NUMBER_BITS).astype(np.int64)
        floor = np.unique(tiles[~example.walls])
        lists = {WALL_TILES: np.setdiff1d(tiles, floor), FLOOR_TILES: floor}
        told |= np.isin(tiles, lists[WALL_TILES])
        ids = {name: np.where(gids, gids - first, NO_TILE).tolist() for name, gids in lists.items()}
        legends.append({name: ",".join(map(str, own)) for name, own in ids.items()})
    return legends if (told == example.walls).all() else [{BY_COLLIDERS: True} for _ in legends]


def listed_gids(first_gid: int, properties: Mapping[str, object]) -> set[int]:
    """Those of which a legend from an example has the last word."""
    names = (WALL_TILES, FLOOR_TILES) if FLOOR_TILES in properties else ()
    words = (word for name in names for word in str(properties.get(name)).split(","))
    return {int(word) + first_gid for word in words if word.strip().isdecimal()}


def painted_walls(gids: ArrayLike, first_gid: int, properties: Mapping[str, object]) -> Grid:
    """The level's walls, from a layer that has a legend. A spoilt one is a ValueError.

    `gids` is the layer's rows, flips included, and `first_gid` that of the painted tileset.
    """

    def gid(tile: str) -> int:
        return 0 if int(tile) == NO_TILE else int(tile) + first_gid

    def entries(name: str) -> list[str]:
        return str(properties[name]).replace(",", " ").split()

    rows = np.asarray(gids, np.uint32)
    if WALL_TILES in properties:
        return np.isin(rows & wang_ids.NUMBER_BITS, [gid(tile) for tile in entries(WALL_TILES)])
    walls = [
        gid(tile) | flips
        for tile, places in (entry.split(":") for entry in entries(WALL_CORNERS))
        for flips in wang_ids.ALL_FLIPS
        if wang_ids.flipped(wang_ids.from_bits(int(places)), flips)[BOTTOM_RIGHT]
    ]
    return np.isin(rows[:-1, :-1], walls)
