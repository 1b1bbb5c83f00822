import re
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from PIL.PngImagePlugin import PngInfo
from support.drawn import drawn_level

from gridcade.core.errors import FileError, GridcadeError
from gridcade.formats.level_files import load_level, save_level
from gridcade.formats.pictures import inks
from gridcade.levels.level import Level

MAZE = drawn_level("""
    #S#######
    #...#####
    ###.#####
    #...#####
    #E#######
""")


@pytest.fixture
def png(tmp_path):
    return tmp_path / "maze.png"


def black_and_white(scale=1):
    return Image.fromarray(~MAZE.walls.repeat(scale, 0).repeat(scale, 1))


def tile_color(png, x, y):
    with Image.open(png) as image:
        return int.from_bytes(image.getpixel((16 * x + 8, 16 * y + 8)))


@pytest.mark.parametrize("scale", [1, 3])
@pytest.mark.parametrize("mode", ["1", "L", "P", "RGB", "RGBA"])
def test_a_black_and_white_picture_is_read_at_any_scale(png, mode, scale):
    black_and_white(scale).convert(mode).save(png)
    assert load_level(png) == MAZE


def test_transparent_is_floor(png):
    ink = np.zeros((*MAZE.walls.shape, 4), np.uint8)
    ink[MAZE.walls, 3] = 255
    Image.fromarray(ink).save(png)
    assert load_level(png) == MAZE


def test_sixteen_bit_near_black_is_wall(png):
    Image.fromarray(np.where(MAZE.walls, 900, 65535).astype(np.uint16)).save(png)
    assert load_level(png) == MAZE


def test_green_is_the_start_and_red_the_exit(png):
    image = black_and_white().convert("RGB")
    image.putpixel((3, 1), (0, 255, 0))
    image.putpixel((3, 3), (255, 0, 0))
    image.save(png)
    assert (load_level(png).start, load_level(png).exit) == ((3, 1), (3, 3))


def test_grey_is_not_guessed(png):
    image = black_and_white().convert("L")
    image.putpixel((2, 1), 128)
    image.save(png)
    with pytest.raises(FileError, match="pixel 2,1 is #808080"):
        load_level(png)


def test_a_picture_past_the_limit_is_refused(png):
    Image.new("1", (10_002, 1)).save(png)
    with pytest.raises(FileError, match="10,001 pixels"):
        load_level(png)


@given(st.integers(4, 80), st.binary(max_size=3), st.booleans())
def test_a_damaged_picture_gives_a_level_or_a_message(png, at, noise, cut):
    black_and_white().save(png)
    data = png.read_bytes()
    png.write_bytes(data[:at] + noise + (b"" if cut else data[at + len(noise) :]))
    try:
        assert load_level(png).walls.shape == MAZE.walls.shape
    except FileError as error:
        assert "damaged" in str(error)


@pytest.mark.parametrize("walls", ["blocks", "thin"])
@pytest.mark.parametrize("tile_size", [1, 2, 7, 8, 9, 16, 33])
def test_our_pictures_read_back_with_all_their_colours(png, walls, tile_size):
    save_level(MAZE, png, walls=walls, tile_size=tile_size, solve=True, distances=True)
    assert load_level(png) == MAZE


def test_one_of_our_pictures_reads_back_after_it_is_enlarged(png):
    save_level(MAZE, png)
    with Image.open(png) as image:
        kept = PngInfo()
        kept.add_text(inks.SPACING_NOTE, image.info[inks.SPACING_NOTE])
        larger = image.resize((2 * image.width, 2 * image.height), Image.Resampling.NEAREST)
    larger.save(png, pnginfo=kept)
    assert load_level(png) == MAZE


def test_the_solution_is_drawn_only_on_request(png):
    save_level(MAZE, png)
    assert tile_color(png, 3, 2) == inks.PAPER
    save_level(MAZE, png, solve=True)
    assert tile_color(png, 3, 2) == inks.SOLUTION


def test_floor_is_coloured_by_its_distance_and_what_is_cut_off_is_not(png):
    save_level(drawn_level("..S..#."), png, distances=True)
    colors = [tile_color(png, x, 0) for x in range(7)]
    assert colors[0] == colors[4] != colors[1] == colors[3] != inks.PAPER == colors[6]


def test_colliders_are_outlined_in_yellow(png):
    save_level(MAZE, png, show_colliders=True)
    with Image.open(png) as image:
        assert int.from_bytes(image.getpixel((0, 0))) == inks.COLLIDER


def test_a_large_level_gets_smaller_tiles_unless_a_size_was_chosen(png):
    long = Level(np.zeros((1, 2001), bool))
    save_level(long, png)
    with Image.open(png) as image:
        assert image.size == (4002, 2)
    with pytest.raises(GridcadeError, match="tile size of 4 or less"):
        save_level(long, png, tile_size=8)


def test_thin_walls_need_a_maze_of_cells(png):
    with pytest.raises(GridcadeError, match="must be blocks"):
        save_level(drawn_level("S.. ..E"), png, walls="thin")


def test_an_svg_covers_exactly_the_walls(tmp_path):
    save_level(MAZE, tmp_path / "maze.svg", tile_size=1)
    outline = ElementTree.parse(tmp_path / "maze.svg").find("{*}path").get("d")
    covered = np.zeros_like(MAZE.walls)
    for box in re.findall(r"M(\d+) (\d+)h(\d+)v(\d+)", outline):
        x, y, width, height = map(int, box)
        covered[y : y + height, x : x + width] = True
    assert (covered == MAZE.walls).all()


def test_an_enormous_svg_is_refused(tmp_path):
    with pytest.raises(GridcadeError, match="at most 10,000,000 tiles"):
        save_level(Level(np.ones((1001, 10_001), bool)), tmp_path / "maze.svg")
