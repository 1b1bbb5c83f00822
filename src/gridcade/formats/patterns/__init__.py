"""Pattern files: reading text and JSON, the bundled patterns, and every export."""

import os
from pathlib import Path

from gridcade.core.errors import FileError, GridcadeError
from gridcade.formats.files import STANDARD_STREAM, FilePath, decode, read_bytes, write_bytes
from gridcade.formats.levels.options import TILE_SIZE, checked_tile_size
from gridcade.formats.patterns import json_format
from gridcade.formats.patterns.mistaken import mistaken_for_pattern
from gridcade.patterns.pattern import Pattern
from gridcade.patterns.text import format_pattern, parse_pattern

BUNDLED_FOLDER = Path(__file__).parent / "bundled"
EXTENSIONS = ("txt", "json", "csv", "svg", "png", "gif", "tmx", "tmj", "tscn")
MAX_BYTES = 20 * 2**20  # Room for the most rows, even as indented JSON.


def bundled_patterns() -> dict[str, Path]:
    return {path.stem: path for path in sorted(BUNDLED_FOLDER.glob("*.txt"))}


def find_pattern(name: FilePath, folder: FilePath = "") -> Path:
    """The file that `name` means: one in `folder`, or failing that a bundled pattern."""
    path = Path(folder, name)
    if os.path.isfile(path):  # noqa: PTH113 - unlike Path.is_file, it never raises
        return path
    return bundled_patterns().get(str(name).lower(), path)


def load_pattern(path: FilePath) -> Pattern:
    """Read a pattern from a text or JSON file, or a bundled one by its name."""
    found = find_pattern(path)
    if not os.path.lexists(found) and found.stem == str(path) != STANDARD_STREAM:
        names = ", ".join(bundled_patterns())
        raise FileError(path, f"there is no such file, and the bundled patterns are {names}")
    return decode_pattern(read_bytes(found, "pattern"), found)


def decode_pattern(data: bytes, path: FilePath) -> Pattern:
    if len(data) > MAX_BYTES:
        raise FileError(path, f"larger than the limit for a pattern, {MAX_BYTES // 2**20} MiB")
    text = decode(data)
    try:
        if text.lstrip().startswith("{"):
            return json_format.read_json(text, path)
        return parse_pattern(text, str(path))
    except FileError:
        if other := mistaken_for_pattern(text):
            problem = f"this is {other}, not a gridcade pattern; give a pattern's .txt or .json"
            raise FileError(path, problem) from None
        raise


def save_pattern(pattern: Pattern, path: FilePath, *, tile_size: int = TILE_SIZE) -> None:
    """Write the format that the extension names. In an engine a unit is `tile_size` pixels."""
    if not isinstance(pattern, Pattern):
        raise GridcadeError(f"save_pattern takes one Pattern, not a {type(pattern).__name__}")
    tile_size = checked_tile_size(tile_size)
    match extension := "txt" if path == STANDARD_STREAM else Path(path).suffix[1:].lower():
        case "txt":
            write_bytes(path, format_pattern(pattern).encode(), "pattern")
        case "json":
            write_bytes(path, json_format.encode(pattern), "pattern")
        case "csv":
            write_bytes(path, _csv(pattern).encode())
        case "svg" | "png" | "gif":
            from gridcade.formats.patterns.picture import save_picture

            save_picture(pattern, path, extension)
        case "tmx" | "tmj" | "tscn":
            from gridcade.formats.patterns.engines import save_for_engine

            save_for_engine(pattern, path, extension, tile_size)
        case _:
            endings = ", ".join(f".{extension}" for extension in EXTENSIONS)
            raise FileError(path, f"its extension names no pattern format; use one of {endings}")


def _csv(pattern: Pattern) -> str:
    """A line for the start and one for each waypoint: key frames, to interpolate between."""
    stops = zip(pattern.times, pattern.corners, strict=True)
    return "time,x,y\n" + "".join(f"{ms},{x},{y}\n" for ms, (x, y) in stops)
