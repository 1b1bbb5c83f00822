"""The window in this process, on a real X server, with real key events."""

import ctypes
import os
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pygame
import pytest
from support.programs import GRIDCADE, need, wait_until
from support.xvfb import Xvfb

from gridcade.core.palette import Color
from gridcade.displays.keys import CLOSE, FOCUS_LOST, MouseEvent, Phase
from gridcade.displays.window import open_window
from gridcade.displays.window.screen import Window
from gridcade.drawing.sprite import DOTS
from gridcade.engine.canvas import BACKGROUND, Canvas
from gridcade.render.pixels import rasterize

pytestmark = pytest.mark.slow

PRESS, REPEAT, RELEASE = Phase


@pytest.fixture(scope="module")
def screen(tmp_path_factory):
    with Xvfb(tmp_path_factory.mktemp("screen"), 2000, 1200) as screen:
        yield screen


@pytest.fixture
def window(screen, monkeypatch):
    monkeypatch.setenv("DISPLAY", screen.display)
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    with open_window() as window:
        screen.focus()
        window.poll()
        yield window


def events_until(window, key, phase=PRESS):
    events = []

    def arrived():
        events.extend(window.poll())
        return any((event.key, event.phase) == (key, phase) for event in events)

    wait_until(arrived, lambda: f"no {key} {phase} in {events}", seconds=10)
    return events


def changes(events):
    return [(event.key, event.phase) for event in events if event.phase is not REPEAT]


def keys_for(screen, window, *names):
    screen.press(*names, "End")
    events = events_until(window, "end", RELEASE)
    return [key for key, phase in changes(events) if phase is PRESS][:-1]


def test_a_key_ends_a_wait_and_is_not_lost(screen, window):
    screen.press("w")
    began = time.monotonic()
    window.wait(60)
    assert time.monotonic() - began < 30
    assert changes(events_until(window, "w", RELEASE)) == [("w", PRESS), ("w", RELEASE)]


def test_what_an_input_method_composes_is_reported_only_in_a_prompt(window):
    def after_composing():
        pygame.event.post(pygame.event.Event(pygame.TEXTEDITING, text="미", start=1, length=0))
        return [event.composing for event in window.poll() if event.composing]

    assert after_composing() == []
    window.set_typing(True)
    assert after_composing() == ["미"]


def scene(window):
    canvas = Canvas(*window.size())
    canvas.fill(Color.NAVY, 0, 0, canvas.width, canvas.height)
    canvas.text("Crisp 미로", 3.125, 4)
    return canvas


@pytest.mark.parametrize(
    ("size", "canvas_size", "zoom"),
    [
        ((1280, 768), (80, 48), 2),
        ((1920, 1152), (80, 48), 3),
        ((1920, 1080), (96, 54), 2.5),
        ((803, 405), (100, 50), 1),
    ],
)
def test_the_picture_is_enlarged_whole_and_centred(screen, window, size, canvas_size, zoom):
    assert screen.pixels().shape == (768, 1280)
    window.show(scene(window))
    screen.resize(*size)
    keys_for(screen, window)
    assert window.size() == canvas_size

    window.show(scene(window))
    dots = rasterize(scene(window))
    picture = dots[np.ix_(*((np.arange(side * zoom) // zoom).astype(int) for side in dots.shape))]
    spare = np.subtract(size[::-1], picture.shape)
    expected = np.pad(picture, np.c_[spare // 2, spare - spare // 2], constant_values=BACKGROUND)
    assert np.array_equal(screen.pixels(), expected)


def test_a_small_change_shows_as_if_all_were_painted_again(screen, window):
    screen.resize(1920, 1080)
    keys_for(screen, window)
    window.show(scene(window))
    before, changed = screen.pixels(), scene(window)
    changed.fill(Color.RED, 7.125, 3.875, 0.25, 9)
    window.show(changed)
    assert (screen.pixels() == Color.RED).sum() == 5 * 180
    window.show(scene(window))
    assert np.array_equal(screen.pixels(), before)


def test_a_window_forced_too_small_shows_everything_shrunk(screen, window):
    screen.resize(320, 192)
    keys_for(screen, window)
    assert window.size() == (80, 48)
    window.show(scene(window))
    assert screen.pixels()[[0, -1], [0, -1]].tolist() == [Color.NAVY] * 2


@pytest.mark.parametrize(
    ("size", "corner", "pixel"),
    [((1280, 768), (0, 0), 16), ((803, 405), (1, 2), 8), ((320, 192), (0, 0), 4)],
)
def test_a_drag_is_told_in_the_canvass_pixels(screen, window, size, corner, pixel):
    def move_to(x, y):
        place = (str(int(edge + pixel * n)) for edge, n in zip(corner, (x, y), strict=True))
        return "mousemove", "--window", screen.window, *place

    screen.resize(*size)
    keys_for(screen, window)
    screen.run("xdotool", *move_to(3, 4), "click", "3", *move_to(10, 20.5), "mousedown", "1")
    screen.run("xdotool", *move_to(30.25, 5), "mouseup", "1", *move_to(1, 1))
    events = []
    let_go = MouseEvent(30.25, 5, RELEASE)
    wait_until(lambda: events.extend(window.poll()) or let_go in events, lambda: events)
    assert events == [MouseEvent(10, 20.5, PRESS), MouseEvent(30.25, 5, REPEAT), let_go]


def test_keys_have_the_terminals_names(screen, window):
    pressed = "Up Return Escape Tab space BackSpace Next w W question plus bracketleft 7 F1 F5"
    names = "up enter escape tab space backspace pagedown w w ? + [ 7 ?"
    assert keys_for(screen, window, *pressed.split()) == names.split()


def test_shortcuts_are_not_a_games_keys(screen, window):
    assert keys_for(screen, window, "alt+Tab", "ctrl+s", "ctrl+c") == [CLOSE]


def test_a_held_key_repeats_until_it_is_released(screen, window):
    screen.hold("Down")
    events = events_until(window, "down", REPEAT)
    screen.release("Down")
    events += events_until(window, "down", RELEASE)
    assert changes(events) == [("down", PRESS), ("down", RELEASE)]


def test_a_key_held_through_a_pause_is_heard_of_again(screen, window):
    screen.hold("Down")
    assert keys_for(screen, window, "p", "p") == ["down", "p", "p"]
    assert changes(events_until(window, "down", REPEAT)) == []
    screen.release("Down")


def test_losing_focus_lets_go_of_every_key(screen, window):
    screen.hold("Left")
    events_until(window, "left")
    root = screen.run("xdotool", "search", "--maxdepth", "0", "--name", "").strip()
    screen.run("xdotool", "mousemove", "0", "0", "windowfocus", root)
    events = events_until(window, FOCUS_LOST)
    screen.release("Left")
    assert changes(events) == [("left", RELEASE), (FOCUS_LOST, PRESS)]


def test_closing_the_window_is_reported(window):
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    assert changes(window.poll()) == [(CLOSE, PRESS)]


def test_a_prompt_gets_each_letter_once(screen, window):
    window.set_typing(True)
    screen.type("My maze_2.txt")
    screen.press("Return")
    assert "".join(event.text for event in events_until(window, "enter")) == "My maze_2.txt"


W_A_S_D = "25", "38", "39", "40"  # X's codes for those places on the keyboard.


@pytest.mark.parametrize(
    ("layout", "question_mark", "names"),
    [("ru", "shift+16", "wasd?"), ("fr", "shift+58", "zqsd?"), ("de", "shift+20", "wasd?")],
)
def test_keys_go_by_layout_or_else_by_place(screen, window, layout, question_mark, names):
    screen.run(need("setxkbmap"), layout)
    try:
        keys_for(screen, window)
        assert keys_for(screen, window, *W_A_S_D, question_mark) == list(names)
    finally:
        screen.run("setxkbmap", "us")


def test_a_prompt_gets_the_layouts_own_letters(screen, window):
    screen.run(need("setxkbmap"), "ru")
    try:
        keys_for(screen, window)
        window.set_typing(True)
        screen.press(*W_A_S_D, "Return")
        assert "".join(event.text for event in events_until(window, "enter")) == "цфыв"
    finally:
        screen.run("setxkbmap", "us")


class VirtualPad:
    """A gamepad made by the very SDL that pygame has loaded."""

    def __init__(self):
        mapped = Path("/proc/self/maps").read_text().split()
        self.sdl = ctypes.CDLL(next(name for name in mapped if "libSDL2-2" in name))
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        game_controller, axes, buttons, hats = 1, 6, 15, 0
        self.index = self.sdl.SDL_JoystickAttachVirtual(game_controller, axes, buttons, hats)
        self.joystick = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))

    def button(self, name, down):
        number = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
        self.sdl.SDL_JoystickSetVirtualButton(self.joystick, number, down)

    def lean_right(self, value):
        self.sdl.SDL_JoystickSetVirtualAxis(self.joystick, pygame.CONTROLLER_AXIS_LEFTX, value)

    def unplug(self):
        self.sdl.SDL_JoystickDetachVirtual(self.index)


@pytest.fixture
def pad(window):
    pad = VirtualPad()
    window.poll()
    return pad


def test_a_gamepad_plugged_in_later_presses_keys(window, pad):
    buttons = {"A": "space", "B": "x", "Y": "tab", "START": "enter", "BACK": "escape"}
    for button, key in {**buttons, "DPAD_UP": "up", "DPAD_LEFT": "left"}.items():
        for down, phase in (True, PRESS), (False, RELEASE):
            pad.button(button, down)
            assert changes(window.poll()) == [(key, phase)]


def test_a_trembling_stick_is_one_press(window, pad):
    events = []
    for value in 3000, 17_000, 15_000, 17_000, -30_000, 0:
        pad.lean_right(value)
        events += changes(window.poll())
    assert events == [("right", PRESS), ("right", RELEASE), ("left", PRESS), ("left", RELEASE)]


def test_unplugging_a_gamepad_lets_go_and_pauses(window, pad):
    pad.button("DPAD_DOWN", True)
    window.poll()
    pad.unplug()
    assert changes(window.poll()) == [("down", RELEASE), (FOCUS_LOST, PRESS)]


def refusal(command):
    desktop = "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"
    env = {name: value for name, value in os.environ.items() if name not in desktop}
    done = subprocess.run(
        [*command, "--window"], env=env, capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done.stderr
    return done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_one_message_says_what_to_do():
    assert "leave out --window" in refusal(GRIDCADE)


def test_without_the_extra_one_message_says_what_to_do():
    hide_pygame = "import sys; sys.modules['pygame'] = None; import gridcade.cli as c; c.main()"
    assert "install gridcade's [window] extra" in refusal([sys.executable, "-c", hide_pygame])


def test_on_a_dense_screen_the_mouse_is_in_points(monkeypatch):
    """No test screen has two pixels to a point, so SDL's window is made to say that it has."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    window = object.__new__(Window)
    surface = pygame.Surface((2 * 80 * DOTS, 2 * 48 * DOTS))
    window._window = SimpleNamespace(get_surface=lambda: surface, size=(80 * DOTS, 48 * DOTS))
    monkeypatch.setattr(Window, "size", lambda self, wanted: (80, 48))
    window._wanted = 0, 0
    click = pygame.event.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=(10 * DOTS, 20 * DOTS))
    try:
        assert window._mouse(click) == [MouseEvent(10, 20, PRESS)]
    finally:
        pygame.display.quit()
