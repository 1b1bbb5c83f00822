from pathlib import Path

import pytest
from support.programs import gridcade

from gridcade.games.built_in import built_in
from gridcade.storage.score_keys import score_key


@pytest.fixture(autouse=True)
def levels(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("stars.txt").write_text("*****\n*S*E*\n*   *\n*****\n")
    Path("crates.txt").write_text("#####\n#S#E#\n#.$.#\n#####\n")
    Path("zeros.txt").write_text("01000\n01110\n00010\n")


@pytest.mark.parametrize("command", ["level solve", "level check", "simulate maze --level"])
def test_the_wall_that_was_taken_is_named_once_on_standard_error(command):
    result = gridcade(*command.split(), "stars.txt")
    assert result.stderr.count("stars.txt: took '*' for wall") == 1
    assert "took" not in result.stdout


@pytest.mark.parametrize("command", ["level solve", "level convert", "simulate maze --level"])
def test_the_error_names_the_option_that_cures_it(command):
    assert "--solid '#'" in gridcade(*command.split(), "crates.txt").stderr
    assert gridcade(*command.split(), "crates.txt", "--solid", "#").exit_code == 0


def test_a_maze_that_is_inside_out_suggests_the_other_wall():
    words = ["level", "solve", "zeros.txt", "--from", "1,0", "--to", "3,2"]
    assert "or --solid 0" in gridcade(*words).stderr
    assert "4 steps" in gridcade(*words, "--solid", "0").stdout


@pytest.mark.parametrize("game", ["maze", "dungeon"])
@pytest.mark.parametrize("flag", ["--solid", "--map"])
def test_they_mean_nothing_without_a_level(game, flag):
    assert "goes with --level" in gridcade("simulate", game, flag, "x").stderr


def test_the_same_level_has_one_board_however_it_was_read():
    maze = built_in("maze")
    plain = maze.defaults | {"level": "stars.txt"}
    told = plain | {"solid": "*"}
    assert len({score_key(maze, each, maze.prepare(1, each)) for each in (plain, told)}) == 1
