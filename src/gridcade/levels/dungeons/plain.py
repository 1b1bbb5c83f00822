"""A plain dungeon: rectangular rooms, and corridors one tile wide.

A layout places the rooms and joins them into a tree. The rest is the same for all of them: locks,
loops, the exit, and last what is in each room.
"""

from collections.abc import Callable, Mapping
from itertools import pairwise
from types import MappingProxyType
from typing import NamedTuple

from gridcade.core.geometry import Pos, Rect
from gridcade.core.rng import Rng
from gridcade.levels.dungeons.connect.corridor_grid import CorridorGrid, Pair, Route
from gridcade.levels.dungeons.connect.labyrinth import wind_corridors
from gridcade.levels.dungeons.connect.loops import add_loops
from gridcade.levels.dungeons.connect.spanning_tree import join_neighbours
from gridcade.levels.dungeons.furnish.contents import assign_roles, furnish
from gridcade.levels.dungeons.furnish.locks import far_room, hide_keys, lock_rooms, rooms_behind
from gridcade.levels.dungeons.history import Corridor, History
from gridcade.levels.dungeons.layout.bsp import partition_rooms
from gridcade.levels.dungeons.layout.scatter import scatter_rooms
from gridcade.levels.dungeons.request import Request, plot_area
from gridcade.levels.level import Level, Marker, Room


class Layout(NamedTuple):
    place_rooms: Callable[[Rect, int, Rng], list[Rect]]
    join_rooms: Callable[[CorridorGrid, Rng], list[Pair]]


LAYOUTS: Mapping[str, Layout] = MappingProxyType(
    {
        "scatter": Layout(scatter_rooms, join_neighbours),
        "bsp": Layout(partition_rooms, join_neighbours),
        "labyrinth": Layout(scatter_rooms, wind_corridors),
    }
)


def dig_plain(request: Request, layout: str, rng: Rng) -> History:
    width, height, rooms, loops, locks = request
    placed = LAYOUTS[layout].place_rooms(plot_area(width, height), rooms, rng.fork(layout))
    dig = CorridorGrid(width, height, placed, start=rng.fork("start").below(rooms))
    unjoined = LAYOUTS[layout].join_rooms(dig, rng.fork("corridors"))

    exit_choices, locked = list(range(rooms)), []
    if locks:
        goal = far_room(dig, exit_choices, dig.distances())
        locked = lock_rooms(dig, goal, locks, rng.fork("locks"))
        exit_choices = rooms_behind(dig, goal)
    add_loops(dig, unjoined, loops, rng.fork("loops"))

    return _furnished(dig, exit_choices, locked, rng.fork("contents"))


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
