"""The launcher's screen: the list, the selected game's options, and its preview."""

from gridcade.app.cabinets import GAMES
from gridcade.app.chrome import dialog, key_bar, wrapped
from gridcade.app.launcher.entries import GameEntry, ViewerEntry
from gridcade.app.launcher.logo import LOGO
from gridcade.app.screen import Screen
from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Rect
from gridcade.displays.keys import KeyEvent, Phase
from gridcade.engine.canvas import LINE, Canvas
from gridcade.engine.input import ARROWS, Button
from gridcade.engine.palette import Color
from gridcade.engine.sound import Sound

MENU_WIDTH = 25
HEADER_HEIGHT = 8


class Launcher(Screen):
    def __init__(self, selected: str = GAMES[0]) -> None:
        self._entries: list[GameEntry | ViewerEntry] = [*map(GameEntry, GAMES), ViewerEntry()]
        self._row = GAMES.index(selected)
        self._dial: int | None = None  # The option that the arrows are on, if any.
        self._moves = 0
        self._error = ""

    def open(self) -> None:
        self._refresh()

    def resume(self) -> None:
        self._note = self._entry.note(self.app.scores)

    @property
    def _entry(self) -> GameEntry | ViewerEntry:
        return self._entries[self._row]

    def press(self, event: KeyEvent) -> None:
        if event.button and event.button in ARROWS and not self._error:
            self._move(*ARROWS[event.button])
            self._moves += 1
        elif event.phase is Phase.PRESS:
            self._command(event)

    def tick(self) -> None:
        self._preview.tick()

    def draw(self, canvas: Canvas) -> None:
        bottom = canvas.height // LINE * LINE - LINE
        pane = Rect(MENU_WIDTH, HEADER_HEIGHT, canvas.width - MENU_WIDTH, bottom - HEADER_HEIGHT)
        self._preview.draw(canvas, pane)
        canvas.fill(Color.NIGHT, 0, 0, canvas.width, HEADER_HEIGHT)
        canvas.fill(Color.NIGHT, 0, 0, MENU_WIDTH, bottom)
        if self.app.display.coarse:
            canvas.text(LOGO.glyph.strip(), 2, LINE, Color.YELLOW)
        else:
            canvas.sprite(LOGO, 2, 1)
        blurb = wrapped(self._entry.blurb, canvas.width - LOGO.width - 7)[:3]
        for row, line in enumerate(blurb, 1 if len(blurb) < 3 else 0):
            canvas.text(line, LOGO.width + 6, row * LINE, Color.MIST)

        y = HEADER_HEIGHT + LINE
        for row, entry in enumerate(self._entries):
            self._draw_row(canvas, y, entry.title, "", row == self._row, self._dial is None)
            y += LINE
        y += LINE
        if self._entry.dials:
            canvas.text("OPTIONS", 1, y, Color.GRAY)
        for row, dial in enumerate(self._entry.dials):
            y += LINE
            value = dial.option.show(dial.value)
            self._draw_row(canvas, y, dial.option.name, value, row == self._dial, True)

        if self._error:
            dialog(canvas, "That did not work", [self._error], accent=Color.RED)
        key_bar(canvas, self._keys(), note=self._note)
        canvas.sound(Sound.BLIP, self._moves)

    def _command(self, event: KeyEvent) -> None:
        if event.key == "q":
            self.app.quit()
        elif self._error:
            self._error = ""
        elif event.key in ("enter", "space"):
            try:
                self.app.show(self._entry.screen())
            except GridcadeError as error:
                self._error = str(error)
        elif event.key == "escape" or event.button is Button.MAP:
            self._dial = 0 if self._dial is None and event.button and self._entry.dials else None

    def _move(self, across: int, down: int) -> None:
        dials = self._entry.dials
        if self._dial is None and across:
            self._dial = 0 if across > 0 and dials else None
        elif self._dial is None:
            self._row = (self._row + down) % len(self._entries)
            self._refresh()
        elif across:
            dials[self._dial].turn(across)
            self._refresh()
        else:
            self._dial = min(self._dial + down, len(dials) - 1) if self._dial + down >= 0 else None

    def _refresh(self) -> None:
        self._preview = self._entry.preview()
        self._note = self._entry.note(self.app.scores)
        self.tick_ms = self._preview.tick_ms

    def _keys(self) -> list[tuple[str, str]]:
        if self._dial is not None:
            more = [("←→", "change"), ("Esc", "games")]
        else:
            more = [("→", "options")] if self._entry.dials else []
        sound = "sound on" if self.app.muted else "mute"
        return [("↑↓", "choose"), ("Enter", self._entry.verb), *more, ("Q", "quit"), ("M", sound)]

    @staticmethod
    def _draw_row(
        canvas: Canvas, y: int, label: str, value: str, selected: bool, active: bool
    ) -> None:
        lit = selected and active
        background = Color.YELLOW if lit else Color.SLATE if selected else Color.NIGHT
        label = f"{'▶' if selected else ' '} {label}" if not value else f" {label}"
        label_ink, value_ink = (Color.INK, Color.INK) if lit else (Color.WHITE, Color.SKY)
        canvas.text(label.ljust(MENU_WIDTH - 1), 0, y, label_ink, background=background)
        canvas.text(value, MENU_WIDTH - 1, y, value_ink, background=background, align="right")
