import json
from itertools import pairwise

import pytest
from support.drawn import drawn_level, find
from support.programs import gridcade

from gridcade.core.geometry import Pos
from gridcade.formats.level_files import save_level
from gridcade.levels.dungeons import generate_dungeon
from gridcade.levels.level import Marker
from gridcade.levels.pathfinding import shortest_path
from gridcade.levels.pathfinding.solvers import SOLVERS
from gridcade.levels.pathfinding.walkthrough import walkthrough


def locked(drawing):
    """`a` is the key to the lock `A`, and `b` to `B`."""
    markers = [
        Marker(kind, pos, id=number)
        for number, letter in enumerate("ab", 1)
        for kind, shown in (("key", letter), ("lock", letter.upper()))
        for pos in find(drawing, shown)
    ]
    return drawn_level(drawing, markers=markers)


def check_it_can_be_walked(level, way):
    assert (way[0], way[-1] in level.exits) == (level.start, True)
    held = set()
    for before, pos in pairwise(way):
        assert level.is_floor(pos) and abs(pos.x - before.x) + abs(pos.y - before.y) == 1
        here = [marker for marker in level.markers if marker.pos == pos]
        held |= {marker.id for marker in here if marker.kind == "key"}
        assert {marker.id for marker in here if marker.kind == "lock"} <= held


@pytest.mark.parametrize(
    ("drawing", "steps"),
    [
        ("a.S.A.E", 8),
        ("bAaS.B.E", 10),  # One key lies behind the other's lock.
        ("b.aS.A.E", 6),  # A key that opens nothing is left.
        ("a....S.A.E #####.###. #####.....", 8),  # It is quicker to walk round.
        ("aS.A.E #.###. #.###. #.....", 6),  # It is quicker to fetch the key.
    ],
)
def test_the_answer_fetches_the_keys_that_it_needs(drawing, steps):
    way = walkthrough(level := locked(drawing))
    check_it_can_be_walked(level, way)
    assert len(way) - 1 == steps


def test_a_key_behind_its_own_lock_leaves_no_answer_though_there_is_a_shortest_path(tmp_path):
    level = locked("S.A.aE")
    assert walkthrough(level) is None
    assert len(shortest_path(level, level.start, level.exit)) == 6
    save_level(level, tmp_path / "a.json")
    done = gridcade("level", "solve", tmp_path / "a.json")
    assert done.exit_code == 1 and "a lock is in the way" in done.output


@pytest.mark.parametrize("layout", ["scatter", "labyrinth"])
def test_every_dungeons_answer_can_be_walked(layout):
    for seed in range(25):
        level = generate_dungeon(layout=layout, locks=2, loops=0.5, seed=seed)
        check_it_can_be_walked(level, walkthrough(level))


@pytest.mark.parametrize("solver", [None, *(name for name in SOLVERS if name != "wall-follower")])
def test_level_solve_fetches_the_keys_with_any_solver(solver, tmp_path):
    save_level(level := generate_dungeon(locks=2, seed=3), tmp_path / "a.json")
    flags = ("--solver", solver) if solver else ()
    answer = json.loads(gridcade("level", "solve", tmp_path / "a.json", "--json", *flags).stdout)
    check_it_can_be_walked(level, [Pos(*place) for place in answer["path"]])


def test_an_export_marks_the_same_answer():
    printed = gridcade("dungeon", "--locks", 2, "--seed", 3, "--solve", "--format", "json").stdout
    way = [Pos(*place) for place in json.loads(printed)["solution"]]
    check_it_can_be_walked(generate_dungeon(locks=2, seed=3), way)
