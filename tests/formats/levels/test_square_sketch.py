import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from gridcade import generate_maze
from gridcade.formats.options import ExportOptions
from gridcade.formats.pictures.square_sketch import square_sketch


@settings(deadline=None)
@given(st.integers(2, 9), st.integers(2, 9), st.sampled_from([0, 1]), st.integers(0, 10**6))
def test_the_lines_cover_the_walls_and_nothing_else(columns, rows, braid, seed):
    maze = generate_maze(2 * columns + 1, 2 * rows + 1, braid=braid, ends="border", seed=seed)
    inked = np.zeros_like(maze.walls)
    for (left, top), (right, bottom) in square_sketch(maze, ExportOptions()).walls:
        inked[2 * top : 2 * bottom + 1, 2 * left : 2 * right + 1] = True
    assert (inked == maze.walls).all()
