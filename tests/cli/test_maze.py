import json

import numpy as np
import pytest
from PIL import Image
from support.drawn import drawn_level
from support.programs import gridcade
from support.tmux import Tmux

from gridcade.cli import maze as command
from gridcade.core.palette import Color
from gridcade.levels.mazes import generate_maze


def test_it_prints_the_maze_that_the_library_makes():
    result = gridcade("maze", "--size", "15x9", "--algorithm", "Prim", "--braid", 0.5, "--seed", 4)
    maze = generate_maze(15, 9, algorithm="prim", braid=0.5, seed=4)
    assert drawn_level(result.stdout, recipe=maze.recipe) == maze


def test_a_chosen_seed_is_shown_and_gives_the_maze_again():
    first = gridcade("maze")
    assert gridcade("maze", "--seed", first.stderr.split()[1]).stdout == first.stdout


def test_a_count_takes_seeds_in_a_row():
    lines = gridcade("maze", "--seed", 7, "--count", 3, "--format", "json").stdout.splitlines()
    assert [json.loads(line)["recipe"]["seed"] for line in lines] == [7, 8, 9]


def test_a_mask_gives_the_size():
    maze = drawn_level(gridcade("maze", "--mask", "-", stdin="###\n#\n").stdout)
    assert (~maze.walls[1::2, 1::2]).tolist() == [[True, True, True], [True, False, False]]


def test_worksheets_have_border_ends_unless_told_otherwise(tmp_path, monkeypatch):
    made = []
    monkeypatch.setattr(
        "gridcade.formats.worksheets.Workbook.pdf", lambda book: made.extend(book.levels) or b""
    )
    gridcade("maze", "-o", tmp_path / "a.PDF")
    gridcade("maze", "--ends", "corners", "-o", tmp_path / "b.pdf")
    assert [maze.recipe["ends"] for maze in made] == ["border", "corners"]


def test_long_work_gives_the_same_maze(monkeypatch):
    plain = gridcade("maze", "--seed", 1)
    monkeypatch.setattr(command, "LONG_WORK", 1)
    assert gridcade("maze", "--seed", 1).output == plain.output


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--size 20", "19 or 21"),
        ("--size 99999999999", "10,001"),
        ("--difficulty 11", "1 to 10"),
        ("--difficulty 5-2 --count 4", "rising range"),
        ("--difficulty 1-10", "--count 10"),
        ("--difficulty 3 --ends random", "border, corners or farthest"),
        ("--difficulty 1-2 --count 2 -o many.gif", "{seed}"),
        ("--grid hex -o maze.tmx", "tiles"),
        ("--mask hart", "heart, star"),
        ("--braid nan", "0 to 1"),
        ("--mask missing.png", "missing.png"),
        ("--watch", "needs a terminal"),
        ("--size 203 -o big.gif", "at most 201"),
        ("--count 2 -o many.gif", "{seed}"),
    ],
)
def test_bad_usage_exits_2_and_writes_nothing(words, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = gridcade("maze", *words.split())
    assert (result.exit_code, result.stdout, list(tmp_path.iterdir())) == (2, "", [])
    assert message in result.stderr


def test_a_gif_goes_from_solid_rock_to_the_solution(tmp_path):
    assert gridcade("maze", "--size", 5, "--seed", 1, "-o", tmp_path / "m.gif").exit_code == 0
    with Image.open(tmp_path / "m.gif") as gif:
        first = np.asarray(gif.convert("RGB"))[16:-24]
        gif.seek(gif.n_frames - 1)
        last = np.asarray(gif.convert("RGB"))[16:-24]
        assert gif.n_frames > 15
    for color in Color.GREEN, Color.RED, Color.YELLOW:
        rgb = list(color.to_bytes(3))
        assert (last == rgb).all(axis=2).any() and not (first == rgb).all(axis=2).any()


@pytest.mark.slow
def test_watching_in_a_terminal_ends_by_writing_the_maze(tmp_path):
    with Tmux(tmp_path) as terminal:
        terminal.gridcade("maze", "--watch", "--seed", 3, "-o", "m.txt")
        terminal.wait_for("Wander into fresh cells")
        terminal.press("Space", "Enter")
        terminal.wait_for("Search: flood")
        terminal.press("Enter", "Enter")
        terminal.wait_for("Solved in")
        terminal.press("q")
        terminal.wait_for_no("Solved in")
        terminal.type("echo status $?")
        terminal.press("Enter")
        terminal.wait_for("status 0")
    assert (tmp_path / "m.txt").read_text() == gridcade("maze", "--seed", 3).stdout


def records(*words):
    return list(map(json.loads, gridcade("maze", "--format", "json", *words).stdout.splitlines()))


def test_another_grid_gives_the_cells_and_links_that_the_library_makes():
    [record] = records("--grid", "Hex", "--size", "4x3", "--seed", 5)
    assert tuple(map(tuple, record["links"])) == generate_maze(4, 3, grid="hex", seed=5).links


def test_a_range_of_grades_rises_and_each_maze_can_be_made_alone():
    booklet = records("--difficulty", "2-4", "--count", 6, "--seed", 10)
    recipes = [record["recipe"] for record in booklet]
    assert [each["difficulty"] for each in recipes] == [2, 2, 3, 3, 4, 4]
    assert [each["seed"] for each in recipes] == list(range(10, 16))
    assert records("--difficulty", 3, "--seed", 13) == [booklet[3]]
    assert recipes[3] == generate_maze(difficulty=3, seed=13).recipe


def test_a_file_wins_over_the_mask_of_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "star").mkdir()
    (tmp_path / "heart").write_text("##\n#.\n")
    assert records("--mask", "heart")[0]["recipe"]["mask"] == "##\n#."
    assert (
        records("--mask", "star")[0]["recipe"]["mask"] == generate_maze(mask="star").recipe["mask"]
    )


@pytest.mark.slow
def test_a_maze_of_cells_is_watched_and_then_has_nothing_to_print(tmp_path):
    with Tmux(tmp_path) as terminal:
        terminal.gridcade("maze", "--grid", "hex", "--size", 4, "--watch", "--seed", 3)
        terminal.wait_for("Wander into fresh cells")
        terminal.press("q")
        terminal.wait_for_no("Wander into fresh cells")
        terminal.type("echo status $?")
        terminal.press("Enter")
        terminal.wait_for("status 0")


def test_no_word_of_a_list_is_dropped(tmp_path):
    done = gridcade("maze", "--word", "Al,Bo,Cy", "--count", 2, "-o", tmp_path / "a.pdf")
    assert "3 words need --count 3" in done.stderr


@pytest.mark.parametrize("words", ["민준,서연", "민준， 서연", "민준、서연"])
def test_each_word_of_a_list_gets_a_maze(words):
    done = gridcade("maze", "--word", words, "--format", "json")
    assert [json.loads(line)["recipe"]["word"] for line in done.stdout.splitlines()] == [
        "민준",
        "서연",
    ]
