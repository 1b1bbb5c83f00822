"""How a dungeon came about, told step by step for those who watch."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

import numpy as np

from gridcade.core.geometry import Pos, Rect
from gridcade.levels.level import Grid, Level, Marker, Room, secret_tiles

Stage = Literal["room", "corridor", "lock", "loop", "erosion", "key", "furnish"]


class Snapshot(NamedTuple):
    """What was just done, and the dungeon after it. The stages come in the order of `Stage`."""

    stage: Stage
    walls: Grid
    rooms: tuple[Room, ...]
    markers: tuple[Marker, ...]


class Corridor(NamedTuple):
    floor: list[Rect]
    doors: list[Pos]


class History(NamedTuple):
    """A finished level, with its rooms and corridors in the order in which they were made."""

    level: Level
    rooms: tuple[Room, ...]
    # One for each room but the start, and then the loops. Only a watcher needs them worked out.
    corridors: Callable[[], list[Corridor]]

    def steps(self) -> Iterator[Snapshot]:
        walls = np.ones_like(self.level.walls)
        rooms: list[Room] = []
        markers: dict[Pos, Marker] = {}
        for room in self.rooms:
            rooms.append(room)
            walls[room.rect.slices] &= ~room.floor
            yield Snapshot("room", walls.copy(), tuple(rooms), ())
        for stage, dug, added in self._changes():
            for rect in dug:
                walls[rect.slices] = False
            if stage == "erosion":
                if np.array_equal(walls, self.level.walls):
                    continue
                walls[:] = self.level.walls
            markers.update((marker.pos, marker) for marker in added)
            yield Snapshot(stage, walls.copy(), self.rooms, tuple(markers.values()))

    def _changes(self) -> Iterator[tuple[Stage, list[Rect], list[Marker]]]:
        corridors, tree = self.corridors(), len(self.rooms) - 1
        secrets = secret_tiles(self.level)

        def shut(doors: list[Pos]) -> list[Marker]:
            return [Marker("secret" if pos in secrets else "door", pos) for pos in doors]

        for floor, doors in corridors[:tree]:
            yield "corridor", floor, shut(doors)
        yield from self._numbered("lock")
        for floor, doors in corridors[tree:]:
            yield "loop", floor, shut(doors)
        yield "erosion", [], []
        yield from self._numbered("key")
        contents = [marker for marker in self.level.markers if marker.kind not in ("door", "key")]
        for room in self.level.rooms:
            if found := [marker for marker in contents if room.contains(marker.pos)]:
                yield "furnish", [], found

    def _numbered(self, stage: Stage) -> Iterator[tuple[Stage, list[Rect], list[Marker]]]:
        chosen = [marker for marker in self.level.markers if marker.kind == stage]
        for number in sorted({marker.id or 0 for marker in chosen}):
            yield stage, [], [marker for marker in chosen if marker.id == number]
