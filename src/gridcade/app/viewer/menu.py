"""The viewer's menu, with a pattern flying round it."""

from collections.abc import Callable, Sequence

from gridcade.app.question import drop_changes
from gridcade.app.screen import Screen
from gridcade.app.viewer.document import Document
from gridcade.app.viewer.file_box import FileBox
from gridcade.app.viewer.page import TICK_MS
from gridcade.app.viewer.path_view import PathView
from gridcade.app.widgets import key_bar
from gridcade.core.geometry import Pos
from gridcade.core.language import Phrase, tr
from gridcade.core.palette import Color, mix
from gridcade.core.widths import padding
from gridcade.displays.keys import KeyEvent
from gridcade.engine.canvas import LINE, Canvas
from gridcade.formats.files import FilePath
from gridcade.patterns.pattern import Pattern

ITEMS = (Phrase("Open file"), Phrase("View pattern"), Phrase("Quit"))
ITEM_WIDTH = 21
# It circles the menu, in cells from the middle of the screen.
ORBIT = Pattern.through(
    [(-18, -8), (18, -8), (22, -4), (22, 3), (18, 7), (-18, 7), (-22, 3), (-22, -4), (-18, -8)],
    interval=60,
)
TRAIL = 14  # Steps.


class ViewerMenu(Screen):
    """It lies under the viewer's other pages. Given files, it opens at their paths."""

    tick_ms = TICK_MS

    def __init__(self, paths: Sequence[FilePath] = (), wanted: str | None = None) -> None:
        documents = (Document(path, wanted) for path in paths)
        self.documents = list({document.path: document for document in documents}.values())
        self.selected = self.ms = 0
        self.notice = ""

    def open(self) -> None:
        if self.documents:
            self._view()

    def unsaved(self) -> str:
        return ", ".join(document.name for document in self.documents if document.is_edited)

    def press(self, event: KeyEvent) -> None:
        if event.key in ("up", "down"):
            self.selected = (self.selected + (1 if event.key == "down" else -1)) % len(ITEMS)
        elif event.key in ("1", "2", "3"):
            self.selected = int(event.key) - 1
            self._choose()
        elif event.key in ("enter", "space"):
            self._choose()
        elif event.key in ("q", "escape"):
            self._quit()

    def _choose(self) -> None:
        self.notice = ""
        (self._open, self._view, self._quit)[self.selected]()

    def _open(self) -> None:
        self.app.show(FileBox(tr("Open file"), self._opened))

    def _opened(self, document: Document) -> None:
        def replace_documents() -> None:
            self.documents = [document]
            self._view()

        self._after_dropping_edits(replace_documents)

    def _view(self) -> None:
        if self.documents:
            self.app.show(PathView(self.documents))
        else:
            self.notice = tr("Open a file first.")

    def _quit(self) -> None:
        self._after_dropping_edits(self.finish)

    def _after_dropping_edits(self, action: Callable[[], None]) -> None:
        if names := self.unsaved():
            self.app.show(drop_changes(names, action))
        else:
            action()

    def tick(self) -> None:
        self.ms += self.tick_ms

    def draw(self, canvas: Canvas) -> None:
        middle = Pos(canvas.width // 2, (canvas.height // LINE - 1) // 2 * LINE)
        self._draw_orbit(canvas, middle)
        canvas.text(tr("PATTERN VIEWER"), middle.x, middle.y - 5 * LINE, Color.SKY, align="center")
        for number, item in enumerate(ITEMS):
            chosen = number == self.selected
            ink, paper = (Color.INK, Color.YELLOW) if chosen else (Color.WHITE, None)
            x, y = middle.x - ITEM_WIDTH // 2, middle.y + (2 * number - 2) * LINE
            line = f"   {number + 1}. {tr(item)}"
            canvas.text(line + padding(line, ITEM_WIDTH), x, y, ink, background=paper)
        names = ", ".join(document.label for document in self.documents)
        note, color = (self.notice, Color.ORANGE) if self.notice else (names, Color.GRAY)
        canvas.text(note, middle.x, middle.y + 5 * LINE, color, align="center")
        keys = ("1-3", tr("choose")), ("↑↓", tr("move")), ("Enter", tr("select")), ("Q", tr("quit"))
        key_bar(canvas, keys)

    def _draw_orbit(self, canvas: Canvas, middle: Pos) -> None:
        def pixel(pos: Pos) -> tuple[int, float]:
            return middle.x + pos.x, middle.y + pos.y * LINE + 0.5

        canvas.line([pixel(corner) for corner in ORBIT.corners], Color.SLATE)
        times = (self.ms - step * ORBIT.rows[0].interval for step in range(TRAIL))
        trail = [pixel(ORBIT.position_at(ms % ORBIT.duration_ms)) for ms in times]
        for age in reversed(range(1, TRAIL)):
            canvas.line(trail[age - 1 : age + 1], mix(Color.SKY, Color.SLATE, age / TRAIL))
        x, y = trail[0]
        canvas.text("@", x, int(y), Color.INK, background=Color.YELLOW)
