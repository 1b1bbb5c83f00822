"""One floor of the dungeon, and all that changes on it: doors, loot and what has been seen.

Nothing here trusts a level to be tidy. A room's gates are whatever floor lies just outside its
own, be that a door or a whole missing wall, and a monster that stands in no room is a stray.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, repeat
from typing import Literal, NamedTuple

import numpy as np

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import FOUR_STEPS, Pos, Rect
from gridcade.core.rng import Rng
from gridcade.games.dungeon.distance_field import DistanceField
from gridcade.games.dungeon.motion import Walls
from gridcade.games.dungeon.playable import why_unplayable
from gridcade.games.dungeon.tuning import FloorPlan, Kind, Prize, Species
from gridcade.levels.corridors import wall_codes
from gridcade.levels.level import (
    MARKER_KINDS,
    NO_ROOM,
    Grid,
    Level,
    Marker,
    Room,
    buried,
    room_numbers,
)
from gridcade.levels.pathfinding.zones import label_regions

SIGHT = 4  # How many steps the torch shows.
MAX_CROWD = 500  # The most monsters that may wake at once.


class Statue(NamedTuple):
    """A monster that has yet to wake."""

    kind: Kind
    tile: Pos
    patrol: tuple[Pos, ...] = ()


class Loot(NamedTuple):
    kind: Prize | Literal["key"]
    id: int | None = None  # Of a key.
    in_chest: bool = False


@dataclass(eq=False)
class RoomState:
    """A room of the level, and what has happened in it."""

    rect: Rect
    shape: Room
    statues: list[Statue] = field(default_factory=list)
    discovered: bool = False
    cleared: bool = True

    @cached_property
    def _floor(self) -> Grid:
        return self.shape.floor

    def floor_in(self, area: Rect) -> Grid:
        """Which tiles of an area are this room's. The area may reach outside it."""
        own = np.zeros((area.height, area.width), np.bool_)
        both, whole = area.clipped(self.rect), self.shape.rect
        if both.width and both.height:
            part = self._floor[both._replace(x=both.x - whole.x, y=both.y - whole.y).slices]
            own[both._replace(x=both.x - area.x, y=both.y - area.y).slices] = part
        return own


class Floor:
    def __init__(
        self, level: Level, plan: FloorPlan, rng: Rng, cast: tuple[Species, ...] = ()
    ) -> None:
        if (problem := why_unplayable(level)) or level.start is None:
            raise GridcadeError(problem)
        self.level, self.plan, self.start = level, plan, level.start
        self.cast = cast or plan.hunters
        self.landmarks: dict[Pos, str] = {}  # Altars and shops, for the map.
        self.bounds = Rect(0, 0, level.width, level.height)
        self.walls = Walls(level)
        self.blocked = level.walls.copy()  # Walls, and locks and gates while they are shut.
        self.seen = np.zeros_like(level.walls)
        self.rooms = [RoomState(room.rect.clipped(self.bounds), room) for room in level.rooms]
        self.room_numbers, self.wall_codes = room_numbers(level), wall_codes(level)

        markers = [m for m in level.markers if m.kind in MARKER_KINDS and level.is_floor(m.pos)]
        self.locks = {marker.pos: marker.id for marker in markers if marker.kind == "lock"}
        for tile in self.locks:
            self.shut(tile)
        self.loot: dict[Pos, list[Loot]] = {}
        self.strays: dict[Pos, list[Statue]] = {}
        rng.shuffle(markers)  # So that any chest may hold the best prize.
        prizes: Iterator[Prize] = chain(plan.treasures, repeat("gem"))
        for marker in markers:
            match marker.kind:
                case "key":
                    self.drop(Loot("key", marker.id), marker.pos)
                case "treasure":
                    self.drop(Loot(next(prizes), in_chest=True), marker.pos)
                case "monster":
                    self.place(self._statue(marker, rng))

    def _statue(self, marker: Marker, rng: Rng) -> Statue:
        patrol = tuple(filter(self.level.is_floor, marker.patrol))
        if any(stop != marker.pos for stop in patrol):
            return Statue("beetle", marker.pos, patrol)
        return Statue(rng.choice(self.cast), marker.pos)

    def place(self, statue: Statue) -> None:
        if room := self.room_at(statue.tile):
            crowd, room.cleared = room.statues, False
        else:
            crowd = self.strays.setdefault(statue.tile, [])
        crowd.append(statue)
        if len(crowd) > MAX_CROWD:
            raise GridcadeError(f"over {MAX_CROWD} monsters wait at {statue.tile}; take some out")

    def guard_exit(self, boss: Kind) -> None:
        """A boss needs a room, and guards only the first exit."""
        if self.room_at(tile := self.level.exits[0]):
            self.place(Statue(boss, tile))

    def drop(self, loot: Loot, tile: Pos) -> None:
        self.loot.setdefault(tile, []).append(loot)

    def room_at(self, tile: Pos) -> RoomState | None:
        number = self.room_numbers.item(tile.y, tile.x) if self.bounds.contains(tile) else NO_ROOM
        return None if number == NO_ROOM else self.rooms[number]

    def rooms_in(self, area: Rect) -> list[RoomState]:
        numbers = set(self.room_numbers[area.clipped(self.bounds).slices].ravel().tolist())
        return [self.rooms[number] for number in sorted(numbers - {NO_ROOM})]

    def gates_of(self, room: RoomState) -> list[Pos]:
        """The open tiles outside the room that touch a side of its floor."""
        area = room.rect.grown(1).clipped(self.bounds)
        own = np.pad(room.floor_in(area), 1)
        outside = ~own[1:-1, 1:-1] & ~self.blocked[area.slices]
        sides = own[2:, 1:-1], own[:-2, 1:-1], own[1:-1, 2:], own[1:-1, :-2]
        found = (place for side in sides for place in np.argwhere(outside & side).tolist())
        return list(dict.fromkeys(Pos(area.x + x, area.y + y) for y, x in found))

    def lock_at(self, tile: Pos) -> list[Pos]:
        """All the tiles of the lock that this one is part of."""
        tiles, found, key = [tile], {tile}, self.locks[tile]
        for each in tiles:
            for near in (each + step for step in FOUR_STEPS):
                if near in self.locks and self.locks[near] == key and near not in found:
                    found.add(near)
                    tiles.append(near)
        return tiles

    def shut(self, tile: Pos) -> None:
        self.blocked[tile.y, tile.x] = True
        self.walls.add(Rect(*tile, 1, 1))

    def open(self, tile: Pos) -> None:
        self.blocked[tile.y, tile.x] = False
        self.walls.remove(Rect(*tile, 1, 1))

    def reveal(self, distance_field: DistanceField) -> None:
        """Show what the torch reaches, and the whole of a room from its doorway."""
        for x, y in distance_field.tiles(0, SIGHT):
            self.seen[max(0, y - 1) : y + 2, max(0, x - 1) : x + 2] = True
        for tile in distance_field.tiles(0, 1):
            if (room := self.room_at(tile)) and not room.discovered:
                room.discovered = True
                area = room.rect.grown(1).clipped(self.bounds)
                own, walls = room.floor_in(area), self.level.walls[area.slices]
                self.seen[area.slices] |= ~buried(~own) | _enclosed(own, walls)

    def seen_among(self, tiles: Iterable[Pos], area: Rect) -> list[Pos]:
        left, top, right, bottom = area.x, area.y, area.right, area.bottom
        inside = (Pos(x, y) for x, y in tiles if left <= x < right and top <= y < bottom)
        return [tile for tile in inside if self.bounds.contains(tile) and self.seen[tile.y, tile.x]]


def _enclosed(own: Grid, walls: Grid) -> Grid:
    """The pillars and inner walls of a room: the rock that its floor goes all the way round."""
    pieces = label_regions(np.pad(~own, 1, constant_values=True))
    inner: Grid = (pieces[1:-1, 1:-1] > 1) & walls
    return inner
