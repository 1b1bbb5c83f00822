"""Joining rooms that have doors only in some places, or a place of their own in the dungeon.

There is a cell of rock all round every bay, and a new corridor may end on any that it meets. So
every room can be attached, whichever doors it has. Only the way from the start to the exit, through
the rooms that must lie on it, may not join or cross itself: it is dug first, in untouched rock.
"""

from collections import defaultdict
from heapq import heappop, heappush

from gridcade.core.rng import Rng
from gridcade.levels.dungeons.excavation import Cell, Excavation, Pair, Route
from gridcade.levels.dungeons.routes import search, clutter, gap, plain_route
from gridcade.levels.dungeons.spanning import neighbours

WALL_TOLL = 2  # For running along a room's wall.
DOORSTEP_TOLL = 40  # For passing a door that the way to the exit may yet need.
HASTE = 3
LAST_RESORT = 1_000_000  # Added to the distance to a dead end, which leads nowhere.


def dig_the_way(dig: Excavation, stops: list[int], rng: Rng) -> bool:
    """Join the start to each stop in turn, through rooms between. False if it is cut off."""
    near, tolls = _near(neighbours(dig)), _wall_tolls(dig)
    for stop in stops:
        tolls.update((cell + step, DOORSTEP_TOLL) for cell, step in dig.ways_out(stop))
    avoided = {dig.start, *stops, *dig.dead_ends}

    def attached(room: int, target: int) -> bool:
        dig.zones[room] = dig.zones[target]
        if route := _route(dig, room, target, tolls, rng):
            dig.attach(route)
        return bool(route)

    # Each leg is a zone, and corridors keep out of other zones.
    here = dig.start
    for leg, stop in enumerate(stops, 1):
        while stone := _stepping_stones(
            dig, here, stop, [r for r in near[here] if r not in avoided]
        ):
            avoided.add(stone[0])
            if attached(stone[0], here):
                here = stone[0]
        if not attached(stop, here):
            return False
        here, dig.zones[stop] = stop, leg
    dig.zones = [0] * len(dig.rooms)
    return True


def _stepping_stones(dig: Excavation, here: int, stop: int, rooms: list[int]) -> list[int]:
    """Those of the rooms that lie between here and the stop, the nearest first."""

    def apart(one: int, other: int) -> int:
        return gap(dig.rooms[one], dig.rooms[other])

    between = [
        room for room in rooms if max(apart(here, room), apart(room, stop)) < apart(here, stop)
    ]
    return sorted(between, key=lambda room: apart(here, room))


def join_the_rest(dig: Excavation, rng: Rng) -> list[Pair]:
    """Attach every room that is not yet, by Prim's algorithm. Returns unjoined neighbours."""
    pairs = neighbours(dig)
    near, tolls = _near(pairs), _wall_tolls(dig)
    frontier = sorted((0, room, room) for room in (dig.start, *dig.parents))
    joined: dict[int, int] = {}
    while frontier:
        _, room, target = heappop(frontier)
        if room in joined:
            continue
        joined[room] = target
        if not dig.is_attached(room):
            route = _route(dig, room, target, tolls, rng)
            assert route, "the rock round the bays leads to every door"
            dig.attach(route)
        for other in near[room]:
            distance = gap(dig.rooms[room], dig.rooms[other]) + LAST_RESORT * (
                room in dig.dead_ends
            )
            heappush(frontier, (distance, other, room))
    return [(a, b) for a, b in pairs if dig.parents.get(a) != b and dig.parents.get(b) != a]


def _route(
    dig: Excavation, room: int, target: int, tolls: dict[Cell, int], rng: Rng
) -> Route | None:
    """A tidy route to the target, or else a short one to anything dug that the room may join."""
    route = None if target in dig.dead_ends else plain_route(dig, room, target, rng)
    if route and not clutter(dig, route):
        return route

    def arrives(cell: Cell, step: int) -> bool:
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


def _near(pairs: list[Pair]) -> defaultdict[int, list[int]]:
    near = defaultdict(list)
    for one, other in pairs:
        near[one].append(other)
        near[other].append(one)
    return near


def _wall_tolls(dig: Excavation) -> dict[Cell, int]:
    rooms = range(len(dig.rooms))
    return {cell + step: WALL_TOLL for room in rooms for cell, step in dig.edge(room)}
