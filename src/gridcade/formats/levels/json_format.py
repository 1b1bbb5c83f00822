"""A level as JSON, the one format that loses nothing."""

import re
from collections.abc import Callable
from typing import Annotated, Any

import msgspec
import numpy as np

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Pos, Rect
from gridcade.formats.files import STANDARD_STREAM, FilePath, write_bytes
from gridcade.formats.json_errors import reading_json
from gridcade.formats.levels.options import MAX_VECTOR_TILES, ExportOptions
from gridcade.formats.levels.tiles import spell
from gridcade.levels.level import MAX_SIDE, Grid, Level, Marker, Room, check_places

FORMAT = "gridcade-level"
VERSION = 1

Side = Annotated[int, msgspec.Meta(ge=1, le=MAX_SIDE)]


class _Header(msgspec.Struct):
    format: object = None
    version: Annotated[int, msgspec.Meta(ge=1)] = VERSION


class _Room(msgspec.Struct):
    x: int
    y: int
    width: Side
    height: Side
    role: str


class _Marker(msgspec.Struct, omit_defaults=True):
    kind: str
    x: int
    y: int
    id: int | None = None
    patrol: tuple[Pos, ...] = ()


class _Record(msgspec.Struct):
    width: Side
    height: Side
    tiles: list[str]
    start: Pos | None = None
    exit: Pos | None = None
    more_exits: tuple[Pos, ...] = ()
    rooms: tuple[_Room, ...] = ()
    markers: tuple[_Marker, ...] = ()
    recipe: dict[str, Any] = {}


def write_json(level: Level, path: FilePath, options: ExportOptions) -> None:
    record = to_record(level, derived=level.walls.size <= MAX_VECTOR_TILES)
    if options.solve:
        record["solution"] = options.solution(level)
    # In a pipe, one level is one line. In a file, the rows of tiles line up as a picture.
    write_bytes(path, (_inline if path == STANDARD_STREAM else _laid_out)(record) + b"\n", "level")


def read_json(data: bytes, path: FilePath) -> Level:
    with reading_json(data, path) as text:
        # Decoding straight into our types skips the colliders, which are most of a large file.
        # It is not strict because some engines save 7 as 7.0.
        return _level(lambda shape: msgspec.json.decode(text, type=shape, strict=False))


def to_record(level: Level, *, derived: bool = True) -> dict[str, Any]:
    """The level as JSON values. `derived` adds what follows from the tiles, for engines to use."""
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
        "rooms": [{**room.rect._asdict(), "role": room.role} for room in level.rooms],
        "markers": [
            msgspec.to_builtins(_Marker(marker.kind, *marker.pos, marker.id, marker.patrol))
            for marker in level.markers
        ],
    }
    return record | _derived(level) if derived else record


def from_record(record: object) -> Level:
    """The level that JSON values describe, once they are checked."""
    return _level(lambda shape: msgspec.convert(record, shape))


def _level(parse: Callable[[type], Any]) -> Level:
    try:
        _check_header(parse(_Header))
        fields: _Record = parse(_Record)
    except msgspec.ValidationError as error:
        raise GridcadeError(f"this is not a valid level: {error}") from None
    level = Level(
        _walls(fields),
        start=fields.start,
        exits=((fields.exit,) if fields.exit else ()) + fields.more_exits,
        rooms=tuple(Room(Rect(r.x, r.y, r.width, r.height), r.role) for r in fields.rooms),
        markers=tuple(
            Marker(m.kind, Pos(m.x, m.y), id=m.id, patrol=m.patrol) for m in fields.markers
        ),
        recipe=fields.recipe,
    )
    check_places(level)
    return level


def _derived(level: Level) -> dict[str, Any]:
    from gridcade.levels.colliders import colliders
    from gridcade.levels.corridors import corridors

    between_rooms = corridors(level) if level.rooms else ()  # A corridor needs rooms to join.
    return {
        "corridors": [
            {**piece.pos._asdict(), "shape": piece.shape, "walls": list(piece.walls)}
            for piece in between_rooms
        ],
        "colliders": [rect._asdict() for rect in colliders(level)],
    }


def _check_header(header: _Header) -> None:
    if header.format != FORMAT:
        raise GridcadeError(f'this JSON is not a level: its "format" should be "{FORMAT}"')
    if header.version > VERSION:
        raise GridcadeError(
            f"this level is in version {header.version} of the format, and this gridcade reads"
            f" up to version {VERSION}; upgrade gridcade"
        )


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


def _inline(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=0)


def _laid_out(record: dict[str, Any]) -> bytes:
    """A line for each key, and for each row of tiles, room, marker and collider."""
    entries = []
    for key, value in record.items():
        if isinstance(value, list) and value and isinstance(value[0], str | dict):
            shown = b"[\n    %b\n  ]" % b",\n    ".join(map(_inline, value))
        else:
            shown = _inline(value)
        entries.append(b'  "%b": %b' % (key.encode(), shown))
    return b"{\n%b\n}" % b",\n".join(entries)
