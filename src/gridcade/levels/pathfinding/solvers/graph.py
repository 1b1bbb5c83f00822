"""All that a solver may know of a level or a maze: its places, and which lie beside which."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Protocol, TypeVar

Node = TypeVar("Node", bound=Hashable)  # A tile's position, or a cell's number.


class Graph(Protocol[Node]):
    start: Node

    def is_exit(self, place: Node) -> bool: ...

    def places(self) -> Iterable[Node]:
        """Everywhere that one can stand."""

    def neighbours(self, place: Node) -> Sequence[Node]:
        """The places one step away."""

    def sides(self, place: Node) -> Sequence[Node | None]:
        """What a hand would find, going round clockwise: a neighbour, or None for a wall."""

    def cost(self, place: Node, neighbour: Node) -> float:
        """The length of that step."""

    def guess(self, place: Node) -> float:
        """The length of the way to an exit, if no wall were in it. It is never too much."""


def way_to(place: Node, came_from: Mapping[Node, Node]) -> list[Node]:
    """The way from the start, found by going backward. The start came from itself."""
    way = [place]
    while came_from[place] != place:
        place = came_from[place]
        way.append(place)
    return way[::-1]
