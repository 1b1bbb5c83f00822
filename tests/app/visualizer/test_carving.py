import numpy as np
import pytest
from support.mazes import RING, steps_from
from support.screens import opened, text_of

from gridcade.app.visualizer.board import ARROW
from gridcade.app.visualizer.carving import carving_animation
from gridcade.app.visualizer.maze_palette import SET, SET_COLORS, WAY
from gridcade.app.visualizer.screen import AnimationScreen
from gridcade.displays.keys import KeyEvent
from gridcade.levels.level import Level
from gridcade.levels.mazes import ALGORITHMS, generate_maze
from gridcade.levels.mazes.carving_grid import FLOOR, FRESH, MARKED
from gridcade.levels.mazes.generate import plan_maze
from gridcade.levels.pathfinding import shortest_path


def animation_of(width=15, height=11, **options):
    options = {"algorithm": "backtracker", "ends": "random", "braid": 0, "mask": None, **options}
    return carving_animation(plan_maze(width, height, **options), seed=5)


def end_of(clip, level):
    return clip.after(len(clip.places))[: level.walls.size].reshape(level.walls.shape)


def press(screen, *keys):
    for key in keys:
        screen.press(KeyEvent(key))


def shown(screen):
    return text_of(screen).splitlines()


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("braid", [0, 0.5])
def test_the_steps_shown_build_the_maze_that_the_seed_gives(algorithm, braid):
    animation = animation_of(algorithm=algorithm, braid=braid)
    maze = generate_maze(15, 11, algorithm=algorithm, braid=braid, seed=5)
    assert animation.timelines[0].board.level == maze
    assert np.array_equal(end_of(animation.clips[1 if braid else 0], maze) < FLOOR, maze.walls)
    assert not np.array_equal(animation.clips[0].before, animation.clips[0].after(10))


def test_the_backtracker_is_seen_never_to_jump_past_the_next_cell():
    clip = animation_of().clips[0]
    ys, xs = np.divmod(clip.places, 15)
    assert (abs(np.diff(xs)) + abs(np.diff(ys))).max() == 2
    assert clip.kinds[0] == MARKED and clip.kinds[-1] == FLOOR


def test_wilson_is_seen_to_erase_its_loops():
    assert FRESH in animation_of(algorithm="wilson").clips[0].kinds


def test_the_animation_ends_on_the_shortest_path():
    animation = animation_of(mask=RING, ends="border", width=None, height=None)
    maze = animation.timelines[0].board.level
    marked = {(x, y) for y, x in np.argwhere(end_of(animation.clips[-1], maze) % ARROW == WAY)}
    assert marked == set(shortest_path(maze, maze.start, maze.exit))


def test_left_alone_it_plays_every_act_and_ends():
    screen, captions = opened(AnimationScreen(animation_of())), {}
    for _ in range(1000):
        screen.tick()
        captions[screen.animation.clip.caption.split()[0]] = None
    assert screen.done
    assert list(captions) == ["Wander", "Search:", "Follow", "Solved"]


def test_a_step_pauses_and_makes_one_change():
    screen = opened(AnimationScreen(animation_of()))
    press(screen, "n", "n", "n")
    screen.tick()
    assert screen.animation.step == 3
    assert "paused" in shown(screen)[-1]


def test_plus_hurries_and_r_starts_again():
    slow, fast = opened(AnimationScreen(animation_of())), opened(AnimationScreen(animation_of()))
    press(fast, "+", "+")
    for _ in range(20):
        slow.tick()
        fast.tick()
    assert fast.animation.step > 3 * slow.animation.step > 0
    press(fast, "enter", "r")
    assert (fast.animation.number, fast.animation.step) == (0, 0)


def test_a_maze_larger_than_the_terminal_scrolls_to_its_corners():
    screen = opened(AnimationScreen(animation_of(101, 61, ends="corners")))
    shown(screen)
    press(screen, "enter", *["left", "up"] * 20)
    assert "S" in "".join(shown(screen)[1:-2])
    press(screen, *["right", "down"] * 20)
    assert "E" in "".join(shown(screen)[1:-2])
    assert "Arrows scroll" in shown(screen)[-1]


def test_stepping_back_shows_the_same_pictures_in_reverse():
    screen, pictures = opened(AnimationScreen(animation_of(7, 7, braid=1))), []
    while screen.animation.clip is not screen.animation.clips[-1]:
        pictures.append(shown(screen)[:-1])
        press(screen, "n")
    for picture in reversed(pictures):
        press(screen, "b")
        assert shown(screen)[:-1] == picture
    press(screen, "b", "b", "right")
    assert (screen.animation.number, screen.animation.step) == (0, 1)


@pytest.mark.parametrize("algorithm", ["kruskal", "eller"])
def test_joined_tiles_share_a_colour_and_sets_side_by_side_differ(algorithm):
    animation = animation_of(21, 15, algorithm=algorithm)
    clip, most = animation.clips[0], 0
    for changes in clip.steps:
        tiles = clip.after(changes)[: 21 * 15].reshape(15, 21)
        so_far = Level(tiles < SET)
        cells = [(x, y) for y in range(1, 15, 2) for x in range(1, 21, 2) if tiles[y, x] >= SET]
        for x, y in cells[::5]:
            joined = steps_from(so_far, (x, y))
            assert {tiles[v, u] for u, v in joined} == {tiles[y, x]}
            for u, v in {(x + 2, y), (x, y + 2)} & (set(cells) - set(joined)):
                assert tiles[v, u] != tiles[y, x]
        most = max(most, len(np.unique(tiles[tiles >= SET])))
    assert 4 <= most <= len(SET_COLORS)


def test_sidewinder_shows_one_run_and_opens_down_from_it():
    clip, longest = animation_of(algorithm="sidewinder").clips[0], 0
    for changes in clip.steps:
        run = np.flatnonzero(clip.after(changes) == MARKED)
        assert (np.diff(run) == 1).all()
        if (latest := clip.places[changes - 1]) // 15 % 2 == 0:
            assert latest - 15 in run
        longest = max(longest, len(run))
    assert longest == 13  # The last row.


@pytest.mark.parametrize(
    ("algorithm", "entry"),
    [("backtracker", "oo on the stack"), ("kruskal", "abc sets"), ("sidewinder", "oo this run")],
)
def test_the_legend_says_what_the_colours_mean(algorithm, entry):
    assert entry in shown(opened(AnimationScreen(animation_of(algorithm=algorithm))))[-2]
