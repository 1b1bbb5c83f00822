"""A Tiled map's objects, with what they take from their templates and tiles, measured in tiles."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Point, Rect
from gridcade.core.text import quoted
from gridcade.formats.maps.objects import Form, MapObject
from gridcade.formats.tiled.layers import FlatLayer
from gridcade.formats.tiled.schema import (
    Described,
    Map,
    Number,
    Pixels,
    Values,
    from_file,
    properties_of,
)
from gridcade.formats.tiled.tiles import Tilesets

# Where a tile object's own point lies in it, as parts of its width and height.
ALIGNMENTS = {"top": (0.5, 0), "topleft": (0, 0), "topright": (1, 0), "left": (0, 0.5)}
ALIGNMENTS |= {"center": (0.5, 0.5), "right": (1, 0.5), "bottom": (0.5, 1), "bottomright": (1, 1)}
BOTTOM_LEFT = (0, 1)
ELLIPSE_SIDES = 32


class _Corner(msgspec.Struct):
    x: Pixels
    y: Pixels


class _Geometry(msgspec.Struct):
    """An object is a rectangle, unless one of the last five fields says otherwise."""

    x: Pixels = 0
    y: Pixels = 0
    width: Pixels = 0
    height: Pixels = 0
    rotation: Pixels = 0
    gid: Number = 0
    point: bool = False
    ellipse: bool = False
    polygon: list[_Corner] = []
    polyline: list[_Corner] = []


class ObjectReader:
    def __init__(self, tiled: Map, tilesets: Tilesets, area: Rect, folder: Path) -> None:
        self._map, self._tilesets, self._area, self._folder = tiled, tilesets, area, folder
        self._templates: dict[str, Values] = {}
        self.missing_templates: list[str] = []

    def objects(self, layer: FlatLayer) -> list[MapObject]:
        return [self._object(values, layer) for values in layer.source.objects]

    def outlines(self, layer: FlatLayer) -> list[MapObject]:
        """Only their shapes. It is quicker for plain boxes, of which a maze has thousands."""
        return [self._box(values, layer) for values in layer.source.objects]

    def _box(self, values: Values, layer: FlatLayer) -> MapObject:
        box = msgspec.convert(values, _Geometry, strict=False)
        if box != _Geometry(box.x, box.y, box.width, box.height) or "template" in values:
            return self._object(values, layer)
        left = box.x / self._map.tilewidth + layer.offset[0] - self._area.x
        top = box.y / self._map.tileheight + layer.offset[1] - self._area.y
        corner = left + box.width / self._map.tilewidth, top + box.height / self._map.tileheight
        return MapObject("", "box", [(left, top), corner])

    def _object(self, own: Values, layer: FlatLayer) -> MapObject:
        template = self._template(str(own["template"])) if "template" in own else {}
        values = template | own
        shape = msgspec.convert(values, _Geometry, strict=False)
        sources = [msgspec.convert(each, Described) for each in (own, template) if each]
        if "gid" in own:  # That of a template counts in the template's own tileset.
            sources.append(self._tilesets.tile(shape.gid))
        kinds = [each.type or each.class_ for each in sources]
        name = str(values.get("name", ""))
        properties: Values = {}
        for each in reversed(sources):
            properties |= properties_of(each.properties)
        points = self._placed(self._corners(shape), shape, layer)
        kind = "" if "text" in values else next(filter(None, kinds), name)
        is_box = not (shape.point or shape.ellipse or shape.polygon or shape.rotation)
        form: Form = "line" if shape.polyline else "box" if is_box else "area"
        return MapObject(kind, form, points, name, properties)

    def _template(self, name: str) -> Values:
        if name not in self._templates:
            if (found := from_file(self._folder / name)) is None:
                self.missing_templates.append(name)
            elif not isinstance(found.get("object"), dict):
                raise GridcadeError(f"{quoted(name)} is not a template: it holds no object")
            self._templates[name] = found["object"] if found else {}
        return self._templates[name]

    def _corners(self, shape: _Geometry) -> Sequence[Point]:
        """In pixels from the object's own point."""
        width, height = shape.width, shape.height
        left = top = 0.0
        if shape.ellipse:
            turns = (1j ** (4 * side / ELLIPSE_SIDES) for side in range(ELLIPSE_SIDES))
            return [((1 + at.real) * width / 2, (1 + at.imag) * height / 2) for at in turns]
        if shape.point:
            return [(0, 0)]
        if corners := shape.polygon or shape.polyline:
            return [(corner.x, corner.y) for corner in corners]
        if shape.gid:
            width, height = width or self._map.tilewidth, height or self._map.tileheight
            tileset = self._tilesets.holding(shape.gid)
            across, down = ALIGNMENTS.get(tileset.objectalignment if tileset else "", BOTTOM_LEFT)
            left, top = -across * width, -down * height
        return [
            (left, top),
            (left + width, top),
            (left + width, top + height),
            (left, top + height),
        ]

    def _placed(self, corners: Sequence[Point], shape: _Geometry, layer: FlatLayer) -> list[Point]:
        turn = 1j ** (shape.rotation % 360 / 90)  # A complex number turns a point by multiplying.
        origin = complex(shape.x, shape.y)
        left, top = layer.offset[0] - self._area.x, layer.offset[1] - self._area.y
        width, height = self._map.tilewidth, self._map.tileheight
        pixels = (origin + complex(*corner) * turn for corner in corners)
        return [(left + at.real / width, top + at.imag / height) for at in pixels]
