"""A level as a Tiled map, in TMX or TMJ, with the picture of its tileset beside it."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from gridcade.core.geometry import Pos
from gridcade.formats.files import FilePath, OutputFile
from gridcade.formats.hints import remark
from gridcade.formats.maps.object_names import (
    COLLIDERS,
    RECIPE,
    ROOM_FIELDS,
    ROOM_NAME,
    TEMPLATE,
    TURN,
    packed,
)
from gridcade.formats.maps.outlines import bounds, enclosed, outline
from gridcade.formats.maps.rooms import LINK_FIELDS, link_properties
from gridcade.formats.options import ExportOptions
from gridcade.formats.painter import paint_level
from gridcade.formats.tiled import document
from gridcade.formats.tiled.art import TiledArt, layer_name, our_art, users_art
from gridcade.formats.tiled.document import GODOT_AREA, GODOT_BODY, Element
from gridcade.formats.tiled.markers import as_tile_object, marker_objects
from gridcade.levels.colliders import colliders
from gridcade.levels.level import Level
from gridcade.tilesets.painting import Painting
from gridcade.tilesets.pixels import TileSize, check_size, middle, scaled, sides

LIMITS = {
    "list": "it has a list property, which needs Tiled 1.12, and which pytmx refuses",
    "capsule": "it has a capsule, which needs Tiled 1.12",
    "class": "it has a class property, for which pytmx needs your project's types",
    "unset color": "it has a colour that is not set, which pytiled-parser refuses",
}


def export_map(level: Level, path: FilePath, options: ExportOptions) -> list[OutputFile]:
    check_size(level)
    solution = options.solution(level)
    level, painting = paint_level(level, options)
    if painting:
        art = users_art(level, painting, Path(path), options)
    else:
        art = our_art(level, Path(path), options)
    tiled = _map(level, art, painting, solution, options)
    for feature in sorted(document.features(tiled["layers"]) & LIMITS.keys()):
        remark(path, LIMITS[feature])
    return [OutputFile(path, document.encode(tiled, path)), *art.files]


def _map(
    level: Level,
    art: TiledArt,
    painting: Painting | None,
    solution: Sequence[Pos],
    options: ExportOptions,
) -> Element:
    size = art.tile_size
    rooms = [_room(level, number, size) for number in range(len(level.rooms))]
    markers, own = marker_objects(level, size, rooms)
    layers = art.layers
    if painting:
        objects = {id(marker): each for marker, each in zip(level.markers, own, strict=True)}
        layers = list(_with_pictures(art.layers, painting, objects))
        markers = [each for each in markers if "gid" not in each]
    if solution:
        way = [middle(pos, size) for pos in solution]
        markers.append(document.polyline("solution", "solution", way))
    layers = [
        *layers,
        document.object_layer("rooms", rooms) | {"color": "#3f87f5"},
        document.object_layer("markers", markers) | {"color": "#e5484d"},
    ]
    if options.collision == "merged":
        boxes = (scaled(box, size) for box in colliders(level))
        walls = [document.rectangle("", "wall", box, GODOT_BODY) for box in boxes]
        layers.append(document.object_layer(COLLIDERS, walls) | {"color": "#ffd84d"})
    width, height = art.layers[0]["width"], art.layers[0]["height"]
    recipe = {RECIPE: json.dumps(dict(level.recipe))}
    return document.tiled_map(width, height, size, layers, tilesets=art.tilesets, properties=recipe)


def _with_pictures(
    layers: list[Element], painting: Painting, objects: dict[int, Element]
) -> Iterator[Element]:
    """A marker with a picture is a tile object, in the layer that it came from."""
    for element, layer in zip(layers, painting.layers, strict=True):
        yield element
        for name, markers in painting.pictures_over(layer).items():
            own = [objects[id(marker)] for marker in markers]
            for marker, each in zip(markers, own, strict=True):
                each |= as_tile_object(marker, painting)
            yield document.object_layer(layer_name(name), own)


def _room(level: Level, number: int, size: TileSize) -> Element:
    """A shaped room is the polygon round it. Its pillars are the walls that are painted inside."""
    room = level.rooms[number]
    own = packed(room.properties, (*ROOM_FIELDS, TURN, *LINK_FIELDS))
    properties = {"role": room.role, **GODOT_AREA, **own, **link_properties(level, number)}
    if room.name in (room.role, "room"):  # The object's own name would not say that it has one.
        properties[ROOM_NAME] = room.name
    if room.turn:
        properties[TURN] = room.turn
    if room.template is not None:
        properties[TEMPLATE] = room.template
    name = room.name or room.role
    if room.tiles is not None:
        corners = [corner + room.rect[:2] for corner in outline(room.floor)]
        inside = enclosed(corners, room.rect) & ~level.walls[room.rect.slices]
        if bounds(corners) == room.rect and (inside == room.floor).all():
            width, height = sides(size)
            points = [(x * width, y * height) for x, y in corners]
            return document.polygon(name, "room", points, properties)
        properties["tiles"] = " ".join(room.tiles)  # No one polygon would give its floor.
    return document.rectangle(name, "room", scaled(room.rect, size), properties)
