"""A named mask's outline is smooth, and the maze inside it is still the same maze."""

from itertools import pairwise

import numpy as np
import pytest

from gridcade import Level, generate_maze
from gridcade.formats.border_openings import without_chimneys
from gridcade.formats.options import ExportOptions
from gridcade.formats.pictures.grid_sketch import grid_sketch
from gridcade.formats.pictures.square_sketch import square_sketch
from gridcade.levels.grids.silhouettes import SILHOUETTES

each_grid = pytest.mark.parametrize("grid", ["square", "hex", "triangle"])


def sketch_of(maze):
    options = ExportOptions(solve=True)
    if isinstance(maze, Level):
        return square_sketch(without_chimneys(maze), options)
    return grid_sketch(maze, options)


def strokes(traces):
    """The starts and the ends of their straight pieces, as complex numbers."""
    return (np.array([pair for trace in traces for pair in pairwise(trace)]) @ [1, 1j]).T


def clearance(sketch):
    """How near the solution comes to a wall, in cells."""
    points = np.linspace(*strokes(sketch.way), 30).reshape(-1, 1)
    start, end = strokes(sketch.walls)
    along = ((points - start) / (end - start)).real.clip(0, 1)
    return abs(points - (start + along * (end - start))).min()


@pytest.mark.slow
@each_grid
@pytest.mark.parametrize("name", SILHOUETTES)
def test_the_way_through_stays_clear_of_the_walls(grid, name):
    for grade in range(1, 6):
        for ends in "border", "farthest":
            maze = generate_maze(grid=grid, mask=name, difficulty=grade, ends=ends, seed=1)
            assert clearance(sketch_of(maze)) > 0.15


@each_grid
def test_a_circles_outline_is_closed_and_nearly_as_short_as_a_true_circle(grid):
    sketch = sketch_of(generate_maze(grid=grid, mask="circle", seed=1))
    beside = {}
    for one, other in strokes(sketch.walls).T:
        beside.setdefault(one, []).append(other)
        beside.setdefault(other, []).append(one)
    # Walk round the outside, with a hand on the wall.
    first = min(beside, key=np.real)
    tour = [first - 1, first]
    while len(tour) == 2 or tour[-1] != first:
        behind, here = tour[-2:]
        turns = {near: np.angle((near - here) / (here - behind)) for near in beside[here]}
        tour.append(min(turns, key=lambda near: np.inf if near == behind else turns[near]))
    corners = np.array(tour[1:])
    length, area = abs(np.diff(corners)).sum(), abs((corners[:-1].conj() @ corners[1:]).imag) / 2
    assert length == pytest.approx(np.sqrt(4 * np.pi * area), rel=0.02)  # Steps add 15% or more.


def test_a_mask_that_was_drawn_keeps_its_steps():
    start, end = strokes(sketch_of(generate_maze(mask=np.tri(9, dtype=bool), seed=1)).walls)
    assert not ((end - start).real * (end - start).imag).any()
