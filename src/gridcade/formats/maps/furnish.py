"""A map's objects become a level's ends, rooms and markers, each by its class."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from gridcade.core.text import quoted
from gridcade.formats.files import FilePath
from gridcade.formats.maps.ends import ends_on_floor, floor_under, likely_ends
from gridcade.formats.maps.findings import findings
from gridcade.formats.maps.markers import (
    GATEWAYS,
    markers_and_decor,
    markers_of,
    pictures_of,
    with_doorways,
)
from gridcade.formats.maps.object_names import (
    NOT_MARKERS,
    Reference,
    each_reference,
    meaning,
    references_in,
    unpacked,
)
from gridcade.formats.maps.objects import MapObject
from gridcade.formats.maps.rooms import links_of, room_of
from gridcade.formats.tile_codes import check_ends
from gridcade.levels.level import MARKER_KINDS, Grid, Level, Marker, check_places
from gridcade.tilesets.art import Art
from gridcade.tilesets.painting import Painting


def furnished(
    walls: Grid,
    objects: Sequence[MapObject],
    path: FilePath,
    recipe: Mapping[str, object] | None = None,
    painting: Painting | None = None,
) -> Level:
    """A `recipe` shows that the map is one of our own, where a key in a wall is a mistake."""
    objects = [replace(each, kind=meaning(each.kind)) for each in objects]
    bare = Level(walls)
    for each in objects:
        findings().left_out.extend(_lost(each))
    objects = _with_references(objects)
    starts = [each.tile for each in objects if each.kind == "start"]
    exits = [floor_under(each, bare) for each in objects if each.kind == "exit"]
    check_ends(starts, exits, path)
    markers = list(markers_of(objects, bare))
    bare = with_doorways(bare, markers, path, is_ours=recipe is not None)
    markers, decor = markers_and_decor(markers, bare, () if recipe is None else MARKER_KINDS)
    decor += pictures_of(objects, bare)
    findings().left_out.extend(_broken_references(markers + decor))
    painting = painting or Painting([], {}, findings().tile_size or (1, 1))
    if recipe is None:
        starts, exits = likely_ends(walls, markers, starts, exits, path)
        starts = ends_on_floor("start", starts, bare, path)
        exits = ends_on_floor("exit", exits, bare, path)
    level = Level(
        bare.walls,
        start=starts[0] if starts else None,
        exits=tuple(exits),
        rooms=tuple(room_of(each, bare) for each in objects if each.kind == "room"),
        links=links_of([each.properties for each in objects if each.kind == "room"]),
        markers=tuple(markers),
        recipe=recipe or {},
        art=Art(painting, walls, tuple(decor)) if painting.layers or decor else None,
    )
    check_places(level)
    return level


def _lost(each: MapObject) -> Iterator[str]:
    """A level's ends, doors and locks are only tiles, and a room's properties only values."""
    left, top, right, bottom = each.extent
    is_end, is_large = each.kind in ("start", "exit"), max(right - left, bottom - top) > 1
    name = each.name or each.kind
    label = each.kind if each.kind in NOT_MARKERS else quoted(name) if name else "object"
    for what, is_lost in (
        *((what, True) for what in each.lost),
        ("properties", is_end and unpacked(each.properties)),
        ("name", is_end and each.name.lower() not in ("", each.kind)),
        ("size", is_end and is_large),
        ("property types", each.kind == "room" and each.property_types),
    ):
        if is_lost:
            yield f"the {what} of the {label} at {each.tile}"
    if each.kind in GATEWAYS and is_large and not findings().is_room:
        yield f"the size of the {label} at {each.tile} (each of its tiles has a marker)"


def _with_references(objects: Sequence[MapObject]) -> list[MapObject]:
    """Only an object that is referred to keeps its number. An end or a room has none to keep, so a
    reference to one says which it is."""
    places = Counter[str]()
    fixed = {}
    for each in objects:
        if each.kind in ("start", "exit", "room"):
            fixed[each.number] = {"to": each.kind, "index": places[each.kind]}
            places[each.kind] += 1
    wanted = set()

    def noted(value: int, described: Mapping[str, Any]) -> Reference:
        wanted.add(value)
        bare = {key: described[key] for key in described if key not in ("to", "index")}
        return value, bare | fixed.get(value, {}) if value else bare

    types = [
        each_reference(unpacked(each.properties), each.property_types, noted)[1] for each in objects
    ]
    return [
        replace(each, property_types=own, number=each.number if each.number in wanted else 0)
        for each, own in zip(objects, types, strict=True)
    ]


def _broken_references(markers: list[Marker]) -> list[str]:
    kept = {marker.object_id for marker in markers}
    numbers = (number for number, described in references_in(markers) if "to" not in described)
    return [f"the reference to object {n}" for n in dict.fromkeys(numbers) if n and n not in kept]
