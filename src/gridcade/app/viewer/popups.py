"""Boxes that appear over a page: a number to type, and the list of keys."""

import re
from collections.abc import Callable, Sequence

from gridcade.app.screen import Screen
from gridcade.app.widgets import dialog, key_table
from gridcade.core.language import tr
from gridcade.displays.keys import KeyEvent
from gridcade.engine.canvas import Canvas


class NumberBox(Screen):
    is_popup = typing = True

    def __init__(self, title: str, old: int, on_enter: Callable[[int], None]) -> None:
        self.title, self.old, self.on_enter = title, old, on_enter
        self.typed = ""
        self.hint = tr("It is {number} now.", number=old)

    def press(self, event: KeyEvent) -> None:
        if event.key == "escape":
            self.done = True
        elif event.key == "backspace":
            self.typed = self.typed[:-1]
        elif event.key != "enter":
            self.typed = (self.typed + event.text.strip())[:11]
        elif re.fullmatch(r"[-+]?\d+|", self.typed):
            self.done = True
            self.on_enter(int(self.typed or self.old))
        else:
            self.hint = tr("Type a whole number.")

    def draw(self, canvas: Canvas) -> None:
        lines = [self.hint, "", f"{self.typed}_"]
        dialog(canvas, self.title, lines, prompt=tr("Enter set    Esc cancel"))


class Help(Screen):
    is_popup = True

    def __init__(self, keys: Sequence[tuple[str, str]]) -> None:
        self.lines = key_table(keys)

    def press(self, event: KeyEvent) -> None:
        self.done = True

    def draw(self, canvas: Canvas) -> None:
        dialog(canvas, tr("Keys"), self.lines)
