"""The shapes of generated rooms. Each fills a footprint, and can have a door on each side.

A shape is given its footprint's size in tiles, and `pitch`: the tiles from one lane to the next.
"""

from collections.abc import Callable, Mapping
from types import MappingProxyType

import numpy as np
from numpy.typing import NDArray

from gridcade.core.rng import Rng
from gridcade.levels.dungeons.morphology import corner_contacts, crowding, noise, spread
from gridcade.levels.level import Grid

SMALLEST_SHAPE = 7  # Tiles a side. A smaller room has no space for notches or pillars.


def rect(width: int, height: int, pitch: int, rng: Rng) -> Grid:
    return np.ones((height, width), np.bool_)


def oval(width: int, height: int, pitch: int, rng: Rng) -> Grid:
    floor: Grid = _from_middle(width, height) <= 256
    floor[_middle_lanes(height, pitch)] = floor[:, _middle_lanes(width, pitch)] = True
    return floor


def cross(width: int, height: int, pitch: int, rng: Rng) -> Grid:
    floor = np.zeros((height, width), np.bool_)
    notch = (min(width, height) + rng.between(1, 3)) // 4
    x, y = (min(notch, _middle_lanes(side, pitch).start) for side in (width, height))
    floor[y : height - y] = floor[:, x : width - x] = True
    return floor


def ell(width: int, height: int, pitch: int, rng: Rng) -> Grid:
    floor = rect(width, height, pitch, rng)
    x, y = ((side + 1) // pitch // 2 * pitch for side in (width, height))
    floor[:y, :x] = False
    return floor[:: rng.choice((1, -1)), :: rng.choice((1, -1))]


def pillars(width: int, height: int, pitch: int, rng: Rng) -> Grid:
    """A nave between two rows of pillars, or a ring of them. A corridor fits between any two."""
    floor, aisle = rect(width, height, pitch, rng), max(2, pitch - 1)
    if min(width, height) < 2 * aisle + pitch + 1:
        aisle = pitch - 1
    if min(width, height) < 2 * aisle + pitch + 1:
        return floor
    xs, ys = _spaced(width, aisle, pitch), _spaced(height, aisle, pitch)
    is_ring = abs(width - height) < pitch or rng.chance(1, 3)
    if is_ring or width > height:
        floor[np.ix_([ys[0], ys[-1]], xs)] = False
    if is_ring or height > width:
        floor[np.ix_(ys, [xs[0], xs[-1]])] = False
    return floor


def cave(width: int, height: int, pitch: int, rng: Rng) -> Grid:
    """An oval with a noisy edge, smoothed as cellular caves are: by each tile's majority."""
    shape, from_middle = (height, width), _from_middle(width, height)
    grain = max(2, min(3, min(shape) // 3))
    floor = crowding(from_middle + 2 * noise(shape, grain, rng) < 222) >= 5
    heart = from_middle < 50
    floor = spread(heart, floor | heart)
    for seen_from in (floor, floor[::-1], floor.T, floor.T[::-1]):
        _flatten_a_lane(seen_from, pitch)
    while (contacts := corner_contacts(floor)).any():
        floor[:-1, :-1] |= contacts
        floor[:-1, 1:] |= contacts
    return floor


def _flatten_a_lane(floor: Grid, pitch: int) -> None:
    """Make a place for a door at the top, in the lane where that takes the least digging."""
    height, width = floor.shape
    tops = [height, *np.where(floor.any(0), floor.argmax(0), height).tolist(), height]
    choices = []
    for first in range(0, width, pitch):
        lane, level = tops[first + 1 : first + pitch], min(tops[first : first + pitch + 1])
        if min(lane) < height:
            choices.append((5 * sum(top - level for top in lane) + level, first, level, lane))
    if choices:
        _, first, level, lane = min(choices)
        for column, top in enumerate(lane, first):
            floor[level : top if top < height else min(lane) + 1, column] = True


def _from_middle(width: int, height: int) -> NDArray[np.int64]:
    """The square of the distance, with 256 at the edge of the oval that fills the rectangle."""
    x, y = (np.arange(1 - side, side, 2, dtype=np.int64) for side in (width, height))
    squares: NDArray[np.int64] = (x * height) ** 2 + (y[:, None] * width) ** 2
    return 256 * squares // (width * height) ** 2


def _middle_lanes(side: int, pitch: int) -> slice:
    margin = ((side + 1) // pitch - 1) // 2 * pitch
    return slice(margin, side - margin)


def _spaced(side: int, aisle: int, pitch: int) -> list[int]:
    """Places for pillars, the same from either end, which leave the middle open."""
    half = range(aisle, (side - pitch + 1) // 2, max(pitch, 2 + (side >= 15)))
    return [*half, *(side - 1 - place for place in reversed(half))]


SHAPES: Mapping[str, Callable[[int, int, int, Rng], Grid]] = MappingProxyType(
    {"rect": rect, "round": oval, "cross": cross, "l": ell, "pillars": pillars, "cave": cave}
)
