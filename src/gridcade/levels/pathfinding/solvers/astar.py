"""A*: always go on from the place that promises the shortest whole way.

A place's promise is the length of the way to it, plus a guess at the way left. The first part is
breadth-first search's care, and the second is greedy search's sense of direction. As the guess is
never too much, no shorter way can still be waiting when an exit's turn comes.
"""

from heapq import heappop, heappush
from itertools import count
from math import inf

from gridcade.levels.pathfinding.solvers.graph import Graph, Node, way_to
from gridcade.levels.pathfinding.solvers.trace import SearchTrace


def solve(graph: Graph[Node], trace: SearchTrace[Node]) -> list[Node] | None:
    ticket = count()  # Of equal promises, the one nearer the exit goes first, then the earlier.
    frontier = [(0.0, 0.0, next(ticket), graph.start)]
    came_from = {graph.start: graph.start}
    so_far: dict[Node, float] = {graph.start: 0}
    settled = set()
    while frontier:
        _, _, _, place = heappop(frontier)
        if place in settled:
            continue  # A shorter way to it was found, and has had its turn.
        settled.add(place)
        trace.visit(place)
        if graph.is_exit(place):
            return way_to(place, came_from)
        for neighbour in graph.neighbours(place):
            length = so_far[place] + graph.cost(place, neighbour)
            if length < so_far.get(neighbour, inf):
                so_far[neighbour], came_from[neighbour] = length, place
                left = graph.guess(neighbour)
                heappush(frontier, (length + left, left, next(ticket), neighbour))
                trace.find(neighbour, place)
    return None
