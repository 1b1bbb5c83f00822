"""A half-made dungeon as kinds of tile. What lies behind a lock is washed in that lock's colour."""

import numpy as np

from gridcade.app.visualizer.timeline import Meaning
from gridcade.core.geometry import FOUR_STEPS
from gridcade.core.language import Phrase
from gridcade.core.palette import Color, mix
from gridcade.engine.canvas import BACKGROUND
from gridcade.levels.checks import Zones
from gridcade.levels.dungeons.history import Step
from gridcade.levels.kernel import Numbers
from gridcade.levels.level import Level, Marker

# These are all in the palette of 256 colours, where a mixed shade would turn grey.
LOCK_COLORS = (0xFF8700, 0x00FFD7, 0xAFFF00, 0xD7AFFF)
FLOOR_COLORS = (0x5F5F87, 0x875F5F, 0x005F5F, 0x5F875F, 0x875F87)  # Open, and behind each lock.
OWN_ROOM_COLORS = (0x8787AF, 0xAF8787, 0x008787, 0x87AF87, 0xAF87AF)

# A kind that comes in several colours is the first of a run.
ROCK, RIM, FLOOR = range(3)
OWN_ROOM = FLOOR + len(FLOOR_COLORS)
TRAIL = OWN_ROOM + len(OWN_ROOM_COLORS)
WARM, HOT, DOOR, MONSTER, TREASURE, OWN_KIND, LOCK = range(TRAIL + 1, TRAIL + 8)
KEY = LOCK + len(LOCK_COLORS)
START, EXIT, WALKER = range(KEY + len(LOCK_COLORS), KEY + len(LOCK_COLORS) + 3)

LOOKS = (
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
MEANINGS = (
    Meaning((LOCK, LOCK + 1), Phrase("locks and keys")),
    Meaning((DOOR,), Phrase("door")),
    Meaning((MONSTER,), Phrase("monster")),
    Meaning((TREASURE,), Phrase("treasure")),
    Meaning((FLOOR + 1,), Phrase("behind a lock")),
    Meaning((OWN_ROOM,), Phrase("your room")),
    Meaning((OWN_KIND,), Phrase("your marker")),
    Meaning((FLOOR,), Phrase("floor")),
)
WALK_MEANINGS = (
    Meaning((START,), Phrase("start")),
    Meaning((EXIT,), Phrase("exit")),
    Meaning((TRAIL,), Phrase("walk")),
)


def legend_of(tiles: Numbers, *, walked: bool = False) -> list[Meaning]:
    """What is there to be seen, the most telling first, since a narrow screen drops the last."""
    present = [meaning for meaning in MEANINGS if meaning.kinds[0] in tiles]
    return [*WALK_MEANINGS, *present] if walked else present


def painted(step: Step, from_start: Numbers) -> Numbers:
    """Each tile's kind after this step. `from_start` tells the far side of a lock from the near."""
    tiles = np.where(step.walls, ROCK, FLOOR).astype(np.uint8)
    for room in step.rooms:
        if room.template:
            tiles[room.rect.slices][room.floor & ~step.walls[room.rect.slices]] = OWN_ROOM
    if locks := [marker for marker in step.markers if marker.kind == "lock"]:
        tiles += _washes(Level(step.walls, markers=tuple(locks)), from_start)
    for key in (marker for marker in step.markers if marker.kind == "key"):
        for x, y in (key.pos + way for way in FOUR_STEPS):  # A cross, to be seen from afar.
            if not step.walls[y, x]:
                tiles[y, x] = _kind_of(key)
    for marker in step.markers:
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
    ours = {"door": DOOR, "monster": MONSTER, "treasure": TREASURE}
    return (ours | {"lock": LOCK + color, "key": KEY + color}).get(marker.kind, OWN_KIND)


def _color_number(marker: Marker) -> int:
    return ((marker.id or 1) - 1) % len(LOCK_COLORS)
