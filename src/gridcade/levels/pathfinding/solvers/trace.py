"""What a solver notes as it works, so that its effort can be counted and watched."""

from enum import Enum, auto
from typing import Generic

from gridcade.levels.pathfinding.solvers.graph import Place


class SearchEvent(Enum):
    FIND = auto()  # The place joins the frontier: it is known, and waits for its turn.
    VISIT = auto()
    FILL = auto()


class SearchTrace(Generic[Place]):
    """It always counts the places visited. One that is `watched` also keeps every event."""

    def __init__(self, *, watched: bool = False) -> None:
        self.visited: set[Place] = set()
        self.events: list[tuple[SearchEvent, Place, Place | None]] = []
        self._watched = watched

    def find(self, place: Place, came_from: Place | None = None) -> None:
        self._note(SearchEvent.FIND, place, came_from)

    def visit(self, place: Place, came_from: Place | None = None) -> None:
        self.visited.add(place)
        self._note(SearchEvent.VISIT, place, came_from)

    def fill(self, place: Place) -> None:
        self.visited.add(place)
        self._note(SearchEvent.FILL, place, None)

    def _note(self, event: SearchEvent, place: Place, came_from: Place | None) -> None:
        if self._watched:
            self.events.append((event, place, came_from))
