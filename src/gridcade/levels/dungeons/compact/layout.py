"""A floor that is being laid out: its rooms and corridors so far, and the space that is left.

Rooms may share a wall. A corridor is the trail of a square as wide as it is, so routes are found
for that square's top left tile.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridcade.core.geometry import FOUR_STEPS, Pos, Rect, bounding
from gridcade.levels.dungeons.assembly import moved
from gridcade.levels.dungeons.compact.rooms import DoorPlace, RoomShape, has_doors
from gridcade.levels.level import Grid
from gridcade.levels.pathfinding.zones import label_regions

MARGIN = 128  # Tiles round the largest floor, in which a room may be tried.


class PlacedRoom(NamedTuple):
    shape: RoomShape
    corner: Pos

    @property
    def rect(self) -> Rect:
        """With its walls."""
        return Rect(*self.corner, *self.shape.size)

    def at(self, own: Rect) -> Rect:
        return moved(own, self.corner)


class Connection(NamedTuple):
    """What a link becomes. Two rooms that share its door have no corridor."""

    rooms: tuple[int, int]
    doors: tuple[DoorPlace, DoorPlace]
    corridor: list[Rect]

    @property
    def ends(self) -> Iterator[tuple[int, DoorPlace]]:
        return zip(self.rooms, self.doors, strict=True)


class Layout:
    def __init__(self, limit: Pos, corridor_width: int) -> None:
        self.limit, self.width = limit, corridor_width
        self.rooms: dict[int, PlacedRoom] = {}
        self.connections: list[Connection] = []
        self.middle = limit + Pos(1, 1) * MARGIN  # Whichever way it grows, it stays on the grids.
        # How many things keep rooms, and how many keep corridors, off each tile.
        self._no_room = np.zeros((2 * self.middle)[::-1], np.int8)
        self._no_corridor = np.zeros(self._no_room.shape, np.int8)
        self._free: dict[int, list[list[DoorPlace]]] = {}  # Each room's, after each of its links.
        self._added: list[int | Connection] = []
        self._bounds: list[Rect] = []  # After each of those.

    @property
    def bounds(self) -> Rect:
        return self._bounds[-1]

    @property
    def changes(self) -> int:
        return len(self._added)

    def free_doors(self, room: int) -> list[DoorPlace]:
        return self._free[room][-1]

    def links_of(self, room: int) -> int:
        return len(self._free[room]) - 1

    def crowding(self, area: Rect) -> int:
        return int(np.count_nonzero(self._no_room[area.slices]))

    def within_limit(self, *rects: Rect) -> bool:
        whole = bounding([self.bounds, *rects])
        return whole.width <= self.limit.x and whole.height <= self.limit.y

    def is_free(self, room: PlacedRoom, corridor: Sequence[Rect]) -> bool:
        if self.crowding(room.rect):
            return False
        return not any(np.count_nonzero(self._no_corridor[each.slices]) for each in corridor)

    def place(self, number: int, room: PlacedRoom) -> None:
        self.rooms[number], self._free[number] = room, [room.shape.doors]
        self._add(number, room.rect)

    def connect(self, connection: Connection) -> None:
        self.connections.append(connection)
        for room, door in connection.ends:
            still_free = [each for each in self.free_doors(room) if not each.clashes(door)]
            self._free[room].append(still_free)
        self._add(connection, *(each.grown(1) for each in connection.corridor))

    def undo_to(self, changes: int) -> None:
        while len(self._added) > changes:
            self._mark(last := self._added.pop(), -1)
            self._bounds.pop()
            if isinstance(last, int):
                del self.rooms[last], self._free[last]
            else:
                self.connections.pop()
                for room in last.rooms:
                    self._free[room].pop()

    def route(
        self, rooms: tuple[int, int], doors: Sequence[Sequence[DoorPlace]], longest: int
    ) -> Connection | None:
        """The shortest corridor between any of these doors of one room, and any of the other's."""
        ends = [
            {Pos(*self.rooms[room].at(door.outside)[:2]): door for door in own}
            for room, own in zip(rooms, doors, strict=True)
        ]
        if not all(ends):
            return None
        both = bounding([self.rooms[room].rect for room in rooms])
        area = both.grown(longest // 2 + self.width).clipped(self.bounds.grown(2 * self.width + 1))
        corner = Pos(area.x, area.y)
        starts, goals = ([pos - corner for pos in own if area.contains(pos)] for own in ends)
        steps = _steps_from(goals, self._open(area), starts, longest)
        if not (near := [pos for pos in starts if steps[pos.y, pos.x]]):
            return None
        first = min(near, key=lambda pos: ends[0][pos + corner].off_centre)
        way = [pos + corner for pos in _downhill(steps, first, ends[0][first + corner].side)]
        corridor = corridor_along(way, self.width)
        if not self.within_limit(bounding(corridor).grown(1)):
            return None
        return Connection(rooms, (ends[0][way[0]], ends[1][way[-1]]), corridor)

    def can_grow(self, links_left: dict[int, int]) -> bool:
        """Whether each room still has so many doors from which a corridor could get outside."""
        area = self.bounds.grown(self.width + 1)
        regions = label_regions(self._open(area))
        outside = regions == regions[0, 0]
        for room, count in links_left.items():
            x, y = self.rooms[room].corner - area[:2]
            free = self.free_doors(room)
            doors = (each for each in free if outside[y + each.outside.y, x + each.outside.x])
            if not has_doors(doors, count):
                return False
        return True

    def _open(self, area: Rect) -> Grid:
        """Where in the area a corridor's square can have its corner."""
        x, y, across, down = area
        blocked = np.zeros((down, across), np.bool_)
        for dy, dx in np.ndindex(self.width, self.width):
            blocked |= self._no_corridor[y + dy : y + dy + down, x + dx : x + dx + across] > 0
        return ~blocked

    def _add(self, thing: int | Connection, *rects: Rect) -> None:
        self._added.append(thing)
        self._bounds.append(bounding([*self._bounds[-1:], *rects]))
        self._mark(thing, 1)

    def _mark(self, thing: int | Connection, change: int) -> None:
        if isinstance(thing, int):
            rect = self.rooms[thing].rect
            self._no_room[rect.grown(-1).slices] += change
            self._no_corridor[rect.slices] += change
            return
        for rect in thing.corridor:
            self._no_room[rect.slices] += change
            self._no_corridor[rect.grown(1).slices] += change


def corridor_along(way: Sequence[Pos], width: int) -> list[Rect]:
    """Each place of the way is level with the next, or straight above or below it."""
    bends = [b for a, b, c in zip(way, way[1:], way[2:], strict=False) if a.x != c.x and a.y != c.y]
    squares = [Rect(*pos, width, width) for pos in (way[0], *bends, way[-1])]
    return [bounding(pair) for pair in pairwise(squares)]


def _steps_from(goals: list[Pos], free: Grid, starts: list[Pos], longest: int) -> NDArray[np.int32]:
    """A flood that counts from 1 at the goals, and stops at the first start. Elsewhere it is 0."""
    steps, front, wanted = np.zeros(free.shape, np.int32), np.zeros_like(free), np.zeros_like(free)
    for grid, places in ((front, goals), (wanted, starts)):
        grid[[pos.y for pos in places], [pos.x for pos in places]] = True
    for count in range(1, longest + 1):
        front &= free
        steps[front] = count
        if (front & wanted).any() or not front.any():
            break
        free, before = free ^ front, front.copy()
        front[1:] |= before[:-1]
        front[:-1] |= before[1:]
        front[:, 1:] |= before[:, :-1]
        front[:, :-1] |= before[:, 1:]
    return steps


def _downhill(steps: NDArray[np.int32], start: Pos, side: int) -> list[Pos]:
    """To a goal, going straight on for as long as that is no detour."""
    way, heading, whole = [start], FOUR_STEPS[side], Rect(0, 0, *steps.shape[::-1])
    for left in range(int(steps[start.y, start.x]) - 1, 0, -1):
        ahead = (way[-1] + step for step in (heading, *FOUR_STEPS))
        way.append(next(pos for pos in ahead if whole.contains(pos) and steps[pos[::-1]] == left))
        heading = way[-1] - way[-2]
    return way
