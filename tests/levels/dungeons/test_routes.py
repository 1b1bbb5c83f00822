from itertools import groupby, pairwise

from gridcade.core.geometry import Rect
from gridcade.core.rng import Rng
from gridcade.levels.dungeons.connect.corridor_grid import CorridorGrid
from gridcade.levels.dungeons.connect.routes import detour, plain_route


def plan_of(drawing):
    """A character for each cell. The rooms are 0, 1 and so on."""
    rows = drawing.split()
    rooms = []
    for digit in sorted(set("".join(rows)) - {"."}):
        cells = [(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c == digit]
        (left, top), (right, bottom) = cells[0], cells[-1]
        rooms.append(Rect(left, top, right - left + 1, bottom - top + 1))
    return CorridorGrid(2 * len(rows[0]) + 1, 2 * len(rows) + 1, rooms, start=1)


def legs(dig, route):
    names = dict(zip(dig.steps, ("up", "right", "down", "left"), strict=True))
    return tuple(name for name, _ in groupby(names[b - a] for a, b in pairwise(route)))


def plain_legs(dig):
    return {legs(dig, plain_route(dig, 0, 1, Rng(seed))) for seed in range(20)}


def test_rooms_that_line_up_are_joined_straight():
    dig = plan_of("""
        000...111
        000...111
        000...111
    """)
    assert plain_legs(dig) == {("right",)}


def test_other_rooms_are_joined_by_an_l_either_way():
    dig = plan_of("""
        000.....
        000.....
        000.....
        ........
        .....111
        .....111
        .....111
    """)
    assert plain_legs(dig) == {("right", "down"), ("down", "right")}


def test_a_corridor_bends_more_only_to_get_round_a_room():
    dig = plan_of("""
        00.22.11
        00.22.11
        ...22...
        ........
    """)
    assert plain_route(dig, 0, 1, Rng(1)) is None
    assert legs(dig, detour(dig, 0, 1)) == ("down", "right", "up")
