"""A plain dungeon: rectangular rooms, and corridors one tile wide.

A layout places the rooms and joins them into a tree. The rest is the same for all of them: locks,
loops, the exit, and last what is in each room.
"""

from itertools import pairwise

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Pos, Rect
from gridcade.core.rng import Rng
from gridcade.levels.dungeons.connect.corridor_grid import CorridorGrid, Route
from gridcade.levels.dungeons.connect.labyrinth import wind_corridors
from gridcade.levels.dungeons.connect.loops import add_loops
from gridcade.levels.dungeons.connect.spanning_tree import join_neighbours
from gridcade.levels.dungeons.furnish.contents import assign_roles, furnish
from gridcade.levels.dungeons.furnish.locks import far_room, hide_keys, lock_rooms, rooms_behind
from gridcade.levels.dungeons.history import Corridor, History
from gridcade.levels.dungeons.layout.bsp import SMALLEST_PLOT, capacity, partition_rooms
from gridcade.levels.dungeons.layout.scatter import scatter_rooms
from gridcade.levels.dungeons.request import MAX_SIDE, Design, fewest_rooms, plot_area
from gridcade.levels.level import Level, Marker, Room

CELLS_PER_ROOM = 80  # This gives 80×50 a dozen rooms.


def dig_plain(design: Design, rng: Rng) -> History:
    width, height, rooms = design.width, design.height, _room_count(design)
    place = partition_rooms if design.layout == "bsp" else scatter_rooms
    placed = place(plot_area(width, height), rooms, rng.fork(design.layout))
    dig = CorridorGrid(width, height, placed, start=rng.fork("start").below(rooms))
    join = wind_corridors if design.layout == "labyrinth" else join_neighbours
    unjoined = join(dig, rng.fork("corridors"))

    exit_choices, locked = list(range(rooms)), []
    if design.locks:
        goal = far_room(dig, exit_choices, dig.distances())
        locked = lock_rooms(dig, goal, design.locks, rng.fork("locks"))
        exit_choices = rooms_behind(dig, goal)
    add_loops(dig, unjoined, design.loops, rng.fork("loops"))

    return _furnished(dig, exit_choices, locked, rng.fork("contents"))


def _room_count(design: Design) -> int:
    """Those asked for or those that suit the size, if they fit."""
    width, height, locks = design.width, design.height, design.locks
    area = plot_area(width, height)
    usual = min(max(2, area.width * area.height // CELLS_PER_ROOM), capacity(area))
    rooms = fewest_rooms(design) if design.rooms else max(usual, locks + 1)
    if rooms > capacity(area):
        reason = f", which {locks:,} locks need," if rooms == locks + 1 else ""
        raise GridcadeError(
            f"{rooms:,} rooms{reason} do not fit in {width}x{height}, which holds "
            f"{capacity(area):,} at most; {_size_that_would_do(width, height, rooms)}"
        )
    return rooms


def _size_that_would_do(width: int, height: int, rooms: int) -> str:
    while (most := capacity(plot_area(width, height))) < rooms:
        if width == height == MAX_SIDE:
            return f"even the largest dungeon, {MAX_SIDE:,} tiles a side, holds only {most:,}"
        width, height = (min(side + 2 * SMALLEST_PLOT, MAX_SIDE) for side in (width, height))
    return f"a size of {width}x{height} would do"


def _furnished(dig: CorridorGrid, exit_choices: list[int], locked: list[int], rng: Rng) -> History:
    """The level, with its rooms in order of distance from the start."""
    distances = dig.distances()
    exit_room = far_room(dig, exit_choices, distances)
    keys = hide_keys(dig, locked, exit_room, distances)
    rooms = tuple(map(Room, dig.floors, assign_roles(dig, exit_room, locked, keys, rng)))
    order = sorted(range(len(rooms)), key=distances.__getitem__)

    markers = _doors(dig, locked)
    for room in order:
        markers += furnish(rooms[room], keys.get(room), rng)
    start, last = dig.floors[dig.start], dig.floors[exit_room]
    level = Level(
        dig.walls,
        start=start.center,
        exits=(Pos(last.x, last.y) if last == start else last.center,),
        rooms=tuple(rooms[room] for room in order),
        markers=tuple(markers),
    )
    return History(level, rooms, lambda: [_corridor(dig, route) for route in dig.routes])


def _corridor(dig: CorridorGrid, route: Route) -> Corridor:
    tiles = [dig.between(*cells) for cells in pairwise(route)]
    tiles += [dig.between(cell, cell) for cell in route]
    return Corridor([Rect(x, y, 1, 1) for x, y in tiles], list(dig.doors_of(route)))


def _doors(dig: CorridorGrid, locked: list[int]) -> list[Marker]:
    numbers = {dig.entrances[room]: number for number, room in enumerate(locked, 1)}
    markers = [Marker("door", door) for door in dig.doors if door not in numbers]
    return markers + [Marker("lock", door, id=number) for door, number in numbers.items()]
