"""Python for Windows, with real keys pressed at it from outside. `.ci/wine` runs these.

Wine's console does not obey escape codes, so the picture in it proves nothing. What was played is
read from the replay.
"""

import os
import shlex
import subprocess

import pytest
from support.programs import wait_until
from support.tmux import Tmux
from support.xvfb import Xvfb

from gridcade.games.built_in import built_in
from gridcade.storage.replays import load_replay
from gridcade.storage.scores import ScoreStore

PYTHON = os.environ.get("GRIDCADE_WINDOWS_PYTHON")
GRIDCADE = ["wine", PYTHON, "-m", "gridcade"]
PLAY = [*GRIDCADE, "play", "maze", "--level", "복도.txt", "--mute"]
# Wine takes no file for standard output, and its SDL has no driver for X.
PIPED = ["env", "-u", "SDL_VIDEODRIVER", "bash", "-c", 'exec "$@" > >(cat) 2>&1', "bash"]

pytestmark = pytest.mark.skipif(
    not (PYTHON and os.getenv("WINEPREFIX")), reason="`.ci/wine` runs it"
)


@pytest.fixture(autouse=True)
def hall(tmp_path):
    (tmp_path / "복도.txt").write_text("S..E\n")
    yield
    for order in "--kill", "--wait":  # Its desktop would stay on a screen that has gone.
        subprocess.run(["wineserver", order])


def wait_for_a_win():
    path = ScoreStore().last_replay_path("maze")
    wait_until(path.exists)
    assert load_replay(path, lambda name: built_in(name).spec).status == "won"


def test_the_window_takes_keys_and_quits(tmp_path):
    with Xvfb(tmp_path) as screen:
        screen.start(*PIPED, *PLAY, "--window")
        screen.wait_for("STEPS")
        screen.focus()
        screen.press("Right", "d", "Right")
        wait_for_a_win()
        wait_until(lambda: screen.press("q") or screen.program.poll() is not None)
        assert screen.wait_for_exit() == 0


def test_the_window_asks_windows_not_to_stretch_it(tmp_path):
    program = """if True:
        import ctypes
        from gridcade.displays.window import open_window
        with open_window():
            user = ctypes.windll.user32
            print(user.GetAwarenessFromDpiAwarenessContext(user.GetThreadDpiAwarenessContext()))
    """
    with Xvfb(tmp_path) as screen:
        assert screen.run(*PIPED, "wine", PYTHON, "-c", program).strip() == "2"  # For each monitor.


def test_the_terminal_takes_keys_and_quits(tmp_path):
    status = tmp_path / "status"
    with Tmux(tmp_path) as terminal:
        terminal.type(f"{shlex.join(PLAY)}; echo $? >status\n")
        terminal.wait_for_no("ready$")
        terminal.press("Right", "d", "ㅇ")
        wait_for_a_win()
        wait_until(lambda: terminal.press("q") or status.exists(), terminal.screen)
        assert wait_until(status.read_text) == "0\n"


def test_hangul_is_typed_in_the_terminal(tmp_path):
    (tmp_path / "prompt.py").write_text("""if True:
        from pathlib import Path
        from gridcade.displays.terminal import open_terminal
        with open_terminal() as display:
            Path("listening").touch()
            events = []
            while not any(event.key == "enter" for event in events):
                display.wait(60)
                events += display.poll()
        Path("typed").write_bytes("".join(event.text for event in events).encode())
    """)
    typed = tmp_path / "typed"
    with Tmux(tmp_path) as terminal:
        terminal.type(f"{shlex.join(['wine', PYTHON, 'prompt.py'])}\n")
        wait_until((tmp_path / "listening").exists, terminal.screen)
        terminal.type("적 이동 A?\r")
        wait_until(typed.exists, terminal.screen)
        assert wait_until(typed.read_bytes).decode() == "적 이동 A?"
