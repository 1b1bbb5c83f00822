"""What can be seen from a tile: floor with a clear line to it, and the walls around that floor."""

from functools import cache

from gridcade.core.geometry import EIGHT_STEPS, Pos, Rect
from gridcade.levels.level import Level


def tiles_in_sight(level: Level, eye: Pos, radius: int) -> tuple[Pos, ...]:
    bounds = Rect(0, 0, level.width, level.height)
    near = Rect(*eye, 1, 1).grown(radius).clipped(bounds)
    ys, xs = (~level.walls[near.slices]).nonzero()
    clear = set(zip((xs + near.x - eye.x).tolist(), (ys + near.y - eye.y).tolist(), strict=True))
    floor = [eye + offset for offset, line in _lines(radius).items() if line <= clear]
    # What touches seen floor shows too: its walls, and the mouths of side passages.
    around = [tile + step for tile in floor for step in EIGHT_STEPS]
    return tuple(filter(bounds.contains, dict.fromkeys(floor + around)))


@cache
def _lines(radius: int) -> dict[Pos, frozenset[Pos]]:
    """For each offset within the radius, the offsets on the line to it."""
    reach = range(-radius, radius + 1)
    offsets = [Pos(x, y) for y in reach for x in reach if x * x + y * y <= radius * radius + radius]
    return {offset: _line_to(offset) for offset in offsets}


def _line_to(offset: Pos) -> frozenset[Pos]:
    length = max(abs(offset.x), abs(offset.y))
    return frozenset(
        Pos(_share(offset.x, step, length), _share(offset.y, step, length))
        for step in range(1, length + 1)
    )


def _share(distance: int, step: int, length: int) -> int:
    """`distance * step / length`, rounded."""
    return (2 * distance * step + length) // (2 * length)
