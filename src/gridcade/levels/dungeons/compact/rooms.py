"""A room before it has a place: its tiles, and everywhere that a door could go."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from gridcade.core.geometry import FOUR_STEPS, Pos, Rect
from gridcade.core.rng import Rng
from gridcade.levels.dungeons.assembly import moved
from gridcade.levels.dungeons.blueprint import Template
from gridcade.levels.dungeons.layout.footprints import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Rows,
    opening_rect,
    openings,
)
from gridcade.levels.dungeons.layout.shapes import SHAPES, SMALLEST_SHAPE
from gridcade.levels.dungeons.morphology import rows_of

DEEPEST_DOOR = 3  # Tiles in from the bounds of a generated room.
# Round a room with art. The wall of whatever lies below may be two tiles high.
MARGINS = {UP: 1, RIGHT: 1, DOWN: 2, LEFT: 1}


class DoorPlace(NamedTuple):
    """In the room's own tiles."""

    side: int
    door: Rect
    passage: Rect  # The door, and the way from it to the room's bounds.
    outside: Rect  # The first square of its corridor.
    run: int | None  # Of `+`, which takes only one door.
    off_centre: int

    def clashes(self, other: "DoorPlace") -> bool:
        if self.run is not None and self.run == other.run:
            return True
        own = self.passage.grown(1), self.outside.grown(1)
        return any(each.overlaps(other.passage) or each.overlaps(other.outside) for each in own)


@dataclass(frozen=True, eq=False)
class RoomShape:
    rows: Rows  # With its walls.
    corridor_width: int
    template: Template | None = None  # Already turned.

    @cached_property
    def size(self) -> Pos:
        return Pos(len(self.rows[0]), len(self.rows))

    @cached_property
    def doors(self) -> list[DoorPlace]:
        """Clockwise, from the right end of the bottom side."""

        def clockwise(place: DoorPlace) -> tuple[int, int, int]:
            x, y = place.outside[:2]
            return (place.side + 2) % 4, (x, y, -x, -y)[place.side], place.off_centre

        return sorted(self._door_places(), key=clockwise)

    @cached_property
    def doors_by_side(self) -> list[list[DoorPlace]]:
        return [[place for place in self.doors if place.side == side] for side in range(4)]

    def shared_part(self, place: DoorPlace) -> Rect | None:
        """The end of its passage, which the next room may share unless the door lies deep."""
        margin = MARGINS[place.side] if self.template and self.template.art else 0
        if place.passage[3 - place.side % 2] > 1 + margin:
            return None
        return moved(place.door, FOUR_STEPS[place.side] * margin)

    def _door_places(self) -> Iterator[DoorPlace]:
        width, is_marked = self.corridor_width, any("+" in row for row in self.rows)
        for number, opening in enumerate(openings(self.rows, in_rock=self.template is None)):
            side, start, stop, depth = opening
            span = min(width, stop - start)
            if self.template is None and (span < width or depth > DEEPEST_DOOR):
                continue
            spare, run = stop - start - span, number if is_marked else None
            margin = spare // 2 if is_marked else min(1, spare // 3)  # A door keeps off a corner.
            for first in range(start + margin, stop - span - margin + 1):
                door = opening_rect(self.rows, opening._replace(start=first, stop=first + span))
                for lane in range(first + span - width, first + 1):
                    passage, outside = self._way_out(side, door, lane)
                    off_centre = abs(2 * lane + width - self.size[side % 2]) // 2 + 2 * depth
                    yield DoorPlace(side, door, passage, outside, run, off_centre)

    def _way_out(self, side: int, door: Rect, lane: int) -> tuple[Rect, Rect]:
        (across, down), width = self.size, self.corridor_width
        passage, corner = {
            UP: (door._replace(y=0, height=door.bottom), (lane, -width)),
            RIGHT: (door._replace(width=across - door.x), (across, lane)),
            DOWN: (door._replace(height=down - door.y), (lane, down)),
            LEFT: (door._replace(x=0, width=door.right), (-width, lane)),
        }[side]
        return passage, Rect(*corner, width, width)


def doors_apart(places: Iterable[DoorPlace], most: int) -> list[DoorPlace]:
    """So many that can all be doors at once, or as many as there are."""
    chosen: list[DoorPlace] = []
    for place in places:
        if len(chosen) == most:
            break
        if not any(map(place.clashes, reversed(chosen))):
            chosen.append(place)
    return chosen


def has_doors(places: Iterable[DoorPlace], count: int) -> bool:
    return len(doors_apart(places, count)) == count


@lru_cache(maxsize=1024)
def drawn_shapes(template: Template, corridor_width: int) -> list[RoomShape]:
    """In each turn that it allows."""
    turned = [template.turned(turn) for turn in range(template.turns)]
    if template.art:
        turned = list(map(_with_margin, turned))
    return [RoomShape(each.rows, corridor_width, each) for each in turned]


def _with_margin(template: Template) -> Template:
    """A wall that is drawn in tiles has one face, so no other room or corridor may share it."""
    blank = " " * (len(template.rows[0]) + 2)
    rows = blank, *(f" {row} " for row in template.rows), *[blank] * MARGINS[DOWN]
    markers = tuple(marker.shifted(Pos(1, 1)) for marker in template.markers)
    return replace(template, rows=rows, markers=markers)


def generated_shape(
    shape: str, sides: Sequence[int], links: int, corridor_width: int, rng: Rng
) -> RoomShape:
    """Of about those sides, and larger or plainer if it would lack places for its doors."""
    pitch = corridor_width + 1
    width, height = (max(2, (side + 1 + pitch // 2) // pitch) * pitch - 1 for side in sides)
    while True:
        draw = SHAPES[shape if min(width, height) >= SMALLEST_SHAPE else "rect"]
        floor = draw(width, height, pitch, rng)
        floor = floor[np.ix_(floor.any(axis=1), floor.any(axis=0))]
        room = RoomShape(rows_of(np.pad(floor, 1)), corridor_width)
        if all(room.doors_by_side) and has_doors(room.doors, max(4, 2 * links - 2)):
            return room
        if shape == "rect":
            width, height = width + pitch, height + pitch
        shape = "rect"
