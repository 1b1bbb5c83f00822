"""Loops: second ways round, so that a player need not always go back the way they came."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from gridcade.core.rng import Rng
from gridcade.levels.dungeons.connect.corridor_grid import CorridorGrid, Pair, Route
from gridcade.levels.dungeons.connect.routes import clutter, detour, plain_route


def add_loops(dig: CorridorGrid, pairs: list[Pair], share: float, rng: Rng) -> None:
    """Join a share of these neighbours, leaving out any that a lock stands between."""
    pairs = [(one, other) for one, other in pairs if dig.zones[one] == dig.zones[other]]
    rng.shuffle(pairs)
    wanted = ceil(Fraction(str(share)) * len(pairs))  # Exactly: in floats, 0.07 × 100 is over 7.
    routes = _best_routes_first(dig, pairs, rng)
    while wanted and (route := next(routes, None)):
        wanted -= dig.add_loop(route)


def _best_routes_first(dig: CorridorGrid, pairs: list[Pair], rng: Rng) -> Iterator[Route]:
    """Routes that keep to themselves; then those that meet other corridors; then detours."""
    messy, blocked = [], []
    for pair in reversed(pairs):
        if not (route := plain_route(dig, *pair, rng)):
            blocked.append(pair)
        elif mess := clutter(dig, route) + sum(cell in dig.corridors for cell in route):
            messy.append((mess, route))
        else:
            yield route
    # A loop of another zone may have been dug across one of them by now.
    yield from (route for _, route in sorted(messy) if dig.is_clear(route))
    yield from filter(None, (detour(dig, *pair) for pair in blocked))
