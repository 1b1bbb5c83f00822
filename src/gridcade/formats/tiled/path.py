"""A curve as a Tiled polyline, and from a polyline or a polygon."""

from collections.abc import Iterator
from itertools import pairwise

import msgspec

from gridcade.core.angles import sine_and_cosine
from gridcade.core.geometry import Point, clamp
from gridcade.formats.files import FilePath, write_bytes
from gridcade.formats.paths import drawn
from gridcade.formats.paths.keyframes import keyframes, legs
from gridcade.formats.tiled import document as tiled_document
from gridcade.formats.tiled import schema
from gridcade.formats.tiled.schema import Described, Values, properties_of
from gridcade.patterns.curves.curve import Curve
from gridcade.patterns.curves.segments import Segment
from gridcade.patterns.curves.text import numeral
from gridcade.patterns.points import ahead_of
from gridcade.tilesets.pixels import MAX_SIDE


class _Corner(msgspec.Struct):
    x: float
    y: float


class _Object(Described):
    x: float = 0
    y: float = 0
    rotation: float = 0
    visible: bool = True
    polyline: tuple[_Corner, ...] = ()
    polygon: tuple[_Corner, ...] = ()


class _Layer(msgspec.Struct):
    """Or the map, which holds layers as a group does."""

    offsetx: float = 0
    offsety: float = 0
    visible: bool = True
    objects: list[_Object] = []
    layers: "list[_Layer]" = []


def read_tmx(data: bytes, path: FilePath) -> Curve:
    with drawn.reading(path, "Tiled map"):
        return _curve(schema.from_xml(data, path))


def read_tmj(data: bytes, path: FilePath) -> Curve:
    with drawn.reading(path, "Tiled map"):
        return _curve(schema.from_json(data, path))


def write_tmx(curve: Curve, path: FilePath, unit: int) -> None:
    write_bytes(path, tiled_document.to_tmx(_map(curve, unit)))


def write_tmj(curve: Curve, path: FilePath, unit: int) -> None:
    write_bytes(path, tiled_document.to_tmj(_map(curve, unit)))


def _curve(document: Values) -> Curve:
    found = list(_lines(msgspec.convert(document, _Layer, strict=False), (0, 0)))
    names = [line.name for line, _ in found]
    line, origin = found[drawn.chosen(names, "polyline or polygon", "set its Name in Properties")]
    properties = properties_of(line.properties)
    drawn.refuse_rows(properties, "a Tiled map")
    sin, cos = sine_and_cosine(line.rotation)
    points = [
        ahead_of(origin, (line.x + at.x * cos - at.y * sin, line.y + at.x * sin + at.y * cos))
        for at in line.polyline or [*line.polygon, line.polygon[0]]
    ]
    return drawn.drawn_curve(
        [Segment.straight(*ends) for ends in pairwise(points)], properties, legs
    )


def _lines(layer: _Layer, origin: Point) -> Iterator[tuple[_Object, Point]]:
    if layer.visible:
        origin = ahead_of(origin, (layer.offsetx, layer.offsety))
        for each in layer.objects:
            if each.visible and (each.polyline or each.polygon):
                yield each, origin
        for inner in layer.layers:
            yield from _lines(inner, origin)


def _map(curve: Curve, unit: int) -> tiled_document.Element:
    frames = keyframes(curve)
    # To 1/1024 of a pixel, so that offsets from the first point are exact.
    points = [
        (round(x * unit * 1024) / 1024, round(y * unit * 1024) / 1024) for _, (x, y), _ in frames
    ]
    times = ",".join(numeral(frame.ms, 2) for frame in frames)
    properties = {"times_ms": times, drawn.UNIT: unit, **drawn.carried(curve)}
    line = tiled_document.polyline(drawn.NAME, "pattern", points, properties)
    layer = tiled_document.object_layer("patterns", [line]) | {"color": "#3f87f5"}
    width, height = (clamp(n, 1, MAX_SIDE) for n in (curve.bounds.right, curve.bounds.bottom))
    return tiled_document.tiled_map(width, height, unit, [layer])
