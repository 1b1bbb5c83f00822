"""From a finished layout to a level: its tiles, doors, locks and keys, and what its rooms hold."""

from dataclasses import replace
from typing import NamedTuple

from gridcade.core.geometry import Pos, Rect, bounding, tiles_in
from gridcade.core.rng import Rng
from gridcade.levels.dungeons.assembly import ENDS, RoomTiles, dug_out, level_of, moved
from gridcade.levels.dungeons.compact.layout import Connection, PlacedRoom
from gridcade.levels.dungeons.furnish.contents import PASSAGE_ROLES, ROLES
from gridcade.levels.dungeons.graphs import edge, reached
from gridcade.levels.dungeons.history import Corridor, History
from gridcade.levels.dungeons.plan import Plan
from gridcade.levels.dungeons.request import MAX_SIDE, Design
from gridcade.levels.level import Link, Marker


class Floor(NamedTuple):
    plan: Plan
    rooms: dict[int, PlacedRoom]
    connections: list[Connection]

    def of(self, plan: Plan) -> "Floor":
        """With only the rooms and links of a plan that has fewer."""
        kept = [each for each in self.connections if edge(*each.rooms) in plan.links]
        return Floor(plan, {room: self.rooms[room] for room in plan.graph}, kept)


def bounds_of(floor: Floor) -> Rect:
    corridors = (rect.grown(1) for each in floor.connections for rect in each.corridor)
    return bounding([*(room.rect for room in floor.rooms.values()), *corridors])


def finished(floor: Floor, design: Design, rng: Rng) -> History:
    plan, bounds = floor.plan, bounds_of(floor)
    # A tile of rock all round leaves space for art whose walls are two tiles high.
    snug = (min(side + 2, MAX_SIDE) for side in bounds[2:])
    width, height = (design.width, design.height) if design.has_size else snug
    shift = Pos((width - bounds.width) // 2 - bounds.x, (height - bounds.height) // 2 - bounds.y)
    placed = {n: room._replace(corner=room.corner + shift) for n, room in floor.rooms.items()}
    order = list(reached(plan.graph, 0, plan.secrets) | reached(plan.graph, 0))  # Secret ones last.

    rooms, contents = {}, []
    for number in order:
        shape, corner = placed[number]
        tiles, use = RoomTiles(shape.rows, corner, shape.template), _use(plan, number, rng)
        rooms[number] = room = tiles.room(plan.role(number) or use, plan.names[number])
        ends = [end for end, at in zip(ENDS, (0, plan.exit), strict=True) if at == number]
        keys = [key for key, lock in enumerate(plan.locks, 1) if lock.key == number]
        contents += tiles.contents(replace(room, role=use), ends, keys, rng)

    links, doors, corridors = [], dict[Pos, Marker](), []
    # Those that first reach a room come before the loops.
    for each in sorted(floor.connections, key=lambda it: _is_loop(it, floor)):
        link, markers = _link(each, plan, placed, order)
        links.append(link)
        doors |= {marker.pos: marker for marker in markers}
        dug = [placed[room].at(door.passage) for room, door in each.ends]
        dug += [moved(rect, shift) for rect in each.corridor]
        corridors.append(Corridor(dug, [marker.pos for marker in markers]))

    walls = dug_out(width, height, rooms.values(), corridors)
    level = level_of(walls, rooms.values(), [*doors.values(), *contents])
    level = replace(level, links=tuple(sorted(links, key=lambda link: link[:2])))
    return History(level, tuple(rooms[number] for number in placed), lambda: corridors)


def _is_loop(connection: Connection, floor: Floor) -> bool:
    """Whether both of its rooms had a link before it."""
    earlier = floor.connections[: floor.connections.index(connection)]
    return {0, *(room for each in earlier for room in each.rooms)}.issuperset(connection.rooms)


def _use(plan: Plan, room: int, rng: Rng) -> str:
    """One of the generator's own roles, which says what a generated room holds."""
    links = [link for link in plan.links if room in link]
    if room in (0, plan.exit):
        return "exit" if room else "start"
    if (role := plan.role(room).lower()) in ROLES and role not in ENDS:
        return role
    if any(lock.key == room for lock in plan.locks):
        return "key"
    if len(links) > 1:
        return rng.choice(PASSAGE_ROLES)
    is_hidden = links[0] in (*plan.secrets, *(lock.link for lock in plan.locks))
    return "vault" if is_hidden else "treasury"


def _link(
    connection: Connection, plan: Plan, placed: dict[int, PlacedRoom], order: list[int]
) -> tuple[Link, list[Marker]]:
    """A secret is in the wall of the nearer room, and a lock in that of the farther one."""
    ends = sorted(connection.ends, key=lambda end: order.index(end[0]))
    near, far = (tiles_in(placed[room].at(door.door)) for room, door in ends)
    locked, own = [lock.link for lock in plan.locks], edge(*connection.rooms)
    link = Link(order.index(ends[0][0]), order.index(ends[1][0]))
    markers = {pos: Marker("door", pos) for pos in near + far}
    if own in locked:
        link = link._replace(kind="lock", id=locked.index(own) + 1)
        markers |= {pos: Marker("lock", pos, id=link.id) for pos in far}
    elif own in plan.secrets:
        link = link._replace(kind="secret")
        markers |= {pos: Marker("secret", pos) for pos in near}
    return link, list(markers.values())
