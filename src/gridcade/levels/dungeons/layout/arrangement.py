"""Choosing the rooms of a shaped dungeon, and giving each its footprint."""

from typing import NamedTuple

import numpy as np

from gridcade.core.geometry import Pos, Rect, tiles_in
from gridcade.core.rng import Rng
from gridcade.levels.dungeons.assembly import RoomTiles, moved
from gridcade.levels.dungeons.blueprint import Template
from gridcade.levels.dungeons.connect.corridor_grid import CorridorGrid, Route, WayOut, ends_of
from gridcade.levels.dungeons.connect.joining import dig_the_way
from gridcade.levels.dungeons.history import Corridor
from gridcade.levels.dungeons.layout.bsp import SMALLEST_PLOT
from gridcade.levels.dungeons.layout.footprints import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Doorway,
    RoomFootprint,
    Rows,
    footprint_filled_by,
    footprint_for,
)
from gridcade.levels.dungeons.layout.partition import (
    SpaceNeeded,
    drifted,
    share_out,
    shelved,
    snaked,
)
from gridcade.levels.dungeons.layout.shapes import SHAPES, SMALLEST_SHAPE
from gridcade.levels.dungeons.morphology import rows_of
from gridcade.levels.dungeons.request import Design

LONGEST_SIDE = {1: 8, 2: 6, 3: 5}  # Cells, for each width of corridor: 15, 17 and 19 tiles.
DEAD_ENDS = ("dead-end", "locked", "exit")
SYMMETRIC = ("round", "cross")

RoomList = list[Template | None]  # The rooms of one dungeon. None stands for a generated room.


class FittedRoom(NamedTuple):
    """A room's drawing in its footprint. Only a hand-made one has a template."""

    rows: Rows
    footprint: RoomFootprint
    template: Template | None = None


class Arrangement:
    """The rooms at their cells, the corridors between them, and the tiles that both come to."""

    def __init__(self, design: Design, fitted: list[FittedRoom], cells: list[Rect]) -> None:
        self.pitch, area = design.pitch, design.area
        self.dig = dig = CorridorGrid(2 * area.right + 1, 2 * area.bottom + 1, cells, start=0)
        self.tiles = [
            RoomTiles(rows, Pos(rect.x, rect.y) * self.pitch + footprint.offset, template)
            for (rows, footprint, template), rect in zip(fitted, cells, strict=True)
        ]
        self.doorways: dict[WayOut, Doorway] = {}
        for room, (x, y, width, height) in enumerate(cells):
            dig.ways[room] = []
            for doorway in fitted[room].footprint.doorways:
                side, lane, _ = doorway
                dx = {LEFT: 0, RIGHT: width - 1}.get(side, lane)
                dy = {UP: 0, DOWN: height - 1}.get(side, lane)
                way = dig.cell(x + dx, y + dy), dig.steps[side]
                dig.ways[room].append(way)
                self.doorways[way] = doorway
        dig.dead_ends.update(self.placed(*DEAD_ENDS))

    def placed(self, *places: str) -> list[int]:
        """The hand-made rooms in these places, or in any."""
        return [
            room
            for room, (_, _, template) in enumerate(self.tiles)
            if template and (not places or template.place in places)
        ]

    def corridor(self, route: Route) -> Corridor:
        """A route in tiles. The doors of the room that it starts in come first."""
        floor, doors = [], []
        for inside, outside in ends_of(route):
            if doorway := self.doorways.get((inside, outside - inside)):
                corner = self.tiles[self.dig.room_at[inside]].corner
                parts = [moved(part, corner) for part in doorway.floor]
                doors += tiles_in(parts[0])
                floor += parts
        cells = [self.dig.place(cell) for cell in route if self.dig.room_at[cell] < 0]
        for (x, y), (next_x, next_y) in zip(cells, [*cells[1:], cells[-1]], strict=True):
            left, top = 1 + min(x, next_x) * self.pitch, 1 + min(y, next_y) * self.pitch
            across, down = abs(next_x - x) + 1, abs(next_y - y) + 1
            floor.append(Rect(left, top, across * self.pitch - 1, down * self.pitch - 1))
        return Corridor(floor, doors)


def arrange(design: Design, room_list: RoomList, rng: Rng) -> Arrangement | None:
    """The rooms placed, and the way to the exit dug through those on it, if there is space."""
    claims = spaces_needed(design, room_list, rng)
    if not shelved(design.area, claims):
        return None
    plots = (snaked if design.in_rows else share_out)(design.area, claims, rng)
    if plots is None:
        return None
    shapes = _dealt(design.shapes, len(room_list), rng)
    fitted = [
        _facing_in(design, plot, template)
        if template
        else _generated(design, plot, shapes.pop(), rng)
        for template, plot in zip(room_list, plots, strict=True)
    ]
    cells = []
    for (_, footprint, _), plot in zip(fitted, plots, strict=True):  # Each amid its plot.
        x = plot.x + (plot.width - footprint.width - 1 + rng.below(2)) // 2
        y = plot.y + (plot.height - footprint.height - 1 + rng.below(2)) // 2
        cells.append(Rect(x, y, footprint.width, footprint.height))
    if design.layout != "bsp" and not design.in_rows:
        cells = drifted(design.area, cells, rng)
    arrangement = Arrangement(design, fitted, cells)
    stops = arrangement.placed("on-the-way")
    if stops and not dig_the_way(arrangement.dig, [*stops, len(room_list) - 1], rng):
        return None
    return arrangement


def room_list_of(design: Design, rng: Rng, *, fullest: bool = False) -> RoomList:
    """The rooms, with the start first and the exit last. The `fullest` has all, and turns none."""
    by_place: dict[str, RoomList] = {"start": [], "exit": [], "on-the-way": [], "other": []}
    for template in design.blueprint.templates:
        fewest, most = template.count
        for _ in range(most if fullest else rng.between(fewest, most + 1)):
            turn = rng.below(template.turns) if template.turn and not fullest else 0
            by_place.get(template.place, by_place["other"]).append(template.turned(turn))
    start, last, stops, middle = by_place.values()
    middle += [None] * (design.rooms - 2 - len(stops) - len(middle))
    rng.shuffle(middle)
    others = len(middle)
    for number, stop in enumerate(stops):
        middle.insert(number + others * (number + 1) // (len(stops) + 1), stop)
    return [*(start or [None]), *middle, *(last or [None])][: design.rooms]


def footprint_of(template: Template, design: Design) -> RoomFootprint:
    doors_needed = 2 if template.place == "on-the-way" else 1
    return footprint_for(template.rows, design.corridor_width, doors_needed)


def spaces_needed(design: Design, room_list: RoomList, rng: Rng) -> list[SpaceNeeded]:
    footprints = [template and footprint_of(template, design) for template in room_list]
    wishes = [each.roomy_area for each in footprints if each]
    cells = design.area.width * design.area.height
    usual = max(SMALLEST_PLOT**2, (cells - sum(wishes)) // max(1, len(room_list) - len(wishes)))
    usual = min(usual, cells // len(room_list))
    return [
        SpaceNeeded(each.width + 1, each.height + 1, max(each.roomy_area, usual * 3 // 4))
        if each
        else SpaceNeeded(SMALLEST_PLOT, SMALLEST_PLOT, usual * rng.between(7, 14) // 10)
        for each in footprints
    ]


def _dealt(shapes: tuple[str, ...], count: int, rng: Rng) -> list[str]:
    """Shapes from shuffled packs, to be taken from the end, so that each comes up in its turn."""
    dealt: list[str] = []
    while len(dealt) < count:
        pack = list(shapes)
        rng.shuffle(pack)
        dealt += pack
    return dealt


def _facing_in(design: Design, plot: Rect, template: Template) -> FittedRoom:
    """A dead end that may turn is mirrored so that a door faces the middle of the dungeon."""
    fitted = [FittedRoom(template.rows, footprint_of(template, design), template)]
    if template.turn and template.place in DEAD_ENDS:
        for mirrored in map(template.turned, (1, 2)[: template.turns - 1]):
            footprint = footprint_of(mirrored, design)
            if footprint.width < plot.width and footprint.height < plot.height:
                fitted.append(FittedRoom(mirrored.rows, footprint, mirrored))
    x, y = plot.center - design.area.center
    outwards = {UP: -y, RIGHT: x, DOWN: y, LEFT: -x}
    return min(fitted, key=lambda each: min(outwards[way.side] for way in each.footprint.doorways))


def _generated(design: Design, plot: Rect, shape: str, rng: Rng) -> FittedRoom:
    pitch = design.pitch
    across, down = _size(design, plot, shape, rng)
    width, height = across * pitch - 1, down * pitch - 1
    floor = np.zeros((height + 2, width + 2), np.bool_)
    if min(width, height) >= (5 if shape in ("cave", "round") else SMALLEST_SHAPE):
        floor[1:-1, 1:-1] = SHAPES[shape](width, height, pitch, rng)
    if not footprint_filled_by(rows_of(floor), design.corridor_width).doorways:
        floor[1:-1, 1:-1] = True  # It was too small for its shape.
    rows = rows_of(floor)
    return FittedRoom(rows, footprint_filled_by(rows, design.corridor_width))


def _size(design: Design, plot: Rect, shape: str, rng: Rng) -> tuple[int, int]:
    """In cells. A room in a cave loses its edges to noise, so it starts larger."""
    longest = LONGEST_SIDE[design.corridor_width]
    if shape == "cave" and design.layout == "caves":
        longest += longest // 3
    elif shape == "rect":
        longest -= 1  # A bare hall should not dwarf the rooms that have something to show.
    fair = (SMALLEST_SHAPE + 1) // design.pitch + 1  # The fewest cells that show a shape well.
    has_margin = shape == "cave" or (design.corridor_width == 1 and shape not in SYMMETRIC)

    def side(space: int) -> int:
        most = min(space - 1 - (has_margin and space - 1 > fair), longest)
        if shape == "cave":
            return rng.between(max(2, most - 1), most + 1)
        return rng.between(min(most, max(fair, most - 1 - (shape == "rect"))), most + 1)

    across, down = side(plot.width), side(plot.height)
    if shape in SYMMETRIC:
        size = min(across, down)
        if size % 2 == 0 and size < min(plot.width - 1, plot.height - 1, longest):
            size += 1  # An odd number of lanes has one in the middle, for the doors.
        return size, size
    return min(across, down + longest // 3), min(down, across + longest // 3)
