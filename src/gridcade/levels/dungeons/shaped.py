"""A dungeon with shaped or hand-made rooms, wide corridors, or caves.

Once its rooms have their footprints, it is joined, locked and looped in cells, as a plain dungeon
is. Only then are the cells turned into tiles.
"""

import numpy as np

from gridcade.core.geometry import Rect
from gridcade.core.rng import Rng
from gridcade.levels.dungeons.connect.erosion import erode
from gridcade.levels.dungeons.connect.joining import join_the_rest
from gridcade.levels.dungeons.connect.labyrinth import wind_corridors
from gridcade.levels.dungeons.connect.loops import add_loops
from gridcade.levels.dungeons.design import arrangement_for
from gridcade.levels.dungeons.furnish.contents import assign_roles, furnish_drawn, furnish_shaped
from gridcade.levels.dungeons.furnish.locks import far_room, hide_keys, lock_rooms, zones_behind
from gridcade.levels.dungeons.history import Corridor, History
from gridcade.levels.dungeons.layout.arrangement import Arrangement, Design
from gridcade.levels.dungeons.morphology import crowding, where
from gridcade.levels.level import Grid, Level, Marker, Room

ENDS = ("start", "exit")


def dig_shaped(design: Design, loops: float, locks: int, rng: Rng) -> History:
    arrangement = arrangement_for(design, rng.fork("rooms"))
    dig, drawn = arrangement.dig, set(arrangement.placed())
    join = wind_corridors if design.layout == "labyrinth" else join_the_rest
    unjoined = join(dig, rng.fork("corridors"))

    stops, goal = arrangement.placed("on-the-way"), design.rooms - 1
    if not stops and goal not in drawn:
        generated = [room for room in range(design.rooms) if room not in drawn]
        goal = far_room(dig, generated, dig.distances())
    always = arrangement.placed("locked")
    locked = lock_rooms(dig, goal, max(0, locks - len(always)), rng.fork("locks"), always)

    # No loop may lead round a room that is on the way, or into a dead end, any more than a lock.
    dig.zones = zones_behind(dig, [*locked, *stops, *sorted(dig.dead_ends)])
    add_loops(dig, unjoined, loops, rng.fork("loops"))

    distances = dig.distances()
    keys = hide_keys(dig, locked, goal, distances, drawn)
    roles = assign_roles(dig, goal, locked, keys, rng.fork("roles"))
    rooms = tuple(map(arrangement.room, range(design.rooms), roles))
    order = sorted(range(design.rooms), key=distances.__getitem__)
    corridors = [arrangement.corridor(route) for route in dig.routes]

    markers, contents = _doors(arrangement, corridors, locked), rng.fork("contents")
    for room in order:
        ends = [end for end, at in zip(ENDS, (dig.start, goal), strict=True) if at == room]
        own_keys = [keys[room]] if room in keys else []
        if room in drawn:
            markers += furnish_drawn(rooms[room], arrangement.markers(room), ends, own_keys)
        else:
            markers += furnish_shaped(rooms[room], ends, own_keys, contents)
    places = {marker.kind: marker.pos for marker in markers}
    level = Level(
        _walls(design, arrangement, rooms, corridors, rng.fork("erosion")),
        start=places["start"],
        exits=(places["exit"],),
        rooms=tuple(rooms[room] for room in order),
        markers=tuple(marker for marker in markers if marker.kind not in ENDS),
    )
    return History(level, rooms, lambda: corridors)


def _doors(arrangement: Arrangement, corridors: list[Corridor], locked: list[int]) -> list[Marker]:
    doors = {pos: Marker("door", pos) for corridor in corridors for pos in corridor.doors}
    # The first routes attached the rooms, in this order. The rest are loops.
    entrances = dict(zip(arrangement.dig.parents, arrangement.dig.routes, strict=False))
    for number, room in enumerate(locked, 1):
        for pos in arrangement.corridor(entrances[room][:2]).doors:
            doors[pos] = Marker("lock", pos, id=number)
    return list(doors.values())


def _walls(
    design: Design,
    arrangement: Arrangement,
    rooms: tuple[Room, ...],
    corridors: list[Corridor],
    rng: Rng,
) -> Grid:
    in_rooms = np.zeros((design.height, design.width), np.bool_)
    for room in rooms:
        in_rooms[room.rect.slices] = room.floor
    walls = ~in_rooms
    for corridor in corridors:
        for rect in corridor.floor:
            walls[rect.slices] = False
    if design.layout != "caves":
        return walls
    kept = crowding(in_rooms) > 0
    for index in arrangement.placed():
        rows = arrangement.placed_rooms[index].rows
        kept[Rect(*arrangement.corners[index], len(rows[0]), len(rows)).slices] |= where(rows, "#+")
    return erode(walls, kept, rng, may_narrow=design.corridor_width == 1)
