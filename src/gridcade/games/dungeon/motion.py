"""Boxes that slide along the level's colliders: the very rectangles that an export holds.

A move is made along x and then along y, and each part is cut short at the first collider in the
whole strip that it sweeps. So nothing passes through a wall, however fast it goes.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product

from gridcade.core.geometry import Pos, Rect, clamp
from gridcade.core.vectors import distance, resized
from gridcade.games.dungeon.tuning import TILE
from gridcade.levels.colliders import colliders
from gridcade.levels.level import Level

HALF = 28  # Half the side of everyone's box: a little less than a tile, to fit a corridor.
STILL = Pos(0, 0)

_BLOCK = 4 * TILE  # Colliders are filed under every block that they touch.


def middle_of(tile: Pos) -> Pos:
    return Pos(tile.x * TILE + TILE // 2, tile.y * TILE + TILE // 2)


def tile_of(point: Pos) -> Pos:
    return Pos(point.x // TILE, point.y // TILE)


def tiles_under(box: Rect) -> list[Pos]:
    return [Pos(x, y) for x, y in _squares(box, TILE)]


def in_units(tiles: Rect) -> Rect:
    return Rect(*(side * TILE for side in tiles))


class Walls:
    """The colliders, filed so that a move costs the same in a level of any size."""

    def __init__(self, level: Level) -> None:
        width, height = level.width, level.height
        # A level drawn by hand may lack a border.
        fence = [Rect(-1, y, width + 2, 1) for y in (-1, height)]
        fence += [Rect(x, 0, 1, height) for x in (-1, width)]
        self._filed: defaultdict[tuple[int, int], list[Rect]] = defaultdict(list)
        for tiles in (*colliders(level), *fence):
            self.add(tiles)

    def add(self, tiles: Rect) -> None:
        solid = in_units(tiles)
        for block in _squares(solid, _BLOCK):
            self._filed[block].append(solid)

    def remove(self, tiles: Rect) -> None:
        solid = in_units(tiles)
        for block in _squares(solid, _BLOCK):
            self._filed[block].remove(solid)

    def touching(self, area: Rect) -> list[Rect]:
        """The colliders that overlap an area, some perhaps more than once."""
        return self._within(area.x, area.y, area.right, area.bottom)

    def _within(self, left: int, top: int, right: int, bottom: int) -> list[Rect]:
        found = []
        for column in range(left // _BLOCK, (right - 1) // _BLOCK + 1):
            for row in range(top // _BLOCK, (bottom - 1) // _BLOCK + 1):
                for solid in self._filed.get((column, row), ()):
                    x, y, width, height = solid
                    if x < right and left < x + width and y < bottom and top < y + height:
                        found.append(solid)
        return found

    def slide(self, pos: Pos, move: Pos) -> Pos:
        """Where a box ends up that tries to make this move."""
        (x, y), (dx, dy) = pos, move
        if dx:
            left, right = (x, x + dx) if dx > 0 else (x + dx, x)
            for wall in self._within(left - HALF, y - HALF, right + HALF, y + HALF):
                dx = min(dx, wall.x - HALF - x) if wall.x > x else max(dx, wall.right + HALF - x)
            x += dx
        if dy:
            top, bottom = (y, y + dy) if dy > 0 else (y + dy, y)
            for wall in self._within(x - HALF, top - HALF, x + HALF, bottom + HALF):
                dy = min(dy, wall.y - HALF - y) if wall.y > y else max(dy, wall.bottom + HALF - y)
            y += dy
        return Pos(x, y)

    def slide_straight(self, pos: Pos, goal: Pos, longest: int) -> Pos:
        """Like `slide`, but along the line to a goal, in pieces no longer than `longest`."""
        gap, pieces = goal - pos, distance(pos, goal) // longest + 1
        for _ in range(pieces):
            pos = self.slide(pos, Pos(gap.x // pieces, gap.y // pieces))
        return pos

    def ease(self, pos: Pos, heading: Pos, speed: int, limit: int) -> Pos:
        """Like `slide`, but a box that walks squarely into a wall sidles to an opening nearby."""
        moved = self.slide(pos, resized(heading, speed))
        if moved != pos or bool(heading.x) == bool(heading.y):
            return moved
        aside = Pos(abs(heading.y), abs(heading.x))
        to_middle = middle_of(tile_of(pos)) - pos
        nearest = to_middle.x * aside.x + to_middle.y * aside.y
        for shift in sorted((nearest, nearest - TILE, nearest + TILE), key=abs):
            lane = pos + aside * shift
            reachable = abs(shift) <= limit and self.slide(pos, lane - pos) == lane
            if reachable and self.slide(lane, heading) != lane:
                return pos + aside * clamp(shift, -speed, speed)
        return pos


def _squares(area: Rect, side: int) -> Iterator[tuple[int, int]]:
    """The squares that an area overlaps, in a grid of squares of this side."""
    x, y, width, height = area
    return product(
        range(x // side, (x + width - 1) // side + 1),
        range(y // side, (y + height - 1) // side + 1),
    )


@dataclass(eq=False)
class Body:
    """The hero or a monster. `pos` is the middle of its box."""

    pos: Pos
    before: Pos = field(init=False)  # Where it was a tick ago.
    knock: Pos = field(init=False, default=STILL)  # The speed that a blow has left it with.

    def __post_init__(self) -> None:
        self.before = self.pos

    @property
    def tile(self) -> Pos:
        return tile_of(self.pos)

    @property
    def box(self) -> Rect:
        return Rect(self.pos.x - HALF, self.pos.y - HALF, 2 * HALF, 2 * HALF)

    def drift(self, walls: Walls) -> None:
        """Begin a tick by reeling from the last blow, a quarter slower each time."""
        self.before = self.pos
        if self.knock != STILL:
            self.pos = walls.slide(self.pos, self.knock)
            speed = distance(self.knock, STILL)
            self.knock = resized(self.knock, speed * 3 // 4) if speed > 4 else STILL
