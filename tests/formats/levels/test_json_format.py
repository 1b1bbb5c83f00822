import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.drawn import drawn_level

from gridcade.core.errors import FileError, GridcadeError
from gridcade.formats.level_files import load_level, save_level
from gridcade.formats.native.level import from_record, to_record
from gridcade.levels.dungeons import generate_dungeon
from gridcade.levels.level import Marker, Room

LEVEL = drawn_level("##### #ESE# #####")
VERSION_1 = {
    "format": "gridcade-level",
    "version": 1,
    "recipe": {},
    "width": 5,
    "height": 3,
    "tiles": ["#####", "#...#", "#####"],
    "start": [2, 1],
    "exit": [1, 1],
    "more_exits": [[3, 1]],
    "rooms": [],
    "markers": [],
}
CHEST = {"kind": "treasure", "x": 1, "y": 1}
HALL = {"x": 1, "y": 1, "width": 3, "height": 1, "role": "hall"}


def test_the_stored_form_stays_as_it_is():
    assert to_record(LEVEL, derived=False) == VERSION_1 | {"version": 3}
    assert from_record(VERSION_1) == LEVEL


def test_a_dungeon_loses_nothing(tmp_path):
    dungeon = generate_dungeon(60, 40, locks=2, seed=3)
    save_level(dungeon, tmp_path / "floor.json")
    assert load_level(tmp_path / "floor.json") == dungeon
    record = json.loads((tmp_path / "floor.json").read_text())
    in_rooms = sum(room["width"] * room["height"] for room in record["rooms"])
    assert len(record["corridors"]) == (~dungeon.walls).sum() - in_rooms
    assert sum(box["width"] * box["height"] for box in record["colliders"]) == dungeon.walls.sum()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": "other"}, "not a level"),
        ({"version": 4, "tiles": "new"}, "version 4 .* upgrade gridcade"),
        ({"width": 10_002}, "10001"),
        ({"height": 4}, "has 3 rows"),
        ({"width": 4}, "row 0 has 5 tiles"),
        ({"tiles": ["#####", "#.S.#", "#####"]}, "'S' at 2,1"),
        ({"start": [0, 0]}, "the start at 0,0 is in a wall"),
        ({"markers": [{"kind": "key", "x": -4, "y": 1}]}, "the key at -4,1"),
        ({"markers": [{"kind": "", "x": 1, "y": 1}]}, "kind is a word"),
        ({"markers": [{"kind": "\x1b[2J", "x": 0, "y": 0}]}, r"the \?\[2J at 0,0"),
        ({"markers": [CHEST | {"item": "axe", "properties": {"item": "bow"}}]}, "keep one"),
        ({"version": 2, "markers": [CHEST | {"properties": [1]}]}, "at 1,1 should be an object"),
        ({"version": 2, "rooms": [HALL | {"tiles": "..."}]}, "should be a list of rows"),
        ({"version": 2, "rooms": [HALL | {"tiles": [".."]}]}, "1 rows of 3 characters"),
        ({"rooms": [{"x": 1, "y": 1, "width": 9, "height": 1, "role": ""}]}, "runs outside"),
    ],
)
def test_a_wrong_record_is_refused(tmp_path, change, message):
    (tmp_path / "level.json").write_text(json.dumps(VERSION_1 | change))
    with pytest.raises(FileError, match=message):
        load_level(tmp_path / "level.json")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{\n"format": "gridcade-level",\n"version" 1}', "line 3: JSON is malformed"),
        ('{"format": "gridcade-le', "truncated"),
        pytest.param('{"recipe":' + "[" * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_broken_json_is_refused(tmp_path, text, message):
    (tmp_path / "level.json").write_text(text)
    with pytest.raises(FileError, match=message):
        load_level(tmp_path / "level.json")


@given(
    st.sampled_from(list(VERSION_1)),
    st.recursive(st.none() | st.integers() | st.text(), st.lists, max_leaves=4),
)
def test_any_value_gives_the_same_walls_or_a_message(key, value):
    try:
        assert (from_record(VERSION_1 | {key: value}).walls == LEVEL.walls).all()
    except GridcadeError as error:
        assert str(error)


@pytest.mark.parametrize(
    "new",
    [
        {"rooms": [Room((1, 0, 3, 2), "hall", tiles=["###", "..."])]},
        {"rooms": [Room((1, 1, 3, 1), "hall", template="hall.txt")]},
        {"rooms": [Room((1, 1, 3, 1), "hall", properties={"music": None, "dark": True})]},
        {"markers": [Marker("여왕", (1, 1))]},
        {"markers": [Marker("treasure", (1, 1), properties={"x": [1.5, {"item": "sword"}]})]},
        {"markers": [Marker("lock", (1, 1), id=1), Marker("lock", (2, 1), id=1)]},
    ],
)
def test_all_that_version_2_adds_comes_back(tmp_path, new):
    level = replace(LEVEL, **new)
    save_level(level, tmp_path / "level.json")
    assert json.loads((tmp_path / "level.json").read_bytes())["version"] == 3
    assert load_level(tmp_path / "level.json") == level


def test_a_level_lists_its_doors():
    plain = generate_dungeon(41, 25, rooms=2, seed=3)
    record = to_record(plain)
    first, _ = json.loads(json.dumps(record["doors"]))
    assert first["onward"] in ("up", "right", "down", "left")
    assert (first["from_room"], first["to_room"]) == (0, 1)
    assert first["tiles"] == [list(plain.markers[0].pos)]


def test_keys_of_the_users_own_become_properties():
    own = {"markers": [CHEST | {"item": "sword"}], "rooms": [HALL | {"tiles": 3, "dark": True}]}
    level = from_record(VERSION_1 | own)
    assert level.markers[0].properties == {"item": "sword"}
    assert level.rooms[0].properties == {"tiles": 3, "dark": True}
