"""Every guarantee about a dungeon, checked from the finished level with none of the generator."""

from collections import defaultdict
from itertools import pairwise, product

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from gridcade.core.geometry import Pos, Rect

STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))
THICKEST_WALL = 3


def faults(level, blueprint=None, *, narrow_doors=False):
    """The names of the guarantees that the level breaks. A drawing may have `narrow_doors`."""
    in_rooms = np.zeros(level.walls.shape, int)
    for room in level.rooms:
        in_rooms[room.rect.slices] += room.floor
    kept = {
        **_shape(level, in_rooms),
        **_doors(level, in_rooms),
        **_corridors(level, in_rooms, narrow_doors),
        **_locks(level, blueprint),
        **_contents(level),
        **(_links(level, in_rooms) if level.recipe["layout"] == "compact" else {}),
        **((_plan if blueprint.plan else _blueprint)(level, blueprint) if blueprint else {}),
    }
    return [name for name, is_kept in kept.items() if not is_kept]


def _tiles(grid):
    return {(x, y) for y, x in np.argwhere(grid).tolist()}


def _beside(tile):
    return [(tile[0] + dx, tile[1] + dy) for dx, dy in STEPS]


def _reached(floor, start):
    left, reached = floor - {start}, [start]
    for x, y in reached:
        for tile in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if tile in left:
                left.remove(tile)
                reached.append(tile)
    return set(reached)


def _squares(grid):
    return grid[:-1, :-1], grid[:-1, 1:], grid[1:, :-1], grid[1:, 1:]


def _shape(level, in_rooms):
    floor = ~level.walls
    a, b, c, d = _squares(floor)
    return {
        "all floor is reachable": len(_reached(_tiles(floor), level.start)) == floor.sum(),
        "the border is wall": floor.sum() == floor[1:-1, 1:-1].sum(),
        "no floor touches only at a corner": not ((a == d) & (b == c) & (a != b)).any(),
        "the rooms asked for": len(level.rooms) == level.recipe["rooms"],
        "rooms are floor": floor[in_rooms > 0].all(),
        "rooms do not touch": all(
            in_rooms[room.rect.grown(1).slices][_grown(room.floor)].sum() == room.floor.sum()
            for room in level.rooms
        ),
        "a room's rect is its bounds": all(
            side.any()
            for f in (room.floor for room in level.rooms)
            for side in (f[0], f[-1], f.T[0], f.T[-1])
        ),
    }


def _grown(grid):
    """With a tile more on every side, diagonals included."""
    return sliding_window_view(np.pad(grid, 2), (3, 3)).any(axis=(2, 3))


def _in_squares(grid, side):
    """The tiles that some square of that side, wholly within the grid's, covers."""
    corners = sliding_window_view(grid, (side, side)).all(axis=(2, 3))
    return sliding_window_view(np.pad(corners, side - 1), (side, side)).any(axis=(2, 3))


def _corridors(level, in_rooms, narrow_doors):
    floor, width = ~level.walls, level.recipe.get("corridor_width", 1)
    corridors = floor & (in_rooms == 0)
    padded = np.pad(floor, 1).astype(int)
    ways = padded[:-2, 1:-1] + padded[2:, 1:-1] + padded[1:-1, :-2] + padded[1:-1, 2:]
    is_cave = level.recipe["layout"] == "caves"
    wide = _in_squares(floor, width)
    for room in level.rooms:
        if room.template and narrow_doors:
            wide[room.rect.grown(THICKEST_WALL).clipped(Rect(0, 0, *floor.shape[::-1])).slices] = (
                True
            )
    return {
        "no dead ends": is_cave or (ways[corridors] >= 2).all(),
        "corridors are no wider than asked": is_cave or not _in_squares(corridors, width + 1).any(),
        "corridors are as wide as asked": _tiles(in_rooms)
        <= _reached(_tiles(wide & floor | (in_rooms > 0)), level.start),
    }


def _doors(level, in_rooms):
    around_rooms = _grown(in_rooms > 0)[1:-1, 1:-1]
    openings = _tiles(around_rooms & (in_rooms == 0) & ~level.walls)
    doors = [marker.pos for marker in level.markers if marker.kind in ("door", "lock", "secret")]
    width = level.recipe.get("corridor_width", 1)

    def spans_a_gap(door, step):
        """A run of door tiles from wall to wall, with floor before and behind."""
        ends, run = [], 1
        for way in (Pos(*step), -Pos(*step)):
            end = door + way
            while end in openings:
                end, run = end + way, run + 1
            ends.append(end)
        through = (door + step[::-1], door - step[::-1])
        return (
            run <= width
            and all(map(level.is_floor, through))
            and not any(map(level.is_floor, ends))
        )

    return {
        "every opening has one door": sorted(doors) == sorted(openings),
        "doors stand between walls": all(
            spans_a_gap(door, (1, 0)) or spans_a_gap(door, (0, 1)) for door in doors
        ),
    }


def _locks(level, blueprint):
    floor, locks = _tiles(~level.walls), defaultdict(set)
    for marker in level.markers:
        if marker.kind == "lock":
            locks[marker.id].add(marker.pos)
    keys = {marker.id: marker.pos for marker in level.markers if marker.kind == "key"}
    always = len(_placed(level, blueprint, "locked")) if blueprint else 0

    def open_before(number):
        return _reached(floor.difference(*(locks[n] for n in locks if n >= number)), level.start)

    return {
        "the locks asked for": len(locks) == len(keys) == max(always, level.recipe["locks"]),
        "every key comes before its lock": all(keys.get(n) in open_before(n) for n in list(locks)),
        "no loop leads round a lock": all(
            len(_reached(floor - lock, level.start)) < len(floor - lock) for lock in locks.values()
        ),
        "the exit is behind a lock": len(locks) == always
        or bool(blueprint and blueprint.plan)
        or level.exit not in open_before(1),
    }


def _contents(level):
    def room_of(pos):
        return next((room for room in level.rooms if room.contains(pos)), None)

    start, goal = room_of(level.start), room_of(level.exit)
    dwellers = [marker for marker in level.markers if marker.kind in ("monster", "treasure")]
    places = [level.start, level.exit, *(marker.pos for marker in level.markers)]
    return {
        "the start is its room's centre": start.template
        or (
            (start.name or start.role == "start")
            and (level.start == start.rect.center or not start.contains(start.rect.center))
        ),
        "the start's room is listed first": start is level.rooms[0],
        "the exit has its own room": len(level.rooms) == 1
        or goal.template
        or goal.name
        or goal.role == "exit",
        "nothing shares a tile": len(set(places)) == len(places),
        "dwellers are in rooms, not the start": all(
            (room := room_of(marker.pos)) and (room is not start or room.template)
            for marker in dwellers
        ),
        "patrols are straight loops in a room": all(
            marker.patrol[0] == marker.patrol[-1] == marker.pos
            and all(map(room_of(marker.pos).contains, _legs(marker.patrol)))
            and all((a.x == b.x) != (a.y == b.y) for a, b in pairwise(marker.patrol))
            for marker in dwellers
            if marker.patrol
        ),
    }


def _legs(patrol):
    for a, b in pairwise(patrol):
        yield from product(
            range(min(a.x, b.x), max(a.x, b.x) + 1), range(min(a.y, b.y), max(a.y, b.y) + 1)
        )


def _placed(level, blueprint, place):
    names = [each.name for each in blueprint.templates if each.place == place]
    return [room for room in level.rooms if room.template in names]


def _blueprint(level, blueprint):
    floor = _tiles(~level.walls)
    doors = {marker.pos: marker.kind for marker in level.markers if marker.kind in ("door", "lock")}

    def tiles(room):
        return {(room.rect.x + x, room.rect.y + y) for x, y in _tiles(room.floor)}

    def doors_of(room):
        return {pos for pos in doors if any(map(room.contains, _beside(pos)))}

    def has_one_door(room):
        own = doors_of(room)
        return _reached(own, min(own)) == own

    def placed(place):
        return _placed(level, blueprint, place)

    copies = {
        each: [room for room in level.rooms if room.template == each.name]
        for each in blueprint.templates
    }
    return {
        "as often as it says": all(
            t.count[0] <= len(rooms) <= t.count[1] for t, rooms in copies.items()
        ),
        "tile for tile": all(
            room.role == each.role
            and (each.turn or not room.turn)
            and _matches(level, room, _turned(each, room.turn))
            for each, rooms in copies.items()
            for room in rooms
        ),
        "the start is where it says": all(room.contains(level.start) for room in placed("start")),
        "the exit is where it says": all(room.contains(level.exit) for room in placed("exit")),
        "dead ends have one door": all(map(has_one_door, placed("dead-end") + placed("locked"))),
        "locked rooms are locked": all(
            doors[pos] == "lock" for room in placed("locked") for pos in doors_of(room)
        ),
        "no way round a room on the way": all(
            level.exit not in _reached(floor - tiles(room), level.start)
            for room in placed("on-the-way")
        ),
    }


def _joined(level, in_rooms):
    """For each piece of floor outside the rooms, the rooms that it touches and its tiles."""
    left = _tiles(~level.walls & (in_rooms == 0))
    numbers = {
        (room.rect.x + x, room.rect.y + y): number
        for number, room in enumerate(level.rooms)
        for x, y in _tiles(room.floor)
    }
    while left:
        left -= (tiles := _reached(left, min(left)))
        yield {numbers[pos] for tile in tiles for pos in _beside(tile) if pos in numbers}, tiles


def _links(level, in_rooms):
    found = []
    for rooms, tiles in _joined(level, in_rooms):
        kinds = {(m.kind, m.id) for m in level.markers if m.pos in tiles and m.kind != "door"}
        found.append((sorted(rooms), sorted(kinds) or [("door", None)]))
    secrets = {marker.pos for marker in level.markers if marker.kind == "secret"}
    return {
        "the links are those of the tiles": sorted(found)
        == sorted((sorted(link[:2]), [link[2:]]) for link in level.links),
        "no secret is needed": level.exit in _reached(_tiles(~level.walls) - secrets, level.start),
    }


def _plan(level, blueprint):
    plan, rooms = blueprint.plan, {room.name: room for room in level.rooms}
    names = [room.name for room in level.rooms]
    links = {frozenset(names[room] for room in link[:2]): link for link in level.links}
    keys = {marker.id: marker.pos for marker in level.markers if marker.kind == "key"}

    def named(pairs):
        pairs = (frozenset(plan.names[room] for room in pair) for pair in pairs)
        return {pair for pair in pairs if pair <= set(names)}

    return {
        "the plan's rooms": set(plan.names) >= set(names)
        and {plan.names[room] for room in plan.without(dict(plan.chances)).graph} <= set(names),
        "the plan's links": set(links) == named(plan.links),
        "the plan's ends": rooms[plan.names[0]].contains(level.start)
        and rooms[plan.names[plan.exit]].contains(level.exit),
        "the plan's secrets": {pair for pair in links if links[pair].kind == "secret"}
        == named(plan.secrets),
        "the plan's locks and keys": all(
            links[pair].kind == "lock" and rooms[plan.names[key]].contains(keys[links[pair].id])
            for link, key in plan.locks
            for pair in named([link])
        ),
        "drawn from its pool, turned as it says": all(
            room.template is None
            if not (pool := blueprint.pool(room.role))
            else any(
                _matches(level, room, _turned(each, room.turn))
                for each in pool
                if each.name == room.template and (each.turn or not room.turn)
            )
            for room in level.rooms
        ),
    }


def _turned(template, turn):
    """The drawing as an array, with markers' kinds on their tiles."""
    drawing = np.array([list(row) for row in template.rows], object)
    for marker in template.markers:
        if marker.kind != "key":
            drawing[marker.pos.y, marker.pos.x] = marker.kind
    drawing = drawing[:: -1 if turn & 2 else 1, :: -1 if turn & 1 else 1]
    return drawing.T if turn & 4 else drawing


def _matches(level, room, drawing):
    ys, xs = np.nonzero(~np.isin(drawing, ["#", "+", " "]))
    floor = {(x, y) for x, y in zip(xs.tolist(), ys.tolist(), strict=True)}
    inset = Pos(int(xs.min()), int(ys.min()))
    if {inset + tile for tile in _tiles(room.floor)} != floor:
        return False
    corner, marked = Pos(room.rect.x, room.rect.y) - inset, (drawing == "+").any()
    found = {marker.pos: marker.kind for marker in level.markers} | {
        level.start: "start",
        level.exit: "exit",
    }
    for (y, x), tile in np.ndenumerate(drawing):
        kind = found.get(corner + (x, y))  # noqa: RUF005
        if tile == "#" and marked and kind in ("door", "lock", "secret"):
            return False
        if (x, y) in floor and kind not in (
            (None, "key", "start", "exit") if tile == "." else (tile,)
        ):
            return False
    return True
