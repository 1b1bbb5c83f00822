"""Dead-end filling: fill in every dead end, and every place that this turns into one.

It looks at the whole maze from above, as one does with a pencil. In a maze without loops, all that
is left is the way. A loop or a room has no dead end and is left too, so a flood of what remains
picks the way out of it.
"""

from collections import deque

from gridcade.levels.pathfinding.solvers.graph import Graph, Node, way_to
from gridcade.levels.pathfinding.solvers.trace import SearchTrace


def solve(graph: Graph[Node], trace: SearchTrace[Node]) -> list[Node] | None:
    filled = fill_dead_ends(graph, trace)

    # This is breadth-first search, to which a filled place is as good as a wall.
    frontier = deque([graph.start])
    came_from = {graph.start: graph.start}
    while frontier:
        place = frontier.popleft()
        trace.visit(place)
        if graph.is_exit(place):
            return way_to(place, came_from)
        for neighbour in graph.neighbours(place):
            if neighbour not in came_from and neighbour not in filled:
                came_from[neighbour] = place
                frontier.append(neighbour)
                trace.find(neighbour, place)
    return None


def fill_dead_ends(graph: Graph[Node], trace: SearchTrace[Node]) -> set[Node]:
    def may_fill(place: Node) -> bool:
        return place != graph.start and not graph.is_exit(place)

    ways_out = {place: len(graph.neighbours(place)) for place in graph.places()}
    dead_ends = deque(place for place, ways in ways_out.items() if ways <= 1 and may_fill(place))
    for place in dead_ends:
        trace.find(place)

    filled = set()
    while dead_ends:
        place = dead_ends.popleft()
        filled.add(place)
        trace.fill(place)
        for neighbour in graph.neighbours(place):
            ways_out[neighbour] -= 1
            if ways_out[neighbour] == 1 and may_fill(neighbour):
                dead_ends.append(neighbour)
                trace.find(neighbour)
    return filled
