"""The formats of levels and patterns. One is read by its content, and written by its extension.

Functions are named rather than imported, so that text costs neither Pillow nor reportlab. A
writer takes the thing, the path and the options; a reader the bytes, the path and a level's hints.
"""

import re
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from gridcade.core.errors import FileError
from gridcade.formats.decoding import decode_loosely
from gridcade.formats.files import FilePath

OPENING_LENGTH = 2**16
# PNG, JPEG, GIF, BMP, WebP, TIFF, QOI, PBM and kin, XBM and XPM. What is not Unicode is U+FFFD.
PICTURE_SIGN = (
    r"(?s)\A(\ufffdPNG|\ufffd{3}.{0,3}[\0-\x08]|GIF8[79]a|BM.{1,12}\0|RIFF.{1,4}WEBP|II\*\0|MM\0\*|qoif"
    r"|P[1-6]\s+(#[^\n]*\n\s*)*\d+\s+\d+\s"
    r"|#define \w+_width \d+\s+#define \w+_height \d+\s+[^{]*_bits\[|/\* XPM \*/)"
)
ROWS_IN_JSON = r'(?s)\A{(?!.*"(format|version)").*:\s*\[\s*("|\[\s*[-\w"])'  # Someone else's.
# A maze saved with sorted keys, whose "format" comes too late to be seen. No level is so narrow.
CENTRES_FIRST = r'\A{\s*"cells"\s*:\s*\[(\s*\[[-\d\s.e]+,[-\d\s.e]+\]\s*,){200}'


class Formats(dict[str, str]):
    """The formats of one kind of thing that are written, by extension, and what reads them."""

    def __init__(self, readers: dict[str, str], **writers: str) -> None:
        super().__init__(writers)
        self._readers = readers  # By what a file opens with. The first that fits is used.

    def extension_of(self, path: FilePath) -> str:
        extension = Path(path).suffix.lower().removeprefix(".")
        if extension not in self:
            known = ", ".join(f".{name}" for name in self)
            raise FileError(path, f"the name does not tell the format; end it with one of {known}")
        return extension

    def read(self, data: bytes, path: FilePath, *hints: object) -> Any:
        text = opening(data)
        reader = next(name for sign, name in self._readers.items() if re.search(sign, text))
        return resolve_name(f"{__package__}.{reader}")(data, path, *hints)

    def write(self, thing: object, path: FilePath, extension: str, options: object) -> None:
        resolve_name(f"{__package__}.{self[extension]}")(thing, path, options)


def opening(data: bytes) -> str:
    return decode_loosely(data[:OPENING_LENGTH]).lstrip(" \t\r\n")


LEVEL_FORMATS = Formats(
    {
        PICTURE_SIGN: "levels.reading.picture:read_picture",
        r'"format"\s*:\s*"gridcade-maze"': "levels.grid_json:read",
        r'"format"\s*:\s*"gridcade-level"': "levels.reading.own_json:read_own_json",
        r"\A(?=<)[\s\S]*<map\b": "levels.maps.tiled:read_tmx",
        r'\A{[\s\S]*"(jsonVersion|layerInstances|__header__)"': "levels.maps.ldtk:read_ldtk",
        r'\A{[\s\S]*"(layers|tiledversion|tilewidth)"\s*:': "levels.maps.tiled:read_tmj",
        CENTRES_FIRST: "levels.grid_json:read",
        ROWS_IN_JSON: "levels.reading:read_lines",
        r'\A{(?!\s*{)|"gridcade-level"': "levels.reading.own_json:read_own_json",
        "": "levels.reading:read_lines",
    },
    txt="levels.text:write_text",
    json="levels.json_format:write_json",
    csv="levels.text:write_csv",
    png="levels.pictures:write_png",
    svg="levels.pictures:write_svg",
    pdf="levels.worksheets:write_pdf",
    tmx="engines.tiled:write_tmx",
    tmj="engines.tiled:write_tmj",
    tscn="engines.godot:write_scene",
)
GRID_MAZE_FORMATS = Formats(
    {},  # The table above reads them.
    svg="levels.pictures:write_grid_svg",
    png="levels.pictures:write_grid_png",
    pdf="levels.worksheets:write_pdf",
    json="levels.grid_json:write",
)
PATTERN_FORMATS = Formats(
    {
        r"\A(?=<)[\s\S]*<(\w+:)?svg\b": "curves.svg:read_svg",
        r"\A(?=<)[\s\S]*<map\b": "curves.tiled:read_tmx",
        r"\A\[gd_(scene|resource)\b": "curves.godot:read_scene",
        r'\A{\s*"format"': "patterns.json_format:read_json",
        r'\A{[\s\S]*"(layers|tiledversion|tilewidth)"\s*:': "curves.tiled:read_tmj",
        r"\A{": "patterns.json_format:read_json",
        "": "patterns.text:read_text",
    },
    txt="patterns.text:write_text",
    json="patterns.json_format:write_json",
    csv="patterns.text:write_csv",
    svg="patterns.picture:write_svg",
    png="patterns.picture:write_png",
    gif="patterns.picture:write_gif",
    tmx="patterns.engines:write_tmx",
    tmj="patterns.engines:write_tmj",
    tscn="patterns.engines:write_scene",
)
CURVE_FORMATS = Formats(
    {},  # Only its content tells a curve from rows, so both are read by the table above.
    txt="patterns.text:write_text",
    json="patterns.json_format:write_json",
    csv="curves.keyframes:write_csv",
    svg="curves.svg:write_svg",
    png="patterns.picture:write_png",
    gif="patterns.picture:write_gif",
    tmx="curves.tiled:write_tmx",
    tmj="curves.tiled:write_tmj",
    tscn="curves.godot:write_scene",
)
