"""A map's Tiled project. Its classes give default properties, which no map holds."""

from pathlib import Path

import msgspec

from gridcade.formats.decoding import reading_json
from gridcade.formats.files import read_bytes
from gridcade.formats.maps.linked import is_file
from gridcade.formats.tiled.schema import Described, Values

Classes = dict[str, list[Values]]  # Each one's members, as properties.


class _Type(msgspec.Struct):
    name: str = ""
    members: list[Values] = []


class _Project(msgspec.Struct, rename="camel"):
    property_types: list[_Type] = []


def project_classes(folder: Path) -> Classes:
    """Of the projects in this folder, or else in the nearest above it that has any."""
    whole = folder.absolute()
    found = (
        sorted(filter(is_file, each.glob("*.tiled-project"))) for each in (whole, *whole.parents)
    )
    classes = {}
    for path in next(filter(None, found), []):
        with reading_json(read_bytes(path, "map's project"), path) as text:
            for each in msgspec.json.decode(text, type=_Project).property_types:
                classes[each.name] = [
                    member | {"propertytype": member.get("propertyType")} for member in each.members
                ]
    return classes


def with_defaults(kind: str, described: Described, classes: Classes) -> list[Values] | Values:
    """Its properties, after those of its class, which they overrule."""
    own = described.properties
    return [*classes.get(kind, []), *own] if isinstance(own, list) else own
