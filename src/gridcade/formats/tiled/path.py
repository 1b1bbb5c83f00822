"""A pattern or a curve as a Tiled polyline, and a curve from a polyline or a polygon."""

from collections.abc import Iterator
from itertools import pairwise

import msgspec

from gridcade.core.geometry import Point, clamp
from gridcade.formats.files import FilePath, OutputFile
from gridcade.formats.paths import drawn
from gridcade.formats.paths.keyframes import keyframes, legs, row_timing
from gridcade.formats.paths.options import PathOptions
from gridcade.formats.tiled import document, schema
from gridcade.formats.tiled.schema import Described, Geometry, Values, properties_of
from gridcade.patterns.curves.curve import Curve
from gridcade.patterns.curves.segments import Segment
from gridcade.patterns.curves.text import numeral
from gridcade.patterns.pattern import Pattern
from gridcade.patterns.points import ahead_of
from gridcade.tilesets.pixels import MAX_SIDE, TileSize, middle


class _Layer(msgspec.Struct):
    """Or the map, which holds layers as a group does."""

    offsetx: float = 0
    offsety: float = 0
    visible: bool = True
    objects: list[Values] = []
    layers: "list[_Layer]" = []


def read_curve(data: bytes, path: FilePath, name: str | None) -> Curve:
    with drawn.reading(path, "Tiled map"):
        return _curve(schema.parse(data, path), name)


def export_map(movement: Pattern | Curve, path: FilePath, options: PathOptions) -> list[OutputFile]:
    if isinstance(movement, Curve):
        line = _curve_line(movement, options.tile_size[0])
    else:
        line = _rows_line(movement, options.tile_size)
    layer = document.object_layer("patterns", [line]) | {"color": "#3f87f5"}
    width, height = (clamp(n, 1, MAX_SIDE) for n in (movement.bounds.right, movement.bounds.bottom))
    tiled = document.tiled_map(width, height, options.tile_size, [layer])
    return [OutputFile(path, document.encode(tiled, path))]


def _curve(values: Values, wanted: str | None) -> Curve:
    found = list(_lines(schema.convert(values, _Layer), (0, 0)))
    names = [[line.name] for line, _ in found]
    what, naming = "polyline or polygon", "set its Name in Properties"
    line, points = found[drawn.chosen(names, lambda n: found[n][1], wanted, what, naming)]
    properties = properties_of(line.properties)
    drawn.refuse_rows(properties, "a Tiled map")
    segments = [Segment.straight(*ends) for ends in pairwise(points)]
    return drawn.drawn_curve(segments, properties, legs)


def _lines(layer: _Layer, origin: Point) -> Iterator[tuple[Described, list[Point]]]:
    if layer.visible:
        origin = ahead_of(origin, (layer.offsetx, layer.offsety))
        for each in layer.objects:
            shape = schema.convert(each, Geometry)
            corners = shape.polyline or shape.polygon + shape.polygon[:1]
            if corners and each.get("visible") not in (False, "0"):
                points = shape.turned((corner.x, corner.y) for corner in corners)
                yield schema.convert(each, Described), [ahead_of(origin, at) for at in points]
        for inner in layer.layers:
            yield from _lines(inner, origin)


def _curve_line(curve: Curve, unit: int) -> document.Element:
    frames = keyframes(curve)
    # To 1/1024 of a pixel, so that offsets from the first point are exact.
    points = [
        (round(x * unit * 1024) / 1024, round(y * unit * 1024) / 1024) for _, (x, y) in frames
    ]
    times = ",".join(numeral(frame.ms, 2) for frame in frames)
    properties = {"times_ms": times, drawn.UNIT: unit, **drawn.carried(curve)}
    return document.polyline(drawn.NAME, "pattern", points, properties)


def _rows_line(pattern: Pattern, tile_size: TileSize) -> document.Element:
    points = [middle(corner, tile_size) for corner in pattern.corners]
    # Tiled has no property that is a list.
    timing = {name: ",".join(map(str, numbers)) for name, numbers in row_timing(pattern).items()}
    return document.polyline("pattern", "pattern", points, timing)
