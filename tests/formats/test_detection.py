"""A file's format is told by parsing it, however its keys are ordered or its start is padded."""

import json

import pytest

from gridcade import GridcadeError, generate_dungeon, generate_maze, load_level, save_level


@pytest.mark.parametrize(
    ("level", "name"),
    [
        (generate_dungeon(200, seed=1), "a.json"),
        (generate_dungeon(200, seed=1), "a.tmj"),
        (generate_maze(60, grid="hex", seed=1), "a.json"),
    ],
    ids=["dungeon", "tiled", "hex"],
)
def test_json_with_sorted_keys_reads_back(tmp_path, level, name):
    save_level(level, path := tmp_path / name)
    path.write_text(json.dumps(json.loads(path.read_text()), sort_keys=True, indent=2))
    assert load_level(path) == level


def test_a_long_comment_does_not_hide_the_root_element(tmp_path):
    save_level(level := generate_maze(9, seed=1), path := tmp_path / "a.tmx")
    path.write_text(path.read_text().replace("<map ", f"<!-- <svg> {'.' * 100_000} -->\n<map "))
    assert load_level(path) == level


def test_a_key_inside_a_value_does_not_decide(tmp_path):
    (path := tmp_path / "a.json").write_text(
        json.dumps({"notes": {"layers": 1}, "rows": ["#####", "#S.E#", "#####"]})
    )
    assert load_level(path).exit == (3, 1)


def test_our_own_json_that_is_cut_short_is_not_read_as_bare_rows(tmp_path):
    save_level(generate_maze(9, seed=1), path := tmp_path / "a.json")
    path.write_text(path.read_text().partition('"start"')[0])
    with pytest.raises(GridcadeError, match="malformed"):
        load_level(path)
