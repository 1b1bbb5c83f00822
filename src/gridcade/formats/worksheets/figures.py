"""A level's picture at the size that its room on a page allows."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Point, Pos
from gridcade.drawing.lettering import lettered
from gridcade.drawing.shapes import Shape
from gridcade.formats.border_openings import without_chimneys
from gridcade.formats.options import ExportOptions
from gridcade.formats.pictures import inks
from gridcade.formats.pictures.grid_sketch import blank_sketch, grid_sketch
from gridcade.formats.pictures.legend import Legend
from gridcade.formats.pictures.map_symbols import symbols_of
from gridcade.formats.pictures.maze import MazePicture, has_cells, way_out
from gridcade.formats.pictures.sketch import ARROW_REACH, End, Pens, Sketch
from gridcade.formats.pictures.square_sketch import is_all_lines, square_sketch
from gridcade.formats.tile_size import TILE_SIZE
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.level import Level

SMALLEST_PASSAGE = 0.8  # Points. Two tiles make one.
SMALLEST_WORD = 8
ARROWS_A_PLATE = 36  # An arrow's radius is at most its plate's height over this.
THUMBNAIL = 150  # With no more height than this, the arrows go without words.
WORD_ROOM = 1.4  # Beyond an arrow, in the height of its word.


class FittedPicture(NamedTuple):
    """Shapes to draw at `scale`. All else is in points, from the plate's top left corner."""

    shapes: Sequence[Shape]
    scale: float
    width: float
    height: float
    word_size: float  # 0 if there is no room for words.
    arrow: float  # Its radius, if it stands outside the walls.
    start: End | None  # The far end of its arrow, if it has one.
    exit: End | None


class TooFineError(GridcadeError):
    """The passages would be lost on paper."""


def plate_of(
    level: Level | GridMaze, options: ExportOptions, width: float, height: float
) -> FittedPicture:
    """With room left round it for the words at its arrows."""
    if isinstance(level, GridMaze):
        line_plate(blank_sketch(level), width, height)  # It may refuse, so before the work.
        return line_plate(grid_sketch(level, options), width, height)
    level = without_chimneys(level)
    is_bare = not (level.markers or options.show_colliders)
    if is_bare and options.walls != "blocks" and is_all_lines(level):
        _check_passage(2 * min(width / level.width, height / level.height))  # Before the work.
        return line_plate(square_sketch(level, options), width, height)
    return _tile_plate(level, options, width, height)


def line_plate(sketch: Sketch, width: float, height: float) -> FittedPicture:
    pens = Pens.for_paper(sketch.passage * min(width / sketch.width, height / sketch.height))
    pens = pens._replace(arrow=min(pens.arrow, height / ARROWS_A_PLATE))
    word_size = max(SMALLEST_WORD, pens.arrow) if height > THUMBNAIL else 0
    reach = ARROW_REACH * pens.arrow
    ends = [end for end in (sketch.start, *sketch.exits) if end]

    def beyond_walls(axis: int, sign: int) -> float:
        lengths = (
            sign * out[axis] * (reach + (WORD_ROOM * word_size if out[0] else 0))
            for _, out in ends
            if out
        )
        return pens.wall + max([0, *lengths])

    side = max(beyond_walls(0, -1), beyond_walls(0, 1))
    above, below = beyond_walls(1, -1), beyond_walls(1, 1)
    cell = min((width - 2 * side) / sketch.width, (height - above - below) / sketch.height)
    _check_passage(cell * sketch.passage)

    def tip(end: End | None) -> End | None:
        if end is None or end.out is None:
            return end
        x = side + (end.at[0] - sketch.corner[0]) * cell + end.out[0] * reach
        y = above + (end.at[1] - sketch.corner[1]) * cell + end.out[1] * reach
        return End((x, y), end.out)

    shapes = list(sketch.shapes(cell, (side, above), pens))
    size = sketch.width * cell + 2 * side, sketch.height * cell + above + below
    goal = sketch.exits[0] if sketch.exits else None
    return FittedPicture(shapes, 1, *size, word_size, pens.arrow, tip(sketch.start), tip(goal))


def _tile_plate(level: Level, options: ExportOptions, width: float, height: float) -> FittedPicture:
    """A dungeon with its symbols, or any level whose walls are not all lines."""
    thin = options.walls == "thin" or (options.walls is None and has_cells(level))
    picture = MazePicture(level, options, TILE_SIZE, thin, rock=inks.PAPER)
    across, down = (picture.spacing.length(side) for side in (level.width, level.height))
    legend = Legend(level, across / TILE_SIZE, inks.own_kinds(level))
    with_legend, words = down + legend.height * TILE_SIZE, WORD_ROOM * SMALLEST_WORD
    scale = min((width - 2 * words) / across, (height - 2 * words) / with_legend)
    _check_passage(2 * scale * TILE_SIZE)
    drawing = picture.drawing()
    if level.markers:
        symbols = symbols_of(level, picture.middle, TILE_SIZE)
        names = legend.shapes((across / 2, down + 1.5 * TILE_SIZE), TILE_SIZE)
        drawing = lettered(replace(drawing, shapes=[*drawing.shapes, *symbols, *names]))

    def tip(pos: Pos | None) -> End | None:
        if pos is None:
            return None
        (x, y), out = picture.middle(pos), way_out(level, pos)
        if out:
            x = across * (out.x > 0) if out.x else x
            y = with_legend * (out.y > 0) if out.y else y
        return End((x * scale, y * scale), out)

    size: Point = across * scale, with_legend * scale
    return FittedPicture(
        drawing.shapes, scale, *size, SMALLEST_WORD, 0, tip(level.start), tip(level.exit)
    )


def _check_passage(points: float) -> None:
    if points < SMALLEST_PASSAGE:
        raise TooFineError
