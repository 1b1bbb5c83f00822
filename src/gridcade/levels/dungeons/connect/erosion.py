"""Erosion: straight corridors are worn into tunnels that wander, swell and narrow.

A tile changes only if the eight around it are one run of floor and one run of wall. Such a change
joins nothing and parts nothing, so the cave keeps the dungeon's connections: all of it can be
reached, and a lock's choke point is still the only way through.
"""

from itertools import product

import numpy as np

from gridcade.core.geometry import EIGHT_STEPS
from gridcade.core.rng import Rng
from gridcade.levels.dungeons.morphology import crowding, noise
from gridcade.levels.level import Grid

ROUNDS = 4
HARDNESS = 65
MAJORITY = 5  # Of nine tiles.
SWAY = 46  # Of noise, for each tile that a tunnel moves aside.
STRAIGHT_NEIGHBOURS = 0b01010101


def _is_harmless(ring: int) -> bool:
    """`ring` has a bit for each of the eight neighbours, set where that is floor."""
    changes = (ring ^ (ring >> 1 | (ring & 1) << 7)).bit_count()
    return changes == 2 and ring & STRAIGHT_NEIGHBOURS not in (0, STRAIGHT_NEIGHBOURS)


HARMLESS = np.array([_is_harmless(ring) for ring in range(256)])


def erode(walls: Grid, kept: Grid, rng: Rng, *, may_narrow: bool) -> Grid:
    """The walls after erosion, which leaves the border and the `kept` tiles as they are."""
    floor, (height, width) = ~walls, walls.shape
    tunnels = floor & ~kept
    rows, columns = np.arange(height, dtype=np.int32)[:, None], np.arange(width, dtype=np.int32)
    rows = np.clip(rows + (noise(walls.shape, 6, rng) + SWAY // 2) // SWAY, 0, height - 1)
    columns = np.clip(columns + (noise(walls.shape, 6, rng) + SWAY // 2) // SWAY, 0, width - 1)
    course = tunnels[rows, columns] if may_narrow else tunnels[rows, columns] | tunnels
    # The more of the course a tile has around it, the less noise it takes to wear it away.
    wear = 40 * crowding(course).astype(np.int32) + noise(walls.shape, 3, rng)
    wanted = course | (crowding(course | (wear > HARDNESS)) >= MAJORITY)

    # Tiles that change together are two apart, so that none is another's neighbour.
    for _, y, x in product(range(ROUNDS), (1, 2), (1, 2)):
        here = slice(y, height - 1, 2), slice(x, width - 1, 2)
        ring = np.zeros(floor[here].shape, np.uint8)
        for bit, (dx, dy) in enumerate(EIGHT_STEPS):
            beside = floor[y + dy : height - 1 + dy : 2, x + dx : width - 1 + dx : 2]
            ring |= beside.astype(np.uint8) << bit
        floor[here] = np.where(HARMLESS[ring] & ~kept[here], wanted[here], floor[here])
    return ~floor
