"""Fitting a room of any shape to the cells that corridors run in.

A cell is as wide as a corridor, with a tile of wall between it and the next. So each row and
column of cells is a *lane*. A room is given a *footprint*, a rectangle of cells that nothing else
enters, and is shifted within it until its doors line up with lanes. A doorway is the straight
passage from a door to the edge of the footprint. From then on the room is just a rectangle with a
few ways out.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, product
from typing import NamedTuple

from gridcade.core.geometry import Pos, Rect, clamp
from gridcade.levels.dungeons.blueprint import transposed

Rows = tuple[str, ...]
UP, RIGHT, DOWN, LEFT = range(4)


class Opening(NamedTuple):
    """A stretch of wall, `depth` tiles in from a side of the drawing, that may hold a door."""

    side: int
    start: int
    stop: int
    depth: int


class Doorway(NamedTuple):
    side: int
    lane: int
    floor: tuple[Rect, ...]  # In the drawing's tiles. The first is the door.


class RoomFootprint(NamedTuple):
    width: int  # In cells.
    height: int
    offset: Pos  # Of the drawing, from the corner of the walls round the footprint.
    doorways: tuple[Doorway, ...]

    @property
    def roomy_area(self) -> int:
        """Its cells, with a lane all round it."""
        return (self.width + 2) * (self.height + 2)


class _Rank(NamedTuple):
    """What is wrong with a door, the worst first."""

    is_bent: bool
    is_narrow: bool
    depth: int
    in_corner: bool


class _Door(NamedTuple):
    """A door in an opening, and the lane that it leads to. The best sorts first."""

    rank: _Rank
    off_center: int
    opening: Opening
    start: int
    stop: int
    lane: int


def openings(rows: Rows, *, in_rock: bool = False) -> list[Opening]:
    """Where a door can go: floor behind it, wall beside it, and a straight way out.

    That is at each `+` or, with none, where the wall is thinnest. Round a generated room, which
    lies `in_rock`, no `#` is anyone's drawing, and a passage may cut through as many as it likes.
    """
    marked = any("+" in row for row in rows)
    columns = transposed(rows)
    seen_from = (columns, [row[::-1] for row in rows], [line[::-1] for line in columns], rows)
    found: defaultdict[int, list[Opening]] = defaultdict(list)  # By the wall's thickness.
    for side, lines in enumerate(seen_from):
        depths = [(line + ".").index(".") - 1 for line in lines]
        usable = [
            (depth, 1 if marked or in_rock else line.count("#", 0, depth + 1))
            if "." in line
            and (line[depth] == "+" or not marked)
            and depth <= min(depths[i - 1 : i + 2])
            else None
            for i, (line, depth) in enumerate(zip(lines, depths, strict=True))
        ]
        for wall, run in groupby(range(len(lines)), usable.__getitem__):
            if wall is not None:
                (depth, thickness), tiles = wall, list(run)
                found[thickness].append(Opening(side, tiles[0], tiles[-1] + 1, depth))
    return found[min(found, default=1)]


def opening_rect(rows: Rows, opening: Opening) -> Rect:
    return _rect(rows, opening.side, opening.start, opening.stop, opening.depth, opening.depth + 1)


@lru_cache(maxsize=2048)
def footprint_for(rows: Rows, corridor_width: int, doors_needed: int = 1) -> RoomFootprint:
    """The footprint in which a drawing's doors line up best. If too few do, doorways may bend."""
    found, pitch = openings(rows), corridor_width + 1
    footprint = _fitted(rows, found, corridor_width, range(pitch), bends=False)
    if len(footprint.doorways) >= doors_needed:
        return footprint
    return _fitted(rows, found, corridor_width, range(pitch, 2 * pitch), bends=True)


@lru_cache(maxsize=512)
def footprint_filled_by(rows: Rows, corridor_width: int) -> RoomFootprint:
    """The footprint of a room that was drawn to its measure, with only its doors of full width."""
    footprint = _fitted(rows, openings(rows, in_rock=True), corridor_width, range(1), bends=False)
    wide = (way for way in footprint.doorways if max(way.floor[0][2:]) == corridor_width)
    return footprint._replace(doorways=tuple(wide))


def _fitted(
    rows: Rows, found: list[Opening], width: int, offsets: range, *, bends: bool
) -> RoomFootprint:
    pitch, marked = width + 1, any("+" in row for row in rows)

    def cells(length: int, offset: int) -> int:
        return (offset + length - 2) // pitch + 1 + bends

    def lined_up(sides: tuple[int, int], length: int) -> tuple[int, list[_Door]]:
        choices = []
        for offset in offsets:
            doors = [
                door
                for opening in found
                if opening.side in sides
                for door in _doors(opening, offset, width, bends=bends)
            ]
            doors = _best(doors, marked=marked, bends=bends)
            straight = {door.opening: door for door in doors[::-1] if not door.rank.is_bent}
            off_center = sum(d.off_center + pitch * d.rank.is_narrow for d in straight.values())
            choices.append((-len(straight), off_center, cells(length, offset), offset, doors))
        return min(choices)[-2:]

    x, upright = lined_up((UP, DOWN), len(rows[0]))
    y, level = lined_up((LEFT, RIGHT), len(rows))
    footprint = RoomFootprint(cells(len(rows[0]), x), cells(len(rows), y), Pos(x, y), ())
    doors = sorted(upright + level)
    doorways = [_doorway(rows, footprint, door, width) for door in doors]
    # Outside a narrow door the passage widens, and may reach round the room's corner.
    may_touch = bends or any(door.opening.depth or door.rank.is_narrow for door in doors)
    return footprint._replace(doorways=tuple(_apart(doorways) if may_touch else doorways))


def _doors(opening: Opening, offset: int, width: int, *, bends: bool) -> Iterator[_Door]:
    pitch, span = width + 1, min(width, opening.stop - opening.start)
    for lane in range((opening.start + offset - 1) // pitch, (opening.stop + offset) // pitch + 1):
        first = 1 + lane * pitch - offset
        start = clamp(first, opening.start, opening.stop - span)
        is_bent = not first <= start <= first + width - span
        if bends or not is_bent:
            in_corner = start == opening.start or start + span == opening.stop
            off_center = abs(2 * first + width - opening.start - opening.stop)
            rank = _Rank(is_bent, span < width, opening.depth, in_corner)
            yield _Door(rank, off_center, opening, start, start + span, lane)


def _best(doors: list[_Door], *, marked: bool, bends: bool) -> list[_Door]:
    """One door for each run of `+`; without any, all that are as good as the best on their side."""
    doors = sorted(doors)
    if bends:
        return doors
    if marked:
        return sorted({door.opening: door for door in reversed(doors)}.values())
    best = {door.opening.side: door.rank for door in reversed(doors)}
    return [door for door in doors if door.rank == best[door.opening.side]]


def _doorway(rows: Rows, footprint: RoomFootprint, door: _Door, width: int) -> Doorway:
    pitch, (side, _, _, depth) = width + 1, door.opening
    x, y = footprint.offset
    margins = (
        y,
        footprint.width * pitch + 1 - x - len(rows[0]),
        footprint.height * pitch + 1 - y - len(rows),
        x,
    )
    lane = 1 + door.lane * pitch - (x if side in (UP, DOWN) else y)
    parts = [
        (door.start, door.stop, depth, depth + 1),
        (door.start, door.stop, 0, depth),
        (lane, lane + width, -margins[side], 0),
    ]
    if door.rank.is_bent:
        parts.append((min(lane, door.start), max(lane + width, door.stop), -width, 0))
    floor = tuple(_rect(rows, side, *part) for part in parts if part[2] < part[3])
    return Doorway(side, door.lane, floor)


def _rect(rows: Rows, side: int, start: int, stop: int, near: int, far: int) -> Rect:
    """The tiles from `start` to `stop` along a side, and from `near` to `far` in from it."""
    if side in (UP, DOWN):
        return Rect(start, near if side == UP else len(rows) - far, stop - start, far - near)
    return Rect(near if side == LEFT else len(rows[0]) - far, start, far - near, stop - start)


def _apart(doorways: list[Doorway]) -> list[Doorway]:
    """Leaves out each doorway that would touch a better one, or share its lane."""
    kept: list[Doorway] = []
    for doorway in doorways:
        if any((other.side, other.lane) == (doorway.side, doorway.lane) for other in kept):
            continue
        around = [rect.grown(1) for rect in doorway.floor]
        if not any(a.overlaps(b) for other in kept for a, b in product(around, other.floor)):
            kept.append(doorway)
    return kept
