"""All that a solver may know of a level or a maze: its places, and which lie beside which."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Protocol, TypeVar

Place = TypeVar("Place", bound=Hashable)  # A tile's position, or a cell's number.


class Graph(Protocol[Place]):
    start: Place

    def is_exit(self, place: Place) -> bool: ...

    def places(self) -> Iterable[Place]:
        """Everywhere that one can stand."""

    def neighbours(self, place: Place) -> Sequence[Place]:
        """The places one step away."""

    def sides(self, place: Place) -> Sequence[Place | None]:
        """What a hand would find, going round clockwise: a neighbour, or None for a wall."""

    def cost(self, place: Place, neighbour: Place) -> float:
        """The length of that step."""

    def guess(self, place: Place) -> float:
        """The length of the way to an exit, if no wall were in it. It is never too much."""


def way_to(place: Place, came_from: Mapping[Place, Place]) -> list[Place]:
    """The way from the start, found by going backward. The start came from itself."""
    way = [place]
    while came_from[place] != place:
        place = came_from[place]
        way.append(place)
    return way[::-1]
