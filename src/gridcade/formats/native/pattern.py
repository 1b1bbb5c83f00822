"""A pattern or a curve as JSON, which reads back and which replays embed."""

from typing import Annotated, Any, Literal

import msgspec

from gridcade.core.errors import GridcadeError, check_version
from gridcade.core.geometry import Direction, Pos
from gridcade.formats.decoding import reading_json
from gridcade.formats.files import FilePath, OutputFile
from gridcade.formats.native import curve as curve_json
from gridcade.formats.paths.drawn import refuse_choice
from gridcade.formats.paths.options import PathOptions
from gridcade.patterns.curves.curve import Curve
from gridcade.patterns.pattern import Pattern, Row

FORMAT, VERSION = "gridcade-pattern", 1


class _Header(msgspec.Struct):
    format: Literal["gridcade-pattern"]
    version: int


class _Row(msgspec.Struct):
    direction: Annotated[int, msgspec.Meta(ge=0, lt=len(Direction))]
    steps: int
    interval: int
    distance: int


class _Record(msgspec.Struct):
    start: tuple[int, int]
    rows: list[_Row]


def to_record(pattern: Pattern | Curve) -> dict[str, Any]:
    if isinstance(pattern, Curve):
        return curve_json.to_record(pattern)
    return {
        "format": FORMAT,
        "version": VERSION,
        "start": list(pattern.start),
        "rows": [{**row._asdict(), "direction": int(row.direction)} for row in pattern.rows],
    }


def from_record(obj: object) -> Pattern:
    try:  # Not strict, because some engines save 7 as 7.0.
        check_version("pattern", msgspec.convert(obj, _Header, strict=False).version, VERSION)
        record = msgspec.convert(obj, _Record, strict=False)
    except msgspec.ValidationError as error:
        raise GridcadeError(f"this is not a gridcade pattern: {error}") from None
    rows = (Row(Direction(r.direction), r.steps, r.interval, r.distance) for r in record.rows)
    return Pattern(Pos(*record.start), tuple(rows))


def movement_from_record(obj: object) -> Pattern | Curve:
    if isinstance(obj, dict) and obj.get("format") == curve_json.FORMAT:
        return curve_json.from_record(obj)
    return from_record(obj)


def read_json(data: bytes, path: FilePath, name: str | None) -> Pattern | Curve:
    refuse_choice(name, path)
    with reading_json(data, path) as text:
        return movement_from_record(msgspec.json.decode(text))


def export_json(pattern: Pattern | Curve, path: FilePath, options: PathOptions) -> list[OutputFile]:
    data = msgspec.json.format(msgspec.json.encode(to_record(pattern)))
    return [OutputFile(path, data + b"\n", "pattern")]
