"""A map's Tiled project. Its classes give default properties, which no map holds."""

from itertools import count
from pathlib import Path

import msgspec

from gridcade.core.errors import GridcadeError
from gridcade.formats.decoding import reading_json
from gridcade.formats.files import FilePath, read_bytes
from gridcade.formats.hints import remark
from gridcade.formats.maps.references import is_file
from gridcade.formats.tiled.schema import Described, Values, properties_of

Classes = dict[str, list[Values]]  # Each one's members, as properties.
MOST_MEMBERS = 100_000  # A few classes that hold each other could make any number.


class _Type(msgspec.Struct):
    name: str = ""
    members: list[Values] = []


class _Project(msgspec.Struct, rename="camel"):
    property_types: list[_Type] = []


def project_classes(map_path: FilePath) -> Classes:
    """Of the projects in the map's folder, or else in the nearest above it that has any."""
    folders = Path(map_path).absolute().parents
    found = (sorted(filter(is_file, each.glob("*.tiled-project"))) for each in folders)
    classes: Classes = {}
    for path in next(filter(None, found), []):
        try:
            classes |= _classes_in(path)
        except (GridcadeError, ValueError, TypeError):  # It may have nothing to do with this map.
            remark(path, "this project cannot be read, so its classes give no default properties")
    return classes


def _classes_in(path: Path) -> Classes:
    with reading_json(read_bytes(path, "map's project"), path) as text:
        types = msgspec.json.decode(text, type=_Project).property_types
    for each in types:
        properties_of(each.members)  # It refuses damaged ones.
    return {
        each.name: [one | {"propertytype": one.get("propertyType")} for one in each.members]
        for each in types
    }


def completed(listed: list[Values] | Values, classes: Classes) -> list[Values] | Values:
    """Properties, where the value of a class has all its members, each with its type.

    A map holds only the members that were changed, and a TMJ not even their types.
    """
    counter = count()

    def whole(typed: Values) -> Values:
        if next(counter) > MOST_MEMBERS:
            raise GridcadeError(f"an object has over {MOST_MEMBERS:,} properties and members")
        value = typed.get("value")
        if isinstance(value, list) and all(isinstance(item, dict) for item in value):
            return typed | {"type": "list", "value": [*map(whole, value)]}
        if not isinstance(value, dict):
            return typed
        members = {each["name"]: each for each in classes.get(typed.get("propertytype", ""), [])}
        for own in typed.get("members") or [{"name": k, "value": v} for k, v in value.items()]:
            members[own["name"]] = members.get(own["name"], {}) | own
        parts = [*map(whole, members.values())]
        return typed | {"members": parts, "value": properties_of(parts)}

    return [*map(whole, listed)] if isinstance(listed, list) else listed


def with_defaults(kind: str, described: Described, classes: Classes) -> list[Values] | Values:
    """Its properties, after those of its class, which they overrule."""
    own = described.properties
    return [*classes.get(kind, []), *own] if isinstance(own, list) else own
