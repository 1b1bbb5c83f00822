"""What each room is for, and the monsters and treasure that go with that.

start     Where the player begins. It has no monsters and no treasure.
exit      A roomy room far from the start, with the exit at its centre, and guards.
key       A key lies at its centre, guarded.
vault     A locked dead end, full of treasure.
treasury  An open dead end: treasure, guarded.
lair      Crowded with monsters, who have a little treasure.
hall      A room on the way, with a few monsters.
empty     A room to draw breath in.

A patrol is a closed loop of level and upright legs inside the monster's room. Its first and last
points are both the monster's own tile.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from itertools import chain, cycle, product
from typing import NamedTuple

import numpy as np

from gridcade.core.geometry import Pos, Rect
from gridcade.core.rng import Rng
from gridcade.levels.dungeons.connect.corridor_grid import CorridorGrid
from gridcade.levels.dungeons.morphology import crowding
from gridcade.levels.level import Level, Marker, Room, room_numbers


class Contents(NamedTuple):
    """The most that a room holds. A small room holds less."""

    monsters: int
    treasures: int


ROLES = {
    "start": Contents(monsters=0, treasures=0),
    "exit": Contents(monsters=3, treasures=0),
    "key": Contents(monsters=3, treasures=0),
    "vault": Contents(monsters=0, treasures=4),
    "treasury": Contents(monsters=2, treasures=2),
    "lair": Contents(monsters=5, treasures=1),
    "hall": Contents(monsters=2, treasures=0),
    "empty": Contents(monsters=0, treasures=0),
}
PASSAGE_ROLES = ("hall", "hall", "hall", "lair", "lair", "empty")
TILES_PER_MONSTER = 16
OPEN = 9  # The crowding of a tile that has floor all round it.
SMALLEST_ROOM = 3  # Tiles a side.


def assign_roles(
    dig: CorridorGrid, exit_room: int, locked: list[int], key_rooms: Iterable[int], rng: Rng
) -> list[str]:
    door_counts = Counter(dig.doors.values())
    roles = [
        "treasury" if door_counts[room] == 1 else rng.choice(PASSAGE_ROLES)
        for room in range(len(dig.rooms))
    ]
    for room in locked:
        if door_counts[room] == 1:
            roles[room] = "vault"
    for room in key_rooms:
        roles[room] = "key"
    roles[exit_room] = "exit"
    roles[dig.start] = "start"
    return roles


def furnish(room: Room, key: int | None, rng: Rng) -> list[Marker]:
    """A room's key, treasure and monsters, each on its own tile."""
    floor, contents = room.rect, ROLES[room.role]
    corners = _corners(floor)
    rng.shuffle(corners)
    markers = [Marker("treasure", corner) for corner in corners[: contents.treasures]]
    if key is not None:
        # With nearly every room locked, a key may have to share a room with the start or exit.
        pos = floor.center if room.role == "key" else floor.center + Pos(0, 1)
        markers.append(Marker("key", pos, id=key))

    # Monsters keep a tile from the walls, and so from the doors, where the room allows it.
    inner = floor.grown(-1) if min(floor.width, floor.height) > SMALLEST_ROOM else floor
    monsters = min(contents.monsters, 1 + floor.width * floor.height // TILES_PER_MONSTER)
    if monsters and inner != floor:
        patrol = _patrol(inner, rng)
        markers.append(Marker("monster", patrol[0], patrol=patrol))
        monsters -= 1
    taken = [marker.pos for marker in markers]
    posts = list(product(range(inner.x, inner.right, 2), range(inner.y, inner.bottom, 2)))
    while monsters and posts:
        post = Pos(*posts.pop(rng.below(len(posts))))
        if post not in taken and post.steps_to(floor.center) > 1:
            markers.append(Marker("monster", post))
            monsters -= 1
    return markers


def furnish_shaped(room: Room, ends: list[str], keys: list[int], rng: Rng) -> list[Marker]:
    """The same for a room of any shape, with a marker for the start or exit if it has that."""
    contents, free = ROLES[room.role], free_tiles(room, ())
    monsters = min(contents.monsters, 1 + len(free) // TILES_PER_MONSTER)
    markers = [Marker(end, free.pop(-number)) for number, end in enumerate(ends)]
    markers += [Marker("key", free.pop(0), id=key) for key in keys]
    corners = _corners(room.rect)
    rng.shuffle(corners)
    for corner in corners[: contents.treasures]:
        markers.append(Marker("treasure", min(free, key=corner.steps_to)))
        free.remove(markers[-1].pos)

    if monsters and (ring := _patrol_ring(room)) and (patrol := _patrol(ring, rng))[0] in free:
        markers.append(Marker("monster", patrol[0], patrol=patrol))
        free.remove(patrol[0])
        monsters -= 1
    inner, (left, top, _, _) = crowding(room.floor) == OPEN, room.rect
    spaced = (pos for pos in free if pos.x % 2 and pos.y % 2 and inner[pos.y - top, pos.x - left])
    posts = [pos for pos in spaced if pos.steps_to(room.rect.center) > 1] or free[-1:]
    rng.shuffle(posts)
    return markers + [Marker("monster", post) for post in posts[:monsters]]


def furnish_drawn(
    room: Room, drawn: list[Marker], ends: list[str], keys: list[int]
) -> list[Marker]:
    """What is drawn in a room. Ends and keys that are not drawn go near its middle."""
    markers = [
        each for each in drawn if each.kind not in ("start", "exit", "key") or each.kind in ends
    ]
    spots = [each for each in drawn if each.kind == "key"]
    markers += [replace(spot, id=key) for spot, key in zip(spots, keys, strict=False)]
    missing = [Marker(end, Pos(0, 0)) for end in ends if all(m.kind != end for m in markers)]
    missing += [Marker("key", Pos(0, 0), id=key) for key in keys[len(spots) :]]
    if not missing:
        return markers
    free = free_tiles(room, {marker.pos for marker in markers}) or free_tiles(room, ())
    return markers + [replace(marker, pos=pos) for marker, pos in zip(missing, cycle(free))]


def with_counts(level: Level, counts: Mapping[str, tuple[int, int]], rng: Rng) -> Level:
    """With so many of each kind in every generated room but the start's, as far as it has space."""
    numbers, by_room = room_numbers(level), defaultdict[int, list[Marker]](list)
    for marker in level.markers:
        by_room[int(numbers[marker.pos.y, marker.pos.x])].append(marker)
    for number, room in enumerate(level.rooms):
        if room.template or (level.start and room.contains(level.start)):
            continue
        for kind, (fewest, most) in counts.items():
            own, count = by_room[number], rng.between(fewest, most + 1)
            kept = [marker for marker in own if marker.kind == kind][:count]
            own[:] = [marker for marker in own if marker.kind != kind or marker in kept]
            free = free_tiles(room, {*level.exits, *(marker.pos for marker in own)})
            # Away from the walls, and so from the doors, for as long as there is room.
            free = free[: max(count, len(free) // 2)]
            rng.shuffle(free)
            own += [Marker(kind, pos) for pos in free[: count - len(kept)]]
    return replace(level, markers=tuple(chain(*by_room.values())))


def free_tiles(room: Room, taken: Collection[Pos]) -> list[Pos]:
    """A room's floor from the middle outwards, with the tiles beside a wall last."""
    floor, (left, top, width, height) = room.floor, room.rect
    ys, xs = np.nonzero(floor)
    from_middle = (xs - width // 2) ** 2 + (ys - height // 2) ** 2
    order = np.lexsort((from_middle, (crowding(floor)[ys, xs] < OPEN) & (from_middle > 0)))
    tiles = map(Pos, (xs[order] + left).tolist(), (ys[order] + top).tolist())
    return [pos for pos in tiles if pos not in taken]


def _patrol_ring(room: Room) -> Rect | None:
    """The widest ring of floor in from the room's bounds."""
    floor, whole = room.floor, Rect(0, 0, room.rect.width, room.rect.height)
    for inset in range(1, (min(floor.shape) - 1) // 2):
        ring = floor[whole.grown(-inset).slices]
        if ring[[0, -1]].all() and ring[:, [0, -1]].all():
            return room.rect.grown(-inset)
    return None


def _patrol(inner: Rect, rng: Rng) -> tuple[Pos, ...]:
    """Round the room, from any corner and either way."""
    corners = _corners(inner)[:: rng.choice((1, -1))]
    first = rng.below(len(corners))
    return (*corners[first:], *corners[: first + 1])


def _corners(rect: Rect) -> list[Pos]:
    left, top, right, bottom = rect.x, rect.y, rect.right - 1, rect.bottom - 1
    return [Pos(left, top), Pos(right, top), Pos(right, bottom), Pos(left, bottom)]
