"""The way for a corridor between two rooms: straight, else an L, else round what is there."""

import sys
from collections.abc import Callable, Iterator, Mapping
from heapq import heappop, heappush
from itertools import islice, product

from gridcade.core.geometry import Pos, Rect, clamp, sign
from gridcade.core.rng import Rng
from gridcade.levels.dungeons.connect.corridor_grid import CellIndex, CorridorGrid, Route

ROUTES_TRIED = 4
SEARCH_LIMIT = 500  # Steps looked at. A way round that is harder to find is too long to want.
BEND_COST = 8  # A corridor would rather be this many cells longer than bend once more.


def plain_route(dig: CorridorGrid, source: int, target: int, rng: Rng) -> Route | None:
    """A straight or L-shaped route: the first with no clutter, or else the best of a few."""
    routes = _plain_routes(dig, dig.rooms[source], dig.rooms[target], rng)
    cluttered = []
    for route in islice(filter(dig.is_clear, routes), ROUTES_TRIED):
        if not (amount := clutter(dig, route)):
            return route
        cluttered.append((amount, route))
    return min(cluttered)[1] if cluttered else None


def clutter(dig: CorridorGrid, route: Route) -> int:
    """How much of a route runs beside another corridor, or along its own rooms' walls."""
    own_cells, own_rooms = set(route), (dig.room_at[route[0]], dig.room_at[route[-1]])
    return sum(
        beside in dig.corridors or dig.room_at[beside] in own_rooms
        for cell in route[1:-1]
        if cell not in dig.corridors
        for step in dig.steps
        if (beside := cell + step) not in own_cells
    )


def detour(dig: CorridorGrid, source: int, target: int) -> Route | None:
    """The route with the fewest steps and bends, if one is near."""

    def arrives(cell: CellIndex, step: int) -> bool:
        return dig.room_at[cell] == target and dig.opens(cell, -step)

    return search(dig, source, target, arrives, tolls={}, limit=SEARCH_LIMIT)


def search(
    dig: CorridorGrid,
    source: int,
    target: int,
    arrives: Callable[[CellIndex, int], bool],
    *,
    tolls: Mapping[CellIndex, int],
    haste: int = 1,
    limit: int = sys.maxsize,
) -> Route | None:
    """A* over cells and headings, towards the target, until a step `arrives`.

    With more `haste` it looks at fewer cells, and may miss the very cheapest.
    """
    goal = dig.rooms[target]
    left, top, right, bottom = goal.x, goal.y, goal.right - 1, goal.bottom - 1
    came_from: dict[tuple[CellIndex, int], int] = {}  # The step before each step into a cell.
    queue: list[tuple[int, int, CellIndex, int, int]] = []

    def offer(cell: CellIndex, step: int, step_before: int, cost: int) -> None:
        if (cell, step) not in came_from and (dig.may_dig(cell, source) or arrives(cell, step)):
            cost += tolls.get(cell, 0)
            x, y = dig.place(cell)
            steps_left = max(0, left - x, x - right) + max(0, top - y, y - bottom)
            heappush(queue, (cost + haste * steps_left, cost, cell, step, step_before))

    for cell, step in dig.ways_out(source):
        offer(cell + step, step, 0, 1)
    while queue and len(came_from) < limit:
        _, cost, cell, step, step_before = heappop(queue)
        if (cell, step) in came_from:
            continue
        came_from[cell, step] = step_before
        if arrives(cell, step):
            return _retraced(came_from, cell, step)
        for turn in dig.steps:
            if turn != -step:
                offer(cell + turn, turn, step, cost + 1 + BEND_COST * (turn != step))
    return None


def _retraced(came_from: dict[tuple[CellIndex, int], int], cell: CellIndex, step: int) -> Route:
    route = [cell]
    while step:
        cell, step = cell - step, came_from[cell, step]
        route.append(cell)
    return route[::-1]


def gap(one: Rect, other: Rect) -> int:
    """The fewest steps from one rectangle into the other."""
    across = max(0, one.x - other.right + 1, other.x - one.right + 1)
    down = max(0, one.y - other.bottom + 1, other.y - one.bottom + 1)
    return across + down


def _plain_routes(dig: CorridorGrid, source: Rect, target: Rect, rng: Rng) -> Iterator[Route]:
    """Every straight and L-shaped route. Those with a door in a room's corner come last."""
    bends = [(source, target), (target, source)]  # X first, and y first.
    rng.shuffle(bends)
    for inset in (1, 0):
        shared = source.grown(-inset).clipped(target.grown(-inset))
        for x in _shuffled(shared.x, shared.right, rng):
            yield _line(dig, _nearest(source, x, target.y), _nearest(target, x, source.y))
        for y in _shuffled(shared.y, shared.bottom, rng):
            yield _line(dig, _nearest(source, target.x, y), _nearest(target, source.x, y))
        for across, down in bends:
            rows = _shuffled(across.y + inset, across.bottom - inset, rng)
            columns = _shuffled(down.x + inset, down.right - inset, rng)
            for bend in map(Pos._make, product(columns, rows)):
                if not (across.x <= bend.x < across.right or down.y <= bend.y < down.bottom):
                    first_leg = _line(dig, _nearest(source, *bend), bend)
                    yield first_leg + _line(dig, bend, _nearest(target, *bend))[1:]


def _shuffled(start: int, stop: int, rng: Rng) -> list[int]:
    numbers = list(range(start, stop))
    rng.shuffle(numbers)
    return numbers


def _nearest(room: Rect, x: int, y: int) -> tuple[int, int]:
    return clamp(x, room.x, room.right - 1), clamp(y, room.y, room.bottom - 1)


def _line(dig: CorridorGrid, start: tuple[int, int], end: tuple[int, int]) -> Route:
    _, right, down, _ = dig.steps
    step = sign(end[0] - start[0]) * right + sign(end[1] - start[1]) * down
    return list(range(dig.cell(*start), dig.cell(*end) + step, step))
