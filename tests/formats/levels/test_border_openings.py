from dataclasses import replace

import numpy as np
from PIL import Image
from support.drawn import drawn_level
from support.mazes import drawn_mask

from gridcade import generate_maze, load_level, save_level
from gridcade.formats.border_openings import without_chimneys


def flat_maze():
    """Two rows of cells in the middle of ten."""
    return generate_maze(21, mask=np.ones((2, 10), bool), ends="border", seed=1)


def test_the_openings_move_to_the_outline():
    level = drawn_level("""
        #S###
        #.###
        #.###
        #...#
        ###.#
        ###.#
        ###E#
    """)
    assert without_chimneys(level) == drawn_level("""
        #S###
        #...#
        ###E#
    """)


def test_the_tip_of_a_shape_is_kept():
    star = drawn_mask("""
        .....
        ..#..
        #####
        .###.
        .....
    """)
    level = generate_maze(mask=star, ends="border", seed=1)
    assert np.array_equal(without_chimneys(level).walls, level.walls[2:-2])


def test_a_picture_keeps_every_tile(tmp_path):
    save_level(flat_maze(), tmp_path / "a.png")
    with Image.open(tmp_path / "a.png") as image:
        assert image.size == (21 * 16, 21 * 16)
    assert load_level(tmp_path / "a.png") == replace(flat_maze(), recipe={})


def test_a_worksheet_leaves_them_out(tmp_path):
    save_level(flat_maze(), tmp_path / "a.pdf")
    save_level(without_chimneys(flat_maze()), tmp_path / "b.pdf")
    assert without_chimneys(flat_maze()).height == 5
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()
