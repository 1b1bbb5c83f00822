from itertools import cycle

import numpy as np
import pytest
from support import grid_mazes, mazes
from support.mazes import RING, drawn_mask

from gridcade import GridcadeError, generate_maze
from gridcade.levels.grids.algorithms import CARVERS
from gridcade.levels.grids.silhouettes import SILHOUETTES

each_name = pytest.mark.parametrize("name", SILHOUETTES)
each_grid = pytest.mark.parametrize("grid", ["hex", "triangle", "weave"])


def cells_of(level):
    return ~level.walls[1::2, 1::2]


def test_a_heart_is_a_heart():
    expected = drawn_mask("""
        ..###.###..
        .####.####.
        .#########.
        .#########.
        .#########.
        ..#######..
        ...#####...
        ....###....
        .....#.....
    """)
    assert np.array_equal(cells_of(generate_maze(23, 19, mask="Heart")), expected)


def test_a_circle_is_true_to_the_cell_at_any_size():
    y, x = np.indices((301, 301)) - 150
    assert np.array_equal(cells_of(generate_maze(603, mask="circle")), np.hypot(x, y) <= 150.5)


@each_name
def test_a_square_maze_of_any_size_is_perfect(name):
    for size in [None, *range(9, 60, 2)]:
        assert mazes.is_perfect(generate_maze(size, mask=name, ends="border", seed=1))


@each_name
@each_grid
def test_so_is_one_on_another_grid_by_any_algorithm(name, grid):
    for size, algorithm in zip(cycle([None, 9, 10, 13, 16, 21, 24]), CARVERS):
        maze = generate_maze(size, grid=grid, mask=name, algorithm=algorithm, ends="border", seed=1)
        assert grid_mazes.is_perfect(maze)
        assert list(maze.openings) == [maze.start, maze.exit]
        assert maze.recipe["mask"] == name


@each_grid
def test_a_circle_is_round_on_every_grid(grid):
    left, top, right, bottom = generate_maze(grid=grid, mask="circle").cell_grid.bounds
    assert right - left == pytest.approx(bottom - top, rel=0.06)


def test_a_weave_at_a_drawings_own_size_has_just_its_cells():
    maze = generate_maze(8, 7, grid="weave", mask=RING)
    assert maze.cells == tuple((x, y) for y, x in np.argwhere(RING))


@each_grid
@pytest.mark.parametrize("scale", [1, 100])
def test_a_drawing_is_scaled_and_its_recipe_makes_the_maze_again(grid, scale):
    maze = generate_maze(grid=grid, mask=RING.repeat(scale, 0).repeat(scale, 1))
    assert grid_mazes.is_perfect(maze)
    options = {**maze.recipe, "mask": drawn_mask(maze.recipe["mask"])}
    del options["generator"]
    assert generate_maze(**options) == maze


@each_grid
def test_a_drawing_in_pieces_is_refused(grid):
    with pytest.raises(GridcadeError, match="several pieces"):
        generate_maze(grid=grid, mask=drawn_mask("##.## ##.##"))


@pytest.mark.parametrize(("grid", "size"), [("square", 5), ("hex", 2), ("triangle", 2)])
def test_a_size_too_small_for_the_shape_is_refused(grid, size):
    with pytest.raises(GridcadeError, match="larger maze"):
        generate_maze(size, grid=grid, mask="diamond")


def test_an_unknown_name_is_answered_with_the_known_ones():
    with pytest.raises(GridcadeError, match="heart, star, circle"):
        generate_maze(mask="hart")
