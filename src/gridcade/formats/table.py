"""The formats of levels and patterns. One is read by its content, and written by its extension.

Functions are named rather than imported, so that text costs neither Pillow nor reportlab.
"""

import re
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, NamedTuple

from gridcade.core.errors import FileError
from gridcade.formats.files import FilePath, decode

OPENING_LENGTH = 2**16


class Format(NamedTuple):
    writer: str  # Takes the thing, the path and the options.
    reader: str = ""  # Takes the bytes and the path.
    sign: str = ""  # What the reader's files open with. A file with no sign is read as `txt`.


class Formats(dict[str, Format]):
    """The formats of one kind of thing, by extension."""

    def extension_of(self, path: FilePath) -> str:
        extension = Path(path).suffix.lower().removeprefix(".")
        if extension not in self:
            known = ", ".join(f".{name}" for name in self)
            raise FileError(path, f"the name does not tell the format; end it with one of {known}")
        return extension

    def read(self, data: bytes, path: FilePath) -> Any:
        text = opening(data)
        signed = (each for each in self.values() if each.sign and re.search(each.sign, text))
        return resolve_name(f"{__package__}.{next(signed, self['txt']).reader}")(data, path)

    def write(self, thing: object, path: FilePath, extension: str, options: object) -> None:
        resolve_name(f"{__package__}.{self[extension].writer}")(thing, path, options)


def opening(data: bytes) -> str:
    return decode(data[:OPENING_LENGTH]).lstrip(" \t\r\n")


LEVEL_FORMATS = Formats(
    txt=Format("levels.text:write_text", "levels.reading:read_lines"),
    json=Format(
        "levels.json_format:write_json", "levels.json_format:read_json", r'\A{|"gridcade-level"'
    ),
    csv=Format("levels.text:write_csv"),
    png=Format("levels.pictures:write_png", "levels.reading.pixel_map:read_png", r"\A\ufffdPNG"),
    svg=Format("levels.pictures:write_svg"),
    pdf=Format("levels.worksheets:write_pdf"),
    tmx=Format("engines.tiled:write_tmx"),
    tmj=Format("engines.tiled:write_tmj"),
    tscn=Format("engines.godot:write_scene"),
)
PATTERN_FORMATS = Formats(
    txt=Format("patterns.text:write_text", "patterns.text:read_text"),
    json=Format("patterns.json_format:write_json", "patterns.json_format:read_json", r"\A{"),
    csv=Format("patterns.text:write_csv"),
    svg=Format("patterns.picture:write_svg"),
    png=Format("patterns.picture:write_png"),
    gif=Format("patterns.picture:write_gif"),
    tmx=Format("patterns.engines:write_tmx"),
    tmj=Format("patterns.engines:write_tmj"),
    tscn=Format("patterns.engines:write_scene"),
)
