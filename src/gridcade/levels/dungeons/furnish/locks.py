"""Locks and keys. A lock stands in the door by which the tree of corridors enters a room.

Locks are numbered in an order in which they can be opened, and each key is put in a room that the
locks before it have opened up. So every key can be reached before its lock.
"""

from collections.abc import Collection
from heapq import heappop, heappush

from gridcade.core.rng import Rng
from gridcade.levels.dungeons.connect.corridor_grid import CorridorGrid

VAULT_EVERY = 3  # One lock in this many guards a side room instead of the way to the exit.
FAR_PERCENT = 70  # A far room is at least this much as far as the farthest.
ROOMY = 9  # Tiles a side: space for a last fight.


def far_room(dig: CorridorGrid, choices: list[int], distances: list[int]) -> int:
    """Of the far rooms, the roomiest; of those, the farthest."""
    farthest = max(distances[room] for room in choices)
    far = [room for room in choices if 100 * distances[room] >= FAR_PERCENT * farthest]

    def merit(room: int) -> tuple[int, int]:
        floor = dig.floors[room]
        return min(floor.width, floor.height, ROOMY), distances[room]

    return max(far, key=merit)


def lock_rooms(
    dig: CorridorGrid, goal: int, count: int, rng: Rng, always: Collection[int] = ()
) -> list[int]:
    """Lock the rooms that `always` are and `count` more, the goal among them, making zones."""
    way = way_to(dig, goal)
    on_the_way = min(count - count // VAULT_EVERY, (len(way) + 1) // 2)
    chosen = {way[len(way) * (n + 1) // on_the_way - 1] for n in range(on_the_way)}

    others = [room for room in dig.parents if room not in chosen and room not in always]
    rng.shuffle(others)
    passed_through = set(dig.parents.values())
    others.sort(key=lambda room: (room in dig.dead_ends, room in passed_through))
    chosen.update(others[: count - on_the_way], always)

    last = set(rooms_behind(dig, goal))
    locked = sorted((room for room in dig.parents if room in chosen), key=last.__contains__)
    dig.zones = zones_behind(dig, locked)
    return locked


def zones_behind(dig: CorridorGrid, entrances: list[int]) -> list[int]:
    """For each room, the number of the last of these that the way to it enters, or 0."""
    numbers = {room: number for number, room in enumerate(entrances, 1)}
    zones = [0] * len(dig.rooms)
    for room, parent in dig.parents.items():
        zones[room] = numbers.get(room, zones[parent])
    return zones


def hide_keys(
    dig: CorridorGrid,
    locked: list[int],
    goal: int,
    distances: list[int],
    drawn: Collection[int] = (),
) -> dict[int, int]:
    """The key in each room that has one. The best room is far, off the way, and newly opened."""
    way = set(way_to(dig, goal))
    vaults = set(locked) - set(dig.parents.values())
    zones: list[list[int]] = [[] for _ in range(len(locked) + 1)]
    for room, zone in enumerate(zones_behind(dig, locked)):
        zones[zone].append(room)

    hiding_places: list[tuple[tuple[int, ...], int]] = []
    keys = {}
    for zone, rooms in enumerate(zones[:-1]):
        for room in rooms:
            has_a_role = (room in (dig.start, goal), room in drawn, room in vaults)
            heappush(hiding_places, ((*has_a_role, -zone, room in way, -distances[room]), room))
        _, best = heappop(hiding_places)
        keys[best] = zone + 1
    return keys


def way_to(dig: CorridorGrid, room: int) -> list[int]:
    """The rooms that the tree passes through from the start, which is left out, to this one."""
    way = []
    while room != dig.start:
        way.append(room)
        room = dig.parents[room]
    return way[::-1]


def rooms_behind(dig: CorridorGrid, first: int) -> list[int]:
    """A room other than the start, and all that the tree reaches through it."""
    zones = zones_behind(dig, [first])
    return [room for room in dig.parents if zones[room]]
