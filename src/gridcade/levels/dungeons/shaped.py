"""A dungeon with shaped or hand-made rooms, wide corridors, or caves.

Once its rooms have their footprints, it is joined, locked and looped in cells, as a plain dungeon
is. Only then are the cells turned into tiles.
"""

from gridcade.core.geometry import Rect
from gridcade.core.rng import Rng
from gridcade.levels.dungeons.assembly import ENDS, RoomTiles, dug_out, level_of
from gridcade.levels.dungeons.connect.erosion import erode
from gridcade.levels.dungeons.connect.joining import join_the_rest
from gridcade.levels.dungeons.connect.labyrinth import wind_corridors
from gridcade.levels.dungeons.connect.loops import add_loops
from gridcade.levels.dungeons.furnish.contents import assign_roles
from gridcade.levels.dungeons.furnish.locks import far_room, hide_keys, lock_rooms, zones_behind
from gridcade.levels.dungeons.history import Corridor, History
from gridcade.levels.dungeons.layout.arrangement import Arrangement
from gridcade.levels.dungeons.morphology import crowding, where
from gridcade.levels.dungeons.proof import arrangement_for, checked_design
from gridcade.levels.dungeons.request import Design
from gridcade.levels.level import Grid, Marker, Room


def dig_shaped(design: Design, rng: Rng) -> History:
    design = checked_design(design)
    arrangement = arrangement_for(design, rng.fork("rooms"))
    dig, drawn = arrangement.dig, set(arrangement.placed())
    join = wind_corridors if design.layout == "labyrinth" else join_the_rest
    unjoined = join(dig, rng.fork("corridors"))

    stops, goal = arrangement.placed("on-the-way"), design.rooms - 1
    if not stops and goal not in drawn:
        generated = [room for room in range(design.rooms) if room not in drawn]
        goal = far_room(dig, generated, dig.distances())
    always = arrangement.placed("locked")
    locked = lock_rooms(dig, goal, max(0, design.locks - len(always)), rng.fork("locks"), always)

    # No loop may lead round a room that is on the way, or into a dead end, any more than a lock.
    dig.zones = zones_behind(dig, [*locked, *stops, *sorted(dig.dead_ends)])
    add_loops(dig, unjoined, design.loops, rng.fork("loops"))

    distances = dig.distances()
    keys = hide_keys(dig, locked, goal, distances, drawn)
    roles = assign_roles(dig, goal, locked, keys, rng.fork("roles"))
    rooms = tuple(map(RoomTiles.room, arrangement.tiles, roles))
    order = sorted(range(design.rooms), key=distances.__getitem__)
    corridors = [arrangement.corridor(route) for route in dig.routes]

    markers, contents = _doors(arrangement, corridors, locked), rng.fork("contents")
    for room in order:
        ends = [end for end, at in zip(ENDS, (dig.start, goal), strict=True) if at == room]
        own_keys = [keys[room]] if room in keys else []
        markers += arrangement.tiles[room].contents(rooms[room], ends, own_keys, contents)
    walls = dug_out(design.width, design.height, rooms, corridors)
    if design.layout == "caves":
        kept = _kept_from_erosion(design, arrangement, rooms)
        walls = erode(walls, kept, rng.fork("erosion"), may_narrow=design.corridor_width == 1)
    level = level_of(walls, (rooms[room] for room in order), markers)
    return History(level, rooms, lambda: corridors)


def _doors(arrangement: Arrangement, corridors: list[Corridor], locked: list[int]) -> list[Marker]:
    doors = {pos: Marker("door", pos) for corridor in corridors for pos in corridor.doors}
    # The first routes attached the rooms, in this order. The rest are loops.
    entrances = dict(zip(arrangement.dig.parents, arrangement.dig.routes, strict=False))
    for number, room in enumerate(locked, 1):
        for pos in arrangement.corridor(entrances[room][:2]).doors:
            doors[pos] = Marker("lock", pos, id=number)
    return list(doors.values())


def _kept_from_erosion(design: Design, arrangement: Arrangement, rooms: tuple[Room, ...]) -> Grid:
    """Each room with the tiles round it, and every wall that is drawn."""
    kept = crowding(~dug_out(design.width, design.height, rooms, ())) > 0
    for rows, corner, template in arrangement.tiles:
        if template:
            kept[Rect(*corner, len(rows[0]), len(rows)).slices] |= where(rows, "#+")
    return kept
