"""Painting a level from a terrain set: work out the shape of each place, and pick a tile for it."""

from hashlib import shake_128
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridcade.core.errors import FileError
from gridcade.core.geometry import Point
from gridcade.levels.level import Grid, Level
from gridcade.tilesets import wang_ids
from gridcade.tilesets.pixels import half
from gridcade.tilesets.terrains import ALONE, Terrains
from gridcade.tilesets.tileset import Tileset

MOST_NAMED = 4
ROLLS = 2**32

Shapes = NDArray[np.uint16]


class PaintedLayer(NamedTuple):
    name: str
    gids: NDArray[np.uint32]  # Indexed [y, x], with their flips.
    opacity: float = 1


class Painting(NamedTuple):
    layers: list[PaintedLayer]  # The lowest first.
    tilesets: dict[int, Tileset]  # By the GID of its first tile.
    tile_size: tuple[int, int]
    terrains: Terrains | None = None  # Unless it is painted by example.

    @property
    def by_corners(self) -> bool:
        return bool(self.terrains and self.terrains.by_corners)

    @property
    def shift(self) -> Point:
        """Where the first tile lies. A corner set's corners go on the middles of the level's."""
        width, height = self.tile_size
        return (-half(width), -half(height)) if self.by_corners else (0, 0)

    def tile(self, gid: int) -> tuple[Tileset, int]:
        first = max(each for each in self.tilesets if each <= gid & wang_ids.NUMBER_BITS)
        return self.tilesets[first], (gid & wang_ids.NUMBER_BITS) - first


def paint(level: Level, terrains: Terrains) -> Painting:
    figure = level.walls if terrains.figure_is_wall else ~level.walls
    shapes = _corner_shapes(figure) if terrains.by_corners else _joined_shapes(figure, terrains)
    needed = np.flatnonzero(np.bincount(shapes.ravel())).tolist()
    if missing := [shape for shape in needed if shape not in terrains.choices]:
        raise FileError(terrains.tileset.path, _lacking(missing, shapes, terrains))

    # A hash gives the same rolls in every version of NumPy, which its generators do not promise.
    stream = shake_128(f"tiles {level.recipe.get('seed')!r}".encode()).digest(4 * shapes.size)
    rolls = np.frombuffer(stream, "<u4").reshape(shapes.shape)
    gids = np.empty(shapes.shape, np.uint32)
    for shape in needed:
        choices, here = terrains.choices[shape], shapes == shape
        weights = np.array([choice.weight for choice in choices], float)
        ends = np.cumsum(weights / weights.max() if weights.any() else weights + 1)
        picks = np.searchsorted(ends / ends[-1] * ROLLS, rolls[here], side="right")
        gids[here] = np.array([choice.gid for choice in choices], np.uint32)[picks]
    tilesets = {wang_ids.FIRST_GID: terrains.tileset}
    return Painting([PaintedLayer("tiles", gids)], tilesets, terrains.tile_size, terrains)


def _joined_shapes(figure: Grid, terrains: Terrains) -> Shapes:
    """For each tile of the figure, the sides and corners at which it joins more of it."""
    height, width = figure.shape
    around = np.pad(figure, 1, mode="edge")  # Past the border, the level goes on as it ends.

    def beside(x: int, y: int) -> Grid:
        return around[1 + y : 1 + y + height, 1 + x : 1 + x + width]

    shapes = np.zeros(figure.shape, np.uint16)
    for place, (x, y) in enumerate(wang_ids.STEPS):
        joined = figure & beside(x, 0) & beside(0, y) & beside(x, y)
        shapes |= joined.astype(np.uint16) << place
    shapes &= terrains.places
    shapes[figure & (shapes == 0)] = ALONE
    return shapes


def _corner_shapes(figure: Grid) -> Shapes:
    """For each point where four of the level's tiles meet, which of them are the figure."""
    height, width = figure.shape
    around = np.pad(figure, 1, mode="edge").astype(np.uint16)
    shapes = np.zeros((height + 1, width + 1), np.uint16)
    for place, (x, y) in enumerate(wang_ids.STEPS):
        if x and y:
            shapes |= around[max(y, 0) :, max(x, 0) :][: height + 1, : width + 1] << place
    return shapes


def _lacking(missing: list[int], shapes: Shapes, terrains: Terrains) -> str:
    lines = [f"the terrain set {terrains.terrain_set.name!r} lacks tiles that this level needs:"]
    for shape in missing[:MOST_NAMED]:
        y, x = np.argwhere(shapes == shape)[0]
        lines.append(f"at {x},{y}, {terrains.describe(shape)};")
    more = f"; and {len(missing) - MOST_NAMED} more" if missing[MOST_NAMED:] else ""
    return " ".join(lines).removesuffix(";") + more
