"""Breadth-first search: always go on from the place that has waited longest.

The frontier is a queue, so every place one step from the start is visited before any that is two
steps away, and so on, like a flood. The first exit that it meets is therefore the fewest steps
away. It has no idea where the exit is, and looks as hard in every direction.
"""

from collections import deque

from gridcade.levels.pathfinding.solvers.graph import Graph, Node, way_to
from gridcade.levels.pathfinding.solvers.trace import SearchTrace


def solve(graph: Graph[Node], trace: SearchTrace[Node]) -> list[Node] | None:
    frontier = deque([graph.start])
    came_from = {graph.start: graph.start}
    while frontier:
        place = frontier.popleft()
        trace.visit(place)
        if graph.is_exit(place):
            return way_to(place, came_from)
        for neighbour in graph.neighbours(place):
            if neighbour not in came_from:
                came_from[neighbour] = place
                frontier.append(neighbour)
                trace.find(neighbour, place)
    return None
