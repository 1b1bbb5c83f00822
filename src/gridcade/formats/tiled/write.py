"""A level as a Tiled map, in TMX or TMJ, with the picture of its tileset beside it."""

import json
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

from gridcade.formats.files import FilePath, OutputFile
from gridcade.formats.maps.object_names import (
    COLLIDERS,
    DOOR_FIELDS,
    MARKER_FIELDS,
    RECIPE,
    ROOM_FIELDS,
    TEMPLATE,
    is_own_class,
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
    object_layer,
    point,
    polygon,
    polyline,
    rectangle,
    tiled_map,
)
from gridcade.levels.colliders import colliders
from gridcade.levels.doors import Door, doors
from gridcade.levels.level import Level, Room
from gridcade.tilesets.pixels import TileSize, check_size, middle, scaled, sides


def export_map(level: Level, path: FilePath, options: ExportOptions) -> list[OutputFile]:
    check_size(level)
    art = tiled_art(level, Path(path), options)
    return [OutputFile(path, encode(_document(level, art, options), path)), *art.files]


def _document(level: Level, art: TiledArt, options: ExportOptions) -> Element:
    size = art.tile_size
    rooms = [_room(room, level, size) for room in level.rooms]
    layers = [
        art.layer,
        object_layer("rooms", rooms) | {"color": "#3f87f5"},
        object_layer("markers", list(_markers(level, size, options))) | {"color": "#e5484d"},
    ]
    if options.collision == "merged":
        walls = [rectangle("", "wall", scaled(box, size), GODOT_BODY) for box in colliders(level)]
        layers.append(object_layer(COLLIDERS, walls) | {"color": "#ffd84d"})
    return tiled_map(
        art.layer["width"],
        art.layer["height"],
        size,
        layers,
        tilesets=[art.tileset],
        properties={RECIPE: json.dumps(dict(level.recipe))},
    )


def _room(room: Room, level: Level, size: TileSize) -> Element:
    """A shaped room is the polygon round it. Its pillars are the walls that are painted inside."""
    properties = {"role": room.role, **GODOT_AREA, **packed(room.properties, ROOM_FIELDS)}
    if room.template is not None:
        properties[TEMPLATE] = room.template
    if room.tiles is not None:
        corners = [corner + room.rect[:2] for corner in outline(room.floor)]
        inside = enclosed(corners, room.rect) & ~level.walls[room.rect.slices]
        if bounds(corners) == room.rect and (inside == room.floor).all():
            width, height = sides(size)
            points = [(x * width, y * height) for x, y in corners]
            return polygon(room.role, "room", points, properties)
        properties["tiles"] = " ".join(room.tiles)  # No one polygon would give its floor.
    return rectangle(room.role, "room", scaled(room.rect, size), properties)


def _markers(level: Level, size: TileSize, options: ExportOptions) -> Iterator[Element]:
    if level.start is not None:
        yield point("start", "start", middle(level.start, size))
    for pos in level.exits:
        yield point("exit", "exit", middle(pos, size))
    doors_at = {(door.kind, tile): door for door in doors(level) for tile in door.tiles}
    patrols = count(1)
    for marker in level.markers:
        properties: dict[str, Any] = {} if marker.id is None else {"number": marker.id}
        if marker.patrol:
            properties["patrol"] = number = next(patrols)
            points = [middle(pos, size) for pos in marker.patrol]
            yield polyline("patrol", "patrol", points, {"number": number})
        if door := doors_at.get((marker.kind, marker.pos)):
            properties |= _door_facts(door)
        if not is_own_class(marker.kind):
            properties["kind"] = marker.kind
        properties |= packed(marker.properties, MARKER_FIELDS + (DOOR_FIELDS if door else ()))
        kind = marker.kind if is_own_class(marker.kind) else "marker"
        yield point(marker.kind, kind, middle(marker.pos, size), properties)
    if solution := options.solution(level):
        yield polyline("solution", "solution", [middle(pos, size) for pos in solution])


def _door_facts(door: Door) -> dict[str, int | str]:
    """Rooms are counted from 0, in the order of their layer."""
    facts = (door.from_room, door.to_room, door.onward.name.lower())
    return {name: fact for name, fact in zip(DOOR_FIELDS, facts, strict=True) if fact is not None}
