import re

import numpy as np
import pytest
from support.drawn import drawn_level
from support.screens import opened, tap, text_of

from gridcade import generate_maze
from gridcade.app.launcher import Launcher
from gridcade.app.launcher.animations import SUBJECT_OPTIONS, chosen_animation
from gridcade.app.launcher.entries import ANIMATION_ROOM
from gridcade.app.launcher.previews import ANIMATION_PANE
from gridcade.app.visualizer.board import ARROW
from gridcade.app.visualizer.cell_board import CellBoard
from gridcade.app.visualizer.cell_carving import cell_carving
from gridcade.app.visualizer.maze_palette import FRONTIER, OUTSIDE
from gridcade.app.visualizer.screen import AnimationScreen
from gridcade.app.visualizer.solving import solving_animation
from gridcade.app.visualizer.tile_board import TileBoard
from gridcade.core.geometry import EIGHT_STEPS, Pos
from gridcade.levels.grids.cells import shortest_way
from gridcade.levels.mazes.carving_grid import FLOOR, MARKED, WALL
from gridcade.levels.pathfinding.solvers import SOLVERS
from gridcade.levels.pathfinding.solvers.tiles import TileGraph
from gridcade.render.cells import CellStyle, to_cells

FIELD = drawn_level("""
    ...........
    ...........
    .....#.....
    ..S..#..E..
    .....#.....
    ...........
    ...........
""")


def watching(level, *solvers):
    animation = solving_animation([TileGraph(level)], TileBoard(level), solvers)
    return opened(AnimationScreen(animation, waits=True))


def at_the_end(screen):
    for _ in range(1000):
        screen.tick()
    return " ".join(text_of(screen).split())


def test_a_terminal_with_one_colour_to_a_cell_loses_no_thin_wall():
    maze = generate_maze(31, 19, seed=1)
    screen = watching(maze, "bfs")
    screen.app.display.coarse = True
    tap(screen, "space", "r")
    colors = to_cells(screen.app.display.canvas, CellStyle.WHOLE_CELLS).paper
    walls = colors[1:-2] == screen.animation.timelines[0].palette[WALL][0]
    assert len(np.unique(walls[walls.any(axis=1)], axis=0)) == len(np.unique(maze.walls, axis=0))


def test_nor_does_the_launchers_preview():
    launcher = opened(Launcher(viewer=False))
    launcher.app.display.coarse = True
    tap(launcher, "up", "right", "down", "down", "down", "right")  # A race through a maze.
    board, palette = (timeline := launcher._preview._animation.timelines[0]).board, timeline.palette
    colors = to_cells(launcher.app.display.canvas, CellStyle.WHOLE_CELLS).paper
    walls = colors[4:-2, 26:53] == palette[WALL][0]  # The left of the two.
    rows = board.spread(board.finished(), board.size) == WALL
    assert len(np.unique(walls[walls.any(axis=1)], axis=0)) == len(np.unique(rows, axis=0))


def test_a_step_is_one_visit_and_the_frontier_is_shown_and_counted():
    screen = watching(FIELD, "bfs")
    tap(screen, "space", "r", "n")
    assert "visited 1  frontier 4" in text_of(screen)
    tap(screen, "n", "n", "b")
    assert "visited 2  frontier 6" in text_of(screen)
    [(timeline, clip, step)] = screen.animation.moments()
    assert (timeline.picture(clip, step) % ARROW == FRONTIER).sum() == 6


def test_the_arrows_lead_back_to_the_start():
    clip = watching(FIELD, "astar").animation.clips[-1]
    pos, steps = FIELD.exit, 0
    while arrow := clip.before[pos.y * FIELD.width + pos.x] // ARROW:
        pos, steps = pos + EIGHT_STEPS[arrow - 1], steps + 1
    assert (pos, steps) == (FIELD.start, 10)


def test_in_a_race_one_is_done_while_the_other_goes_on():
    screen = watching(FIELD, "bfs", "greedy")
    while "Solved" not in (shown := text_of(screen)):
        tap(screen, "n")
    assert re.search(r"Search: flood.*Solved in 10 steps", shown)
    tap(screen, "space")
    assert at_the_end(screen).count("Solved in 10 steps, a shortest way.") == 2
    assert not screen.done
    tap(screen, "enter")
    assert screen.done


@pytest.mark.parametrize(
    ("solver", "verdict"), [("dfs", r"\d+% too long"), ("wall-follower", "no exit lies beside it")]
)
def test_the_verdict_says_what_went_wrong(solver, verdict):
    assert re.search(verdict, at_the_end(watching(FIELD, solver)))


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize("drawing", ["S#E", "S..#.E ...#.."])
def test_every_solver_stops_where_there_is_no_way(solver, drawing):
    assert "No way leads" in at_the_end(watching(drawn_level(drawing), solver))


@pytest.mark.parametrize("solver", SOLVERS)
def test_two_default_mazes_fit_the_least_screen(solver):
    shown = text_of(watching(generate_maze(seed=1), solver, "bfs"))
    assert "scroll" not in shown and SOLVERS[solver].idea in shown


@pytest.mark.parametrize("grid", ["hex", "triangle", "circle", "weave"])
def test_a_board_of_cells_shows_every_cell_and_link(grid):
    maze = generate_maze(6, grid=grid, braid=0.5, seed=2)
    board = CellBoard(maze)
    places = np.arange(len(board.finished()))
    assert np.array_equal(np.unique(board.spread(places, Pos(300, 300)))[: places[-1]], places[:-1])


@pytest.mark.parametrize("algorithm", ["wilson", "kruskal"])
def test_a_grids_carving_goes_from_rock_to_the_whole_maze(algorithm):
    maze = generate_maze(6, grid="hex", algorithm=algorithm, braid=1, seed=2)
    carving, braiding, *_ = cell_carving(CellBoard(maze))
    assert FLOOR not in carving.before and carving.length == len(maze.cells) - 1
    assert braiding.after(len(braiding.places)).tolist() == [
        *[FLOOR] * (len(maze.cells) + len(maze.links)),
        *(WALL, OUTSIDE),
    ]


@pytest.mark.parametrize("grid", ["hex", "triangle", "circle", "weave"])
def test_on_a_grid_the_stack_is_the_way_from_the_first_cell_to_the_carver(grid):
    for seed in range(12):
        maze = generate_maze(6, grid=grid, algorithm="backtracker", seed=seed)
        clip, cells = cell_carving(CellBoard(maze))[0], len(maze.cells)
        for changes in clip.steps[:-1]:
            stack = np.flatnonzero(clip.after(changes)[:cells] == MARKED).tolist()
            assert stack == sorted(
                shortest_way(clip.places[0], clip.places[changes - 1], maze.ways)
            )
        assert (clip.after(len(clip.places))[:-2] == FLOOR).all()


def test_on_a_grid_prims_frontier_is_the_cells_beside_the_maze():
    maze = generate_maze(6, grid="hex", algorithm="prim", seed=2)
    clip, near = cell_carving(CellBoard(maze))[0], maze.cell_grid.neighbours
    for changes in clip.steps:
        kinds = clip.after(changes)[: len(near)]
        for cell in np.flatnonzero(kinds != FLOOR):
            assert (kinds[cell] == MARKED) == (FLOOR in kinds[list(near[cell])])
    assert (kinds == FLOOR).all()


@pytest.mark.slow
@pytest.mark.parametrize(
    "room", [ANIMATION_ROOM, ANIMATION_PANE, Pos(ANIMATION_PANE.x, ANIMATION_PANE.y // 2)]
)
@pytest.mark.parametrize("subject", SUBJECT_OPTIONS)
def test_every_choice_in_the_launcher_makes_an_animation_that_fits(subject, room):
    usual = {option.name: option.default for option in SUBJECT_OPTIONS[subject]}
    for option in SUBJECT_OPTIONS[subject]:
        for seed, choice in enumerate(option.choices or [True]):
            animation = chosen_animation(
                {**usual, "subject": subject, option.name: choice}, seed, room
            )
            assert "scroll" not in text_of(opened(AnimationScreen(animation)))
            assert "No way" not in animation.clip.caption + animation.clips[-1].caption


def test_the_launcher_opens_an_animation_then_another_and_takes_over_again():
    launcher = opened(Launcher(viewer=False))
    tap(launcher, "up", "right", "right", "enter")
    screen = launcher.app.stack.top
    first = screen.animation
    assert "on the stack" in text_of(launcher)
    tap(launcher, *["enter"] * len(first.clips))
    assert screen.animation is not first
    tap(launcher, "escape")
    assert "Watch algorithms" in text_of(launcher)
