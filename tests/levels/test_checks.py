import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from support.drawn import drawn_level, find

from gridcade.core.rng import Rng
from gridcade.games.maze.monsters import add_monsters
from gridcade.games.maze.tuning import Tuning
from gridcade.levels.checks import check_level
from gridcade.levels.dungeons import LAYOUTS, generate_dungeon
from gridcade.levels.level import Level, Marker
from gridcade.levels.mazes import generate_maze
from gridcade.levels.pathfinding import distance_map
from gridcade.levels.pathfinding.zones import label_regions


def problems(drawing):
    """`a` is the key to the lock `A`, and `b` to `B`."""
    markers = [
        Marker("lock" if letter.isupper() else "key", pos, id=ord(letter.lower()))
        for letter in "aAbB"
        for pos in find(drawing, letter)
    ]
    return list(check_level(drawn_level(drawing, markers=tuple(markers))).problems)


def test_generated_levels_have_no_problems():
    maze = check_level(generate_maze(31, seed=1))
    assert (maze.problems, maze.loops) == ((), 0)
    assert check_level(generate_dungeon(locks=3, seed=1)).problems == ()


def test_statistics():
    report = check_level(drawn_level("""
        #########
        #S....#E#
        #.#.#.#.#
        #...#...#
        #.#######
        #########
    """))  # fmt: skip
    assert (report.floor, report.dead_ends, report.junctions) == (17, 2, 2)
    assert (report.loops, report.solution_steps) == (1, 10)


def test_a_room_has_no_junctions_and_a_loop_only_round_a_pillar():
    report = check_level(drawn_level("..... ..... ..#.. ..... ....."))
    assert (report.junctions, report.loops, report.solution_steps) == (0, 1, None)


def test_floor_and_exits_that_are_cut_off_are_named():
    assert problems("""
        .#S.#..
        ####.#E
    """) == [
        "the exit at 6,1 cannot be reached from the start at 2,0",
        "1 floor tile at 0,0 cannot be reached",
        "3 floor tiles at 5,0 cannot be reached",
        "1 floor tile at 4,1 cannot be reached",
    ]


def test_with_no_start_the_largest_piece_counts_as_reached():
    assert problems(".#...") == ["1 floor tile at 0,0 cannot be reached"]


def test_one_end_without_the_other_is_a_problem():
    assert problems("S..") == ["there is a start but no exit"]
    assert problems("..E") == ["there is an exit but no start"]


def test_a_long_list_of_problems_is_cut_short():
    assert problems("SE" + "#." * 25)[20:] == ["5 more pieces of floor cannot be reached"]


def test_keys_may_be_fetched_in_any_order_that_works():
    assert problems("bAaSBE") == []


def test_a_key_behind_its_own_lock():
    assert problems("ES.Aa") == ["the key at 4,0 is behind its own lock at 3,0"]


def test_two_keys_that_lock_each_other_away():
    assert problems("bASBaE") == [
        "the key at 4,0 is behind a lock that cannot be opened first",
        "the key at 0,0 is behind a lock that cannot be opened first",
        "the exit at 5,0 is behind a lock that cannot be opened",
    ]


def test_a_lock_with_no_key():
    assert problems("ESA.") == ["the lock at 2,0 has no key"]


@given(arrays(bool, (7, 9), elements=st.booleans(), fill=st.nothing()))
def test_a_region_is_what_a_flood_reaches(floor):
    regions = label_regions(floor)
    assert ((regions > 0) == floor).all()
    for region in range(1, regions.max() + 1):
        y, x = np.argwhere(regions == region)[0]
        assert ((distance_map(Level(~floor), (x, y)) >= 0) == (regions == region)).all()


def patrol_problems(drawing, stops):
    """The monster stands on `1`, and `stops` names the points of its patrol."""
    (home,), patrol = find(drawing, "1"), [find(drawing, stop)[0] for stop in stops]
    level = drawn_level(drawing, markers=(Marker("monster", home, patrol=patrol),))
    return list(check_level(level).problems)


def test_a_patrol_through_a_wall_is_named():
    assert patrol_problems("1.#.2 .....", "121") == [
        "the patrol of the monster at 0,0 meets the wall at 2,0 on its way from 0,0 to 4,0"
    ]


@pytest.mark.parametrize(
    ("drawing", "stops"),
    [
        pytest.param("1#2 4.3", "234", id="on the way to its first point"),
        pytest.param("1#4 2.3", "1234", id="on the way home"),
        pytest.param("1#. .2. ...", "12", id="past a corner"),
        pytest.param("1...... ...#... ....... ......2", "12", id="as an export draws it"),
        pytest.param("1...... ....... ....... ...#..2", "12", id="as a game walks it"),
    ],
)
def test_every_way_that_a_patrol_is_walked_is_checked(drawing, stops):
    (problem,) = patrol_problems(drawing, stops)
    assert f"meets the wall at {find(drawing, '#')[0]}" in problem


@pytest.mark.parametrize(
    ("drawing", "stops"), [("1.2 .#. 4.3", "12341"), ("1..# .... #..2", "12"), ("1#", "1")]
)
def test_a_patrol_that_keeps_to_the_floor_passes(drawing, stops):
    assert patrol_problems(drawing, stops) == []


@pytest.mark.parametrize("seed", range(5))
def test_no_generated_patrol_meets_a_wall(seed):
    maze = add_monsters(generate_maze(39, braid=0.5, seed=seed), 6, Tuning(), Rng(seed))
    for level in maze, *(generate_dungeon(layout=layout, seed=seed) for layout in LAYOUTS):
        assert any(marker.patrol for marker in level.markers)
        assert check_level(level).problems == ()
