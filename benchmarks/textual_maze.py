"""The peer of terminal_maze.py: a minimal Textual app that draws a maze and walks in it.

It uses Textual's line API, and repaints only the rows that a step changes.
"""

import sys
from pathlib import Path

from rich.segment import Segment
from rich.style import Style
from textual.app import App
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

MOVES = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
COLORS = {"#": "#6a72a8", "E": "#3cb562", "@": "#3f87f5"}
STYLES = {tile: Style(bgcolor=COLORS.get(tile)) for tile in "#E@S."}


class Maze(Widget, can_focus=True):
    def __init__(self, rows):
        super().__init__()
        self.rows, self.steps = rows, 0
        self.player = next((row.index("S"), y) for y, row in enumerate(rows) if "S" in row)

    def on_key(self, event):
        dx, dy = MOVES.get(event.key, (0, 0))
        x, y = self.player[0] + dx, self.player[1] + dy
        if self.rows[y][x] != "#":
            lines = {0, self.player[1] + 1, y + 1}  # The count of steps is the first line.
            self.player, self.steps = (x, y), self.steps + 1
            self.refresh(*(Region(0, line, self.size.width, 1) for line in lines))

    def render_line(self, line):
        if line == 0:
            return Strip([Segment(f"STEPS {self.steps}", Style())])
        y = line - 1
        row = self.rows[y] if y < len(self.rows) else ""
        tiles = ("@" if (x, y) == self.player else tile for x, tile in enumerate(row))
        return Strip([Segment("  ", STYLES[tile]) for tile in tiles]).simplify()


class Game(App):
    def compose(self):
        yield Maze(Path(sys.argv[1]).read_text().split())


Game().run()
