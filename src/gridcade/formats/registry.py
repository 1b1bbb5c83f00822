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
        PICTURE_SIGN: "images.read:read_picture",
        r'"format"\s*:\s*"gridcade-maze"': "native.grid_maze:read",
        r'"format"\s*:\s*"gridcade-level"': "native.size_check:read_own_json",
        r"\A(?=<)[\s\S]*<map\b": "tiled.read:read_tmx",
        r'\A{[\s\S]*"(jsonVersion|layerInstances|__header__)"': "ldtk.read:read_ldtk",
        r'\A{[\s\S]*"(layers|tiledversion|tilewidth)"\s*:': "tiled.read:read_tmj",
        CENTRES_FIRST: "native.grid_maze:read",
        ROWS_IN_JSON: "text.read:read_lines",
        r'\A{(?!\s*{)|"gridcade-level"': "native.size_check:read_own_json",
        "": "text.read:read_lines",
    },
    txt="text.write:write_text",
    json="native.level:write_json",
    csv="text.write:write_csv",
    png="pictures.level:write_png",
    svg="pictures.level:write_svg",
    pdf="worksheets:write_pdf",
    tmx="tiled.write:write_tmx",
    tmj="tiled.write:write_tmj",
    tscn="godot.level:write_scene",
)
GRID_MAZE_FORMATS = Formats(
    {},  # The table above reads them.
    svg="pictures.level:write_grid_svg",
    png="pictures.level:write_grid_png",
    pdf="worksheets:write_pdf",
    json="native.grid_maze:write",
)
PATTERN_FORMATS = Formats(
    {
        r"\A(?=<)[\s\S]*<(\w+:)?svg\b": "svg.path:read_svg",
        r"\A(?=<)[\s\S]*<map\b": "tiled.path:read_tmx",
        r"\A\[gd_(scene|resource)\b": "godot.path:read_scene",
        r'\A{\s*"format"': "native.pattern:read_json",
        r'\A{[\s\S]*"(layers|tiledversion|tilewidth)"\s*:': "tiled.path:read_tmj",
        r"\A{": "native.pattern:read_json",
        "": "text.path:read_text",
    },
    txt="text.path:write_text",
    json="native.pattern:write_json",
    csv="text.path:write_csv",
    svg="pictures.path:write_svg",
    png="pictures.path:write_png",
    gif="pictures.path:write_gif",
    tmx="paths.engines:write_tmx",
    tmj="paths.engines:write_tmj",
    tscn="paths.engines:write_scene",
)
CURVE_FORMATS = Formats(
    {},  # Only its content tells a curve from rows, so both are read by the table above.
    txt="text.path:write_text",
    json="native.pattern:write_json",
    csv="paths.keyframes:write_csv",
    svg="svg.path:write_svg",
    png="pictures.path:write_png",
    gif="pictures.path:write_gif",
    tmx="tiled.path:write_tmx",
    tmj="tiled.path:write_tmj",
    tscn="godot.path:write_scene",
)
