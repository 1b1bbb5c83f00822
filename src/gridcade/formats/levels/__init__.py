"""Level files. `formats/table.py` lists their formats."""

from typing import Any

from gridcade.core.errors import GridcadeError
from gridcade.formats.files import FilePath, read_bytes
from gridcade.formats.levels.hints import Hints
from gridcade.formats.levels.options import ExportOptions, export_options
from gridcade.formats.table import LEVEL_FORMATS
from gridcade.levels.level import Level, check_places

__all__ = [
    "ExportOptions",
    "export_options",
    "load_level",
    "save_level",
    "write_level",
]


def load_level(path: FilePath, *, solid: str | None = None, map: str | None = None) -> Level:
    """Read a level in any format that we know, told by its content.

    `solid` says what is wall: characters in a text, or "dark" or "light" in a picture.
    `map` names one level in a file of several.
    """
    for name, value in (("solid", solid), ("map", map)):
        if value is not None and not (isinstance(value, str) and value):
            raise GridcadeError(f"{name} should be text that is not empty, not {value!r}")
    level: Level = LEVEL_FORMATS.read(read_bytes(path, "level"), path, Hints(solid=solid, map=map))
    return level


def save_level(level: Level, path: FilePath, **options: Any) -> None:
    """Write a level in the format that the extension names. `ExportOptions` lists the options."""
    if not isinstance(level, Level):
        raise GridcadeError(f"save_level takes one Level, not a {type(level).__name__}")
    write_level(level, path, LEVEL_FORMATS.extension_of(path), export_options(**options))


def write_level(level: Level, path: FilePath, extension: str, options: ExportOptions) -> None:
    check_places(level)
    LEVEL_FORMATS.write(level, path, extension, options)
