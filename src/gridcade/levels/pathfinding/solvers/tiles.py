"""A level as a graph for a solver. A place is the position of a floor tile."""

import numpy as np

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import FOUR_STEPS, Pos
from gridcade.levels.level import Level
from gridcade.levels.pathfinding.searches import DIAGONAL, STRAIGHT

MAX_FLOOR = 1_100_000  # Tiles, which holds 1024×1024. The solvers keep Python objects for each.
MANY_EXITS = 16  # Beyond this, a guess aims at the box around them all, which is quicker.
CORNERS = (Pos(1, -1), Pos(1, 1), Pos(-1, 1), Pos(-1, -1))


class TileGraph:
    """With `diagonal`, a tile's neighbours include those at its corners, but no corner is cut."""

    def __init__(self, level: Level, *, diagonal: bool = False) -> None:
        assert level.start is not None and level.exits, "a level to solve has both ends"
        if level.walls.size - np.count_nonzero(level.walls) > MAX_FLOOR:
            raise GridcadeError(
                f"these solvers take at most {MAX_FLOOR:,} floor tiles; leave out --solver"
            )
        self.level, self.start, self.diagonal = level, level.start, diagonal
        self._exits = frozenset(level.exits)
        # A spare row and column lie past the last, and -1 reaches them too.
        self._floor = [row.tobytes() for row in np.pad(~level.walls, (0, 1))]
        xs, ys = zip(*level.exits, strict=True)
        around_each = [(x, y, x, y) for x, y in level.exits]
        around_all = [(min(xs), min(ys), max(xs), max(ys))]
        self._targets = around_all if len(level.exits) > MANY_EXITS else around_each

    def is_exit(self, place: Pos) -> bool:
        return place in self._exits

    def places(self) -> list[Pos]:
        ys, xs = np.nonzero(~self.level.walls)
        return list(map(Pos, xs.tolist(), ys.tolist()))

    def neighbours(self, place: Pos) -> list[Pos]:
        (x, y), floor = place, self._floor
        found = [side for side in self.sides(place) if side]
        if self.diagonal:
            for across, down in CORNERS:
                if floor[y + down][x + across] and floor[y][x + across] and floor[y + down][x]:
                    found.append(Pos(x + across, y + down))
        return found

    def sides(self, place: Pos) -> list[Pos | None]:
        x, y = place
        return [
            Pos(x + across, y + down) if self._floor[y + down][x + across] else None
            for across, down in FOUR_STEPS
        ]

    def cost(self, place: Pos, neighbour: Pos) -> int:
        return DIAGONAL if place.x != neighbour.x and place.y != neighbour.y else STRAIGHT

    def guess(self, place: Pos) -> int:
        x, y = place
        return min(
            self._length(max(left - x, 0, x - right), max(top - y, 0, y - bottom))
            for left, top, right, bottom in self._targets
        )

    def _length(self, across: int, down: int) -> int:
        if self.diagonal:
            return DIAGONAL * min(across, down) + STRAIGHT * abs(across - down)
        return STRAIGHT * (across + down)
