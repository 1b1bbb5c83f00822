"""A level as JSON, the one format that loses nothing."""

import re
from collections.abc import Callable, Iterable
from typing import Annotated, Any

import msgspec
import numpy as np

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Point, Pos, Rect
from gridcade.formats.decoding import reading_json
from gridcade.formats.files import FilePath, OutputFile
from gridcade.formats.hints import Hints
from gridcade.formats.native.records import Header, record_file
from gridcade.formats.options import MAX_VECTOR_TILES, ExportOptions
from gridcade.formats.tile_codes import spell
from gridcade.levels.level import MAX_SIDE, Grid, Level, Link, LinkKind, Marker, Room, check_places
from gridcade.levels.properties import thawed

FORMAT = "gridcade-level"
VERSION = 3
ANY_LEVEL_BYTES = 8 * 2**20
BYTES_FOR_A_TILE = 64  # Enough for a marker on every one.
# The keys that a version added to a room or a marker, with their types. In a file of an earlier
# version, such a key is one of the user's own properties.
ROOM_KEYS: dict[str, tuple[int, Any]] = {
    "template": (2, str),
    "name": (3, str),
    "turn": (3, int),
    "properties": (2, dict),
    "tiles": (2, list),
}
MARKER_KEYS: dict[str, tuple[int, Any]] = {
    "properties": (2, dict),
    "name": (3, str),
    "width": (3, float),
    "height": (3, float),
    "shape": (3, str),
    "outline": (3, list[Point]),
    "object_id": (3, int),
    "property_types": (3, dict),
}
IN_WORDS: dict[Any, str] = {str: "text", int: "a whole number", float: "a number"}
IN_WORDS |= {list: "a list of rows", list[Point]: "a list of points", dict: "an object"}
_PLAIN_ROOM, _PLAIN_MARKER = Room(Rect(0, 0, 1, 1), ""), Marker("plain", Pos(0, 0))

SideLength = Annotated[int, msgspec.Meta(ge=1, le=MAX_SIDE)]


class _Parts(msgspec.Struct):
    """The keys that may hold any amount, as they stand in the file."""

    tiles: msgspec.Raw = msgspec.Raw()
    format: msgspec.Raw = msgspec.Raw()
    recipe: msgspec.Raw = msgspec.Raw()
    more_exits: msgspec.Raw = msgspec.Raw()
    rooms: msgspec.Raw = msgspec.Raw()
    links: msgspec.Raw = msgspec.Raw()
    markers: msgspec.Raw = msgspec.Raw()
    colliders: msgspec.Raw = msgspec.Raw()


class _Room(msgspec.Struct):
    x: int
    y: int
    width: SideLength
    height: SideLength
    role: str


class _Marker(msgspec.Struct, omit_defaults=True):
    kind: str
    x: int
    y: int
    id: int | None = None
    patrol: tuple[Pos, ...] = ()


class _Record(msgspec.Struct):
    width: SideLength
    height: SideLength
    tiles: list[str]
    start: Pos | None = None
    exit: Pos | None = None
    more_exits: tuple[Pos, ...] = ()
    rooms: tuple[_Room, ...] = ()
    markers: tuple[_Marker, ...] = ()
    recipe: dict[str, Any] = {}


class _Link(msgspec.Struct, omit_defaults=True):
    from_room: int
    to_room: int
    kind: LinkKind
    id: int | None = None


class _Links(msgspec.Struct):
    links: tuple[_Link, ...] = ()


class _Entries(msgspec.Struct):
    """The rooms and markers again, with every key that they have."""

    rooms: tuple[dict[str, Any], ...] = ()
    markers: tuple[dict[str, Any], ...] = ()


def export_json(level: Level, path: FilePath, options: ExportOptions) -> list[OutputFile]:
    record = to_record(level, derived=level.walls.size <= MAX_VECTOR_TILES)
    if options.solve:
        record["solution"] = options.solution(level)
    return [record_file(record, path)]


def read_json(data: bytes, path: FilePath, hints: Hints) -> Level:
    hints.refuse_map(path)
    with reading_json(data, path) as text:
        if len(data) > ANY_LEVEL_BYTES:  # Unpacking millions of things would be slow.
            _check_weight(msgspec.json.decode(text, type=_Parts))
        # Decoding straight into our types skips the colliders, which are most of a large file.
        # It is not strict because some engines save 7 as 7.0.
        level = _level(lambda shape: msgspec.json.decode(text, type=shape, strict=False))
    hints.refuse_solid(path, "gridcade's JSON")
    return level


def to_record(level: Level, *, derived: bool = True) -> dict[str, Any]:
    """The level as JSON values. `derived` adds what follows from the tiles, for engines to use."""
    links = msgspec.to_builtins([_Link(*link) for link in level.links])
    record: dict[str, Any] = {
        "format": FORMAT,
        "version": VERSION,
        "recipe": dict(level.recipe),
        "width": level.width,
        "height": level.height,
        "tiles": [row.decode() for row in spell(level, (), b".#...")],
        "start": level.start and list(level.start),
        "exit": level.exit and list(level.exit),
        **({"more_exits": [list(pos) for pos in level.exits[1:]]} if level.exits[1:] else {}),
        "rooms": list(map(_room_record, level.rooms)),
        **({"links": links} if links else {}),
        "markers": list(map(marker_record, level.markers)),
    }
    return record | _derived(level) if derived else record


def _room_record(room: Room) -> dict[str, Any]:
    return {**room.rect._asdict(), "role": room.role} | _unusual(room, _PLAIN_ROOM, ROOM_KEYS)


def marker_record(marker: Marker) -> dict[str, Any]:
    record = msgspec.to_builtins(_Marker(marker.kind, *marker.pos, marker.id, marker.patrol))
    return {**record, **_unusual(marker, _PLAIN_MARKER, MARKER_KEYS)}


def _unusual(thing: Room | Marker, plain: Room | Marker, keys: Iterable[str]) -> dict[str, Any]:
    values = ((key, getattr(thing, key)) for key in keys)
    return {key: thawed(value) for key, value in values if value != getattr(plain, key)}


def from_record(record: object) -> Level:
    """The level that JSON values describe, once they are checked."""
    return _level(lambda shape: msgspec.convert(record, shape))


def _level(parse: Callable[[type], Any]) -> Level:
    try:
        header: Header = parse(Header)
        header.check("level", FORMAT, VERSION)
        fields: _Record = parse(_Record)
        entries: _Entries = parse(_Entries) if fields.rooms or fields.markers else _Entries()
        links = parse(_Links).links if fields.rooms and header.version >= 3 else ()
    except msgspec.ValidationError as error:
        raise GridcadeError(f"this is not a valid level: {error}") from None
    rooms = zip(fields.rooms, entries.rooms, strict=True)
    markers = zip(fields.markers, entries.markers, strict=True)
    level = Level(
        _walls(fields),
        start=fields.start,
        exits=((fields.exit,) if fields.exit else ()) + fields.more_exits,
        rooms=tuple(_room(room, entry, header.version) for room, entry in rooms),
        links=tuple(Link(*msgspec.structs.astuple(link)) for link in links),
        markers=tuple(_marker(marker, entry, header.version) for marker, entry in markers),
        recipe=fields.recipe,
    )
    check_places(level)
    return level


def _room(room: _Room, entry: dict[str, Any], version: int) -> Room:
    rest = _additions(room, entry, version)
    return Room(Rect(room.x, room.y, room.width, room.height), room.role, **rest)


def _marker(marker: _Marker, entry: dict[str, Any], version: int) -> Marker:
    rest = _additions(marker, entry, version)
    return Marker(marker.kind, Pos(marker.x, marker.y), id=marker.id, patrol=marker.patrol, **rest)


def _additions(known: _Room | _Marker, entry: dict[str, Any], version: int) -> dict[str, Any]:
    """What later versions add to a room or a marker. Any other key is one more property."""
    noun, new_keys = ("room", ROOM_KEYS) if isinstance(known, _Room) else ("marker", MARKER_KEYS)
    owner = f"the {noun} at {known.x},{known.y}"
    loose = {key: value for key, value in entry.items() if key not in known.__struct_fields__}
    rest = {}
    for key, (since, shape) in new_keys.items():
        if key not in loose or max(version, 2) < since:  # Version 1 may have those of 2.
            continue
        try:
            rest[key] = msgspec.convert(loose[key], shape)
            del loose[key]
        except msgspec.ValidationError:
            if version >= since and loose.pop(key) is not None:
                raise GridcadeError(f'"{key}" of {owner} should be {IN_WORDS[shape]}') from None
    properties = rest.get("properties", {})
    for key, value in loose.items():
        if properties.get(key, value) != value:
            raise GridcadeError(f'{owner} has {key!r} both in and beside "properties"; keep one')
    return rest | {"properties": properties | loose}


def door_records(level: Level) -> list[dict[str, Any]]:
    from gridcade.levels.doors import doors

    return [door._asdict() | {"onward": door.onward.name.lower()} for door in doors(level)]


def _derived(level: Level) -> dict[str, Any]:
    from gridcade.levels.colliders import colliders
    from gridcade.levels.corridors import corridors

    between_rooms = corridors(level) if level.rooms else ()  # A corridor needs rooms to join.
    return {
        "doors": door_records(level),
        "corridors": [
            {**piece.pos._asdict(), "shape": piece.shape, "walls": list(piece.walls)}
            for piece in between_rooms
        ],
        "colliders": [rect._asdict() for rect in colliders(level)],
    }


def _check_weight(parts: _Parts) -> None:
    tiles, *others, colliders = msgspec.structs.astuple(parts)
    if bytes(tiles).count(b",") >= MAX_SIDE:
        raise GridcadeError(f'"tiles" has more than the limit of {MAX_SIDE:,} rows')
    # What we wrote always opens: it has colliders, or so many tiles that any file is light enough.
    if not colliders and sum(map(len, others)) > ANY_LEVEL_BYTES + BYTES_FOR_A_TILE * len(tiles):
        raise GridcadeError("it lists far more rooms, markers and exits than it has tiles for")


def _walls(fields: _Record) -> Grid:
    if len(fields.tiles) != fields.height:
        raise GridcadeError(f'"height" is {fields.height} but "tiles" has {len(fields.tiles)} rows')
    for y, row in enumerate(fields.tiles):
        if len(row) != fields.width:
            raise GridcadeError(f'"width" is {fields.width} but row {y} has {len(row)} tiles')
        if stranger := re.search(r"[^#.]", row):
            place = Pos(stranger.start(), y)
            raise GridcadeError(f'"tiles" holds only # and ., but has {stranger[0]!r} at {place}')
    tiles = np.frombuffer("".join(fields.tiles).encode(), np.uint8)
    walls: Grid = tiles.reshape(fields.height, fields.width) == ord("#")
    return walls
