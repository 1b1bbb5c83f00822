"""The names that have a meaning on a map's objects, and how users' own are kept apart from them."""

import json
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from typing import Any

import msgspec

from gridcade.core.geometry import Direction, Pos
from gridcade.core.text import printable
from gridcade.levels.doors import doors
from gridcade.levels.level import MARKER_KINDS, Level, Marker
from gridcade.levels.properties import thawed

RECIPE, COLLIDERS = "recipe", "colliders"  # A property of the map, and a layer.
OUR_LAYERS = "rooms", "markers", COLLIDERS
TILES, PLAIN_TILESET = "tiles", "gridcade"  # The layer and the tileset of a map with no other art.
# A marker of such a kind would be taken for something else, so it has the class `marker`.
NOT_MARKERS = ("start", "exit", "room", "patrol", "solution", "wall", "marker")
TEMPLATE = "room_template"  # To Tiled and its loaders, a plain `template` is something else.
ROOM_NAME, TURN = "room_name", "room_turn"
ROOM_FIELDS = ("role", TEMPLATE, "tiles", ROOM_NAME)
MARKER_FIELDS = ("kind", "number", "patrol")
DOOR_FIELDS = ("from_room", "to_room", "onward")
IMPORTERS_FIELDS = ("godot_node_type", "unity:isTrigger")
# pytmx refuses a whole map for a property that is named like one of the object's attributes.
ATTRIBUTES = (
    *("id", "name", "type", "class", "x", "y", "width", "height", "rotation", "gid", "visible"),
    *("template", "parent", "properties", "image", "closed", "points", "as_points"),
)
OVERFLOW = "more_properties"  # A JSON object of all that cannot be a property of its own.
OVERFLOW_TYPES = "more_property_types"  # The types of those, so that a reference stays one.
INT_RANGE = range(-(2**31), 2**31)

DoorFacts = dict[tuple[str, Pos], dict[str, object]]  # By the kind and place of a door's marker.
Reference = tuple[int, Mapping[str, Any]]  # The number of an object, and the property's type.


def meaning(kind: str) -> str:
    """Our own kinds are known in any case, since LDtk gives every name a capital."""
    return kind.lower() if kind.lower() in NOT_MARKERS + MARKER_KINDS else kind


def is_own_class(kind: str) -> bool:
    """Whether a marker of this kind can have it as its class, and be read back the same."""
    return meaning(kind) == kind and kind not in NOT_MARKERS


def packed(
    properties: Mapping[str, Any], taken: Collection[str], types: Mapping[str, Any] = {}
) -> dict[str, Any]:
    """A user's properties as Tiled can hold them, beside our own that have `taken` some names."""
    taken = {*taken, *IMPORTERS_FIELDS, *ATTRIBUTES, OVERFLOW, OVERFLOW_TYPES}
    fitting = {
        name: value
        for name, value in properties.items()
        if name and name not in taken and _fits(name) and _fits(value, is_typed=name in types)
    }
    rest = {name: value for name, value in properties.items() if name not in fitting}
    tables = {OVERFLOW: rest, OVERFLOW_TYPES: {name: types[name] for name in rest if name in types}}
    return fitting | {name: json.dumps(thawed(table)) for name, table in tables.items() if table}


def unpacked(properties: Mapping[str, Any]) -> dict[str, Any]:
    kept = {name: value for name, value in properties.items() if name not in IMPORTERS_FIELDS}
    rest = take_table(kept, OVERFLOW)
    return kept | rest


def take_table(properties: dict[str, Any], name: str) -> dict[str, Any]:
    """Take out a property that holds a JSON object. One that holds anything else stays."""
    with suppress(KeyError, TypeError, msgspec.DecodeError):
        table = msgspec.json.decode(properties[name], type=dict[str, Any])
        del properties[name]
        return table
    return {}


def door_facts(level: Level, spell: Callable[[Direction], object]) -> DoorFacts:
    """Rooms are counted from 0, and a side may have none. `spell` writes the way onward."""
    found: DoorFacts = {}
    for door in doors(level):
        facts = zip(DOOR_FIELDS, (door.from_room, door.to_room, spell(door.onward)), strict=True)
        known = {name: fact for name, fact in facts if fact is not None}
        found |= {(door.kind, tile): known for tile in door.tiles}
    return found


def references_in(markers: Iterable[Marker]) -> list[Reference]:
    found = []

    def note(value: int, described: Mapping[str, Any]) -> Reference:
        found.append((value, described))
        return value, described

    for marker in markers:
        each_reference(marker.properties, marker.property_types, note)
    return found


def each_reference(
    values: Mapping[str, Any],
    types: Mapping[str, Any],
    change: Callable[[int, Mapping[str, Any]], Reference],
) -> tuple[dict[str, Any], dict[str, Any]]:
    """Properties and their types, with every reference to an object and its type changed.

    A type is a table with Tiled's `type` and perhaps `propertytype`. That of a list or a class has
    the types of its `parts`, by their numbers or names.
    """
    values, types = dict(values), dict(types)
    for name in [name for name in types if name in values and isinstance(types[name], Mapping)]:
        value, described = values[name], types[name]
        if described.get("type") == "object" and isinstance(value, int):
            values[name], types[name] = change(value, described)
        elif isinstance(inner := described.get("parts"), Mapping) and (parts := parts_of(value)):
            parts, inner = each_reference(parts, inner, change)
            values[name] = parts if isinstance(value, Mapping) else list(parts.values())
            types[name] = {**described, "parts": inner}
    return values, types


def parts_of(value: object) -> Mapping[str, Any]:
    if isinstance(value, list | tuple):
        return {str(number): item for number, item in enumerate(value)}
    return value if isinstance(value, Mapping) else {}


def _fits(value: object, *, is_typed: bool = False) -> bool:
    """Some loaders refuse a list or a class, so only one that came from Tiled is written as one."""
    if isinstance(value, Mapping | list | tuple):
        return is_typed and all(_fits(part, is_typed=True) for part in parts_of(value).values())
    if isinstance(value, str):
        return printable(value) == value
    return isinstance(value, float) or (isinstance(value, int) and value in INT_RANGE)
