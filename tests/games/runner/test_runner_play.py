"""The runner in the app: with a made-up clock, and in a real terminal."""

from dataclasses import replace
from itertools import groupby

import pytest
from support.programs import wait_until
from support.screens import opened
from support.tmux import Tmux

from gridcade.app.play import PlayScreen
from gridcade.displays.keys import KeyEvent
from gridcade.engine.canvas import Canvas
from gridcade.engine.game import Setup
from gridcade.engine.replay import Playback, Recording
from gridcade.games.runner import SPEC
from gridcade.games.runner.definition import DEFINITION
from gridcade.games.runner.dino import Pose
from gridcade.games.runner.tuning import ARCADE, Span, Tuning
from gridcade.storage.replays import encode_replay, load_replay


def picture(screen):
    canvas = Canvas()
    screen.attempt.run.draw(canvas)
    return canvas.items, canvas.sounds


def test_a_restart_keeps_nothing_of_the_run_before():
    used, fresh = (opened(PlayScreen(DEFINITION, {}, seed=5, bot=True)) for _ in range(2))
    game = used.attempt.run.game
    while game.score < 25 or not game.dino.altitude:  # Faster, among bats, at night, in the air.
        used.tick()
    used.press(KeyEvent("r"))
    for _ in range(300):
        assert picture(used) == picture(fresh)
        used.tick()
        fresh.tick()


@pytest.mark.parametrize("refresh_hz", [10, 30, 60, 144])
def test_the_game_s_speed_does_not_follow_the_screen_s_refresh_rate(refresh_hz):
    screen = opened(PlayScreen(DEFINITION, {}, seed=5, bot=True))
    screen.app.display.frame_seconds = 1 / refresh_hz
    for frame in range(2 * refresh_hz + 1):
        screen.app.frame(frame / refresh_hz)
    assert screen.attempt.run.ticks == 2000 // 15


def dinos_in_tmux(folder, script, tuning):
    """Send each key after its wait in seconds, and give the T-rex on each tick."""
    # A ghost brings its own tuning, and this one keeps the cacti away.
    empty_desert = replace(tuning, first_cactus_at=Span(9000, 9001), start_speed=1)
    ghost = Recording(SPEC, Setup(seed=1, tuning=empty_desert)).replay()
    (folder / "ghost.replay").write_bytes(encode_replay(ghost))
    record = folder / "run.replay"
    record.unlink(missing_ok=True)
    with Tmux(folder) as tmux:
        tmux.gridcade("play", "runner", "--mute", "--ghost", "ghost.replay", "--record", record)
        tmux.wait_for("Score 0")
        tmux.wait_for_no("Get ready")
        # As one command, so that tmux itself keeps the time.
        steps = [["run-shell", "-d", str(wait), ";", "send-keys", key, ";"] for wait, key in script]
        tmux.command(*[word for step in steps for word in step])
        wait_until(record.exists, tmux.screen)
    playback = Playback(SPEC, load_replay(record, lambda name: SPEC))
    dinos = []
    while not playback.finished:
        playback.step()
        dinos.append(playback.run.game.dino)
    return dinos


def poses_in_tmux(folder, script):
    """Each pose, with how long it lasted."""
    poses = [dino.pose for dino in dinos_in_tmux(folder, script, Tuning())]
    return [(pose, len(list(ticks)) * 15) for pose, ticks in groupby(poses)]


@pytest.mark.slow
def test_a_held_down_is_one_unbroken_crouch_and_up_ends_it_with_a_jump(tmp_path):
    held_down = [(0.1, "Down"), (0.66, "Down"), *[(0.04, "Down")] * 10]
    expected = [Pose.RUNNING, Pose.CROUCHING, Pose.RISING, Pose.FALLING, Pose.RUNNING]
    for _ in range(4):  # A busy machine can stretch the gap far beyond a keyboard's.
        poses = poses_in_tmux(tmp_path, [*held_down, (0.04, "Up"), (1, "q")])
        if [pose for pose, _ in poses] == expected:
            break
    assert [pose for pose, _ in poses] == expected
    assert dict(poses)[Pose.CROUCHING] > 660
    assert dict(poses)[Pose.RISING] == 17 * 15


@pytest.mark.slow
def test_in_arcade_a_tap_of_up_jumps_high_and_one_of_space_hops(tmp_path):
    dinos = dinos_in_tmux(tmp_path, [(0.1, "Up"), (1.2, "Space"), (1, "q")], ARCADE)
    flights = groupby([dino.altitude for dino in dinos], key=bool)
    assert [max(altitudes) for in_the_air, altitudes in flights if in_the_air] == [171, 108]


@pytest.mark.slow
def test_a_hit_stops_the_run_until_enter_restarts_it(tmp_path):
    with Tmux(tmp_path) as tmux:
        tmux.gridcade("play", "runner", "--mute", "--seed", 3, env="NO_COLOR=1")
        tmux.wait_for("Press Enter to restart")
        assert ",X--." in tmux.screen()
        assert "Score 0" in tmux.screen().splitlines()[0]
        tmux.type("\r\x1b[O")  # Enter, and then the terminal says that focus is lost.
        tmux.wait_for("Paused")
        assert ",o--." in tmux.screen()
