from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.mazes import RING, is_perfect, ways_out

from gridcade.levels.mazes import ALGORITHMS, generate_maze

sides = st.integers(2, 12).map(lambda cells: 2 * cells + 1)
seeds = st.integers(0, 2**70)
FOLLOW_MASKS = [name for name, algorithm in ALGORITHMS.items() if algorithm.follows_masks]

# In percent, from Walter Pullen's Think Labyrinth table and reruns of Jamis Buck's experiment.
DEAD_ENDS = {
    "backtracker": 10,
    "hunt-and-kill": 10,
    "division": 23,
    "binary-tree": 25,
    "sidewinder": 27,
    "eller": 28,
    "wilson": 29,
    "aldous-broder": 29,
    "kruskal": 30,
    "prim": 36,
}


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@settings(max_examples=25)
@given(sides, sides, seeds)
def test_every_maze_is_perfect_inside_a_closed_border(algorithm, width, height, seed):
    maze = generate_maze(width, height, algorithm=algorithm, seed=seed)
    assert (maze.width, maze.height) == (width, height)
    assert not maze.walls[1::2, 1::2].any()
    assert maze.walls[::2, ::2].all()
    assert maze.walls[[0, -1]].all() and maze.walls[:, [0, -1]].all()
    assert is_perfect(maze)


@pytest.mark.parametrize("algorithm", FOLLOW_MASKS)
@pytest.mark.parametrize("mask", [RING, RING.T, RING[::-1], np.ones((1, 2), bool)])
def test_a_masked_maze_is_perfect_and_fills_its_shape(algorithm, mask):
    for seed in range(5):
        maze = generate_maze(mask=mask, algorithm=algorithm, seed=seed)
        cells = ~maze.walls[1::2, 1::2]
        assert np.array_equal(cells[: len(mask), : mask.shape[1]], mask)
        assert cells.sum() == mask.sum()
        assert is_perfect(maze)


@pytest.mark.parametrize("algorithm", DEAD_ENDS)
def test_the_share_of_dead_ends_is_the_published_one(algorithm):
    mazes = [generate_maze(61, algorithm=algorithm, seed=seed) for seed in range(8)]
    percent = 100 * np.mean([ways_out(maze) == 1 for maze in mazes])
    assert percent == pytest.approx(DEAD_ENDS[algorithm], abs=1.5)


def chi_squared_of_three_by_three(algorithm):
    possible, each = 192, 15
    seen = Counter(
        generate_maze(7, algorithm=algorithm, ends="corners", seed=seed).walls.tobytes()
        for seed in range(possible * each)
    )
    counts = [*seen.values(), *[0] * (possible - len(seen))]
    return len(seen), sum((count - each) ** 2 / each for count in counts)


ONCE_IN_A_THOUSAND = 257  # For 191 degrees of freedom.


@pytest.mark.parametrize("algorithm", ["wilson", "aldous-broder"])
def test_all_192_small_mazes_are_equally_likely(algorithm):
    different, chi_squared = chi_squared_of_three_by_three(algorithm)
    assert different == 192
    assert chi_squared < ONCE_IN_A_THOUSAND


def test_the_same_measure_sees_that_prim_is_biased():
    assert chi_squared_of_three_by_three("prim")[1] > ONCE_IN_A_THOUSAND


def test_in_a_binary_tree_each_cell_opens_either_right_or_down():
    floor = ~generate_maze(41, 21, algorithm="binary-tree", seed=1).walls
    right, down = floor[1::2, 2::2], floor[2::2, 1::2]
    assert (right ^ down).ravel()[:-1].all()
    assert right[-1, :-1].all() and down[:-1, -1].all()


def test_in_a_sidewinder_each_run_opens_down_once_from_any_of_its_cells():
    floor = ~generate_maze(41, 21, algorithm="sidewinder", seed=1).walls
    right, down = floor[1::2, 2::2], floor[2::2, 1::2]
    runs = np.split(down[:-1].ravel(), np.flatnonzero(~right[:-1].ravel())[:-1] + 1)
    assert all(run.sum() == 1 for run in runs)
    assert {int(run.argmax()) for run in runs if len(run) == 3} == {0, 1, 2}
    assert right[-1, :-1].all()
