"""The names that have a meaning on a map's objects, and how users' own are kept apart from them."""

import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any

import msgspec

from gridcade.core.text import printable
from gridcade.levels.level import MARKER_KINDS
from gridcade.levels.properties import thawed

RECIPE, COLLIDERS = "recipe", "colliders"  # A property of the map, and a layer.
# A marker of such a kind would be taken for something else, so it has the class `marker`.
NOT_MARKERS = ("start", "exit", "room", "patrol", "solution", "wall", "marker")
TEMPLATE = "room_template"  # To Tiled and its loaders, a plain `template` is something else.
ROOM_FIELDS = ("role", TEMPLATE, "tiles")
MARKER_FIELDS = ("kind", "number", "patrol")
DOOR_FIELDS = ("from_room", "to_room", "onward")
IMPORTERS_FIELDS = ("godot_node_type", "unity:isTrigger")
# pytmx refuses a whole map for a property that is named like one of the object's attributes.
ATTRIBUTES = (
    *("id", "name", "type", "class", "x", "y", "width", "height", "rotation", "gid", "visible"),
    *("template", "parent", "properties", "image", "closed", "points", "as_points"),
)
OVERFLOW = "more_properties"  # A JSON object of all that cannot be a property of its own.
INT_RANGE = range(-(2**31), 2**31)


def meaning(kind: str) -> str:
    """Our own kinds are known in any case, since LDtk gives every name a capital."""
    return kind.lower() if kind.lower() in NOT_MARKERS + MARKER_KINDS else kind


def is_own_class(kind: str) -> bool:
    """Whether a marker of this kind can have it as its class, and be read back the same."""
    return meaning(kind) == kind and kind not in NOT_MARKERS


def packed(properties: Mapping[str, Any], taken: Collection[str]) -> dict[str, Any]:
    """A user's properties as Tiled can hold them, beside our own that have `taken` some names."""
    taken = {*taken, *IMPORTERS_FIELDS, *ATTRIBUTES, OVERFLOW}
    fitting = {
        name: value
        for name, value in properties.items()
        if name and name not in taken and _fits(name) and _fits(value)
    }
    rest = {name: value for name, value in properties.items() if name not in fitting}
    return fitting | ({OVERFLOW: json.dumps(thawed(rest))} if rest else {})


def unpacked(properties: Mapping[str, Any]) -> dict[str, Any]:
    kept = {name: value for name, value in properties.items() if name not in IMPORTERS_FIELDS}
    if OVERFLOW in kept:
        with suppress(TypeError, msgspec.DecodeError):  # What is no JSON object stays as it is.
            rest = msgspec.json.decode(kept[OVERFLOW], type=dict[str, Any])
            del kept[OVERFLOW]
            return kept | rest
    return kept


def _fits(value: object) -> bool:
    if isinstance(value, str):
        return printable(value) == value
    return isinstance(value, float) or (isinstance(value, int) and value in INT_RANGE)
