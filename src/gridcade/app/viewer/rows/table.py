"""The table of a pattern's rows: each row's four numbers, and where it ends."""

from collections.abc import Collection

from gridcade.app.viewer.panel import scrolled
from gridcade.core.geometry import Rect
from gridcade.core.language import Phrase, translated
from gridcade.core.palette import Color
from gridcade.engine.canvas import Canvas
from gridcade.formats.pattern_edits import Column
from gridcade.patterns.pattern import Pattern

ARROWS = "↑↗→↘↓↙←↖"
HEADINGS = {
    "number": "#",
    "direction": Phrase("dir"),
    "steps": Phrase("steps"),
    "interval": "ms",
    "distance": Phrase("dist"),
    "target": Phrase("to"),
}

Field = tuple[int, Column]


class RowTable:
    def __init__(self, pattern: Pattern) -> None:
        self.pattern = pattern
        _, steps, intervals, distances = zip(*pattern.rows or [(0, 0, 0, 0)], strict=True)
        x, y, width, height = pattern.bounds
        target = _digits([x, x + width - 1]) + 1 + _digits([y, y + height - 1])
        needed = (len(str(len(pattern.rows))), 3, *map(_digits, (steps, intervals, distances)))
        least = (2, 4, 5, 4, 4, 6)
        self._widths = list(map(max, (*needed, target), least))
        self.width = sum(self._widths) + len(self._widths) + 1

    def draw(
        self, canvas: Canvas, area: Rect, selected: Field, edited: Collection[Field], moving: int
    ) -> None:
        """The rows around the selected one. Row `moving` is the one that the @ is on."""
        for name, right in self._columns(area):
            canvas.text(translated(HEADINGS[name]), right, area.y, Color.GRAY, align="right")
        for row, y in scrolled(canvas, area, selected[0], len(self.pattern.rows)):
            if row == moving:
                canvas.text(">", area.x, y, Color.YELLOW)
            for (name, right), text in zip(self._columns(area), self._texts(row), strict=True):
                ink = Color.GRAY if name == "number" else Color.WHITE
                ink = Color.ORANGE if (row, name) in edited else ink
                ink, paper = (Color.INK, ink) if (row, name) == selected else (ink, None)
                canvas.text(text, right, y, ink, background=paper, align="right")

    def _columns(self, area: Rect) -> list[tuple[str, int]]:
        """Each column's name, and the x of its right edge."""
        rights = (area.x + sum(self._widths[:n]) + n for n in range(1, len(HEADINGS) + 1))
        return list(zip(HEADINGS, rights, strict=True))

    def _texts(self, row: int) -> list[str]:
        direction, *numbers = self.pattern.rows[row]
        way = f"{direction} {ARROWS[direction]}"
        return [str(row + 1), way, *map(str, numbers), str(self.pattern.corners[row + 1])]


def _digits(numbers: Collection[int]) -> int:
    return max(len(str(min(numbers))), len(str(max(numbers))))
