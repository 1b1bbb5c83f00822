"""A map's objects become a level's ends, rooms and markers, each by its class."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import floor
from typing import Any, Literal

import numpy as np

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Point, Pos, Rect
from gridcade.core.text import counted, quoted
from gridcade.formats.files import FilePath
from gridcade.formats.hints import remark
from gridcade.formats.maps.findings import findings
from gridcade.formats.maps.object_names import DOOR_FIELDS, ROOM_FIELDS, meaning, unpacked
from gridcade.formats.maps.outlines import bounds, enclosed
from gridcade.formats.tile_codes import MAX_EXITS, level_of
from gridcade.levels.level import MARKER_KINDS, Grid, Level, Marker, Room, check_places

Form = Literal["box", "area", "line"]

GATEWAYS = ("door", "lock")


@dataclass(frozen=True, slots=True)
class MapObject:
    """`points`, measured in tiles, are its corners. A point is an area with only one."""

    kind: str
    form: Form
    points: Sequence[Point]
    name: str = ""
    properties: Mapping[str, Any] = field(default_factory=dict)

    @property
    def extent(self) -> tuple[float, float, float, float]:
        """Its left, top, right and bottom."""
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def tile(self) -> Pos:
        """The one under its middle."""
        left, top, right, bottom = self.extent
        return Pos(floor((left + right) / 2), floor((top + bottom) / 2))


def furnished(
    walls: Grid,
    objects: Sequence[MapObject],
    path: FilePath,
    recipe: Mapping[str, object] | None = None,
) -> Level:
    """A `recipe` shows that the map is one of our own, where a key in a wall is a mistake."""
    objects = [replace(each, kind=meaning(each.kind)) for each in objects]
    bare = Level(walls)
    for each in objects:
        if each.kind in ("start", "exit") and unpacked(each.properties):
            findings().left_out.append(f"the properties of the {each.kind} at {each.tile}")
    starts = [each.tile for each in objects if each.kind == "start"]
    if len(starts) > 1:
        raise GridcadeError(f"there is a start at {starts[0]} and another at {starts[1]}; keep one")
    exits = [_floor_under(each, bare) for each in objects if each.kind == "exit"]
    if len(exits) > MAX_EXITS:
        raise GridcadeError(f"it marks more than the limit of {MAX_EXITS:,} exits")
    markers = list(_markers(objects, bare))
    bare = _with_doorways(bare, markers, path, is_ours=recipe is not None)
    markers = _markers_on_floor(markers, bare, () if recipe is None else MARKER_KINDS)
    if recipe is None:
        if not starts:
            starts, exits = _likely_ends(walls, markers, exits, path)
        starts, exits = (
            _ends_on_floor("start", starts, bare, path),
            _ends_on_floor("exit", exits, bare, path),
        )
    level = Level(
        bare.walls,
        start=starts[0] if starts else None,
        exits=tuple(exits),
        rooms=tuple(_room(each, bare) for each in objects if each.kind == "room"),
        markers=tuple(markers),
        recipe=recipe or {},
    )
    check_places(level)
    return level


def _likely_ends(
    walls: Grid, markers: list[Marker], exits: list[Pos], path: FilePath
) -> tuple[list[Pos], list[Pos]]:
    """With no start, the only player stands for it or, as in a drawing, a gap in the border."""
    players = [each.pos for each in markers if each.kind.lower() in ("player", "playerstart")]
    if len(players) == 1 or exits:
        return players if len(players) == 1 else [], exits
    drawn = level_of(walls.view(np.uint8), path)
    return [drawn.start] if drawn.start else [], list(drawn.exits)


def _ends_on_floor(name: str, ends: list[Pos], level: Level, path: FilePath) -> list[Pos]:
    """An exit may be drawn on a wall. The map is still read, so that `--to` can give another."""
    for pos in ends:
        if not level.is_floor(pos):
            remark(path, f"the {name} at {pos} is in a wall or outside, and is passed over")
            findings().problems.append(f"the {name} at {pos} is in a wall or outside")
    return list(filter(level.is_floor, ends))


def _tiles_under(each: MapObject, level: Level) -> list[Pos]:
    area = bounds(each.points).clipped(Rect(0, 0, level.width, level.height))
    if area.width * area.height > MAX_EXITS:
        raise GridcadeError(f"the {each.kind} at {each.tile} covers over {MAX_EXITS:,} tiles")
    tiles = [Pos(x, y) for y in range(area.y, area.bottom) for x in range(area.x, area.right)]
    return tiles or [each.tile]


def _floor_under(each: MapObject, level: Level) -> Pos:
    if level.is_floor(each.tile):
        return each.tile
    return next(filter(level.is_floor, _tiles_under(each, level)), each.tile)


def _markers(objects: Sequence[MapObject], level: Level) -> Iterator[Marker]:
    patrols = {
        _take(dict(each.properties), "number", int): each
        for each in objects
        if each.kind == "patrol" and each.form == "line"
    }
    unwalked = set(patrols)
    others = Counter[str]()
    for each in objects:
        if each.kind in ("start", "exit", "room") or (
            each.kind == "patrol" and each.form == "line"
        ):
            continue
        if each.form == "line" or each.kind.strip() in ("", "wall"):
            others[each.kind] += 1
            continue
        properties = dict(each.properties)
        kind = (each.kind == "marker" and _take(properties, "kind", str)) or each.kind
        number = _take(properties, "number", int)
        route: Sequence[Point] = ()
        if type(patrol := properties.get("patrol")) is int and patrol in patrols:
            route = patrols[properties.pop("patrol")].points
            unwalked.discard(patrol)
        if kind in GATEWAYS:  # These follow from the rooms, and are worked out anew.
            properties = {name: properties[name] for name in properties if name not in DOOR_FIELDS}
        stops = tuple(Pos(floor(x), floor(y)) for x, y in route)
        for pos in _tiles_under(each, level) if kind in GATEWAYS else [each.tile]:
            yield Marker(kind, pos, id=number, patrol=stops, properties=unpacked(properties))
    for kind, count in (others + Counter(patrol=len(unwalked))).items():
        what = f"of the class {quoted(kind)}" if kind else "with no class or name"
        findings().left_out.append(f"{counted(count, 'object')} {what}")


def _take(properties: dict[str, Any], name: str, kind: type) -> Any:
    """Take out a property of ours. One of another type is the user's, and stays."""
    return properties.pop(name) if type(properties.get(name)) is kind else None


def _with_doorways(level: Level, markers: list[Marker], path: FilePath, is_ours: bool) -> Level:
    """A door that is drawn on a wall opens it, unless someone has walled up a door of ours."""
    walls = level.walls.copy()
    whole = Rect(0, 0, level.width, level.height)
    for pos in (marker.pos for marker in markers if marker.kind == "door"):
        is_inner = whole.grown(-1).contains(pos)
        if whole.contains(pos) and not level.is_floor(pos) and not (is_inner and is_ours):
            walls[pos.y, pos.x] = False
            if is_inner:
                remark(path, "a door that is drawn on a wall is read as a gap in it")
    return Level(walls)


def _markers_on_floor(markers: list[Marker], level: Level, needed: Sequence[str]) -> list[Marker]:
    """Makers hang torches on walls, but a level has markers only on its floor."""
    kept = []
    for marker in markers:
        if marker.kind in needed or level.is_floor(marker.pos):
            kept.append(marker)
        else:
            findings().left_out.append(f"the {quoted(marker.kind)} off the floor at {marker.pos}")
    return kept


def _room(each: MapObject, level: Level) -> Room:
    """A box is all floor. A polygon has the floor that is painted inside it, so it has pillars."""
    properties = dict(each.properties)
    role, template, rows = (_take(properties, name, str) for name in ROOM_FIELDS)
    rect = bounds(each.points).clipped(Rect(0, 0, level.width, level.height))
    if rect.width < 1 or rect.height < 1:
        raise GridcadeError(f"the room at {each.tile} covers no tile; draw it over its floor")
    tiles = rows.split() if rows else None
    if tiles is None and each.form != "box":
        inside = enclosed(each.points, rect) & ~level.walls[rect.slices]
        tiles = [row.tobytes().decode() for row in np.where(inside, b".", b"#")]
    role = each.name or "room" if role is None else role
    shape = None if tiles is None else tuple(tiles)
    return Room(rect, role, tiles=shape, template=template, properties=unpacked(properties))
