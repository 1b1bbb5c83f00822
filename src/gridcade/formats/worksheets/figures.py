"""A level's picture at the size that its room on a page allows."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Point, Pos
from gridcade.drawing.lettering import lettered
from gridcade.drawing.shapes import Shape
from gridcade.formats.border_openings import without_chimneys
from gridcade.formats.options import ExportOptions
from gridcade.formats.pictures import inks
from gridcade.formats.pictures.grid_sketch import (
    ORIGIN,
    blank_sketch,
    grid_sketch,
    with_wider_centre,
)
from gridcade.formats.pictures.legend import Legend
from gridcade.formats.pictures.map_symbols import symbols_of
from gridcade.formats.pictures.maze import MazePicture, has_cells, way_out
from gridcade.formats.pictures.sketch import ARROW_REACH, BOLDER, End, Pens, Sketch
from gridcade.formats.pictures.square_sketch import is_all_lines, shaped_sketch, square_sketch
from gridcade.formats.tile_size import TILE_SIZE
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.level import Level

SMALLEST_PASSAGE = 0.8  # Points. Two tiles make one.
SMALLEST_WORD = 8
ARROWS_A_PLATE = 36  # An arrow's radius is at most its plate's height over this.
THUMBNAIL = 150  # With no more height than this, the arrows go without words.
WORD_ROOM = 1.4  # Beyond an arrow, in the height of its word.
WORD_LENGTH = 4  # In its height, likewise.
LARGEST_ART = 130
FINEST_IN_A_BOOK = 2.25  # A passage, between walls that may not be thinner than a third of that.
CENTRE_SHARE = 0.2  # Of a round maze's radius, kept clear for a picture.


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
    art_size: float = 0  # The room at an arrow for a story's picture...
    room_inside: float = 0  # ...and at an end that is inside the maze.
    outline: Sequence[Point] = ()  # What the words and pictures must keep clear of.


class TooFineError(GridcadeError):
    """The passages would be lost on paper."""


def span_of(level: Level | GridMaze) -> Point:
    """Its width and height, in passages."""
    if isinstance(level, Level):
        floor = ~without_chimneys(level).walls  # Which leaves out a mask's margins.
        across, down = (np.count_nonzero(floor.any(axis)) / 2 + 1 for axis in (0, 1))
        return float(across), float(down)
    blank = blank_sketch(level)
    return blank.width / blank.passage, blank.height / blank.passage


def plate_of(
    level: Level | GridMaze, options: ExportOptions, width: float, height: float
) -> FittedPicture:
    """With room left round it for the words or pictures at its arrows."""
    across, down = span_of(level)
    finest = FINEST_IN_A_BOOK if options.book else SMALLEST_PASSAGE
    _check_passage(min(width / across, height / down), finest)  # Before the work.
    has_art = bool(options.story) and not options.solve
    if isinstance(level, GridMaze):
        sketch, room = grid_sketch(level, options), 0.8
        if has_art and level.grid == "circle" and level.cells[level.exit] == ORIGIN:
            radius = max(1, CENTRE_SHARE * across / 2 + 0.5)
            sketch, room = with_wider_centre(sketch, radius - 1), 1.5 * radius
        return _line_plate(sketch, width, height, room if has_art else 0)
    is_bare = not (level.markers or options.show_colliders)
    if is_bare and options.walls != "blocks" and is_all_lines(level):
        sketch = shaped_sketch(level, options) or square_sketch(without_chimneys(level), options)
        return _line_plate(sketch, width, height, 0.8 if has_art else 0)
    if options.story:
        raise GridcadeError("a story needs a maze with thin walls")
    return _tile_plate(without_chimneys(level), options, width, height)


def _line_plate(sketch: Sketch, width: float, height: float, art_inside: float) -> FittedPicture:
    """`art_inside` is the cells that a picture may cover, or 0 if there are no pictures."""
    pens = Pens.for_paper(sketch.passage * min(width / sketch.width, height / sketch.height))
    pens = pens._replace(arrow=min(pens.arrow, height / ARROWS_A_PLATE))
    word_size = max(SMALLEST_WORD, pens.arrow) if height > THUMBNAIL else 0
    reach = ARROW_REACH * pens.arrow
    spare = height - width * sketch.height / sketch.width
    art = min(max(spare / 2 - reach, height / 7.5), height / 4, LARGEST_ART) if art_inside else 0
    outs = [end.out for end in (sketch.start, *sketch.exits) if end and end.out]

    side = above = below = BOLDER * pens.wall / 2
    for index, (dx, dy) in enumerate(outs):
        is_beside = dx == 0 and not sketch.outline  # Its word, which takes no more room then.
        room = max(reach, art) if is_beside else reach + (art or WORD_ROOM * word_size)
        if sketch.outline:
            side, dy = max(side, abs(dx) * reach), 1 if index else -1
        elif dy == 0:
            side = reach + (art or WORD_LENGTH * word_size) + pens.wall
        above = max(above, room + pens.wall if dy < 0 else 0)
        below = max(below, room + pens.wall if dy > 0 else 0)
    cell = min((width - 2 * side) / sketch.width, (height - above - below) / sketch.height)
    _check_passage(cell * sketch.passage)
    side = (width - sketch.width * cell) / 2

    def placed(point: Point) -> Point:
        (x, y), (left, top) = point, sketch.corner
        return side + (x - left) * cell, above + (y - top) * cell

    def tip(end: End) -> End:
        (x, y), (dx, dy) = placed(end.at), end.out or (0, 0)
        return End((x + dx * reach, y + dy * reach), end.out)

    return FittedPicture(
        list(sketch.shapes(cell, (side, above), pens._replace(mark=0) if art else pens)),
        1,
        width,
        sketch.height * cell + above + below,
        word_size,
        pens.arrow,
        sketch.start and tip(sketch.start),
        tip(sketch.exits[0]) if sketch.exits else None,
        art,
        art_inside * cell,
        [placed(point) for trace in sketch.outline for point in trace],
    )


def _tile_plate(level: Level, options: ExportOptions, width: float, height: float) -> FittedPicture:
    """A dungeon with its symbols, or any level whose walls are not all lines."""
    thin = options.walls == "thin" or (options.walls != "blocks" and has_cells(level))
    picture = MazePicture(level, options, TILE_SIZE, thin, rock=inks.PAPER)
    across, down = (picture.spacing.length(side) for side in (level.width, level.height))
    legend = Legend(level, across / TILE_SIZE, inks.own_kinds(level))
    with_legend, words = down + legend.height * TILE_SIZE, WORD_ROOM * SMALLEST_WORD
    outs = (way_out(level, end) for end in (level.start, level.exit) if end)
    side = WORD_LENGTH * SMALLEST_WORD if any(out and out.x for out in outs) else words
    scale = min((width - 2 * side) / across, (height - 2 * words) / with_legend)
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


def _check_passage(points: float, finest: float = SMALLEST_PASSAGE) -> None:
    if points < finest:
        raise TooFineError
