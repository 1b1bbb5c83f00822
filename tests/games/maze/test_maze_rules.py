import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.bots import simulate
from support.drawn import drawn_level, find

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Pos
from gridcade.engine.game import Setup, Status
from gridcade.engine.input import Button, Input, hold, press
from gridcade.games.maze import SPEC
from gridcade.games.maze.definition import DEFINITION
from gridcade.games.maze.monsters import Timetable
from gridcade.games.maze.rules import MazeGame
from gridcade.games.maze.tuning import Tuning
from gridcade.levels.level import Marker
from gridcade.levels.mazes import ALGORITHMS

UP, DOWN, LEFT, RIGHT = Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT

HOOK = """
    #####
    #S#E#
    #...#
    #####
"""
CORRIDOR = f"S{'.' * 30}E"


def maze_game(drawing, **tuning):
    """A monster walks along the tiles marked `m`."""
    patrol = tuple(find(drawing, "m"))
    markers = (Marker("monster", patrol[0], patrol=patrol),) if patrol else ()
    level = drawn_level(drawing, markers=markers)
    return MazeGame(Setup(seed=0, tuning=Tuning(**tuning), level=level))


def repeat(game, keys, ticks):
    for _ in range(ticks):
        if game.status is Status.PLAYING:
            game.step(keys)


def test_a_wall_stops_the_player():
    game = maze_game(HOOK)
    game.step(press(RIGHT))
    assert (game.player, game.steps) == (Pos(1, 1), 0)


def test_the_edge_of_a_level_with_no_border_stops_the_player():
    game = maze_game("S.E")
    game.step(press(LEFT, UP, DOWN))
    assert game.player == Pos(0, 0)


def test_twenty_presses_in_one_tick_all_count():
    game = maze_game(CORRIDOR)
    game.step(press(*[RIGHT] * 20))
    assert game.player == Pos(20, 0)


def test_the_exit_wins_and_presses_after_it_do_nothing():
    game = maze_game(HOOK)
    game.step(press(DOWN, RIGHT, RIGHT, UP, DOWN))
    assert (game.status, game.player) == (Status.WON, Pos(3, 1))
    assert SPEC.summary(game)[0] == "Escaped in 4 steps"
    assert "Shortest possible 4" in SPEC.summary(game)[1]


def test_a_tap_is_one_step_and_a_longer_hold_runs():
    game = maze_game(CORRIDOR)
    game.step(press(RIGHT))
    repeat(game, hold(RIGHT), 4)
    assert game.player.x == 1
    repeat(game, hold(RIGHT), 10)
    assert game.player.x == 6


def test_two_held_arrows_take_the_first_turning():
    game = maze_game("""
        S....
        ##.##
        ##E##
    """)
    repeat(game, hold(RIGHT, DOWN), 20)
    assert (game.status, game.steps) == (Status.WON, 4)


def test_a_hint_shows_the_way_and_is_charged_once_while_it_does():
    plain, helped = maze_game(HOOK), maze_game(HOOK)
    repeat(plain, hold(), 3)
    repeat(helped, press(Button.ACTION), 3)
    assert helped.hint[1:3] == (Pos(1, 2), Pos(2, 2))
    assert plain.prize - helped.prize == 100


def test_wasted_steps_and_time_lower_the_score():
    def score(detour, wait):
        game = maze_game(HOOK)
        repeat(game, hold(), wait)
        game.step(Input((*[DOWN, UP] * detour, DOWN, RIGHT, RIGHT, UP)))
        return game.score

    assert score(0, 0) > score(1, 0) > score(1, 31) > 0  # 31 ticks make a second.


def test_fog_hides_what_is_round_a_corner_and_remembers_what_was_seen():
    game = maze_game(
        """
        #######
        #S###E#
        #.###.#
        #.....#
        #######
        """,
        fog=True,
    )
    assert game.seen[3, 1]
    assert not game.seen[1, 5]
    game.step(press(DOWN, DOWN, RIGHT, RIGHT, RIGHT, RIGHT))
    assert Pos(5, 1) in game.in_sight
    assert Pos(1, 1) not in game.in_sight
    assert game.seen[1, 1]


def test_a_level_with_no_way_out_is_refused():
    with pytest.raises(GridcadeError, match="no way"):
        maze_game("S#E")


def test_a_monster_that_walks_into_the_player_ends_the_game():
    game = maze_game("E.mmmS")
    game.step(press(LEFT))
    repeat(game, hold(), 40)
    assert (game.status, game.score) == (Status.LOST, 0)


@pytest.mark.parametrize("wait", range(34))
def test_nobody_slips_through_a_monster_whenever_they_try(wait):
    game = maze_game("E.mmmmmm.S")
    repeat(game, hold(), wait)
    repeat(game, press(LEFT), 20)
    assert game.status is Status.LOST


@pytest.mark.parametrize(("below", "passable"), [("##########", False), ("####.#####", True)])
def test_a_monster_in_a_corridor_is_passed_only_by_way_of_a_niche(below, passable):
    game = maze_game(f"S.mmmmm..E {below}")
    route = Timetable(game.monsters, game.tuning).safe_route(game.level, game.player, [Pos(9, 0)])
    assert (route is not None) == passable


@pytest.mark.slow
@given(st.sampled_from(list(ALGORITHMS)), st.integers(0, 5), st.integers(0, 10**6))
def test_the_bot_escapes_any_maze(algorithm, monsters, seed):
    options = DEFINITION.defaults | {"algorithm": algorithm, "monsters": monsters}
    game = simulate(SPEC, DEFINITION.prepare(seed, options), 10_000).game
    assert (game.status, len(game.monsters)) == (Status.WON, monsters)
    assert monsters or game.steps == game.shortest


def test_more_monsters_than_can_be_dodged_are_refused():
    with pytest.raises(GridcadeError, match="room to dodge"):
        DEFINITION.prepare(1, DEFINITION.defaults | {"size": (7, 7), "monsters": 9})


def test_a_plain_maze_loads_neither_patterns_nor_openssl():
    program = """
import sys
from gridcade.engine.canvas import Canvas
from gridcade.engine.game import Setup
from gridcade.games.maze import SPEC
from gridcade.levels.mazes import generate_maze
SPEC.draw(SPEC.start(Setup(seed=1, tuning=SPEC.tuning, level=generate_maze(seed=1))), Canvas())
print(*{"gridcade.patterns", "hashlib", "numba"} & sys.modules.keys(), end="")
"""
    assert subprocess.check_output([sys.executable, "-c", program]) == b""
