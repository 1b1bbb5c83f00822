import gc
import math
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.drawn import drawn_level
from support.mazes import steps_from

import gridcade
from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Pos
from gridcade.levels import kernel
from gridcade.levels.level import Level
from gridcade.levels.pathfinding import distance_map, shortest_path


def field(seed, width, height):
    """Scattered walls with no border, a start, and up to three exits."""
    rng = np.random.default_rng(seed)
    walls = rng.random((height, width)) < 0.3
    start, *exits = (
        Pos(*rng.integers((width, height)).tolist()) for _ in range(rng.integers(2, 5))
    )
    for x, y in start, *exits:
        walls[y, x] = False
    return Level(walls, start=start, exits=tuple(exits))


fields = st.builds(field, st.integers(0, 10**6), st.integers(1, 12), st.integers(1, 12))


def may_step(level, here, there):
    corners = Pos(here.x, there.y), Pos(there.x, here.y)
    return 0 < math.dist(here, there) < 1.5 and all(map(level.is_floor, (there, *corners)))


def least_lengths(level):
    lengths, changed = {level.start: 0}, [level.start]
    for here in changed:
        for there in (here + Pos(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)):
            length = lengths[here] + math.dist(here, there)
            if may_step(level, here, there) and length < lengths.get(there, math.inf) - 1e-9:
                lengths[there] = length
                changed.append(there)
    return lengths


@given(fields, st.booleans())
def test_the_path_can_be_walked_and_none_is_shorter(level, diagonal):
    lengths = least_lengths(level) if diagonal else steps_from(level, level.start)
    least = min((lengths[each] for each in level.exits if each in lengths), default=None)
    path = shortest_path(level, level.start, level.exits, diagonal=diagonal)
    if least is None:
        assert path is None
        return
    assert path[0] == level.start and path[-1] in level.exits
    assert all(may_step(level, *step) for step in pairwise(path))
    assert diagonal or all(here.steps_to(there) == 1 for here, there in pairwise(path))
    assert sum(math.dist(*step) for step in pairwise(path)) == pytest.approx(least)


@given(fields)
def test_the_distance_map_counts_steps_and_has_minus_one_elsewhere(level):
    steps = steps_from(level, level.start)
    expected = [[steps.get((x, y), -1) for x in range(level.width)] for y in range(level.height)]
    assert distance_map(level, level.start).tolist() == expected


@pytest.mark.slow
def test_compiled_searches_find_the_same_paths(monkeypatch):
    pytest.importorskip("numba")
    levels = [field(seed, 20, 14) for seed in range(30)]

    def answers():
        return [
            (
                shortest_path(level, level.start, level.exits),
                shortest_path(level, level.start, level.exits, diagonal=True),
                distance_map(level, level.start).tolist(),
            )
            for level in levels
        ]

    interpreted = answers()
    monkeypatch.setattr(kernel, "_pays_to_compile", lambda work: True)
    assert answers() == interpreted


def test_a_diagonal_step_cuts_no_corner():
    level = drawn_level("""
        S#
        .E
    """)
    assert shortest_path(level, level.start, level.exit, diagonal=True) == ((0, 0), (0, 1), (1, 1))


def test_of_several_exits_the_nearest_by_foot_wins():
    level = drawn_level("""
        E#S..E
        ...###
    """)
    assert shortest_path(level, level.start, level.exits)[-1] == (5, 0)


def test_plain_pairs_and_arrays_serve_as_positions():
    level = drawn_level("...")
    path = shortest_path(level, [0, 0], np.array([2, 0]))
    assert path == (Pos(0, 0), Pos(1, 0), Pos(2, 0))
    assert type(path[1]) is Pos and type(path[1].x) is int
    assert gc.isenabled()


def test_the_garbage_collector_is_left_alone(monkeypatch):
    monkeypatch.delattr(gc, "disable")
    assert len(shortest_path(drawn_level("..."), (0, 0), (2, 0))) == 3


@pytest.mark.parametrize(
    ("start", "goal", "message"),
    [
        ((1, 0), (2, 0), "the start 1,0 is inside a wall"),
        ((0, 0), [(2, 0), (1, 0)], "the exit 1,0 is inside a wall"),
        ((-1, 0), (2, 0), "outside the level, which spans 0,0 to 2,0"),
        ((0, 0), (0, 10**30), "outside"),
        (None, (2, 0), "no start"),
        ((0, 0), None, "no exit"),
        ((0, 0), (), "no exit"),
        ((0.5, 0), (2, 0), "whole numbers"),
    ],
)
def test_an_impossible_end_is_named(start, goal, message):
    with pytest.raises(GridcadeError, match=message):
        shortest_path(drawn_level(".#."), start, goal)


@pytest.mark.parametrize(
    ("name", "ends"), [("shortest_path", 2), ("distance_map", 1), ("colliders", 0), ("doors", 0)]
)
def test_what_needs_tiles_tells_a_maze_of_another_grid_what_it_has_instead(name, ends):
    honey = gridcade.generate_maze(4, grid="hex", seed=1)
    with pytest.raises(GridcadeError, match=rf"{name} needs a Level.*solution\(\)"):
        getattr(gridcade, name)(honey, *(honey.start, honey.exit)[:ends])
