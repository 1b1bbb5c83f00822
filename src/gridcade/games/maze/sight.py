"""What can be seen from a tile: floor with a clear line to it, and the walls around that floor."""

from gridcade.core.geometry import EIGHT_STEPS, Pos, Rect
from gridcade.levels.level import Level


def tiles_in_sight(level: Level, eye: Pos, radius: int) -> tuple[Pos, ...]:
    reach = range(-radius, radius + 1)
    offsets = [Pos(x, y) for y in reach for x in reach if x * x + y * y <= radius * radius + radius]
    floor = [eye + offset for offset in offsets if _is_clear(level, eye, offset)]
    # What touches seen floor shows too: its walls, and the mouths of side passages.
    around = [tile + step for tile in floor for step in EIGHT_STEPS]
    bounds = Rect(0, 0, level.width, level.height)
    return tuple(dict.fromkeys(filter(bounds.contains, floor + around)))


def _is_clear(level: Level, eye: Pos, offset: Pos) -> bool:
    length = max(abs(offset.x), abs(offset.y))
    return all(
        level.is_floor(eye + Pos(_share(offset.x, step, length), _share(offset.y, step, length)))
        for step in range(1, length + 1)
    )


def _share(distance: int, step: int, length: int) -> int:
    """`distance * step / length`, rounded."""
    return (2 * distance * step + length) // (2 * length)
