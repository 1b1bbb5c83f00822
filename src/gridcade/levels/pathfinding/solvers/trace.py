"""What a solver notes as it works, so that its effort can be counted and watched."""

from enum import Enum, auto
from typing import Generic

from gridcade.levels.pathfinding.solvers.graph import Node


class SearchEvent(Enum):
    FIND = auto()  # The place joins the frontier: it is known, and waits for its turn.
    VISIT = auto()
    FILL = auto()


class SearchTrace(Generic[Node]):
    """It always counts the places visited. One that is `watched` also keeps every event."""

    def __init__(self, *, watched: bool = False) -> None:
        self.visited: set[Node] = set()
        self.events: list[tuple[SearchEvent, Node, Node | None]] = []
        self._watched = watched

    def find(self, place: Node, came_from: Node | None = None) -> None:
        self._note(SearchEvent.FIND, place, came_from)

    def visit(self, place: Node, came_from: Node | None = None) -> None:
        self.visited.add(place)
        self._note(SearchEvent.VISIT, place, came_from)

    def fill(self, place: Node) -> None:
        self.visited.add(place)
        self._note(SearchEvent.FILL, place, None)

    def _note(self, event: SearchEvent, place: Node, came_from: Node | None) -> None:
        if self._watched:
            self.events.append((event, place, came_from))
