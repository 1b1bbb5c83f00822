"""A half-made dungeon as kinds of tile. What lies behind a lock is washed in that lock's colour."""

import numpy as np

from gridcade.core.geometry import FOUR_STEPS
from gridcade.engine.canvas import BACKGROUND
from gridcade.engine.palette import Color, mix
from gridcade.levels.checks import Zones
from gridcade.levels.dungeons.history import Step
from gridcade.levels.kernel import Numbers
from gridcade.levels.level import Level, Marker

LOCK_COLORS = (Color.ORANGE, Color.TEAL, Color.VIOLET, Color.PINK)
WASHES = len(LOCK_COLORS) + 1  # The first is none.

# The kinds that come in a run have one for each wash, or for each colour of lock.
ROCK, RIM, CORRIDOR = range(3)
ROOM = CORRIDOR + WASHES
OWN_ROOM = ROOM + WASHES
TRAIL = OWN_ROOM + WASHES
WARM, HOT, DOOR, MONSTER, TREASURE, OWN_KIND, LOCK = range(TRAIL + 1, TRAIL + 8)
KEY = LOCK + len(LOCK_COLORS)
START, EXIT, WALKER = range(KEY + len(LOCK_COLORS), KEY + len(LOCK_COLORS) + 3)


def _washed(plain: int, share: float, glyph: str) -> list[tuple[int, str]]:
    return [(plain, glyph), *((mix(plain, color, share), glyph) for color in LOCK_COLORS)]


# Floors are dark, so that whatever stands on them shines.
LOOKS = (
    (BACKGROUND, " "),
    (Color.GRAY, "#"),
    *_washed(mix(Color.NIGHT, Color.SLATE, 0.5), 0.25, "."),
    *_washed(Color.SLATE, 0.3, "."),
    *_washed(mix(Color.SLATE, Color.BLUE, 0.35), 0.25, ":"),
    (Color.SKY, "*"),
    (Color.ORANGE, "o"),
    (Color.YELLOW, "@"),
    (Color.BROWN, "+"),
    (mix(Color.RED, Color.WINE, 0.3), "M"),
    (Color.YELLOW, "$"),
    (Color.WHITE, "?"),
    *((color, "L") for color in LOCK_COLORS),
    *((color, "K") for color in LOCK_COLORS),
    (Color.GREEN, "S"),
    (Color.LIME, "E"),
    (Color.WHITE, "@"),
)


def painted(step: Step, from_start: Numbers) -> Numbers:
    """Each tile's kind after this step. `from_start` tells the far side of a lock from the near."""
    tiles = np.where(step.walls, ROCK, CORRIDOR).astype(np.uint8)
    for room in step.rooms:
        tiles[room.rect.slices][room.floor] = OWN_ROOM if room.template else ROOM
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
