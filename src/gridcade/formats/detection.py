"""Telling a file's format from its content, since an extension such as .map or .json does not."""

import re
from io import StringIO
from xml.etree import ElementTree

import msgspec

from gridcade.formats.decoding import decode_loosely, opening

# PNG, JPEG, GIF, BMP, WebP, TIFF, QOI, PBM and kin, XBM and XPM. What is not Unicode is U+FFFD.
PICTURE_SIGN = (
    r"(?s)\A(\ufffdPNG|\ufffd{3}.{0,3}[\0-\x08]|GIF8[79]a|BM.{1,12}\0|RIFF.{1,4}WEBP|II\*\0|MM\0\*|qoif"
    r"|P[1-6]\s+(#[^\n]*\n\s*)*\d+\s+\d+\s"
    r"|#define \w+_width \d+\s+#define \w+_height \d+\s+[^{]*_bits\[|/\* XPM \*/)"
)
PACK_SIGNATURE = b"gridcade-floors\0"  # The NUL tells git that the file is not text.
XML_FORMATS = {"map": "tiled", "tileset": "tiled tileset", "svg": "svg"}  # By the root element.
# By a key of the outermost object. The first that is there decides.
JSON_FORMATS = {
    **dict.fromkeys(("jsonVersion", "layerInstances", "__header__"), "ldtk"),
    **dict.fromkeys(("layers", "tiledversion", "tilewidth"), "tiled"),
    **dict.fromkeys(("format", "version"), "json"),
}
LONGEST_PROLOGUE = 2**20  # Of XML: the comments and declarations before its root.
ROWS = re.compile(r':\s*\[\s*("|\[\s*[-\w"])')  # A value that is a list of strings or of lists.

_Keys = msgspec.defstruct("_Keys", [(key, msgspec.Raw, msgspec.Raw()) for key in JSON_FORMATS])


def detect_format(data: bytes) -> str:
    """A name for the readers in `registry.py`. What is nothing else is "text"."""
    if data.startswith(PACK_SIGNATURE):
        return "floors"
    start = opening(data)
    if is_picture(data):
        return "picture"
    if start.startswith("<"):
        return XML_FORMATS.get(_root_element(data), "xml")
    if re.match(r"\[gd_(scene|resource)\b", start):
        return "godot"
    if re.match(r"{(?!\s*{)", start):  # Two braces open an array in C.
        return _json_format(decode_loosely(data))
    return "text"


def is_picture(data: bytes) -> bool:
    start = opening(data)
    if re.search(PICTURE_SIGN, start):
        return True
    if "\0" not in start:
        return False
    from gridcade.formats.bitmaps import is_bitmap  # Pillow is slow to load, and knows more kinds.

    return is_bitmap(data)


def _root_element(data: bytes) -> str:
    text = decode_loosely(data[:LONGEST_PROLOGUE]).lstrip()
    try:
        _, root = next(ElementTree.iterparse(StringIO(text), ["start"]))
    except ElementTree.ParseError:  # The likeliest reader will say where it is damaged.
        return next((name for name in XML_FORMATS if f"<{name}" in text), "")
    return str(root.tag).rpartition("}")[2]


def _json_format(text: str) -> str:
    try:
        parsed = msgspec.structs.asdict(msgspec.json.decode(text, type=_Keys))
        values = {key: bytes(value) for key, value in parsed.items() if len(value)}
    except (msgspec.DecodeError, RecursionError):  # Damaged, or an object in a program's source.
        values = {key: b"" for key in JSON_FORMATS if f'"{key}"' in text}
    if values.get("format", b"").startswith(b'"gridcade-'):
        return "maze json" if values["format"] == b'"gridcade-maze"' else "json"
    if key := next(iter(values), None):
        return JSON_FORMATS[key]
    return "rows in json" if ROWS.search(text) else "json"
