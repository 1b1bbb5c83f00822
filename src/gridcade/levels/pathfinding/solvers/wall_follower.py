"""The wall follower: put the left hand on a wall, and walk without ever taking it off.

It needs no map, so a person in a maze can do it. Where all the walls are one piece, it passes
every place. Where there are loops, some walls are islands, and the one under its hand may never
come beside an exit. Then it arrives where it began, facing the same way, and gives up.

The way that it gives back leaves out the detours of its walk.
"""

from collections.abc import Iterator

from gridcade.levels.pathfinding.solvers.graph import Graph, Node, way_to
from gridcade.levels.pathfinding.solvers.trace import SearchTrace


def solve(graph: Graph[Node], trace: SearchTrace[Node]) -> list[Node] | None:
    came_from: dict[Node, Node] = {}
    before = graph.start
    for place in walk(graph):
        came_from.setdefault(place, before)
        trace.visit(place, before)
        if graph.is_exit(place):
            return way_to(place, came_from)
        before = place
    return None


def walk(graph: Graph[Node]) -> Iterator[Node]:
    """To the first wall, and once round it."""
    place = graph.start
    yield place
    while None not in (sides := graph.sides(place)):
        place = next(side for side in sides if side is not None)
        yield place

    hand = sides.index(None)  # The side that it is feeling.
    beginning = place, hand
    while True:
        if (opening := sides[hand]) is not None:
            sides = graph.sides(opening)
            place, hand = opening, sides.index(place)  # The side that it came in by.
            yield place
        hand = (hand + 1) % len(sides)  # Clockwise from behind is left, then ahead, then right.
        if (place, hand) == beginning:
            return
