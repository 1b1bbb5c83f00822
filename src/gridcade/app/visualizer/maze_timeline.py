"""The timeline of a maze being carved, or of any level being searched."""

from collections.abc import Sequence
from typing import Any, Protocol

import numpy as np

from gridcade.app.visualizer.board import Board
from gridcade.app.visualizer.maze_looks import EXIT, LATEST, LOOKS, START
from gridcade.app.visualizer.timeline import Act, Timeline
from gridcade.core.geometry import Pos
from gridcade.levels.kernel import Numbers
from gridcade.levels.mazes.carving_grid import WALL

FOCUS_SHARE = 1 / 40  # Of an act. A flood works all round its edge, so the view follows the mean.

Change = tuple[int, int]  # A place, and what it becomes.


class MazeBoard(Board, Protocol):
    """A board that knows where a solver's tiles or cells are on it."""

    start: int
    exits: list[int]

    def place_of(self, spot: Any, /) -> int: ...

    def between(self, spot: Any, neighbour: Any, /) -> list[int]:
        """The places that a step passes over."""

    def arrow(self, spot: Any, toward: Any, /) -> int:
        """What to add to a kind, for an arrow that points at a neighbour."""

    def finished(self) -> Numbers:
        """Every place's kind, when the maze is made and nobody is in it."""


class MazeTimeline(Timeline):
    """The last change of a beat is where the algorithm is."""

    looks = tuple(LOOKS[kind] for kind in range(len(LOOKS)))
    wall = WALL
    board: MazeBoard

    def picture(self, act: Act, beat: float) -> Numbers:
        changes = act.changes_by(int(beat))
        places = act.after(changes)
        if changes:
            places[act.places[changes - 1]] = LATEST
        if act.shows_ends:
            places[self.board.exits], places[self.board.start] = EXIT, START
        return places

    def focus(self, act: Act, beat: float) -> Pos | None:
        if changes := act.changes_by(int(beat)):
            first = max(0, changes - 1 - int(len(act.places) * FOCUS_SHARE))
            return self.board.middle_of(act.places[first:changes])
        if act is self.acts[0] and act.shows_ends:
            return self.board.middle_of(np.array([self.board.start]))
        return None


def in_beats(beats: Sequence[Sequence[Change]]) -> tuple[Numbers, Numbers, list[int]]:
    """An act's `places`, `kinds` and `beats`."""
    places, kinds = np.array([change for beat in beats for change in beat]).T
    return places, kinds, np.cumsum(list(map(len, beats))).tolist()
