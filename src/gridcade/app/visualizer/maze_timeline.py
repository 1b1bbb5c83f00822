"""The timeline of a maze being carved, or of any level being searched."""

from collections.abc import Sequence

import numpy as np

from gridcade.app.visualizer.maze_palette import EXIT, LATEST, PALETTE, START
from gridcade.app.visualizer.timeline import Clip, Timeline
from gridcade.core.geometry import Pos
from gridcade.levels.kernel import Numbers
from gridcade.levels.mazes.carving_grid import WALL

FOCUS_SHARE = 1 / 40  # Of a clip. A flood works all round its edge, so the view follows the mean.

Change = tuple[int, int]  # A place, and what it becomes.


class MazeTimeline(Timeline):
    """The last change of a step is where the algorithm is."""

    palette = tuple(PALETTE[kind] for kind in range(len(PALETTE)))
    wall = WALL

    def picture(self, clip: Clip, step: float) -> Numbers:
        changes = clip.changes_by(int(step))
        places = clip.after(changes)
        if changes:
            places[clip.places[changes - 1]] = LATEST
        if clip.shows_ends:
            places[self.board.exits], places[self.board.start] = EXIT, START
        return places

    def focus(self, clip: Clip, step: float) -> Pos | None:
        if changes := clip.changes_by(int(step)):
            first = max(0, changes - 1 - int(len(clip.places) * FOCUS_SHARE))
            return self.board.middle_of(clip.places[first:changes])
        if clip is self.clips[0] and clip.shows_ends:
            return self.board.middle_of(np.array([self.board.start]))
        return None


def in_steps(steps: Sequence[Sequence[Change]]) -> tuple[Numbers, Numbers, list[int]]:
    """A clip's `places`, `kinds` and `steps`."""
    places, kinds = np.array([change for step in steps for change in step]).T
    return places, kinds, np.cumsum(list(map(len, steps))).tolist()


def carving_clip(before: Numbers, changes: Sequence[Sequence[Change]]) -> Clip:
    """From the changes of each step. `carving.py` adds its words and its time."""
    places, kinds, steps = in_steps(changes)
    return Clip("", before, places, kinds, 0, steps=steps, slowest=8)
