"""Which of a map's objects are the start and the exits of its level."""

import re
from collections.abc import Iterator

import numpy as np

from gridcade.core.geometry import Pos
from gridcade.formats.files import FilePath
from gridcade.formats.hints import remark
from gridcade.formats.maps.findings import findings
from gridcade.formats.maps.objects import MapObject
from gridcade.formats.tile_codes import level_of
from gridcade.levels.level import Grid, Level, Marker

# What others call the ends, the likeliest first. Spaces, numbers and a last "point" do not count.
START_NAMES = "start playerstart player playerspawn hero entrance entry spawn begin"
EXIT_NAMES = "exit levelexit goal finish levelend end"


def floor_under(each: MapObject, level: Level) -> Pos:
    if level.is_floor(each.tile):
        return each.tile
    return next(filter(level.is_floor, each.tiles_under(level)), each.tile)


def likely_ends(
    walls: Grid, markers: list[Marker], starts: list[Pos], exits: list[Pos], path: FilePath
) -> tuple[list[Pos], list[Pos]]:
    """Markers of the usual other kinds stand for the ends. So do two gaps in the border, which
    outrank such a marker when there is one for only one end."""

    def called(names: str) -> Iterator[list[Pos]]:
        for name in names.split():
            yield [each.pos for each in markers if _end_name(each.kind) == name]

    players = [each.pos for each in markers if each.kind.lower() in ("player", "playerstart")]
    starts = starts or (players if len(players) == 1 else [])
    likely_starts = starts or next((found for found in called(START_NAMES) if len(found) == 1), [])
    likely_exits = exits or list(dict.fromkeys(next(filter(None, called(EXIT_NAMES)), [])))
    is_settled = starts or exits or (likely_starts and likely_exits)
    if not is_settled and (drawn := level_of(walls.view(np.uint8), path)).start:
        return [drawn.start], list(drawn.exits)
    return likely_starts, likely_exits


def _end_name(name: str) -> str:
    return re.sub(r"[\W\d_]|(point|position|pos|zone|area)\W*\d*$", "", name.lower())


def ends_on_floor(name: str, ends: list[Pos], level: Level, path: FilePath) -> list[Pos]:
    """An exit may be drawn on a wall. The map is still read, so that `--to` can give another."""
    for pos in ends:
        if not level.is_floor(pos):
            remark(path, f"the {name} at {pos} is in a wall or outside, and is passed over")
            findings().problems.append(f"the {name} at {pos} is in a wall or outside")
    return list(filter(level.is_floor, ends))
