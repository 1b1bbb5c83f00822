"""Working a viewer by hand."""

from gridcade.app.viewer import ViewerMenu
from gridcade.displays.keys import KeyEvent, MouseEvent, Phase
from support.screens import opened, send, text_of


class Viewer:
    """The viewer on an 80×24 terminal without colour, and with no clock."""

    def __init__(self, *paths, first=ViewerMenu):
        self.menu = opened(first(paths))
        self.stack = self.menu.app.stack

    def press(self, keys):
        for key in keys.split():
            send(self.menu, KeyEvent(key))
        return self

    def type(self, text):
        for letter in text:
            send(self.menu, KeyEvent(letter.lower(), text=letter))
        return self

    def drag(self, start, *spots):
        """Press at one spot of the canvas, move through the others, and let go."""
        send(self.menu, MouseEvent(*start))
        for spot in spots:
            send(self.menu, MouseEvent(*spot, Phase.REPEAT))
        send(self.menu, MouseEvent(*[start, *spots][-1], Phase.RELEASE))
        return self

    def wait(self, ms=32):
        for _ in range(ms // self.menu.tick_ms):
            self.stack.running.tick()
        return self

    @property
    def lines(self):
        return self.screen.splitlines()

    @property
    def screen(self):
        return text_of(self.menu)

    @property
    def marks(self):
        """The cell of every @."""
        return [(x, y) for y, line in enumerate(self.lines) for x, c in enumerate(line) if c == "@"]
