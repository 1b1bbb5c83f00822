"""Where the rooms of some loops should roughly lie, so that every loop closes with short links.

Tutte's drawing gives a start with no crossings: the outer face on a circle, and every other room
amid its neighbours. Then links pull like springs, and rooms push each other apart. It is all in
whole numbers, so that it is the same on every machine.
"""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from gridcade.core.angles import sine_and_cosine
from gridcade.core.geometry import Pos
from gridcade.core.rng import Rng
from gridcade.levels.dungeons.compact.order import Loops
from gridcade.levels.dungeons.graphs import sides_of

UNIT = 64  # To a tile.
LINKED, APART = 100, 130  # Per cent of two rooms' radii together: the distance that they keep.
ROUNDS = 40

Places = NDArray[np.int64]  # A row of x and y for each room.


def guide(loops: Loops, radii: Mapping[int, int], rng: Rng) -> dict[int, Pos]:
    """The middle of each room, in tiles from that of the entry."""
    rooms = list(dict.fromkeys(room for face in (loops.outer, *loops.inner) for room in face))
    number = {room: n for n, room in enumerate(rooms)}
    linked = np.zeros((len(rooms), len(rooms)), np.bool_)
    for one, other in (side for face in loops.inner for side in sides_of(face)):
        linked[number[one], number[other]] = linked[number[other], number[one]] = True
    radius = UNIT * np.array([radii[room] for room in rooms], np.int64)
    faces = [[number[room] for room in face] for face in loops.inner]
    places = _tutte(linked, faces, radius[: len(loops.outer)], rng)

    wanted = (radius[:, None] + radius) * np.where(linked, LINKED, APART) // 100
    for _ in range(ROUNDS + 2 * len(faces)):
        apart = places[:, None] - places
        distance = np.sqrt((apart * apart).sum(axis=2)).astype(np.int64) + 1
        push = np.where(linked | (distance < wanted), wanted - distance, 0)
        forces = (apart * push[..., None] // distance[..., None]).sum(axis=1)
        places += forces // np.maximum(3, np.count_nonzero(push, axis=1) - 1)[:, None]
    tiles = (places - places[number[loops.entry]]) // UNIT
    return dict(zip(rooms, (Pos(x, y) for x, y in tiles.tolist()), strict=True))


def _tutte(linked: NDArray[np.bool_], faces: list[list[int]], outer: Places, rng: Rng) -> Places:
    """The first rooms are those of the outer face, and `outer` has their radii."""
    around = int(outer.sum())
    across, down = (around * rng.between(26, 46) // 100 for _ in "xy")  # A circle's would be 32.
    places = np.zeros((len(linked), 2), np.int64)
    for room, middle in enumerate((outer.cumsum() - outer // 2).tolist()):
        sin, cos = sine_and_cosine(360 * middle // around)
        places[room] = round(across * cos), round(down * sin)
    # Drawing each room toward the middles of its faces too keeps parallel ways apart.
    weights = linked.astype(np.int64) * UNIT
    for face in faces:
        weights[np.ix_(face, face)] += UNIT // len(face) + 1
    inner = weights[len(outer) :]
    for _ in range(2 * len(inner)):
        places[len(outer) :] = inner @ places // inner.sum(axis=1)[:, None]
    places += [[rng.below(2 * UNIT), rng.below(2 * UNIT)] for _ in places]
    return places
