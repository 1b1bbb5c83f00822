"""A maze as a picture: its walls, its ends, and on request its solution and distances."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import FOUR_STEPS, Point, Pos, Rect
from gridcade.drawing.shapes import Box, Disc, Drawing, Mosaic, Shape
from gridcade.formats.options import ExportOptions
from gridcade.formats.pictures import inks
from gridcade.formats.pictures.inks import Spacing
from gridcade.formats.pictures.marks import HEAT_RAMP, arrow, star
from gridcade.formats.pictures.solution import solution_lines
from gridcade.formats.tile_codes import TileCode, Tiles, tiles_of
from gridcade.levels.colliders import colliders
from gridcade.levels.level import Grid, Level, buried
from gridcade.levels.pathfinding import distance_map

SMALLEST_FOR_SHAPES = 8  # Pixels a tile. Below this a mark is a coloured tile.


def has_cells(level: Level) -> bool:
    """Whether walls run between cells, on even rows and columns, so that they can be drawn thin."""
    return bool(level.width % 2 and level.height % 2 and level.walls[::2, ::2].all())


def way_out(level: Level, pos: Pos) -> Pos | None:
    """The step that leaves the level from a gap in its border."""
    whole = Rect(0, 0, level.width, level.height)
    return next((step for step in FOUR_STEPS if not whole.contains(pos + step)), None)


@dataclass(frozen=True)
class MazePicture:
    """Thin walls are the same tiles as blocks, with the even rows and columns squeezed."""

    level: Level
    options: ExportOptions
    tile: int
    thin: bool
    rock: int  # The colour of wall that no floor touches.

    def __post_init__(self) -> None:
        if self.thin and not has_cells(self.level):
            raise GridcadeError("this level is not a maze of cells, so its walls must be blocks")

    @property
    def spacing(self) -> Spacing:
        if not self.thin:
            return Spacing(0, self.tile, self.tile)
        wall = max(1, self.tile // 4)
        return Spacing(self.tile, wall, max(2, 2 * self.tile - wall))

    def middle(self, pos: Pos) -> Point:
        return self.spacing.middle(pos.x), self.spacing.middle(pos.y)

    def drawing(self) -> Drawing:
        level, solution = self.level, self.options.solution(self.level)
        shapes: list[Shape] = [self._distances()] if self.options.distances else []
        shapes.append(self._walls())
        if self.options.show_colliders:
            shapes.extend(self._colliders())
        if self.tile < SMALLEST_FOR_SHAPES:
            marks = np.maximum(tiles_of(level, solution), TileCode.WALL.value) - TileCode.WALL.value
            shapes.append(self._mosaic(marks, (inks.START, inks.EXIT, inks.SOLUTION)))
        else:
            shapes.extend(self._marks(solution))
        width, height = self.spacing.length(level.width), self.spacing.length(level.height)
        return Drawing(width, height, inks.PAPER, shapes)

    def _mosaic(self, cells: Tiles | Grid, colors: Sequence[int]) -> Mosaic:
        edges = self.spacing.edges
        return Mosaic(cells, colors, edges(self.level.width), edges(self.level.height))

    def _walls(self) -> Mosaic:
        walls = self.level.walls
        if self.rock == inks.WALL:
            return self._mosaic(walls, [inks.WALL])
        # Only the walls beside floor are inked, which gives a masked maze its outline.
        return self._mosaic(walls.astype(np.uint8) + buried(walls), [inks.WALL, self.rock])

    def _distances(self) -> Mosaic:
        steps = distance_map(self.level, self.level.start)
        distances = int(steps.max()) + 1
        bands = np.arange(distances) * len(HEAT_RAMP) // distances + 1
        # Where there is no way, the distance of -1 picks the 0 at the end, which is left clear.
        return self._mosaic(np.append(bands, 0).astype(np.uint8)[steps], HEAT_RAMP)

    def _colliders(self) -> Iterator[Box]:
        xs, ys = self.spacing.edges(self.level.width), self.spacing.edges(self.level.height)
        line = self.spacing.even / 8
        for rect in colliders(self.level):
            x, y = xs[rect.x] + line / 2, ys[rect.y] + line / 2
            width, height = xs[rect.right] - x - line / 2, ys[rect.bottom] - y - line / 2
            yield Box(x, y, width, height, stroke=inks.COLLIDER, stroke_width=line)

    def _marks(self, solution: tuple[Pos, ...]) -> Iterator[Shape]:
        level = self.level
        radius = self.tile * (0.6 if self.thin else 0.4)
        yield from solution_lines(solution, self.middle, self.tile, self.tile * 0.4)
        for goal in level.exits:
            out = way_out(level, goal)
            middle = self.middle(goal)
            yield arrow(middle, out, radius, inks.EXIT) if out else star(middle, radius, inks.EXIT)
        if level.start and (out := way_out(level, level.start)):
            yield arrow(self.middle(level.start), out * -1, radius, inks.START)
        elif level.start:
            yield Disc(self.middle(level.start), radius, fill=inks.START)
