import math

import pytest

from gridcade.levels.grids.cell_grid import block, disc
from gridcade.levels.grids.tilings import TILINGS

GRIDS = [block("hex", 5, 4), block("triangle", 5, 4), block("weave", 3, 4), disc(13)]
each_grid = pytest.mark.parametrize("grid", GRIDS, ids=lambda grid: grid.name)


def test_cells_are_numbered_in_reading_order_with_their_neighbours_clockwise():
    assert block("weave", 3, 2).neighbours == [(1, 3), (2, 4, 0), (5, 1), (0, 4), (1, 5, 3), (2, 4)]
    assert block("hex", 3, 3).neighbours[4] == (1, 2, 5, 8, 7, 3)
    assert block("triangle", 3, 2).neighbours == [(1, 3), (2, 0), (1, 5), (0, 4), (3, 5), (2, 4)]
    assert disc(2).neighbours[:2] == [(1, 2, 3, 4, 5, 6), (7, 8, 2, 0, 6)]


@each_grid
def test_the_sides_of_a_cell_close_round_it(grid):
    for cell in range(len(grid.places)):
        sides = grid.sides(cell)
        assert [side.end for side in sides] == [side.start for side in sides[1:] + sides[:1]]
        assert [side.beyond for side in sides if side.beyond is not None] == [
            *grid.neighbours[cell]
        ]


@each_grid
def test_neighbours_share_a_side_to_the_last_bit(grid):
    for cell, neighbours in enumerate(grid.neighbours):
        for near in neighbours:
            [ours] = [side for side in grid.sides(cell) if side.beyond == near]
            [theirs] = [side for side in grid.sides(near) if side.beyond == cell]
            assert (ours.start, ours.end) == (theirs.end, theirs.start)
            assert ours.middle == pytest.approx(theirs.middle)
            assert math.dist(ours.start, ours.end) > 0.5
            assert 0.75 < math.dist(grid.centres[cell], grid.centres[near]) < 1.75


@each_grid
def test_a_centre_leads_back_to_its_place(grid):
    assert tuple(map(TILINGS[grid.name].place_of, grid.centres)) == grid.places


def test_a_circles_outline_is_arcs_that_make_one_turn():
    grid = disc(4)
    arcs = [side.arc for sides in grid.rim.values() for side in sides]
    assert {arc.radius for arc in arcs} == {5}
    assert sum(arc.end - arc.start for arc in arcs) == 360
    assert grid.bounds == (-5, -5, 5, 5)
