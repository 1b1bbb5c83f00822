"""Lays out one maze of a run, and proves that it can be won.

The maze is perfect, so a door on the way out cannot be walked round. Each key is hidden on the near
side of its door, gems go in short dead ends, and monsters go where there is room to dodge them.
Then a search over place and time finds a route that fetches every key and meets no monster. The
maze grants time by the length of that route.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from gridcade.core.geometry import Pos
from gridcade.core.rng import Rng
from gridcade.games.maze.monsters import HEAD_START, Monster, Timetable, beside, can_pass, wander
from gridcade.games.maze.tuning import Arcade, Stage, Tuning
from gridcade.levels.level import Level, Marker
from gridcade.levels.mazes import generate_maze
from gridcade.levels.pathfinding import shortest_path

ALGORITHM = "wilson"  # Its many short dead ends hold gems, and let the player duck aside.
DEEPEST_KEY = 24  # Steps off the way out.
TRIES = 40  # For each monster.


class Layout(NamedTuple):
    level: Level
    route: list[Pos]  # The proof: the player's tile on each beat.


def lay_out(stage: Stage, tuning: Tuning, arcade: Arcade, rng: Rng) -> Layout:
    size = stage.width, stage.height
    level = generate_maze(*size, algorithm=ALGORITHM, ends="farthest", seed=rng.bits())
    level = _with_keys_and_doors(level, stage.keys)
    way = safe_tour(level, tuning)
    assert way, "each key lies on the near side of its door"
    level = _with_gems(level, way, stage.gems, arcade.gem_detour, rng)
    level = _with_monsters(level, way, stage.monsters, tuning, rng)
    while not (route := safe_tour(level, tuning)):
        level = replace(level, markers=level.markers[:-1])  # With no monsters, `way` will do.
    return Layout(level, route)


def safe_tour(level: Level, tuning: Tuning) -> list[Pos] | None:
    """The player's tile on each beat of a way to each key in turn, and then out."""
    assert level.start
    monsters = [Monster(it.patrol, tuning) for it in level.markers if it.kind == "monster"]
    timetable = Timetable(monsters, tuning)
    keys = [it for it in level.markers if it.kind == "key"]
    route = [level.start]
    for held, goals in enumerate([*([key.pos] for key in keys), list(level.exits)]):
        unlocked = with_doors_shut(level, but=[key.id for key in keys[:held]])
        leg = timetable.safe_route(unlocked, route[-1], goals, first_beat=len(route) - 1)
        if not leg:
            return None
        route += leg[1:]
    return route


def with_doors_shut(level: Level, but: Collection[int | None]) -> Level:
    """The level with a wall for each door, but for those of these keys."""
    walls = level.walls.copy()
    for marker in level.markers:
        if marker.kind == "lock" and marker.id not in but:
            walls[marker.pos.y, marker.pos.x] = True
    return Level(walls)


def _with_keys_and_doors(level: Level, count: int) -> Level:
    """Doors cut the way out into even stretches. A key lies deep in a branch of the one before."""
    way = shortest_path(level, level.start, level.exits) or ()
    markers: list[Marker] = []
    begin = 0
    for number in range(min(count, len(way) // 4 - 1)):
        end = len(way) * (number + 1) // (count + 1) | 1  # An odd step lies between two walls.
        end = max(end, begin + 3)
        depths = _depths(level, way[begin + 1 : end], avoiding=way)
        near_enough = [tile for tile, depth in depths.items() if depth <= DEEPEST_KEY]
        key = max(near_enough, key=lambda tile: (_is_dead_end(level, tile), depths[tile]))
        markers += Marker("key", key, id=number), Marker("lock", way[end], id=number)
        begin = end + 1
    return replace(level, markers=tuple(markers))


def _with_gems(level: Level, way: Sequence[Pos], count: int, detour: int, rng: Rng) -> Level:
    depths = _depths(level, way, avoiding=way)
    nooks = [it for it, depth in depths.items() if 0 < depth <= detour and _is_dead_end(level, it)]
    rng.shuffle(nooks)
    nooks.sort(key=lambda tile: depths[tile] <= 2)  # A gem right by the way is no decision.
    gems = [Marker("treasure", tile) for tile in nooks[:count]]
    return replace(level, markers=(*level.markers, *gems))


def _with_monsters(level: Level, way: Sequence[Pos], count: int, tuning: Tuning, rng: Rng) -> Level:
    """Each crosses the way. A maze with no room to dodge them all gets fewer."""
    kept_clear = {*level.exits, *way[: HEAD_START + 1], *(it.pos for it in level.markers)}
    kept_clear.update(*(beside(it.pos) for it in level.markers if it.kind == "lock"))
    monsters: list[Marker] = []
    for _ in range(count * TRIES):
        patrol = wander(level, rng.choice(way), kept_clear, rng)
        if patrol and can_pass(level, patrol, tuning):
            monsters.append(Marker("monster", patrol[0], patrol=patrol))
            kept_clear.update(patrol, *map(beside, patrol))
        if len(monsters) == count:
            break
    return replace(level, markers=(*level.markers, *monsters))


def _depths(level: Level, roots: Iterable[Pos], avoiding: Iterable[Pos]) -> dict[Pos, int]:
    """The tiles of the branches that leave these, and how many steps in each lies."""
    depths, barred = dict.fromkeys(roots, 0), set(avoiding)
    queue = list(depths)
    for tile in queue:
        for onward in beside(tile):
            if onward not in depths and onward not in barred and level.is_floor(onward):
                depths[onward] = depths[tile] + 1
                queue.append(onward)
    return depths


def _is_dead_end(level: Level, tile: Pos) -> bool:
    return sum(map(level.is_floor, beside(tile))) == 1
