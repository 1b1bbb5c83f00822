"""Dungeons: rooms joined by corridors, with doors, locks and keys, monsters and treasure.

A layout places the rooms and joins them into a tree. The rest is the same for all of them: locks,
loops, the exit, and last what is in each room. `excavation` says why every seed comes out right,
and `furnishing` lists the rooms' roles.
"""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Pos, Rect
from gridcade.core.rng import Rng, fresh_seed
from gridcade.levels.dungeons.bsp import partition_rooms
from gridcade.levels.dungeons.excavation import Excavation, Pair
from gridcade.levels.dungeons.furnishing import assign_roles, furnish
from gridcade.levels.dungeons.history import Corridor, History
from gridcade.levels.dungeons.labyrinth import wind_corridors
from gridcade.levels.dungeons.locks import hide_keys, lock_rooms, rooms_behind
from gridcade.levels.dungeons.loops import add_loops
from gridcade.levels.dungeons.request import checked_request, plot_area
from gridcade.levels.dungeons.scatter import scatter_rooms
from gridcade.levels.dungeons.spanning import join_neighbours
from gridcade.levels.level import Level, Marker

DEFAULT_SIZE = (80, 50)
DEFAULT_LOOPS = 0.2
FAR_PERCENT = 70  # A far room is at least this much as far as the farthest.
ROOMY = 9  # Tiles a side: space for a last fight.


class Layout(NamedTuple):
    place_rooms: Callable[[Rect, int, Rng], list[Rect]]
    join_rooms: Callable[[Excavation, Rng], list[Pair]]


LAYOUTS: Mapping[str, Layout] = MappingProxyType(
    {
        "scatter": Layout(scatter_rooms, join_neighbours),
        "bsp": Layout(partition_rooms, join_neighbours),
        "labyrinth": Layout(scatter_rooms, wind_corridors),
    }
)


def generate_dungeon(
    width: int | None = None,
    height: int | None = None,
    *,
    layout: str = "scatter",
    rooms: int | None = None,
    loops: float = DEFAULT_LOOPS,
    locks: int = 0,
    seed: int | None = None,
) -> Level:
    """A dungeon of `width` by `height` tiles: 80×50 with no size, and a square with only a width.

    `rooms` suits the size unless it is given. `loops` is the share, from 0 to 1, of neighbouring
    rooms that are joined although there is another way between them. `locks` is the number of
    locked doors, each with its key. The level's `recipe` holds all of these, and the seed.
    """
    options = {"layout": layout, "rooms": rooms, "loops": loops, "locks": locks, "seed": seed}
    return watch_dungeon(width, height, **options).level  # type: ignore[arg-type]


def watch_dungeon(
    width: int | None = None,
    height: int | None = None,
    *,
    layout: str = "scatter",
    rooms: int | None = None,
    loops: float = DEFAULT_LOOPS,
    locks: int = 0,
    seed: int | None = None,
) -> History:
    """The same dungeon as `generate_dungeon` makes, as `.level`, with the `.steps()` to it."""
    if layout not in LAYOUTS:
        raise GridcadeError(f"there is no layout {layout!r}; choose from {', '.join(LAYOUTS)}")
    if height is None:
        height = DEFAULT_SIZE[1] if width is None else width
    width = DEFAULT_SIZE[0] if width is None else width
    request = checked_request(width, height, rooms, loops, locks)
    width, height, rooms, loops, locks = request
    seed = fresh_seed() if seed is None else seed
    rng = Rng(seed)

    placed = LAYOUTS[layout].place_rooms(plot_area(width, height), rooms, rng.fork(layout))
    dig = Excavation(width, height, placed, start=rng.fork("start").below(rooms))
    unjoined = LAYOUTS[layout].join_rooms(dig, rng.fork("corridors"))

    exit_choices, locked = list(range(rooms)), []
    if locks:
        goal = _far_room(dig, exit_choices, dig.distances())
        locked = lock_rooms(dig, goal, locks, rng.fork("locks"))
        exit_choices = rooms_behind(dig, goal)
    add_loops(dig, unjoined, loops, rng.fork("loops"))

    recipe = {"generator": "dungeon", "seed": int(seed), "layout": layout, **request._asdict()}
    return _furnished(dig, exit_choices, locked, recipe, rng.fork("contents"))


def _furnished(
    dig: Excavation, exit_choices: list[int], locked: list[int], recipe: dict[str, object], rng: Rng
) -> History:
    """The level, with its rooms in order of distance from the start."""
    distances = dig.distances()
    exit_room = _far_room(dig, exit_choices, distances)
    keys = hide_keys(dig, locked, exit_room, distances)
    rooms = assign_roles(dig, exit_room, locked, keys, rng)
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
        recipe=recipe,
    )
    corridors = [Corridor(dig.floor_of(route), dig.doors_of(route)) for route in dig.routes]
    return History(level, rooms, corridors)


def _far_room(dig: Excavation, choices: list[int], distances: list[int]) -> int:
    """Of the far rooms, the roomiest; of those, the farthest."""
    farthest = max(distances[room] for room in choices)
    far = [room for room in choices if 100 * distances[room] >= FAR_PERCENT * farthest]

    def merit(room: int) -> tuple[int, int]:
        floor = dig.floors[room]
        return min(floor.width, floor.height, ROOMY), distances[room]

    return max(far, key=merit)


def _doors(dig: Excavation, locked: list[int]) -> list[Marker]:
    numbers = {dig.entrances[room]: number for number, room in enumerate(locked, 1)}
    markers = [Marker("door", door) for door in dig.doors if door not in numbers]
    return markers + [Marker("lock", door, id=number) for door, number in numbers.items()]
