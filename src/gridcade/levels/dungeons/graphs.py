"""Graphs of rooms: paths, blocks, and drawing them with no crossing.

These are our own, since a seed's dungeon depends on the order in which they find things.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise

Edge = tuple[int, int]  # The lower number first.
Graph = dict[int, list[int]]  # Each node's neighbours.
Face = list[int]  # The nodes round it. All faces of a drawing run the same way round.


def edge(one: int, other: int) -> Edge:
    return (one, other) if one < other else (other, one)


def graph_of(edges: Iterable[Edge], nodes: Iterable[int] = ()) -> Graph:
    graph: Graph = {node: [] for node in nodes}
    for one, other in edges:
        graph.setdefault(one, []).append(other)
        graph.setdefault(other, []).append(one)
    return graph


def reached(graph: Graph, start: int, shut: Collection[Edge] = ()) -> dict[int, int]:
    """Each node that can be reached, the nearest first, with the node that it is reached from."""
    came_from, queue = {start: start}, [start]
    for node in queue:
        for near in graph[node]:
            if near not in came_from and edge(node, near) not in shut:
                came_from[near] = node
                queue.append(near)
    return came_from


def path_to(node: int, came_from: dict[int, int]) -> list[int]:
    """From the start of `reached`."""
    path = [node]
    while came_from[path[-1]] != path[-1]:
        path.append(came_from[path[-1]])
    return path[::-1]


def sides_of(face: Face) -> list[Edge]:
    return [edge(*pair) for pair in pairwise([*face, face[0]])]


def blocks(graph: Graph) -> list[list[Edge]]:
    """The biconnected components: edges that share a loop, or a single edge that is on none."""
    depth: dict[int, int] = {}
    found, stack = [], list[Edge]()

    def search(node: int, parent: int | None) -> int:
        """Gives the least depth that an edge from its subtree leads back to."""
        lowest = depth[node] = len(depth)
        for near in graph[node]:
            if near not in depth:
                first = len(stack)
                stack.append(edge(node, near))
                lowest = min(lowest, back := search(near, node))
                if back >= depth[node]:
                    found.append(stack[first:])
                    del stack[first:]
            elif near != parent and depth[near] < depth[node]:
                stack.append(edge(node, near))
                lowest = min(lowest, depth[near])
        return lowest

    for node in graph:
        if node not in depth:
            search(node, None)
    return found


def faces_of(block: Sequence[Edge]) -> list[Face] | None:
    """The faces of a block with a loop in it, or None if it cannot be drawn with no crossing.

    This is Demoucron's method. Draw one loop. Then take the undrawn piece that fits in the fewest
    faces, and split one of those by a path through it.
    """
    graph = graph_of(block)
    loop = path_to(block[0][1], reached(graph, block[0][0], [block[0]]))
    faces, drawn = [loop, loop[::-1]], set(sides_of(loop))
    while len(drawn) < len(block):
        faces_at = defaultdict[int, set[int]](set)
        for number, face in enumerate(faces):
            for node in face:
                faces_at[node].add(number)
        choices = (
            (set.intersection(*(faces_at[node] for node in contacts)), path)
            for contacts, path in _undrawn_pieces(graph, set(faces_at), drawn)
        )
        fitting, path = min(choices, key=lambda choice: len(choice[0]))
        if not fitting:
            return None
        face = faces.pop(min(fitting))
        face = face[face.index(path[0]) :] + face[: face.index(path[0])]
        end = face.index(path[-1])
        faces += [face[:end] + path[:0:-1], face[end:] + path[:-1]]
        drawn.update(edge(*pair) for pair in pairwise(path))
    return faces


def _undrawn_pieces(
    graph: Graph, nodes: set[int], drawn: set[Edge]
) -> Iterator[tuple[list[int], list[int]]]:
    """For each, the drawn nodes that it touches, and a path through it between two of them."""
    undrawn: Graph = graph | {node: [] for node in nodes}  # No way leads on from a drawn node.
    seen = set[int]()
    for start in sorted(nodes):
        for first in graph[start]:
            if first not in seen and edge(start, first) not in drawn:
                came_from = reached(undrawn | {start: [first]}, start)
                seen |= came_from.keys() - nodes
                contacts = [node for node in came_from if node in nodes]
                yield contacts, path_to(contacts[1], came_from)


def not_planar(edges: Sequence[Edge]) -> list[int]:
    """The five or six nodes whose links must cross, or none if the graph can be drawn flat."""

    def is_planar(some: list[Edge]) -> bool:
        return all(len(block) < 9 or faces_of(block) for block in blocks(graph_of(some)))

    needed = list(edges[: 3 * len(graph_of(edges))])  # No flat graph has so many.
    if is_planar(needed):
        return []
    chunk = len(needed)
    while chunk > 1:  # Leave out ever smaller parts, for as long as a crossing remains.
        chunk = (chunk + 1) // 2
        for first in reversed(range(0, len(needed), chunk)):
            if not is_planar(fewer := needed[:first] + needed[first + chunk :]):
                needed = fewer
    return sorted(node for node, near in graph_of(needed).items() if len(near) > 2)
