"""A level's links, as properties of a map's rooms, so that they outlast a room's removal."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from gridcade.core.errors import GridcadeError
from gridcade.formats.maps.findings import findings
from gridcade.levels.level import Level, Link, LinkKind

NUMBER, LINKS = LINK_FIELDS = "room_number", "room_links"


class Onward(msgspec.Struct, omit_defaults=True):
    to_room: int
    kind: LinkKind
    id: int | None = None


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
