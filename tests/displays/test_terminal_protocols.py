"""Terminals that tmux cannot stand for: a silent one, and those that report key releases."""

import signal
import sys
import time

import pytest
from support.programs import GRIDCADE, wait_until
from support.pty import PLAIN, Pty

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

KITTY, ZELLIJ = 15, 1  # The flags that each grants.

# It prints each key, and waits far longer than any test does.
UNSAVED_WORK = """
from gridcade.displays.terminal import open_terminal

with open_terminal() as display:
    display.set_unsaved(True)
    print("ready", flush=True)
    while True:
        for event in display.poll():
            print(f"<{event.key}>", flush=True)
            display.set_unsaved(event.key != "w")
            print(f"<after {event.key}>", flush=True)
        display.wait(600)
"""


@pytest.fixture
def start():
    opened = []

    def start(command, ready, **abilities):
        opened.append(Pty(command, **abilities))
        opened[0].wait_for(ready)
        return opened[0]

    yield start
    opened[0].close()


@pytest.fixture
def play(start, tmp_path):
    (tmp_path / "corridor.txt").write_text("S.........E\n")
    command = [*GRIDCADE, "play", "maze", "--seed", "1", "--level", tmp_path / "corridor.txt"]
    return lambda **abilities: start(command, b"STEPS", **abilities)


@pytest.fixture
def edit(start):
    return lambda **abilities: start([sys.executable, "-c", UNSAVED_WORK], b"ready", **abilities)


def test_a_terminal_that_answers_nothing_is_playable_and_late_answers_are_not_keys(play):
    terminal = play(answers={})
    assert b"\x1b[>15u" not in terminal.output
    terminal.send(b"\x1b[?62;4c\x1b[1;1R" + b"d" * 10)
    terminal.wait_for(b"Escaped in 10 steps")


@pytest.mark.slow
def test_with_releases_one_held_key_runs_and_ctrl_c_restores_the_keyboard(play):
    terminal = play(grants=KITTY)
    terminal.send(b"\x1b[100u")  # D goes down, and stays down.
    terminal.wait_for(b"Escaped in 10 steps")
    terminal.send(b"\x1b[99;5u")
    terminal.wait_for(b"\x1b[?1049l")
    assert terminal.program.wait(30) == 130
    assert terminal.output.count(b"\x1b[>15u") == terminal.output.count(b"\x1b[<u") == 1


def test_losing_focus_pauses(play):
    terminal = play(grants=KITTY)
    terminal.send(b"\x1b[O")
    terminal.wait_for(b"Paused")


def test_the_keys_that_suspend_a_program_on_macos_are_turned_off(play):
    import termios

    _, _, _, local_modes, *_ = termios.tcgetattr(play().near)
    assert not local_modes & termios.IEXTEN


def test_a_terminal_that_falls_behind_misses_frames_and_the_game_goes_on(play, home):
    import termios

    terminal = play(answers={})
    termios.tcflow(terminal.near, termios.TCOOFF)
    terminal.send(b"d")
    time.sleep(0.3)  # By now a frame is waiting to go out.
    terminal.send(b"d" * 9)
    wait_until((home / "scores.sqlite").exists)
    termios.tcflow(terminal.near, termios.TCOON)
    terminal.wait_for(b"Escaped in 10 steps")


@pytest.mark.slow
def test_where_releases_are_not_granted_a_tap_is_one_step(play):
    terminal = play(grants=ZELLIJ)
    terminal.send(b"d")
    time.sleep(1.5)  # A held key would be at the exit by now. The clock never lets it fall silent.
    terminal.read()
    assert b"Escaped" not in terminal.output
    assert terminal.flags == 0
    terminal.send(b"d" * 9)
    terminal.wait_for(b"Escaped in 10 steps")


@pytest.mark.parametrize(
    ("sent", "status"), [(b"\x1b[113::97u", 0), (b"\x1b[99::105;5u", 130)], ids=["AZERTY", "Dvorak"]
)
def test_q_and_ctrl_c_are_where_the_caps_say(play, sent, status):
    terminal = play(grants=KITTY)
    terminal.send(sent)
    terminal.wait_for(b"\x1b[?1049l")
    assert terminal.program.wait(30) == status


def test_a_simple_terminal_is_asked_nothing_that_it_would_print(play):
    terminal = play()
    assert terminal.output.startswith(b"\x1b[?1049h")
    assert b"\x1bP" not in terminal.output


def test_a_terminal_that_says_it_has_true_color_gets_it(play):
    xterm = {b"\x1b[c": b"\x1b[?64;1c", b"\x1bP+q524742\x1b\\": b"\x1bP1+r524742=38\x1b\\"}
    assert b"\x1b[48;2;" in play(answers=PLAIN | xterm).output


@pytest.mark.slow
def test_a_frame_is_shown_at_once_and_a_still_one_writes_nothing(play):
    terminal = play()
    terminal.send(b"d" * 10)
    terminal.wait_for(b"Escaped in 10 steps")
    terminal.send(b"\r")
    terminal.read(0.2)
    terminal.send(b"p")
    terminal.wait_for(b"Paused")
    terminal.read(0.3)
    _, *frames = terminal.output.split(b"\x1b[?2026h")
    assert len(frames) >= 3
    assert all(frame.endswith(b"\x1b[?2026l") and frame != b"\x1b[?2026l" for frame in frames)
    assert terminal.read(0.3) == b""


def test_a_character_split_over_two_reads_is_one_key(edit):
    terminal = edit()
    terminal.send("ㅇ".encode()[:1])
    time.sleep(0.1)
    terminal.send("ㅇ".encode()[1:])
    terminal.wait_for(b"<d>")


@pytest.mark.parametrize("alt_key", [b"\x1b[", b"\x1bO"])
def test_an_alt_key_that_looks_like_a_sequence_does_not_swallow_the_next_key(edit, alt_key):
    terminal = edit()
    terminal.send(b"a" + alt_key)
    terminal.wait_for(b"<a>")
    terminal.send(b"e")
    terminal.wait_for(b"<e>")


@pytest.mark.parametrize(("grants", "ctrl_c"), [(None, b"\x03"), (KITTY, b"\x1b[99;5u")])
def test_ctrl_c_only_asks_to_close_until_the_work_is_saved(edit, grants, ctrl_c):
    terminal = edit(grants=grants)
    terminal.send(ctrl_c)
    terminal.wait_for(b"<close>")
    terminal.send(b"w")
    terminal.wait_for(b"<after w>")
    terminal.send(ctrl_c)
    terminal.wait_for(b"\x1b[?1049l")
    assert terminal.program.wait(30) == 130


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_ends_a_long_wait_and_the_program_despite_unsaved_work(edit, name):
    terminal = edit()
    terminal.program.send_signal(signal.Signals[name])
    terminal.wait_for(b"\x1b[?1049l")
    assert terminal.program.wait(30) == 128 + signal.Signals[name]


@pytest.mark.parametrize("grants", [None, KITTY])
def test_closing_the_terminal_ends_the_game_quietly(play, monkeypatch, grants):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    terminal = play(grants=grants)
    terminal.hang_up()
    assert terminal.program.communicate(timeout=30)[1] == b""
    assert terminal.program.returncode == 129
