"""A seed names the same maze for ever. If this fails, mend the code, never the catalogue."""

import hashlib
import json
from itertools import product
from pathlib import Path

import pytest
from support.grid_mazes import OTHER_GRIDS

from gridcade import Level, generate_maze
from gridcade.levels.grids.algorithms import CARVERS
from gridcade.levels.grids.silhouettes import SILHOUETTES
from gridcade.levels.mazes import ENDS

LINES = Path(__file__).with_name("grid_seeds.jsonl").read_text().splitlines()
CATALOGUE = [json.loads(line) for line in LINES]


def digest(options):
    maze = generate_maze(**options)
    body = maze.walls.tolist() if isinstance(maze, Level) else [maze.cells, maze.links]
    return hashlib.sha256(json.dumps([body, maze.start, maze.exit]).encode()).hexdigest()[:16]


def covered(*keys):
    return [tuple(each["options"].get(key) for key in keys) for each in CATALOGUE]


@pytest.mark.slow
def test_every_seed_in_the_catalogue_gives_its_maze():
    assert [each for each in CATALOGUE if digest(each["options"]) != each["hash"]] == []


def test_the_catalogue_covers_every_grid_algorithm_kind_of_ends_grade_and_mask():
    for key, values, grids in (
        ("algorithm", CARVERS, OTHER_GRIDS),
        ("ends", ENDS, OTHER_GRIDS),
        ("difficulty", range(1, 11), ["square", *OTHER_GRIDS]),
        ("mask", SILHOUETTES, ["square", "hex", "triangle", "weave"]),
    ):
        assert all(pair in covered("grid", key) for pair in product(grids, values))
