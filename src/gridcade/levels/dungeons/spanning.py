"""Joining rooms by a minimum spanning tree, and adding back some other neighbours as loops.

Every room claims the rock around it, one ring of cells at a time. Rooms whose claims meet are
neighbours. That does the job of a triangulation, with whole numbers only.
"""

from collections import defaultdict
from heapq import heappop, heappush

from gridcade.core.rng import Rng
from gridcade.levels.dungeons.excavation import ROCK, Excavation, Pair
from gridcade.levels.dungeons.routes import gap, plain_route


def join_neighbours(dig: Excavation, rng: Rng) -> list[Pair]:
    """Attach every room by Prim's algorithm. Returns the neighbours that it left unjoined."""
    pairs = neighbours(dig)
    near = defaultdict(list)
    for one, other in pairs:
        near[one].append(other)
        near[other].append(one)

    frontier = [(0, dig.start, dig.start)]
    joined: dict[int, int] = {}
    while frontier:
        _, room, target = heappop(frontier)
        if room in joined:
            continue
        joined[room] = target
        if room != dig.start:
            route = plain_route(dig, room, target, rng)
            assert route, "a room in the way would be nearer to both, so the tree would use it"
            dig.attach(route)
        for other in near[room]:
            heappush(frontier, (gap(dig.rooms[room], dig.rooms[other]), other, room))

    return [(one, other) for one, other in pairs if joined[one] != other and joined[other] != one]


def neighbours(dig: Excavation) -> list[Pair]:
    """The pairs of rooms that have no other room between them."""
    claims = dig.room_at.copy()
    edge = [cell for room in range(len(dig.rooms)) for cell, _ in dig.edge(room)]
    pairs: dict[Pair, None] = {}
    for cell in edge:  # It grows as it is read: a breadth-first search from every room at once.
        room = claims[cell]
        for step in dig.steps:
            other = claims[cell + step]
            if other == room:
                continue
            if other == ROCK:
                claims[cell + step] = room
                edge.append(cell + step)
            elif other > room:
                pairs[room, other] = None
    return list(pairs)
