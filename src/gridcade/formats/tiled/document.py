"""A Tiled map, built as the JSON values of TMJ and written as either TMJ or TMX.

Loaders are fussier than Tiled is. They want `type` rather than `class`, an embedded tileset,
uncompressed layers, and every key that Tiled itself writes, even where it holds the default.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from html import escape
from itertools import count
from pathlib import Path
from typing import Any

import msgspec

from gridcade.core.geometry import Point
from gridcade.core.text import printable
from gridcade.formats.files import FilePath
from gridcade.levels.properties import NO_PROPERTIES
from gridcade.tilesets.pixels import TileSize, sides

Box = tuple[float, float, float, float]  # Its left, top, width and height.
Element = dict[str, Any]
Properties = Mapping[str, Any]  # pytmx fails on a name like `id`, `type` or `width`.

PLAIN = str, int, bool

# Godot's importer, YATI, warns of each object whose node is not named. A point needs no kind.
GODOT_NODE = "godot_node_type"
GODOT_BODY: Properties = {GODOT_NODE: "staticbody"}
GODOT_AREA: Properties = {GODOT_NODE: "area"}
GODOT_PATH: Properties = {GODOT_NODE: "path"}
GODOT_POINT: Properties = {GODOT_NODE: ""}
# Unity's, SuperTiled2Unity, makes a shape solid unless the object itself says this. It goes only
# into TMX, which is all that Unity reads, since Godot refuses a name with a colon.
UNITY_TRIGGER = {"name": "unity:isTrigger", "type": "bool", "value": True}
# On a tile layer, each importer's way to leave out the shapes of the tiles.
NO_COLLISION: Properties = {"collision_enabled": False}
UNITY_NO_COLLISION = {"name": "unity:ignore", "type": "string", "value": "Collision"}


def tiled_map(
    width: int,
    height: int,
    tile_size: TileSize,
    layers: Sequence[Element],
    *,
    tilesets: Sequence[Element] = (),
    properties: Properties = NO_PROPERTIES,
) -> Element:
    """A map of `width` by `height` tiles. Its layers, and objects that lack one, get their ids."""
    tile_width, tile_height = sides(tile_size)
    taken = [each["id"] for layer in layers for each in layer.get("objects", ())]
    object_ids = count(max(taken, default=0) + 1)
    for layer_id, layer in enumerate(layers, 1):
        layer["id"] = layer_id
        for each in layer.get("objects", ()):
            each["id"] = each["id"] or next(object_ids)
    is_new = not features(layers).isdisjoint(("list", "capsule"))
    return {
        "type": "map",
        "version": "1.10" if is_new else "1.8",  # Tiled 1.12 still calls its format 1.10.
        "tiledversion": "1.12.1" if is_new else "1.8.2",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "width": width,
        "height": height,
        "tilewidth": tile_width,
        "tileheight": tile_height,
        "infinite": False,
        "nextlayerid": len(layers) + 1,
        "nextobjectid": next(object_ids),
        **with_properties(properties),
        "tilesets": tilesets,
        "layers": layers,
    }


def features(layers: Sequence[Element]) -> set[str]:
    """What their objects use that some programs lack: capsules, and types of properties."""
    objects = [each for layer in layers for each in layer.get("objects", ())]
    found = {"capsule" for each in objects if "capsule" in each}
    waiting = [typed for each in objects for typed in each.get("properties", ())]
    while waiting:
        typed = waiting.pop()
        kind, value = typed["type"], typed["value"]
        found.add("unset color" if (kind, value) == ("color", "") else kind)
        waiting += value if kind == "list" else value.members if kind == "class" else []
    return found


def tile_layer(name: str, width: int, gids: list[int]) -> Element:
    """`gids` holds the rows end to end."""
    return _layer("tilelayer", name) | {"width": width, "height": len(gids) // width, "data": gids}


def object_layer(name: str, objects: Sequence[Element]) -> Element:
    return _layer("objectgroup", name) | {"draworder": "index", "objects": objects}


def rectangle(name: str, kind: str, box: Box, properties: Properties = NO_PROPERTIES) -> Element:
    x, y, width, height = box
    return {
        "id": 0,
        "name": printable(name),
        "type": printable(kind),
        "x": x,
        "y": y,
        "width": width,
        "height": height,
        "rotation": 0,
        "visible": True,
        **with_properties(properties),
    }


def point(name: str, kind: str, at: Point, properties: Properties = NO_PROPERTIES) -> Element:
    spot = rectangle(name, kind, (*at, 0, 0), {**GODOT_POINT, **properties})
    return spot | {"point": True}


def polyline(
    name: str, kind: str, points: Sequence[Point], properties: Properties = NO_PROPERTIES
) -> Element:
    """A path through places on the map. Tiled keeps them as offsets from the first."""
    left, top = points[0]
    offsets = [{"x": x - left, "y": y - top} for x, y in points]
    line = rectangle(name, kind, (left, top, 0, 0), {**GODOT_PATH, **properties})
    return line | {"polyline": offsets}


def polygon(
    name: str, kind: str, corners: Sequence[Point], properties: Properties = NO_PROPERTIES
) -> Element:
    shape = polyline(name, kind, corners, properties)
    shape["polygon"] = shape.pop("polyline")
    return shape


class _Members(dict[str, Any]):
    """The value of a class. TMJ has only its members' values, and TMX their types too."""

    members: list[Element]


def with_properties(properties: Properties, types: Mapping[str, Any] = {}) -> Element:
    """The `properties` key of any element, or nothing when it has none."""
    listed = [
        _plain(name, value)
        if type(value) in PLAIN and name not in types
        else {"name": name, **_typed(value, types.get(name))}
        for name, value in properties.items()
    ]
    return {"properties": listed} if listed else {}


@lru_cache(maxsize=8192, typed=True)  # A large map has the same few again and again.
def _plain(name: str, value: str | int) -> Element:
    return {"name": name, **_typed(value, None)}


def _typed(value: Any, described: object) -> Element:
    """`described` is one of a marker's `property_types`."""
    said = described if isinstance(described, Mapping) else {}
    parts = said["parts"] if isinstance(said.get("parts"), Mapping) else {}
    if isinstance(value, Mapping):
        members = with_properties(value, parts).get("properties", [])
        kind, value = "class", _Members({each["name"]: each["value"] for each in members})
        value.members = members
    elif isinstance(value, list | tuple):
        kind, value = "list", [_typed(item, parts.get(str(n))) for n, item in enumerate(value)]
    elif isinstance(value, bool | int | float):
        kind = "object" if said.get("type") == "object" else type(value).__name__
    else:
        kind = said["type"] if said.get("type") in ("color", "file") else "string"
        value = printable(value or "")
    custom = {}
    if "propertytype" in said:
        custom["propertytype"] = printable(str(said["propertytype"]))
    return {"type": kind, **custom, "value": value}


def encode(tiled: Element, path: FilePath) -> bytes:
    """As JSON or XML, whichever the name asks for."""
    is_json = Path(path).suffix.lower() == ".tmj"
    return msgspec.json.encode(tiled) + b"\n" if is_json else to_tmx(tiled)


def to_tmx(document: Element, tag: str = "map") -> bytes:
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', *_xml(tag, document, ""), ""]
    return "\n".join(lines).encode()


def _layer(kind: str, name: str) -> Element:
    return {"id": 0, "type": kind, "name": name, "x": 0, "y": 0, "opacity": 1, "visible": True}


_LISTS = {"tilesets": "tileset", "tiles": "tile", "objects": "object", "animation": "frame"}
_LISTS |= {"wangsets": "wangset", "colors": "wangcolor", "wangtiles": "wangtile"}
_FLAGS = "point", "ellipse", "capsule"
# Keys of TMJ that are child elements in TMX, or that TMX does without.
_NOT_ATTRIBUTES = (*_FLAGS, "image", "imagewidth", "imageheight", "transparentcolor")
_DEFAULTS = ("rotation", 0), ("opacity", 1), ("visible", True)
_NESTED = {*_LISTS, *_FLAGS, "image", "polyline", "polygon", "data", "objectgroup", "layers"}
_UNTYPED = ("map", "layer", "objectgroup")  # In TMX, their tags say it.
[_NO_COLLISION] = with_properties(NO_COLLISION)["properties"]


def _xml(tag: str, element: Element, indent: str) -> list[str]:
    # Unity's importer numbers objects that share a name, even an empty one, in quadratic time.
    is_nameless = tag == "object" and not element["name"]
    left_out = "name" if is_nameless else "type" if tag in _UNTYPED else None
    attributes = ""
    for key, value in element.items():
        if isinstance(value, (str, int, float)) and key != left_out:
            attributes += _attribute(key, value)
    if tag != "property" and (children := list(_children(element, indent + " "))):
        return [f"{indent}<{tag}{attributes}>", *children, f"{indent}</{tag}>"]
    return [f"{indent}<{tag}{attributes}/>"]


@lru_cache(maxsize=8192, typed=True)  # A maze's thousands of colliders repeat most of theirs.
def _attribute(key: str, value: str | float) -> str:
    if key in _NOT_ATTRIBUTES or (key, value) in _DEFAULTS:
        return ""
    if isinstance(value, bool):  # A property is true or false, and an attribute 1 or 0.
        value = str(value).lower() if key == "value" else int(value)
    return f' {key}="{escape(str(value))}"'


def _children(element: Element, indent: str) -> Iterator[str]:
    if properties := element.get("properties"):
        if "data" in element and _NO_COLLISION in properties:
            properties = [*properties, UNITY_NO_COLLISION]
        yield from _properties(properties, indent)
    if not _NESTED.intersection(element):
        return
    yield from _contents(element, indent)
    for tag in ("tileoffset", "objectgroup"):
        yield from _xml(tag, element[tag], indent) if tag in element else ()
    for key in (each for each in _LISTS if each in element):
        is_wrapped = key in ("animation", "wangsets")
        yield from [f"{indent}<{key}>"] * is_wrapped
        for each in element[key]:
            if "wangid" in each:
                each = each | {"wangid": ",".join(map(str, each["wangid"]))}
            yield from _xml(_LISTS[key], each, indent + " " * is_wrapped)
        yield from [f"{indent}</{key}>"] * is_wrapped
    for layer in element.get("layers", ()):
        yield from _xml("layer" if "data" in layer else "objectgroup", layer, indent)


def _properties(properties: Sequence[Element], indent: str) -> Iterator[str]:
    yield f"{indent}<properties>"
    for each in properties:
        is_plain = type(each["value"]) in PLAIN
        yield from (_cached_lines if is_plain else _property_lines)(indent + " ", **each)
    yield f"{indent}</properties>"


def _property_lines(indent: str, /, **typed: Any) -> list[str]:
    lines = _property("property", typed, indent)
    is_trigger = {typed["name"]: typed["value"]} in (GODOT_AREA, GODOT_PATH)
    return lines + _xml("property", UNITY_TRIGGER, indent) * is_trigger


_cached_lines = lru_cache(maxsize=8192, typed=True)(_property_lines)


def _property(tag: str, typed: Element, indent: str) -> list[str]:
    [line] = _xml("property", typed, indent)
    line = line.replace("<property", f"<{tag}", 1)
    if typed["type"] == "list":
        inner = [each for item in typed["value"] for each in _property("item", item, indent + " ")]
    elif typed["type"] == "class":
        inner = list(_properties(typed["value"].members, indent + " "))
    else:
        return [line]
    return [line.removesuffix("/>") + ">", *inner, f"{indent}</{tag}>"]


def _contents(element: Element, indent: str) -> Iterator[str]:
    if "image" in element:
        size = f'width="{element["imagewidth"]}" height="{element["imageheight"]}"'
        if "transparentcolor" in element:
            size += f' trans="{element["transparentcolor"][1:]}"'
        yield f'{indent}<image source="{escape(element["image"])}" {size}/>'
    yield from (f"{indent}<{flag}/>" for flag in _FLAGS if flag in element)
    for tag in element.keys() & ("polyline", "polygon"):
        points = " ".join(f"{each['x']},{each['y']}" for each in element[tag])
        yield f'{indent}<{tag} points="{points}"/>'
    if "data" in element:
        gids, width = element["data"], element["width"]
        rows = (",".join(map(str, gids[at : at + width])) for at in range(0, len(gids), width))
        yield from (f'{indent}<data encoding="csv">', ",\n".join(rows), "</data>")
