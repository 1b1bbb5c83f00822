"""A map's objects as the markers of a level, and as the decor that is only its art."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import floor

from gridcade.core.geometry import Point, Pos, Rect, clamp
from gridcade.core.text import counted, quoted
from gridcade.formats.files import FilePath
from gridcade.formats.hints import remark
from gridcade.formats.maps.findings import findings
from gridcade.formats.maps.object_names import DOOR_FIELDS, meaning, unpacked
from gridcade.formats.maps.objects import MapObject, take
from gridcade.formats.maps.rooms import is_linked
from gridcade.levels.level import MARKER_KINDS, Level, Marker, MarkerShape
from gridcade.tilesets.painting import ART_ONLY

GATEWAYS = ("door", "lock")


def markers_of(objects: Sequence[MapObject], level: Level) -> Iterator[Marker]:
    lines = [each for each in objects if each.is_patrol]
    patrols = {take(dict(each.properties), "number", int): each for each in lines}
    unwalked = set(patrols)
    others = Counter[str]()
    has_links = any(is_linked(each.properties) for each in objects)
    for each in objects:
        if each.kind in ("start", "exit", "room") or each.is_patrol:
            continue
        if each.kind.strip() in ("", "wall") or (each.form, each.kind) == ("line", "solution"):
            others[each.kind] += not (each.art or "text" in each.lost)  # A text is named by itself.
            continue
        properties = dict(each.properties)
        kind = (each.kind == "marker" and take(properties, "kind", str)) or each.kind
        number = take(properties, "number", int)
        route: Sequence[Point] = ()
        if type(patrol := properties.get("patrol")) is int and patrol in patrols:
            route = patrols[properties.pop("patrol")].points
            unwalked.discard(patrol)
        if kind in GATEWAYS or (kind == "secret" and has_links):  # Worked out anew each time.
            ours = {*DOOR_FIELDS} - each.property_types.keys()
            properties = {name: properties[name] for name in properties if name not in ours}
        stops = tuple(Pos(floor(x), floor(y)) for x, y in route)
        properties = unpacked(properties)
        marker = Marker(
            kind,
            each.tile,
            id=number,
            patrol=stops,
            properties=properties,
            name="" if each.name in (kind, each.kind) or meaning(each.name) == kind else each.name,
            object_id=each.number or None,
            property_types={k: v for k, v in each.property_types.items() if k in properties},
        )
        if kind in GATEWAYS:
            yield from (replace(marker, pos=pos) for pos in each.tiles_under(level))
        else:
            yield _shaped(marker, each, level)
    for kind, count in (others + Counter(patrol=len(unwalked))).items():
        what = f"of the class {quoted(kind)}" if kind else "with no class or name"
        findings().left_out.append(f"{counted(count, 'object')} {what}")


def _shaped(marker: Marker, each: MapObject, level: Level) -> Marker:
    """On the tile under its middle or, if that is wall, on some floor that it covers."""
    left, top, right, bottom = each.extent
    if (left, top) == (right, bottom):
        return marker
    x, y = marker.pos
    area = each.area(level)
    if not level.is_floor(marker.pos) and area.width and area.height:
        down, across = divmod(int(level.walls[area.slices].argmin()), area.width)
        x, y = area.x + across, area.y + down
    corners = each.frame or each.points
    if each.form == "box":
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    outline = tuple((round(cx - x - 0.5, 6), round(cy - y - 0.5, 6)) for cx, cy in corners)
    is_framed = each.form == "box" or each.frame
    drawn: MarkerShape = "polyline" if each.form == "line" else "box" if is_framed else "polygon"
    width, height = round(right - left, 6), round(bottom - top, 6)
    marker = replace(marker, pos=Pos(x, y), width=width, height=height)
    if is_framed and outline == marker.corners and not each.art:  # A picture turns with these.
        outline = ()
    return replace(marker, shape=each.rounded or drawn, outline=outline, art=each.art)


def with_doorways(level: Level, markers: list[Marker], path: FilePath, is_ours: bool) -> Level:
    """A door that is drawn on a wall opens it, unless someone has walled up a door of ours."""
    walls = level.walls.copy()
    whole = Rect(0, 0, level.width, level.height)
    for pos in (marker.pos for marker in markers if marker.kind == "door"):
        is_inner = whole.grown(-1).contains(pos)
        if whole.contains(pos) and not level.is_floor(pos) and not (is_inner and is_ours):
            walls[pos.y, pos.x] = False
            if is_inner and not findings().is_room:
                remark(path, "a door that is drawn on a wall is read as a gap in it")
    return Level(walls)


def markers_and_decor(
    markers: list[Marker], level: Level, needed: Sequence[str]
) -> tuple[list[Marker], list[Marker]]:
    """A level has markers only on its floor, so a torch on a wall is part of its art."""
    kept, decor, whole = [], [], Rect(0, 0, level.width, level.height)
    for marker in markers:
        if marker.kind in needed or (level.is_floor(marker.pos) and marker.kind != ART_ONLY):
            kept.append(marker)
        elif whole.contains(marker.pos) and marker.kind not in MARKER_KINDS:
            decor.append(marker)
        else:
            findings().left_out.append(f"the {quoted(marker.kind)} off the floor at {marker.pos}")
    return kept, decor


def pictures_of(objects: Sequence[MapObject], level: Level) -> Iterator[Marker]:
    """Those of the objects that get no marker with their shape."""
    for each in objects:
        if each.art and each.kind.strip() in ("", "wall", "start", "exit", "room", *GATEWAYS):
            x, y = each.tile
            pos = Pos(clamp(x, 0, level.width - 1), clamp(y, 0, level.height - 1))
            yield _shaped(Marker("door" if each.kind == "door" else ART_ONLY, pos), each, level)
