"""The grid of cells in which corridors are dug between the rooms.

It is made of cells, as a maze is: cell (x, y) is the tile (2x + 1, 2y + 1), and the tiles
between cells are wall until they are dug through. So corridors are one tile wide, never run
together into a strip and never touch at a corner, and a door always has wall on both sides.

Rooms are first attached one by one to what is already dug, which makes a tree with the start room
at its root. Locks go on the doors of that tree and cut it into zones. Loops come last, and each
stays within one zone, so that none leads round a lock.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from gridcade.core.geometry import Pos, Rect
from gridcade.levels.level import Grid

# A cell is the index of its tile in the rows laid end to end. So a step is one addition, and the
# tile between two cells is their average.
CellIndex = int
Route = list[CellIndex]  # Starts in a room; ends in another room or on a corridor.
WayOut = tuple[CellIndex, int]  # A cell of a room, and the step that leaves the room from it.
Pair = tuple[int, int]  # Two rooms.

ROCK = -1
OUTSIDE = -2


class CorridorGrid:
    """Rooms, in cells and known by their index, and the corridors dug between them so far."""

    def __init__(self, width: int, height: int, rooms: Sequence[Rect], start: int) -> None:
        self.rooms, self.start = rooms, start
        self.floors = [Rect(2 * x + 1, 2 * y + 1, 2 * w - 1, 2 * h - 1) for x, y, w, h in rooms]

        # A rim of OUTSIDE spares every step a bounds check.
        owners = np.full((height + 2, width + 2), OUTSIDE, np.int32)
        owners[2:height, 2:width] = ROCK
        for index, floor in enumerate(self.floors):
            owners[1:, 1:][floor.slices] = index
        self.room_at: list[int] = owners.ravel().tolist()
        self.solid = bytearray((owners < 0).tobytes())
        self.stride = width + 2
        self.steps = (-2 * self.stride, 2, 2 * self.stride, -2)

        self.corridors: dict[CellIndex, int] = {}  # The room that each corridor cell leads out of.
        self.parents: dict[int, int] = {}  # The room before each room; parents are listed first.
        self.entrances: dict[int, Pos] = {}  # The door by which the tree enters each room.
        self.doors: dict[Pos, int] = {}  # The room behind each door.
        self.zones = [0] * len(rooms)
        self.ways: dict[int, list[WayOut]] = {}  # Of rooms that have doors only there.
        self.dead_ends: set[int] = set()  # Rooms that no corridor may lead on from.
        self.routes: list[Route] = []  # All that were dug, in order.

    @property
    def walls(self) -> Grid:
        return np.frombuffer(self.solid, np.bool_).reshape(-1, self.stride)[1:-1, 1:-1]

    def cell(self, x: int, y: int) -> CellIndex:
        return 2 * ((y + 1) * self.stride + x + 1)

    def place(self, cell: CellIndex) -> tuple[int, int]:
        y, x = divmod(cell // 2, self.stride)
        return x - 1, y - 1

    def between(self, one: CellIndex, other: CellIndex) -> Pos:
        """The tile half way from one cell to the other."""
        y, x = divmod((one + other) // 2, self.stride)
        return Pos(x - 1, y - 1)

    def is_attached(self, room: int) -> bool:
        return room == self.start or room in self.parents

    def opens(self, cell: CellIndex, step: int) -> bool:
        """Whether a door may lead out of a room from that cell, by that step."""
        ways = self.ways.get(self.room_at[cell])
        return ways is None or (cell, step) in ways

    def ways_out(self, room: int) -> list[WayOut]:
        return self.ways[room] if room in self.ways else self.edge(room)

    def edge(self, room: int) -> list[WayOut]:
        """Every way out along the room's walls, whether or not a door may go there."""
        x, y, width, height = self.rooms[room]
        up, right, down, left = self.steps
        first, last = self.cell(x, y), self.cell(x + width - 1, y + height - 1)
        sides = ((first, right, width, up), (first, down, height, left))
        sides_opposite = ((last, left, width, down), (last, up, height, right))
        return [
            (corner + number * along, out)
            for corner, along, length, out in sides + sides_opposite
            for number in range(length)
        ]

    def distances(self) -> list[int]:
        """The steps, in cells, from the start to the centre of each room."""
        centers = [self.cell(*room.center) for room in self.rooms]
        solid, steps_to = self.solid, {centers[self.start]: 0}
        reached = list(steps_to)
        moves = [(step, step // 2) for step in self.steps]
        for cell in reached:
            for step, between in moves:
                if not solid[cell + between] and cell + step not in steps_to:
                    steps_to[cell + step] = steps_to[cell] + 1
                    reached.append(cell + step)
        return [steps_to[center] for center in centers]

    def may_dig(self, cell: CellIndex, source: int) -> bool:
        """Whether a corridor from that room may pass: through rock, or its own zone's corridors."""
        owner = self.corridors.get(cell, source)
        return self.room_at[cell] == ROCK and self.zones[owner] == self.zones[source]

    def is_clear(self, route: Route) -> bool:
        source = self.room_at[route[0]]
        return (
            self.opens(route[0], route[1] - route[0])
            and self.opens(route[-1], route[-2] - route[-1])
            and all(self.may_dig(cell, source) for cell in route[1:-1])
        )

    def attach(self, route: Route) -> None:
        """Dig from a new room to the tree, and stop at the first corridor on the way."""
        last = next((i for i, cell in enumerate(route) if cell in self.corridors), len(route) - 1)
        room, end = self.room_at[route[0]], route[last]
        self.parents[room] = self.corridors.get(end, self.room_at[end])
        self.entrances[room] = self.between(route[0], route[1])
        self._dig(route[: last + 1], self.parents[room])

    def add_loop(self, route: Route) -> bool:
        """Dig a second way between two places. Returns False if all of it was dug before."""
        if not any(self.solid[(here + there) // 2] for here, there in pairwise(route)):
            return False
        self._dig(route, self.room_at[route[0]])
        return True

    def doors_of(self, route: Route) -> dict[Pos, int]:
        """The door at each end of it that is in a room, with that room."""
        return {
            self.between(inside, outside): self.room_at[inside]
            for inside, outside in ends_of(route)
            if self.room_at[inside] != ROCK
        }

    def _dig(self, route: Route, source: int) -> None:
        self.routes.append(route)
        for here, there in pairwise(route):
            self.solid[(here + there) // 2] = self.solid[there] = False
        for cell in route[1:-1]:
            self.corridors.setdefault(cell, source)
        self.doors |= self.doors_of(route)


def ends_of(route: Route) -> list[tuple[CellIndex, CellIndex]]:
    """Its first cell and its last, each with the cell beside it."""
    return [(route[0], route[1]), (route[-1], route[-2])]
