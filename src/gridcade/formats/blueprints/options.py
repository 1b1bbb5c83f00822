"""A blueprint's `[options]`: those of `gridcade dungeon`, so that one file is the whole recipe."""

from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from gridcade.core.errors import GridcadeError
from gridcade.formats.files import STANDARD_STREAM
from gridcade.formats.options import ExportOptions
from gridcade.formats.toml_files import TomlTable
from gridcade.levels.dungeons.option_values import checked_option
from gridcade.levels.dungeons.options import DUNGEON_OPTIONS

FOR_GENERATOR = (*(name for name in DUNGEON_OPTIONS if name != "blueprint"), "seed")
# The command checks the values of these.
FOR_COMMAND = (
    *(it.name for it in fields(ExportOptions) if it.name not in ("diagonal", "_way", "_styles")),
    *("output", "format", "count", "watch", "window"),
)
FILES = ("tileset", "font", "output")
LISTS = ("tileset_solid", "terrain")  # The command takes these with commas between.


def read_options(table: TomlTable) -> dict[str, Any]:
    typed = {key.lstrip("-").replace("-", "_"): value for key, value in table.values.items()}
    if len(typed) < len(table.values):
        table.refuse(next(key for key in table.values if "-" in key), "is given twice")
    replace(table, values=typed).refuse_unknown((*FOR_GENERATOR, *FOR_COMMAND))
    options = {}
    for key, (name, value) in zip(table.values, typed.items(), strict=True):
        if name in FILES and value != STANDARD_STREAM:
            value = str(Path(table.path).parent / table.get(key, str).replace("\\", "/"))
        if name in LISTS and isinstance(value, list):
            value = ",".join(map(str, value))
        try:
            options[name] = checked_option(name, value) if name in FOR_GENERATOR else value
        except GridcadeError as error:
            table.refuse(key, f"will not do: {error}")
    return options
