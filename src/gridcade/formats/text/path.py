"""A pattern or a curve as text, which reads back, and as CSV, which does not."""

import re
from functools import partial

from gridcade.formats.decoding import decode
from gridcade.formats.files import FilePath, OutputFile
from gridcade.formats.paths.drawn import refuse_choice
from gridcade.formats.paths.keyframes import keyframes
from gridcade.formats.paths.options import PathOptions
from gridcade.patterns.curves.curve import Curve
from gridcade.patterns.curves.text import format_curve, is_curve, numeral, parse_curve
from gridcade.patterns.pattern import Pattern
from gridcade.patterns.text import format_pattern, parse_pattern

COMMENT = re.compile(r"(#|//)[^\r\n]*")


def read_text(data: bytes, path: FilePath, name: str | None) -> Pattern | Curve:
    refuse_choice(name, path)
    text = decode(data, path, partial(COMMENT.sub, ""))
    return parse_curve(text, str(path)) if is_curve(text) else parse_pattern(text, str(path))


def export_text(pattern: Pattern | Curve, path: FilePath, options: PathOptions) -> list[OutputFile]:
    text = format_curve(pattern) if isinstance(pattern, Curve) else format_pattern(pattern)
    return [OutputFile(path, text.encode(), "pattern")]


def export_csv(movement: Pattern | Curve, path: FilePath, options: PathOptions) -> list[OutputFile]:
    """A line for each key frame, to interpolate between."""
    if isinstance(movement, Curve):
        lines = ["time,x,y,heading"]
        for ms, (x, y) in keyframes(movement):
            heading = numeral(movement.heading_at(ms), 1)
            lines.append(f"{numeral(ms, 2)},{numeral(x, 3)},{numeral(y, 3)},{heading}")
    else:
        stops = zip(movement.times, movement.corners, strict=True)
        lines = ["time,x,y", *(f"{ms},{x},{y}" for ms, (x, y) in stops)]
    return [OutputFile(path, "\n".join([*lines, ""]).encode())]
