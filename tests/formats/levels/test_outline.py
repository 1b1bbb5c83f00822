"""A shaped maze has its true outline, and the maze on paper is still the maze that was carved."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from PIL import Image, ImageDraw

from gridcade import Level, Pos, distance_map, generate_maze, load_level, save_level
from gridcade.formats.options import ExportOptions
from gridcade.formats.pictures.grid_sketch import grid_sketch
from gridcade.formats.pictures.square_sketch import shaped_sketch
from gridcade.levels.grids.contours import area, contours
from gridcade.levels.grids.silhouettes import SILHOUETTES

each_grid = pytest.mark.parametrize("grid", ["square", "hex", "triangle"])
CELL = 24  # Pixels.


def sketch_of(maze):
    draw = shaped_sketch if isinstance(maze, Level) else grid_sketch
    return draw(maze, ExportOptions(solve=True))


def strokes(traces):
    """The starts and the ends of their straight pieces, as complex numbers."""
    pairs = [pair for trace in traces for pair in pairwise(trace) if pair[0] != pair[1]]
    return (np.array(pairs) @ [1, 1j]).T


def clearance(sketch):
    """How near the solution comes to a wall, in cells."""
    points = np.linspace(*strokes(sketch.way), 8).reshape(-1, 1)
    start, end = strokes([*sketch.walls, *sketch.outline])
    along = ((points - start) / (end - start)).real.clip(0, 1)
    return abs(points - (start + along * (end - start))).min()


def floor_and_islands(sketch):
    """With its gaps shut: the share of the shape that the way's floor takes, and the holes in it.

    A wall that stands free is such a hole, and gives a second way round it.
    """
    corner = complex(*sketch.corner) - 1 - 1j
    image = Image.new("1", (int((sketch.width + 2) * CELL), int((sketch.height + 2) * CELL)), 1)

    def pixel(point):
        at = (complex(*point) - corner) * CELL
        return round(at.real), round(at.imag)

    pen = ImageDraw.Draw(image)
    for trace in [*sketch.walls, *sketch.outline]:
        pen.line(list(map(pixel, trace)), 0, 3)
        for point in trace:
            pen.circle(pixel(point), 2, 0)
    paper = np.asarray(image)
    regions = [
        distance_map(Level(~paper), Pos(*at)) >= 0 for at in (pixel(sketch.start.at), (0, 0))
    ]
    floor, outside = regions
    share = floor.sum() / (paper & ~outside).sum()
    return share, sum(area(loop) < 0 for loop in contours(floor))


@pytest.mark.slow
@each_grid
@pytest.mark.parametrize("name", ["star", "house", "tree", "moon"])
def test_the_floor_is_one_piece_with_no_loops_and_no_leaks(grid, name):
    for grade in 1, 3:
        maze = generate_maze(grid=grid, mask=name, difficulty=grade, ends="farthest", seed=1)
        assert floor_and_islands(sketch_of(maze)) == (pytest.approx(1, abs=0.02), 0)


@pytest.mark.slow
@each_grid
@pytest.mark.parametrize("name", SILHOUETTES)
def test_the_way_through_stays_clear_of_the_walls(grid, name):
    for grade in range(1, 6):
        for ends in "border", "farthest":
            maze = generate_maze(grid=grid, mask=name, difficulty=grade, ends=ends, seed=1)
            assert clearance(sketch_of(maze)) > 0.15


@pytest.mark.parametrize("word", ["Max", "Björk", "한결"])
@pytest.mark.parametrize("grade", [1, 2, 5])
def test_so_does_the_way_through_a_word(word, grade):
    assert clearance(sketch_of(generate_maze(word=word, difficulty=grade, seed=1))) > 0.15


@each_grid
@pytest.mark.parametrize("grade", [1, 3, 6])
def test_a_circle_is_round_at_any_grade(grid, grade):
    sketch = sketch_of(generate_maze(grid=grid, mask="circle", difficulty=grade, seed=1))
    middle = complex(*sketch.corner) + complex(sketch.width, sketch.height) / 2
    assert abs(strokes(sketch.outline)[0] - middle) == pytest.approx(sketch.width / 2, rel=0.02)


@each_grid
def test_a_four_year_olds_star_has_five_points(grid):
    sketch = sketch_of(generate_maze(grid=grid, mask="star", difficulty=1, seed=1))
    points = strokes(sketch.outline)[0]
    rays = points - points.mean()
    tips = np.sort(np.angle(rays[abs(rays) > 0.85 * abs(rays).max()]))
    assert (np.diff(tips, append=tips[0] + 2 * np.pi) > 1).sum() == 5


@pytest.mark.parametrize("options", [{"mask": "cat", "grid": "hex"}, {"word": "Al"}])
def test_a_maze_keeps_its_outline_in_a_file(options, tmp_path):
    maze = generate_maze(**options, difficulty=2, seed=1)
    save_level(maze, tmp_path / "maze.json")
    assert sketch_of(load_level(tmp_path / "maze.json")) == sketch_of(maze)


def test_a_mask_that_was_typed_keeps_its_steps():
    assert sketch_of(generate_maze(mask=np.tri(9, dtype=bool), seed=1)) is None


@pytest.mark.parametrize(
    "change",
    [{"mask": "ring", "width": 9}, {"width": "x"}, {"word": [1]}, {"word": "迷"}, {"width": 10**9}],
)
def test_a_recipe_that_does_not_fit_its_maze_is_passed_over(change):
    maze = generate_maze(grid="hex", mask="star", seed=1)
    assert not sketch_of(replace(maze, recipe={**maze.recipe, **change})).outline


def test_a_square_recipe_with_a_huge_size_is_passed_over_before_its_shape_is_drawn(monkeypatch):
    maze = generate_maze(21, mask="star", seed=1)
    monkeypatch.delattr("gridcade.levels.grids.fitting.Stencil.raster")
    assert sketch_of(replace(maze, recipe={**maze.recipe, "width": 9999, "height": 9999})) is None
