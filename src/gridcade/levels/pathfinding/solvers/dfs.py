"""Depth-first search: always go on from the place that was found last.

The frontier is a stack, so the search runs down one passage to its end, and only then returns to
the latest turning that it passed. It finds a way if there is one, but where there are loops that
way may be very long.
"""

from gridcade.levels.pathfinding.solvers.graph import Graph, Node, way_to
from gridcade.levels.pathfinding.solvers.trace import SearchTrace


def solve(graph: Graph[Node], trace: SearchTrace[Node]) -> list[Node] | None:
    frontier = [(graph.start, graph.start)]  # Each place, and the one that it was seen from.
    came_from: dict[Node, Node] = {}
    while frontier:
        place, before = frontier.pop()
        if place in came_from:
            continue  # It was seen twice, and the later sighting has had its turn.
        came_from[place] = before
        trace.visit(place)
        if graph.is_exit(place):
            return way_to(place, came_from)
        for neighbour in graph.neighbours(place):
            if neighbour not in came_from:
                frontier.append((neighbour, place))
                trace.find(neighbour, place)
    return None
