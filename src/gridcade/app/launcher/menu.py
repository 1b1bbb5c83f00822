"""The launcher's screen: the list, and beside it a game's preview or a list of runs."""

from collections.abc import Callable
from functools import partial

from gridcade.app.launcher.entries import AnimationEntry, GameEntry, ViewerEntry
from gridcade.app.launcher.logo import LARGE_LOGO, LOGO
from gridcade.app.launcher.previews import AnimationPreview, BotPreview, PatternPreview
from gridcade.app.launcher.run_lists import CONTINUE, REPLAYS, SCORES, ListedRun, RunList
from gridcade.app.launcher.table import Table
from gridcade.app.play import GIVE_UP, PlayScreen
from gridcade.app.question import Question
from gridcade.app.resuming import Resuming
from gridcade.app.scene import zoom_on
from gridcade.app.screen import Screen
from gridcade.app.visualizer.view import stretch_for
from gridcade.app.widgets import dialog, key_bar
from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Rect
from gridcade.core.language import tr
from gridcade.core.palette import Color
from gridcade.core.widths import wrapped
from gridcade.displays.keys import KeyEvent, Phase
from gridcade.engine.canvas import LINE, Canvas, paste_zoomed
from gridcade.engine.input import ARROWS, Button
from gridcade.engine.sound import Sound
from gridcade.games.built_in import GAMES
from gridcade.games.definition import GameDefinition
from gridcade.storage.kept_runs import KeptRuns

MENU_WIDTH = 26
HEADER_HEIGHT = 8
ENTER = ("enter", "space")

Entry = GameEntry | AnimationEntry | ViewerEntry | RunList


class Launcher(Screen):
    """With a `seed`, every game starts on it. A web page has no `viewer`, which edits files."""

    def __init__(
        self, selected: str = GAMES[0], *, seed: int | None = None, viewer: bool = True
    ) -> None:
        games = [GameEntry(name, seed) for name in GAMES]
        tools = [ViewerEntry()] if viewer else []
        self._entries: list[Entry] = [*games, CONTINUE, SCORES, REPLAYS, AnimationEntry(), *tools]
        self._row = GAMES.index(selected)
        self._inner: int | None = None  # The option or the run that the arrows are on, if any.
        self._preview: BotPreview | AnimationPreview | PatternPreview | None = None
        self._shelved: list[ListedRun] = []
        self._shown: Screen | None = None
        self._moves = 0
        self._error = self._run_list_trouble = self._note = ""

    def open(self) -> None:
        self._refresh()

    def resume(self) -> None:
        shown, self._shown = self._shown, None
        attempt = shown.latest if isinstance(shown, PlayScreen | Resuming) else None
        if attempt and attempt.can_be_set_aside and not attempt.is_set_aside:
            self._error = attempt.trouble  # The player was told that it would be kept.
        self._read_store()

    @property
    def _entry(self) -> Entry:
        return self._entries[self._row]

    @property
    def _inner_count(self) -> int:
        return len(self._shelved if isinstance(self._entry, RunList) else self._entry.pickers)

    def press(self, event: KeyEvent) -> None:
        if event.button and event.button in ARROWS and not self._error:
            self._move(*ARROWS[event.button])
            self._moves += 1
        elif event.phase is Phase.PRESS:
            self._command(event)

    def tick(self) -> None:
        if self._preview:
            self._preview.tick()

    def is_still(self) -> bool:
        return self._preview is None

    def draw(self, canvas: Canvas) -> None:
        zoom, bottom = zoom_on(canvas), canvas.height // LINE * LINE - LINE
        # Rounded up, so that the page reaches the edges.
        width, height = -(-canvas.width // zoom), -(-bottom // (zoom * LINE)) * LINE
        page = Canvas(width, height, blend=canvas.blend)
        self._draw_pane(page, zoom, bottom // (zoom * LINE) * LINE)
        self._draw_header(page, zoom)
        self._draw_menu(page)
        canvas.fill(Color.NIGHT, 0, 0, canvas.width, 1)
        paste_zoomed(canvas, page, 0, 0, zoom)
        if self._error:
            dialog(canvas, tr("That did not work"), [self._error], accent=Color.RED)
        key_bar(canvas, self._keys(), note=self._note)
        canvas.sound(Sound.BLIP, self._moves)

    def _command(self, event: KeyEvent) -> None:
        entry, inner = self._entry, self._inner
        if event.key == "q":
            self.app.quit()
        elif self._error:
            self._error = ""
        elif event.key == "escape" or event.button is Button.MAP:
            self._inner = 0 if inner is None and event.button and self._inner_count else None
        elif isinstance(entry, RunList):
            self._command_on_run_list(event)
        elif event.key in ENTER:
            self._show(entry.screen)
        elif event.button is Button.INSPECT and isinstance(entry, GameEntry):
            self._try(partial(self._continue, entry.definition))

    def _continue(self, definition: GameDefinition) -> None:
        if found := KeptRuns(definition, self.app.scores).latest():
            self._show(partial(Resuming, definition, *found))

    def _command_on_run_list(self, event: KeyEvent) -> None:
        if self._inner is None:
            self._inner = 0 if event.key in ENTER and self._shelved else None
        elif event.key in ENTER:
            self._show(self._shelved[self._inner].on_enter)
        elif event.button is Button.SPECIAL:
            row = self._shelved[self._inner]
            if row.race:
                self._show(row.race)
            elif row.give_up:
                title, on_yes = row.cells[0], partial(self._try, row.give_up)
                self.app.show(Question(title, tr(GIVE_UP), on_yes, enter_is_yes=True))

    def _show(self, screen: Callable[[], Screen]) -> None:
        def show() -> None:
            self._shown = screen()
            self.app.show(self._shown)

        self._try(show)

    def _try(self, action: Callable[[], None]) -> None:
        try:
            action()
        except GridcadeError as error:
            self._error = str(error)

    def _move(self, across: int, down: int) -> None:
        entry, inner = self._entry, self._inner
        if inner is None and across:
            self._inner = 0 if across > 0 and self._inner_count else None
        elif inner is None:
            self._row = (self._row + down) % len(self._entries)
            self._refresh()
        elif down:
            self._inner = min(inner + down, self._inner_count - 1) if inner + down >= 0 else None
        elif not isinstance(entry, RunList):
            entry.pickers[inner].turn(across)
            self._refresh()
        elif across < 0:
            self._inner = None

    def _refresh(self) -> None:
        if isinstance(entry := self._entry, AnimationEntry):
            self._preview = entry.preview(stretch_for(self.app.display))
        else:
            self._preview = None if isinstance(entry, RunList) else entry.preview()
        self.tick_ms = self._preview.tick_ms if self._preview else Screen.tick_ms
        self._read_store()

    def _read_store(self) -> None:
        entry, scores = self._entry, self.app.scores
        self._kept = scores.kept_paths()
        self._shelved, self._run_list_trouble, self._note = [], "", ""
        if not isinstance(entry, RunList):
            self._note = entry.note(scores)
            return
        try:
            self._shelved = entry.read(scores)
        except GridcadeError as error:
            self._run_list_trouble = str(error)
        if self._inner is not None:
            self._inner = min(self._inner, len(self._shelved) - 1) if self._shelved else None

    def _keys(self) -> list[tuple[str, str]]:
        entry, inside = self._entry, self._inner is not None
        if isinstance(entry, RunList) and inside:
            keys = [("Enter", entry.verb), ("X", entry.x_verb), ("Esc", tr("back"))]
        elif isinstance(entry, RunList):
            keys = [("Enter", tr("pick a run"))] if self._shelved else []
        elif inside:
            keys = [("Enter", entry.verb), ("←→", tr("change")), ("Esc", tr("games"))]
        elif isinstance(entry, GameEntry) and any(game == entry.name for game, _ in self._kept):
            keys = [("Enter", tr("new run")), ("C", tr("continue")), ("→", tr("options"))]
        else:
            keys = [("Enter", entry.verb), *([("→", tr("options"))] if entry.pickers else [])]
        sound = tr("sound on") if self.app.muted else tr("mute")
        return [("↑↓", tr("choose")), *keys, ("Q", tr("quit")), ("M", sound)]

    def _draw_pane(self, page: Canvas, zoom: int, bottom: int) -> None:
        """It ends with the page's last whole line, since the keys cover part of any other."""
        pane = Rect(MENU_WIDTH, HEADER_HEIGHT, page.width - MENU_WIDTH, bottom - HEADER_HEIGHT)
        if isinstance(self._entry, RunList):
            run_list, rows = self._entry, [row.cells for row in self._shelved]
            table = Table(
                run_list.columns, rows, self._run_list_trouble or tr(run_list.empty), zoom
            )
            table.draw(page, pane, self._inner)
        elif self._preview:
            self._preview.draw(page, pane)

    def _draw_header(self, page: Canvas, zoom: int) -> None:
        page.fill(Color.NIGHT, 0, 0, page.width, HEADER_HEIGHT)
        if zoom > 1:
            page.sprite(LARGE_LOGO, 2, 1)
        elif self.app.display.coarse:
            page.text(LOGO.glyph.strip(), 2, LINE, Color.YELLOW)
        else:
            page.sprite(LOGO, 2, 1)
        blurb = wrapped(tr(self._entry.blurb), (page.width - LOGO.width - 7) * zoom)[:3]
        for row, line in enumerate(blurb, 1 if len(blurb) < 3 else 0):
            page.text(line, LOGO.width + 6, row * LINE, Color.MIST)

    def _draw_menu(self, page: Canvas) -> None:
        page.fill(Color.NIGHT, 0, HEADER_HEIGHT, MENU_WIDTH, page.height)
        pickers = () if isinstance(self._entry, RunList) else self._entry.pickers
        y = HEADER_HEIGHT
        for row, entry in enumerate(self._entries):
            if entry is CONTINUE:
                y += LINE
            selected = row == self._row
            count = str(len(self._kept)) if entry is CONTINUE and self._kept else ""
            _draw_row(page, y, tr(entry.title), count, selected, active=self._inner is None)
            y += LINE
        y += LINE
        if pickers:
            page.text(tr("OPTIONS"), 2, y, Color.GRAY)
        for row, picker in enumerate(pickers):
            y += LINE
            name = tr(picker.option.name, context="option")
            value = tr(picker.option.show(picker.value), context="option")
            _draw_row(page, y, name, value, row == self._inner, active=True)


def _draw_row(
    page: Canvas, y: int, label: str, value: str, selected: bool, *, active: bool
) -> None:
    lit = selected and active
    background = Color.YELLOW if lit else Color.SLATE if selected else Color.NIGHT
    label_ink, value_ink = (Color.INK, Color.INK) if lit else (Color.WHITE, Color.SKY)
    pointer = "▶" if selected else " "
    page.text(pointer.ljust(MENU_WIDTH - 1), 0, y, label_ink, background=background)
    page.text(label, 2, y, label_ink, background=background)
    page.text(value, MENU_WIDTH - 1, y, value_ink, background=background, align="right")
