from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from gridcade.formats.level_files import save_level
from gridcade.formats.pictures import inks
from gridcade.formats.pictures.dungeon_map import MARGIN
from gridcade.levels.colliders import colliders
from gridcade.levels.dungeons import generate_dungeon
from gridcade.levels.level import Room
from gridcade.levels.pathfinding import shortest_path

LEVEL = generate_dungeon(37, 21, rooms=4, locks=1, seed=7)


@pytest.fixture
def picture(tmp_path):
    def picture(level=LEVEL, **options):
        save_level(level, tmp_path / "map.png", **options)
        return np.asarray(Image.open(tmp_path / "map.png")).astype(int) @ (1 << 16, 1 << 8, 1)

    return picture


def on_map(pixels):
    return pixels[MARGIN * 16 :, MARGIN * 16 :][: LEVEL.height * 16, : LEVEL.width * 16]


def test_the_start_and_exit_are_marked_and_nothing_is_given_away(picture):
    pixels = on_map(picture())
    for (x, y), color in ((LEVEL.start, inks.START), (LEVEL.exit, inks.EXIT)):
        assert color in pixels[y * 16 : y * 16 + 16, x * 16 : x * 16 + 16]
    assert inks.SOLUTION not in pixels
    assert inks.COLLIDER not in pixels


def test_the_solution_and_the_colliders_are_drawn_on_request(picture):
    bare = replace(LEVEL, markers=())  # A lock's symbol overlaps the wall beside it.
    pixels = on_map(picture(bare, solve=True, show_colliders=True))
    for x, y, width, height in colliders(LEVEL):
        assert pixels[y * 16, x * 16] == inks.COLLIDER
        assert pixels[(y + height) * 16 - 1, (x + width) * 16 - 1] == inks.COLLIDER
    way = shortest_path(LEVEL, LEVEL.start, LEVEL.exit)
    assert sum(pixels[y * 16 + 8, x * 16 + 8] == inks.SOLUTION for x, y in way) > len(way) / 2


def test_small_tiles_are_plain_colours(picture):
    pixels = picture(tile_size=1)
    assert ((pixels == pixels[0, 0]) == LEVEL.walls).all()
    assert pixels[LEVEL.start.y, LEVEL.start.x] == inks.START


def test_an_svg_has_a_legend_and_keeps_a_role_as_text(tmp_path):
    level = replace(LEVEL, rooms=(Room(LEVEL.rooms[0].rect, "<b>&"),))
    save_level(level, tmp_path / "map.svg")
    texts = {element.text for element in ElementTree.parse(tmp_path / "map.svg").iter()}
    assert {"1 <b>&", "start", "lock", "key", "seed 7"} <= texts
