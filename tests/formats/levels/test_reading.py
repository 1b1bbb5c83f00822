import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from support.drawn import drawn_level

from gridcade.core.errors import FileError
from gridcade.core.geometry import Pos
from gridcade.formats.level_files import load_level, save_level
from gridcade.levels.level import Level
from gridcade.levels.mazes import generate_maze

PLAIN = "#####\n#S#E#\n#.#.#\n#...#\n#####\n"
SPACES = PLAIN.replace(".", " ")
CSV = "1,1,1,1,1\n1,S,1,E,1\n1,0,1,0,1\n1,0,0,0,1\n1,1,1,1,1\n"
DRAWING = "+---+---+\n| S | E |\n+   +   +\n|       |\n+---+---+\n"
MOVING_AI = "type octile\nheight 2\nwidth 4\nmap\n.G@O\nSTW.\n"

SPELLINGS = {
    "plain": PLAIN,
    "spaces": SPACES,
    "blocks": SPACES.translate(str.maketrans("#SE", "█AB")),
    "percent": SPACES.translate(str.maketrans("#SE", "%Pg")),
    "digits": PLAIN.translate(str.maketrans("#.SE", "10sf")),
    "solved": PLAIN.replace(".", "*"),
    "spaced out": "".join(" ".join(row) + "\n" for row in SPACES.splitlines()),
    "csv": CSV,
    "tsv": CSV.replace(",", "\t"),
    "semicolons": CSV.replace(",", ";"),
    "padded cells": CSV.replace(",", " , "),
    "quoted cells": CSV.replace("1", '"1"'),
    "decimal commas": CSV.replace(",", ";").replace("0", "0,0").replace("1", "1,0"),
    "numpy": CSV.replace(",", " ").replace("0", "0.0e+00").replace("1", "1.0e+00"),
    "empty cells": CSV.replace("0", ""),
    "spare cells": ",,,,,,\n" + "".join(f",{row},\n" for row in CSV.split()) + ",,,,,,\n",
    "named columns": "A,B,C,D,E\n" + CSV,
    "pandas": ",0,1,2,3,4\n" + "".join(f"{y},{row}\n" for y, row in enumerate(CSV.split())),
    "with its size": "5 5\n" + SPACES,
    "table with its size": "5\n" + CSV,
    "drawing": DRAWING,
    "micromouse": DRAWING.replace("+", "o").replace("E", "G"),
    "narrow drawing": "+--+--+\n|S | E|\n+  +  +\n|     |\n+--+--+\n",
    "drawing with long walls": DRAWING.replace("-+-", "---"),
}
HABITS = {
    "as it is": str.encode,
    "notepad": lambda text: text.replace("\n", "\r\n").rstrip().encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "trailing spaces": lambda text: text.replace("\n", "   \n").encode(),
    "empty lines": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
    "indented": lambda text: "".join(f"    {row}\n" for row in text.splitlines()).encode(),
    "title and note": lambda text: f"My first maze\n\n{text}6 steps from 1,1 to 3,1\n".encode(),
    "markdown": lambda text: f"```\n{text}```\n".encode(),
}


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "level.map").write_bytes(
            content.encode() if isinstance(content, str) else content
        )
        return load_level(tmp_path / "level.map")

    return read


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_spelling_is_the_same_level_however_it_was_saved(read, spelling):
    for habit, save in HABITS.items():
        assert read(save(SPELLINGS[spelling])) == drawn_level(PLAIN), habit


def test_a_trimmed_line_keeps_its_gap_in_the_right_wall(read):
    assert read("#####\n    #\n### #\n#\n#####\n") == drawn_level("##### S...# ###.# #...E #####")


def test_without_an_outer_wall_an_indent_and_a_line_of_spaces_are_floor(read):
    assert read("    \n S# \n    \n  #E\n") == drawn_level(".... .S#. .... ..#E")


def test_a_size_made_of_ones_and_zeros_is_no_row_of_tiles(read):
    assert read("10 10\n" + "1000000001\n" * 10).walls.shape == (10, 10)


def test_a_spaced_out_grid_keeps_its_row_of_spaces(read):
    assert read("S #\n   \n# E\n") == drawn_level("S# .. #E")


def test_a_drawing_may_be_open_at_both_sides(read):
    assert read("+--+--+\n\n+--+--+\n") == drawn_level("##### S...E #####")


def test_every_marked_exit_is_kept(read):
    assert read("#####\n#GSF#\n#####").exits == (Pos(1, 1), Pos(3, 1))


def test_a_wide_gap_is_one_gap(read):
    level = read("#...###\n#.....#\n#.....#\n####.##")
    assert (level.start, level.exit) == (Pos(2, 0), Pos(4, 3))


@pytest.mark.parametrize("rows", ["#.### #...# #####", "#.#.# #...# #.###", "..#.. ..... ..#.."])
def test_anything_but_two_gaps_in_an_outer_wall_leaves_the_ends_unknown(read, rows):
    level = read(rows.replace(" ", "\n"))
    assert (level.start, level.exits) == (None, ())


def test_in_a_moving_ai_map_the_letters_are_terrain(read):
    assert read(MOVING_AI) == drawn_level("..## .##.")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "it is empty"),
        (b"PK\x03\x04\0\0\x08\0", "not a kind of file"),
        ("<svg/>", "not a kind of file"),
        ("#####\n#S?E#\n#####", r"line 2: column 3 has an unknown '\?'"),
        ("##xy#\n#S.E#\n#####", "line 1: column 3 has an unknown 'x'"),
        ("###\n#\x1b#\n###", r"line 2: column 2 has an unknown '\\x1b'"),
        (SPELLINGS["blocks"].encode("cp437"), "line 1: .* save it as UTF-8"),
        ("#####\n#S.E#\n###", "line 3: this row has 3 tiles where others have 5"),
        ("#####\n#SSE#\n#####", "a start at 1,1 and another at 2,1"),
        ("S #\n\n #  E", "line 2: this empty line could be a row of floor"),
        ("S# \n # \n E \n", "blank last column could be floor"),
        ("S,1,\n,1,\n,E,\n", "blank last column could be floor"),
        (SPACES[:-5], "line 5: the last row stops short"),
        (DRAWING[:-3], "line 5: the bottom wall stops short"),
        (CSV.replace("1,0,1,0", "1,0,2,0"), "line 3: column 3 has an unknown '2'"),
        (CSV.replace("1,0,1,0", "1,,1,0"), "line 3: column 2 is empty"),
        ("#VALUE!" + CSV[1:], "line 1: column 1 has an unknown '#VALUE!'"),
        (CSV + "1,1", "line 6: this row has 2 tiles"),
        (DRAWING.replace("| S | E |", "| S  |E |"), "line 2: column 6 .* out of place"),
        (DRAWING.replace("E |", "E |  |"), "line 2: this line sticks out"),
        (DRAWING.replace("+   +   +\n", ""), "line 3: lines of posts and lines of cells"),
        (DRAWING[:-10], "line 4: the drawing stops short"),
        (MOVING_AI.replace("height 2", "height 3"), "2 rows, but the header's height is 3"),
        (MOVING_AI.replace("W.", "W"), "line 6: this row has 3 tiles"),
        (MOVING_AI.replace("W", "x"), "line 6: column 3 has an unknown 'x'"),
        (MOVING_AI.replace("width 4", "width 0"), "needs a line such as 'width 49'"),
        (MOVING_AI.replace("width 4", "width 999999999"), "10,001 tiles a side"),
        pytest.param("#" * 10_002, "10,001 tiles a side", id="too wide"),
        pytest.param("#\n" * 10_002, "10,001 tiles a side", id="too tall"),
    ],
)
def test_what_is_unclear_is_reported_and_never_guessed(read, content, message):
    with pytest.raises(FileError, match=message):
        read(content)


@pytest.mark.parametrize("extension", ["txt", "CSV", "json", "png"])
def test_a_solved_maze_reads_back(tmp_path, extension):
    maze = generate_maze(15, 9, seed=4)
    save_level(maze, tmp_path / f"maze.{extension}", solve=True)
    found = load_level(tmp_path / f"maze.{extension}")
    assert np.array_equal(found.walls, maze.walls)
    assert (found.start, found.exits) == (maze.start, maze.exits)


@given(arrays(bool, array_shapes(min_dims=2, max_dims=2)), st.sampled_from(["txt", "csv", "png"]))
def test_any_grid_reads_back(tmp_path, walls, extension):
    save_level(Level(walls), tmp_path / f"grid.{extension}")
    assert np.array_equal(load_level(tmp_path / f"grid.{extension}").walls, walls)


@pytest.mark.parametrize("original", [SPACES, CSV, DRAWING, MOVING_AI])
@given(
    st.lists(
        st.tuples(st.integers(0, 60), st.integers(0, 30), st.text('#10 ,;"\t\n+-|Sx', max_size=4))
    )
)
def test_a_mangled_file_gives_a_level_or_a_message(read, original, edits):
    for at, length, inserted in edits:
        original = original[:at] + inserted + original[at + length :]
    try:
        assert read(original).walls.size
    except FileError as error:
        assert "level.map" in str(error)
