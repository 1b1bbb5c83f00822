"""A level in colour, for a terminal's standard output."""

from collections.abc import Iterator
from itertools import cycle, groupby

import numpy as np

from gridcade.core.geometry import Pos
from gridcade.core.widths import text_width
from gridcade.formats.pictures.inks import MOST_KINDS, legend_name, own_kinds
from gridcade.formats.tile_codes import TileCode, tiles_of
from gridcade.levels.level import Level

# Numbers in the 256-colour palette, which terminals share whatever their theme.
TILE_COLORS = {
    TileCode.FLOOR: 234,
    TileCode.WALL: 60,
    TileCode.START: 41,
    TileCode.EXIT: 203,
    TileCode.SOLUTION: 117,
}
# Rooms are lit, and rock is dark.
DUNGEON_COLORS = TILE_COLORS | {TileCode.FLOOR: 60, TileCode.WALL: 234}
MARKER_COLORS = {"door": 137, "lock": 208, "key": 226, "monster": 170, "treasure": 230}
OWN_COLORS = (51, 154, 213, 33, 255, 93, 30, 160)  # For the kinds that the user added.
RESET = "\x1b[0m"


def colored_lines(level: Level, solution: tuple[Pos, ...], columns: int) -> Iterator[str]:
    """Square tiles, two columns wide if they fit and otherwise half a cell tall, and a legend."""
    colors = DUNGEON_COLORS if level.rooms else TILE_COLORS
    tiles = tiles_of(level, solution)
    painted = np.array([colors[tile] for tile in TileCode], np.uint8)[tiles]
    own = dict(zip(own_kinds(level), cycle(OWN_COLORS), strict=False))
    shown = {tile.name.lower(): colors[tile] for tile in TileCode if tile > TileCode.WALL}
    shown |= MARKER_COLORS
    looks, seen = shown | own, set()
    for marker in level.markers:
        if marker.pos != level.start and marker.pos not in level.exits:
            painted[marker.pos.y, marker.pos.x] = looks[marker.kind]
            seen.add(marker.kind)
    rows: list[list[int]] = painted.tolist()
    if 2 * level.width <= columns:
        yield from map(_wide, rows)
    else:
        yield from (_halved(rows[y : y + 2]) for y in range(0, level.height, 2))
    legend = [(name, color) for name, color in shown.items() if color in painted]
    legend += [(legend_name(kind), color) for kind, color in own.items() if kind in seen]
    yield from _legend(legend, columns)


def _legend(entries: list[tuple[str, int]], columns: int) -> Iterator[str]:
    """Lines that break between entries, and never between a colour and its name."""
    line: list[str] = []
    used = 0
    for name, color in entries[:MOST_KINDS]:
        if line and used + text_width(name) + 3 > columns:
            yield " ".join(line)
            line, used = [], 0
        line.append(f"\x1b[48;5;{color}m  {RESET} {name}")
        used += text_width(name) + 4
    more = entries[MOST_KINDS:]
    yield " ".join([*line, f"and {len(more):,} more"] if more else line)


def _wide(row: list[int]) -> str:
    runs = (f"\x1b[48;5;{color}m" + "  " * len(list(run)) for color, run in groupby(row))
    return "".join(runs) + RESET


def _halved(rows: list[list[int]]) -> str:
    """One or two rows of tiles as half blocks. Lower ones leave no seam in most fonts."""
    runs = []
    for (upper, *lower), run in groupby(zip(*rows, strict=True)):
        color, block = (f"{lower[0]};48;5;{upper}", "▄") if lower else (str(upper), "▀")
        runs.append(f"\x1b[38;5;{color}m" + block * len(list(run)))
    return "".join(runs) + RESET
