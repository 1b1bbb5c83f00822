"""A pattern or a curve as JSON, which reads back to the last bit and which replays embed."""

from typing import Annotated, Any, Literal

import msgspec

from gridcade.core.errors import GridcadeError, check_version
from gridcade.core.geometry import Direction, Pos
from gridcade.formats.decoding import reading_json
from gridcade.formats.files import FilePath, OutputFile
from gridcade.formats.paths.drawn import refuse_choice
from gridcade.formats.paths.options import PathOptions
from gridcade.patterns.curves.curve import Curve, check_segment_count
from gridcade.patterns.curves.parts import DEFAULT_SPEED, Easing, Kind, Part
from gridcade.patterns.pattern import Pattern, Row

PATTERN_FORMAT, CURVE_FORMAT, VERSION = "gridcade-pattern", "gridcade-curve", 1


class _Header(msgspec.Struct):
    format: Literal["gridcade-pattern", "gridcade-curve"]
    version: int


class _Row(msgspec.Struct):
    direction: Annotated[int, msgspec.Meta(ge=0, lt=len(Direction))]
    steps: int
    interval: int
    distance: int


class _Pattern(msgspec.Struct):
    start: tuple[int, int]
    rows: list[_Row]


class _Part(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    kind: Kind
    points: tuple[tuple[float, float], ...] = ()
    degrees: float = 0
    ms: float | None = None
    speed: float = DEFAULT_SPEED
    easing: Easing = Easing.LINEAR


class _Curve(msgspec.Struct):
    start: tuple[float, float]
    parts: list[_Part]


def to_record(movement: Pattern | Curve) -> dict[str, Any]:
    record: _Pattern | _Curve
    if isinstance(movement, Curve):
        own = [_Part(p.kind, p.points, p.degrees, p.ms, p.speed, p.easing) for p in movement.parts]
        format, record = CURVE_FORMAT, _Curve(movement.start, own)
    else:
        rows = [_Row(*row) for row in movement.rows]
        format, record = PATTERN_FORMAT, _Pattern(movement.start, rows)
    return {"format": format, "version": VERSION, **msgspec.to_builtins(record)}


def movement_from_record(obj: object) -> Pattern | Curve:
    is_curve = isinstance(obj, dict) and obj.get("format") == CURVE_FORMAT
    kind, shape = ("curve", _Curve) if is_curve else ("pattern", _Pattern)
    try:  # Not strict, because some engines save 7 as 7.0.
        check_version(kind, msgspec.convert(obj, _Header, strict=False).version, VERSION)
        record: Any = msgspec.convert(obj, shape, strict=False)
    except msgspec.ValidationError as error:
        raise GridcadeError(f"this is not a gridcade {kind}: {error}") from None
    if is_curve:
        check_segment_count(len(record.parts))
        return Curve(record.start, tuple(Part(**msgspec.structs.asdict(p)) for p in record.parts))
    rows = (Row(Direction(r.direction), r.steps, r.interval, r.distance) for r in record.rows)
    return Pattern(Pos(*record.start), tuple(rows))


def read_json(data: bytes, path: FilePath, name: str | None) -> Pattern | Curve:
    refuse_choice(name, path)
    with reading_json(data, path) as text:
        return movement_from_record(msgspec.json.decode(text))


def export_json(pattern: Pattern | Curve, path: FilePath, options: PathOptions) -> list[OutputFile]:
    data = msgspec.json.format(msgspec.json.encode(to_record(pattern)))
    return [OutputFile(path, data + b"\n", "pattern")]
