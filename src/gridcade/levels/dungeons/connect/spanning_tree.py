"""Joining rooms by a minimum spanning tree, and adding back some other neighbours as loops.

Every room claims the rock around it, one ring of cells at a time. Rooms whose claims meet are
neighbours. That does the job of a triangulation, with whole numbers only.
"""

from heapq import heappop, heappush

from gridcade.core.rng import Rng
from gridcade.levels.dungeons.connect.corridor_grid import ROCK, CorridorGrid, Pair
from gridcade.levels.dungeons.connect.routes import gap, plain_route
from gridcade.levels.dungeons.graphs import graph_of

LAST_RESORT = 1_000_000  # Added to the distance from a dead end, which should lead nowhere.


def join_neighbours(dig: CorridorGrid, rng: Rng) -> list[Pair]:
    """Attach every room to its nearest. Returns the neighbours that it left unjoined."""
    pairs = neighbours(dig)
    tree = spanning_tree(dig, pairs)
    for room, target in tree.items():
        route = plain_route(dig, room, target, rng)
        assert route, "a room in the way would be nearer to both, so the tree would use it"
        dig.attach(route)
    return unjoined(pairs, tree)


def spanning_tree(dig: CorridorGrid, pairs: list[Pair]) -> dict[int, int]:
    """Prim's algorithm: each room that is not yet attached, in its turn, and the room to join."""
    near = graph_of(pairs, [dig.start])
    frontier = sorted((0, room, room) for room in (dig.start, *dig.parents))
    joined: dict[int, int] = {}
    while frontier:
        _, room, target = heappop(frontier)
        if room in joined:
            continue
        joined[room] = target
        toll = LAST_RESORT if room in dig.dead_ends else 0
        for other in near[room]:
            heappush(frontier, (gap(dig.rooms[room], dig.rooms[other]) + toll, other, room))
    return {room: target for room, target in joined.items() if not dig.is_attached(room)}


def unjoined(pairs: list[Pair], tree: dict[int, int]) -> list[Pair]:
    return [(a, b) for a, b in pairs if tree.get(a) != b and tree.get(b) != a]


def neighbours(dig: CorridorGrid) -> list[Pair]:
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
