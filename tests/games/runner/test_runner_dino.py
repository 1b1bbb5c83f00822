"""How the T-rex moves. The numbers are written out, so that a change of tuning shows here."""

import pytest

from gridcade.core.geometry import Rect
from gridcade.engine.game import Setup, Status
from gridcade.engine.input import Button, Input, hold, press
from gridcade.games.runner.course import Obstacle, Species
from gridcade.games.runner.dino import Pose
from gridcade.games.runner.rules import Runner
from gridcade.games.runner.tuning import Tuning

UP, DOWN = Button.UP, Button.DOWN
TUNING = Tuning()
JUMP = [*range(303, 142, -10), *range(153, 314, 10)]


@pytest.fixture
def game():
    return Runner(Setup(seed=1))


def tops(game, *inputs):
    """Play these inputs, and say where the sprite's top is after each."""
    seen = []
    for keys in inputs:
        game.step(keys)
        seen.append(game.dino.box(TUNING).y)
    return seen


def wait(ticks):
    return [hold()] * ticks


def put(game, shape, left):
    game.course.obstacles[0] = Obstacle(Species.BAT, shape, left)


def test_it_runs_with_a_hitbox_half_as_wide_as_its_sprite(game):
    assert game.dino.box(TUNING) == Rect(217, 313, 88, 92)
    assert game.dino.hitbox(TUNING) == Rect(241, 318, 44, 82)


def test_it_crouches_for_just_as_long_as_down_is_held(game):
    assert tops(game, press(DOWN), hold(DOWN), hold(DOWN)) == [352] * 3
    assert game.dino.box(TUNING) == Rect(217, 352, 110, 52)
    assert game.dino.hitbox(TUNING) == Rect(252, 357, 55, 42)
    assert tops(game, hold()) == [313]


@pytest.mark.parametrize("button", [UP, Button.ACTION])
def test_a_jump_lasts_34_ticks_and_peaks_at_143(game, button):
    assert tops(game, press(button), *wait(35)) == [*JUMP, 313, 313]
    assert (len(JUMP), min(JUMP), game.jumps) == (34, 143, 1)


def test_there_is_no_second_jump_in_the_air(game):
    assert tops(game, press(UP), *wait(19), press(UP), *wait(14)) == [*JUMP, 313]


@pytest.mark.parametrize(("ticks_early", "next_top"), [(1, 303), (8, 303), (9, 313)])
def test_a_jump_pressed_just_before_landing_still_counts(game, ticks_early, next_top):
    tops(game, press(UP), *wait(33 - ticks_early), press(UP), *wait(ticks_early - 1))
    assert game.dino.altitude == 0
    assert tops(game, hold()) == [next_top]


def test_down_takes_back_an_early_jump(game):
    tops(game, press(UP), *wait(29), press(UP))
    assert tops(game, press(DOWN), hold(DOWN), hold(DOWN)) == [303, 352, 352]


def test_down_in_the_air_drops_it_faster_and_it_lands_crouched(game):
    assert tops(game, press(UP), *wait(6))[-1] == 243
    assert tops(game, press(DOWN), *[hold(DOWN)] * 4) == [263, 283, 303, 352, 352]
    assert game.dino.pose is Pose.CROUCHING


def test_releasing_down_in_the_air_does_not_teleport_it_to_the_ground(game):
    tops(game, press(UP), *wait(16))
    assert tops(game, press(DOWN), *wait(15)) == list(range(163, 314, 10))


def test_up_while_crouched_is_a_whole_upright_jump_even_with_down_still_held(game):
    game.step(press(DOWN))
    game.step(Input((UP,), frozenset([UP, DOWN])))
    assert game.dino.box(TUNING) == Rect(217, 303, 88, 92)
    assert tops(game, *[hold(DOWN)] * 33) == [*JUMP[1:-1], 352]


def test_down_pressed_afresh_dives_out_of_such_a_jump(game):
    tops(game, press(DOWN), press(UP, DOWN), *[hold(DOWN)] * 5)
    assert tops(game, hold(), press(DOWN)) == [243, 263]


@pytest.mark.parametrize(("keys", "status"), [(press(DOWN), Status.PLAYING), (hold(), Status.LOST)])
def test_the_hitbox_shrinks_on_the_very_tick_of_a_crouch(game, keys, status):
    put(game, TUNING.high_bat, left=285)
    game.step(keys)
    assert game.status is status


def test_the_hitbox_grows_on_the_very_tick_that_a_crouch_ends(game):
    put(game, TUNING.high_bat, left=285)
    tops(game, press(DOWN), hold())
    assert game.status is Status.LOST


@pytest.mark.parametrize(("left", "status"), [(335, Status.PLAYING), (324, Status.LOST)])
def test_the_hitbox_rises_with_the_sprite(game, left, status):
    put(game, TUNING.narrow_cactus, left - 1)  # The fifth tick of a jump is the first to clear it.
    tops(game, press(UP), *wait(4))
    assert game.status is status


@pytest.mark.parametrize(("left", "status"), [(295, Status.PLAYING), (294, Status.LOST)])
def test_one_pixel_of_overlap_is_a_hit(game, left, status):
    put(game, TUNING.wide_cactus, left)
    game.step(hold())
    assert game.status is status


def test_a_low_bat_cannot_be_crouched_under(game):
    put(game, TUNING.low_bat, left=285)
    game.step(press(DOWN))
    assert game.status is Status.LOST
