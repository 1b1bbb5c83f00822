"""Choosing a file: a box to type its name in, the names that match, and a preview."""

import os
from collections.abc import Callable
from contextlib import suppress

from gridcade.app.screen import Screen
from gridcade.app.viewer.chart import Chart
from gridcade.app.viewer.completion import choices, completed
from gridcade.app.viewer.document import Document
from gridcade.app.viewer.panel import LIST_KEYS, draw_message
from gridcade.app.widgets import above_keys, key_bar, rows_in_view
from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Rect, clamp
from gridcade.core.language import Phrase, tr
from gridcade.core.palette import Color
from gridcade.core.widths import text_width
from gridcade.displays.keys import KeyEvent
from gridcade.engine.canvas import LINE, Canvas
from gridcade.formats.pattern_files import find_pattern, load_movement
from gridcade.patterns.curves.curve import Curve
from gridcade.patterns.pattern import Pattern

LIST_WIDTH = 34
PREVIEW_BYTES = 50_000  # A larger file would make the arrow keys lag.
INKS = {"file": Color.WHITE, "bundled": Color.SKY, "folder": Color.SAND}
KEY_BAR = [
    ("Enter", Phrase("open")),
    ("Tab", Phrase("complete")),
    ("↑↓", Phrase("choose")),
    ("Esc", Phrase("back")),
]


class FileBox(Screen):
    typing = True

    def __init__(self, title: str, on_open: Callable[[Document], None]) -> None:
        self.title, self.on_open = title, on_open
        self.composing = ""
        self._retype("")

    def press(self, event: KeyEvent) -> None:
        if not event.key:
            self.composing = event.composing
        if event.key == "escape":
            self.done = True
        elif event.key == "enter":
            self._open()
        elif event.key == "tab":
            self._retype(self._chosen() if self.selected >= 0 else completed(self.typed))
        elif event.key == "backspace":
            self._retype(self.typed[:-1])
        elif event.key in LIST_KEYS:
            self._select(self.selected + LIST_KEYS[event.key])
        elif event.text:
            self._retype(self.typed + event.text)

    def _retype(self, typed: str) -> None:
        self.typed, self.choices = typed, choices(typed)
        self._select(-1)

    def _select(self, number: int) -> None:
        """Select one of the choices, or with -1 the text as it is typed."""
        self.selected = clamp(number, -1, len(self.choices) - 1)
        self.error = ""
        self.preview = _preview(self._chosen())

    def _chosen(self) -> str:
        if self.selected >= 0:
            return self.choices[self.selected].text
        if len(self.choices) == 1:
            return self.choices[0].text
        return self.typed.strip().strip("\"'")  # A pasted path often comes in quotes.

    def _open(self) -> None:
        name = self._chosen()
        if not name:
            self._select(0)
            return
        document = Document(name)
        if os.path.isdir(document.path):  # noqa: PTH112 - it never raises
            self._retype(name.rstrip(os.sep) + os.sep)
        elif document.error:
            self.error = document.error
        else:
            self.done = True
            self.on_open(document)

    def draw(self, canvas: Canvas) -> None:
        canvas.text(f" {self.title} ", 1, 0, Color.INK, background=Color.SKY)
        canvas.fill(Color.SLATE, 1, 2 * LINE, canvas.width - 2, LINE)
        shown = self.typed[-canvas.width :]
        while shown and text_width(shown + self.composing) > canvas.width - 12:
            shown = shown[1:]
        canvas.text(tr("Name:"), 2, 2 * LINE, Color.MIST)
        canvas.text(shown, 8, 2 * LINE, Color.WHITE)
        cursor = 8 + text_width(shown), 2 * LINE
        if self.composing:
            canvas.text(self.composing, *cursor, Color.INK, background=Color.YELLOW)
        else:
            canvas.text("_", *cursor, Color.WHITE)

        area = Rect(1, 4 * LINE, canvas.width - 2, above_keys(canvas).bottom - 4 * LINE)
        area = draw_message(canvas, area, self.error, Color.WINE)
        listing = area._replace(width=LIST_WIDTH)
        with canvas.camera(listing.x, listing.y, within=listing):
            self._draw_choices(canvas, listing)
        if self.preview:
            beside = area._replace(x=listing.right + 2, width=area.right - listing.right - 2)
            Chart([self.preview], beside).draw_preview(canvas, Color.SKY)
        key_bar(canvas, KEY_BAR)

    def _draw_choices(self, canvas: Canvas, area: Rect) -> None:
        shown = rows_in_view(self.selected, len(self.choices), area.height // LINE)
        for line, number in enumerate(shown):
            choice, y = self.choices[number], area.y + line * LINE
            chosen = number == self.selected
            ink, paper = (Color.INK, Color.YELLOW) if chosen else (INKS[choice.kind], None)
            canvas.text(f" {choice.name}{' ' * area.width}", area.x, y, ink, background=paper)
            if choice.kind == "bundled":
                tag, ink = tr("bundled") + " ", ink if chosen else Color.STONE
                canvas.text(tag, area.right, y, ink, background=paper, align="right")
        if not self.choices:
            canvas.text(tr("Nothing here begins like that."), area.x + 1, area.y, Color.GRAY)


def _preview(name: str) -> Pattern | Curve | None:
    path = find_pattern(name)
    with suppress(OSError, ValueError, GridcadeError):
        if path.is_file() and path.stat().st_size <= PREVIEW_BYTES:
            return load_movement(path.absolute())
    return None
