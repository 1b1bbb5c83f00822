import pickle

import numpy as np
import pytest
from support.drawn import drawn_level

from gridcade import GridcadeError, Level, Marker, Room, generate_dungeon, load_level, save_level
from gridcade.levels.level import buried

WALLS = drawn_level("##### #...# #####").walls


def test_a_level_survives_pickling_and_stays_read_only():
    level = generate_dungeon(21, locks=1, seed=1)
    copy = pickle.loads(pickle.dumps(level))
    assert copy == level
    assert not copy.walls.flags.writeable


def test_a_level_made_of_lists_and_numpy_numbers_saves_and_reads_back(tmp_path):
    one = np.int64(1)
    level = Level(
        WALLS.tolist(),
        start=np.array([1, 1]),
        exits=[(3, one)],
        rooms=[Room((one, 1, 3, 1), "hall")],
        markers=[Marker("key", (2, one), id=one, patrol=[[2, 1], [3, 1]])],
        recipe={"seed": one},
    )
    for name in ("own.tmx", "own.png", "own.json"):
        save_level(level, tmp_path / name, tile_size=np.int64(8))
    assert load_level(tmp_path / "own.json") == level


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Level([list("###"), list("#.#")]), "true and false"),
        (lambda: Level([[1, 1], [0]]), "same length"),
        (lambda: Level(WALLS, start=(1.5, 1)), "2 whole numbers"),
        (lambda: Marker("", (1, 1)), "kind is a word"),
        (lambda: Marker("key", (1, 1), properties=["red"]), "names with values"),
        (lambda: Marker("key", (1, 1), properties={1: "red"}), "name of a property is text"),
        (lambda: Marker("key", (1, 1), properties={"tint": {1, 2}}), "'tint' is {1, 2}"),
        (lambda: Marker("key", (1, 1), properties={"odds": [float("nan")]}), "'odds' is nan"),
        (lambda: Room((1, 1, 3, 1), "hall", tiles=[".."]), "1 rows of 3 characters"),
        (lambda: Room((1, 1, 3, 1), "hall", tiles=[".Q."]), "each # or ."),
        (lambda: Room((1, 1, 3, 1), "hall", tiles=["###"]), "no floor"),
    ],
)
def test_what_is_no_level_is_refused(make, message):
    with pytest.raises(GridcadeError, match=message):
        make()


@pytest.mark.parametrize("start", [(0, 0), (-2, -2), (9, 9)])
def test_a_start_off_the_floor_is_not_saved_as_some_other_level(tmp_path, start):
    with pytest.raises(GridcadeError, match="in a wall or outside"):
        save_level(Level(WALLS, start=start), tmp_path / "own.txt")


def test_a_wall_is_buried_when_no_floor_touches_even_its_corner():
    walls = np.ones((3, 4), bool)
    walls[1, 1] = False
    assert np.argwhere(buried(walls)).tolist() == [[0, 3], [1, 3], [2, 3]]


def test_a_room_knows_its_own_floor():
    room = Room((4, 2, 3, 2), "hall", tiles=["..#", "..."])
    assert room.floor.tolist() == [[True, True, False], [True, True, True]]
    assert [x for x in range(9) if room.contains((x, 2))] == [4, 5]
    assert Room((4, 2, 2, 1), "hall", tiles=[".."]) == Room((4, 2, 2, 1), "hall")


def test_properties_are_a_copy_that_can_be_hashed_and_pickled_but_not_changed():
    given = {"health": np.int64(40), "wares": [{"item": "sword"}]}
    queen = Marker("queen", (1, 1), properties=given)
    given["wares"].clear()
    assert queen.properties == {"health": 40, "wares": ({"item": "sword"},)}
    assert {pickle.loads(pickle.dumps(queen))} == {queen}
    with pytest.raises(TypeError):
        queen.properties["wares"][0]["item"] = "axe"
