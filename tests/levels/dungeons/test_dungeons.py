import re
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.dungeon_faults import faults

from gridcade.core.errors import GridcadeError
from gridcade.levels.checks import check_level
from gridcade.levels.dungeons import LAYOUTS, generate_dungeon
from gridcade.levels.dungeons.furnish.contents import ROLES
from gridcade.levels.level import Marker
from gridcade.levels.pathfinding import distance_map

every_layout = pytest.mark.parametrize("layout", LAYOUTS)


@st.composite
def requests(draw):
    width, height = draw(st.integers(5, 70)), draw(st.integers(5, 45))
    most = ((width + 1) // 6) * ((height + 1) // 6)
    rooms = draw(st.integers(1, most) | st.just(most) | st.just(most // 4 + 1))
    return {
        "width": width,
        "height": height,
        "rooms": rooms,
        "loops": draw(st.floats(0, 1)),
        "locks": draw(st.integers(0, min(rooms - 1, 12))),
        "seed": draw(st.integers(0, 2**70)),
    }


@pytest.mark.slow
@every_layout
@settings(max_examples=60)
@given(requests())
def test_every_request_that_fits_keeps_every_guarantee(layout, request_):
    assert faults(generate_dungeon(layout=layout, **request_)) == []


def test_the_guarantees_can_fail():
    level = generate_dungeon(rooms=6, locks=1, loops=0, seed=1)
    key, lock = (next(m for m in level.markers if m.kind == kind) for kind in ("key", "lock"))
    others = [marker for marker in level.markers if marker != key]
    locked_in = replace(level, markers=(*others, Marker("key", level.exit, id=1)))
    assert "every key comes before its lock" in faults(locked_in)

    walls = level.walls.copy()
    walls[lock.pos.y, lock.pos.x] = True
    assert {"all floor is reachable", "no dead ends"} <= set(faults(replace(level, walls=walls)))
    assert "no loop leads round a lock" in faults(replace(level, walls=np.zeros_like(walls)))


@every_layout
def test_the_usual_dungeon_has_space_to_fight_and_a_far_exit(layout):
    for seed in range(10):
        level = generate_dungeon(layout=layout, seed=seed)
        assert (level.width, level.height, len(level.rooms)) == (80, 50, 12)
        assert sum(min(room.rect.width, room.rect.height) >= 7 for room in level.rooms) > 8
        assert {room.role for room in level.rooms} <= ROLES.keys()
        steps = distance_map(level, level.start)
        farthest = max(steps[room.rect.center.y, room.rect.center.x] for room in level.rooms)
        assert steps[level.exit.y, level.exit.x] > farthest * 0.6


@every_layout
def test_more_loops_make_more_ways_round(layout):
    none, some, all_ = (
        check_level(generate_dungeon(layout=layout, loops=loops, seed=3)).loops
        for loops in (0, 0.2, 1)
    )
    assert 0 == none < some < all_


@every_layout
def test_the_exit_is_behind_a_lock(layout):
    level = generate_dungeon(layout=layout, locks=1, loops=1, seed=5)
    [(x, y)] = [marker.pos for marker in level.markers if marker.kind == "lock"]
    walls = level.walls.copy()
    walls[y, x] = True
    assert distance_map(replace(level, walls=walls), level.start)[level.exit.y, level.exit.x] == -1


def test_the_recipe_makes_the_same_level_again():
    level = generate_dungeon(41, layout="bsp", locks=2)
    options = {name: value for name, value in level.recipe.items() if name != "generator"}
    assert (level.width, level.height) == (41, 41)
    assert generate_dungeon(**options) == level


def test_too_many_rooms_are_refused_with_a_size_that_does_hold_them():
    with pytest.raises(GridcadeError, match="60 rooms do not fit in 30x20") as refusal:
        generate_dungeon(30, 20, rooms=60)
    width, height = map(int, re.search(r"(\d+)x(\d+) would do", str(refusal.value)).groups())
    assert len(generate_dungeon(width, height, rooms=60, seed=1).rooms) == 60


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"width": 4}, "5 to 2,001 tiles a side"),
        ({"width": 80, "height": 10**9}, "5 to 2,001 tiles a side"),
        ({"width": 80.5}, "width is a whole number"),
        ({"rooms": 0}, "rooms is a whole number, 1 or more"),
        ({"rooms": 10**30}, "even the largest dungeon"),
        ({"loops": float("nan")}, "from 0 to 1"),
        ({"loops": "some"}, "from 0 to 1"),
        ({"locks": -1}, "locks is a whole number, 0 or more"),
        ({"rooms": 3, "locks": 3}, "at least 4 rooms"),
        ({"locks": 500}, "which 500 locks need"),
        ({"layout": "sewers"}, "choose from scatter, bsp, labyrinth, caves"),
        ({"shapes": "round,star"}, "no shape 'star'; choose from rect, round"),
        ({"shapes": ""}, "no shape ''"),
        ({"shapes": 3}, "no shape 3"),
        ({"corridor_width": 4}, "1 to 3 tiles wide"),
        ({"blueprint": "crypt.toml"}, "what load_blueprint returns"),
        ({"shapes": "all", "rooms": 10**30}, "even in the largest dungeon"),
        ({"seed": -1}, "a seed is a whole number"),
    ],
)
def test_a_bad_request_is_refused(options, message):
    with pytest.raises(GridcadeError, match=message):
        generate_dungeon(**options)
