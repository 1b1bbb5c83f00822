"""A plan: a floor's rooms and the links between them, before anything has a place."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import pairwise
from typing import NamedTuple

from gridcade.core.errors import GridcadeError
from gridcade.core.rng import Rng
from gridcade.core.text import quoted
from gridcade.levels.dungeons.graphs import Edge, Graph, edge, graph_of, not_planar, reached

MAX_ROOMS = 200
MAX_LINKS = 12  # Of one room.
CHANCE_STEPS = 10**6


class PlanError(GridcadeError):
    def __init__(self, key: str, problem: str) -> None:
        super().__init__(problem)
        self.key = key  # Of the `[plan]` table, to find its line by.


class Lock(NamedTuple):
    link: Edge
    key: int  # The room that its key lies in.


@dataclass(frozen=True)
class Plan:
    """Rooms are numbered by their place in `names`, and room 0 is the start."""

    names: tuple[str, ...]
    links: tuple[Edge, ...]
    exit: int
    locks: tuple[Lock, ...] = ()  # In an order in which they can be opened.
    secrets: tuple[Edge, ...] = ()
    chances: tuple[tuple[int, float], ...] = ()  # Of the rooms that only some floors have.

    @property
    def graph(self) -> Graph:
        return graph_of(self.links, [0])

    def role(self, room: int) -> str:
        return self.names[room].partition(".")[0]

    def chosen(self, rng: Rng) -> "Plan":
        """One floor's plan, with its chances settled."""
        rolls = ((room, rng.below(CHANCE_STEPS), chance) for room, chance in self.chances)
        return self.without([room for room, roll, chance in rolls if roll >= chance * CHANCE_STEPS])

    def without(self, rooms: Collection[int]) -> "Plan":
        """Also without all that only they lead to. The rest keep their numbers."""
        kept = self.reached(link for link in self.links if not set(link).isdisjoint(rooms))
        links = tuple(link for link in self.links if kept.issuperset(link))
        locks = tuple(lock for lock in self.locks if lock.link in links and lock.key in kept)
        return replace(self, links=links, locks=locks, chances=())

    def reached(self, shut: Iterable[Edge] = ()) -> set[int]:
        return set(reached(self.graph, 0, set(shut)))


def checked_plan(
    ways: Sequence[Sequence[str]],
    locks: Sequence[tuple[Sequence[str], str]] = (),
    secrets: Sequence[Sequence[str]] = (),
    chance: Mapping[str, float] = {},
) -> Plan:
    """A blueprint's plan, or a `PlanError` that says why no floor can have it."""
    names = tuple(dict.fromkeys(name for way in ways for name in way))
    if len(names) > MAX_ROOMS:
        raise PlanError("ways", f"has {len(names):,} rooms; the limit is {MAX_ROOMS}")
    pairs = [(names.index(a), names.index(b)) for way in ways for a, b in pairwise(way)]
    cure = "tell two of a role apart, as in fight.1 and fight.2"
    if twice := [names[a] for a, b in pairs if a == b]:
        raise PlanError("ways", f"joins {quoted(twice[0])} to itself; {cure}")
    if twice := [name for name in ways[0] if ways[0].count(name) > 1]:
        problem = f"has {quoted(twice[0])} twice on the way from the start to the exit"
        raise PlanError("ways", f"{problem}; {cure}, or give the loop a way of its own")
    plan = Plan(
        names, tuple(dict.fromkeys(edge(*pair) for pair in pairs)), names.index(ways[0][-1])
    )
    if plan.exit == 0 and len(names) > 1:
        raise PlanError("ways", "must begin with a way from the start to the exit, another room")

    def room_named(key: str, name: str) -> int:
        if name not in names:
            close = get_close_matches(name[:40], names, n=1)
            hint = f"; did you mean {quoted(close[0])}?" if close else ""
            raise PlanError(key, f"names {quoted(name)}, which is on none of the ways{hint}")
        return names.index(name)

    def link_named(key: str, pair: Sequence[str]) -> Edge:
        if (link := edge(*(room_named(key, name) for name in pair))) not in plan.links:
            raise PlanError(key, f"names {_named(plan, link)}, but no way joins them")
        return link

    plan = replace(
        plan,
        locks=tuple(
            Lock(link_named("locks", pair), room_named("locks", key)) for pair, key in locks
        ),
        secrets=tuple(dict.fromkeys(link_named("secrets", pair) for pair in secrets)),
        chances=tuple((room_named("chance", name), share) for name, share in chance.items()),
    )
    _check_shape(plan)
    plan = replace(plan, locks=_in_order(plan))
    _check_finishable(plan)
    return plan


def _check_shape(plan: Plan) -> None:
    if apart := sorted(set(range(len(plan.names))) - plan.reached()):
        start = quoted(plan.names[0])
        raise PlanError(
            "ways", f"is in pieces: nothing leads from {start} to {_named(plan, apart)}"
        )
    for room, near in plan.graph.items():
        if len(near) > MAX_LINKS:
            problem = f"gives {_named(plan, [room])} {len(near)} links"
            raise PlanError("ways", f"{problem}; the limit is {MAX_LINKS}")
    if crossing := not_planar(plan.links):
        problem = f"cannot be drawn flat: the ways between {_named(plan, crossing)} would cross"
        raise PlanError("ways", f"{problem}; take one of them out")
    for number, (link, _) in enumerate(plan.locks):
        between = f"between {_named(plan, link)}"
        if link in plan.secrets or link in (each.link for each in plan.locks[:number]):
            raise PlanError("locks", f"has a lock {between}, where there is a lock or a secret too")
        if plan.reached([link]).issuperset(link):
            problem = f"has a lock {between}, but a loop leads round it"
            raise PlanError("locks", f"{problem}; a lock must be on the only way in")


def _in_order(plan: Plan) -> tuple[Lock, ...]:
    """Those that need no secret come first."""
    opened = _opened(plan, plan.secrets)
    opened += [lock for lock in _opened(plan, ()) if lock not in opened]
    if stuck := [lock for lock in plan.locks if lock not in opened]:
        own = [lock for lock in stuck if lock.key not in plan.reached([lock.link])]
        link, key = (own or stuck)[0]
        which = "its own lock" if own else "a lock whose key is behind this one"
        problem = f"has the key to {_named(plan, link)} in {_named(plan, [key])}"
        raise PlanError("locks", f"{problem}, which lies behind {which}")
    return tuple(opened)


def _opened(plan: Plan, shut: Collection[Edge]) -> list[Lock]:
    """The locks that a player opens, in turn, without passing those links."""
    opened: list[Lock] = []
    while True:
        locked = [lock for lock in plan.locks if lock not in opened]
        near = plan.reached([*shut, *(lock.link for lock in locked)])
        ready = [lock for lock in locked if lock.key in near and not near.isdisjoint(lock.link)]
        if not ready:
            return opened
        opened += ready


def _check_finishable(plan: Plan) -> None:
    if not _has_open_way(plan):
        problem = "has one that is needed to reach the exit"
        raise PlanError("secrets", f"{problem}; give another way there, or to its key")
    optional = [room for room, chance in plan.chances if chance < 1]
    singly = [plan.without([room]) for room in optional]
    for link, key in plan.locks:
        others = [room for room, rest in zip(optional, singly, strict=True) if link in rest.links]
        for rest in (*singly, plan.without(others)):
            if link in rest.links and key not in rest.graph:
                problem = f"may leave out {_named(plan, [key])}, with the key to a lock that stays"
                raise PlanError("chance", problem)
    if 0 in optional or not _has_open_way(plan.without(optional)):
        problem = "may leave no open way to the exit"
        raise PlanError("chance", f"{problem}; give it only to side branches")


def _has_open_way(plan: Plan) -> bool:
    """To the exit, through no secret door."""
    opened = _opened(plan, plan.secrets)
    shut = [lock.link for lock in plan.locks if lock not in opened]
    return plan.exit in plan.reached([*shut, *plan.secrets])


def _named(plan: Plan, rooms: Sequence[int]) -> str:
    *others, last = [quoted(plan.names[room]) for room in rooms[:8]] + ["more"] * (len(rooms) > 8)
    return f"{', '.join(others)} and {last}" if others else last
