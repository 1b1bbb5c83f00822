"""A level as PNG or SVG: a maze's picture, or a dungeon's map."""

from math import ceil

from gridcade.core.errors import GridcadeError
from gridcade.drawing.shapes import Drawing
from gridcade.drawing.svg import save_svg
from gridcade.formats.files import FilePath
from gridcade.formats.options import MAX_VECTOR_TILES, ExportOptions
from gridcade.formats.pictures import inks
from gridcade.formats.pictures.dungeon_map import DungeonMap
from gridcade.formats.pictures.grid_sketch import grid_sketch
from gridcade.formats.pictures.inks import GRID_NOTE, SPACING_NOTE, Style, style_of
from gridcade.formats.pictures.maze import MazePicture
from gridcade.formats.pictures.sketch import ARROW_REACH, Pens
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.level import MAX_SIDE, Level

TILES_A_CELL = 2  # Across, as in a square maze.
MARGIN_TILES = 6  # At most, on both sides together.


def write_svg(level: Level, path: FilePath, options: ExportOptions) -> None:
    if style_of(level) is Style.MAZE:
        _check_vector_size(level, "an SVG")
    save_svg(_picture(level, options, options.tile_size).drawing(), path)


def write_png(level: Level, path: FilePath, options: ExportOptions) -> None:
    from gridcade.drawing.png import save_png
    from gridcade.formats.images.lettering import lettered

    if options.tileset is not None:
        from gridcade.formats.images.painted import write_painted_png

        write_painted_png(level, path, options)
        return
    tile = options.picture_tile(max(level.width, level.height))
    picture, notes = _picture(level, options, tile), {}
    if isinstance(picture, MazePicture):
        if options.show_colliders:
            _check_vector_size(level, "a picture with colliders")
        if picture.spacing.length(max(level.width, level.height)) > MAX_SIDE:
            limit = f"a picture is at most {MAX_SIDE:,} pixels a side"
            raise GridcadeError(f"{limit}; use blocks or a smaller tile size")
        notes[SPACING_NOTE] = " ".join(map(str, (level.width, level.height, *picture.spacing)))
    save_png(lettered(picture.drawing()), path, notes)


def write_grid_svg(maze: GridMaze, path: FilePath, options: ExportOptions) -> None:
    save_svg(grid_drawing(maze, options, TILES_A_CELL * options.tile_size), path)


def write_grid_png(maze: GridMaze, path: FilePath, options: ExportOptions) -> None:
    from gridcade.drawing.png import save_png

    left, top, right, bottom = maze.cell_grid.bounds
    side = ceil(TILES_A_CELL * max(right - left, bottom - top)) + MARGIN_TILES
    if side > MAX_SIDE:
        raise GridcadeError(f"a picture is at most {MAX_SIDE:,} pixels a side; write an SVG")
    drawing = grid_drawing(maze, options, TILES_A_CELL * options.picture_tile(side))
    save_png(drawing, path, {GRID_NOTE: maze.grid})


def grid_drawing(maze: GridMaze, options: ExportOptions, cell: float) -> Drawing:
    """At `cell` pixels from one cell to the next."""
    sketch = grid_sketch(maze, options)
    pens = Pens.for_screen(cell * sketch.passage)
    margin = ARROW_REACH * pens.arrow + pens.wall if maze.openings else cell / 2
    width, height = (ceil(side * cell + 2 * margin) for side in (sketch.width, sketch.height))
    return Drawing(width, height, inks.PAPER, list(sketch.shapes(cell, (margin, margin), pens)))


def _check_vector_size(level: Level, kind: str) -> None:
    if level.walls.size > MAX_VECTOR_TILES:
        raise GridcadeError(f"{kind} holds at most {MAX_VECTOR_TILES:,} tiles; write a plain PNG")


def _picture(level: Level, options: ExportOptions, tile: int) -> MazePicture | DungeonMap:
    if style_of(level) is Style.DUNGEON:
        return DungeonMap(level, options, tile)
    thin = options.walls == "thin"
    return MazePicture(level, options, tile, thin, rock=inks.ROCK if thin else inks.WALL)
