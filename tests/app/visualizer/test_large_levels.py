"""A level too large for the display, and one too large for a GIF's usual zoom."""

import numpy as np
from support.screens import opened, tap

from gridcade.app.visualizer.gif import frames
from gridcade.app.visualizer.screen import AnimationScreen
from gridcade.app.visualizer.solving import solving_animation
from gridcade.app.visualizer.tile_board import TileBoard
from gridcade.core.palette import Color
from gridcade.engine.canvas import Canvas
from gridcade.levels.level import Level
from gridcade.levels.pathfinding.solvers.tiles import TileGraph
from gridcade.render.pixels import rasterize

HALL = Level(np.zeros((4, 1500)), start=(0, 1), exits=[(1499, 1)])


def search_of_the_hall():
    return solving_animation([TileGraph(HALL)], TileBoard(HALL), ["astar"])


def ends_in_view(screen):
    for _ in range(30):  # The view glides.
        screen.draw(canvas := Canvas())
    stage = rasterize(canvas)[40:-40]
    return [name for name, ink in (("start", Color.GREEN), ("exit", Color.RED)) if ink in stage]


def test_a_window_follows_the_search_and_scrolls_by_the_arrows():
    screen = opened(AnimationScreen(search_of_the_hall(), waits=True))
    screen.app.display.frame_seconds = 1 / 60
    assert ends_in_view(screen) == ["start"]
    screen.animation.play(screen.animation.clip.seconds * 0.99)
    assert ends_in_view(screen) == ["exit"]
    tap(screen, "space", *["left"] * 30)
    assert ends_in_view(screen) == ["start"]


def test_a_gif_shows_all_of_a_large_level_at_a_dot_a_tile():
    picture, _ = next(frames(search_of_the_hall()))
    assert HALL.width <= picture.width < 1.1 * HALL.width
