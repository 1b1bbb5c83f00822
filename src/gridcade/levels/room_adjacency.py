"""Which rooms each tile outside the rooms lies between, for `doors`.

A flood fill from the start labels each tile with the last room that it passed through, and the
first room that it goes on to reach. Each tile also gets the two rooms nearest to it by any way.

Tiles are indexes into the level's rows laid end to end, inside a frame of wall, so that a
neighbour is one addition away.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

import numpy as np

from gridcade.core.geometry import Pos
from gridcade.levels.level import NO_ROOM, Level, room_numbers
from gridcade.levels.pathfinding import distance_map

FAR = 2**31 - 1  # The steps to where there is no way.
ROCK = NO_ROOM - 1

Sighting = tuple[int, int]  # How many steps away a room is, and which.


class RoomAdjacency:
    def __init__(self, level: Level, doorways: Iterable[Pos]) -> None:
        """A doorway counts as outside, even where it is part of a room's floor."""
        rooms = room_numbers(level)
        for x, y in doorways:
            rooms[y, x] = NO_ROOM
        rooms[level.walls] = ROCK
        steps = np.full(rooms.shape, FAR, np.int32)
        if level.start and level.is_floor(level.start):
            found = distance_map(level, level.start)
            np.copyto(steps, found, where=found >= 0)
        self.entered = np.full(len(level.rooms), FAR, np.int32)  # The steps to each room.
        np.minimum.at(self.entered, rooms[rooms >= 0], steps[rooms >= 0])

        flat_rooms = np.pad(rooms, 1, constant_values=ROCK).ravel()
        flat_steps = np.pad(steps, 1, constant_values=FAR).ravel()
        self._stride = level.width + 2
        self._rooms, self._steps = flat_rooms.data, flat_steps.data  # Quicker to read one by one.
        outside = np.flatnonzero((flat_rooms == NO_ROOM) & bool(level.rooms))
        self._passages: list[int] = outside[flat_steps[outside].argsort(kind="stable")].tolist()
        self._behind = self._sightings(self._passages, -1)
        self._ahead = self._sightings(reversed(self._passages), +1)

    def steps_from_start(self, places: Iterable[Pos]) -> int:
        """To the nearest of these."""
        return min((self._steps[tile] for tile in self._tiles(places)), default=FAR)

    def room_behind(self, places: Iterable[Pos]) -> int | None:
        nearest = self._nearest(self._tiles(places), self._behind)
        return nearest[1] if nearest else None

    def room_ahead(self, places: Iterable[Pos]) -> int | None:
        nearest = self._nearest(self._tiles(places), self._ahead)
        return nearest[1] if nearest else None

    def rooms_beside(self, place: Pos) -> set[int]:
        return self._rooms_beside(*self._tiles([place]))

    def rooms_near(self, places: Iterable[Pos]) -> dict[int, int]:
        """The rooms nearest to these, with the steps to each by a way through no other room."""
        fewest: dict[int, int] = {}
        for tile in self._tiles(places):
            own = self._rooms[tile]
            for room, steps in (self._two_nearest[tile] if own == NO_ROOM else {own: 0}).items():
                fewest[room] = min(steps, fewest.get(room, FAR))
        return fewest

    def _sightings(self, tiles: Iterable[int], way: int) -> dict[int, Sighting]:
        """The first room from each tile, going away from the start (+1) or toward it (-1)."""
        found: dict[int, Sighting] = {}
        for tile in tiles:
            wanted = self._steps[tile] + way
            further = [near for near in self._around(tile) if self._steps[near] == wanted]
            if nearest := self._nearest(further, found):
                found[tile] = nearest[0] + 1, nearest[1]
        return found

    def _nearest(self, tiles: Iterable[int], found: dict[int, Sighting]) -> Sighting | None:
        rooms = self._rooms
        sightings = [(0, rooms[tile]) if rooms[tile] >= 0 else found.get(tile) for tile in tiles]
        return min(filter(None, sightings), default=None)

    @cached_property
    def _two_nearest(self) -> dict[int, dict[int, int]]:
        """Every room spreads at once, and a tile passes on only the first two to reach it."""
        found = defaultdict[int, dict[int, int]](dict)
        queue = [(t, room, 1) for t in self._passages for room in sorted(self._rooms_beside(t))]
        for tile, room, steps in queue:
            if len(known := found[tile]) < 2 and room not in known:
                known[room] = steps
                outside = [near for near in self._around(tile) if self._rooms[near] == NO_ROOM]
                queue += [(near, room, steps + 1) for near in outside]
        return found

    def _rooms_beside(self, tile: int) -> set[int]:
        return {self._rooms[near] for near in self._around(tile)} - {NO_ROOM, ROCK}

    def _around(self, tile: int) -> tuple[int, ...]:
        return tile - self._stride, tile + 1, tile + self._stride, tile - 1

    def _tiles(self, places: Iterable[Pos]) -> list[int]:
        return [(y + 1) * self._stride + x + 1 for x, y in places]
