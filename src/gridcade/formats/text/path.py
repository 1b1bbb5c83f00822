"""A pattern or a curve as text, which reads back, and as CSV, which does not."""

import re
from functools import partial

from gridcade.formats.decoding import decode
from gridcade.formats.files import FilePath, write_bytes
from gridcade.patterns.curves.curve import Curve
from gridcade.patterns.curves.text import format_curve, is_curve, parse_curve
from gridcade.patterns.pattern import Pattern
from gridcade.patterns.text import format_pattern, parse_pattern

COMMENT = re.compile(r"(#|//)[^\r\n]*")


def read_text(data: bytes, path: FilePath) -> Pattern | Curve:
    text = decode(data, path, partial(COMMENT.sub, ""))
    return parse_curve(text, str(path)) if is_curve(text) else parse_pattern(text, str(path))


def write_text(pattern: Pattern | Curve, path: FilePath, tile_size: object) -> None:
    text = format_curve(pattern) if isinstance(pattern, Curve) else format_pattern(pattern)
    write_bytes(path, text.encode(), "pattern")


def write_csv(pattern: Pattern, path: FilePath, tile_size: object) -> None:
    """A line for the start and one for each waypoint: key frames, to interpolate between."""
    stops = zip(pattern.times, pattern.corners, strict=True)
    write_bytes(path, b"time,x,y\n" + b"".join(b"%d,%d,%d\n" % (ms, *pos) for ms, pos in stops))
