"""A map's rooms. Each holds its own links as properties, so that they outlast a room's removal."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
import numpy as np

from gridcade.core.errors import GridcadeError
from gridcade.formats.maps.findings import findings
from gridcade.formats.maps.object_names import ROOM_FIELDS, TURN, unpacked
from gridcade.formats.maps.objects import MapObject, take
from gridcade.formats.maps.outlines import enclosed
from gridcade.levels.level import Level, Link, LinkKind, Room

NUMBER, LINKS = LINK_FIELDS = "room_number", "room_links"


class Onward(msgspec.Struct, omit_defaults=True):
    to_room: int
    kind: LinkKind
    id: int | None = None


def room_of(each: MapObject, level: Level) -> Room:
    """A box is all floor. A polygon has the floor that is painted inside it, so it has pillars."""
    properties = dict(each.properties)
    role, template, rows, name = (take(properties, field, str) for field in ROOM_FIELDS)
    turn = take(properties, TURN, int) or 0
    if is_linked(properties):
        del properties[NUMBER], properties[LINKS]
    rect = each.area(level)
    if not (rect.width and rect.height):
        raise GridcadeError(f"the room at {each.tile} covers no tile; draw it over its floor")
    tiles = tuple(rows.split()) if rows else None
    if tiles is None and each.form != "box":
        inside = enclosed(each.points, rect) & ~level.walls[rect.slices]
        tiles = tuple(row.tobytes().decode() for row in np.where(inside, b".", b"#"))
    role = each.name or "room" if role is None else role
    if each.name not in (role, "room"):
        name = each.name
    own = unpacked(properties)
    return Room(
        rect, role, tiles=tiles, template=template, name=name or "", turn=turn, properties=own
    )


def links_from(level: Level, room: int) -> list[dict[str, Any]]:
    own = (link for link in level.links if link.from_room == room)
    return [msgspec.to_builtins(Onward(link.to_room, link.kind, link.id)) for link in own]


def link_properties(level: Level, room: int) -> dict[str, Any]:
    if not level.links:
        return {}
    return {NUMBER: room, LINKS: msgspec.json.encode(links_from(level, room)).decode()}


def is_linked(properties: Mapping[str, Any]) -> bool:
    return type(properties.get(NUMBER)) is int and type(properties.get(LINKS)) is str


def links_of(rooms: Sequence[Mapping[str, Any]]) -> tuple[Link, ...]:
    """From each room's properties. A copy of a room has none of its links."""
    places: dict[int, int] = {}
    for place, properties in enumerate(rooms):
        if is_linked(properties):
            places.setdefault(properties[NUMBER], place)
    links = []
    for number, place in places.items():
        try:
            onward = msgspec.json.decode(rooms[place][LINKS], type=list[Onward])
        except msgspec.DecodeError as error:
            raise GridcadeError(f"the {LINKS} of room {number} cannot be read: {error}") from None
        for each in onward:
            if each.to_room in places:
                links.append(Link(place, places[each.to_room], each.kind, each.id))
            else:
                findings().left_out.append(f"the link to room {each.to_room}, which is gone")
    return tuple(links)
