"""Level files. One that is read is told by its content, and one that is written by its name."""

from importlib import import_module
from pathlib import Path
from typing import Any

from gridcade.core.errors import FileError, GridcadeError
from gridcade.formats.files import FilePath
from gridcade.formats.levels.ends import with_ends
from gridcade.formats.levels.options import ExportOptions, export_options
from gridcade.levels.level import Level, check_places

__all__ = ["ExportOptions", "extension_of", "load_level", "save_level", "with_ends", "write_level"]

# Named rather than imported, so that writing text loads neither Pillow nor reportlab.
WRITERS = {
    "txt": ("levels.text", "write_text"),
    "json": ("levels.json_format", "write_json"),
    "csv": ("levels.table", "write_csv"),
    "png": ("levels.picture", "write_png"),
    "svg": ("levels.picture", "write_svg"),
    "pdf": ("levels.worksheet", "write_pdf"),
    "tmx": ("engines.tiled", "write_tmx"),
    "tmj": ("engines.tiled", "write_tmj"),
    "tscn": ("engines.godot", "write_scene"),
}
WRITERS_FOR_ROOMS = WRITERS | {
    "png": ("levels.dungeon_map", "write_png"),
    "svg": ("levels.dungeon_map", "write_svg"),
}


def load_level(path: FilePath) -> Level:
    """Read a level in any format that we know, told by its content."""
    from gridcade.formats.levels.reading import read_level  # A generated game needs no reader.

    return read_level(path)


def save_level(level: Level, path: FilePath, **options: Any) -> None:
    """Write a level in the format that the extension names. `ExportOptions` lists the options."""
    if not isinstance(level, Level):
        raise GridcadeError(f"save_level takes one Level, not a {type(level).__name__}")
    write_level(level, path, extension_of(path), export_options(**options))


def write_level(level: Level, path: FilePath, extension: str, options: ExportOptions) -> None:
    check_places(level)
    module, writer = (WRITERS_FOR_ROOMS if level.rooms else WRITERS)[extension]
    getattr(import_module(f"gridcade.formats.{module}"), writer)(level, path, options)


def extension_of(path: FilePath) -> str:
    """The key in `WRITERS` that a file's name asks for."""
    extension = Path(path).suffix.lower().removeprefix(".")
    if extension not in WRITERS:
        known = ", ".join(f".{name}" for name in WRITERS)
        raise FileError(path, f"the name does not tell the format; end it with one of {known}")
    return extension
