"""Locks and keys. A lock stands in the door by which the tree of corridors enters a room.

Locks are numbered in an order in which they can be opened, and each key is put in a room that the
locks before it have opened up. So every key can be reached before its lock.
"""

from heapq import heappop, heappush

from gridcade.core.rng import Rng
from gridcade.levels.dungeons.excavation import Excavation

VAULT_EVERY = 3  # One lock in this many guards a side room instead of the way to the exit.


def lock_rooms(dig: Excavation, goal: int, count: int, rng: Rng) -> list[int]:
    """Choose the rooms to lock, the goal among them, and cut the dungeon into zones there."""
    way = way_to(dig, goal)
    on_the_way = min(count - count // VAULT_EVERY, (len(way) + 1) // 2)
    chosen = {way[len(way) * (n + 1) // on_the_way - 1] for n in range(on_the_way)}

    others = [room for room in dig.parents if room not in chosen]
    rng.shuffle(others)
    passed_through = set(dig.parents.values())
    others.sort(key=passed_through.__contains__)
    chosen.update(others[: count - on_the_way])

    last = set(rooms_behind(dig, goal))
    locked = sorted((room for room in dig.parents if room in chosen), key=last.__contains__)
    numbers = {room: number for number, room in enumerate(locked, 1)}
    for room, parent in dig.parents.items():
        dig.zones[room] = numbers.get(room, dig.zones[parent])
    return locked


def hide_keys(
    dig: Excavation, locked: list[int], goal: int, distances: list[int]
) -> dict[int, int]:
    """The key in each room that has one. The best room is far, off the way, and newly opened."""
    way = set(way_to(dig, goal))
    vaults = set(locked) - set(dig.parents.values())
    zones: list[list[int]] = [[] for _ in range(len(locked) + 1)]
    for room, zone in enumerate(dig.zones):
        zones[zone].append(room)

    hiding_places: list[tuple[tuple[int, ...], int]] = []
    keys = {}
    for zone, rooms in enumerate(zones[:-1]):
        for room in rooms:
            has_a_role = (room in (dig.start, goal), room in vaults)
            heappush(hiding_places, ((*has_a_role, -zone, room in way, -distances[room]), room))
        _, best = heappop(hiding_places)
        keys[best] = zone + 1
    return keys


def way_to(dig: Excavation, room: int) -> list[int]:
    """The rooms that the tree passes through from the start, which is left out, to this one."""
    way = []
    while room != dig.start:
        way.append(room)
        room = dig.parents[room]
    return way[::-1]


def rooms_behind(dig: Excavation, first: int) -> list[int]:
    """A room, and all that the tree reaches through it."""
    behind = {first: None}
    for room, parent in dig.parents.items():
        if parent in behind:
            behind[room] = None
    return list(behind)
