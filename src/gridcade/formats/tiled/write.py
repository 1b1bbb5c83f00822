"""A level as a Tiled map, in TMX or TMJ, with the picture of its tileset beside it."""

import json
from pathlib import Path

from gridcade.formats.files import FilePath, OutputFile
from gridcade.formats.hints import remark
from gridcade.formats.maps.links import LINK_FIELDS, link_properties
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
from gridcade.formats.options import ExportOptions
from gridcade.formats.tiled.art import TiledArt, tiled_art
from gridcade.formats.tiled.document import (
    GODOT_AREA,
    GODOT_BODY,
    Element,
    encode,
    features,
    object_layer,
    polygon,
    polyline,
    rectangle,
    tiled_map,
)
from gridcade.formats.tiled.markers import marker_objects
from gridcade.levels.colliders import colliders
from gridcade.levels.level import Level
from gridcade.tilesets.pixels import TileSize, check_size, middle, scaled, sides

LIMITS = {
    "list": "it has a list property, which needs Tiled 1.12, and which pytmx refuses",
    "capsule": "it has a capsule, which needs Tiled 1.12",
    "class": "it has a class property, for which pytmx needs your project's types",
    "unset color": "it has a colour that is not set, which pytiled-parser refuses",
}


def export_map(level: Level, path: FilePath, options: ExportOptions) -> list[OutputFile]:
    check_size(level)
    art = tiled_art(level, Path(path), options)
    document = _document(level, art, options)
    for feature in sorted(features(document["layers"]) & LIMITS.keys()):
        remark(path, LIMITS[feature])
    return [OutputFile(path, encode(document, path)), *art.files]


def _document(level: Level, art: TiledArt, options: ExportOptions) -> Element:
    size = art.tile_size
    rooms = [_room(level, number, size) for number in range(len(level.rooms))]
    markers = marker_objects(level, size, rooms)
    if solution := options.solution(level):
        markers.append(polyline("solution", "solution", [middle(pos, size) for pos in solution]))
    layers = [
        *art.layers,
        object_layer("rooms", rooms) | {"color": "#3f87f5"},
        object_layer("markers", markers) | {"color": "#e5484d"},
    ]
    if options.collision == "merged":
        walls = [rectangle("", "wall", scaled(box, size), GODOT_BODY) for box in colliders(level)]
        layers.append(object_layer(COLLIDERS, walls) | {"color": "#ffd84d"})
    return tiled_map(
        art.layers[0]["width"],
        art.layers[0]["height"],
        size,
        layers,
        tilesets=art.tilesets,
        properties={RECIPE: json.dumps(dict(level.recipe))},
    )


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
    if room.tiles is not None:
        corners = [corner + room.rect[:2] for corner in outline(room.floor)]
        inside = enclosed(corners, room.rect) & ~level.walls[room.rect.slices]
        if bounds(corners) == room.rect and (inside == room.floor).all():
            width, height = sides(size)
            points = [(x * width, y * height) for x, y in corners]
            return polygon(room.name or room.role, "room", points, properties)
        properties["tiles"] = " ".join(room.tiles)  # No one polygon would give its floor.
    return rectangle(room.name or room.role, "room", scaled(room.rect, size), properties)
