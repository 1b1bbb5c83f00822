"""Level files. `formats/registry.py` lists their formats."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from gridcade.core.errors import FileError, GridcadeError
from gridcade.core.language import speaking
from gridcade.formats import registry
from gridcade.formats.files import FilePath, OutputFile, read_bytes, write_files
from gridcade.formats.hints import Hints
from gridcade.formats.options import MAX_PRINTED_LEVELS, ExportOptions, export_options
from gridcade.formats.registry import GRID_MAZE_FORMATS, LEVEL_FORMATS
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.level import Level, check_places


def load_level(path: FilePath, *, solid: str | None = None, map: str | None = None) -> Level | Any:
    """Read a level in any format that we know, told by its content.

    `solid` says what is wall: characters in a text, or "dark" or "light" in a picture.
    `map` names one level in a file of several. Only the JSON of a maze on another grid gives
    anything but a `Level`. That is typed `Any`, so that a program of levels need not check for it.
    """
    for name, value in (("solid", solid), ("map", map)):
        if value is not None and not (isinstance(value, str) and value):
            raise GridcadeError(f"{name} should be text that is not empty, not {value!r}")
    hints = Hints(solid=solid, map=map)
    return registry.read(registry.LEVEL_READERS, read_bytes(path, "level"), path, hints)


def load_tile_level(path: FilePath, *, solid: str | None = None, map: str | None = None) -> Level:
    """The same, for work that cannot be done without tiles."""
    level = load_level(path, solid=solid, map=map)
    if isinstance(level, GridMaze):
        problem = f"this needs a level of square tiles, and a {level.grid} maze has none"
        raise FileError(path, f"{problem}; `level solve` and `level convert` take it")
    return level


def save_level(level: Level | GridMaze, path: FilePath, **options: Any) -> None:
    """Write a level in the format that the extension names. `ExportOptions` lists the options."""
    if not isinstance(level, Level | GridMaze):
        raise GridcadeError(f"save_level takes one Level, not a {type(level).__name__}")
    extension = registry.extension_of(path, LEVEL_FORMATS)
    write_files(export_level(level, path, extension, export_options(**options)), back_up=False)


def save_levels(levels: Iterable[Level | GridMaze], path: FilePath, **options: Any) -> None:
    """Write levels and mazes of any grid as one PDF booklet, with the options of `save_level`."""
    if Path(path).suffix.lower() != ".pdf":
        raise FileError(path, "only a PDF holds several levels; end the name with .pdf")
    chosen = export_options(**options)
    if not isinstance(levels, Iterable):
        raise GridcadeError("save_levels takes a list of levels; save_level takes one")
    pdf = booklet(list(islice(levels, MAX_PRINTED_LEVELS + 1)), chosen)
    write_files([OutputFile(path, pdf)], back_up=False)


def booklet(levels: Sequence[Level | GridMaze], options: ExportOptions) -> bytes:
    from gridcade.formats.worksheets import Workbook

    if not levels:
        raise GridcadeError("a booklet needs at least one level")
    for level in levels:
        if isinstance(level, Level):
            check_places(level)
        elif not isinstance(level, GridMaze):
            raise GridcadeError(f"a booklet holds levels, not a {type(level).__name__}")
    if options.cover is None:
        options = replace(options, cover=options.book or len(levels) > 1)
    return Workbook(levels, len(levels), options).pdf()


def export_level(
    level: Level | GridMaze, path: FilePath, extension: str, options: ExportOptions
) -> list[OutputFile]:
    if isinstance(level, GridMaze):
        check_needs_no_tiles(level.grid, extension, options)
        return registry.export(GRID_MAZE_FORMATS[extension], level, path, options)
    check_places(level)
    try:
        with speaking(options.lang):
            return registry.export(LEVEL_FORMATS[extension], level, path, options)
    except FileError as error:
        has_art = options.art and (level.art or any(room.art for room in level.rooms))
        if not has_art or options.tileset or extension == "pdf" or Path(error.path) == Path(path):
            raise
        problem = f"{error.problem}. --no-art gives our plain tiles"
        raise FileError(error.path, problem, error.line) from None


def check_needs_no_tiles(grid: str, extension: str, options: ExportOptions) -> None:
    """Refuse a format or an option that a maze on this grid cannot be given."""
    lack = f"square tiles, and a {grid} maze has none"
    if extension not in GRID_MAZE_FORMATS:
        able = ", ".join(f".{name}" for name in GRID_MAZE_FORMATS)
        raise GridcadeError(f"a .{extension} file is made of {lack}; write one of {able}")
    for what, is_asked in (
        ("walls of blocks", options.walls == "blocks"),
        ("colliders", options.show_colliders),
        ("the pictures of a tileset", options.tileset is not None),
    ):
        if is_asked:
            raise GridcadeError(f"{what} need {lack}; leave that option out")
