"""A pattern as text, which reads back, and as CSV, which does not."""

from gridcade.formats.files import FilePath, decode, write_bytes
from gridcade.patterns.pattern import Pattern
from gridcade.patterns.text import format_pattern, parse_pattern


def read_text(data: bytes, path: FilePath) -> Pattern:
    return parse_pattern(decode(data), str(path))


def write_text(pattern: Pattern, path: FilePath, tile_size: int) -> None:
    write_bytes(path, format_pattern(pattern).encode(), "pattern")


def write_csv(pattern: Pattern, path: FilePath, tile_size: int) -> None:
    """A line for the start and one for each waypoint: key frames, to interpolate between."""
    stops = zip(pattern.times, pattern.corners, strict=True)
    write_bytes(path, b"time,x,y\n" + b"".join(b"%d,%d,%d\n" % (ms, *pos) for ms, pos in stops))
