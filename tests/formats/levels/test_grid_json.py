import json
import subprocess
import sys

import pytest
from support.grid_mazes import OTHER_GRIDS

from gridcade import GridcadeError, generate_maze, load_level, save_level

#  0 - 1 - 2
#  |   |
#  3 --|-- 5     3 to 5 runs under 4.
#      |
#  6 - 7 - 8
WEAVE = {
    "format": "gridcade-maze",
    "version": 1,
    "grid": "weave",
    "cells": [[x, y] for y in range(3) for x in range(3)],
    "links": [[0, 1], [1, 2], [0, 3], [1, 4], [3, 5], [4, 7], [6, 7], [7, 8]],
    "start": 5,
    "exit": 8,
}


@pytest.fixture
def read(tmp_path):
    def read(record, encoding="utf-8", **layout):
        (tmp_path / "maze.json").write_text(json.dumps(record, **layout), encoding)
        return load_level(tmp_path / "maze.json")

    return read


@pytest.mark.parametrize("grid", OTHER_GRIDS)
@pytest.mark.parametrize("options", [{"braid": 0.5}, {"difficulty": 3}, {"mask": "star"}], ids=str)
def test_a_maze_reads_back_as_it_was(grid, options, tmp_path):
    maze = generate_maze(grid=grid, **({} if grid == "circle" and "mask" in options else options))
    save_level(maze, tmp_path / "maze.json", solve=True)
    again = load_level(tmp_path / "maze.json")
    assert (again, again.openings) == (maze, maze.openings)
    record = json.loads((tmp_path / "maze.json").read_text())
    assert " ".join(record) == "format version grid recipe cells links start exit solution"
    assert record["solution"] == maze.solution()


def test_one_written_by_hand_is_solved(read):
    assert read(WEAVE).solution() == [5, 3, 0, 1, 4, 7, 8]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_may_be_saved_again_by_another_program(read, encoding, tmp_path):
    maze = generate_maze(60, grid="circle", seed=1)
    save_level(maze, tmp_path / "maze.json")
    record = json.loads((tmp_path / "maze.json").read_text(), parse_int=float)
    record["cells"] = [[round(x, 2), round(y, 2)] for x, y in record["cells"]]
    assert read(record, encoding, indent=4, sort_keys=True) == maze


def test_one_with_no_way_through_is_read_but_has_no_solution(read, tmp_path):
    maze = read(WEAVE | {"links": []})
    assert maze.solution() is None
    with pytest.raises(GridcadeError, match="no way"):
        save_level(maze, tmp_path / "solved.json", solve=True)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2, "cells": {}}, "version 2.*upgrade"),
        ({"grid": "square"}, r"not a valid maze.*\$.grid"),
        ({"grid": "hex"}, r"cell 3 is at \[0.0, 1.0\], which is off the hex grid"),
        ({"cells": [[0, 0], [0, 0]]}, "cells 0 and 1 are in the same place"),
        ({"cells": [[1e300, 0]]}, r"\$.cells\[0\]\[0\]"),
        ({"cells": [[0, 0, 0]]}, "length 2"),
        ({"cells": []}, '"start" names cell 5, but there are 0 cells'),
        ({"cells": [[0, 0]] * 250_001}, "limit of 250,000 cells"),
        ({"links": [[0, 1]] * 750_001}, "limit of 750,000 links"),
        ({"exit": -1}, '"exit" names cell -1'),
        ({"links": [[0, 9]]}, '"links" names cell 9'),
        ({"links": [[0, 4]]}, "0 and 4 are linked, but are not neighbours"),
        ({"links": [[4, 4]]}, "4 and 4 are linked, but are not neighbours"),
        ({"links": [[0, 1], [1, 0]]}, "listed twice"),
        ({"links": [[3, 5], [1, 4]]}, "under cell 4, which must then be a straight passage"),
        ({"links": [[3, 5], [1, 7]]}, "neighbours|straight passage"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_is_named_with_its_file(read, change, message):
    with pytest.raises(GridcadeError, match=f"maze.json: .*({message})"):
        read(WEAVE | change)


def test_a_typed_program_takes_what_it_loads_for_a_level(tmp_path):
    program = """
import gridcade
level: gridcade.Level = gridcade.load_level("a.txt")
print(gridcade.load_level("a.txt").walls, gridcade.generate_maze(9).walls)
for grid in ["square", "hex"]:
    gridcade.save_level(gridcade.generate_maze(grid=grid), "a.pdf")
"""
    (tmp_path / "mine.py").write_text(program)
    pytest.importorskip("mypy")  # In this process, it would raise the recursion limit for good.
    command = [sys.executable, "-m", "mypy", tmp_path / "mine.py"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
