"""Six ways to find the exit, a file each, written to be read and watched.

Each is a function of a `Graph`, which says what lies beside a place, and a `SearchTrace`, in which
it notes where it goes. Read `bfs.py` first. For speed, use `levels/pathfinding/__init__.py`
instead.
"""

from collections.abc import Callable, Iterable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from gridcade.core.language import Phrase
from gridcade.levels.pathfinding.solvers import (
    astar,
    bfs,
    dead_end_fill,
    dfs,
    greedy,
    wall_follower,
)
from gridcade.levels.pathfinding.solvers.graph import Graph
from gridcade.levels.pathfinding.solvers.trace import SearchTrace


class Solver(NamedTuple):
    solve: Callable[[Graph[Any], SearchTrace[Any]], list[Any] | None]
    idea: str

    def solve_legs(
        self, legs: Iterable[Graph[Any]], *, watched: bool = False
    ) -> tuple[list[Any] | None, list[SearchTrace[Any]]]:
        """One search after another, as to each key and then to an exit, with a trace each."""
        way: list[Any] = []
        traces = []
        for graph in legs:
            traces.append(SearchTrace[Any](watched=watched))
            if (leg := self.solve(graph, traces[-1])) is None:
                return None, traces
            way[-1:] = leg
        return way, traces


SOLVERS: Mapping[str, Solver] = MappingProxyType(
    {
        "bfs": Solver(bfs.solve, Phrase("Search: flood out from the start.")),
        "dfs": Solver(dfs.solve, Phrase("Go deep, and back up when stuck.")),
        "astar": Solver(astar.solve, Phrase("Weigh the way so far and the way left.")),
        "greedy": Solver(greedy.solve, Phrase("Go to whatever looks nearest the exit.")),
        "wall-follower": Solver(wall_follower.solve, Phrase("Keep the left hand on the wall.")),
        "dead-end-fill": Solver(
            dead_end_fill.solve, Phrase("Fill dead ends; search what is left.")
        ),
    }
)
