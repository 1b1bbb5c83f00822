import random
from statistics import correlation, mean

import pytest
from support.grid_mazes import OTHER_GRIDS, effort_of, graph_of, pupils_walk

from gridcade import GridcadeError, generate_maze
from gridcade.levels.grids.cells import ways_out
from gridcade.levels.grids.grades import EFFORTS, measure, rising
from gridcade.levels.mazes import ALGORITHMS

each_grid = pytest.mark.parametrize("grid", ["square", *OTHER_GRIDS])


def test_effort_is_the_solution_and_its_side_branches_but_nothing_behind_the_exit():
    #  0 - 1 - 2 - 3 - 4
    #      |
    #      5 - 6
    ways = ways_out([(0, 1), (1, 2), (2, 3), (3, 4), (1, 5), (5, 6)], 7)
    assert measure(ways, 0, 2) == (4, 2)  # Either 2 steps or 6.


@pytest.mark.parametrize("grid", OTHER_GRIDS)
@pytest.mark.parametrize("algorithm", ["backtracker", "prim"])
def test_effort_is_what_simulated_pupils_walk_on_average(grid, algorithm):
    maze = generate_maze(5, grid=grid, algorithm=algorithm, seed=4)
    dice = random.Random(1)
    graph = graph_of(maze)
    walked = mean(pupils_walk(*graph, dice) for _ in range(4000))
    assert measure(maze.ways, maze.start, maze.exit).effort == pytest.approx(walked, rel=0.03)
    assert effort_of(maze) == pytest.approx(walked, rel=0.03)


def booklets_efforts(*size, **options):
    grades = rising(range(1, 11), 30)
    mazes = [generate_maze(*size, difficulty=g, seed=n, **options) for n, g in enumerate(grades)]
    assert [maze.recipe["difficulty"] for maze in mazes] == grades
    return [effort_of(maze) for maze in mazes]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "options"),
    [
        *(([], {"grid": grid}) for grid in ["square", *OTHER_GRIDS]),
        ([], {"grid": "hex", "mask": "star"}),
        ([31], {}),
        ([8], {"grid": "circle"}),
    ],
    ids=str,
)
def test_effort_rises_through_a_booklet_and_is_steady_in_a_grade(size, options):
    efforts = booklets_efforts(*size, **options)
    assert correlation(range(30), efforts) >= 0.95
    for first in range(0, 30, 3):
        of_one_grade = efforts[first : first + 3]
        assert of_one_grade == pytest.approx([mean(of_one_grade)] * 3, rel=0.2)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_grade_takes_the_same_effort_by_any_algorithm(algorithm):
    for grade in 1, 2, 4:
        maze = generate_maze(algorithm=algorithm, difficulty=grade, seed=1)
        assert effort_of(maze) == pytest.approx(EFFORTS[grade], rel=0.08)


@pytest.mark.parametrize(
    ("grades", "count", "expected"),
    [
        (range(2, 5), 6, [2, 2, 3, 3, 4, 4]),
        (range(2, 5), 4, [2, 2, 3, 4]),
        (range(1, 11), 3, [1, 5, 10]),
        (range(7, 8), 2, [7, 7]),
    ],
)
def test_a_range_runs_from_its_first_grade_to_its_last(grades, count, expected):
    assert rising(grades, count) == expected


def test_even_the_easiest_weave_has_a_bridge():
    assert all(generate_maze(grid="weave", difficulty=1, seed=seed).tunnels for seed in range(30))


def test_a_given_size_is_kept():
    assert generate_maze(21, 15, difficulty=10).walls.shape == (15, 21)
    assert len(generate_maze(2, grid="hex", difficulty=1).cells) == 4


def test_braiding_opens_up_the_maze_that_the_grade_chose():
    plain, braided = (generate_maze(grid="hex", difficulty=3, braid=b, seed=1) for b in (0, 1))
    assert set(plain.links) < set(braided.links)
    assert (plain.start, plain.exit) == (braided.start, braided.exit)


@pytest.mark.slow
@each_grid
@pytest.mark.parametrize("size", [None, 7])
@pytest.mark.parametrize("mask", [None, "heart"])
def test_the_recipe_makes_the_same_maze_again(grid, size, mask):
    maze = generate_maze(size, grid=grid, difficulty=4, mask=None if grid == "circle" else mask)
    options = dict(maze.recipe)
    assert (options.pop("generator"), options["ends"]) == ("maze", "border")
    assert generate_maze(**options) == maze


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"difficulty": 0}, "from 1 to 10, not 0"),
        ({"difficulty": "1-10"}, "whole number"),
        ({"difficulty": 5, "width": 203}, "at most 10,000 cells"),
        ({"difficulty": 5, "mask": [[1, 0, 1]]}, "several pieces"),
        ({"difficulty": 10, "mask": [[1] * 50]}, "too thin for difficulty 10"),
    ],
)
def test_a_bad_difficulty_is_refused(options, message):
    with pytest.raises(GridcadeError, match=message):
        generate_maze(**options)
