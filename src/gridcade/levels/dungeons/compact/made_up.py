"""A plan for those who give none: a main way with side branches, and then its locks and loops."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from gridcade.core.errors import GridcadeError
from gridcade.core.rng import Rng
from gridcade.levels.dungeons.blueprint import Placement
from gridcade.levels.dungeons.graphs import Edge, edge, path_to, reached
from gridcade.levels.dungeons.plan import Lock, Plan

USUAL_LINKS = 3  # A room gets more only when no other can take one.
ROOMS_TO_A_LOOP = 2  # When `loops` is 1.


def made_up_plan(
    places: Sequence[Placement | None], doors: Mapping[int, int], loops: float, locks: int, rng: Rng
) -> Plan:
    """`places` is None for a generated room. The start is first, and the exit last.

    `doors` has the most links that each drawn room can take.
    """
    last = len(places) - 1
    most = [doors.get(room, len(places)) for room in range(len(places))]
    for room, place in enumerate(places):
        if place in ("exit", "dead-end", "locked"):
            most[room] = 1
    if sum(most) < 2 * last:
        raise GridcadeError(
            "the blueprint's rooms have too few doors to join; ask for more --rooms"
        )
    plan = Plan(("",) * len(places), _tree(places, most, rng), last)
    plan = replace(plan, locks=_locks(plan, places, locks, rng))
    wanted = int(loops * len(places) / ROOMS_TO_A_LOOP + 0.5)
    return replace(plan, links=plan.links + _loops(plan, places, most, wanted, rng))


def _tree(places: Sequence[Placement | None], most: list[int], rng: Rng) -> tuple[Edge, ...]:
    last = len(places) - 1
    stops = [room for room, place in enumerate(places) if place == "on-the-way"]
    others = [room for room in range(1, last) if room not in stops]
    rng.shuffle(others)
    others.sort(key=lambda room: most[room] < 2)  # A dead end can have nothing beyond it.
    way = [0, *stops, last] if last else [0]
    length = min(len(places) // 2 + 1, 6 + len(places) // 5) + rng.below(2)
    while others and most[others[0]] > 1:
        has_spare_door = sum(most[room] for room in way) > 2 * (len(way) - 1)
        if len(way) >= length and has_spare_door:
            break
        way.insert(rng.between(1, len(way)), others.pop(0))
    links = [edge(*pair) for pair in pairwise(way)]
    counts = {room: sum(room in link for link in links) for room in way}
    for room in others:
        able = [each for each in counts if counts[each] < most[each]]
        usual = [each for each in able if counts[each] < USUAL_LINKS and each != last]
        ends = [each for each in usual if counts[each] == 1 and each]
        parent = rng.choice((ends if rng.chance(1, 3) else []) or usual or able)
        links.append(edge(parent, room))
        counts[parent], counts[room] = counts[parent] + 1, 1
    return tuple(links)


def _locks(
    plan: Plan, places: Sequence[Placement | None], count: int, rng: Rng
) -> tuple[Lock, ...]:
    """The first that is left to us bars the way to the exit. A key lies in a far side room."""
    graph = plan.graph
    parents = reached(graph, 0)
    way = path_to(plan.exit, parents)
    locked = [room for room, place in enumerate(places) if place == "locked"]
    ends = [room for room in parents if room not in (*way, *locked) and len(graph[room]) == 1]
    rng.shuffle(ends)
    # The exit, a room half way there, and then dead ends, but half are left to hold keys.
    half_way = way[len(way) // 2 + 1 : -2][:1]
    for room in (plan.exit, *half_way, *ends[: len(ends) // 2], *reversed(parents)):
        if len(locked) < count and room and room not in locked:
            locked.append(room)
    shut = [edge(room, parents[room]) for room in parents if room in locked]
    shut.sort(key=lambda link: plan.exit in link)
    locks: list[Lock] = []

    def suits(room: int) -> tuple[int, ...]:
        keys, steps = sum(lock.key == room for lock in locks), len(path_to(room, parents))
        return -keys, room not in (0, plan.exit), places[room] is None, room not in way, steps

    while shut:
        key = max(reached(graph, 0, shut), key=suits)
        locks.append(Lock(shut.pop(0), key))
    return tuple(locks)


def _loops(
    plan: Plan, places: Sequence[Placement | None], most: list[int], count: int, rng: Rng
) -> tuple[Edge, ...]:
    """Each joins rooms that lie a few links apart. No two share a link, so none need cross."""
    graph, loops = plan.graph, list[Edge]()
    shut = {lock.link for lock in plan.locks}
    rooms = [room for room in graph if room != plan.exit]
    rng.shuffle(rooms)
    links = {room: len(near) for room, near in graph.items()}

    def has_door(room: int) -> bool:
        return links[room] < min(most[room], USUAL_LINKS + 1) and room != plan.exit

    for room in sorted(rooms, key=links.__getitem__):  # A loop spares a dead end its way back.
        came_from = reached(graph, room, shut)
        paths = [path_to(other, came_from) for other in list(came_from)[:20] if has_door(other)]
        paths = [p for p in paths if all(places[each] != "on-the-way" for each in p[1:-1])]
        paths = [p for p in paths if 4 <= len(p) <= 6] or [p for p in paths if len(p) == 3]
        if len(loops) < count and has_door(room) and paths:
            path = rng.choice(paths)
            loops.append(edge(room, path[-1]))
            shut.update(edge(*pair) for pair in pairwise(path))
            links[room], links[path[-1]] = links[room] + 1, links[path[-1]] + 1
    return tuple(loops)
