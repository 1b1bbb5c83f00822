import runpy
import sys
from pathlib import Path

import pygame
import pytest
from support.xvfb import Xvfb

from gridcade.core.geometry import sign
from gridcade.formats.level_files import save_level
from gridcade.levels.dungeons import generate_dungeon
from gridcade.levels.pathfinding import shortest_path

EXAMPLE = Path(__file__).parents[2] / "examples" / "walk_tiled_map.py"


def test_the_hero_stops_at_walls_and_can_walk_to_the_exit(tmp_path, monkeypatch):
    level = generate_dungeon(40, 30, layout="labyrinth", seed=7)
    save_level(level, tmp_path / "floor.tmx")
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    walk = runpy.run_path(EXAMPLE)["Walk"](tmp_path / "floor.tmx")
    pygame.display.quit()

    for _ in range(200):
        walk.move(-1, -1)
    room = level.rooms[0].rect
    assert walk.hero.topleft == (room.x * 16, room.y * 16)

    for tile in shortest_path(level, (room.x, room.y), level.exit):
        for _ in range(9):
            x, y = tile * 16 + (8, 8) - walk.hero.center
            walk.move(sign(round(x / 3)), sign(round(y / 3)))
    assert walk.is_over()


@pytest.mark.slow
def test_it_plays_in_a_window_with_real_keys(tmp_path):
    save_level(generate_dungeon(5, seed=1), tmp_path / "floor.tmx")  # The exit is top left.
    with Xvfb(tmp_path) as screen:
        screen.start(sys.executable, EXAMPLE)
        screen.hold("Up")
        screen.hold("Left")
        assert screen.wait_for_exit() == 0
        assert "You found the exit." in screen.output()
