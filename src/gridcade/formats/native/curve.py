"""A curve as JSON, which reads back to the last bit and which replays embed."""

from typing import Any, Literal

import msgspec

from gridcade.core.errors import GridcadeError, check_version
from gridcade.patterns.curves.curve import Curve, check_segment_count
from gridcade.patterns.curves.parts import DEFAULT_SPEED, Easing, Kind, Part

FORMAT, VERSION = "gridcade-curve", 1


class _Header(msgspec.Struct):
    format: Literal["gridcade-curve"]
    version: int


class _Part(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    kind: Kind
    points: tuple[tuple[float, float], ...] = ()
    degrees: float = 0
    ms: float | None = None
    speed: float = DEFAULT_SPEED
    easing: Easing = Easing.LINEAR


class _Record(msgspec.Struct):
    start: tuple[float, float]
    parts: list[_Part]


def to_record(curve: Curve) -> dict[str, Any]:
    parts = [_Part(p.kind, p.points, p.degrees, p.ms, p.speed, p.easing) for p in curve.parts]
    record = _Record(curve.start, parts)
    return {"format": FORMAT, "version": VERSION} | msgspec.json.decode(
        msgspec.json.encode(record), type=dict[str, Any]
    )


def from_record(obj: object) -> Curve:
    try:  # Not strict, because some engines save 1 as 1.0.
        check_version("curve", msgspec.convert(obj, _Header, strict=False).version, VERSION)
        record = msgspec.convert(obj, _Record, strict=False)
    except msgspec.ValidationError as error:
        raise GridcadeError(f"this is not a gridcade curve: {error}") from None
    check_segment_count(len(record.parts))
    return Curve(record.start, tuple(Part(**msgspec.structs.asdict(p)) for p in record.parts))
