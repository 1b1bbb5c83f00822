"""The tilings, by the name of their grid."""

from collections.abc import Mapping

from gridcade.levels.grids.tilings import hexagons, rings, squares, triangles
from gridcade.levels.grids.tilings.tiling import Tiling

TILINGS: Mapping[str, Tiling] = {
    "square": squares,
    "hex": hexagons,
    "triangle": triangles,
    "circle": rings,
    "weave": squares,
}
