"""How a level looks while it is carved or searched: light floor between dark walls."""

import numpy as np

from gridcade.app.films.reel import Act, Reel
from gridcade.core.geometry import Pos
from gridcade.engine.canvas import BACKGROUND
from gridcade.engine.palette import Color, mix
from gridcade.levels.kernel import Numbers
from gridcade.levels.level import buried
from gridcade.levels.mazes.site import FLOOR, FRESH, MARKED, WALL

SHADES = 12
WAITING = 0xFF8700
# These are all in the palette of 256 colours, so that a terminal merges no two of them.
SET_COLORS = (
    *(0x5FD7FF, 0xFFD75F, 0x5FD75F, 0xFF8787, 0xAF87FF, 0xFFAF5F),
    *(0x5F87FF, 0xD7FF87, 0x00AFAF, 0xFFD7FF, 0xAF875F, 0x87FFD7),
)

# More kinds of tile than a site has. One that comes in several colours is the first of a run.
OUTSIDE, FILLED, SET = range(FLOOR + 1, FLOOR + 4)
VISITED = SET + len(SET_COLORS)  # From early to late.
FRONTIER, WAY, LATEST, START, EXIT = range(VISITED + SHADES, VISITED + SHADES + 5)
LOOKS = {
    WALL: (Color.SLATE, "#"),
    FRESH: (Color.NIGHT, ":"),
    MARKED: (WAITING, "o"),
    FLOOR: (Color.WHITE, " "),
    OUTSIDE: (BACKGROUND, " "),
    FILLED: (Color.GRAY, "x"),
    **{SET + n: (color, "abcdefghijkl"[n]) for n, color in enumerate(SET_COLORS)},
    **{VISITED + n: (mix(Color.SKY, Color.VIOLET, n / SHADES), ".") for n in range(SHADES)},
    FRONTIER: (WAITING, "+"),
    WAY: (Color.YELLOW, "*"),
    LATEST: (0xD700AF, "@"),
    START: (Color.GREEN, "S"),
    EXIT: (Color.RED, "E"),
}
FOCUS_SHARE = 1 / 40  # Of an act. A flood works all round its edge, so the view follows the mean.


class MazeReel(Reel):
    """The last change of a beat is where the algorithm is."""

    looks = tuple(LOOKS[kind] for kind in range(len(LOOKS)))
    wall = WALL

    def picture(self, act: Act, beat: float) -> Numbers:
        level, changes = self.level, act.changes_by(int(beat))
        tiles = act.tiles_after(changes)
        grid = tiles[: level.walls.size].reshape(level.walls.shape)
        grid[buried(grid == WALL)] = OUTSIDE
        if changes:
            tiles[act.places[changes - 1]] = LATEST
        if act.shows_ends and level.start:
            xs, ys = np.transpose(level.exits)
            grid[ys, xs], grid[level.start[::-1]] = EXIT, START
        return grid

    def focus(self, act: Act, beat: float) -> Pos | None:
        changes = act.changes_by(int(beat))
        if not changes:
            return self.level.start if act is self.acts[0] and act.shows_ends else None
        recent = act.places[max(0, changes - 1 - int(len(act.places) * FOCUS_SHARE)) : changes]
        ys, xs = np.divmod(recent, self.level.width)
        return Pos(int(xs.mean()), int(ys.mean()))


Change = tuple[int, int]  # A place, and what it becomes.


def in_beats(beats: list[list[Change]]) -> tuple[Numbers, Numbers, list[int]]:
    """An act's `places`, `kinds` and `beats`."""
    places, kinds = np.array([change for beat in beats for change in beat]).T
    return places, kinds, np.cumsum(list(map(len, beats))).tolist()
