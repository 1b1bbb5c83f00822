"""Greedy best-first search: always go on from the place that looks nearest to an exit.

The frontier is a heap, ordered by a guess that takes no notice of walls. On open ground it runs
straight at the exit. It forgets how far it has come, so a wall can lure it into a longer way.
"""

from heapq import heappop, heappush
from itertools import count

from gridcade.levels.pathfinding.solvers.graph import Graph, Node, way_to
from gridcade.levels.pathfinding.solvers.trace import SearchTrace


def solve(graph: Graph[Node], trace: SearchTrace[Node]) -> list[Node] | None:
    ticket = count()  # Of two equal guesses, the earlier goes first.
    frontier = [(graph.guess(graph.start), next(ticket), graph.start)]
    came_from = {graph.start: graph.start}
    while frontier:
        _, _, place = heappop(frontier)
        trace.visit(place)
        if graph.is_exit(place):
            return way_to(place, came_from)
        for neighbour in graph.neighbours(place):
            if neighbour not in came_from:
                came_from[neighbour] = place
                heappush(frontier, (graph.guess(neighbour), next(ticket), neighbour))
                trace.find(neighbour, place)
    return None
