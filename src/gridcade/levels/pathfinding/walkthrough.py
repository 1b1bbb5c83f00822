"""A level's answer: the walk from the start to an exit, which fetches a key before its lock.

Without locks it is a shortest path. With them it goes to the nearest key that it needs, then to the
next, and at last to an exit, each time by a shortest path through the locks that it can open.
It takes a secret door only if there is no other way.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from itertools import pairwise

from gridcade.core.geometry import Pos
from gridcade.levels.level import Level, Marker, secret_tiles, walls_with
from gridcade.levels.pathfinding import shortest_path
from gridcade.levels.pathfinding.searches import DIAGONAL, STRAIGHT
from gridcade.levels.pathfinding.zones import Zones

Way = tuple[Pos, ...]
KeyId = int | None

LOCKED_OUT = "a lock is in the way, and its key cannot be fetched"


def walkthrough(level: Level, *, diagonal: bool = False) -> Way | None:
    """Every tile of the walk, with both of its ends, or None if no exit can be reached."""
    if (secrets := secret_tiles(level)) and {level.start, *level.exits}.isdisjoint(secrets):
        shut = replace(level, walls=walls_with(level, secrets), links=())
        if way := walkthrough(shut, diagonal=diagonal):
            return way
    direct = shortest_path(level, level.start, level.exits, diagonal=diagonal)
    locks = _locks(level)
    if direct is None or not (in_the_way := _ids_on(direct, locks)):
        return direct

    zones = Zones(replace(level, markers=(*locks, *_keys(level))))
    needed = zones.keys_needed(direct[0], level.exits)
    # A lock that can be walked round may still be worth its key.
    with_shortcuts = zones.keys_needed(direct[0], level.exits, also=in_the_way)
    if needed is None or with_shortcuts is None:
        return None
    choices = [needed] if needed == with_shortcuts else [needed, with_shortcuts]
    walks = (_walk(level, direct[0], wanted, diagonal) for wanted in choices)
    return min(filter(None, walks), key=_length, default=None)


def is_locked_out(level: Level) -> bool:
    """Of a level that has no walkthrough: whether it would have one without its locks."""
    return bool(_locks(level) and shortest_path(level, level.start, level.exits))


def keys_fetched(level: Level, way: Sequence[Pos]) -> dict[int, set[KeyId]]:
    """The steps at which a walk picks up keys that it goes on to use, and their ids."""
    unfetched, lying = _ids_on(way, _locks(level)), _ids_by_tile(_keys(level))
    fetched = {}
    for step, pos in enumerate(way if unfetched else ()):
        if found := lying[pos] & unfetched:
            fetched[step] = found
            unfetched -= found
    return fetched


def legs(level: Level, way: Sequence[Pos] | None) -> Iterator[Level]:
    """The walk as searches that know nothing of locks: one to each key, and one to an exit.

    Each is a level whose exit is where that leg ends, and in which a shut lock is wall.
    """
    start, held = level.start, set[KeyId]()
    if way:
        for step, found in keys_fetched(level, way).items():
            yield Level(_shut(level, held).walls, start=start, exits=(way[step],))
            start, held = way[step], held | found
    yield Level(_shut(level, held).walls, start=start, exits=level.exits)


def _walk(level: Level, start: Pos, wanted: Set[KeyId], diagonal: bool) -> Way | None:
    keys = _keys(level)
    way, lying = [start], _ids_by_tile(keys)
    held = set(lying[start])
    while way[-1] not in level.exits:
        shut, missing = _shut(level, held), wanted - held
        goals = [key.pos for key in keys if key.id in missing] or level.exits
        in_the_open = list(filter(shut.is_floor, goals))
        leg = shortest_path(shut, way[-1], in_the_open, diagonal=diagonal) if in_the_open else None
        if leg is None:
            return None
        for pos in leg[1:]:
            way.append(pos)
            held |= lying[pos]
            if pos in level.exits:
                break
    return tuple(way)


def _shut(level: Level, held: Set[KeyId]) -> Level:
    """The tiles, with wall for each lock whose key is not held."""
    return Level(walls_with(level, (lock.pos for lock in _locks(level) if lock.id not in held)))


def _locks(level: Level) -> list[Marker]:
    """A walk that starts in a lock's doorway is past that lock."""
    locks = (marker for marker in level.markers if marker.kind == "lock")
    return [lock for lock in locks if lock.pos != level.start and level.is_floor(lock.pos)]


def _keys(level: Level) -> list[Marker]:
    return [key for key in level.markers if key.kind == "key" and level.is_floor(key.pos)]


def _ids_by_tile(markers: Sequence[Marker]) -> defaultdict[Pos, set[KeyId]]:
    ids = defaultdict[Pos, set[KeyId]](set)
    for marker in markers:
        ids[marker.pos].add(marker.id)
    return ids


def _ids_on(way: Sequence[Pos], markers: Sequence[Marker]) -> set[KeyId]:
    tiles = set(way) if markers else ()
    return {marker.id for marker in markers if marker.pos in tiles}


def _length(way: Way) -> int:
    diagonals = sum(a.x != b.x and a.y != b.y for a, b in pairwise(way))
    return diagonals * DIAGONAL + (len(way) - 1 - diagonals) * STRAIGHT
