"""From rooms and corridors at their places to a level, for shaped and compact dungeons alike."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from gridcade.core.geometry import Pos, Rect
from gridcade.core.rng import Rng
from gridcade.levels.dungeons.blueprint import Template
from gridcade.levels.dungeons.furnish.contents import furnish_drawn, furnish_shaped
from gridcade.levels.dungeons.history import Corridor
from gridcade.levels.dungeons.morphology import rows_of, where
from gridcade.levels.level import Grid, Level, Marker, Room

ENDS = "start", "exit"


class RoomTiles(NamedTuple):
    """A room's drawing at its place in the level. Only a hand-made one has a template."""

    rows: tuple[str, ...]
    corner: Pos
    template: Template | None

    def room(self, role: str, name: str = "") -> Room:
        floor = where(self.rows, ".")
        xs, ys = np.flatnonzero(floor.any(0)).tolist(), np.flatnonzero(floor.any(1)).tolist()
        own = Rect(xs[0], ys[0], xs[-1] + 1 - xs[0], ys[-1] + 1 - ys[0])
        room = Room(moved(own, self.corner), role, tiles=rows_of(floor[own.slices]), name=name)
        if drawn := self.template:
            room = replace(room, role=drawn.role, template=drawn.name, turn=drawn.turned_by)
            return replace(room, properties=drawn.properties, art=drawn.art)
        return room

    def contents(self, room: Room, ends: list[str], keys: list[int], rng: Rng) -> list[Marker]:
        if self.template is None:
            return furnish_shaped(room, ends, keys, rng)
        drawn = [marker.shifted(self.corner) for marker in self.template.markers]
        return furnish_drawn(room, drawn, ends, keys)


def moved(rect: Rect, by: Pos) -> Rect:
    return Rect(rect.x + by.x, rect.y + by.y, rect.width, rect.height)


def dug_out(width: int, height: int, rooms: Iterable[Room], corridors: Iterable[Corridor]) -> Grid:
    """The walls that those leave."""
    walls = np.ones((height, width), np.bool_)
    for room in rooms:
        walls[room.rect.slices] &= ~room.floor
    for rect in (rect for corridor in corridors for rect in corridor.floor):
        walls[rect.slices] = False
    return walls


def level_of(walls: Grid, rooms: Iterable[Room], markers: list[Marker]) -> Level:
    """Two of the markers are its start and its exit."""
    places = {marker.kind: marker.pos for marker in markers}
    rest = tuple(marker for marker in markers if marker.kind not in ENDS)
    return Level(
        walls, start=places["start"], exits=(places["exit"],), rooms=tuple(rooms), markers=rest
    )
