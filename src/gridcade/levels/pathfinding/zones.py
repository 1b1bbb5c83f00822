"""Connected pieces of floor, and the zones that locks cut them into."""

from collections import defaultdict, deque
from collections.abc import Iterable, Set

import numpy as np
from numpy.typing import NDArray

from gridcade.core.geometry import FOUR_STEPS, Pos
from gridcade.levels.level import Grid, Level, walls_with


def label_regions(floor: Grid) -> NDArray[np.int32]:
    """Number the connected pieces of floor from 1, in reading order. Wall is 0.

    Each run of floor along a row starts as a piece of its own. Then, round after round, of two
    pieces that touch the later joins the earlier, until none touch.
    """
    begins = floor & np.diff(floor, axis=1, prepend=False)
    runs = np.cumsum(begins, dtype=np.int32).reshape(floor.shape)
    runs *= floor
    touching = floor[:-1] & floor[1:] & (begins[:-1] | begins[1:])
    upper, lower = runs[:-1][touching], runs[1:][touching]
    leader = np.arange(runs.max() + 1, dtype=np.int32)
    while upper.size:
        np.minimum.at(leader, np.maximum(upper, lower), np.minimum(upper, lower))
        while not np.array_equal(further := leader[leader], leader):
            leader = further
        upper, lower = leader[upper], leader[lower]
        upper, lower = upper[apart := upper != lower], lower[apart]
    numbers = np.cumsum(leader == np.arange(leader.size, dtype=np.int32), dtype=np.int32) - 1
    numbers = numbers[leader]
    for row in runs:  # In place, since the largest level has a hundred million tiles.
        row[:] = numbers[row]
    return runs


class Zones:
    """The pieces that locks cut a level into. Each lock's tile is a zone of its own."""

    def __init__(self, level: Level) -> None:
        locks = [marker for marker in level.markers if marker.kind == "lock"]
        self.numbers = label_regions(~walls_with(level, (lock.pos for lock in locks)))
        self.needs: dict[int, int | None] = {}
        for zone, lock in enumerate(locks, int(self.numbers.max()) + 1):
            self.numbers[lock.pos.y, lock.pos.x] = zone
            self.needs[zone] = lock.id
        self.beside = defaultdict[int, list[int]](list)
        for lock in locks:
            for pos in filter(level.is_floor, (lock.pos + step for step in FOUR_STEPS)):
                self.beside[self.at(pos)].append(self.at(lock.pos))
                self.beside[self.at(lock.pos)].append(self.at(pos))
        self.keys = defaultdict[int, list[int | None]](list)
        for marker in level.markers:
            if marker.kind == "key":
                self.keys[self.at(marker.pos)].append(marker.id)

    def at(self, pos: Pos) -> int:
        return int(self.numbers[pos.y, pos.x])

    def explore(self, start: Pos, holding: Set[int | None] = frozenset()) -> set[int]:
        """The zones that a player can get to, picking up every key on the way."""
        return set(self._routes(start, holding))

    def keys_needed(
        self, start: Pos, goals: Iterable[Pos], also: Set[int | None] = frozenset()
    ) -> set[int | None] | None:
        """The keys to the first goal that opens up, and to the rooms that hold those keys.

        Those of `also` that can be had are needed too. It is None if no goal can be reached.
        """
        came_from, ends = self._routes(start), set(map(self.at, goals))
        goal = next((zone for zone in came_from if zone in ends), None)
        if goal is None:
            return None
        found_in = {key: zone for zone in reversed(came_from) for key in self.keys[zone]}
        needed, passed = found_in.keys() & also, set[int]()
        behind = [goal, *(found_in[key] for key in needed)]
        while behind:
            if (zone := behind.pop()) not in passed:
                passed.add(zone)
                behind.append(came_from[zone])
                if zone in self.needs:
                    needed.add(self.needs[zone])
                    behind.append(found_in[self.needs[zone]])
        return needed

    def _routes(self, start: Pos, holding: Set[int | None] = frozenset()) -> dict[int, int]:
        """Each zone in the order in which it is reached, with the zone that it is reached from."""
        held, came_from = set(holding), dict[int, int]()
        ahead = deque([(self.at(start), self.at(start))])
        waiting = defaultdict[int | None, list[tuple[int, int]]](list)
        while ahead:
            zone, before = ahead.popleft()
            if zone in self.needs and self.needs[zone] not in held:
                waiting[self.needs[zone]].append((zone, before))
            elif zone not in came_from:
                came_from[zone] = before
                ahead += ((near, zone) for near in self.beside[zone])
                for key in self.keys[zone]:
                    held.add(key)
                    ahead += waiting.pop(key, [])
        return came_from
