"""A real window, on an X server of its own."""

import ctypes
import os
import struct
import subprocess
import tempfile

import numpy as np
from PIL import ImageGrab

from gridcade.drawing.pixel_font import lettering
from support.programs import GRIDCADE, need, wait_until


class Xvfb:
    """A screen to start one program on, press real keys at, and look at. Keys have X's names."""

    def __init__(self, folder, width=1400, height=900):
        need("xdotool")
        screen = ["-screen", "0", f"{width}x{height}x24"]
        self._server = subprocess.Popen(
            [need("Xvfb"), "-displayfd", "1", *screen, "-nolisten", "tcp", "-noreset"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        self.display = ":" + self._server.stdout.readline().strip()
        self._folder = folder
        self._output = tempfile.TemporaryFile()  # noqa: SIM115 - closed on exit
        self.program = self.window = None

    def __enter__(self):
        return self

    def __exit__(self, *error):
        if self.program:
            self.program.kill()
            self.program.wait()
        self._server.terminate()
        self._server.communicate()
        self._output.close()

    def gridcade(self, *words):
        self.start(*GRIDCADE, *words, "--window")

    def start(self, *command):
        """Run a program, wait for its window, and give that the keyboard."""
        self.program = subprocess.Popen(
            list(map(str, command)),
            cwd=self._folder,
            env=self._environment(),
            stdin=subprocess.DEVNULL,
            stdout=self._output,
            stderr=subprocess.STDOUT,
        )
        self.focus()

    def focus(self):
        def find():
            assert self.program is None or self.program.poll() is None, self.output()
            return self.run("xdotool", "search", "--onlyvisible", "--class", ".").split()

        self.window = wait_until(find, lambda: f"no window opened\n{self.output()}")[0]
        self.run("xdotool", "windowfocus", self.window)

    def run(self, *command):
        done = subprocess.run(command, env=self._environment(), capture_output=True, text=True)
        return done.stdout

    def press(self, *keys):
        self.run("xdotool", "key", *keys)

    def hold(self, key):
        self.run("xdotool", "keydown", key)

    def release(self, key):
        self.run("xdotool", "keyup", key)

    def type(self, text):
        self.run("xdotool", "type", text)

    def resize(self, width, height):
        self.run("xdotool", "windowmove", self.window, "0", "0")
        self.run("xdotool", "windowsize", self.window, str(width), str(height))

    def click_close_button(self):
        """Send what a window manager would, since this screen has none."""
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        server, window = x11.XOpenDisplay(self.display.encode()), int(self.window)
        link = ctypes.c_void_p(server)
        kind, wish = (x11.XInternAtom(link, n, 0) for n in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"))
        client_message = struct.pack("iLiPLLil", 33, 0, 1, server, window, kind, 32, wish)
        x11.XSendEvent(link, ctypes.c_ulong(window), 0, 0, client_message.ljust(192, b"\0"))
        x11.XCloseDisplay(link)

    def output(self):
        """All that the program has printed."""
        return os.pread(self._output.fileno(), 2**20, 0).decode()

    def wait_for_exit(self):
        return self.program.wait(timeout=30)

    def pixels(self):
        """The window as 0xRRGGBB, indexed [y, x]."""
        lines = self.run("xdotool", "getwindowgeometry", "--shell", self.window).split()
        assert lines, f"the window has gone\n{self.output()}"
        x, y, width, height = (int(line.partition("=")[2]) for line in lines[1:5])
        image = ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.display)
        return np.frombuffer(image.tobytes("raw", "BGRX"), "<u4").reshape(height, width)

    def dots(self):
        """The picture in a window of the default size, as the rasteriser drew it."""
        return self.pixels()[::2, ::2]

    def shows(self, text):
        """Whether this text is written anywhere, in one colour."""
        return find_shape(self.dots(), lettering(text)) is not None

    def wait_for(self, text):
        wait_until(lambda: self.shows(text), lambda: f"no {text!r} shows\n{self.output()}")

    def wait_for_no(self, text):
        wait_until(lambda: not self.shows(text), lambda: f"{text!r} still shows")

    def _environment(self):
        return {**os.environ, "DISPLAY": self.display, "SDL_VIDEODRIVER": "x11"}


def find_shape(dots, mask):
    """The first (x, y) at which one colour has just the shape of `mask`, or None."""
    places = np.lib.stride_tricks.sliding_window_view(dots, mask.shape)
    y, x = np.argwhere(mask)[0]
    ink = places[:, :, y, x]
    # Above a shape's first dot there is never ink, which rules out most places at once.
    ys, xs = np.nonzero(ink != places[:, :, max(0, y - 1), x] if y else np.ones_like(ink))
    for (y, x), inked in np.ndenumerate(mask):
        fits = (places[ys, xs, y, x] == ink[ys, xs]) == inked
        ys, xs = ys[fits], xs[fits]
        if not len(ys):
            return None
    return int(xs[0]), int(ys[0])
