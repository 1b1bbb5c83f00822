"""Grid mazes as first stored. If a test here fails, mend the code; never remake a file."""

import json
from pathlib import Path

import pytest

import gridcade


@pytest.mark.parametrize("grid", ["hex", "triangle", "circle", "weave"])
def test_a_version_1_maze_opens_whole_and_is_what_its_recipe_makes(grid, tmp_path):
    stored = Path(__file__).with_name(f"{grid}-maze-1.json")
    maze, record = gridcade.load_level(stored), json.loads(stored.read_text())
    assert maze.solution() == record["solution"]
    assert bool(maze.tunnels) == (grid == "weave")
    del record["recipe"]["generator"]
    assert maze == gridcade.generate_maze(**record["recipe"])
    gridcade.save_level(maze, tmp_path / "again.json", solve=True)
    assert json.loads((tmp_path / "again.json").read_text()) == json.loads(stored.read_text())
