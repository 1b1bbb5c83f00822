"""A level as shapes, for PNG and SVG: a maze's picture, or a dungeon's map."""

from math import ceil

from gridcade.core.errors import GridcadeError
from gridcade.drawing.shapes import Drawing
from gridcade.formats.options import MAX_VECTOR_TILES, ExportOptions
from gridcade.formats.pictures import inks
from gridcade.formats.pictures.dungeon_map import DungeonMap
from gridcade.formats.pictures.grid_sketch import grid_sketch
from gridcade.formats.pictures.maze import MazePicture
from gridcade.formats.pictures.sketch import ARROW_REACH, Pens, Sketch
from gridcade.formats.pictures.square_sketch import shaped_sketch
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.level import Level

TILES_A_CELL = 2  # Across, as in a square maze.


def grid_drawing(maze: GridMaze, options: ExportOptions, cell: float) -> Drawing:
    """At `cell` pixels from one cell to the next."""
    return _drawing(grid_sketch(maze, options), cell)


def outline_drawing(level: Level, options: ExportOptions) -> Drawing | None:
    """As on a worksheet. A word is drawn so unless its tiles are asked for."""
    is_word = "word" in level.recipe and options.walls != "blocks"
    if not (is_word or options.walls == "outline") or options.show_colliders:
        return None
    sketch = shaped_sketch(level, options)
    tile = options.picture_tile(max(level.width, level.height) + 8)  # With its margins.
    return _drawing(sketch, TILES_A_CELL * tile) if sketch else None


def _drawing(sketch: Sketch, cell: float) -> Drawing:
    pens = Pens.for_screen(cell * sketch.passage)
    has_arrow = sketch.start and sketch.start.out
    margin = ARROW_REACH * pens.arrow + pens.wall if has_arrow else cell / 2
    width, height = (ceil(side * cell + 2 * margin) for side in (sketch.width, sketch.height))
    return Drawing(width, height, inks.PAPER, list(sketch.shapes(cell, (margin, margin), pens)))


def check_vector_size(level: Level, kind: str) -> None:
    if level.walls.size > MAX_VECTOR_TILES:
        raise GridcadeError(f"{kind} holds at most {MAX_VECTOR_TILES:,} tiles; write a plain PNG")


def level_picture(level: Level, options: ExportOptions, tile: int) -> MazePicture | DungeonMap:
    if level.rooms:
        return DungeonMap(level, options, tile)
    thin = options.walls in ("thin", "outline")
    return MazePicture(level, options, tile, thin, rock=inks.ROCK if thin else inks.WALL)
