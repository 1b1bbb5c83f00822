"""The launcher's screen: the list, and beside it a game's preview or a list of runs."""

from collections.abc import Callable
from functools import partial

from gridcade.app.launcher.entries import AnimationEntry, GameEntry, ViewerEntry
from gridcade.app.launcher.logo import LARGE_LOGO, LOGO
from gridcade.app.launcher.music import THEME
from gridcade.app.launcher.previews import AnimationPreview, BotPreview, PatternPreview
from gridcade.app.launcher.run_lists import CONTINUE, REPLAYS, SCORES, ListedRun, RunList
from gridcade.app.launcher.table import Table
from gridcade.app.play import GIVE_UP, PlayScreen
from gridcade.app.question import Question
from gridcade.app.resuming import Resuming
from gridcade.app.scene import zoom_on
from gridcade.app.screen import Screen
from gridcade.app.visualizer.view import stretch_for
from gridcade.app.widgets import above_keys, dialog, key_bar
from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Rect
from gridcade.core.language import Phrase, tr
from gridcade.core.palette import Color
from gridcade.core.widths import wrapped
from gridcade.displays.keys import KeyEvent, MouseEvent, Phase
from gridcade.engine.canvas import LINE, NARROW, Canvas, paste_zoomed
from gridcade.engine.input import ARROWS, Button
from gridcade.engine.sound import Sound
from gridcade.games.built_in import GAMES
from gridcade.games.definition import GameDefinition
from gridcade.storage.kept_runs import KeptRuns

MENU_WIDTH = 26
HEADER_HEIGHT = 8
ENTER = ("enter", "space")
NARROW_MENU = Rect(0, 14, 21, 18)  # On an upright phone, with the options beside it.
M_GIVES = {"all": Phrase("no music"), "effects": Phrase("mute"), "off": Phrase("sound on")}

Entry = GameEntry | AnimationEntry | ViewerEntry | RunList


class Launcher(Screen):
    """With a `seed`, every game offers it. A web page has no `viewer`, which edits files."""

    wants_mouse = True

    def __init__(
        self, selected: str = GAMES[0], *, seed: int | None = None, viewer: bool = True
    ) -> None:
        games = [GameEntry(name, seed) for name in GAMES]
        tools = [ViewerEntry()] if viewer else []
        self._entries: list[Entry] = [*games, CONTINUE, SCORES, REPLAYS, AnimationEntry(), *tools]
        self._row = GAMES.index(selected)
        self._inner: int | None = None  # The option or the run that the arrows are on, if any.
        self._preview: BotPreview | AnimationPreview | PatternPreview | None = None
        self._runs: list[ListedRun] = []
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
        return len(self._runs if isinstance(self._entry, RunList) else self._entry.pickers)

    def press(self, event: KeyEvent) -> None:
        if event.button and event.button in ARROWS and not self._error:
            self._move(*ARROWS[event.button])
            self._moves += 1
        elif event.phase is Phase.PRESS:
            self._command(event)

    def mouse(self, event: MouseEvent) -> None:
        if event.phase is Phase.PRESS:
            self._error = ""

    @property
    def chosen(self) -> Entry | ListedRun:
        """What the arrows are on."""
        is_run = isinstance(self._entry, RunList) and self._inner is not None
        return self._runs[self._inner or 0] if is_run else self._entry

    def wanted_size(self) -> tuple[int, int]:
        return NARROW, 0

    def tick(self) -> None:
        if self._preview:
            self._preview.tick()

    def is_still(self) -> bool:
        return self._preview is None

    def draw(self, canvas: Canvas) -> None:
        zoom, bottom = zoom_on(canvas), above_keys(canvas).bottom
        # Rounded up, so that the page reaches the edges.
        width, height = -(-canvas.width // zoom), -(-bottom // (zoom * LINE)) * LINE
        page = Canvas(width, height, blend=canvas.blend)
        # The pane ends with the page's last whole line, since the keys cover part of any other.
        self._draw_page(page, zoom, bottom // (zoom * LINE) * LINE)
        canvas.picture = None if self._error else page
        canvas.fill(Color.NIGHT, 0, 0, canvas.width, 1)
        paste_zoomed(canvas, page, 0, 0, zoom)
        if self._error:
            dialog(canvas, tr("That did not work"), [self._error], accent=Color.RED)
        key_bar(canvas, self._keys(), note=self._note)
        canvas.sound(Sound.BLIP, self._moves)
        canvas.music(THEME)

    def _click_entry(self, row: int) -> None:
        """A click chooses, and a second is Enter."""
        if row == self._row:
            self._inner = None
            self._command(KeyEvent("enter"))
        else:
            self._row, self._inner, self._moves = row, None, self._moves + 1
            self._refresh()

    def _click_inner(self, row: int) -> None:
        """An option turns at once."""
        was, self._inner, self._moves = self._inner, row, self._moves + 1
        if not isinstance(self._entry, RunList):
            self._move(1, 0)
        elif row == was:
            self._command(KeyEvent("enter"))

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
            self._inner = 0 if event.key in ENTER and self._runs else None
        elif event.key in ENTER:
            self._show(self._runs[self._inner].on_enter)
        elif event.button is Button.SPECIAL:
            row = self._runs[self._inner]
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
        match self._entry:
            case GameEntry() as game:
                self._preview = BotPreview(game.definition, game.options)
            case AnimationEntry() as entry:
                self._preview = AnimationPreview(entry.animation, stretch_for(self.app.display))
            case ViewerEntry():
                self._preview = PatternPreview()
            case RunList():
                self._preview = None
        self.tick_ms = self._preview.tick_ms if self._preview else Screen.tick_ms
        self._read_store()

    def _read_store(self) -> None:
        entry, scores = self._entry, self.app.scores
        self._kept = scores.kept_paths()
        self._runs, self._run_list_trouble = [], ""
        self._note = entry.note(scores) if isinstance(entry, GameEntry) else ""
        if isinstance(entry, RunList):
            try:
                self._runs = entry.read(scores)
            except GridcadeError as error:
                self._run_list_trouble = str(error)
            if self._inner is not None:
                self._inner = min(self._inner, len(self._runs) - 1) if self._runs else None

    def _keys(self) -> list[tuple[str, str]]:
        entry, inside = self._entry, self._inner is not None
        if isinstance(entry, RunList) and inside:
            keys = [("Enter", entry.verb), ("X", entry.x_verb), ("Esc", tr("back"))]
        elif isinstance(entry, RunList):
            keys = [("Enter", tr("pick a run"))] if self._runs else []
        elif inside:
            keys = [("Enter", entry.verb), ("←→", tr("change")), ("Esc", tr("games"))]
        elif isinstance(entry, GameEntry) and any(game == entry.name for game, _ in self._kept):
            keys = [("Enter", tr("new run")), ("C", tr("continue")), ("→", tr("options"))]
        else:
            keys = [("Enter", entry.verb), *([("→", tr("options"))] if entry.pickers else [])]
        return [("↑↓", tr("choose")), *keys, ("Q", tr("quit")), ("M", M_GIVES[self.app.sound])]

    def _draw_page(self, page: Canvas, zoom: int, bottom: int) -> None:
        is_list_alone = page.width == NARROW and isinstance(self.chosen, ListedRun)
        if page.width > NARROW:
            menu = Rect(0, HEADER_HEIGHT, MENU_WIDTH, page.height)
            options = menu._replace(y=menu.y + (len(self._entries) + 2) * LINE)
            pane = Rect(menu.right, menu.y, page.width - menu.right, bottom - menu.y)
        else:
            menu = NARROW_MENU
            options = menu._replace(x=menu.right, width=NARROW - menu.right)
            top = menu.y if is_list_alone else menu.bottom
            top -= 2 * LINE if self._preview else 0  # The menu hides a game's own figures.
            pane = Rect(0, top, NARROW, bottom - top)
        if isinstance(entry := self._entry, RunList):
            rows, empty = [row.cells for row in self._runs], tr(entry.empty)
            table = Table(entry.columns, rows, self._run_list_trouble or empty, zoom)
            table.draw(page, pane, self._inner, self._click_inner)
        elif self._preview:
            self._preview.draw(page, pane)
            page.targets.append((pane, ["enter"]))
        self._draw_header(page, zoom, menu.y)
        if not is_list_alone:
            self._draw_menu(page, menu, options)

    def _draw_header(self, page: Canvas, zoom: int, height: int) -> None:
        page.fill(Color.NIGHT, 0, 0, page.width, height)
        if zoom > 1:
            page.sprite(LARGE_LOGO, 2, 1)
        elif self.app.display.coarse:
            page.text(LOGO.glyph.strip(), 2, LINE, Color.YELLOW)
        else:
            page.sprite(LOGO, 2, 1)
        x, y = (LOGO.width + 6, 0) if page.width > NARROW else (2, 3 * LINE)
        blurb = wrapped(tr(self._entry.blurb), (page.width - x - 1) * zoom)[:3]
        for row, line in enumerate(blurb, 1 if len(blurb) < 3 or y else 0):
            page.text(line, x, y + row * LINE, Color.MIST)

    def _draw_menu(self, page: Canvas, menu: Rect, options: Rect) -> None:
        page.fill(Color.NIGHT, *menu._replace(width=options.right))
        for row, entry in enumerate(self._entries):
            area = menu._replace(y=menu.y + (row + (row >= len(GAMES))) * LINE, height=LINE)
            count = str(len(self._kept)) if entry is CONTINUE and self._kept else ""
            _draw_row(page, area, tr(entry.title), count, row == self._row, self._inner is None)
            page.targets.append((area, partial(self._click_entry, row)))
        pickers = () if isinstance(self._entry, RunList) else self._entry.pickers
        if pickers:
            page.text(tr("OPTIONS"), options.x + 2, options.y, Color.GRAY)
        for row, picker in enumerate(pickers):
            area = options._replace(y=options.y + (row + 1) * LINE, height=LINE)
            name = tr(picker.option.name, context="option")
            value = tr(picker.option.show(picker.value), context="option")
            _draw_row(page, area, name, value, row == self._inner, True)
            page.targets.append((area, partial(self._click_inner, row)))


def _draw_row(page: Canvas, area: Rect, label: str, value: str, chosen: bool, active: bool) -> None:
    lit, (x, y, width, _) = chosen and active, area
    background = Color.YELLOW if lit else Color.SLATE if chosen else Color.NIGHT
    label_ink, value_ink = (Color.INK, Color.INK) if lit else (Color.WHITE, Color.SKY)
    pointer = "▶" if chosen else " "
    page.text(pointer.ljust(width - 1), x, y, label_ink, background=background)
    page.text(label, x + 2, y, label_ink, background=background)
    page.text(value, x + width - 1, y, value_ink, background=background, align="right")
