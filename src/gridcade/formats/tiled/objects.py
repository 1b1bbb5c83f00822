"""A Tiled map's objects, with what they take from their templates and tiles, measured in tiles."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Point, Rect
from gridcade.core.text import quoted
from gridcade.formats.maps.object_names import OVERFLOW_TYPES, take_table
from gridcade.formats.maps.objects import MapObject
from gridcade.formats.maps.outlines import rounded_outline
from gridcade.formats.tiled import schema
from gridcade.formats.tiled.layers import FlatLayer
from gridcade.formats.tiled.project import Classes, completed
from gridcade.formats.tiled.schema import Described, Geometry, Map, Tileset, Values
from gridcade.formats.tiled.tiles import Tilesets
from gridcade.formats.tiled.tileset_file import ALIGNMENTS, BOTTOM_LEFT
from gridcade.tilesets.painting import Picture
from gridcade.tilesets.wang_ids import NUMBER_BITS

FLIPPED_CORNERS = (0, 1, 2, 3), (3, 2, 1, 0), (1, 0, 3, 2), (2, 3, 0, 1)  # By a GID's top two bits.


class ObjectReader:
    def __init__(
        self, tiled: Map, tilesets: Tilesets, area: Rect, folder: Path, classes: Classes
    ) -> None:
        self._map, self._tilesets, self._area, self._folder = tiled, tilesets, area, folder
        self._classes = classes
        self._templates: dict[str, tuple[Values, Tilesets]] = {"": ({}, tilesets)}
        self._missing_templates: list[str] = []
        self._untyped_classes: set[str] = set()  # A TMJ leaves its members' types to the project.

    def objects(self, layer: FlatLayer) -> list[MapObject]:
        return [self._object(values, layer) for values in layer.source.objects]

    def outlines(self, layer: FlatLayer) -> list[MapObject]:
        """Only their shapes. It is quicker for plain boxes, of which a maze has thousands."""
        return [self._box(values, layer) for values in layer.source.objects]

    def doubts(self) -> Iterator[str]:
        """About the objects that have been read."""
        for name in self._missing_templates:
            yield f"the template {quoted(name)} is missing, so its objects may lack their class"
        for name in sorted(self._untyped_classes):
            yield f"no project has the class {quoted(name)}, so a reference in it is a number"

    def _box(self, values: Values, layer: FlatLayer) -> MapObject:
        box = schema.convert(values, Geometry)
        is_plain = box == Geometry(x=box.x, y=box.y, width=box.width, height=box.height)
        if not is_plain or "template" in values:
            return self._object(values, layer)
        left = box.x / self._map.tilewidth + layer.offset[0] - self._area.x
        top = box.y / self._map.tileheight + layer.offset[1] - self._area.y
        corner = left + box.width / self._map.tilewidth, top + box.height / self._map.tileheight
        return MapObject("", "box", [(left, top), corner])

    def _object(self, own: Values, layer: FlatLayer) -> MapObject:
        template, tilesets = self._template(str(own.get("template", "")))
        tilesets = self._tilesets if "gid" in own else tilesets
        values = template | own
        shape = schema.convert(values, Geometry)
        sources = [schema.convert(each, Described) for each in (own, template) if each]
        if shape.gid:
            sources.append(tilesets.tile(shape.gid))
        name = str(values.get("name", ""))
        kind = next(filter(None, (each.type or each.class_ for each in sources)), "")
        properties, types = self._properties(kind, sources)

        frame = self._frame(shape, tilesets.holding(shape.gid) if shape.gid else None)
        drawn = [(corner.x, corner.y) for corner in shape.polygon or shape.polyline]
        is_round = shape.ellipse or shape.capsule
        rounded = is_round and rounded_outline(shape.width, shape.height, is_capsule=shape.capsule)
        points = [(0.0, 0.0)] if shape.point else drawn or rounded or frame
        is_hidden = values.get("visible") in (False, "0")
        picture = _picture(shape.gid, tilesets) if layer.visible and not is_hidden else None
        if picture:  # Its corners then say how it is flipped.
            frame = [frame[n] for n in FLIPPED_CORNERS[shape.gid >> 30]]
        is_box = not (shape.point or is_round or drawn or shape.rotation or picture)
        unkept = {
            "text": "text" in values,
            "invisibility": is_hidden,
            "picture": shape.gid and not picture and not is_hidden,
            "rotation": shape.rotation and len(set(points)) == 1,
        }
        return MapObject(
            "" if "text" in values else kind or name,
            "line" if shape.polyline else "box" if is_box else "area",
            self._placed(points, shape, layer),
            name,
            properties,
            property_types=types,
            number=int(own.get("id", 0)),
            rounded="ellipse" if shape.ellipse else "capsule" if shape.capsule else None,
            frame=() if drawn or is_box else self._placed(frame, shape, layer),
            lost=tuple(what for what, is_lost in unkept.items() if is_lost),
            art=picture,
        )

    def _properties(self, kind: str, sources: list[Described]) -> tuple[Values, Values]:
        """Their values and their types. The first of the `sources` has the last word."""
        properties: Values = {}
        types: Values = {}
        for listed in (self._classes.get(kind, []), *(each.properties for each in sources[::-1])):
            for each in listed if isinstance(listed, list) else ():
                if each.get("type") == "class" and "members" not in each:
                    self._untyped_classes |= {str(each.get("propertytype"))} - self._classes.keys()
            whole = completed(listed, self._classes)
            given = schema.properties_of(whole)
            properties |= given
            kept = {name: kind for name, kind in types.items() if name not in given}
            types = kept | schema.property_types(whole)
        return properties, types | take_table(properties, OVERFLOW_TYPES)

    def _template(self, name: str) -> tuple[Values, Tilesets]:
        """Its object, and the tilesets in which that one's tile counts."""
        if name not in self._templates:
            if (found := schema.from_file(path := self._folder / name)) is None:
                self._missing_templates.append(name)
            elif not isinstance(found.get("object"), dict):
                raise GridcadeError(f"{quoted(name)} is not a template: it holds no object")
            found = found or {"object": {}}
            named = [schema.convert(found.get("tileset", {}), Tileset)]
            self._templates[name] = found["object"], Tilesets(named, path, self._classes)
        return self._templates[name]

    def _frame(self, shape: Geometry, tileset: Tileset | None) -> list[Point]:
        """The corners of its box, in pixels from the object's own point."""
        width, height = shape.width, shape.height
        left = top = 0.0
        if shape.gid:
            tileset = tileset or Tileset()
            tile_width = tileset.tilewidth or self._map.tilewidth
            tile_height = tileset.tileheight or self._map.tileheight
            width, height = width or tile_width, height or tile_height
            across, down = ALIGNMENTS.get(tileset.objectalignment, BOTTOM_LEFT)
            left = (tileset.tileoffset.x / tile_width - across) * width
            top = (tileset.tileoffset.y / tile_height - down) * height
        right, bottom = left + width, top + height
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    def _placed(self, corners: Sequence[Point], shape: Geometry, layer: FlatLayer) -> list[Point]:
        left, top = layer.offset[0] - self._area.x, layer.offset[1] - self._area.y
        width, height = self._map.tilewidth, self._map.tileheight
        return [(left + x / width, top + y / height) for x, y in shape.turned(corners)]


def _picture(gid: int, tilesets: Tilesets) -> Picture | None:
    """None also where its tileset cannot be drawn."""
    with suppress(GridcadeError, ValueError):
        if holder := gid and tilesets.holding(gid):
            tileset, tile = tilesets.for_painting(holder), (gid & NUMBER_BITS) - holder.firstgid
            return Picture(tileset, tile) if tile in tileset.tiles else None
    return None
