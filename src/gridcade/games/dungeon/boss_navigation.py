"""How the Warden gets about a room that is not a plain rectangle.

Its route is laid over the room's bounds. Where that runs through rock it keeps to the nearest
floor, and it goes round whatever stands in between.
"""

import numpy as np

from gridcade.core.geometry import Pos
from gridcade.core.vectors import distance
from gridcade.games.dungeon.floor import RoomState
from gridcade.games.dungeon.motion import Walls, middle_of, tile_of
from gridcade.games.dungeon.tuning import TILE
from gridcade.levels.level import Level
from gridcade.levels.pathfinding import shortest_path


class BossNavigator:
    def __init__(self, room: RoomState) -> None:
        self.rect, self.shape = room.rect, room.shape
        self._corner = Pos(room.rect.x, room.rect.y)
        self._alone = Level(~room.floor_in(room.rect))  # The room, as a level of its own.
        self._ys, self._xs = np.nonzero(~self._alone.walls)

    def on_floor(self, point: Pos) -> Pos:
        """The point itself, or else the middle of the nearest tile of floor."""
        if self.shape.tiles is None or self.shape.contains(tile_of(point)):
            return point
        x, y = tile_of(point) - self._corner
        nearest = ((self._xs - x) ** 2 + (self._ys - y) ** 2).argmin()
        return middle_of(self._corner + Pos(int(self._xs[nearest]), int(self._ys[nearest])))

    def detour(self, here: Pos, goal: Pos, walls: Walls) -> Pos | None:
        """The next tile on the way round, if something stands between two points."""
        if self.shape.tiles is None or not self.shape.contains(tile_of(here)):
            return None
        gap, reached = goal - here, here
        pieces = distance(here, goal) // TILE + 1
        for _ in range(pieces):
            reached = walls.slide(reached, Pos(gap.x // pieces, gap.y // pieces))
        if distance(reached, goal) < TILE // 2:
            return None
        way = shortest_path(self._alone, tile_of(here) - self._corner, tile_of(goal) - self._corner)
        return way[1] + self._corner if way and len(way) > 1 else None
