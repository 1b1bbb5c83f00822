import math
import pickle
from collections import Counter
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.grid_mazes import OTHER_GRIDS, graph_of, is_perfect, steps_from

from gridcade import GridcadeError, generate_maze
from gridcade.core.rng import Rng
from gridcade.levels.grids.algorithms import CARVERS
from gridcade.levels.grids.cell_grid import block
from gridcade.levels.mazes import ALGORITHMS, ENDS

sides = st.integers(2, 9)
seeds = st.integers(0, 2**70)
each_grid = pytest.mark.parametrize("grid", OTHER_GRIDS)
each_algorithm = pytest.mark.parametrize("algorithm", CARVERS)


def dead_ends(maze):
    return [cell for cell, ways in graph_of(maze)[0].items() if len(ways) == 1]


@pytest.mark.slow
@each_grid
@each_algorithm
@settings(max_examples=20)
@given(sides, sides, st.sampled_from(list(ENDS)), seeds)
def test_every_maze_is_perfect(grid, algorithm, width, height, ends, seed):
    size = [width] if grid == "circle" else [width, height]
    maze = generate_maze(*size, grid=grid, algorithm=algorithm, ends=ends, seed=seed)
    assert is_perfect(maze)
    assert maze.start != maze.exit
    assert grid == "circle" or len(maze.cells) == width * height
    for link in set(maze.links) - set(maze.tunnels.values()):
        assert link[1] in maze.cell_grid.neighbours[link[0]]


def test_whatever_follows_a_mask_works_on_every_grid():
    assert set(CARVERS) == {name for name, each in ALGORITHMS.items() if each.follows_masks}


def chi_squared_on_six_hexagons(algorithm):
    neighbours = block("hex", 2, 3).neighbours
    laplacian = np.diag([len(each) for each in neighbours])
    for cell, each in enumerate(neighbours):
        laplacian[cell, list(each)] = -1
    possible, each = round(np.linalg.det(laplacian[1:, 1:])), 100  # Kirchhoff's theorem.
    assert possible == 55
    seen = Counter(
        frozenset(map(frozenset, CARVERS[algorithm](neighbours, Rng(seed))))
        for seed in range(possible * each)
    )
    counts = [*seen.values(), *[0] * (possible - len(seen))]
    return sum((count - each) ** 2 / each for count in counts)


ONCE_IN_A_THOUSAND = 91.9  # For 54 degrees of freedom.


@pytest.mark.parametrize("algorithm", ["wilson", "aldous-broder"])
def test_all_55_mazes_of_six_hexagons_are_equally_likely(algorithm):
    assert chi_squared_on_six_hexagons(algorithm) < ONCE_IN_A_THOUSAND


def test_the_same_measure_sees_that_prim_is_biased():
    assert chi_squared_on_six_hexagons("prim") > ONCE_IN_A_THOUSAND


@each_algorithm
def test_on_squares_each_has_the_look_of_its_fast_twin(algorithm):
    neighbours = block("square", 50, 50).neighbours
    links = Counter(cell for link in CARVERS[algorithm](neighbours, Rng(1)) for cell in link)
    twin = generate_maze(101, algorithm=algorithm, seed=1)
    assert [*links.values()].count(1) == pytest.approx(len(dead_ends(twin)), abs=0.02 * 2500)


@each_algorithm
@pytest.mark.parametrize("braid", [0, 0.5, 1])
def test_a_bridge_is_a_straight_passage_with_a_tunnel_across_beneath(algorithm, braid):
    maze = generate_maze(grid="weave", algorithm=algorithm, braid=braid, seed=1)
    ways, cells = graph_of(maze)[0], np.array(maze.cells)
    long_links = [link for link in maze.links if math.dist(*cells[list(link)]) > 1]
    assert long_links == list(maze.tunnels.values()) and len(long_links) > 5
    for bridge, under in maze.tunnels.items():
        (left, right), (near, far) = cells[list(under)], cells[ways[bridge]]
        assert (left + right).tolist() == (near + far).tolist() == (2 * cells[bridge]).tolist()
        assert (right - left) @ (far - near) == 0


@each_grid
def test_a_side_is_open_for_each_end_of_a_link_and_each_opening(grid):
    maze = generate_maze(grid=grid, ends="border", braid=0.3, seed=2)
    for cell, ways in graph_of(maze)[0].items():
        open_sides = [side for side in maze.cell_grid.sides(cell) if maze.is_open(cell, side)]
        assert len(open_sides) == len(ways) + (cell in (maze.start, maze.exit))


@each_grid
@pytest.mark.parametrize("braid", [0.25, 0.7])
def test_braiding_removes_that_share_of_dead_ends(grid, braid):
    plain, braided = (generate_maze(20, grid=grid, braid=b, seed=2) for b in (0, braid))
    share = 1 - len(dead_ends(braided)) / len(dead_ends(plain))
    assert share == pytest.approx(braid, abs=0.12 if grid == "weave" else 0.03)
    assert len(set(map(frozenset, braided.links))) == len(braided.links)


@each_grid
def test_full_braiding_leaves_only_cells_with_a_single_neighbour(grid):
    maze = generate_maze(grid=grid, braid=1, seed=2)
    assert all(len(maze.cell_grid.neighbours[cell]) == 1 for cell in dead_ends(maze))


@each_grid
def test_the_solution_is_a_shortest_way_even_with_loops(grid):
    maze = generate_maze(grid=grid, braid=0.8, seed=3)
    ways, start, exit_ = graph_of(maze)
    steps, way = steps_from(start, ways), maze.solution()
    assert dict(enumerate(maze.distances())) == steps
    assert (way[0], way[-1], len(way)) == (start, exit_, steps[exit_] + 1)
    assert all(ahead in ways[cell] for cell, ahead in pairwise(way))


@each_grid
def test_no_two_cells_are_farther_apart_than_the_farthest_ends(grid):
    ways, start, exit_ = graph_of(generate_maze(5, grid=grid, ends="farthest", seed=1))
    longest = max(max(steps_from(cell, ways).values()) for cell in list(ways))
    assert steps_from(start, ways)[exit_] == longest


@each_grid
def test_border_ends_open_the_top_and_the_bottom_of_the_outline(grid):
    for seed in range(10):
        maze = generate_maze(grid=grid, ends="border", seed=seed)
        _, top, _, bottom = maze.cell_grid.bounds
        way_in, way_out = maze.openings[maze.start], maze.openings[maze.exit]
        assert way_in.beyond is way_out.beyond is None
        assert (way_in.middle[1], way_out.middle[1]) == pytest.approx((top, bottom), abs=0.6)
    assert generate_maze(grid=grid, ends="corners").openings == {}


@each_grid
def test_the_recipe_or_a_pickle_makes_the_same_maze_again(grid):
    maze = generate_maze(grid=grid, algorithm="prim", braid=0.3)
    options = dict(maze.recipe)
    assert options.pop("generator") == "maze"
    assert {generate_maze(**options), pickle.loads(pickle.dumps(maze))} == {maze}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"grid": "hexagon"}, "choose from square, hex, triangle, circle, weave"),
        ({"grid": "hex", "algorithm": "eller"}, "eller needs plain square rows.*backtracker"),
        ({"grid": "hex", "width": 1}, "at least 2, not 1"),
        ({"grid": "hex", "width": 2.0}, "whole number"),
        ({"grid": "weave", "width": 501}, "at most 250,000 cells, and this would have 251,001"),
        ({"grid": "circle", "width": 10**18}, "250,000 cells, or 289 rings"),
        ({"grid": "circle", "width": 4, "height": 5}, "one number"),
        ({"grid": "circle", "mask": "heart"}, "any other grid"),
        ({"grid": "hex", "width": 2, "height": 2001, "algorithm": "wilson"}, "2,000 cells a side"),
        ({"algorithm": "growing-tree", "width": 1003}, "at most 250,000 cells"),
    ],
)
def test_a_bad_option_is_refused_with_the_way_to_mend_it(options, message):
    with pytest.raises(GridcadeError, match=message):
        generate_maze(**options)
