"""What is wrong with a level, and how much of a maze it is."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from gridcade.core.geometry import Pos
from gridcade.levels.level import Grid, Level, Marker
from gridcade.levels.pathfinding.walkthrough import walkthrough
from gridcade.levels.pathfinding.zones import Zones, label_regions
from gridcade.levels.patrols import patrol_problem

MOST_LISTED = 20  # Problems of one kind. Any more are only counted.


@dataclass(frozen=True, kw_only=True)
class Report:
    """A level's problems, each a message with coordinates, and its statistics."""

    problems: tuple[str, ...]
    width: int
    height: int
    floor: int
    dead_ends: int
    junctions: int
    loops: int
    solution_steps: int | None


def check_level(level: Level) -> Report:
    floor = ~level.walls
    regions = label_regions(floor)
    ways = _ways_out(floor)
    squares = floor[:-1, :-1] & floor[:-1, 1:] & floor[1:, :-1] & floor[1:, 1:]
    tiles, links = int(floor.sum()), int(ways.sum()) // 2
    way = walkthrough(level) if level.start and level.exits else None
    return Report(
        problems=(
            *_end_problems(level, regions),
            *_floor_problems(level, regions),
            *_lock_problems(level, regions),
            *_patrol_problems(level),
        ),
        width=level.width,
        height=level.height,
        floor=tiles,
        dead_ends=int((ways == 1).sum()),
        junctions=int(((ways >= 3) & ~_open_ground(squares)).sum()),
        # Euler's formula counts the cycles. Those round a 2×2 square of floor go round no wall.
        loops=links - tiles + int(regions.max()) - int(squares.sum()),
        solution_steps=len(way) - 1 if way else None,
    )


def _ways_out(floor: Grid) -> NDArray[np.uint8]:
    around = np.pad(floor, 1).view(np.uint8)
    ways: NDArray[np.uint8] = around[:-2, 1:-1] + around[2:, 1:-1]
    return (ways + around[1:-1, :-2] + around[1:-1, 2:]) * floor


def _open_ground(squares: Grid) -> Grid:
    """The tiles in any 2×2 square of floor: those of rooms, as against corridors."""
    around = np.pad(squares, 1)
    return around[:-1, :-1] | around[:-1, 1:] | around[1:, :-1] | around[1:, 1:]


def _end_problems(level: Level, regions: NDArray[np.int32]) -> list[str]:
    start = level.start
    if start is None:
        return ["there is an exit but no start"] if level.exits else []
    if not level.exits:
        return ["there is a start but no exit"]
    cut_off = [pos for pos in level.exits if _at(regions, pos) != _at(regions, start)]
    messages = (f"the exit at {pos} cannot be reached from the start at {start}" for pos in cut_off)
    return _listed(messages, len(cut_off), "exits cannot be reached")


def _floor_problems(level: Level, regions: NDArray[np.int32]) -> list[str]:
    count = int(regions.max())
    if count <= 1:
        return [] if count else ["there is no floor"]
    sizes = np.zeros(count + 1, np.int32)
    np.add.at(sizes, regions, np.int32(1))
    home = _at(regions, level.start) if level.start else int(sizes[1:].argmax()) + 1

    def describe(region: int) -> str:
        y, x = divmod(int((regions == region).argmax()), level.width)
        tiles = "1 floor tile" if sizes[region] == 1 else f"{sizes[region]:,} floor tiles"
        return f"{tiles} at {x},{y} cannot be reached"

    others = (describe(region) for region in range(1, count + 1) if region != home)
    return _listed(others, count - 1, "pieces of floor cannot be reached")


def _lock_problems(level: Level, regions: NDArray[np.int32]) -> list[str]:
    start = level.start
    # One marker stands for all the tiles of a wide lock.
    locks = {marker.id: marker for marker in level.markers if marker.kind == "lock"}
    if start is None or not locks:
        return []
    keys = [marker for marker in level.markers if marker.kind == "key"]
    zones = Zones(level)
    reached = zones.explore(start)

    def is_locked_away(pos: Pos) -> bool:
        return _at(regions, pos) == _at(regions, start) and zones.at(pos) not in reached

    def describe(key: Marker) -> str:
        others = locks.keys() - {key.id}
        if zones.at(key.pos) not in zones.explore(start, holding=others):
            return f"the key at {key.pos} is behind its own lock at {locks[key.id].pos}"
        return f"the key at {key.pos} is behind a lock that cannot be opened first"

    lost = [key for key in keys if is_locked_away(key.pos)]
    keyed = {key.id for key in keys}
    keyless = [
        f"the lock at {lock.pos} has no key" for lock in locks.values() if lock.id not in keyed
    ]
    shut = [
        f"the exit at {pos} is behind a lock that cannot be opened"
        for pos in level.exits
        if is_locked_away(pos)
    ]
    return [
        *_listed(map(describe, lost), len(lost), "keys are locked away"),
        *_listed(keyless, len(keyless), "locks have no key"),
        *_listed(shut, len(shut), "exits are locked away"),
    ]


def _patrol_problems(level: Level) -> list[str]:
    monsters = (marker for marker in level.markers if marker.kind == "monster" and marker.patrol)
    problems = [problem for monster in monsters if (problem := patrol_problem(level, monster))]
    return _listed(problems, len(problems), "patrols meet a wall")


def _at(numbers: NDArray[np.int32], pos: Pos) -> int:
    return int(numbers[pos.y, pos.x])


def _listed(messages: Iterable[str], count: int, rest: str) -> list[str]:
    listed = list(islice(messages, MOST_LISTED))
    return [*listed, f"{count - MOST_LISTED:,} more {rest}"] if count > MOST_LISTED else listed
