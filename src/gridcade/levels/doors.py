"""Which two rooms each door lies between, and which way through it leads on from the start.

Like corridor pieces, this is read off the finished level, so it holds for an edited one too.

Think of water that spreads from the start. It passes a door in one direction, having last left
one room, and the first room that it then reaches is the other: where a corridor branches, the
nearest. In a loop, two streams may meet before either reaches a room. A door there lies between
the two rooms nearest to it, and leads to the one that the water reached later.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from gridcade.core.geometry import FOUR_STEPS, FOUR_WAYS, Direction, Pos
from gridcade.levels.level import NO_ROOM, Level, Marker, room_numbers
from gridcade.levels.paths import distance_map

FAR = 2**31 - 1  # The steps to where there is no way.

Place = tuple[int, int]


class Door(NamedTuple):
    """A door or a lock, with all of its tiles.

    Rooms are indexes into `level.rooms`, or None on a side that has no room. `onward` is the way
    through it from `from_room` to `to_room`.
    """

    kind: str
    id: int | None
    tiles: tuple[Pos, ...]
    from_room: int | None
    to_room: int | None
    onward: Direction


def doors(level: Level) -> tuple[Door, ...]:
    """Every door and lock, in the order of the level's markers. A wide one is listed once."""
    markers = [m for m in level.markers if m.kind in ("door", "lock") and level.is_floor(m.pos)]
    if not markers:
        return ()
    survey = _Survey(level, [marker.pos for marker in markers])
    return tuple(survey.door(first, tiles) for first, tiles in _side_by_side(markers, survey))


def _side_by_side(
    markers: list[Marker], survey: "_Survey"
) -> Iterator[tuple[Marker, tuple[Pos, ...]]]:
    """Markers that are alike and touch are one door, unless they open into different rooms."""
    left = {(marker.kind, marker.id, marker.pos) for marker in markers}
    for first in markers:
        if (first.kind, first.id, first.pos) not in left:
            continue
        left.remove((first.kind, first.id, first.pos))
        tiles = [first.pos]
        for tile in tiles:
            for near in (tile + step for step in FOUR_STEPS):
                if (first.kind, first.id, near) in left and not survey.back_to_back(tile, near):
                    left.remove((first.kind, first.id, near))
                    tiles.append(near)
        yield first, tuple(sorted(tiles))


class _Survey:
    """What each tile outside the rooms knows of the rooms around it. Doors count as outside."""

    def __init__(self, level: Level, doorways: list[Pos]) -> None:
        numbers = room_numbers(level)
        numbers[level.walls] = NO_ROOM
        for x, y in doorways:
            numbers[y, x] = NO_ROOM
        steps = np.full(numbers.shape, FAR, np.int32)
        if level.start and level.is_floor(level.start):
            found = distance_map(level, level.start)
            np.copyto(steps, found, where=found >= 0)
        self.level, self.numbers, self.steps = level, numbers, steps

        self.entered = np.full(len(level.rooms), FAR, np.int32)  # The steps to each room.
        np.minimum.at(self.entered, numbers[numbers != NO_ROOM], steps[numbers != NO_ROOM])
        outside = ~level.walls & (numbers == NO_ROOM)
        ys, xs = np.nonzero(outside if level.rooms else outside[:0])
        nearest_first = np.argsort(steps[ys, xs], kind="stable")
        self.passages = list(
            zip(xs[nearest_first].tolist(), ys[nearest_first].tolist(), strict=True)
        )
        self.behind = self._first_rooms(self.passages, -1)
        self.ahead = self._first_rooms(reversed(self.passages), +1)

    def door(self, marker: Marker, tiles: tuple[Pos, ...]) -> Door:
        own = set(tiles)
        sides = {
            way: [p for tile in tiles if (p := tile + way.step) not in own and self.is_floor(p)]
            for way in FOUR_WAYS
        }

        def breadth(way: Direction) -> int:
            return min(len(sides[way]), len(sides[way.opposite]))

        def fall(way: Direction) -> int:
            return self._nearest_steps(sides[way]) - self._nearest_steps(sides[way.opposite])

        ways = [way for way in FOUR_WAYS if breadth(way) == max(map(breadth, FOUR_WAYS))]
        onward = max(ways, key=lambda way: (bool(sides[way]), fall(way)))
        before = self._first_room(sides[onward.opposite] or tiles, self.behind)
        after = self._first_room(sides[onward], self.ahead)
        if before is None or after is None or before == after:
            near = self._steps_to_rooms(tiles)
            nearest = sorted(near, key=lambda room: (near[room], room))[:2]
            if len(nearest) == 2:
                before, after = sorted(nearest, key=lambda room: (self.entered[room], room))
            elif nearest and before is None and after is None:
                before = nearest[0]
            else:
                return Door(marker.kind, marker.id, tiles, before, after, onward)
            back = min(ways, key=lambda way: self._steps_to_rooms(sides[way]).get(before, FAR))
            onward = back.opposite
        return Door(marker.kind, marker.id, tiles, before, after, onward)

    def is_floor(self, tile: Place) -> bool:
        return self.level.is_floor(tile)

    def back_to_back(self, one: Place, other: Place) -> bool:
        here, there = self._rooms_beside(one), self._rooms_beside(other)
        return bool(here and there) and here.isdisjoint(there)

    def _first_rooms(self, tiles: Iterable[Place], way: int) -> dict[Place, tuple[int, int]]:
        """Going with the water (+1) or against it (-1): how far to the first room, and which."""
        found: dict[Place, tuple[int, int]] = {}
        for tile in tiles:
            wanted = self._steps(tile) + way
            further = [near for near in self._around(tile) if self._steps(near) == wanted]
            if best := self._best(further, found):
                found[tile] = (best[0] + 1, best[1])
        return found

    def _first_room(
        self, tiles: Iterable[Place], found: dict[Place, tuple[int, int]]
    ) -> int | None:
        best = self._best(tiles, found)
        return best[1] if best else None

    def _best(
        self, tiles: Iterable[Place], found: dict[Place, tuple[int, int]]
    ) -> tuple[int, int] | None:
        choices = (
            found.get(tile) if (room := self._room(tile)) == NO_ROOM else (0, room)
            for tile in tiles
        )
        return min(filter(None, choices), default=None)

    @cached_property
    def _two_nearest(self) -> dict[Place, dict[int, int]]:
        """For each tile, the steps to the two rooms nearest to it, by ways through no other."""
        found = defaultdict[Place, dict[int, int]](dict)
        queue = [(t, room, 1) for t in self.passages for room in sorted(self._rooms_beside(t))]
        for tile, room, steps in queue:
            if len(known := found[tile]) < 2 and room not in known:
                known[room] = steps
                outside = (near for near in self._around(tile) if self._room(near) == NO_ROOM)
                queue += ((near, room, steps + 1) for near in outside)
        return found

    def _steps_to_rooms(self, tiles: Iterable[Place]) -> dict[int, int]:
        fewest: dict[int, int] = {}
        for tile in tiles:
            own = self._room(tile)
            for room, steps in (self._two_nearest[tile] if own == NO_ROOM else {own: 0}).items():
                fewest[room] = min(steps, fewest.get(room, FAR))
        return fewest

    def _nearest_steps(self, tiles: Iterable[Place]) -> int:
        return min(map(self._steps, tiles), default=FAR)

    def _rooms_beside(self, tile: Place) -> set[int]:
        return set(map(self._room, self._around(tile))) - {NO_ROOM}

    def _around(self, tile: Place) -> list[Place]:
        x, y = tile
        return list(filter(self.is_floor, ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))))

    def _room(self, tile: Place) -> int:
        return int(self.numbers.item(tile[1], tile[0]))

    def _steps(self, tile: Place) -> int:
        return int(self.steps.item(tile[1], tile[0]))
