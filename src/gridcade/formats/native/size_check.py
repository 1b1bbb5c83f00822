"""gridcade's own JSON, weighed first, since unpacking millions of things is slow."""

import msgspec
from msgspec import Raw

from gridcade.core.errors import GridcadeError
from gridcade.formats.decoding import reading_json
from gridcade.formats.files import FilePath
from gridcade.formats.hints import Hints
from gridcade.formats.native.level import read_json
from gridcade.levels.level import MAX_SIDE, Level

ANY_LEVEL_BYTES = 8 * 2**20
BYTES_FOR_A_TILE = 64  # Enough for a marker on every one.


class _Parts(msgspec.Struct):
    """The keys that may hold any amount, as they stand in the file."""

    tiles: Raw = Raw()
    format: Raw = Raw()
    recipe: Raw = Raw()
    more_exits: Raw = Raw()
    rooms: Raw = Raw()
    markers: Raw = Raw()
    colliders: Raw = Raw()


def read_own_json(data: bytes, path: FilePath, hints: Hints) -> Level:
    hints.refuse_map(path)
    if len(data) > ANY_LEVEL_BYTES:
        with reading_json(data, path) as text:
            _check_weight(msgspec.json.decode(text, type=_Parts))
    level = read_json(data, path)
    hints.refuse_solid(path, "gridcade's JSON")
    return level


def _check_weight(parts: _Parts) -> None:
    tiles, *others, colliders = msgspec.structs.astuple(parts)
    if bytes(tiles).count(b",") >= MAX_SIDE:
        raise GridcadeError(f'"tiles" has more than the limit of {MAX_SIDE:,} rows')
    # What we wrote always opens: it has colliders, or so many tiles that any file is light enough.
    if not colliders and sum(map(len, others)) > ANY_LEVEL_BYTES + BYTES_FOR_A_TILE * len(tiles):
        raise GridcadeError("it lists far more rooms, markers and exits than it has tiles for")
