"""A half-made dungeon as kinds of tile. What lies behind a lock is washed in that lock's colour."""

import numpy as np

from gridcade.app.visualizer.timeline import LegendEntry
from gridcade.core.geometry import FOUR_STEPS
from gridcade.core.language import Phrase
from gridcade.core.palette import Color, mix
from gridcade.engine.canvas import BACKGROUND
from gridcade.levels.dungeons.history import Snapshot
from gridcade.levels.kernel import Numbers
from gridcade.levels.level import Level, Marker
from gridcade.levels.pathfinding.zones import Zones

# These are all in the palette of 256 colours, where a mixed shade would turn grey.
LOCK_COLORS = (0xFF8700, 0x00FFD7, 0xAFFF00, 0xD7AFFF)
FLOOR_COLORS = (0x5F5F87, 0x875F5F, 0x005F5F, 0x5F875F, 0x875F87)  # Open, and behind each lock.
OWN_ROOM_COLORS = (0x8787AF, 0xAF8787, 0x008787, 0x87AF87, 0xAF87AF)

# A kind that comes in several colours is the first of a run.
ROCK, WALL, FLOOR = range(3)
OWN_ROOM = FLOOR + len(FLOOR_COLORS)
TRAIL = OWN_ROOM + len(OWN_ROOM_COLORS)
WARM, HOT, DOOR, MONSTER, TREASURE, OWN_KIND, LOCK = range(TRAIL + 1, TRAIL + 8)
KEY = LOCK + len(LOCK_COLORS)
START, EXIT, WALKER = range(KEY + len(LOCK_COLORS), KEY + len(LOCK_COLORS) + 3)

PALETTE = (
    (BACKGROUND, " "),
    (mix(Color.NIGHT, Color.SLATE, 0.6), "#"),
    *((color, ".") for color in FLOOR_COLORS),
    *((color, ":") for color in OWN_ROOM_COLORS),
    (Color.SKY, "*"),
    (Color.SAND, "o"),
    (Color.YELLOW, "@"),
    (Color.TAN, "+"),
    (0xD75FD7, "M"),
    (Color.YELLOW, "$"),
    (Color.WHITE, "?"),
    *((color, "L") for color in LOCK_COLORS),
    *((color, "K") for color in LOCK_COLORS),
    (0x00D75F, "S"),
    (0xFF5F5F, "E"),
    (Color.WHITE, "@"),
)
LEGEND_ENTRIES = (
    LegendEntry((LOCK, LOCK + 1), Phrase("locks and keys")),
    LegendEntry((DOOR,), Phrase("door")),
    LegendEntry((MONSTER,), Phrase("monster")),
    LegendEntry((TREASURE,), Phrase("treasure")),
    LegendEntry((FLOOR + 1,), Phrase("behind a lock")),
    LegendEntry((OWN_ROOM,), Phrase("your room")),
    LegendEntry((OWN_KIND,), Phrase("your marker")),
    LegendEntry((FLOOR,), Phrase("floor")),
)
WALK_LEGEND = (
    LegendEntry((START,), Phrase("start")),
    LegendEntry((EXIT,), Phrase("exit")),
    LegendEntry((TRAIL,), Phrase("walk")),
)


def legend_of(tiles: Numbers) -> list[LegendEntry]:
    """What is there to be seen, the most telling first, since a narrow screen drops the last."""
    return [entry for entry in LEGEND_ENTRIES if entry.kinds[0] in tiles]


def painted(snapshot: Snapshot, from_start: Numbers) -> Numbers:
    """Each tile's kind after this step. `from_start` tells the far side of a lock from the near."""
    tiles = np.where(snapshot.walls, ROCK, FLOOR).astype(np.uint8)
    for room in snapshot.rooms:
        if room.template:
            tiles[room.rect.slices][room.floor & ~snapshot.walls[room.rect.slices]] = OWN_ROOM
    if locks := [marker for marker in snapshot.markers if marker.kind == "lock"]:
        tiles += _washes(Level(snapshot.walls, markers=tuple(locks)), from_start)
    for key in (marker for marker in snapshot.markers if marker.kind == "key"):
        for x, y in (key.pos + way for way in FOUR_STEPS):  # A cross, to be seen from afar.
            if not snapshot.walls[y, x]:
                tiles[y, x] = _kind_of(key)
    for marker in snapshot.markers:
        tiles[marker.pos.y, marker.pos.x] = _kind_of(marker)
    return tiles


def _washes(level: Level, from_start: Numbers) -> Numbers:
    zones = Zones(level)
    washes = np.zeros(zones.numbers.max() + 1, np.uint8)
    for lock in level.markers:
        for near in filter(level.is_floor, (lock.pos + step for step in FOUR_STEPS)):
            if from_start[near.y, near.x] > from_start[lock.pos.y, lock.pos.x]:
                washes[zones.at(near)] = 1 + _color_number(lock)
    return washes[zones.numbers]


def _kind_of(marker: Marker) -> int:
    color = _color_number(marker)
    ours = {"door": DOOR, "secret": DOOR, "monster": MONSTER, "treasure": TREASURE}
    return (ours | {"lock": LOCK + color, "key": KEY + color}).get(marker.kind, OWN_KIND)


def _color_number(marker: Marker) -> int:
    return ((marker.id or 1) - 1) % len(LOCK_COLORS)
