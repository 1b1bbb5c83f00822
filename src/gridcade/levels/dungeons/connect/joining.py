"""Joining rooms that have doors only in some places, or a place of their own in the dungeon.

There is a cell of rock all round every footprint, and a new corridor may end on any that it meets.
So every room can be attached, whichever doors it has. Only the way from the start to the exit,
through the rooms that must lie on it, may not join or cross itself: it is dug first, in untouched
rock.
"""

from itertools import pairwise, product

import numpy as np
from numpy.typing import NDArray

from gridcade.core.rng import Rng
from gridcade.levels.dungeons.connect.corridor_grid import CellIndex, CorridorGrid, Pair, Route
from gridcade.levels.dungeons.connect.routes import clutter, plain_route, search
from gridcade.levels.dungeons.connect.spanning_tree import neighbours, spanning_tree, unjoined
from gridcade.levels.level import Grid

WALL_TOLL = 2  # For running along a room's wall.
STOP_TOLL = 12  # For running along a room that the way to the exit has to leave again.
DOORSTEP_TOLL = 60  # For passing a door that the way to the exit may yet need.
HASTE = 3  # See `search`.


def dig_the_way(dig: CorridorGrid, stops: list[int], rng: Rng) -> bool:
    """Join the start to each stop in turn, through rooms between. False if it is cut off.

    Rooms are numbered along a line through the dungeon, and so each leg keeps to its own stretch.
    """
    tolls, footprints = _wall_tolls(dig), np.array(dig.rooms, np.int32).T.copy()
    for stop in stops[:-1]:
        tolls.update((cell + step, STOP_TOLL) for cell, step in dig.edge(stop))
        tolls.update((cell + step, DOORSTEP_TOLL) for cell, step in dig.ways_out(stop))

    def attached(room: int, target: int) -> bool:
        dig.zones[room] = dig.zones[target]
        if route := _route(dig, room, target, tolls, rng):
            dig.attach(route)
            # Rock that is left beside the way keeps it from shutting anything in.
            for cell, step in product(route[2:-2], dig.steps):
                tolls.setdefault(cell + step, WALL_TOLL)
        return bool(route)

    # Each leg is a zone, and corridors keep out of other zones.
    for leg, (first, stop) in enumerate(pairwise([dig.start, *stops]), 1):
        here, untried = first, np.zeros(len(dig.rooms), np.bool_)
        untried[[room for room in range(first + 1, stop) if room not in dig.dead_ends]] = True
        while (stone := _stepping_stone(footprints, here, stop, untried)) is not None:
            untried[stone] = False
            if attached(stone, here):
                here = stone
        if not attached(stop, here):
            return False
        dig.zones[stop] = leg
    dig.zones = [0] * len(dig.rooms)
    return True


def _stepping_stone(
    footprints: NDArray[np.int32], here: int, stop: int, untried: Grid
) -> int | None:
    """The nearest of the untried rooms that lie between here and the stop."""

    def gaps(room: int) -> NDArray[np.int32]:
        """What `routes.gap` gives, for every room at once."""
        corners, ends = footprints[:2], footprints[:2] + footprints[2:] - 1
        apart = np.maximum(corners - ends[:, [room]], corners[:, [room]] - ends)
        steps: NDArray[np.int32] = np.maximum(apart, 0).sum(axis=0)
        return steps

    from_here = gaps(here)
    between = np.flatnonzero(untried & (np.maximum(from_here, gaps(stop)) < from_here[stop]))
    return int(between[from_here[between].argmin()]) if between.size else None


def join_the_rest(dig: CorridorGrid, rng: Rng) -> list[Pair]:
    """Attach every room that is not yet. Returns the neighbours that it left unjoined."""
    pairs, tolls = neighbours(dig), _wall_tolls(dig)
    for room, target in spanning_tree(dig, pairs).items():
        route = _route(dig, room, target, tolls, rng)
        assert route, "the rock round the footprints leads to every door"
        dig.attach(route)
    return unjoined(pairs, dig.parents)


def _route(
    dig: CorridorGrid, room: int, target: int, tolls: dict[CellIndex, int], rng: Rng
) -> Route | None:
    """A tidy route to the target, or else a short one to anything dug that the room may join."""
    route = None if target in dig.dead_ends else plain_route(dig, room, target, rng)
    is_tolled = route and any(tolls.get(cell, 0) >= STOP_TOLL for cell in route[2:-2])
    if route and not is_tolled and not clutter(dig, route):
        return route

    def arrives(cell: CellIndex, step: int) -> bool:
        if cell in dig.corridors:
            return dig.may_dig(cell, room)
        other = dig.room_at[cell]
        return (
            dig.is_attached(other)
            and other not in dig.dead_ends
            and dig.zones[other] == dig.zones[room]
            and dig.opens(cell, -step)
        )

    return search(dig, room, target, arrives, tolls=tolls, haste=HASTE)


def _wall_tolls(dig: CorridorGrid) -> dict[CellIndex, int]:
    rooms = range(len(dig.rooms))
    return {cell + step: WALL_TOLL for room in rooms for cell, step in dig.edge(room)}
