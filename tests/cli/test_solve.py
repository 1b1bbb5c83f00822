import json
from pathlib import Path

import pytest
from PIL import Image
from support.programs import gridcade
from support.tmux import Tmux

from gridcade.formats.level_files import load_level


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("field.txt").write_text(".......\n.......\n.S...E.\n.......\n.......\n")
    Path("shut.txt").write_text("#####\n#S#E#\n#####\n")
    Path("wide.txt").write_text(f"S{'.' * 1000}E\n" + f"{'.' * 1002}\n" * 299)
    gridcade("maze", "--grid", "hex", "--size", 9, "--braid", 1, "--seed", 3, "-o", "hex.json")


def solve(words):
    return gridcade("level", "solve", *words.split())


def test_a_solver_marks_its_own_way_and_counts_its_visits():
    *drawing, summary = solve("field.txt --solver DFS").stdout.splitlines()
    found = json.loads(solve("field.txt --solver dfs --json").stdout)
    assert "".join(drawing).count("*") == found["steps"] - 1 > 3
    assert (
        summary == f"dfs: {found['steps']} steps from 1,2 to 5,2; visited {found['visited']} tiles"
    )


def test_several_solvers_get_a_line_each():
    result = solve("field.txt --solver astar --solver greedy,wall-follower")
    assert result.stdout.splitlines() == [
        "astar: 4 steps from 1,2 to 5,2; visited 5 tiles",
        "greedy: 4 steps from 1,2 to 5,2; visited 5 tiles",
        "wall-follower: did not arrive; visited 22 tiles",
    ]
    assert len(solve("field.txt --solver all --json").stdout.splitlines()) == 6


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("field.txt --solver wall-follower", "no exit lies beside it"),
        ("shut.txt --solver wall-follower", "no path from 1,1 to 3,1"),
    ],
)
def test_not_arriving_is_a_failure_with_a_reason(words, reason):
    result = solve(words)
    assert result.exit_code == 1 and reason in result.stderr


def test_a_maze_on_another_grid_is_solved():
    maze = load_level("hex.json")
    way = maze.solution()
    assert (
        solve("hex.json").stdout == f"{len(way) - 1} steps from cell {way[0]} to cell {way[-1]}\n"
    )
    assert json.loads(solve("hex.json --json").stdout)["path"] == way
    found = json.loads(solve("hex.json --solver dfs --json -o solved.json").stdout)
    assert json.loads(Path("solved.json").read_text())["solution"] == found["path"] != way


@pytest.mark.slow
@pytest.mark.parametrize(
    "words", ["field.txt", "hex.json", "field.txt --solver bfs,dfs --diagonal"]
)
def test_a_gif_records_the_search(words):
    assert solve(f"{words} -o search.gif").exit_code == 0
    with Image.open("search.gif") as gif:
        assert gif.n_frames > 8


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("field.txt --solver dijkstra", "not one of bfs, dfs"),
        ("field.txt --solver all -o a.gif", "one solver or two"),
        ("field.txt --watch", "needs a terminal"),
        ("wide.txt -o a.gif", "at most 300,000 tiles, not 1002x300"),
        ("hex.json --diagonal", "a hex maze has none"),
        ("hex.json --to 1,1", "a hex maze has none"),
    ],
)
def test_a_mistake_is_named(words, message):
    result = solve(words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr and not Path("a.gif").exists()


@pytest.mark.slow
def test_watching_in_a_terminal_waits_on_the_result_and_then_prints_it(tmp_path):
    with Tmux(tmp_path) as terminal:
        terminal.gridcade("level", "solve", "field.txt", "--watch", "--solver", "astar,greedy")
        terminal.wait_for("Enter done")
        terminal.press("Enter")
        terminal.wait_for("greedy: 4 steps")


def test_a_worksheet_marks_the_way_on_its_answer_page_alone():
    gridcade("maze", "--size", 11, "--seed", 1, "-o", "maze.txt")
    solve("maze.txt --solver dfs -o solved.pdf")
    gridcade("level", "convert", "maze.txt", "--solve", "-o", "converted.pdf")
    assert Path("solved.pdf").read_bytes() == Path("converted.pdf").read_bytes()
