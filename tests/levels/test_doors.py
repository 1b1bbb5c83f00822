from itertools import pairwise

import pytest
from support.drawn import drawn_level, find

from gridcade import Direction, Level, Marker, Pos, Room, generate_dungeon, shortest_path
from gridcade.levels.doors import Door, doors

UP, RIGHT, DOWN, LEFT = Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT


def plan(drawing):
    """A digit is the floor of that room, `+` a door and `L` a lock. `S` stands in room 0."""
    rooms = []
    for digit in sorted(set(drawing) & set("0123456789")):
        xs, ys = zip(*find(drawing.replace("S", "0"), digit), strict=True)
        rooms.append(Room((min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1), "hall"))
    markers = [Marker("door", pos) for pos in find(drawing, "+")]
    markers += [Marker("lock", pos, id=1) for pos in find(drawing, "L")]
    return drawn_level(drawing, rooms=rooms, markers=markers)


def ways(drawing):
    return [(door.from_room, door.to_room, door.onward) for door in doors(plan(drawing))]


def test_both_doors_of_a_corridor_lead_away_from_the_start():
    assert ways("11+...+0S") == [(0, 1, LEFT), (0, 1, LEFT)]


def test_where_a_corridor_branches_its_first_door_leads_to_the_nearest_room():
    assert ways("""
        S0+......+11
        ####.#######
        ####+#######
        ###222######
    """) == [(0, 2, RIGHT), (0, 1, RIGHT), (0, 2, DOWN)]


def test_the_doors_of_a_loop_agree_with_each_other():
    assert ways("""
        S0+.+11
        00###11
        +#####+
        .#####.
        .#####.
        +#####.
        22####.
        22+....
    """) == [
        (0, 1, RIGHT), (0, 1, RIGHT), (0, 2, DOWN), (1, 2, DOWN), (0, 2, DOWN), (1, 2, LEFT),
    ]  # fmt: skip


def test_a_wide_lock_is_one_door():
    level = plan("""
        S0000
        ##LLL
        ##...
        11111
    """)
    assert doors(level) == (Door("lock", 1, (Pos(2, 1), Pos(3, 1), Pos(4, 1)), 0, 1, DOWN),)


def test_doors_back_to_back_are_two():
    assert ways("S0++11 00++11") == [(0, 1, RIGHT), (0, 1, RIGHT)]


def test_a_door_in_the_middle_of_a_corridor():
    assert ways("11..L..0S") == [(0, 1, LEFT)]


def test_a_side_with_no_room_has_none():
    assert ways("..+0S") == [(0, None, LEFT)]
    assert ways("..+.S") == [(None, None, LEFT)]


def test_with_no_start_doors_lead_from_the_earlier_room():
    assert ways("11+...+00") == [(0, 1, LEFT), (0, 1, LEFT)]


def test_a_level_without_doors():
    assert doors(Level([[0]])) == ()


@pytest.mark.parametrize("layout", ["scatter", "bsp", "labyrinth"])
@pytest.mark.parametrize("seed", range(5))
def test_the_way_from_the_start_to_any_room_passes_each_door_onward(layout, seed):
    level = generate_dungeon(layout=layout, locks=2, loops=0.6, seed=seed)
    at = {tile: door for door in doors(level) for tile in door.tiles}
    for tile, door in at.items():
        assert None not in (door.from_room, door.to_room)
        assert door.from_room != door.to_room
        enters = level.rooms[door.to_room].contains(tile + door.onward.step)
        assert enters or level.rooms[door.from_room].contains(tile - door.onward.step)
    for room in level.rooms:
        way = shortest_path(level, level.start, room.rect.center)
        for here, there in pairwise(way):
            assert here not in at or here + at[here].onward.step == there
