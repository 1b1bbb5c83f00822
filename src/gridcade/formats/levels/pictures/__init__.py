"""A level as PNG or SVG: a maze's picture, or a dungeon's map."""

from gridcade.core.errors import GridcadeError
from gridcade.formats.drawing.svg import save_svg
from gridcade.formats.files import FilePath
from gridcade.formats.levels import inks
from gridcade.formats.levels.inks import SPACING_NOTE, Style, style_of
from gridcade.formats.levels.options import MAX_VECTOR_TILES, ExportOptions
from gridcade.formats.levels.pictures.dungeon_map import DungeonMap
from gridcade.formats.levels.pictures.maze import MazePicture
from gridcade.levels.level import MAX_SIDE, Level


def write_svg(level: Level, path: FilePath, options: ExportOptions) -> None:
    if style_of(level) is Style.MAZE:
        _check_vector_size(level, "an SVG")
    save_svg(_picture(level, options, options.tile_size).drawing(), path)


def write_png(level: Level, path: FilePath, options: ExportOptions) -> None:
    from gridcade.formats.drawing.png import save_png
    from gridcade.formats.levels.pictures.lettering import lettered

    if options.tileset is not None:
        from gridcade.formats.engines.painted_picture import write_painted_png

        write_painted_png(level, path, options)
        return
    picture, notes = _picture(level, options, options.picture_tile(level)), {}
    if isinstance(picture, MazePicture):
        if options.show_colliders:
            _check_vector_size(level, "a picture with colliders")
        if picture.spacing.length(max(level.width, level.height)) > MAX_SIDE:
            limit = f"a picture is at most {MAX_SIDE:,} pixels a side"
            raise GridcadeError(f"{limit}; use blocks or a smaller tile size")
        notes[SPACING_NOTE] = " ".join(map(str, (level.width, level.height, *picture.spacing)))
    save_png(lettered(picture.drawing()), path, notes)


def _check_vector_size(level: Level, kind: str) -> None:
    if level.walls.size > MAX_VECTOR_TILES:
        raise GridcadeError(f"{kind} holds at most {MAX_VECTOR_TILES:,} tiles; write a plain PNG")


def _picture(level: Level, options: ExportOptions, tile: int) -> MazePicture | DungeonMap:
    if style_of(level) is Style.DUNGEON:
        return DungeonMap(level, options, tile)
    thin = options.walls == "thin"
    return MazePicture(level, options, tile, thin, rock=inks.ROCK if thin else inks.WALL)
