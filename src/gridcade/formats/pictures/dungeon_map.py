"""A dungeon, drawn as a map to hand to a player: ink and hatching on parchment."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import cos, radians, sin

import numpy as np

from gridcade.core.geometry import Point, Pos, Rect
from gridcade.core.language import tr
from gridcade.core.palette import mix
from gridcade.core.rng import Rng
from gridcade.core.widths import text_width
from gridcade.drawing.shapes import Box, Disc, Drawing, Label, Mosaic, Polyline, Shape, row_runs
from gridcade.formats.options import ExportOptions
from gridcade.formats.pictures import inks
from gridcade.formats.pictures.legend import ROW_HEIGHT, Legend
from gridcade.formats.pictures.map_symbols import (
    BLOOD,
    BRASS,
    CHALK,
    INK,
    SYMBOLS,
    Stencil,
    symbol_table,
    symbols_of,
    things_in,
)
from gridcade.formats.pictures.solution import solution_lines
from gridcade.levels.colliders import colliders
from gridcade.levels.level import Level, Room, buried

PARCHMENT = 0xEBDDBB
SHADE = mix(PARCHMENT, INK, 0.13)
HATCHING = mix(PARCHMENT, INK, 0.7)
FADED = mix(CHALK, INK, 0.6)
GRID = mix(CHALK, INK, 0.14)
PATROL = mix(CHALK, BLOOD, 0.4)
ROLE_TINTS = {"start": inks.START, "exit": inks.EXIT, "vault": BRASS, "treasury": BRASS}
HAND_MADE = 0x6A3FB5  # The tint of a room from the user's own drawing.

SMALLEST_TILE = 8  # Pixels. With smaller tiles, or more of them, each is one plain colour.
MOST_TILES = 512 * 512
MARGIN = 2  # Tiles.


@dataclass(frozen=True)
class DungeonMap:
    level: Level
    options: ExportOptions
    tile: int

    def drawing(self) -> Drawing:
        level, tile = self.level, self.tile
        if tile < SMALLEST_TILE or level.walls.size > MOST_TILES:
            plain: list[Shape] = [self._plain_tiles(), *self._colliders(margin=0, fill=None)]
            return Drawing(level.width * tile, level.height * tile, INK, plain)

        legend = Legend(level, level.width)
        width = (level.width + 2 * MARGIN) * tile
        height = (level.height + 2 * MARGIN + legend.height + ROW_HEIGHT) * tile
        shapes: list[Shape] = [
            *(() if self.options.show_colliders else self._hatching()),
            *self._floors(),
            *self._colliders(MARGIN, fill=INK),
            *self._room_names(),
            *self._ways(),
            *symbols_of(level, self._middle, tile),
            *self._legend(legend, width / 2),
            Box(tile / 2, tile / 2, width - tile, height - tile, stroke=INK, stroke_width=tile / 8),
        ]
        return Drawing(width, height, PARCHMENT, shapes)

    def _middle(self, pos: Point) -> Point:
        return (pos[0] + MARGIN + 0.5) * self.tile, (pos[1] + MARGIN + 0.5) * self.tile

    def _box(self, rect: Rect, fill: int, border: int = 0) -> Box:
        x, y, width, height = (number * self.tile for number in rect)
        inset = MARGIN * self.tile - border
        return Box(x + inset, y + inset, width + 2 * border, height + 2 * border, fill=fill)

    def _hatching(self) -> Iterator[Shape]:
        """Three strokes at any angle on each wall tile beside the floor, over a wash of shade."""
        walls = self.level.walls
        beside_floor = np.argwhere(walls & ~buried(walls)).tolist()
        stencils = [Stencil(self._middle((x, y)), self.tile) for y, x in beside_floor]
        rng = Rng(0)
        for stencil in stencils:
            yield Disc(stencil.middle, stencil.length(rng.between(11, 15)), fill=SHADE)
        for stencil in stencils:
            angle = radians(rng.below(180))
            dx, dy = cos(angle), sin(angle)
            for aside in (-4.5, 0, 4.5):
                reach = rng.between(6, 9)
                ends = [(n * dx - aside * dy, n * dy + aside * dx) for n in (-reach, reach)]
                yield stencil.line(HATCHING, 1, *ends)

    def _floors(self) -> Iterator[Shape]:
        floors = colliders(Level(~self.level.walls))
        yield from (self._box(rect, INK, border=self.tile // 5) for rect in floors)
        yield from (self._box(rect, CHALK) for rect in floors)
        for room in self.level.rooms:
            if tint := ROLE_TINTS.get(room.role, room.template and HAND_MADE):
                for x, y, width, height in colliders(Level(room.floor)):
                    part = Rect(room.rect.x + x, room.rect.y + y, width, height)
                    yield self._box(part, mix(CHALK, tint, 0.13))
        line = max(1, self.tile // 16)
        for rect in floors:
            box = self._box(rect, GRID)
            for row in range(rect.height):
                yield Box(box.x, box.y + row * self.tile, box.width, line, fill=GRID)
            for column in range(rect.width):
                yield Box(box.x + column * self.tile, box.y, line, box.height, fill=GRID)

    def _colliders(self, margin: int, fill: int | None) -> Iterator[Box]:
        tile, line = self.tile, max(1, self.tile // 8)
        for x, y, width, height in colliders(self.level) if self.options.show_colliders else ():
            left, top = (x + margin) * tile + line / 2, (y + margin) * tile + line / 2
            size = width * tile - line, height * tile - line
            yield Box(left, top, *size, fill=fill, stroke=inks.COLLIDER, stroke_width=line)

    def _room_names(self) -> Iterator[Label]:
        """Each room's number, and its name or role where that fits between the corners."""
        taken = {pos for _, pos, _ in things_in(self.level)}
        for marker in self.level.markers:  # A patrol's line would strike a name through.
            for here, there in pairwise(marker.patrol):
                if here.y == there.y:
                    left, right = sorted((here.x, there.x))
                    taken.update(Pos(x, here.y) for x in range(left, right + 1))
        for number, room in enumerate(self.level.rooms, 1):
            role = room.name or (room.role if room.template else tr(room.role, context="map"))
            name, stretches = f"{number} {role}", _clear_stretches(room, taken)
            spare = 2 if _is_bare(room) else 1  # A bare room has its treasure in the corners.
            letters = max(len(name), text_width(name))
            stretch = next((s for s in stretches if letters <= (s.width - spare) * 5 // 2), None)
            if stretch is None:
                name, stretch = str(number), max(stretches, key=lambda s: min(s.width, 3))
            middle = self._middle((stretch.x + (stretch.width - 1) / 2, stretch.y))
            yield Label(middle, name, FADED, self.tile * 0.75)

    def _ways(self) -> Iterator[Polyline]:
        for marker in self.level.markers:
            if len(marker.patrol) > 1:
                yield Polyline(list(map(self._middle, marker.patrol)), PATROL, self.tile / 10)
        solution = self.options.solution(self.level)
        yield from solution_lines(solution, self._middle, self.tile, self.tile / 4)

    def _legend(self, legend: Legend, center: float) -> Iterator[Shape]:
        tile, recipe = self.tile, self.level.recipe
        y = (self.level.height + 2 * MARGIN) * tile
        yield from legend.shapes((center, y), tile)
        y += legend.height * tile
        if "seed" in recipe:
            seed = tr("seed {seed}", seed=f"{recipe['seed']!s:.40}")
            yield Label((center, y), seed, HATCHING, tile * 0.8)

    def _plain_tiles(self) -> Mosaic:
        level, tile = self.level, self.tile
        symbols = SYMBOLS | symbol_table(level)
        colors = [CHALK, inks.SOLUTION, *dict.fromkeys(color for _, color in symbols.values())]
        cells = (~level.walls).astype(np.uint8)
        for x, y in self.options.solution(level):
            cells[y, x] = colors.index(inks.SOLUTION) + 1
        for kind, (x, y), _ in things_in(level):
            cells[y, x] = colors.index(symbols[kind][1]) + 1
        xs, ys = (range(0, (side + 1) * tile, tile) for side in (level.width, level.height))
        return Mosaic(cells, colors, xs, ys)


def _is_bare(room: Room) -> bool:
    return room.tiles is None and room.template is None


def _clear_stretches(room: Room, taken: set[Pos]) -> list[Rect]:
    """The stretches of clear floor on which a room's name could stand, from the top down."""
    if _is_bare(room):
        return [room.rect._replace(height=1)]
    left, top, clear = room.rect.x, room.rect.y, room.floor
    for y, x in np.argwhere(clear).tolist():
        clear[y, x] = (left + x, top + y) not in taken
    runs = row_runs(clear).tolist()
    return [Rect(left + x, top + y, end - x, 1) for y, x, end in runs] or [room.rect]
