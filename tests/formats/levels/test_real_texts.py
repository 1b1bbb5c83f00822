"""Mazes typed in the many ways that people type them read back as the same walls."""

import json
import logging
import unicodedata
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.drawn import drawn_level

from gridcade.core.errors import FileError, GridcadeError
from gridcade.formats.level_files import load_level, save_level
from gridcade.levels.level import Level
from gridcade.levels.mazes import generate_maze

PLAIN = "#####\n#S#E#\n#.#.#\n#...#\n#####\n"


def walls_of(columns, rows, seed):
    walls = generate_maze(2 * columns + 1, 2 * rows + 1, seed=seed).walls.copy()
    walls[[0, -1]] = walls[:, [0, -1]] = True
    walls[0, 1] = walls[-1, -2] = False
    return walls


def grid(wall, floor, between=""):
    return lambda walls: "\n".join(between.join(row) for row in np.where(walls, wall, floor))


def corner(walls, x, y):
    padded = np.pad(walls, 1)
    arms = padded[y, x + 1], padded[y + 2, x + 1], padded[y + 1, x], padded[y + 1, x + 2]
    return " ╶╴─╷┌┐┬╵└┘┴│├┤┼"[np.dot(arms, [8, 4, 2, 1])]


def boxes(walls, step=1, wide=3):
    def tile(x, y):
        if x % 2:
            return ("─" if walls[y, x] else " ") * wide
        return ("│" if walls[y, x] else " ") if y % 2 else corner(walls, x, y)

    rows = range(0, len(walls), step)
    return "\n".join("".join(tile(x, y) for x in range(walls.shape[1])) for y in rows)


def underscores(walls):
    def line(y):
        bars = np.where(walls[y - 1] & (y > 0), "|", " ")
        return "".join("_ "[not wall] if x % 2 else bars[x] for x, wall in enumerate(walls[y]))

    return "\n".join(map(line, range(0, len(walls), 2)))


def from_r(walls):
    header = ",".join(['""', *(f'"V{x + 1}"' for x in range(walls.shape[1]))])
    rows = grid("1", "0", ",")(walls).split()
    return "\n".join([header, *(f'"{y}",{row}' for y, row in enumerate(rows, 1))])


def pyamaze(walls):
    lines = ["  cell  ,E,W,N,S"]
    for x in range(1, walls.shape[1], 2):
        for y in range(1, len(walls), 2):
            sides = walls[y, x + 1], walls[y, x - 1], walls[y - 1, x], walls[y + 1, x]
            cell = f'"({y // 2 + 1}, {x // 2 + 1})"'
            lines.append(",".join([cell, *(str(int(not side)) for side in sides)]))
    return "\n".join(lines)


STYLES = {
    "stars and spaces": grid("*", " "),
    "stars and zeros": grid("*", "0"),
    "X and O": grid("X", "O"),
    "O and dashes": grid("O", "-"),
    "zeros": grid("0", " "),
    "spaced-out x": grid("x", "_", " "),
    "squares": grid("■", "□"),
    "squares and one space": grid("■", " "),
    "squares and two spaces": grid("■", "  "),
    "classic": grid("ㅁ", "  "),
    "ideographic spaces": grid("ㅁ", unicodedata.lookup("IDEOGRAPHIC SPACE")),
    "emoji": grid("⬛", "⬜"),
    "minus ones": grid("-1", "0", ","),
    "255": grid("255", "0", " "),
    "words": grid("wall", "path", ","),
    "json": lambda walls: json.dumps(walls.astype(int).tolist()),
    "laid-out json": lambda walls: json.dumps(walls.tolist(), indent=2),
    "json object": lambda walls: json.dumps({"name": "a", "maze": walls.astype(int).tolist()}),
    "python": lambda walls: f"maze = {np.where(walls, '#', ' ').tolist()}  # Mine",
    "strings": lambda walls: f"MAZE = {grid('X', ' ')(walls).splitlines()}",
    "printed rows": lambda walls: "\n".join(map(str, walls.astype(int).tolist())),
    "tuples": lambda walls: f"MAZE = {tuple(map(tuple, walls.astype(int).tolist()))}",
    "quoted rows": lambda walls: ",\n".join(map(repr, grid("#", " ")(walls).splitlines())),
    "commented": lambda walls: (
        "maze = [  # 1 is wall\n"
        + "".join(f"  {row},  # It's [y]\n" for row in walls.astype(int).tolist())
        + "]"
    ),
    "numpy": lambda walls: str(walls.astype(int)),
    "c": lambda walls: (
        "int maze[][N] = {\n{" + grid("1", "0", ", ")(walls).replace("\n", "},\n{") + "}\n};"
    ),
    "boxes": boxes,
    "compact boxes": lambda walls: boxes(walls, step=2, wide=1),
    "underscores": underscores,
    "r": from_r,
}
TITLES = ["", "Stage 1\n", "# Level 1\n", "1단계\n", "My first maze\n\n", "Maze\n"]


@pytest.fixture
def read(tmp_path):
    def read(text, **hints):
        (tmp_path / "maze").write_bytes(text.encode())
        return load_level(tmp_path / "maze", **hints)

    return read


@pytest.mark.parametrize("style", STYLES)
def test_every_style_is_read_under_any_title(read, style):
    walls = walls_of(7, 5, seed=3)
    for title in TITLES:
        for end in "\n", "\r\n":
            text = f"{title}{STYLES[style](walls)}\n".replace("\n", end)
            assert np.array_equal(read(text).walls, walls), title


def test_a_pyamaze_table_is_read_and_must_be_whole(read):
    walls = walls_of(4, 3, seed=3)
    assert np.array_equal(read(pyamaze(walls)).walls, walls)
    with pytest.raises(FileError, match="11 cells, which do not fill 3 rows of 4"):
        read(pyamaze(walls).rsplit("\n", 1)[0])


@given(
    st.builds(walls_of, st.integers(3, 9), st.integers(3, 9), st.integers(0, 999)),
    st.sampled_from([*STYLES.values(), pyamaze]),
    st.sampled_from([*TITLES, "2\n", "1\n"]),
    st.booleans(),
)
def test_any_maze_gives_its_own_walls_or_a_message(read, walls, style, title, is_trimmed):
    lines = (title + style(walls)).splitlines()
    with suppress(FileError):
        level = read("\n".join(line.rstrip() if is_trimmed else line for line in lines))
        assert np.array_equal(level.walls, walls)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("between", ["\n\n", "\n\nLevel 2\n"])
def test_two_levels_are_not_one(read, style, between):
    with pytest.raises(FileError):
        read(between.join(STYLES[style](walls_of(6, 4, seed)) for seed in (1, 2)))


@pytest.mark.parametrize(
    ("text", "solid"),
    [
        ("#####\n#S#E#\n#$#>#\n#@..#\n#####", "#"),
        ("00000\n0S0E0\n01010\n01110\n00000", "0"),
        ("#####\n#SWE#\n#PWP#\n#...#\n#####", "#W"),
        ("9,9,9,9,9\n9,S,-1,E,9\n9,1,-1,1,9\n9,2,0,3,9\n9,9,9,9,9", "9,-1"),
    ],
)
def test_solid_says_what_is_wall_and_the_rest_is_floor(read, text, solid):
    assert read(text, solid=solid) == drawn_level(PLAIN)


@pytest.mark.parametrize(
    ("text", "hints", "message"),
    [
        ("######\n#@ $.#\n######", {}, "line 2: .*--solid '#'"),
        ("S.X.\n..X.\nX..E", {}, "--solid X"),
        ("S.*.\n..*.\n*..E", {}, r"--solid '\*'"),
        ("#####\n#S.E#\n#...#\nWWXXX", {}, "line 4: "),
        (f"{PLAIN}\n{PLAIN}", {}, "line 7: a second level"),
        ("[[1, 0],\n[1, 1]", {}, "line 2: the array breaks off"),
        (PLAIN, {"solid": "dark"}, "no 'dark' to be wall; try --solid '#'"),
        (PLAIN, {"solid": 1}, "solid should be text"),
        (PLAIN, {"map": "first"}, "leave out --map"),
    ],
)
def test_what_is_unclear_is_refused_with_the_likely_cure(read, text, hints, message):
    with pytest.raises(GridcadeError, match=message):
        read(text, **hints)


def test_a_solved_field_has_no_walls(read):
    assert not read("S**\n..*\n..E").walls.any()


def test_the_library_logs_the_wall_that_it_took_and_prints_nothing(read, caplog, capsys):
    with caplog.at_level(logging.INFO, "gridcade"):
        read(PLAIN.replace("#", "X"))
    assert "took 'X' for wall" in caplog.text
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    "title",
    ["1", "#1", "# 1", "01", "1.", "12", "; 3", "Map", "Stage1", "### Level 1 ###", "5 5\n1 1"],
)
def test_a_short_title_is_no_row(read, title):
    assert read(f"{title}\n{PLAIN.replace('.', ' ')}") == drawn_level(PLAIN)


def test_a_title_parts_two_levels_even_when_all_else_is_floor(read):
    with pytest.raises(FileError, match="line 6: a second level"):
        read(f"{PLAIN}Level 2\n{PLAIN}", solid="#")


def test_json_with_millions_of_exits_is_refused_before_it_is_unpacked(read):
    exits = "[0,0]," * 2_000_000
    with pytest.raises(FileError, match="far more rooms, markers and exits"):
        read(f'{{"format": "gridcade-level", "tiles": ["."], "more_exits": [{exits}[0,0]]}}')


@pytest.mark.parametrize("between", [",", " ", ""])
def test_a_long_note_below_a_narrow_table_changes_nothing(tmp_path, between):
    rows = "".join(between.join(row) + "\n" for row in ("121", "101", "101", "131"))
    (path := tmp_path / "a.txt").write_text(f"{rows}\nmade by me on a rainy day\n")
    assert load_level(path, solid="1").walls.tolist() == [[True, False, True]] * 4


def test_a_numbered_row_of_a_small_table_is_no_note(read):
    table = "My little table,,,\n,,,\n,V1,V2,V3\n1,1,1,1\n2,0,0,0\n3,1,1,1\n"
    assert read(table) == drawn_level("### S.E ###")


def test_json_that_we_wrote_opens_however_heavy(tmp_path):
    level = Level(np.zeros((1, 1), bool), recipe={"note": "x" * 9 * 2**20})
    save_level(level, tmp_path / "heavy.json")
    assert load_level(tmp_path / "heavy.json") == level


def test_the_columns_of_a_pyamaze_table_may_be_in_any_order_among_others(read):
    table = ',N,S,cell,E,W,note\n0,0,0,"(1, 1)",1,0,a\n1,0,0,"(1, 2)",0,1,"b, c"\n'
    assert read(table) == drawn_level("##### #...# #####")
    assert read(f"Each cell opens N, S, E or W\n{PLAIN}") == drawn_level(PLAIN)


def test_two_mazes_back_to_back_are_not_one(read):
    with pytest.raises(FileError, match="a second level starts 9 rows down"):
        read("\n".join(grid("#", ".")(walls_of(6, 4, seed)) for seed in (1, 2)))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (2 * PLAIN.replace("S#E", ".#."), "a double wall cuts it in two 5 rows down"),
        (f"{PLAIN}Mine!", "took line 6 for a title"),
    ],
)
def test_a_doubtful_reading_is_remarked_on(read, caplog, text, said):
    with caplog.at_level(logging.INFO, "gridcade"):
        read(text)
    assert said in caplog.text


def test_a_mistake_in_a_spaced_out_grid_is_told_by_its_column_in_the_file(read):
    with pytest.raises(FileError, match="line 2: column 5 has an unknown '@'"):
        read("# # # # #\n# S @ E #\n# # # # #")
