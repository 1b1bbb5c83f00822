"""A level's markers as Tiled objects, with their names, shapes and references."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import count
from math import atan2, degrees, dist, hypot
from typing import Any

import numpy as np

from gridcade.core.geometry import Point
from gridcade.formats.maps.object_names import (
    DOOR_FIELDS,
    MARKER_FIELDS,
    Reference,
    door_facts,
    each_reference,
    is_own_class,
    packed,
)
from gridcade.formats.tiled import document
from gridcade.formats.tiled.document import GODOT_AREA, GODOT_PATH, GODOT_POINT, Element
from gridcade.formats.tiled.tileset_file import BOTTOM_LEFT
from gridcade.levels.level import Level, Marker
from gridcade.tilesets.painting import Painting
from gridcade.tilesets.pixels import TileSize, middle, sides
from gridcade.tilesets.wang_ids import FLIP_ACROSS, FLIP_DOWN

Targets = Mapping[int | None, list[tuple[Point, int]]]  # By their old id: places, and new ids.


def marker_objects(
    level: Level, size: TileSize, rooms: Sequence[Element]
) -> tuple[list[Element], list[Element]]:
    """All of them, and those of `level.markers`. They and the `rooms` are given their ids here,
    since references need those."""
    starts = [document.point("start", "start", middle(level.start, size))] if level.start else []
    exits = [document.point("exit", "exit", middle(pos, size)) for pos in level.exits]
    objects, own, patrols = [*starts, *exits], [], count(1)
    doors = door_facts(level, lambda way: way.name.lower())
    facts = []
    for marker in level.markers:
        fact: dict[str, Any] = {} if marker.id is None else {"number": marker.id}
        if marker.patrol:
            fact["patrol"] = number = next(patrols)
            points = [middle(pos, size) for pos in marker.patrol]
            objects.append(document.polyline("patrol", "patrol", points, {"number": number}))
        if door := doors.get((marker.kind, marker.pos)):
            fact |= door
        if not is_own_class(marker.kind):
            fact["kind"] = marker.kind
        objects.append(_shape(marker, size))
        own.append(objects[-1])
        facts.append((fact, MARKER_FIELDS + (DOOR_FIELDS if door else ())))
    for number, each in enumerate([*rooms, *objects], 1):
        each["id"] = number

    fixed = {"start": starts, "exit": exits, "room": rooms}
    targets: Targets = defaultdict(list)
    for marker, each in zip(level.markers, own, strict=True):
        targets[marker.object_id].append((marker.pos, each["id"]))
    for marker, each, (fact, taken) in zip(level.markers, own, facts, strict=True):
        node = GODOT_POINT if "point" in each else GODOT_PATH if "polyline" in each else GODOT_AREA
        values, types = _with_new_ids(marker, targets, fixed), marker.property_types
        each |= document.with_properties({**node, **fact, **packed(values, taken, types)}, types)
    return objects, own


def as_tile_object(marker: Marker, painting: Painting) -> Element:
    """What changes in the marker's object. Tiled turns it about the point that it is aligned by."""
    tileset, gid = marker.art.tileset, painting.first_gid(marker.art.tileset) + marker.art.tile
    corners = (np.add(marker.corners, marker.pos) + 0.5) * painting.tile_size
    if _is_anticlockwise(*corners[[0, 1, 3]]):
        is_upright = corners[0, 1] < corners[3, 1]
        corners = corners[[1, 0, 3, 2] if is_upright else [3, 2, 1, 0]]
        gid |= FLIP_ACROSS if is_upright else FLIP_DOWN
    across, down = corners[[1, 3]] - corners[0]
    alignment = BOTTOM_LEFT if tileset.is_embedded else tileset.alignment  # As we write it.
    shares = np.subtract(alignment, np.divide(tileset.offset, tileset.size_of(marker.art.tile)))
    x, y = corners[0] + shares @ [across, down]
    box = {"x": x, "y": y, "width": hypot(*across), "height": hypot(*down)}
    box["rotation"] = degrees(atan2(across[1], across[0]))
    return {"gid": gid} | {key: _tidy(float(value)) for key, value in box.items()}


def _with_new_ids(
    marker: Marker, targets: Targets, fixed: Mapping[str, Sequence[Element]]
) -> dict[str, Any]:
    """Its properties. Of several targets, as in copies of a room, a reference takes the nearest."""

    def new_id(value: int, described: Mapping[str, Any]) -> Reference:
        if "to" in described:
            ids = [each["id"] for each in fixed.get(str(described["to"]), ())]
            return dict(enumerate(ids)).get(described.get("index", 0), 0), described
        near = ((dist(pos, marker.pos), number) for pos, number in targets[value])
        return min(near, default=(0, 0))[1], described

    return each_reference(marker.properties, marker.property_types, new_id)[0]


def _shape(marker: Marker, size: TileSize) -> Element:
    name, kind = marker.name or marker.kind, marker.kind if is_own_class(marker.kind) else "marker"
    (x, y), (across, down) = middle(marker.pos, size), sides(size)
    corners = [(_tidy(x + dx * across), _tidy(y + dy * down)) for dx, dy in marker.corners]
    if not corners:
        return document.point(name, kind, (x, y))
    if marker.shape in ("polygon", "polyline"):
        draw = document.polygon if marker.shape == "polygon" else document.polyline
        return draw(name, kind, corners)
    first, second, _, last = corners
    if _is_anticlockwise(first, second, last):  # It has been mirrored.
        second, last = last, second
    box = *first, _tidy(dist(first, second)), _tidy(dist(first, last))
    rotation = _tidy(degrees(atan2(second[1] - first[1], second[0] - first[0])))
    flag = {} if marker.shape == "box" else {marker.shape: True}
    return document.rectangle(name, kind, box) | {"rotation": rotation} | flag


def _is_anticlockwise(origin: Point, one: Point, other: Point) -> bool:
    (x, y), (x1, y1), (x2, y2) = origin, one, other
    return (x1 - x) * (y2 - y) < (y1 - y) * (x2 - x)


def _tidy(number: float) -> float:
    rounded = round(number, 3)
    return int(rounded) if rounded == int(rounded) else rounded
