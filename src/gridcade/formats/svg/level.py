"""A level, or a maze on another grid, as SVG."""

from gridcade.drawing.svg import encode_svg
from gridcade.formats.files import FilePath, OutputFile
from gridcade.formats.options import ExportOptions
from gridcade.formats.pictures.level import (
    TILES_A_CELL,
    check_vector_size,
    grid_drawing,
    level_picture,
    outline_drawing,
)
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.level import Level


def export_svg(level: Level, path: FilePath, options: ExportOptions) -> list[OutputFile]:
    if not level.rooms:
        check_vector_size(level, "an SVG")
    drawing = outline_drawing(level, options)
    drawing = drawing or level_picture(level, options, options.tile_size).drawing()
    return [OutputFile(path, encode_svg(drawing))]


def export_grid_svg(maze: GridMaze, path: FilePath, options: ExportOptions) -> list[OutputFile]:
    drawing = grid_drawing(maze, options, TILES_A_CELL * options.tile_size)
    return [OutputFile(path, encode_svg(drawing))]
