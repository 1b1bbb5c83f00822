"""Mazes drawn as generators on the web draw them read back as their true lattice."""

from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageColor, ImageDraw, ImageOps
from support.drawn import drawn_level

from gridcade.core.errors import FileError
from gridcade.formats.level_files import load_level
from gridcade.levels.mazes import generate_maze

SMOOTHING = 4


def walls_of(columns, rows, seed):
    """A maze with a gap at the top left and another at the bottom right."""
    walls = generate_maze(2 * columns + 1, 2 * rows + 1, seed=seed).walls.copy()
    walls[[0, -1]] = walls[:, [0, -1]] = True
    walls[0, 1] = walls[-1, -2] = False
    return walls


def lines(
    walls, *, pitch=(16, 16), pen=2, margin=5, smooth=False, ink="black", paper="white", dots=False,
    trail=None,
):  # fmt: skip
    scale = SMOOTHING if smooth else 1

    def at(x, y):
        return (margin + x / 2 * pitch[0]) * scale, (margin + y / 2 * pitch[1]) * scale

    def box(first, last, grown=0):
        (left, top), (right, bottom) = (map(round, at(*corner)) for corner in (first, last))
        reach = pen * scale - 1 + grown * scale
        return left - grown * scale, top - grown * scale, right + reach, bottom + reach

    height, width = walls.shape
    size = [int(each / scale + margin + pen + 1) for each in at(width - 1, height - 1)]
    image = Image.new("RGBA", [each * scale for each in size], paper)
    draw = ImageDraw.Draw(image)
    for y, x in np.argwhere(np.add.outer(range(height), range(width)) % 2).tolist():
        if walls[y, x]:
            draw.rectangle(box((x - x % 2, y - y % 2), (x + x % 2, y + y % 2)), ink)
        elif trail and 0 < y < height // 2 and 0 < x < width - 1:
            draw.rectangle(box((x - y % 2, y - x % 2), (x + y % 2, y + x % 2)), trail)
    if dots:
        draw.ellipse(box((3, 1), (3, 1), 2), "green")
        draw.ellipse(box((1, height - 2), (1, height - 2), 2), "red")
    return image.reduce(scale)


def blocks(walls, size, resampling):
    image = Image.fromarray(~walls.repeat(8, 0).repeat(8, 1)).convert("L")
    return image.resize([round(count * size) for count in walls.shape[::-1]], resampling)


@pytest.fixture
def read(tmp_path):
    def read(image, kind="PNG", **hints):
        (image if kind == "PNG" else image.convert("RGB")).save(tmp_path / "maze", kind)
        return load_level(tmp_path / "maze", **hints)

    return read


WALLS = walls_of(20, 20, seed=1)
STYLES = {
    "plain": {},
    "hairlines": {"pen": 1, "pitch": (10, 10), "margin": 0},
    "oblong cells": {"pen": 3, "pitch": (30, 18)},
    "fractional": {"pitch": (14.3, 14.3)},
    "smooth": {"pen": 1, "pitch": (17.6, 17.6), "smooth": True},
    "navy": {"ink": "navy", "pitch": (12.5, 12.5), "smooth": True},
    "red on cream": {"ink": "red", "paper": "cornsilk"},
    "grey": {"ink": "#888"},
    "red solution": {"trail": "red"},
    "blue solution": {"trail": "blue"},
}


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "PPM"])
@pytest.mark.parametrize("style", STYLES)
def test_thin_walls_become_their_lattice(read, style, kind):
    level = read(lines(WALLS, **STYLES[style]), kind)
    assert np.array_equal(level.walls, WALLS)
    assert (level.start, level.exits) == ((1, 0), ((39, 40),))


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_green_dot_is_the_start_and_a_red_one_the_exit(read, kind):
    level = read(lines(WALLS, dots=True, smooth=True), kind)
    assert (level.start, level.exits) == ((3, 1), ((1, 39),))


def test_transparent_paper_and_a_caption_are_no_part_of_the_maze(read):
    image = lines(WALLS, margin=30, paper=(0, 0, 0, 0))
    ImageDraw.Draw(image).text((40, 5), "20 by 20 maze", "black")
    assert np.array_equal(read(image).walls, WALLS)


@pytest.mark.parametrize("paper", ["black", (0, 0, 0, 0)])
def test_light_walls_ask_for_the_option(read, paper):
    image = lines(WALLS, ink="white", paper=paper)
    with pytest.raises(FileError, match="--solid light"):
        read(image)
    assert np.array_equal(read(image, solid="light").walls, WALLS)


@pytest.mark.parametrize("size", [1, 5])
def test_a_margin_is_no_short_cut(read, size):
    image = ImageOps.expand(blocks(WALLS, size, Image.Resampling.NEAREST), 7, "white")
    assert np.array_equal(read(image).walls, WALLS)


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_photograph_is_refused(read, kind):
    clouds = np.random.default_rng(1).integers(0, 256, (9, 12, 3), np.uint8)
    with pytest.raises(FileError, match="no grid of walls"):
        read(Image.fromarray(clouds).resize((400, 300), Image.Resampling.BICUBIC), kind)


MAZES = st.builds(walls_of, st.integers(3, 14), st.integers(3, 14), st.integers(0, 999))
KINDS = st.sampled_from(["PNG", "JPEG"])


@settings(max_examples=60)
@given(
    MAZES,
    KINDS,
    st.fixed_dictionaries(
        {
            "pitch": st.tuples(st.floats(11, 30), st.floats(11, 30)),
            "pen": st.integers(1, 3),
            "margin": st.integers(0, 20),
            "smooth": st.booleans(),
            "dots": st.booleans(),
        }
    ),
)
def test_any_line_drawing_gives_its_own_walls_or_a_message(read, walls, kind, style):
    with suppress(FileError):
        assert np.array_equal(read(lines(walls, **style), kind).walls, walls)


@settings(max_examples=60)
@given(MAZES, KINDS, st.floats(4, 20), st.sampled_from(Image.Resampling))
def test_any_enlarged_picture_gives_its_own_walls_or_a_message(read, walls, kind, size, resampling):
    with suppress(FileError):
        assert np.array_equal(read(blocks(walls, size, resampling), kind).walls, walls)


@pytest.mark.parametrize("kind", ["TGA", "PCX", "SGI", "DDS"])
def test_rarer_kinds_of_picture_are_read(read, kind):
    assert np.array_equal(read(lines(WALLS), kind).walls, WALLS)


def pixel_map(drawn):
    colors = {"#": "black", ".": "white", "S": "green", "E": "red"}
    rows = [[ImageColor.getrgb(colors[each]) for each in row] for row in drawn.split()]
    return Image.fromarray(np.array(rows, np.uint8))


@pytest.mark.parametrize(
    "drawn",
    [
        # A house with one door, and a house with two whose start is out in the yard.
        "....... .##.##. .#...#. .#...#. .#...#. .#####. .......",
        "S...... .##.##. .#...#. .#.E.#. .#...#. .##.##. .......",
        # A boulder with two notches.
        "....... .##.##. .#####. .#####. .#####. .##.##. .......",
        # Wide rooms, with a start of one tile.
        "######### #S..#..E# #...#...# #...#...# #...#...# #.......# #.......# #.......# #########",
        # Exits round a corner.
        "#####EE #S#...E #.#.#.E #...#.E #######",
    ],
)
def test_a_map_of_a_pixel_a_tile_keeps_its_tiles(read, drawn):
    assert read(pixel_map(drawn)) == drawn_level(drawn)


def test_a_red_line_from_gap_to_gap_is_a_solution_and_we_say_so(read, caplog):
    drawn = "#E##### #EEEEE# #####E# #...#E# #####E#"
    with caplog.at_level("INFO", "gridcade"):
        assert read(pixel_map(drawn)).exits == ((5, 4),)
    assert "for a solution" in caplog.text


def test_low_rooms_in_much_rock_are_not_lost_between_the_lines_of_a_lattice(read):
    walls = np.ones((43, 37), bool)
    for x, y, width, height in (1, 4, 10, 2), (28, 4, 3, 2), (5, 6, 2, 3), (22, 22, 11, 2):
        walls[y : y + height, x : x + width] = False
    walls[33:37, 11:17] = False
    assert np.array_equal(read(Image.fromarray(~walls)).walls, walls)
