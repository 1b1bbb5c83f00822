"""How a level looks in a picture, and where its tiles lie. Drawing and reading both use this."""

from itertools import accumulate
from typing import NamedTuple

from gridcade.core.text import printable
from gridcade.levels.level import MARKER_KINDS, Level

PAPER = 0xFFFFFF
WALL = 0x1F1D33
ROCK = 0xEEEDF3  # Solid wall that no floor touches, when walls are thin.
GROUND = 0xDFDEE9  # Between the passages of a weave.
SHADOW = 0xA5A3BA  # Under its bridges.
START = 0x1E9E50
EXIT = 0xE0393E
SOLUTION = 0x2F74E8
COLLIDER = 0xFFD400
# From near to far. All are light, so that walls stand out and floor still reads as floor.
HEAT = (0xFFF6B8, 0xFFD27F, 0xFFA69E, 0xE0A3E8, 0xA9B4FA, 0x86D8E8)

LONGEST_NAME = 24
MOST_KINDS = 40  # A legend only counts any more.

SPACING_NOTE = "gridcade-spacing"  # A PNG text chunk: the columns, the rows and a `Spacing`.
GRID_NOTE = "gridcade-grid"  # Another, in the picture of a maze that has no tiles.


def own_kinds(level: Level) -> list[str]:
    """The kinds of marker that the user added, in an order that no seed changes."""
    kinds = {marker.kind for marker in level.markers}
    return sorted(kinds.difference(MARKER_KINDS, ("start", "exit")))


def legend_name(kind: str) -> str:
    """Safe to show, and short enough for a legend."""
    return printable(kind if len(kind) <= LONGEST_NAME else kind[: LONGEST_NAME - 3] + "...")


class Spacing(NamedTuple):
    """Pixels for the margin, and for the even and odd tiles, which hold walls and cells."""

    margin: int
    even: int
    odd: int

    def edges(self, tiles: int) -> list[int]:
        sizes = (self.odd if index % 2 else self.even for index in range(tiles))
        return list(accumulate(sizes, initial=self.margin))

    def length(self, tiles: int) -> int:
        return self.edges(tiles)[-1] + self.margin

    def middle(self, tile: int) -> float:
        return self.margin + self.even / 2 + tile * (self.even + self.odd) / 2
