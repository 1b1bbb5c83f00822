import json
import subprocess
from pathlib import Path

import pyte
import pytest
from PIL import Image
from support.drawn import drawn_level
from support.programs import GRIDCADE, gridcade
from support.tmux import Tmux

from gridcade import load_level, save_level
from gridcade.cli.colored import colored_lines


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_count_writes_a_file_for_each_seed():
    result = gridcade("maze", "--seed", 8, "--count", 2, "-o", "m{seed}.txt")
    assert result.output == ""
    assert sorted(path.name for path in Path().iterdir()) == ["m8.txt", "m9.txt"]
    assert Path("m9.txt").read_text() == gridcade("maze", "--seed", 9).stdout


def test_json_in_a_pipe_is_one_level_a_line():
    lines = gridcade("maze", "--seed", 8, "--count", 2, "--format", "json").stdout.splitlines()
    assert [json.loads(line)["recipe"]["seed"] for line in lines] == [8, 9]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--count 2 -o m.png", "try -o 'm-{seed}.png'"),
        ("-o m.bmp", "end it with one of .txt"),
        ("-o m.png --format json", "leave out --format"),
        ("-o gone/m.png", "its folder is missing"),
    ],
)
def test_a_muddled_request_writes_nothing(words, message):
    result = gridcade("maze", *words.split())
    assert result.exit_code == 2
    assert message in result.stderr
    assert not list(Path().iterdir())


def test_json_too_large_for_colliders_says_so(monkeypatch):
    for module in ("cli.output", "formats.native.level"):
        monkeypatch.setattr(f"gridcade.{module}.MAX_VECTOR_TILES", 100)
    result = gridcade("maze", "--format", "json")
    assert "colliders" not in json.loads(result.stdout)
    assert "leaves out corridors and colliders" in result.stderr


def test_a_reader_that_closes_the_pipe_causes_no_traceback():
    command = [*GRIDCADE, "maze", "--seed", "1", "--count", "100000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


def shown(level, columns):
    screen = pyte.Screen(40, 6)
    pyte.Stream(screen).feed("\r\n".join(colored_lines(level, (), columns)))
    return screen.buffer


def test_coloured_tiles_are_square_whether_or_not_there_is_room():
    level = drawn_level("#S# #.E")
    wide, narrow = shown(level, 6), shown(level, 5)
    colors = [[wide[y][2 * x + 1].bg for x in range(3)] for y in range(2)]
    assert len({*colors[0], *colors[1]}) == 4
    assert [[narrow[0][x].bg for x in range(3)], [narrow[0][x].fg for x in range(3)]] == colors
    assert narrow[0][0].data == "▄"


@pytest.mark.slow
def test_a_terminal_gets_colour_and_a_progress_bar(tmp_path):
    with Tmux(tmp_path) as terminal:
        terminal.gridcade("maze", "--size", 5, env="NO_COLOR=")
        terminal.wait_for("exit")
        assert "48;5;" in terminal.screen(colors=True)
        terminal.gridcade("maze", "--count", 3, "-o", "{seed}.txt")
        terminal.wait_for("#]  3/3")


def test_an_escape_sequence_in_a_name_does_not_reach_the_terminal():
    said = gridcade("maze", "--count", 2, "-o", "\x1b]0;title\a.png").stderr
    assert "try -o '?]0;title?-{seed}.png'" in said


@pytest.mark.parametrize(("given", "tile"), [(15, 15), (16, 16), (17, 17), (None, 13)])
def test_only_a_tile_size_that_was_not_given_shrinks(given, tile):
    flag, keyword = (["--tile-size", given], {"tile_size": given}) if given else ([], {})
    gridcade("maze", "--size", "301x5", "-o", "made.png", *flag)
    gridcade("level", "solve", "made.png", "-o", "solved.png", *flag)
    save_level(load_level("made.png"), "saved.png", **keyword)
    for name in ("made.png", "solved.png", "saved.png"):
        with Image.open(name) as picture:
            assert picture.width == 301 * tile
